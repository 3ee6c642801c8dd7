//! A copy of the running program that holds one game.

use std::env;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use crate::cli::outputs::Outputs;
use crate::cli::parcel::{Files, Parcel};
use crate::cli::printing::say;
use crate::cli::{check, pack};
use crate::console::play_script::Output;
use crate::diagnostics::{Fault, case, terminal};
use crate::host::{Draft, Payload};

pub(super) fn write(parcels: &[Parcel], path: &Path, outputs: &mut Outputs) -> Result<(), Fault> {
    let [parcel] = parcels else { return Err(Fault::new("a program holds one game; name one cartridge")) };
    if let Some(place) = parcel.cartridge.origin.path() {
        check::run_the_tests(&parcel.cartridge, &place.display().to_string(), |_, _| ())?;
    }
    let own = env::current_exe().map_err(|error| Fault::new(format!("this program cannot be found: {error}")))?;
    let program = File::open(&own).map_err(|error| Fault::in_file(own.display(), error))?;
    if path.is_dir() {
        return Err(Fault::in_file(path.display(), "this is a folder; give the program another name"));
    }
    let path = &runnable_name(path);
    outputs.protect([own]);
    outputs.allow(path, Output::Program)?;

    let (draft, (game, files)) = (Draft::begin(path)?, contents(parcel)?);
    Payload::write(&program, &game, &files, draft.file())
        .and_then(|()| make_executable(draft.file()))
        .map_err(|error| Fault::in_file(path.display(), format!("cannot be written: {error}")))?;
    draft.commit()?;
    if !cfg!(windows) && case::has_extension(path, "exe") {
        let cause = "it runs on this system, not on Windows; for that, export with glasshouse.exe";
        terminal::tell(format_args!("note: {}", Fault::in_file(path.display(), cause)));
    }
    let size = path.metadata().map_or(0.0, |it| it.len() as f64 / 1e6);
    say(format_args!("{}: {}, {size:.1} MB", path.display(), parcel.title()));
    Ok(())
}

/// Windows runs a program only if its name says that it is one.
fn runnable_name(path: &Path) -> PathBuf {
    if cfg!(windows) && !case::has_extension(path, "exe") { path.with_added_extension("exe") } else { path.to_owned() }
}

/// The name of the game, and its files.
fn contents(parcel: &Parcel) -> Result<(String, Files), Fault> {
    // The program has it already, and it keeps its usual saves.
    if parcel.is_bundled() {
        return Ok((parcel.id().to_owned(), Files::new()));
    }
    let (game, zip) = (format!("{}.zip", parcel.id()), |files: &Files| pack::zip(files.clone()).map_err(Fault::new));
    let mut files = vec![(game.clone(), zip(&parcel.files)?)];
    if !parcel.artwork.is_empty() {
        files.push((format!("artwork/{game}"), zip(&parcel.artwork)?));
    }
    Ok((game, files))
}

/// For whoever may read it.
#[cfg(unix)]
fn make_executable(file: &File) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    let metadata = file.metadata()?;
    let mode = metadata.permissions().mode();
    if metadata.is_file() {
        // Some disks have no modes.
        let _ = file.set_permissions(PermissionsExt::from_mode(mode | (mode & 0o444) >> 2));
    }
    Ok(())
}

#[cfg(not(unix))]
fn make_executable(_: &File) -> io::Result<()> {
    Ok(())
}
