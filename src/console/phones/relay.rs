//! Carries steps from the table to its room, and the phones' calls back.

use std::collections::{BTreeMap, BTreeSet};

use crate::console::notices::Notice;
use crate::cores::tabletop::action::{Action, Sitting};
use crate::cores::tabletop::phones::{PhoneTable, Place, Signal};
use crate::cores::tabletop::settings::PHONE;
use crate::host::{Guest, Room, Scene};
use crate::language::message;

pub(super) struct Relay {
    pub(super) room: Box<dyn Room>,
    /// The names that have been given to the table, until it has them.
    naming: BTreeMap<usize, String>,
    /// The seat whose phone is waited for and is not there, once that has been said.
    missed: Option<usize>,
}

impl Relay {
    pub(super) fn new(room: Box<dyn Room>) -> Self {
        Self { room, naming: BTreeMap::new(), missed: None }
    }

    /// Gives the table's input, and what to tell the room.
    pub(super) fn pass_on(
        &mut self,
        table: &dyn PhoneTable,
        phones: &BTreeSet<usize>,
        is_paused: bool,
    ) -> (Vec<Action>, Option<Notice>) {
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
        let awaited = table.awaited_phone().filter(|_| !is_paused);
        let missed = awaited.filter(|&seat| guests.iter().any(|guest| guest.seat == seat && !guest.is_here));
        let is_news = std::mem::replace(&mut self.missed, missed) != missed;
        let notice =
            missed.filter(|_| is_news).and_then(|seat| places.get(seat)).map(|Place { name, badge, .. }| {
                Notice::Toast("phone", message!("phones-missed", name = name.as_ref().unwrap_or(badge)))
            });
        (actions, notice)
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
