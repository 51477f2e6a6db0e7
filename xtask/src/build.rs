//! Builds the site into dist/.

use anyhow::Result;

use crate::shell::Run;
use crate::tools::{self, TRUNK, Tools, WASM_BINDGEN, WASM_OPT};

#[derive(clap::Args)]
pub struct Options {
    /// Build quickly and incrementally, for a larger and slower site
    #[arg(long)]
    pub dev: bool,
}

pub fn run(options: &Options) -> Result<()> {
    tools::add_wasm_target()?;
    let needed: &[_] =
        if options.dev { &[TRUNK, WASM_BINDGEN] } else { &[TRUNK, WASM_BINDGEN, WASM_OPT] };
    Tools::provide(needed)?
        .command("trunk")
        .args(["build", "--skip-version-check"])
        .args((!options.dev).then_some("--release"))
        // Trunk refuses NO_COLOR=1.
        .env_remove("NO_COLOR")
        .run()
}
