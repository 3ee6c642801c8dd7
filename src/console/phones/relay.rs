//! Carries steps from the table to its room, and the phones' calls back.

use std::collections::{BTreeMap, BTreeSet};

use crate::console::notices::Notice;
use crate::cores::tabletop::action::{Action, Sitting};
use crate::cores::tabletop::phones::{PhoneTable, Place, Signal};
use crate::cores::tabletop::settings::PHONE;
use crate::host::{Guest, Room, Scene};
use crate::language::message;
use crate::machine::TICKS_PER_SECOND;

/// A page that is reloaded, or a phone that is woken, is back sooner.
const TICKS_TO_COME_BACK: u64 = 8 * TICKS_PER_SECOND as u64;

pub(super) struct Relay {
    pub(super) room: Box<dyn Room>,
    /// The names that have been given to the table, until it has them.
    naming: BTreeMap<usize, String>,
    /// The seat whose phone is waited for and is not there, with the tick at which to say so, until it is said.
    missed: Option<(usize, Option<u64>)>,
}

impl Relay {
    pub(super) fn new(room: Box<dyn Room>) -> Self {
        Self { room, naming: BTreeMap::new(), missed: None }
    }

    /// Gives the table's input.
    pub(super) fn pass_on(&mut self, table: &dyn PhoneTable, phones: &BTreeSet<usize>, is_paused: bool) -> Vec<Action> {
        let (places, is_dealt, seconds_left) = (table.places(), table.is_dealt(), table.seconds_left());
        let scene = Scene { places: places.clone(), phones: phones.clone(), is_dealt, is_paused, seconds_left };
        self.room.follow(scene, table.take_what_was_shown());
        let guests = self.room.guests();
        let mut actions = Vec::from_iter(guests.iter().filter_map(|guest| self.name(guest, &places)));
        for signal in if is_paused { Vec::new() } else { self.room.take_the_signals() } {
            match signal {
                Signal::Move { seat, text } => match table.read_move(seat, &text) {
                    Ok(text) => actions.push(Action::Phone(Signal::Move { seat, text })),
                    Err(why) => self.room.refuse(seat, why),
                },
                other => actions.push(Action::Phone(other)),
            }
        }
        actions
    }

    /// Says once that the game waits for a phone that is not there.
    pub(super) fn miss_a_phone(&mut self, table: &dyn PhoneTable, tick: u64) -> Option<Notice> {
        let is_away = |&seat: &usize| self.room.guests().iter().any(|guest| guest.seat == seat && !guest.is_here);
        let awaited = table.awaited_phone().filter(is_away);
        self.missed.take_if(|(seat, _)| Some(*seat) != awaited);
        let (seat, due) = self.missed.get_or_insert((awaited?, Some(tick + TICKS_TO_COME_BACK)));
        due.take_if(|due| *due <= tick)?;
        let Place { name, badge, .. } = table.places().into_iter().nth(*seat)?;
        Some(Notice::Toast("phone", message!("phones-missed", name = name.unwrap_or(badge))))
    }

    /// A restart or a load takes a phone's name away, so it is given again whenever the table lacks it.
    fn name(&mut self, guest: &Guest, places: &[Place]) -> Option<Action> {
        let name = guest.name.as_ref()?;
        if places.get(guest.seat)?.name.as_ref() == Some(name) {
            self.naming.remove(&guest.seat);
            return None;
        }
        let is_new = self.naming.insert(guest.seat, name.clone()).as_ref() != Some(name);
        is_new
            .then(|| Action::Seat(Sitting { seat: guest.seat + 1, player: PHONE.to_owned(), name: Some(name.clone()) }))
    }
}
