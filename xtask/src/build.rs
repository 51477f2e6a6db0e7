//! Builds the site into dist/.

use std::{fs, io};

use anyhow::{Context, Result};

use crate::demos;
use crate::shell::{Run, root};
use crate::tools::{self, TRUNK, Tools, WASM_BINDGEN, WASM_OPT};

const FIRST_BUILD: &str = "A first build installs its tools and then optimises the engine, which takes \
    5 to 10 minutes on two cores. With --dev it is quicker, and the page slower.";

#[derive(Default, clap::Args)]
#[group(skip)]
pub struct Options {
    /// Build quickly and incrementally, for a larger and slower site
    #[arg(long)]
    pub dev: bool,
    /// Leave out the demos, which need Python's pip to fetch
    #[arg(long)]
    pub no_demos: bool,
}

pub fn run(options: &Options) -> Result<()> {
    if !options.dev && !root().join("target").join(tools::WASM_TARGET).exists() {
        eprintln!("{FIRST_BUILD}");
    }
    tools::add_wasm_target()?;
    fs::create_dir_all(root().join(demos::FOLDER))?;
    if !options.no_demos {
        demos::write().context("the demos could not be made; --no-demos builds without them")?;
    }
    let needed: &[_] =
        if options.dev { &[TRUNK, WASM_BINDGEN] } else { &[TRUNK, WASM_BINDGEN, WASM_OPT] };
    Tools::provide(needed)?
        .command("trunk")
        .args(["build", "--skip-version-check"])
        .args((!options.dev).then_some("--release"))
        // Trunk refuses NO_COLOR=1.
        .env_remove("NO_COLOR")
        .run()?;
    let notice = ["NOTICE", "LICENSE-MIT", "LICENSE-APACHE"]
        .map(|name| fs::read_to_string(root().join(name)));
    let notice = notice.into_iter().collect::<io::Result<Vec<_>>>()?.join("\n\n");
    // The mark tells a browser the encoding, which a plain host does not.
    fs::write(root().join("dist/NOTICE.txt"), format!("\u{feff}{notice}"))?;
    // Last, since it lists the site's files.
    crate::offline::list_files(&root().join("dist"))
}
