//! Fingers on the shelf, on the pages of the menus and on alerts. A tap acts when it lifts, since only then does a
//! browser allow a file picker or the whole screen.

use web_time::Instant;

use super::{LONG_PRESS, Phase, SLOP, Touch};
use crate::console::{Change, Console, Navigation};
use crate::display::overlay::{Scrolling, Target};
use crate::frontend::screen::Screen;
use crate::frontend::session::Session;
use crate::machine::Seat;

#[derive(Default)]
pub(super) struct InTheMenus {
    /// All that landed here. Only the last does anything, so a resting thumb is no hindrance.
    fingers: Vec<u64>,
    gesture: Option<Gesture>,
}

struct Gesture {
    finger: u64,
    from: (i32, i32),
    /// As it stood when the finger landed.
    list: Option<Scrolling>,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// With the moment at which it becomes a long press, if it can.
    Tap(Option<Instant>),
    Drag,
    OnAnAlert,
}

impl InTheMenus {
    pub(super) fn takes(&self, Touch { finger, phase, at: (x, y) }: Touch, session: &Session, screen: &Screen) -> bool {
        match phase {
            Phase::Down => {
                session.console.is_in_a_menu() || screen.picture_of(session).is_some_and(|it| it.is_alert_at(x, y))
            }
            _ => self.fingers.contains(&finger),
        }
    }

    pub(super) fn answer(&mut self, Touch { finger, phase, at }: Touch, session: &mut Session, screen: &Screen) {
        self.fingers.retain(|&other| other != finger);
        self.fingers.extend(matches!(phase, Phase::Down | Phase::Moved).then_some(finger));
        let picture = screen.picture_of(session);
        let is_on_an_alert = picture.is_some_and(|picture| picture.is_alert_at(at.0, at.1));
        let (target, list) = picture.map(|it| (it.target_at(at.0, at.1), it.scrolling())).unwrap_or_default();
        let console = &mut session.console;
        if phase == Phase::Down {
            console.menus.pressed = target.filter(|_| !is_on_an_alert);
            let may_have_a_note = matches!(target, Some(Target::Entry(_))) && !console.menus.is_typing();
            let tap = Kind::Tap(may_have_a_note.then(|| Instant::now() + LONG_PRESS));
            self.gesture =
                Some(Gesture { finger, from: at, list, kind: if is_on_an_alert { Kind::OnAnAlert } else { tap } });
            return;
        }
        let Some(mut gesture) = self.gesture.take_if(|gesture| gesture.finger == finger) else { return };
        if phase != Phase::Cancelled {
            gesture.follow(at, target, screen.density.pixels(SLOP), console);
        }
        if phase == Phase::Moved {
            self.gesture = Some(gesture);
            return;
        }
        match (console.menus.pressed.take(), gesture.kind) {
            _ if phase == Phase::Cancelled => {}
            (_, Kind::OnAnAlert) if is_on_an_alert && console.alert().is_some() => {
                let button = console.answer_to_the_alert();
                [true, false]
                    .into_iter()
                    .for_each(|held| console.push(Change::Button { seat: Seat::FIRST, button, held }));
            }
            (Some(target), _) if console.is_in_a_menu() => console.click_on(target),
            _ => {}
        }
    }

    /// The fingers that are down do nothing more.
    pub(super) fn let_go(&mut self, console: &mut Console) {
        (self.gesture, console.menus.pressed) = (None, None);
    }

    pub(super) fn wakes_at(&self) -> Option<Instant> {
        if let Kind::Tap(is_long_at) = self.gesture.as_ref()?.kind { is_long_at } else { None }
    }

    /// A long press puts the cursor on a row, which shows its note. With no note to read, it is still a tap.
    pub(super) fn do_what_is_due(&mut self, console: &mut Console) {
        if self.wakes_at().is_some_and(|at| at <= Instant::now()) {
            self.gesture.iter_mut().for_each(|gesture| gesture.kind = Kind::Tap(None));
            let Some(target) = console.menus.pressed else { return };
            console.navigate(Navigation::Point(target));
            if console.overlay().page.is_none_or(|page| !page.note.is_empty()) {
                console.menus.pressed = None;
            }
        }
    }
}

impl Gesture {
    /// `target` is what the finger is now over.
    fn follow(&mut self, (x, y): (i32, i32), target: Option<Target>, slop: f32, console: &mut Console) {
        let (right, down) = (x.saturating_sub(self.from.0), y.saturating_sub(self.from.1));
        let has_strayed = (right as f32).hypot(down as f32) > slop;
        if matches!(self.kind, Kind::Tap(_)) && has_strayed && (self.list.is_some() || target != console.menus.pressed)
        {
            (self.kind, console.menus.pressed) = (Kind::Drag, None);
        }
        if let (Kind::Drag, Some(Scrolling { first, last, step, pitch, is_horizontal })) = (self.kind, self.list) {
            let steps = (if is_horizontal { right } else { down } as f32 / pitch as f32).round() as isize;
            console.navigate(Navigation::ScrollTo(first.saturating_add_signed(-steps * step as isize).min(last)));
        }
    }
}

#[cfg(test)]
mod tests;
