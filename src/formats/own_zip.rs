//! A zip that `export` wrote. A stranger's is read by `cartridge`, within limits.

use std::io::{self, Read, Seek};

use zip::ZipArchive;

/// The name and the contents of each file that is wanted.
pub(crate) fn unzip(
    zip: &mut ZipArchive<impl Read + Seek>,
    is_wanted: fn(&str) -> bool,
) -> io::Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let (mut file, mut contents) = (zip.by_index(index)?, Vec::new());
        let name = file.name()?.into_owned();
        if is_wanted(&name) {
            file.read_to_end(&mut contents)?;
            files.push((name, contents));
        }
    }
    Ok(files)
}
