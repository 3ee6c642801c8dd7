//! Runs a stranger's cartridge in a process of its own. Whatever it does there, the console goes on.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use image::RgbImage;

use crate::cartridge::{MANIFEST, decode_thumbnail};
use crate::console::play_script::taking_a_thumbnail;
use crate::diagnostics::{Fault, terminal};
use crate::host::{Disk, Payload, Sandbox, Storage};

pub(super) const SANDBOX: Sandbox = Sandbox { try_out, picture_of };
const TIME_FOR_A_PICTURE: Duration = Duration::from_secs(10);
#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

fn run(cartridge: &Path) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg("run").arg(std::path::absolute(cartridge)?);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    Ok(command)
}

/// A picture of the cartridge's first seconds, which is cached.
fn picture_of(cartridge: &Path) -> Option<RgbImage> {
    let folder = Disk.folders().ok()?.cache;
    let name = format!("{:016x}.png", BuildHasherDefault::<DefaultHasher>::default().hash_one(cartridge));
    let modified = |path: &Path| fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
    // A set that is merged into its parent's zip has no file of its own.
    let edited = modified(cartridge).max(modified(&cartridge.join(MANIFEST)));
    // Nor has the game of an exported program.
    let edited = edited.or_else(|| Payload::holding(cartridge).and_then(|_| modified(&env::current_exe().ok()?)));
    if modified(&folder.join(&name)).is_none_or(|taken| Some(taken) < edited) {
        photograph(cartridge, &folder, &name).ok()?;
    }
    decode_thumbnail(&name, &fs::read(folder.join(&name)).ok()?).ok()
}

fn photograph(cartridge: &Path, folder: &Path, name: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut command = run(cartridge)?;
    command.current_dir(folder);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let _ = child.stdin.take().map(|mut script| script.write_all(taking_a_thumbnail(name).as_bytes()));
    let start = Instant::now();
    while child.try_wait()?.is_none() {
        if start.elapsed() > TIME_FOR_A_PICTURE {
            child.kill()?;
        }
        thread::sleep(Duration::from_millis(20));
    }
    Ok(())
}

fn try_out(cartridge: &Path) -> Result<(), Fault> {
    // It was checked when it was exported, and its path is lost if the program has been moved since it started.
    if Payload::holding(cartridge).is_some() {
        return Ok(());
    }
    let trial =
        run(cartridge).and_then(|mut command| command.env(terminal::FAULT_AS_JSON, "1").stdin(Stdio::null()).output());
    match trial {
        Ok(trial) if !trial.status.success() => Err(serde_json::from_slice(&trial.stdout)
            .unwrap_or_else(|_| Fault::in_file(cartridge.display(), "it is damaged, and cannot be read"))),
        // The program may have been moved since it started. The usual limits still hold.
        _ => Ok(()),
    }
}
