//! A pad's stick, read as the four ways of a cross.

use crate::machine::Button;

// A stick must lean well over to press, and come well back to release, so it never chatters.
const PRESS_BEYOND: f32 = 0.55;
const RELEASE_WITHIN: f32 = 0.35;
/// How much further it must lean the other way to turn a corner.
const TURN_MARGIN: f32 = 0.25;

/// Each axis goes from -1 to 1, to the right and upwards.
#[derive(Default)]
pub(crate) struct Stick {
    pub(crate) x: f32,
    pub(crate) y: f32,
    leaning: Option<Button>,
}

impl Stick {
    /// Call after it has moved. Gives the way that it now leans, or that it is upright, if that is new.
    pub(crate) fn turned(&mut self) -> Option<Option<Button>> {
        let now = self.direction();
        (std::mem::replace(&mut self.leaning, now) != now).then_some(now)
    }

    /// One way at a time: a diagonal must not take two steps.
    fn direction(&self) -> Option<Button> {
        let leans = [(Button::Right, self.x), (Button::Left, -self.x), (Button::Up, self.y), (Button::Down, -self.y)];
        let (way, furthest) = leans.into_iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
        let held = leans.into_iter().find(|&(way, lean)| Some(way) == self.leaning && lean > RELEASE_WITHIN);
        match held {
            Some((held, lean)) if furthest < lean + TURN_MARGIN => Some(held),
            _ => (furthest > PRESS_BEYOND).then_some(way),
        }
    }
}
