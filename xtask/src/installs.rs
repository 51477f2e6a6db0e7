//! Installs the command line as users do, outside the checkout, and runs it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, cache, command, root};

/// Invented posts: one praises, and one blames.
const POSTS: &str = "text\nThe soup was wonderful\n국물이 최악이에요\n";

pub fn run() -> Result<()> {
    let folder = cache()?.join("installs");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("posts.csv"), POSTS)?;
    install_and_run(&folder, &["--git", &format!("file://{}", root().display()), "sentiloom"])?;

    command("cargo").args(["package", "--locked", "--no-verify", "--allow-dirty"]).run()?;
    let name = format!("sentiloom-{}", env!("CARGO_PKG_VERSION"));
    let packed = root().join(format!("target/package/{name}.crate"));
    let _ = fs::remove_dir_all(folder.join(&name));
    command("tar").arg("-xzf").arg(packed).current_dir(&folder).run()?;
    install_and_run(&folder, &["--path", &name])
}

fn install_and_run(folder: &Path, source: &[&str]) -> Result<()> {
    command("cargo")
        .args(["install", "--locked", "--force", "--root", ".", "--target-dir", "target"])
        // What is checked is that nothing is missing, which needs no fast program.
        .args(["--config", "profile.release.opt-level=0", "--config", "profile.release.lto='off'"])
        .args(source)
        .current_dir(folder)
        .run()?;
    let verdicts = command(folder.join("bin/sentiloom"))
        .args(["analyze", "posts.csv", "--out", "-"])
        .current_dir(folder)
        .printed()
        .context("the installed program failed")?;
    let expected = [r#""label":"positive""#, r#""label":"negative""#];
    let right = verdicts.lines().zip(expected).filter(|(line, label)| line.contains(label));
    ensure!(right.count() == expected.len(), "the installed program printed {verdicts}");
    Ok(())
}
