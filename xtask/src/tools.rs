//! Finds the tools that the build needs, and installs those that are missing into the cache.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::prebuilt;
use crate::shell::{Run, cache, command, root};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

pub struct Tool {
    program: &'static str,
    /// Whether one of the words that `--version` prints names a version that will do.
    suits: fn(&str) -> bool,
    /// Where its makers publish it ready-built, as in `prebuilt::fetch`.
    prebuilt: Option<&'static str>,
    /// A conda-forge package, which installs in seconds where micromamba exists.
    conda: Option<&'static str>,
    /// Debian's packages, for a root user.
    apt: &'static [&'static str],
    /// The crate to build otherwise.
    cargo: Option<&'static str>,
}

pub const TRUNK: Tool = Tool {
    program: "trunk",
    suits: |version| version == "0.21.14",
    prebuilt: None,
    conda: Some("trunk=0.21.14"),
    apt: &[],
    cargo: Some("trunk@0.21.14"),
};

/// Must be the version of the `wasm-bindgen` crate in Cargo.toml.
pub const WASM_BINDGEN: Tool = Tool {
    program: "wasm-bindgen",
    suits: |version| version == "0.2.131",
    prebuilt: Some(
        "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/0.2.131/wasm-bindgen-0.2.131",
    ),
    conda: None,
    apt: &[],
    cargo: Some("wasm-bindgen-cli@0.2.131"),
};

pub const WASM_OPT: Tool = Tool {
    program: "wasm-opt",
    suits: |version| major(version) >= 116,
    prebuilt: None,
    conda: Some("binaryen=121"),
    apt: &[],
    cargo: Some("wasm-opt@0.116.1"),
};

pub const NODE: Tool = Tool {
    program: "node",
    suits: |version| major(version.trim_start_matches('v')) >= 20,
    prebuilt: None,
    conda: Some("nodejs=22"),
    apt: &["nodejs", "npm"],
    cargo: None,
};

pub const PYTHON: Tool = Tool {
    program: "python3",
    suits: |version| version.strip_prefix("3.").is_some_and(|minor| major(minor) >= 11),
    prebuilt: None,
    conda: Some("python=3.12"),
    apt: &["python3", "python3-venv"],
    cargo: None,
};

pub const CHROMIUM: Tool = Tool {
    program: "chromium",
    suits: |version| major(version) >= 120,
    prebuilt: None,
    conda: None,
    apt: &["chromium"],
    cargo: None,
};

pub const FIREFOX: Tool = Tool {
    program: "firefox",
    suits: |version| major(version) >= 128,
    prebuilt: None,
    conda: Some("firefox"),
    apt: &[],
    cargo: None,
};

pub const GECKODRIVER: Tool = Tool {
    program: "geckodriver",
    suits: |version| version.strip_prefix("0.").is_some_and(|minor| major(minor) >= 36),
    prebuilt: None,
    conda: Some("geckodriver"),
    apt: &[],
    cargo: Some("geckodriver"),
};

pub const ACTIONLINT: Tool = Tool {
    program: "actionlint",
    suits: |version| major(version.trim_start_matches('v')) >= 1,
    prebuilt: None,
    conda: Some("actionlint"),
    apt: &[],
    cargo: None,
};

fn major(version: &str) -> u32 {
    version.split('.').next().and_then(|number| number.parse().ok()).unwrap_or(0)
}

/// The search path, with the folders of the tools that were installed put first.
pub struct Tools {
    path: OsString,
}

impl Tools {
    pub fn provide(needed: &[Tool]) -> Result<Self> {
        let mut tools = Self { path: env::var_os("PATH").unwrap_or_default() };
        for tool in needed {
            tools.add(tool)?;
        }
        Ok(tools)
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = command(program);
        command.env("PATH", &self.path);
        command
    }

    fn has(&self, tool: &Tool) -> bool {
        let version = self.command(tool.program).arg("--version").printed();
        version.is_some_and(|version| version.split_whitespace().any(tool.suits))
    }

    pub fn add(&mut self, tool: &Tool) -> Result<()> {
        if self.has(tool) {
            return Ok(());
        }
        let home = cache()?.join("tools").join(tool.program);
        let folders: Vec<PathBuf> = env::split_paths(&self.path).collect();
        self.path = env::join_paths(std::iter::once(home.join("bin")).chain(folders))?;
        if !self.has(tool) {
            install(tool, &home)?;
            ensure!(self.has(tool), missing(tool));
        }
        Ok(())
    }
}

fn install(tool: &Tool, home: &Path) -> Result<()> {
    if home.exists() {
        std::fs::remove_dir_all(home)?;
    }
    if let Some(releases) = tool.prebuilt {
        match prebuilt::fetch(releases, tool.program, home) {
            Ok(()) => return Ok(()),
            Err(error) => eprintln!("{error}"),
        }
    }
    if let Some(package) = tool.conda
        && command("micromamba").arg("--version").printed().is_some()
    {
        let create =
            ["create", "--yes", "--quiet", "--channel", "conda-forge", package, "--prefix"];
        match command("micromamba").args(create).arg(home).run() {
            Ok(()) => return Ok(()),
            Err(error) => eprintln!("{error}"),
        }
    }
    if !tool.apt.is_empty() && can_use_apt() {
        return apt_install(tool.apt);
    }
    let package = tool.cargo.with_context(|| missing(tool))?;
    eprintln!(
        "No ready-built {} was found, so it is compiled, once. That takes a few minutes.",
        tool.program
    );
    command("cargo").args(["install", "--locked", package, "--root"]).arg(home).run()
}

fn missing(tool: &Tool) -> String {
    format!("put a current `{}` on PATH, and run this again", tool.program)
}

pub fn can_use_apt() -> bool {
    command("id").arg("-u").printed().is_some_and(|id| id == "0")
        && command("apt-get").arg("--version").printed().is_some()
}

pub fn apt_install(packages: &[&str]) -> Result<()> {
    command("apt-get").args(["update", "--quiet"]).run()?;
    let install = ["install", "--quiet", "--yes", "--no-install-recommends"];
    command("apt-get").args(install).args(packages).env("DEBIAN_FRONTEND", "noninteractive").run()
}

/// Safari's engine, with a display to run on. Neither program will tell its version.
pub fn provide_webkit() -> Result<()> {
    let path = env::var_os("PATH").unwrap_or_default();
    let has = |program| env::split_paths(&path).any(|folder| folder.join(program).exists());
    if has("WebKitWebDriver") && has("Xvfb") {
        return Ok(());
    }
    ensure!(can_use_apt(), "put `WebKitWebDriver` and `Xvfb` on PATH, and run this again");
    apt_install(&["webkit2gtk-driver", "xvfb"])
}

/// Installs the packages of package-lock.json, unless that has been done since it changed.
pub fn node_with_packages() -> Result<Tools> {
    let tools = Tools::provide(&[NODE])?;
    let modified = |path| root().join(path).metadata().and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        tools.command("npm").args(["ci", "--no-audit", "--no-fund"]).run()?;
    }
    Ok(tools)
}

pub fn add_wasm_target() -> Result<()> {
    let print = ["--print", "target-libdir", "--target", WASM_TARGET];
    if command("rustc").args(print).printed().is_some_and(|folder| Path::new(&folder).exists()) {
        return Ok(());
    }
    command("rustup").args(["target", "add", WASM_TARGET]).run()
}
