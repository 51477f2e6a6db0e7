//! Fetches a program as its makers built it, which takes seconds where compiling takes minutes.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::Path;

use anyhow::{Result, bail};

use crate::shell::{Run, command};

/// Puts `program` into `home/bin`. Its archive is `{releases}-{platform}.tar.gz`, and holds one folder.
pub fn fetch(releases: &str, program: &str, home: &Path) -> Result<()> {
    let url = format!("{releases}-{}.tar.gz", platform()?);
    let (archive, bin) = (home.join("archive.tar.gz"), home.join("bin"));
    fs::create_dir_all(&bin)?;
    let unpack = || {
        let get = ["--fail", "--silent", "--show-error", "--location", "--connect-timeout", "10"];
        command("curl").args(get).arg(&url).arg("--output").arg(&archive).run()?;
        command("tar")
            .arg("-xzf")
            .arg(&archive)
            .arg("--strip-components=1")
            .arg("-C")
            .arg(&bin)
            .run()?;
        fs::remove_file(&archive)?;
        command(bin.join(format!("{program}{EXE_SUFFIX}"))).arg("--version").run()
    };
    // The next way to install it needs the folder empty.
    unpack().inspect_err(|_| drop(fs::remove_dir_all(home)))
}

fn platform() -> Result<String> {
    Ok(match OS {
        "linux" => format!("{ARCH}-unknown-linux-musl"),
        "macos" => format!("{ARCH}-apple-darwin"),
        "windows" => format!("{ARCH}-pc-windows-msvc"),
        _ => bail!("nothing is ready-built for {OS}"),
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn a_program_is_unpacked_and_a_failure_leaves_nothing() -> Result<()> {
        let folder =
            std::env::temp_dir().join(format!("sentiloom-prebuilt-{}", std::process::id()));
        let (name, home) = (format!("tool-1.0-{}", platform()?), folder.join("home"));
        let program = folder.join(&name).join("tool");
        fs::create_dir_all(folder.join(&name))?;
        fs::write(&program, "#!/bin/sh\necho tool 1.0\n")?;
        fs::set_permissions(&program, fs::Permissions::from_mode(0o755))?;
        command("tar")
            .current_dir(&folder)
            .args(["-czf", &format!("{name}.tar.gz"), &name])
            .run()?;
        let releases = |version| format!("file://{}/tool-{version}", folder.display());

        assert!(fetch(&releases("2.0"), "tool", &home).is_err() && !home.exists());
        fetch(&releases("1.0"), "tool", &home)?;
        assert_eq!(command(home.join("bin/tool")).printed().as_deref(), Some("tool 1.0"));
        Ok(fs::remove_dir_all(folder)?)
    }
}
