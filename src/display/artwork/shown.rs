//! Which view of a set's artwork is shown, and in what shape.

use resvg::tiny_skia::Transform;

use crate::cartridge::artwork::{View, on_the_page, stretching};
use crate::cartridge::{Artwork, enclosing};
use crate::display::geometry::Size;

/// A view is scaled to fit this when nothing says otherwise.
const ROOM: [f32; 2] = [1280.0, 1100.0];

/// Which view of a set's artwork is shown, if it has any.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum ArtworkChoice {
    #[default]
    Usual,
    /// The console's own shell.
    None,
    /// With a bit for each of its collections that is hidden.
    View { number: usize, hidden: u32 },
}

/// A view, as far as it is shown.
#[derive(Clone, Copy)]
pub(in crate::display) struct Shown<'a> {
    pub(super) artwork: &'a Artwork,
    pub(super) number: usize,
    pub(super) hidden: u32,
    /// From the view's page to the part of it that is shown, each being 1 by 1.
    pub(super) crop: Transform,
}

impl<'a> Shown<'a> {
    pub(in crate::display) fn new(
        artwork: &'a Artwork,
        choice: ArtworkChoice,
        is_only_the_glass: bool,
    ) -> Option<Self> {
        let (number, hidden) = match choice {
            ArtworkChoice::Usual => (artwork.usual, artwork.views.get(artwork.usual)?.hidden_at_first()),
            ArtworkChoice::None => return None,
            ArtworkChoice::View { number, hidden } => (number, hidden),
        };
        let view = artwork.views.get(number).filter(|_| !artwork.has_failed(number))?;
        let screens = view.items_but(hidden).filter(|item| is_only_the_glass && item.is_a_screen());
        let glass = enclosing(screens.filter_map(|item| on_the_page(item.place)));
        // No sliver is enlarged to fill the picture.
        let glass = glass.filter(|glass| glass.width().min(glass.height()) > 0.02);
        Some(Self { artwork, number, hidden, crop: glass.map(stretching).unwrap_or_default() })
    }

    pub(super) fn view(self) -> &'a View {
        &self.artwork.views[self.number]
    }

    pub(in crate::display) fn size(self) -> Size {
        let aspect = self.view().aspect * self.crop.sy / self.crop.sx;
        let height = ROOM[1].min(ROOM[0] / aspect);
        Size::clamped((height * aspect).round() as u32, height.round() as u32)
    }
}
