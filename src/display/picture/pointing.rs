//! What is at a pixel of a picture, for the mouse, and what is near one, for a finger.

use super::{Body, Picture};
use crate::display::artwork::ArtworkLayer;
use crate::display::geometry::Rect;
use crate::display::glass::GlassLayer;
use crate::display::handheld::HandheldLayer;
use crate::display::touch::SeatedButton;
use crate::machine::Thing;

/// A shell or artwork is asked what is at so many places around a finger, and at so many distances.
const PROBES: (u8, u8) = (12, 4);

impl Picture {
    /// That in a case is not there until the first update.
    fn handheld(&self) -> Option<&HandheldLayer> {
        match &self.body {
            Body::Handheld(handheld) => Some(handheld),
            Body::Case(case) => case.inner(),
        }
    }

    /// With the pixel of its own that is seen at one of the picture's.
    fn handheld_at(&self, x: i32, y: i32) -> Option<(&HandheldLayer, (i32, i32))> {
        self.handheld().zip(self.case().map_or(Some((x, y)), |case| case.inner_pixel(x, y)))
    }

    pub(crate) fn button_at(&self, x: i32, y: i32) -> Option<SeatedButton> {
        if self.overlay.has_a_page() {
            return None;
        }
        let on_the_case = self.case().and_then(|case| case.targets().find(|(_, area)| area.contains(x, y)));
        on_the_case.map(|it| it.0).or_else(|| self.handheld_at(x, y).and_then(|(it, (x, y))| it.button_at(x, y)))
    }

    /// Those within `reach`, each with how far it is, the nearest first.
    pub(crate) fn buttons_near(&self, x: i32, y: i32, reach: f32) -> Vec<(SeatedButton, f32)> {
        let on_the_case = self.case().into_iter().flat_map(|case| case.targets());
        let mut near = Vec::from_iter(on_the_case.map(|(button, area)| (button, area.distance_to(x, y))));
        for far in (0..=PROBES.1).map(|step| reach * f32::from(step) / f32::from(PROBES.1)) {
            let ways =
                (0..PROBES.0).map(|way| (f32::from(way) * std::f32::consts::TAU / f32::from(PROBES.0)).sin_cos());
            let probe = |(down, across): (f32, f32)| {
                self.button_at(x.saturating_add((across * far) as i32), y.saturating_add((down * far) as i32))
            };
            near.extend(ways.filter_map(probe).map(|button| (button, far)));
        }
        near.retain(|&(_, far)| far <= reach);
        near.sort_by(|one, other| one.1.total_cmp(&other.1));
        near
    }

    pub(crate) fn thing_at(&self, x: i32, y: i32) -> Option<Thing> {
        if let Some((_, cell)) = self.case().and_then(|case| case.choices().iter().find(|it| it.0.contains(x, y))) {
            return self.catalogue.thing(&cell.to_string()).ok();
        }
        let (handheld, (x, y)) = self.handheld_at(x, y)?;
        handheld.glasses.iter().find_map(|glass| glass.thing_at(x, y))
    }

    /// Whether a screen is seen there, and not the case, a shell or the prompt.
    pub(crate) fn is_glass_at(&self, x: i32, y: i32) -> bool {
        self.handheld_at(x, y).is_some_and(|(it, (x, y))| it.glasses.iter().any(|glass| glass.clip.contains(x, y)))
    }

    /// All that can be pointed at, with its box, whether or not that is in sight.
    pub(crate) fn things(&self) -> Vec<(Thing, Rect)> {
        self.gathered(&|handheld| handheld.glasses.iter().flat_map(GlassLayer::things).collect())
    }

    pub(super) fn boxes_of(&self, wanted: Thing) -> Vec<Rect> {
        let things = self.gathered(&|handheld| {
            let things = handheld.glasses.iter().flat_map(|glass| glass.things().chain(glass.stamped()));
            things.chain(handheld.artwork.iter().flat_map(ArtworkLayer::things)).filter(|it| it.0 == wanted).collect()
        });
        let in_sight = |area: Rect| self.case().map_or(Some(area), |case| area.intersect(case.window()));
        things.into_iter().filter_map(|(_, area)| in_sight(area)).collect()
    }

    pub(super) fn box_on_the_stage(&self, corners: [[i16; 2]; 2]) -> Option<Rect> {
        let area = self.handheld()?.glasses.iter().find_map(|glass| glass.box_on_the_stage(corners))?;
        Some(self.case().map_or(area, |case| case.shown(area)))
    }

    /// From the handheld, in the picture's pixels.
    fn gathered(&self, from: &dyn Fn(&HandheldLayer) -> Vec<(Thing, Rect)>) -> Vec<(Thing, Rect)> {
        let shown = |area| self.case().map_or(area, |case| case.shown(area));
        self.handheld().into_iter().flat_map(from).map(|(thing, area)| (thing, shown(area))).collect()
    }
}
