//! Finds the tools that the build needs, and installs those that are missing into the cache.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, cache, command};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

pub struct Tool {
    program: &'static str,
    /// Whether one of the words that `--version` prints names a version that will do.
    suits: fn(&str) -> bool,
    /// A conda-forge package, which installs in seconds where micromamba exists.
    conda: Option<&'static str>,
    /// The crate to build otherwise.
    cargo: Option<&'static str>,
}

pub const TRUNK: Tool = Tool {
    program: "trunk",
    suits: |version| version == "0.21.14",
    conda: Some("trunk=0.21.14"),
    cargo: Some("trunk@0.21.14"),
};

/// Must be the version of the `wasm-bindgen` crate in Cargo.toml.
pub const WASM_BINDGEN: Tool = Tool {
    program: "wasm-bindgen",
    suits: |version| version == "0.2.131",
    conda: None,
    cargo: Some("wasm-bindgen-cli@0.2.131"),
};

pub const WASM_OPT: Tool = Tool {
    program: "wasm-opt",
    suits: |version| version.parse().is_ok_and(|version: u32| version >= 116),
    conda: Some("binaryen=121"),
    cargo: Some("wasm-opt@0.116.1"),
};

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

    pub fn command(&self, program: &str) -> Command {
        let mut command = command(program);
        command.env("PATH", &self.path);
        command
    }

    fn has(&self, tool: &Tool) -> bool {
        let version = self.command(tool.program).arg("--version").printed();
        version.is_some_and(|version| version.split_whitespace().any(tool.suits))
    }

    fn add(&mut self, tool: &Tool) -> Result<()> {
        if self.has(tool) {
            return Ok(());
        }
        let home = cache()?.join("tools").join(tool.program);
        let folders: Vec<PathBuf> = env::split_paths(&self.path).collect();
        self.path = env::join_paths(std::iter::once(home.join("bin")).chain(folders))?;
        if !self.has(tool) {
            install(tool, &home)?;
            ensure!(self.has(tool), "{} was installed but does not run", tool.program);
        }
        Ok(())
    }
}

fn install(tool: &Tool, home: &Path) -> Result<()> {
    if home.exists() {
        std::fs::remove_dir_all(home)?;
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
    let name = tool.program;
    let package =
        tool.cargo.with_context(|| format!("install a current `{name}` and run again"))?;
    command("cargo").args(["install", "--locked", package, "--root"]).arg(home).run()
}

pub fn add_wasm_target() -> Result<()> {
    let print = ["--print", "target-libdir", "--target", WASM_TARGET];
    if command("rustc").args(print).printed().is_some_and(|folder| Path::new(&folder).exists()) {
        return Ok(());
    }
    command("rustup").args(["target", "add", WASM_TARGET]).run()
}
