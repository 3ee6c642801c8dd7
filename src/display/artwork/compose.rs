//! Draws a view of a set's artwork at one size. This is all the work that the artwork ever costs.

use std::sync::{Mutex, PoisonError};

use resvg::tiny_skia::Transform;

use super::element::{self, cropped, snap};
use super::layer::{ArtworkLayer, Patch, Trigger};
use super::shown::Shown;
use super::stack::{Stack, is_see_through};
use crate::cartridge::artwork::{Content, Element, Images, Item, State};
use crate::cartridge::{Art, Tracing, in_parallel};
use crate::diagnostics::Fault;
use crate::display::Effects;
use crate::display::geometry::{Rect, Size};
use crate::display::raster::{Canvas, Sprite};
use crate::display::tracing::{RasterisedTracing, brightness};
use crate::machine::Names;

/// A page that is within this share of its screen's shape is stretched to it, which leaves no black line.
const NEARLY_FILLS: f32 = 0.995;

/// An item, where it is among the pixels.
struct Placed<'a> {
    item: &'a Item,
    place: Transform,
    area: Rect,
    /// For an element, the numbers of its jobs: at rest, and with its button down or its segment lit.
    looks: [usize; 2],
}

/// An element to be drawn, in a state and at a place.
type Job<'a> = (&'a Element, i64, Transform);

pub(in crate::display) struct Composer<'a> {
    pub(in crate::display) art: &'a Art,
    pub(in crate::display) names: &'a Names,
    pub(in crate::display) effects: Effects,
}

impl Composer<'_> {
    /// The pixels of the whole picture with nothing lit or pressed, and the rest. The view is in the middle of `room`.
    /// `None` if an image turns out to be damaged.
    pub(in crate::display) fn draw(&self, shown: Shown<'_>, all: Size, room: Size) -> Option<(Vec<u32>, ArtworkLayer)> {
        self.try_to_draw(shown, all, room).map_err(|fault| shown.artwork.give_up_on(shown.number, &fault)).ok()
    }

    fn try_to_draw(&self, shown: Shown<'_>, all: Size, room: Size) -> Result<(Vec<u32>, ArtworkLayer), Fault> {
        let Size { width, height } = room.shaped_like(shown.size());
        let [left, top] = [room.width - width, room.height - height].map(|spare| spare as i32 / 2);
        let page = Transform::from_row(width as f32, 0.0, 0.0, height as f32, left as f32, top as f32);
        let (images, mut pixels) = (shown.artwork.images(shown.number)?, vec![0xFF00_0000; all.rect().area()]);
        let clip = Rect::sized(left, top, width as i32, height as i32);
        let base = Canvas { pixels: &mut pixels, bounds: all.rect(), clip };
        let layer = self.compose(shown.view().items_but(shown.hidden), page.pre_concat(shown.crop), &images, base)?;
        Ok((pixels, layer))
    }

    /// Paints what never changes onto `base`, within its clip. `page` takes the view's page to the pixels.
    fn compose<'v>(
        &self,
        items: impl Iterator<Item = &'v Item>,
        page: Transform,
        images: &Images,
        base: Canvas<'_>,
    ) -> Result<ArtworkLayer, Fault> {
        let (clip, mut jobs) = (base.clip, Vec::new());
        let placed = Vec::from_iter(items.filter_map(|item| {
            let (place, whole) = snap(page.pre_concat(item.place))?;
            let area = whole.intersect(clip)?;
            Some(Placed { item, place, area, looks: plan(item, place, &mut jobs) })
        }));
        let (waiting, done) = (Mutex::new(jobs.iter().enumerate()), Mutex::new(vec![None; jobs.len()]));
        let work = || {
            while let Some((number, &job)) = { waiting.lock().ok().and_then(|mut waiting| waiting.next()) } {
                let sprite = element::draw(job, clip, images)?;
                done.lock().unwrap_or_else(PoisonError::into_inner)[number] = sprite;
            }
            Ok::<_, Fault>(())
        };
        let (there, (screens, here)) =
            in_parallel(work, || (Vec::from_iter(placed.iter().map(|placed| self.screen(placed))), work()));
        there.and(here)?;
        Ok(self.lay(&placed, screens, &done.into_inner().unwrap_or_else(PoisonError::into_inner), base))
    }

    fn screen(&self, &Placed { item, place, area, .. }: &Placed<'_>) -> Option<RasterisedTracing> {
        let Content::Screen(index) = item.content else { return None };
        let tracing: &Tracing = self.art.glasses.get(index)?.tracing.as_ref()?;
        let (screen, page) = (self.art.artwork.as_ref()?.handheld.screens.get(index)?, tracing.page);
        // The page keeps its shape on the screen, from the top left corner. The screen is then stretched.
        let scales = [f32::from(screen.width) / page.width(), f32::from(screen.height) / page.height()];
        let filled = scales.map(|scale| scales[0].min(scales[1]) / scale);
        let [across, down] = filled.map(|share| if share > NEARLY_FILLS { 1.0 } else { share });
        let view = place.pre_scale(across / page.width(), down / page.height());
        Some(RasterisedTracing::new(tracing, view, area, self.names, self.effects))
    }

    fn lay(
        &self,
        placed: &[Placed<'_>],
        screens: Vec<Option<RasterisedTracing>>,
        sprites: &[Option<Sprite>],
        base: Canvas<'_>,
    ) -> ArtworkLayer {
        let (mut stack, mut traced, mut switched) = (Stack { base, variants: Vec::new() }, Vec::new(), Vec::new());
        for (&Placed { item, area, looks, .. }, screen) in placed.iter().zip(screens) {
            let number = stack.variants.len();
            if let Some(screen) = screen {
                let plain = |colour: u32| Sprite { area, pixels: vec![colour; area.area()] };
                let ends = [0xFF00_0000, u32::MAX].map(|colour| stack.variant(item, area, Some(&plain(colour))));
                stack.lay(item, area, Some(&screen.page));
                stack.variants.extend(ends);
                traced.push((number, screen));
            } else if !item.is_a_screen() {
                let [at_rest, other] = looks.map(|job| sprites[job].as_ref());
                let covered = at_rest.into_iter().chain(other).map(|sprite| sprite.area).reduce(Rect::union);
                let changed = if is_see_through(item) { covered } else { Some(area) };
                let change = self.trigger(item).zip(changed).filter(|_| looks[0] != looks[1]);
                let variant = change.map(|(_, changed)| stack.variant(item, changed, other));
                stack.lay(item, area, at_rest);
                stack.variants.extend(variant);
                switched.extend(change.map(|(trigger, _)| (number, trigger)));
            }
        }
        let Stack { base, variants } = stack;
        let patch = |(number, trigger): (usize, Trigger)| {
            Some(Patch { trigger, sprite: difference(&variants[number], &base)?, level: 0 })
        };
        let patches = switched.into_iter().filter_map(patch).collect();
        // A screen may be there twice, once faintly as its own shadow, and that must not be painted over the other.
        let mean = |sprite: &Sprite| {
            sprite.pixels.iter().map(|&pixel| i64::from(brightness(pixel))).sum::<i64>() / sprite.pixels.len() as i64
        };
        traced.sort_by_cached_key(|&(dark, _)| mean(&variants[dark + 1]) - mean(&variants[dark]));
        let screens = traced.into_iter().map(|(dark, screen)| screen.between(&variants[dark], &variants[dark + 1]));
        let glass = placed.iter().filter(|it| it.item.is_a_screen()).map(|it| it.area).reduce(Rect::union);
        ArtworkLayer {
            glass: glass.unwrap_or(base.clip),
            screens: screens.collect(),
            patches,
            buttons: placed.iter().filter_map(|placed| Some((placed.item.button?, placed.area))).collect(),
            is_fading: self.effects.fade,
        }
    }

    fn trigger(&self, item: &Item) -> Option<Trigger> {
        match &item.state {
            State::Fixed(_) => None,
            State::Button(button) => Some(Trigger::Button(*button)),
            State::Segment(name) => self.names.index_of(name).ok().map(Trigger::Segment),
        }
    }
}

/// Adds the item's looks to the jobs, unless the same is there already, and gives their numbers.
fn plan<'a>(item: &'a Item, place: Transform, jobs: &mut Vec<Job<'a>>) -> [usize; 2] {
    let Content::Element(element) = &item.content else { return [0; 2] };
    let states = match item.state {
        State::Fixed(state) => [state; 2],
        _ if element.parts.iter().all(|part| part.shows_in(0) == part.shows_in(1)) => [0; 2],
        _ => [0, 1],
    };
    states.map(|state| {
        let is_the_same = |job: &Job<'_>| std::ptr::eq(job.0, &**element) && (job.1, job.2) == (state, place);
        jobs.iter().position(is_the_same).unwrap_or_else(|| {
            jobs.push((element, state, place));
            jobs.len() - 1
        })
    })
}

/// Only the pixels that differ, so that two buttons whose pictures overlap can be down at once.
fn difference(variant: &Sprite, base: &Canvas<'_>) -> Option<Sprite> {
    let mut changed = base.copy_of(variant.area)?;
    changed.pixels.iter_mut().zip(&variant.pixels).for_each(|(old, &new)| *old = if *old == new { 0 } else { new });
    cropped(changed)
}
