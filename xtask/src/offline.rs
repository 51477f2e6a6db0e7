//! Tells the service worker which files make up this version of the site.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::shell::sha256;

const WORKER: &str = "offline.js";
const BLANK: &str = "const FILES = {};";

pub fn list_files(site: &Path) -> Result<()> {
    let mut lines = Vec::new();
    hash_folder(site, "", &mut lines)?;
    lines.sort();
    let script = fs::read_to_string(site.join(WORKER))?;
    ensure!(script.contains(BLANK), "{WORKER} lacks `{BLANK}`");
    let list = format!("const FILES = {{\n{}}};", lines.concat());
    Ok(fs::write(site.join(WORKER), script.replace(BLANK, &list))?)
}

fn hash_folder(folder: &Path, prefix: &str, lines: &mut Vec<String>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            hash_folder(&entry.path(), &format!("{name}/"), lines)?;
        } else if name != WORKER {
            lines.push(format!("  {name:?}: {:?},\n", sha256(&fs::read(entry.path())?)));
        }
    }
    Ok(())
}
