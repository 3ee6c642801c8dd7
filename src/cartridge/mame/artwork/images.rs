//! The files of the images that a view draws, checked but not decoded.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::view::{Part, View};
use crate::cartridge::{Rows, Source, bitmap};
use crate::diagnostics::{Fault, Location};
use crate::limits::watchdog;

/// Counting an image again each time that it is placed.
const MOST_PIXELS: u64 = 400_000_000;
const MOST_BYTES: u64 = 1 << 30;

/// By the names that the layout gives them.
pub(crate) struct Images(BTreeMap<String, Image>);

struct Image {
    bytes: Cow<'static, [u8]>,
    pixels: u64,
    /// The first place in the layout that names it.
    location: Location,
}

impl Images {
    pub(super) fn read(files: &Source, view: &View) -> Result<Self, Fault> {
        let mut named = BTreeMap::new();
        uses(view).for_each(|(name, part)| _ = named.entry(name).or_insert(&part.location));
        let (contents, mut images) = (files.read_all(&Vec::from_iter(named.keys().copied())), BTreeMap::new());
        for ((name, location), bytes) in named.into_iter().zip(contents) {
            let refuse = |cause: &str| Fault::at(location.clone(), format!("`{name}`: {cause}"));
            let bytes = bytes.map_err(|fault| refuse(fault.cause()))?;
            let header = watchdog::confine(&files.label(name), || bitmap::vet(&bytes))?;
            let header = header.map_err(|refusal| refuse(&refusal.to_string()))?;
            let pixels = u64::from(header.width) * u64::from(header.height);
            images.insert(name.to_owned(), Image { bytes, pixels, location: location.clone() });
        }
        let total = |of: fn(&Image) -> u64| uses(view).filter_map(|(name, _)| images.get(name)).map(of).sum::<u64>();
        if total(|image| image.pixels) > MOST_PIXELS || total(|image| image.bytes.len() as u64) > MOST_BYTES {
            let cause = "this view's images are over the limit of 400 million pixels or 1 GiB, counting every copy";
            return Err(Fault::at(view.location.clone(), cause));
        }
        Ok(Self(images))
    }

    /// Gives an image's rows to `read`, and puts any trouble down to the line that names it.
    pub(crate) fn decode<T>(&self, name: &str, read: impl FnOnce(Rows<'_>) -> Result<T, String>) -> Result<T, Fault> {
        let image = self.0.get(name).ok_or_else(|| Fault::in_file(name, "it has not been read"))?;
        let outcome = watchdog::confine(name, || read(Rows::of(&image.bytes)?));
        let outcome = outcome.unwrap_or_else(|fault| Err(fault.cause().to_owned()));
        outcome.map_err(|cause| Fault::at(image.location.clone(), format!("`{name}`: {cause}")))
    }

    /// Decodes those that are not in `sound`, and adds them to it.
    pub(super) fn try_each(&self, sound: &mut Vec<String>) -> Result<(), Fault> {
        for name in self.0.keys() {
            if !sound.contains(name) {
                self.decode(name, |mut rows| (0..rows.height).try_for_each(|_| rows.next_row().map(drop)))?;
                sound.push(name.clone());
            }
        }
        Ok(())
    }
}

/// Whether every image that the view names is there.
pub(super) fn find(files: &Source, view: &View) -> Result<(), Fault> {
    uses(view).try_for_each(|(name, part)| {
        let lacking = |cause: String| cause.replace("the cartridge", "the artwork");
        files.require(name).map_err(|cause| Fault::at(part.location.clone(), lacking(cause)))
    })
}

fn uses(view: &View) -> impl Iterator<Item = (&str, &Part)> {
    view.items.iter().flat_map(|item| item.parts()).flat_map(|part| part.files().map(move |name| (name, part)))
}
