//! What the mouse is on, and what its buttons and wheel do.

use std::mem;

use super::holds::{Holds, Physical};
use super::screen::Screen;
use super::session::Session;
use crate::console::{Change, Console, Control, Navigation};
use crate::display::overlay::Target;
use crate::machine::{Button, Seat, Thing};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MouseButton {
    Left,
    Middle,
    Right,
    Back,
    Forward,
}

/// What is under the cursor.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Hovered {
    /// With its seat, if two players have one each.
    button: Option<(Option<Seat>, Button)>,
    target: Option<Target>,
    thing: Option<Thing>,
}

#[derive(Default)]
pub(crate) struct Mouse {
    cursor: Option<(i32, i32)>,
    hovered: Hovered,
    /// What the game was last told that the pointer is on.
    pointed_at: Option<Thing>,
    /// Lines of the wheel that do not yet make a whole one.
    wheel: f32,
}

impl Mouse {
    /// Whether it should be drawn as a hand.
    pub(crate) fn is_on_a_button(&self) -> bool {
        self.hovered.button.is_some() || self.hovered.target.is_some()
    }

    /// In pixels; `None` when it leaves.
    pub(crate) fn move_to(&mut self, to: Option<(i32, i32)>, session: &mut Session, screen: &Screen) {
        // A window that opens under a resting mouse must not choose a row or a card with it.
        let has_moved = mem::replace(&mut self.cursor, to).is_some_and(|from| Some(from) != to);
        self.hovered = self.find_hovered(session, screen);
        if has_moved {
            self.tell_what_is_pointed_at(&mut session.console);
            self.hovered.target.into_iter().for_each(|target| session.console.navigate(Navigation::Point(target)));
        }
        session.inspector.iter_mut().for_each(|it| (it.pointed_at, it.mouse) = (self.hovered.thing, to));
    }

    pub(crate) fn turn_the_wheel(&mut self, lines_down: f32, session: &mut Session) {
        self.wheel += lines_down;
        if self.wheel.abs() >= 1.0 {
            session.scroll(mem::take(&mut self.wheel) > 0.0);
        }
    }

    pub(super) fn click(
        &mut self,
        (button, is_down): (MouseButton, bool),
        holds: &mut Holds,
        session: &mut Session,
        screen: &Screen,
    ) {
        // What is under a resting mouse changes when a menu opens.
        self.move_to(self.cursor, session, screen);
        let (physical, console) = (Physical::Mouse(button), &mut session.console);
        self.tell_what_is_pointed_at(console);
        if !is_down {
            holds.release(&physical, console);
            if button == MouseButton::Left {
                console.push(Change::PointerDown(false));
            }
            return;
        }
        let control = match (button, self.hovered) {
            (MouseButton::Left, Hovered { button: Some((Some(seat), button)), .. }) => Control::Seated(seat, button),
            (MouseButton::Left, Hovered { button: Some((None, button)), .. }) => Control::Button(button),
            (MouseButton::Left, Hovered { target: Some(target), .. }) => return console.click_on(target),
            (MouseButton::Left, _) => return console.push(Change::PointerDown(true)),
            (MouseButton::Right, _) => Control::Button(Button::Menu),
            (MouseButton::Middle | MouseButton::Back, _) => Control::Rewind,
            (MouseButton::Forward, _) => Control::FastForward,
        };
        holds.press(physical, control, console);
    }

    fn tell_what_is_pointed_at(&mut self, console: &mut Console) {
        if mem::replace(&mut self.pointed_at, self.hovered.thing) != self.pointed_at {
            let name = self.pointed_at.map(|thing| console.cartridge().catalogue.name_of(thing));
            console.push(Change::PointAt(name));
        }
    }

    fn find_hovered(&self, session: &Session, screen: &Screen) -> Hovered {
        let Some((picture, (x, y))) = screen.picture_of(session).zip(self.cursor) else { return Hovered::default() };
        if picture.is_alert_at(x, y) {
            return Hovered { button: Some((None, session.console.answer_to_the_alert())), ..Hovered::default() };
        }
        let thing = picture.thing_at(x, y).filter(|_| !session.console.is_in_a_menu());
        Hovered { button: picture.button_at(x, y), target: picture.target_at(x, y), thing }
    }
}
