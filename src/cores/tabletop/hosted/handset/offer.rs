//! Walks a game's spots pick by pick, as the cursor does, and finds what a tap on each tile is to do.

use serde::Serialize;

use crate::cores::tabletop::news::Choice;
use crate::cores::tabletop::spread::{Form, Spread, Tile};
use crate::cores::tabletop::view::MOST_PICKS;
use crate::cores::tabletop::{Cell, Move, OnPress, Popup, Presentation, Rules, Seen, Service, Spot};
use crate::language::{Message, message};

/// What is before a seat once some picks have been made.
pub(super) struct Offer<'a, G: Presentation> {
    game: &'a G,
    pub(super) seen: &'a Seen<G::Position>,
    pub(super) is_deciding: bool,
    pub(super) choice: Choice,
    pub(super) spread: Spread,
    pub(super) spots: Vec<Spot<Move<G>>>,
    /// The cells that a move can begin with.
    first_picks: Vec<Cell>,
    pub(super) last_pick: Option<Spot<Move<G>>>,
    legal: Vec<Move<G>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum State {
    /// It is one of the things to choose from.
    Open,
    /// It would be, but for a reason that a tap tells.
    Shut,
    /// It is there to be looked at, though a tap may be a short cut.
    Plain,
}

impl<'a, G: Presentation> Offer<'a, G> {
    pub(super) fn new(
        game: &'a G,
        seen: &'a Seen<G::Position>,
        viewer: Option<usize>,
        is_deciding: bool,
        wanted: Choice,
    ) -> Self {
        let mut spots = game.spots(seen, &[]);
        spots.retain(|spot| is_deciding || spot.on_press == OnPress::Nothing);
        let first_picks =
            spots.iter().filter(|spot| spot.on_press == OnPress::Pick).map(|it| it.cell.clone()).collect();
        let (mut choice, mut last_pick) = (Choice { picked: Vec::new(), on: wanted.on }, None);
        for cell in wanted.picked {
            let found = spots.iter().position(|spot| spot.cell == cell && spot.on_press == OnPress::Pick);
            let Some(index) = found.filter(|_| choice.picked.len() < MOST_PICKS) else {
                choice.on = None;
                break;
            };
            choice.picked.push(cell);
            last_pick = Some(spots.swap_remove(index));
            spots = game.spots(seen, &choice.picked);
        }
        // The page has a way back of its own.
        spots.retain(|spot| spot.on_press != OnPress::Service(Service::GoBack));
        let spread = game.spread(seen, viewer, is_deciding.then_some(&choice.picked));
        let legal = if is_deciding { seen.moves() } else { Vec::new() };
        let mut offer = Self { game, seen, is_deciding, choice, spread, spots, first_picks, last_pick, legal };
        offer.add_the_plain_tiles();
        if offer.choice.on.is_none() && (offer.last_pick.is_some() || offer.legal.len() == 1) {
            offer.choice.on = offer.spread.usual.take().or_else(|| offer.only_move());
        }
        offer
    }

    fn add_the_plain_tiles(&mut self) {
        let seats = self.spread.seats.len()..self.seen.seats();
        self.spread.seats.extend(seats.map(Tile::of_a_seat));
        let is_shown = |cell: &Cell| self.spread.map == Some(&*cell.grid) || self.tile_at(cell).is_some();
        let lacking = self.spots.iter().filter(|spot| self.state_of(spot) != State::Plain && !is_shown(&spot.cell));
        let tiles = Vec::from_iter(lacking.map(|spot| {
            let name = spot.verb.clone().unwrap_or_default();
            Tile { note: spot.about.clone(), ..Tile::new(spot.cell.clone(), name, []) }
        }));
        self.spread.add(Form::Rows, Message::default(), tiles);
    }

    fn only_move(&self) -> Option<Cell> {
        let mut open = self.spots.iter().filter(|spot| self.state_of(spot) == State::Open);
        let only = open.next().filter(|spot| spot.on_press != OnPress::Pick && open.next().is_none());
        only.map(|spot| spot.cell.clone())
    }

    pub(super) fn tile_at(&self, cell: &Cell) -> Option<&Tile> {
        let tiles = self.spread.groups.iter().flat_map(|group| &group.tiles);
        tiles.chain(&self.spread.seats).find(|tile| tile.cell == *cell)
    }

    fn spot_at(&self, cell: &Cell) -> Option<&Spot<Move<G>>> {
        self.spots.iter().find(|spot| spot.cell == *cell)
    }

    pub(super) fn spot_in_focus(&self) -> Option<&Spot<Move<G>>> {
        self.spot_at(self.choice.on.as_ref()?)
    }

    pub(super) fn state_of(&self, spot: &Spot<Move<G>>) -> State {
        match &spot.on_press {
            _ if spot.is_for_the_pointer => State::Plain,
            OnPress::Pick => State::Open,
            OnPress::Play(chosen) if self.legal.contains(chosen) => State::Open,
            OnPress::Play(_) => State::Shut,
            OnPress::Nothing | OnPress::Service(_) => State::Plain,
        }
    }

    pub(super) fn state_of_a_tile(&self, tile: &Tile) -> State {
        let state = self.spot_at(&tile.cell).map_or(State::Plain, |spot| self.state_of(spot));
        if tile.is_a_dead_end { State::Shut } else { state }
    }

    /// A tap never plays a move. It picks, or else it puts the cell in focus.
    pub(super) fn after_a_tap_on(&self, cell: &Cell) -> Choice {
        let picking = |before: &[Cell]| Choice { picked: [before, std::slice::from_ref(cell)].concat(), on: None };
        match self.spot_at(cell) {
            Some(spot) if spot.on_press == OnPress::Pick => picking(&self.choice.picked),
            None if self.choice.picked.first() == Some(cell) => Choice::default(),
            None if self.first_picks.contains(cell) => picking(&[]),
            _ => Choice { picked: self.choice.picked.clone(), on: Some(cell.clone()) },
        }
    }

    /// `None` if there is nothing to go back from.
    pub(super) fn after_going_back(&self) -> Option<Choice> {
        let before = self.choice.picked.split_last().map_or(&[][..], |(_, before)| before);
        let is_at_the_start =
            self.choice.picked.is_empty() && (self.choice.on.is_none() || self.choice.on == self.only_move());
        (!is_at_the_start).then(|| Choice { picked: before.to_vec(), on: None })
    }

    /// The name of the move in focus, or why it is refused.
    pub(super) fn move_in_focus(&self) -> Option<Result<String, Message>> {
        let OnPress::Play(chosen) = &self.spot_in_focus()?.on_press else { return None };
        let refusal = self.seen.refusal(chosen).map(|reason| message!("table-refused", reason));
        Some(refusal.map_or_else(|| Ok(self.seen.name_of(chosen)), Err))
    }

    /// Of the spot in focus, or else of the last pick.
    pub(super) fn popup_of_a_spot(&self) -> Option<Popup> {
        let in_focus = self.spot_in_focus().and_then(|it| self.game.popup(self.seen, &self.choice.picked, &it.cell));
        let (last, before) = self.choice.picked.split_last().unzip();
        in_focus.or_else(|| self.game.popup(self.seen, before?, last?))
    }
}
