//! Holds input until a tick can see it, so that a press shorter than a tick is never lost.

use std::collections::VecDeque;

use crate::machine::{Button, Date, Input, Seat, TimeOfDay};

/// The rest wait for the next tick, so that a file of nothing but actions cannot hold the window up.
const MOST_ACTIONS_IN_A_TICK: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Change {
    Button {
        seat: Seat,
        button: Button,
        held: bool,
    },
    PointAt(Option<String>),
    PointerDown(bool),
    /// With no date, that stays as it is.
    Clock(Option<Date>, TimeOfDay),
    /// For one tick only.
    Move(String),
    /// One of a replay, for one tick only.
    Action(String),
    /// A switch and its new setting, which the machine keeps from then on.
    Switch(String, String),
}

impl Change {
    pub(super) fn apply(self, input: &mut Input) {
        match self {
            Self::Button { seat, button, held } => input.set_button(seat, button, held),
            Self::PointAt(name) => input.pointer_on = name,
            Self::PointerDown(down) => input.pointer_down = down,
            Self::Clock(date, time) => (input.date, input.clock) = (date.unwrap_or(input.date), time),
            Self::Move(text) => input.chosen_move = Some(text),
            Self::Action(text) => input.actions.push(text),
            Self::Switch(name, setting) => input.switches.push((name, setting)),
        }
    }
}

/// What turns one input into another, in an order that a latch takes in a single tick.
pub(super) fn changes(before: &Input, now: &Input) -> impl Iterator<Item = Change> {
    let changed = |held: bool| move |(seat, button)| Change::Button { seat, button, held };
    let (released, pressed) = (before.held.beyond(&now.held), now.held.beyond(&before.held));
    let new_date = (now.date != before.date).then_some(now.date);
    let others = [
        now.chosen_move.clone().map(Change::Move),
        (now.local_time() != before.local_time()).then_some(Change::Clock(new_date, now.clock)),
        (now.pointer_on != before.pointer_on).then(|| Change::PointAt(now.pointer_on.clone())),
        (now.pointer_down != before.pointer_down).then_some(Change::PointerDown(now.pointer_down)),
    ];
    let actions = now.actions.clone().into_iter().map(Change::Action);
    let switches = now.switches.clone().into_iter().map(|(name, setting)| Change::Switch(name, setting));
    actions
        .chain(switches)
        .chain(released.map(changed(false)))
        .chain(pressed.map(changed(true)))
        .chain(others.into_iter().flatten())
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

    pub(super) fn push_first(&mut self, change: Change) {
        self.waiting.push_front(change);
    }

    pub(super) fn has_a_move(&self) -> bool {
        self.waiting.iter().any(|change| matches!(change, Change::Move(_)))
    }

    /// Call after each tick. It forgets what was for that tick only, and follows an action that has set the input.
    pub(super) fn follow(&mut self, machines: &Input) {
        if self.input.chosen_move.is_some() || !self.input.actions.is_empty() || !self.input.switches.is_empty() {
            self.input = Input { chosen_move: None, ..machines.clone() };
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn waiting(&self) -> impl ExactSizeIterator<Item = &Change> {
        self.waiting.iter()
    }

    pub(super) fn input(&self) -> &Input {
        &self.input
    }

    /// Takes changes in order, and stops at one that would hide another from this tick or overtake it.
    pub(super) fn tick(&mut self) {
        let (held_before, down_before) = (self.input.held.clone(), self.input.pointer_down);
        while let Some(change) = self.waiting.front() {
            let clicked = self.input.pointer_down != down_before;
            match *change {
                Change::Button { seat, button, held } => {
                    let now = self.input.held.holds(seat, button);
                    let changed_twice = now != held_before.holds(seat, button);
                    // The machine takes a tick's presses in the buttons' order, not the player's.
                    let overtakes =
                        held && self.input.held.beyond(&held_before).any(|earlier| earlier > (seat, button));
                    if held != now && (changed_twice || overtakes) {
                        return;
                    }
                }
                Change::PointAt(_) | Change::PointerDown(_) if clicked => return,
                Change::Move(_) if self.input.chosen_move.is_some() => return,
                Change::Action(_) if self.input.actions.len() == MOST_ACTIONS_IN_A_TICK => return,
                _ => {}
            }
            self.waiting.pop_front().into_iter().for_each(|change| change.apply(&mut self.input));
        }
    }
}
