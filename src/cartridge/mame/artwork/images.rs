//! The files of the images that views draw, checked but not decoded.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::view::{Part, View};
use crate::cartridge::allowance::Allowances;
use crate::cartridge::{Rows, Source, bitmap};
use crate::diagnostics::Fault;
use crate::limits::watchdog;

/// For one view, counting an image again each time that it is placed.
const MOST_PIXELS: u64 = 400_000_000;
const MOST_BYTES: u64 = 1 << 30;

/// By the names that the layout gives them, each with why it cannot be drawn if it cannot.
pub(crate) struct Images(BTreeMap<String, Result<Image, String>>);

struct Image {
    bytes: Cow<'static, [u8]>,
    pixels: u64,
}

impl Images {
    pub(super) fn read(files: &Source, views: &[View]) -> Self {
        let mut names = Vec::from_iter(views.iter().flat_map(uses).map(|(name, _)| name));
        names.sort_unstable();
        names.dedup();
        let vet = |name: &str, bytes: Result<Cow<'static, [u8]>, Fault>| {
            let bytes = bytes?;
            let header = watchdog::confine(&files.label(name), || bitmap::vet(&bytes))?.map_err(Fault::new)?;
            Ok::<_, Fault>(Image { bytes, pixels: u64::from(header.width) * u64::from(header.height) })
        };
        let images = names.iter().zip(files.read_all(&names));
        Self(images.map(|(&name, bytes)| (name.to_owned(), vet(name, bytes).map_err(|it| it.cause().into()))).collect())
    }

    /// Finds the damage that only decoding shows, in as many images as a cartridge's overlays may come to.
    pub(super) fn try_each(&mut self) {
        let mut allowed = Allowances::default().overlay_pixels;
        for entry in self.0.values_mut() {
            if let Ok(image) = entry
                && allowed.spend(image.pixels as f64).is_ok()
                && let Err(cause) =
                    image.decode(|mut rows| (0..rows.height).try_for_each(|_| rows.next_row().map(drop)))
            {
                *entry = Err(cause);
            }
        }
    }

    /// Whether the view's images are sound, and within the limits.
    pub(super) fn vet(&self, view: &View) -> Result<(), Fault> {
        let (mut pixels, mut bytes) = (0, 0);
        for (name, part) in uses(view) {
            let image = self.get(name).map_err(|cause| part.fault_in(name, &cause))?;
            (pixels, bytes) = (pixels + image.pixels, bytes + image.bytes.len() as u64);
        }
        if pixels > MOST_PIXELS || bytes > MOST_BYTES {
            let cause = "this view's images are over the limit of 400 million pixels or 1 GiB, counting every copy";
            return Err(Fault::at(view.location.clone(), cause));
        }
        Ok(())
    }

    /// Gives the rows of an image that `part` names to `read`.
    pub(crate) fn decode<T>(
        &self,
        (name, part): (&str, &Part),
        read: impl FnOnce(Rows<'_>) -> Result<T, String>,
    ) -> Result<T, Fault> {
        self.get(name).and_then(|image| image.decode(read)).map_err(|cause| part.fault_in(name, &cause))
    }

    fn get(&self, name: &str) -> Result<&Image, String> {
        self.0.get(name).ok_or("it has not been read")?.as_ref().map_err(String::clone)
    }
}

impl Image {
    fn decode<T>(&self, read: impl FnOnce(Rows<'_>) -> Result<T, String>) -> Result<T, String> {
        Fault::contain(|| Rows::of(&self.bytes).and_then(read).map_err(Fault::new)).map_err(|fault| fault.to_string())
    }
}

impl Part {
    fn fault_in(&self, file: &str, cause: &str) -> Fault {
        Fault::at(self.location.clone(), format!("`{file}`: {cause}"))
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
