//! Holds input until a tick can see it, so that a press shorter than a tick is never lost.

use std::collections::VecDeque;

use crate::machine::{Button, Input, Seat, TimeOfDay};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Change {
    Button { seat: Seat, button: Button, held: bool },
    PointAt(Option<String>),
    PointerDown(bool),
    Clock(TimeOfDay),
}

#[derive(Debug, Default)]
pub(super) struct Latch {
    input: Input,
    waiting: VecDeque<Change>,
}

impl Latch {
    pub(super) fn starting_from(input: Input) -> Self {
        Self { input, waiting: VecDeque::new() }
    }

    pub(super) fn push(&mut self, change: Change) {
        self.waiting.push_back(change);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn input(&self) -> &Input {
        &self.input
    }

    /// Takes changes in order, and stops at one that would hide another from this tick or overtake it.
    pub(super) fn tick(&mut self) {
        let (held_before, down_before) = (self.input.held, self.input.pointer_down);
        while let Some(change) = self.waiting.front() {
            let clicked = self.input.pointer_down != down_before;
            match *change {
                Change::Button { seat, button, held } => {
                    let now = self.input.held.by(seat).contains(button);
                    let changed_twice = now != held_before.by(seat).contains(button);
                    // The machine takes a tick's presses in the buttons' order, not the player's.
                    let overtakes = held && self.input.held.beyond(held_before).any(|earlier| earlier > (seat, button));
                    if held != now && (changed_twice || overtakes) {
                        return;
                    }
                    self.input.set_button(seat, button, held);
                }
                Change::PointAt(_) | Change::PointerDown(_) if clicked => return,
                Change::PointAt(ref name) => self.input.pointer_on.clone_from(name),
                Change::PointerDown(down) => self.input.pointer_down = down,
                Change::Clock(time) => self.input.clock = time,
            }
            self.waiting.pop_front();
        }
    }
}
