//! Thumbs on the buttons: several at once, and each free to slide from one to the next.

use web_time::{Duration, Instant};

use super::{Phase, Touch};
use crate::console::{Console, Control};
use crate::display::touch::SeatedButton;
use crate::display::{Density, FINGERTIP, Picture, Rect};
use crate::frontend::holds::{Holds, Physical};

// In points.
/// How far from a button a thumb may land.
const REACH: f32 = FINGERTIP / 2.0;
/// How much nearer another button must be, so that a thumb on the border does not chatter between them.
const STICKINESS: f32 = 5.0;
/// A chip waits to see that a button stays down, and a tap can be much shorter than a key's press.
const SHORTEST_FOR_A_CHIP: Duration = Duration::from_millis(90);

#[derive(Default)]
pub(super) struct OnTheButtons {
    thumbs: Vec<Thumb>,
    /// Those that have lifted too soon, and whose buttons are still down.
    lifted: Vec<Thumb>,
}

struct Thumb {
    finger: u64,
    on: Option<SeatedButton>,
    /// When its button has been down for long enough.
    until: Instant,
}

impl OnTheButtons {
    /// Beside a button the glass wins, since there may be something on it to tap.
    pub(super) fn would_take((x, y): (i32, i32), picture: &Picture, density: Density) -> bool {
        let is_in = |area: Option<Rect>| area.is_some_and(|it| it.contains(x, y));
        let (prompt, card) = picture.case().map(|it| (it.prompt_area(), it.card_area())).unwrap_or_default();
        let reach = if picture.is_glass_at(x, y) || is_in(prompt) { 0.0 } else { density.pixels(REACH) };
        !is_in(card) && !picture.buttons_near(x, y, reach).is_empty()
    }

    pub(super) fn has(&self, finger: u64) -> bool {
        self.thumbs.iter().any(|thumb| thumb.finger == finger)
    }

    pub(super) fn answer(
        &mut self,
        touch: Touch,
        holds: &mut Holds,
        console: &mut Console,
        picture: &Picture,
        density: Density,
    ) {
        let (Touch { finger, phase, at: (x, y) }, now) = (touch, Instant::now());
        let before = self.thumbs.extract_if(.., |thumb| thumb.finger == finger).next();
        let held = before.as_ref().and_then(|thumb| thumb.on);
        let near = || picture.buttons_near(x, y, density.pixels(if held.is_some() { 2.0 * REACH } else { REACH }));
        let on = match phase {
            Phase::Up if before.as_ref().is_some_and(|thumb| thumb.until > now) => return self.lifted.extend(before),
            Phase::Up | Phase::Cancelled => return holds.release(&Physical::Finger(finger), console),
            Phase::Down => near().first().map(|&(button, _)| button),
            Phase::Moved => {
                // Only the buttons for play are pressed by sliding, so that a slip never ends a game.
                let open = near().into_iter().filter(|&(it, _)| Some(it) == held || it.1.is_for_play());
                let effort = |&(it, far): &(SeatedButton, f32)| {
                    if Some(it) == held { far - density.pixels(STICKINESS) } else { far }
                };
                open.min_by(|one, other| effort(one).total_cmp(&effort(other))).map(|(button, _)| button)
            }
        };
        if let Some(thumb) = before.filter(|_| on == held && phase == Phase::Moved) {
            return self.thumbs.push(thumb);
        }
        self.release_the_lifted(|thumb| thumb.finger == finger || thumb.on == on, holds, console);
        let least = if console.cartridge().manifest.is_a_chip() { SHORTEST_FOR_A_CHIP } else { Duration::ZERO };
        self.thumbs.push(Thumb { finger, on, until: now + least });
        match on {
            Some((Some(seat), button)) => holds.press(Physical::Finger(finger), Control::Seated(seat, button), console),
            Some((None, button)) => holds.press(Physical::Finger(finger), button.into(), console),
            None => holds.release(&Physical::Finger(finger), console),
        }
    }

    fn release_the_lifted(&mut self, is_due: impl Fn(&Thumb) -> bool, holds: &mut Holds, console: &mut Console) {
        for thumb in self.lifted.extract_if(.., |thumb| is_due(thumb)) {
            holds.release(&Physical::Finger(thumb.finger), console);
        }
    }

    pub(super) fn let_go(&mut self, holds: &mut Holds, console: &mut Console) {
        self.lifted.append(&mut self.thumbs);
        self.release_the_lifted(|_| true, holds, console);
    }

    pub(super) fn wakes_at(&self) -> Option<Instant> {
        self.lifted.iter().map(|thumb| thumb.until).min()
    }

    pub(super) fn do_what_is_due(&mut self, holds: &mut Holds, console: &mut Console) {
        self.release_the_lifted(|thumb| thumb.until <= Instant::now(), holds, console);
    }
}
