//! The moments at which rivals may play a card, and the landing of an ability between them.

use arrayvec::ArrayVec;

use super::{Event, Position, Refusal, Tell};
use crate::cores::games::skirmish::content::{Effect, MOST_PLAYERS, Trigger};
use crate::cores::grid::{Place, Places};

#[derive(Clone, Copy)]
pub(crate) struct Pending {
    pub(crate) when: Trigger,
    /// The slot and aim of one that has yet to land.
    pub(crate) ability: Option<(u8, Place)>,
    pub(crate) may_react: [bool; MOST_PLAYERS],
}

impl Position {
    /// For the rivals who are in those places.
    pub(super) fn moment(&self, when: Trigger, ability: Option<(u8, Place)>, places: Places) -> Pending {
        let is_there = |seat: usize| self.cats.get(seat).is_some_and(|cat| places.has(cat.at));
        Pending { when, ability, may_react: std::array::from_fn(|seat| seat != self.on_turn && is_there(seat)) }
    }

    /// Nobody is asked who has no card to play.
    pub(crate) fn reactor(&self) -> Option<usize> {
        let pending = self.pending.filter(|_| self.winner().is_none() && !self.is_home(self.on_turn))?;
        let has_a_card = |seat: usize| self.cats[seat].hand.iter().any(|&card| self.check_a_card(seat, card).is_ok());
        self.rivals(self.on_turn).find(|&seat| pending.may_react[seat] && !self.is_home(seat) && has_a_card(seat))
    }

    pub(crate) fn check_a_card(&self, seat: usize, index: u8) -> Result<(), Refusal> {
        let (cat, map) = (&self.cats[seat], self.map());
        let card = self.content().cards.get(usize::from(index)).filter(|_| cat.hand.contains(&index));
        let card = card.ok_or(Refusal::NotInHand)?;
        if self.pending.is_none_or(|pending| pending.when != card.when) {
            return Err(Refusal::WrongMoment(card.when));
        }
        let is_in_reach = (map.within(card.range, cat.at) & map.seen_from(cat.at)).has(self.here());
        match card.effects[..] {
            _ if !is_in_reach && card.effects.iter().any(|it| it.is_on_rivals()) => {
                Err(Refusal::RivalOutOfReach(card.range))
            }
            [Effect::Heal(_)] if cat.health == self.hero(seat).health => Err(Refusal::Unhurt),
            [Effect::Retreat(_)] if self.step_back(cat.at, self.here()).is_none() => Err(Refusal::NoRoomToRetreat),
            _ => Ok(()),
        }
    }

    pub(super) fn react(&mut self, card: Option<u8>, tell: Tell<'_>) {
        let (Some(seat), Some(pending)) = (self.reactor(), &mut self.pending) else { return };
        pending.may_react[seat] = false;
        let Some(index) = card.and_then(|card| self.cats[seat].hand.iter().position(|&held| held == card)) else {
            return;
        };
        let (card, setting) = (self.cats[seat].hand.remove(index), self.setting.clone());
        self.deck.discards.push(card);
        tell(self, Event::Reacts { seat, card });
        self.take_effect(&setting.content.cards[usize::from(card)].effects, seat, &[self.on_turn], self.here(), tell);
    }

    /// Once nobody is left to ask.
    pub(super) fn go_on(&mut self, pending: Pending, tell: Tell<'_>) {
        let (setting, seat) = (self.setting.clone(), self.on_turn);
        self.pending = None;
        let Some((slot, at)) = pending.ability.filter(|_| !self.is_home(seat) && self.winner().is_none()) else {
            return;
        };
        let ability = &setting.hero_of(&self.cats[seat]).abilities[usize::from(slot)];
        let (area, before) = (self.area(ability, at), self.cats.clone());
        let victims = ArrayVec::<_, MOST_PLAYERS>::from_iter(self.rivals(seat).filter(|&it| area.has(before[it].at)));
        if victims.is_empty() && ability.is_an_attack() && !ability.is_a_leap() {
            tell(self, Event::IsMissed);
        }
        self.take_effect(&ability.effects, seat, &victims, at, tell);
        let hurt = victims.iter().filter(|&&it| self.cats[it].health < before[it].health).map(|&it| self.cats[it].at);
        self.pending = Some(match victims.is_empty() && ability.is_a_leap() {
            true => self.moment(Trigger::Approached, None, self.map().grid.neighbours(at)),
            false => self.moment(Trigger::Hurt, None, hurt.collect()),
        });
    }
}
