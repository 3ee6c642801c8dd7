//! The picture that fills a window or a page, and what has changed in it.

use std::mem;

use web_time::{Duration, Instant};

use super::session::Session;
use crate::display::touch::CaseLayer;
use crate::display::{Density, Look, Paint, Picture, Rect, Size, Stretch};

/// Drawing afresh takes several frames, so the old picture is stretched until the edge has been still for this long.
const TIME_TO_SHARPEN: Duration = Duration::from_millis(120);
/// Between two steps of a view that is moving.
pub(super) const FRAME: Duration = Duration::from_millis(16);

/// The room that there is to draw in.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Viewport {
    /// In the device's own pixels.
    pub(crate) size: Size,
    pub(crate) density: Density,
}

/// What a picture is of, apart from its size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Subject {
    generation: u32,
    pub(crate) shape: Size,
    look: Look,
    pub(crate) has_inspector: bool,
    pub(crate) is_full_screen: bool,
}

impl Subject {
    pub(crate) fn of(Session { console, inspector, .. }: &Session) -> Self {
        Self {
            generation: console.running.generation,
            shape: console.natural_size(),
            look: console.look(),
            has_inspector: inspector.is_some(),
            is_full_screen: console.settings.full_screen,
        }
    }
}

/// What must reach the window.
pub(crate) struct Frame<'a> {
    pub(crate) picture: &'a dyn Paint,
    pub(crate) damage: Vec<Rect>,
    /// Whether the picture has just been made.
    pub(crate) is_new: bool,
}

#[derive(Default)]
pub(crate) struct Screen {
    /// As it was when last drawn.
    pub(super) density: Density,
    picture: Option<(Subject, Picture)>,
    stretch: Option<Stretch>,
    sharpens_at: Option<Instant>,
    /// When the view of a table last moved, while it is on its way somewhere.
    glided_at: Option<Instant>,
    needs_everything: bool,
}

impl Screen {
    /// `None` until the session's present cartridge has been drawn.
    pub(super) fn picture_of(&self, session: &Session) -> Option<&Picture> {
        let (subject, picture) = self.picture.as_ref()?;
        (subject.generation == session.console.running.generation).then_some(picture)
    }

    /// `None` unless the picture is laid out for fingers.
    pub(super) fn case_layer(&mut self) -> Option<&mut CaseLayer> {
        self.picture.as_mut()?.1.case_mut()
    }

    /// What the last frame was of.
    #[cfg(browser)]
    pub(crate) fn shown(&self) -> Option<&dyn Paint> {
        self.stretch.as_ref().map(|it| it as &dyn Paint).or(self.picture.as_ref().map(|(_, it)| it as &dyn Paint))
    }

    /// What was last presented has been lost.
    pub(crate) fn invalidate(&mut self) {
        self.needs_everything = true;
    }

    pub(crate) fn notice_a_new_size(&mut self) {
        self.invalidate();
        self.sharpens_at = Some(Instant::now() + TIME_TO_SHARPEN);
    }

    pub(crate) fn wakes_at(&self) -> Option<Instant> {
        self.sharpens_at.into_iter().chain(self.glided_at.map(|at| at + FRAME)).min()
    }

    /// `None` if nothing has changed, or there is nowhere to draw.
    pub(crate) fn update(&mut self, session: &mut Session, viewport: Option<Viewport>) -> Option<Frame<'_>> {
        self.sharpens_at.take_if(|at| *at <= Instant::now());
        let glided_for = self.glided_at.take().map_or(Duration::ZERO, |at| at.elapsed());
        let Viewport { size, density } = viewport.filter(|_| !session.is_hidden)?;
        self.density = density;
        session.console.settings.touch.iter_mut().for_each(|touch| *touch = density);
        let subject = Subject::of(session);
        session.console.picture_size = Some(size.shaped_like(subject.shape));
        // The old picture goes before the new one is made, so two are never in memory.
        self.picture.take_if(|(old, picture)| *old != subject || picture.size() != size && self.sharpens_at.is_none());
        let is_new = self.picture.is_none();
        let is_stretched = self.picture.as_ref().is_some_and(|(_, picture)| picture.size() != size);
        self.needs_everything |= self.stretch.take_if(|_| !is_stretched).is_some() || is_new;
        let (_, picture) = self.picture.get_or_insert_with(|| {
            let make = if subject.has_inspector { Picture::beside_the_inspector } else { Picture::with_look };
            (subject, make(session.console.cartridge(), size, subject.look, &session.console.first_frame()))
        });
        picture.case_mut().into_iter().for_each(|layer| layer.glide(glided_for.as_secs_f32()));
        let began = Instant::now();
        let mut damage = session.console.show_on(picture);
        self.glided_at = picture.case().is_some_and(|layer| layer.is_gliding()).then_some(began);
        damage.extend(picture.annotate(&session.notes()));
        let needs_everything = mem::take(&mut self.needs_everything);
        if damage.is_empty() && !needs_everything {
            return None;
        }
        let mut shown: &dyn Paint = picture;
        if is_stretched {
            let stretch = self.stretch.get_or_insert_with(|| Stretch::of(picture));
            let shape = if picture.case().is_some() { picture.size() } else { subject.shape };
            stretch.follow(picture, &damage, shape, size);
            shown = stretch;
        }
        let damage = if needs_everything || is_stretched { vec![size.rect()] } else { damage };
        Some(Frame { picture: shown, damage, is_new })
    }
}
