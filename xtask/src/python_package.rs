//! The Python package: built in place for its tests, and as users install it.

use std::env::{self, consts};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::python;
use crate::shell::{Run, cache, command, command_line, root};

const MATURIN: &str = "maturin==1.17.3";

pub fn test() -> Result<()> {
    // With a test target among them, the packages get the features that the native tests built.
    command("cargo")
        .args(["build", "--locked", "--workspace", "--lib", "--test", "native"])
        .run()?;
    let built = format!("{}_engine{}", consts::DLL_PREFIX, consts::DLL_SUFFIX);
    let module = if cfg!(windows) { "_engine.pyd" } else { "_engine.abi3.so" };
    let module = root().join("python/sentiloom").join(module);
    // macOS kills a process whose signed library was overwritten in place.
    let _ = fs::remove_file(&module);
    fs::copy(env::current_exe()?.with_file_name(built), module)?;
    command(python::with_test_packages()?)
        .args(["-m", "pytest", "--quiet", "python/tests"])
        .env("PYTHONPATH", "python")
        .env("SENTILOOM", command_line()?)
        .run()
}

/// Builds the wheel into an empty `folder`. `tune` may add to maturin's command.
fn wheel(folder: &Path, tune: impl FnOnce(&mut Command)) -> Result<PathBuf> {
    let python = python::interpreter()?;
    command(&python).args(["-m", "pip", "install", "--quiet", MATURIN]).run()?;
    let _ = fs::remove_dir_all(folder);
    let mut maturin = command(&python);
    maturin.args(["-m", "maturin", "build", "--release", "--locked", "--out"]).arg(folder);
    tune(maturin.current_dir(root().join("python")));
    maturin.run()?;
    Ok(fs::read_dir(folder)?.next().context("maturin made no wheel")??.path())
}

/// Installs a release build into a folder of its own, and returns that.
pub fn for_benchmark() -> Result<PathBuf> {
    let wheel = wheel(&root().join("target/wheels"), |_| ())?;
    let folder = root().join("target/python");
    pip_install(&folder)?.arg(wheel).run()?;
    Ok(folder)
}

/// Installs it from its wheel and from git, and runs the example with each, outside the checkout.
pub fn check_installs() -> Result<()> {
    let folder = cache()?.join("installs");
    let quickly = |command: &mut Command| {
        command.env("CARGO_TARGET_DIR", folder.join("target"));
        command.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0").env("CARGO_PROFILE_RELEASE_LTO", "off");
    };
    let wheel = wheel(&folder.join("wheels"), quickly)?;
    // Where it lies, it would import the sources beside it.
    fs::copy(root().join("python/example.py"), folder.join("example.py"))?;
    let from_git = format!("git+file://{}#subdirectory=python", root().display());
    for source in [wheel.display().to_string(), from_git] {
        let mut pip = pip_install(&folder.join("python"))?;
        quickly(&mut pip);
        pip.arg(source).run()?;
        command(python::with_test_packages()?)
            .arg("example.py")
            .env("PYTHONPATH", folder.join("python"))
            .current_dir(&folder)
            .run()?;
    }
    Ok(())
}

fn pip_install(folder: &Path) -> Result<Command> {
    let _ = fs::remove_dir_all(folder);
    let mut pip = command(python::interpreter()?);
    pip.args(["-m", "pip", "install", "--quiet", "--no-cache-dir", "--target"]).arg(folder);
    Ok(pip)
}
