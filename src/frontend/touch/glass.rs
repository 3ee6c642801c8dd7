//! Fingers on the glass. A tap and a drag become the game's pointer; a pan, a pinch and a long press choose nothing.

use web_time::{Duration, Instant};

use super::aim::Aim;
use super::{LONG_PRESS, Phase, SLOP, Touch};
use crate::console::{Change, Console};
use crate::cores::Affordance;
use crate::display::touch::CaseLayer;
use crate::display::{ButtonNames, FINGERTIP, Rect};
use crate::frontend::screen::{FRAME, Screen};
use crate::frontend::session::Session;
use crate::machine::button_marks;

/// A finger that sets off sideways sooner than this is swiping along a row of cards, and not picking one up.
const SWIPE: Duration = Duration::from_millis(200);
/// In points a second, of a table that something is dragged to the edge of.
const EDGE_SCROLLING: f32 = 420.0;

type Pixel = (i32, i32);

#[derive(Default)]
pub(super) struct OnTheGlass {
    grip: Option<Grip>,
    pointer: Pointer,
}

/// The first finger, and what it is doing.
struct Grip {
    finger: u64,
    from: Pixel,
    at: Pixel,
    landed: Instant,
    gesture: Gesture,
}

#[derive(Clone, Copy)]
enum Gesture {
    /// A tap so far.
    Undecided,
    /// It has rested, or has put a card away, so lifting it chooses nothing.
    Spent,
    Pan,
    /// With the other finger, and where that is.
    Pinch(u64, Pixel),
    /// With when the table last scrolled under it, while it is at an edge.
    Drag(Option<Instant>),
    /// It is the game's pointer from the moment that it lands.
    Direct,
}

/// What the game has been told.
#[derive(Default)]
struct Pointer {
    on: Option<String>,
    is_down: bool,
}

impl Pointer {
    fn point_at(&mut self, name: Option<String>, console: &mut Console) {
        if self.on != name {
            self.on.clone_from(&name);
            console.push(Change::PointAt(name));
        }
    }

    fn press(&mut self, name: Option<String>, console: &mut Console) {
        // The mouse may have left the pointer on something else.
        (self.on, self.is_down) = (name.clone(), true);
        console.push(Change::PointAt(name));
        console.push(Change::PointerDown(true));
    }

    fn lift(&mut self, console: &mut Console) {
        if std::mem::take(&mut self.is_down) {
            console.push(Change::PointerDown(false));
        }
        self.point_at(None, console);
    }

    /// It leaves the glass before it comes up, even under a menu, so that what it held is dropped on nothing.
    fn cancel(&mut self, console: &mut Console) {
        if self.on.take().is_some() && !console.running.is_a_replay() {
            console.running.game.push(Change::PointAt(None));
        }
        self.lift(console);
    }
}

fn aim<'a>(at: Pixel, session: &'a Session, screen: &'a Screen) -> Option<Aim<'a>> {
    Some(Aim { at, picture: screen.picture_of(session)?, density: screen.density, console: &session.console })
}

fn choice_at(at: Pixel, session: &Session, screen: &Screen) -> (Option<String>, Affordance) {
    aim(at, session, screen).map_or((None, Affordance::None), |aim| aim.choice())
}

fn step(from: Pixel, to: Pixel) -> [f32; 2] {
    [to.0 as f32 - from.0 as f32, to.1 as f32 - from.1 as f32]
}

fn distance(from: Pixel, to: Pixel) -> f32 {
    let [across, down] = step(from, to);
    across.hypot(down)
}

impl OnTheGlass {
    pub(super) fn is_held(&self) -> bool {
        self.grip.is_some()
    }

    pub(super) fn answer(&mut self, Touch { finger, phase, at }: Touch, session: &mut Session, screen: &mut Screen) {
        let Some(grip) = &mut self.grip else {
            return if phase == Phase::Down {
                self.land(finger, at, session, screen)
            };
        };
        match (phase, grip.gesture) {
            (Phase::Down, Gesture::Undecided | Gesture::Spent | Gesture::Pan) if finger != grip.finger => {
                grip.gesture = Gesture::Pinch(finger, at);
                self.pointer.cancel(&mut session.console);
                screen.case_layer().into_iter().for_each(CaseLayer::put_the_card_away);
            }
            (Phase::Moved, Gesture::Pinch(other, was)) if finger == other => {
                screen.case_layer().into_iter().for_each(|layer| pinch(layer, grip.at, was, at));
                grip.gesture = Gesture::Pinch(other, at);
            }
            (_, Gesture::Pinch(other, _)) if finger == other => grip.gesture = Gesture::Pan,
            _ if finger != grip.finger => {}
            (Phase::Up | Phase::Cancelled, Gesture::Pinch(other, at)) => {
                (grip.finger, grip.at, grip.gesture) = (other, at, Gesture::Pan);
            }
            (Phase::Moved, _) => self.slide(at, session, screen),
            (Phase::Up, _) => self.lift(at, session, screen),
            (Phase::Down | Phase::Cancelled, _) => self.let_go(&mut session.console),
        }
    }

    fn land(&mut self, finger: u64, at @ (x, y): Pixel, session: &mut Session, screen: &mut Screen) {
        let (card, form) = screen.case_layer().map(|layer| (layer.card_area(), layer.form_area())).unwrap_or_default();
        screen.case_layer().into_iter().for_each(CaseLayer::put_the_card_away);
        let Some(picture) = screen.picture_of(session) else { return };
        let gesture = match session.console.running.ask_the_guide(|guide| guide.is_timed()) {
            _ if card.is_some_and(|card| card.contains(x, y)) => Gesture::Spent,
            _ if form.is_some_and(|form| form.contains(x, y)) => Gesture::Undecided,
            _ if form.is_some() || !picture.is_glass_at(x, y) && picture.thing_at(x, y).is_none() => return,
            Some(false) => Gesture::Undecided,
            _ => {
                self.pointer.press(choice_at(at, session, screen).0, &mut session.console);
                Gesture::Direct
            }
        };
        self.grip = Some(Grip { finger, from: at, at, landed: Instant::now(), gesture });
    }

    fn slide(&mut self, to: Pixel, session: &mut Session, screen: &mut Screen) {
        let Some(grip) = &mut self.grip else { return };
        let mut was = std::mem::replace(&mut grip.at, to);
        if matches!(grip.gesture, Gesture::Undecided | Gesture::Spent)
            && distance(grip.from, to) > screen.density.pixels(SLOP)
        {
            let ((held, affordance), [across, down]) = (choice_at(grip.from, session, screen), step(grip.from, to));
            let is_a_swipe = across.abs() > 3.0 * down.abs()
                && grip.landed.elapsed() < SWIPE
                && screen.case_layer().is_some_and(|layer| layer.glass().width() > layer.window().width() + 1);
            screen.case_layer().into_iter().for_each(CaseLayer::put_the_card_away);
            (was, grip.gesture) = (grip.from, Gesture::Drag(None));
            match affordance {
                Affordance::Card if is_a_swipe => grip.gesture = Gesture::Pan,
                Affordance::None | Affordance::Tap => grip.gesture = Gesture::Pan,
                Affordance::Card | Affordance::Item => self.pointer.press(held, &mut session.console),
                Affordance::Piece => {}
            }
        }
        match grip.gesture {
            Gesture::Undecided | Gesture::Spent => {}
            Gesture::Pan => screen.case_layer().into_iter().for_each(|layer| layer.pan(step(was, to))),
            Gesture::Pinch(_, other) => screen.case_layer().into_iter().for_each(|layer| pinch(layer, other, was, to)),
            Gesture::Drag(_) | Gesture::Direct => {
                self.pointer.point_at(choice_at(to, session, screen).0, &mut session.console)
            }
        }
    }

    fn lift(&mut self, at: Pixel, session: &mut Session, screen: &mut Screen) {
        self.slide(at, session, screen);
        let Some(Grip { gesture, from, .. }) = self.grip.take() else { return };
        match gesture {
            Gesture::Undecided => {
                let (name, affordance) = choice_at(from, session, screen);
                let reach = if affordance == Affordance::None { screen.density.pixels(FINGERTIP / 2.0) } else { 0.0 };
                if !screen.case_layer().is_some_and(|layer| layer.leaf_at(from, reach)) {
                    self.pointer.press(name, &mut session.console);
                }
            }
            Gesture::Drag(_)
                if !self.pointer.is_down
                    && let (name, Affordance::Tap) = choice_at(at, session, screen) =>
            {
                self.pointer.press(name, &mut session.console);
            }
            _ => {}
        }
        self.pointer.lift(&mut session.console);
    }

    pub(super) fn let_go(&mut self, console: &mut Console) {
        self.grip = None;
        self.pointer.cancel(console);
    }

    pub(super) fn wakes_at(&self) -> Option<Instant> {
        let grip = self.grip.as_ref()?;
        match grip.gesture {
            Gesture::Undecided => Some(grip.landed + LONG_PRESS),
            Gesture::Drag(scrolled) => scrolled.map(|at| at + FRAME),
            _ => None,
        }
    }

    pub(super) fn do_what_is_due(&mut self, session: &mut Session, screen: &mut Screen) {
        let Some(grip) = &mut self.grip else { return };
        match grip.gesture {
            Gesture::Undecided if grip.landed.elapsed() >= LONG_PRESS => {
                grip.gesture = Gesture::Spent;
                let Some((name, words)) = aim(grip.from, session, screen).and_then(|aim| aim.description()) else {
                    return;
                };
                let words = button_marks::fill(&words, |named| session.console.labels().in_a_text(named));
                screen.case_layer().into_iter().for_each(|layer| layer.show_a_card(&words, grip.from));
                // As under a resting mouse, the glass shows what choosing it would do.
                self.pointer.point_at(Some(name), &mut session.console);
            }
            Gesture::Drag(scrolled) => {
                let (edge, speed) = (screen.density.pixels(FINGERTIP * 0.75), screen.density.pixels(EDGE_SCROLLING));
                let Some(layer) = screen.case_layer() else { return };
                let way = way_to_scroll(grip, layer.window(), layer.glass(), edge);
                grip.gesture = Gesture::Drag((way != [0.0; 2]).then(Instant::now));
                if let Some(since) = scrolled {
                    layer.pan(way.map(|way| way * speed * since.elapsed().min(4 * FRAME).as_secs_f32()));
                    self.pointer.point_at(choice_at(grip.at, session, screen).0, &mut session.console);
                }
            }
            _ => {}
        }
    }
}

/// One finger stays at `still`, and the table stays under both.
fn pinch(layer: &mut CaseLayer, still: Pixel, from: Pixel, to: Pixel) {
    let between = [(still.0 as f32).midpoint(from.0 as f32), (still.1 as f32).midpoint(from.1 as f32)];
    layer.zoom(distance(still, to).max(1.0) / distance(still, from).max(1.0), between);
    layer.pan(step(from, to).map(|length| length / 2.0));
}

/// Along each axis: 1 or -1 if the finger has gone to an edge beyond which there is more, and otherwise 0.
fn way_to_scroll(&Grip { from, at, .. }: &Grip, window: Rect, glass: Rect, edge: f32) -> [f32; 2] {
    let along = |moved: f32, at: i32, [start, end]: [i32; 2], [first, last]: [i32; 2]| match at as f32 {
        at if at < start as f32 + edge && moved < 0.0 && first < start => 1.0,
        at if at > end as f32 - edge && moved > 0.0 && last > end => -1.0,
        _ => 0.0,
    };
    let [across, down] = step(from, at);
    [
        along(across, at.0, [window.left, window.right], [glass.left, glass.right]),
        along(down, at.1, [window.top, window.bottom], [glass.top, glass.bottom]),
    ]
}
