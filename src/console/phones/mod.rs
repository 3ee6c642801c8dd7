//! Phones as seats: opening a room for them when they are asked for, and inviting them to it.

mod relay;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use self::relay::Relay;
use super::command::Page;
use super::game::Change;
use super::menu::Menus;
use super::notices::Notice;
use super::running::RunningGame;
use crate::cores;
use crate::cores::tabletop::action::{Action, Sitting};
use crate::cores::tabletop::phones::{PhoneTable, Place, Signal};
use crate::cores::tabletop::settings::PlayerKind;
use crate::host::{Guest, Host};
use crate::language::Message;

const INVITATION: Page = Page::Phones { is_an_invitation: true };

/// Those of one cartridge. Dropping it closes the room.
#[derive(Default)]
pub(crate) struct Phones {
    /// Whether the player wants a room. Seats that are only remembered from the last set-up do not ask for one.
    pub(crate) is_asked_for: bool,
    /// Whether a phone has been played on since this was last cleared.
    pub(crate) was_used: bool,
    /// The phones' seats, but for one that the set-up menu may only be passing by. `None` until the first look.
    wanted: Option<BTreeSet<usize>>,
    /// That one.
    passing: Option<usize>,
    /// Those that a pad or a bot has taken over.
    lent: BTreeSet<usize>,
    /// Those whose code has been put on the screen.
    invited: BTreeSet<usize>,
    /// The first seat that was free when the invitation was last laid out.
    next: Option<usize>,
    /// With why it could not be opened.
    room: Option<Result<Relay, Message>>,
}

/// What the menus ask for.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    Show,
    TryAgain,
    NewCode(usize),
    Give(usize, PlayerKind),
}

/// A seat as the menus list it.
pub(super) struct PhoneSeat {
    pub(super) number: usize,
    pub(super) name: String,
    pub(super) player: PlayerKind,
    /// `None` unless a room is open for it.
    pub(super) guest: Option<Guest>,
}

/// A replay has the phones' moves in it, and failed rules are asked nothing.
fn table_of(running: &RunningGame) -> Option<Box<dyn PhoneTable + '_>> {
    cores::phone_table(running.game.machine()).filter(|_| !running.is_a_replay() && !running.has_failed())
}

fn give(running: &mut RunningGame, action: &Action) {
    running.push(Change::Action(action.to_string()));
}

impl Phones {
    /// Call after any ticks or input, and when the room has news. It never waits for a phone.
    pub(super) fn follow(&mut self, running: &mut RunningGame, menus: &mut Menus, host: &Host) -> Option<Notice> {
        let table = table_of(running);
        if table.as_ref().is_none_or(|table| !table.is_dealt()) {
            self.lent.clear();
        }
        let Some(table) = table.filter(|table| table.has_phones()) else {
            (self.room, self.wanted, self.invited) = (None, Some(BTreeSet::new()), BTreeSet::new());
            return None;
        };
        let (is_paused, is_idle) = (menus.front().is_some() || !running.can_run(), running.game.waiting() == 0);
        let wanted = self.follow_the_seats(&*table, is_paused);
        // The machine's seed is too easy to guess, so nobody is shown a hand that comes of it.
        if let Some(lobby) = host.lobby.as_ref().filter(|_| table.wants_a_shuffle() && !running.keeps_its_seed) {
            drop(table);
            match lobby.entropy() {
                Ok(entropy) if is_idle => give(running, &Action::Phone(Signal::Shuffle(entropy))),
                Ok(_) => {}
                Err(fault) => running.fail(fault),
            }
            return None;
        }
        if wanted.is_empty() || !self.is_asked_for {
            self.room = None;
            return None;
        }
        if let (None, Some(lobby)) = (&self.room, &host.lobby) {
            self.room = Some(lobby.open(&running.game.cartridge).map(Relay::new));
            table.tell_again();
        }
        let relay = self.room.as_mut().and_then(|room| room.as_mut().ok());
        let tick = running.game.machine().world().tick;
        let (actions, notice) = relay
            .map(|it| (it.pass_on(&*table, &wanted, is_paused), it.miss_a_phone(&*table, tick)))
            .unwrap_or_default();
        drop(table);
        self.was_used |= !actions.is_empty();
        actions.iter().for_each(|action| give(running, action));
        self.invite(running, menus, wanted);
        notice
    }

    fn follow_the_seats(&mut self, table: &dyn PhoneTable, is_paused: bool) -> BTreeSet<usize> {
        let was_wanted = |seat: &usize| self.wanted.as_ref().is_none_or(|before| before.contains(seat));
        let phones = (0..).zip(table.places()).filter(|(_, place)| place.player == PlayerKind::Phone);
        let seats = phones.map(|(seat, _)| seat);
        let wanted = BTreeSet::from_iter(seats.filter(|it| was_wanted(it) || table.seat_being_changed() != Some(*it)));
        self.is_asked_for |= !is_paused && table.is_dealt() || self.passing.is_some_and(|seat| wanted.contains(&seat));
        self.passing = table.seat_being_changed().filter(|seat| !wanted.contains(seat));
        self.wanted.insert(wanted).clone()
    }

    /// Puts up the codes of new seats, one after another as they are taken.
    fn invite(&mut self, running: &RunningGame, menus: &mut Menus, wanted: BTreeSet<usize>) {
        let is_inviting = matches!(menus.front(), Some(Page::Phones { is_an_invitation: true }));
        let is_due = menus.front().is_none() && !wanted.is_subset(&self.invited);
        if !is_inviting && !is_due {
            let is_listed = matches!(menus.front(), Some(Page::Phones { .. }));
            self.invited.retain(|seat| wanted.contains(seat));
            return self.invited.extend(wanted.into_iter().filter(|_| is_listed));
        }
        let is_free =
            |seat: &PhoneSeat| wanted.contains(&seat.number) && !seat.guest.as_ref().is_some_and(|it| it.is_taken);
        let next = self.seats(running).iter().position(is_free);
        if is_due || next != self.next {
            menus.close_all();
            next.into_iter().for_each(|row| menus.open_at(INVITATION, row));
        }
        (self.next, self.invited) = (next, wanted);
    }

    pub(super) fn obey(&mut self, order: Order, running: &mut RunningGame, menus: &mut Menus) {
        match order {
            Order::Show | Order::TryAgain => {
                self.room.take_if(|room| room.is_err());
                self.is_asked_for = true;
                if let Order::Show = order {
                    // Even a seat under the set-up menu's cursor is meant now.
                    self.wanted = None;
                    menus.open(Page::Phones { is_an_invitation: false });
                }
            }
            Order::NewCode(seat) => self.room.iter().flatten().for_each(|relay| relay.room.renew(seat)),
            Order::Give(seat, player) => {
                let name = table_of(running).and_then(|table| table.places().into_iter().nth(seat)?.name);
                give(running, &Action::Seat(Sitting { seat: seat + 1, player: player.name().to_owned(), name }));
                self.lent.insert(seat);
                menus.close_all();
            }
        }
    }

    pub(super) fn seats(&self, running: &RunningGame) -> Vec<PhoneSeat> {
        let guests = self.room.iter().flatten().next().map(|relay| relay.room.guests()).unwrap_or_default();
        let places = table_of(running).map(|table| table.places()).unwrap_or_default();
        let seats = (0..).zip(places).map(|(number, Place { player, name, badge })| {
            let guest = guests.iter().find(|guest| guest.seat == number).cloned();
            let name = guest.as_ref().and_then(|guest| guest.name.clone()).or(name).unwrap_or(badge);
            PhoneSeat { number, name, player, guest }
        });
        seats.filter(|seat| seat.player == PlayerKind::Phone || self.lent.contains(&seat.number)).collect()
    }

    pub(crate) fn are_listened_for(&self) -> bool {
        matches!(self.room, Some(Ok(_)))
    }

    /// Why there is no room, if one has been tried for.
    pub(super) fn trouble(&self) -> Option<Message> {
        self.room.as_ref()?.as_ref().err().cloned()
    }
}
