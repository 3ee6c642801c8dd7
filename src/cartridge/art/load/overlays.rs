//! Segments that are PNG files as large as the screen, cropped as they load.

use std::sync::Arc;

use resvg::tiny_skia::Transform;

use super::Builder;
use crate::cartridge::art::figure::silhouette_warning;
use crate::cartridge::geometry::{fit, size};
use crate::cartridge::manifest::entries::OverlaysEntry;
use crate::cartridge::{Figure, Reader, Segment, Stencil, bitmap, in_parallel, source};
use crate::diagnostics::{Fault, Location};

/// Two larger images would be too much to hold at once.
const MOST_PIXELS_IN_PAIRS: u32 = 4_000_000;
const OTHER_BITMAPS: [&str; 5] = [".jpg", ".jpeg", ".gif", ".webp", ".bmp"];

struct Overlay {
    name: String,
    label: String,
    figure: Arc<Figure>,
}

impl OverlaysEntry {
    pub(super) fn add(&self, builder: &mut Builder, reader: &mut Reader<'_>) -> Result<(), Fault> {
        let files: Vec<&str> = reader.source.names_in(self.folder.get_ref(), ".png").collect();
        if files.is_empty() {
            let cause = format!("the cartridge has no folder `{}` with PNG files in it", self.folder.get_ref());
            return Err(reader.fault(&self.folder, cause));
        }
        for stray in OTHER_BITMAPS.iter().flat_map(|ending| reader.source.names_in(self.folder.get_ref(), ending)) {
            reader.findings.warn(|| Fault::in_file(reader.source.label(stray), "left out: an overlay must be a PNG"));
        }
        let (width, height) = measure_all(&files, reader)?;
        let overlays = decode_all(&files, width * height, reader)?;

        let spans = self.offsets.iter().map(|(screen, &[x, y])| (Some(screen), u32::from(x), u32::from(y)));
        let windows: Vec<_> = match (&self.screen, self.offsets.is_empty()) {
            (Some(screen), false) => return Err(reader.fault(screen, "give `screen` or `offsets`, not both")),
            (screen, true) => vec![(screen.as_ref(), 0, 0)],
            (None, false) => spans.collect(),
        };
        let (last_x, last_y) =
            windows.iter().fold((0, 0), |(last_x, last_y), &(_, x, y)| (x.max(last_x), y.max(last_y)));
        if last_x >= width || last_y >= height {
            let cause = format!("an offset lies outside the overlays, which are {width}x{height}");
            return Err(reader.fault(&self.folder, cause));
        }
        let window = size(width - last_x, height - last_y);
        let mirrored = self.mirrored(&overlays, reader);
        let flip = Transform::from_row(-1.0, 0.0, 0.0, 1.0, window.width(), 0.0);

        let shows = |figure: &Figure, x: u32, y: u32| {
            figure.bounds(Transform::from_translate(-(x as f32), -(y as f32))).is_some_and(|bounds| {
                bounds.right() > 0.0
                    && bounds.bottom() > 0.0
                    && bounds.left() < window.width()
                    && bounds.top() < window.height()
            })
        };
        for (number, &(screen, x, y)) in windows.iter().enumerate() {
            let glass = builder.glass(screen, &self.folder, reader)?;
            if glass.backdrop.is_none() && glass.segments.is_empty() {
                glass.page = window;
            }
            let (to_window, to_page) = (Transform::from_translate(-(x as f32), -(y as f32)), fit(window, glass.page));
            let plain = overlays.iter().enumerate().map(|(index, overlay)| (index, overlay.name.clone(), to_page));
            for (index, name, to_page) in
                plain.chain(mirrored.iter().map(|(index, name)| (*index, name.clone(), to_page.pre_concat(flip))))
            {
                let Overlay { label, figure, .. } = &overlays[index];
                // One that is on no screen still has a name, and `check` tells of it.
                let is_lost = number == 0 && !windows.iter().any(|&(_, x, y)| shows(figure, x, y));
                if shows(figure, x, y) || is_lost {
                    let transform = to_page.pre_concat(to_window);
                    glass.add(Segment::new(name, Location::file(label), Arc::clone(figure), transform), reader)?;
                }
            }
        }
        Ok(())
    }

    /// Which overlay each mirror image is of, and its name. One that has a file of its own is left out.
    fn mirrored(&self, overlays: &[Overlay], reader: &mut Reader<'_>) -> Vec<(usize, String)> {
        let mut mirrored = Vec::new();
        for (word, other) in &self.mirror {
            let renamed = |name: &str| swap_word(name, &source::key(word.get_ref()), &source::key(other));
            let numbered = overlays.iter().enumerate();
            let found = Vec::from_iter(numbered.filter_map(|(index, overlay)| Some((index, renamed(&overlay.name)?))));
            if found.is_empty() {
                let cause = format!("no overlay has the word `{}` in its name", word.get_ref());
                reader.findings.warn(|| reader.manifest.fault(word, cause));
            }
            mirrored.extend(found.into_iter().filter(|(_, name)| overlays.iter().all(|overlay| overlay.name != *name)));
        }
        mirrored
    }
}

/// Swaps a word that stands apart from other letters: `left` in `oar.left.2`, but not in `cleft`.
fn swap_word(name: &str, word: &str, other: &str) -> Option<String> {
    let stands_apart = |&(at, _): &(usize, &str)| {
        !word.is_empty()
            && !name[..at].ends_with(char::is_alphabetic)
            && !name[at + word.len()..].starts_with(char::is_alphabetic)
    };
    let (at, _) = name.match_indices(word).find(stands_apart)?;
    Some([&name[..at], other, &name[at + word.len()..]].concat())
}

/// The size that they all have. Nothing is decoded until all are known to be within the limits.
fn measure_all(files: &[&str], reader: &mut Reader<'_>) -> Result<(u32, u32), Fault> {
    let (mut sizes, mut faults) = (Vec::new(), Vec::new());
    for file in files {
        let label = reader.source.label(file);
        let measured = bitmap::measure(&reader.source.read(file)?).map_err(|refusal| Fault::in_file(&label, refusal));
        let Ok(bitmap::Header { width, height, .. }) = measured.map_err(|fault| faults.push(fault)) else { continue };
        reader.allowed.overlay_pixels.spend((width * height).into()).map_err(|cause| Fault::in_file(&label, cause))?;
        sizes.push((label, (width, height)));
    }
    let how_many_have = |size: &(u32, u32)| sizes.iter().filter(|(_, other)| other == size).count();
    let (width, height) = sizes.iter().rev().map(|&(_, size)| size).max_by_key(how_many_have).unwrap_or((1, 1));
    for (label, (odd_width, odd_height)) in sizes.iter().filter(|(_, size)| *size != (width, height)) {
        let cause = format!("it is {odd_width}x{odd_height}, but the other overlays are {width}x{height}");
        faults.push(Fault::in_file(label, cause));
    }
    let last = faults.pop();
    faults.into_iter().for_each(|fault| reader.findings.fault(fault));
    last.map_or(Ok((width, height)), Err)
}

fn decode_all(files: &[&str], pixels: u32, reader: &mut Reader<'_>) -> Result<Vec<Overlay>, Fault> {
    let mut overlays = Vec::new();
    for batch in files.chunks(if pixels <= MOST_PIXELS_IN_PAIRS { 2 } else { 1 }) {
        let bytes: Vec<_> = batch.iter().map(|file| reader.source.read(file)).collect::<Result<_, _>>()?;
        let is_thorough = reader.findings.has_room_for_warnings();
        let work = |bytes: &[u8]| {
            let image = bitmap::decode(bytes)?;
            let stencil = Stencil::of(&image);
            Ok((is_thorough && stencil.loses_colours(&image), stencil))
        };
        let stencils = match &bytes[..] {
            [first, second] => {
                let (second, first) = in_parallel(|| work(second), || work(first));
                vec![first, second]
            }
            alone => alone.iter().map(|bytes| work(bytes)).collect(),
        };
        for (file, stencil) in batch.iter().zip(stencils) {
            let label = reader.source.label(file);
            let (loses_colours, stencil) =
                stencil.map_err(|refusal: bitmap::Refusal| Fault::in_file(&label, refusal))?;
            let charged = reader.allowed.cropped_pixels.spend(stencil.coverage.len() as f64);
            charged.map_err(|cause| Fault::in_file(&label, cause))?;
            let name = source::key(file.rsplit('/').next().unwrap_or(file));
            let name = name.strip_suffix(".png").unwrap_or(&name).to_owned();
            if loses_colours {
                reader.findings.warn(|| silhouette_warning(Location::file(&label), &name));
            }
            overlays.push(Overlay { name, label, figure: Arc::new(Figure::Stencil(stencil)) });
        }
    }
    Ok(overlays)
}
