//! MAME's sets and their artwork.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::rig::{examine, examine_and_draw, play, put, scratch};
use crate::cartridge::{Cartridge, Handheld, Origin};
use crate::host::Host;

const LARGEST_FILE: usize = 8192;

/// A 7z, or else a list of files to be zipped, since few changes to a zip would leave its checksums right. Each file
/// follows a line `== ARCHIVE/NAME [SIZE]`, and is repeated up to that size. The first archive is opened and played.
pub fn mame_set(bytes: &[u8]) -> bool {
    let archives =
        if bytes.starts_with(b"7z") { vec![("gnw_ball.7z".to_owned(), bytes.to_vec())] } else { zipped(bytes) };
    let (storage, path) = (Host::in_memory().storage, |name: &str| PathBuf::from(format!("/roms/{name}")));
    archives.iter().for_each(|(name, contents)| _ = storage.write(&path(name), contents));
    let machine = archives.first().and_then(|(name, _)| examine_and_draw(Origin::Stored(storage, path(name))));
    machine.is_some_and(|mut machine| play(&mut machine, bytes.len()))
}

fn zipped(list: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::<(String, Vec<u8>)>::new();
    for line in list.split_inclusive(|&byte| byte == b'\n') {
        match (line.strip_prefix(b"== "), files.last_mut()) {
            (Some(heading), _) => files.push((String::from_utf8_lossy(heading).trim().to_owned(), Vec::new())),
            (None, Some((_, contents))) => contents.extend(line),
            (None, None) => {}
        }
    }
    let (mut zips, mut order) = (BTreeMap::new(), Vec::new());
    for (heading, contents) in &files {
        let Some((archive, name)) = heading.split_once('/') else { continue };
        let (name, size) = name.split_once(' ').unwrap_or((name, ""));
        let size = size.parse().map_or(contents.len(), |size: usize| size.min(LARGEST_FILE));
        let zip = zips.entry(archive).or_insert_with(|| {
            order.push(archive);
            ZipWriter::new(io::Cursor::new(Vec::new()))
        });
        if zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored)).is_ok() {
            zip.write_all(&Vec::from_iter(contents.iter().copied().cycle().take(size))).expect("it is in memory");
        }
    }
    let finish = |archive: &str| Some((archive.to_owned(), zips.remove(archive)?.finish().ok()?.into_inner()));
    order.into_iter().filter_map(finish).collect()
}

/// A set's layout or, if it has an `<svg`, its drawing.
pub fn artwork(bytes: &[u8]) -> bool {
    let (drawing, layout) = match bytes.windows(4).any(|tag| tag == b"<svg") {
        true => (bytes, &b"<mamelayout><view name='a'><screen index='0'/></view></mamelayout>"[..]),
        false => (&b"<svg width='9' height='9'><circle r='4'><title>0.0.0</title></circle></svg>"[..], bytes),
    };
    for file in Handheld::called("gnw_ball").iter().flat_map(|handheld| &handheld.files) {
        put(&format!("roms/gnw_ball/{}", file.name), if file.role == "program" { &[0; 1856] } else { drawing });
    }
    let mut image = io::Cursor::new(Vec::new());
    image::RgbaImage::from_pixel(5, 3, [200; 4].into())
        .write_to(&mut image, image::ImageFormat::Png)
        .expect("it encodes");
    put("artwork/gnw_ball/print.png", image.get_ref());
    put("artwork/gnw_ball/default.lay", layout);
    examine(scratch("roms/gnw_ball"))
        && Cartridge::open(scratch("roms/gnw_ball")).is_ok_and(|it| it.art.artwork.is_some())
}
