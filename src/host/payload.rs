//! The game that `export --program` puts at the end of a copy of the program.
//!
//! After the program come a zip, whose comment names the game, and a footer. The zip's files are read as though the
//! program were their folder, as in `/games/lamp/lamp.zip`, so nothing is unpacked to the disk.

use std::env;
use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter};

use super::{Memory, Storage};
use crate::cartridge::FileSystem;
use crate::diagnostics::Fault;
use crate::formats::footer;
use crate::formats::own_zip::unzip;

static OWN: OnceLock<Payload> = OnceLock::new();

pub(crate) struct Payload {
    /// Where the program was when it started.
    program: PathBuf,
    /// One of the files, or else the id of a bundled cartridge.
    game: String,
    pub(super) files: Memory,
}

impl Payload {
    /// Reads that of the running program, if it has one.
    pub(crate) fn load() -> Result<(), Fault> {
        // A program may be runnable and not readable.
        let Ok((file, program)) = env::current_exe().and_then(|path| Ok((File::open(&path)?, path))) else {
            return Ok(());
        };
        let Some(offset) = footer::read(&file) else { return Ok(()) };
        let (game, files) = unpack(&file, offset).map_err(|error| {
            Fault::in_file(program.display(), format!("the game in it is damaged ({error}); get a new copy"))
        })?;
        OWN.get_or_init(|| Self { program, game, files });
        Ok(())
    }

    pub(crate) fn own() -> Option<&'static Self> {
        OWN.get()
    }

    /// The running program's, if that path is inside it; and the rest of the path.
    pub(crate) fn holding(path: &Path) -> Option<(&'static Self, &Path)> {
        let own = Self::own()?;
        Some((own, path.strip_prefix(&own.program).ok().filter(|rest| rest.file_name().is_some())?))
    }

    pub(crate) fn is_in(program: &Path) -> bool {
        File::open(program).is_ok_and(|file| footer::read(&file).is_some())
    }

    /// Its path, unless it is bundled.
    pub(super) fn cartridge(&self) -> Option<PathBuf> {
        self.files.exists(Path::new(&self.game)).then(|| self.program.join(&self.game))
    }

    /// As a command would name it.
    pub(crate) fn game(&self) -> PathBuf {
        self.cartridge().unwrap_or_else(|| PathBuf::from(&self.game))
    }

    /// Copies a program, with this game in place of any that it has.
    pub(crate) fn write(
        mut program: &File,
        game: &str,
        files: &[(String, Vec<u8>)],
        mut copy: &File,
    ) -> io::Result<()> {
        let length = footer::read(program).unwrap_or(u64::MAX);
        program.rewind()?;
        let offset = io::copy(&mut program.take(length), &mut copy)?;
        // They are zips already.
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Stored)
            .last_modified_time(DateTime::default());
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.set_comment(game)?;
        for (name, contents) in files {
            zip.start_file(name, options)?;
            zip.write_all(contents)?;
        }
        copy.write_all(zip.finish()?.get_ref())?;
        copy.write_all(&footer::write(offset))
    }
}

fn unpack(mut file: &File, offset: u64) -> io::Result<(String, Memory)> {
    let (mut bytes, files) = (Vec::new(), Memory::default());
    file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_to_end(&mut bytes))?;
    let mut zip = ZipArchive::new(Cursor::new(&bytes[..bytes.len().saturating_sub(footer::LENGTH)]))?;
    for (name, contents) in unzip(&mut zip, |_| true)? {
        files.write(Path::new(&name), &contents).map_err(|fault| io::Error::other(fault.to_string()))?;
    }
    Ok((String::from_utf8_lossy(zip.comment()).into_owned(), files))
}
