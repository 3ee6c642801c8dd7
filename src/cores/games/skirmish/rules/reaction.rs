//! The moments at which rivals may play a card, and the landing of an ability between them.

use arrayvec::ArrayVec;

use super::refusal::Refusal;
use super::{Event, Pending, Position, Resolver};
use crate::cores::games::skirmish::content::{Effect, MOST_PLAYERS, Trigger};
use crate::cores::grid::{Place, Places};

impl Position {
    /// A chance to react, for the rivals who are in those places.
    pub(super) fn reaction(&self, when: Trigger, ability: Option<(u8, Place)>, places: Places) -> Pending {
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
}

impl Resolver<'_> {
    pub(super) fn react(&mut self, card: Option<u8>) {
        let (Some(seat), Some(pending)) = (self.position.reactor(), &mut self.position.pending) else { return };
        pending.may_react[seat] = false;
        let hand = &mut self.position.cats[seat].hand;
        let Some(index) = hand.iter().position(|&held| Some(held) == card) else { return };
        let (card, scenario) = (hand.remove(index), self.position.scenario.clone());
        self.position.deck.discards.push(card);
        self.tell(Event::Reacts { seat, card });
        let effects = &scenario.content.cards[usize::from(card)].effects;
        self.take_effect(effects, seat, &[self.position.on_turn], self.position.here());
    }

    /// Lands any waiting ability. Call once nobody is left to ask.
    pub(super) fn go_on(&mut self, pending: Pending) {
        let (scenario, seat) = (self.position.scenario.clone(), self.position.on_turn);
        self.position.pending = None;
        let can_land = !self.position.is_home(seat) && self.position.winner().is_none();
        let Some((slot, at)) = pending.ability.filter(|_| can_land) else { return };
        let ability = &scenario.hero_of(&self.position.cats[seat]).abilities[usize::from(slot)];
        let (area, before) = (self.position.area(ability, at), self.position.cats.clone());
        let victims =
            ArrayVec::<_, MOST_PLAYERS>::from_iter(self.position.rivals(seat).filter(|&it| area.has(before[it].at)));
        if victims.is_empty() && ability.is_an_attack() && !ability.is_a_leap() {
            self.tell(Event::IsMissed);
        }
        self.take_effect(&ability.effects, seat, &victims, at);
        let after = &self.position.cats;
        let hurt = victims.iter().filter(|&&it| after[it].health < before[it].health).map(|&it| after[it].at);
        self.position.pending = Some(match victims.is_empty() && ability.is_a_leap() {
            true => self.position.reaction(Trigger::Approached, None, self.position.map().grid.neighbours(at)),
            false => self.position.reaction(Trigger::Hurt, None, hurt.collect()),
        });
    }
}
