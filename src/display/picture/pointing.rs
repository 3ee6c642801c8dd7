//! What is at a pixel of a picture, for the mouse, and what is near one, for a finger.

use super::Picture;
use crate::display::artwork::ArtworkLayer;
use crate::display::geometry::Rect;
use crate::display::glass::GlassLayer;
use crate::display::touch::SeatedButton;
use crate::machine::Thing;

/// A shell or artwork is asked what is at so many places around a finger, and at so many distances.
const PROBES: (u8, u8) = (12, 4);

impl Picture {
    pub(crate) fn button_at(&self, x: i32, y: i32) -> Option<SeatedButton> {
        match (&self.touch, &self.artwork) {
            _ if self.overlay.has_a_page() => None,
            (Some(touch), _) => touch.targets().find(|(_, area)| area.contains(x, y)).map(|it| it.0).or_else(|| {
                let (x, y) = touch.inner_pixel(x, y)?;
                touch.inner()?.button_at(x, y)
            }),
            (_, Some(artwork)) => artwork.button_at(x, y),
            _ => self.bezel.as_ref()?.button_at(&self.art.bezel, x, y),
        }
    }

    /// Those within `reach`, each with how far it is, the nearest first.
    pub(crate) fn buttons_near(&self, x: i32, y: i32, reach: f32) -> Vec<(SeatedButton, f32)> {
        let on_the_case = self.touch.iter().flat_map(|touch| touch.targets());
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
        let Some(touch) = &self.touch else { return self.glasses.iter().find_map(|glass| glass.thing_at(x, y)) };
        match touch.choices().iter().find(|(area, _)| area.contains(x, y)) {
            Some((_, cell)) => self.catalogue.thing(&cell.to_string()).ok(),
            None => touch.inner_pixel(x, y).and_then(|(x, y)| touch.inner()?.thing_at(x, y)),
        }
    }

    /// Whether a screen is seen there, and not the case, a shell or the prompt.
    pub(crate) fn is_glass_at(&self, x: i32, y: i32) -> bool {
        let Some(touch) = &self.touch else { return self.glasses.iter().any(|glass| glass.clip.contains(x, y)) };
        touch.inner_pixel(x, y).zip(touch.inner()).is_some_and(|((x, y), inner)| inner.is_glass_at(x, y))
    }

    /// All that can be pointed at, with its box, whether or not that is in sight.
    pub(crate) fn things(&self) -> Vec<(Thing, Rect)> {
        self.gathered(&|picture| picture.glasses.iter().flat_map(GlassLayer::things).collect())
    }

    pub(super) fn boxes_of(&self, wanted: Thing) -> Vec<Rect> {
        let things = self.gathered(&|picture| {
            let things = picture.glasses.iter().flat_map(|glass| glass.things().chain(glass.stamped()));
            things.chain(picture.artwork.iter().flat_map(ArtworkLayer::things)).filter(|it| it.0 == wanted).collect()
        });
        let in_sight = |area: Rect| self.touch.as_ref().map_or(Some(area), |touch| area.intersect(touch.window()));
        things.into_iter().filter_map(|(_, area)| in_sight(area)).collect()
    }

    /// From the picture that has the glass in it, in the pixels of this one.
    fn gathered(&self, from: &dyn Fn(&Self) -> Vec<(Thing, Rect)>) -> Vec<(Thing, Rect)> {
        let Some(touch) = &self.touch else { return from(self) };
        touch.inner().into_iter().flat_map(from).map(|(thing, area)| (thing, touch.shown(area))).collect()
    }
}
