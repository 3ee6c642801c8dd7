//! The spots that are open now, the kit's own among them, and what pressing them does.

use std::mem;

use super::cursor::MOST_PICKS;
use super::{MUSIC_SWITCH, Mode, Note, Request, SeatView};
use crate::cores::tabletop::presentation::Key;
use crate::cores::tabletop::{COVER, Cell, DPad, Hand, LogPlace, Move, OnPress, Presentation, Rules, Service, Spot};
use crate::language::{Message, message};

pub(super) const UNDO: Cell = Cell::new("button", 2, 0);

impl<G: Presentation> SeatView<G> {
    /// The kit's buttons. A game with no Log button has the first and last of the four to itself.
    pub(super) fn keys(&self) -> Vec<(Key, Service)> {
        let key = |column, icon, name, is_enabled, service| (Key { column, icon, name, is_enabled }, service);
        let (is_over, is_deciding) = (self.mode() == Mode::Over, self.mode() == Mode::Deciding);
        let mut keys = match is_over {
            true => vec![
                key(0, "again", message!("table-key-again"), true, Service::PlayAgain),
                key(1, "set-up", message!("table-key-set-up"), true, Service::SetUp),
                key(2, "look", message!("table-look"), true, Service::ToggleResult),
            ],
            false => vec![
                key(1, "hint", message!("table-key-hint"), is_deciding, Service::Hint),
                key(UNDO.column, "undo", message!("table-undo"), self.situation.undoable.is_some(), Service::Undo),
            ],
        };
        if self.game.style().log == LogPlace::Paged {
            let column = if is_over { keys.len() } else { 0 };
            keys.push(key(column, "log", message!("table-log"), is_over || is_deciding, Service::ReadTheLog));
        }
        keys
    }

    pub(crate) fn spots(&self, picked: &[Cell]) -> Vec<Spot<Move<G>>> {
        let keys = self.keys().into_iter().map(|(key, it)| self.service(Cell::new("button", key.column, 0), it));
        let only_shows =
            |spot: &Spot<Move<G>>| matches!(spot.on_press, OnPress::Nothing | OnPress::Service(Service::Read));
        let mut spots = match self.mode() {
            Mode::Deciding if !picked.is_empty() => return self.game.spots(self.shown(), picked),
            Mode::Deciding => Vec::from_iter(self.game.spots(self.shown(), &[]).into_iter().chain(keys)),
            Mode::Over if !self.state.hides_result => keys.collect(),
            Mode::Over => keys.chain(self.game.spots(self.shown(), &[]).into_iter().filter(only_shows)).collect(),
            _ => return Vec::new(),
        };
        spots.extend(self.hand().map(|_| self.service(COVER, Service::TurnTheHand)));
        if self.situation.coach_says.is_none() && self.has_a_log_to_scroll() {
            let arrows = [Service::Older, Service::Newer].into_iter().enumerate();
            spots.extend(arrows.map(|(row, service)| self.service(Cell::new("scroll", 0, row), service)));
            spots.extend(self.music.map(|_| self.service(MUSIC_SWITCH, Service::ToggleMusic)));
        }
        spots
    }

    fn service(&self, cell: Cell, service: Service) -> Spot<Move<G>> {
        let (verb, about) = match service {
            Service::Hint => (message!("table-hint"), message!("table-hint-about")),
            Service::TurnTheHand if self.hand() == Some(Hand::Shown) => {
                (message!("hands-hide"), message!("hands-hide-about"))
            }
            Service::TurnTheHand => (message!("hands-show"), message!("hands-show-about")),
            Service::Undo if self.situation.distant.is_some() => (message!("table-undo"), message!("distant-no-undo")),
            Service::PlayAgain if self.situation.distant.is_some() => {
                (message!("table-again"), message!("distant-again-about"))
            }
            Service::Undo => (message!("table-undo"), message!("table-undo-about", limit = self.limit_of_undo())),
            Service::Older => (message!("table-older"), message!("table-older-about")),
            Service::Newer => (message!("table-newer"), message!("table-newer-about")),
            Service::PlayAgain => (message!("table-again"), message!("table-again-about")),
            Service::SetUp => (message!("table-set-up"), message!("table-set-up-about")),
            Service::ToggleResult => (message!("table-look"), message!("table-look-about")),
            Service::ToggleMusic => {
                let is_on = self.music == Some(true);
                (message!("table-music", is_on), message!("set-up-music-about", is_on))
            }
            _ => (message!("table-read-the-log"), message!("table-read-the-log-about")),
        };
        Spot::new(cell, about).does(verb, OnPress::Service(service))
    }

    pub(crate) fn limit_of_undo(&self) -> Message {
        match &self.sharing {
            _ if self.shown().has_secret_hands() => message!("table-undo-limit-secrets"),
            Some(sharing) if sharing.tells_people_apart => message!("table-undo-limit-people"),
            _ => message!("table-undo-limit-cards"),
        }
    }

    /// The one under the cursor.
    pub(super) fn spot(&self) -> Option<Spot<Move<G>>> {
        let cursor = &self.state.cursor;
        let spot = self.spots(&cursor.picked).into_iter().find(|spot| spot.cell == cursor.on)?;
        let has_a_trail = !cursor.picked.is_empty() && self.situation.coach_says.is_none();
        Some(if has_a_trail { self.game.along(self.shown(), spot, &cursor.trail) } else { spot })
    }

    /// Those that picking would open, if the game shows them beforehand.
    pub(super) fn spots_within_the_cursor(&self) -> Vec<Spot<Move<G>>> {
        let are_shown = self.game.style().d_pad == DPad::EntersChoices && self.state.cursor.may_pick();
        let picks = are_shown.then(|| self.spot()).flatten().filter(|spot| spot.on_press == OnPress::Pick);
        picks.map(|spot| self.spots(&[&self.state.cursor.picked[..], &[spot.cell]].concat())).unwrap_or_default()
    }

    /// The cells to pick for a move, and last the one that plays it.
    pub(super) fn way_to(&self, chosen: &Move<G>, picked: &[Cell]) -> Option<Vec<Cell>> {
        self.game.spots(self.shown(), picked).into_iter().filter(|spot| !spot.is_for_the_pointer).find_map(|spot| {
            let way = [picked, &[spot.cell]].concat();
            match spot.on_press {
                OnPress::Play(found) if found == *chosen => Some(way),
                OnPress::Pick if way.len() <= MOST_PICKS => self.way_to(chosen, &way),
                _ => None,
            }
        })
    }

    pub(crate) fn settle_the_cursor(&mut self) {
        let spots = self.spots(&self.state.cursor.picked);
        self.state.cursor.settle(&spots);
    }

    pub(super) fn pick(&mut self) {
        let cursor = &mut self.state.cursor;
        if cursor.may_pick() {
            cursor.picked.push(mem::take(&mut cursor.on));
            cursor.trail.clear();
            self.settle_the_cursor();
            self.cue("pick");
        }
    }

    /// Says whether there was a pick to go back from.
    pub(super) fn unpick(&mut self) -> bool {
        let Some(cell) = self.state.cursor.picked.pop() else { return false };
        (self.state.cursor.on, self.state.note) = (cell, None);
        self.cue("back");
        true
    }

    pub(super) fn act(&mut self, on_press: OnPress<Move<G>>) -> Option<Request<Move<G>>> {
        self.state.note = None;
        match on_press {
            OnPress::Nothing => {}
            OnPress::Pick => self.pick(),
            OnPress::Play(chosen) if let Some(reason) = self.reason_to_refuse(&chosen) => self.refuse(reason),
            OnPress::Play(chosen) => return Some(Request::Play(chosen)),
            OnPress::Service(service) => match service {
                Service::Undo => return Some(Request::Undo),
                Service::TurnTheHand => return Some(Request::TurnTheHand),
                Service::PlayAgain => return Some(Request::PlayAgain),
                Service::SetUp => return Some(Request::SetUp),
                Service::ToggleMusic => return Some(Request::ToggleMusic),
                Service::Hint => self.state.wants_hint = true,
                Service::Older | Service::Newer => self.scroll_the_log(service == Service::Older),
                Service::GoBack => drop(self.unpick()),
                Service::Read => self.open_a_popup(),
                Service::ReadTheLog => self.open_the_log(),
                Service::ToggleResult => self.state.hides_result ^= true,
            },
        }
        None
    }

    /// It goes by what the viewer can see, so a refusal gives nothing away.
    pub(super) fn reason_to_refuse(&self, chosen: &Move<G>) -> Option<Message> {
        let refusal = self.shown().refusal(chosen).map(|reason| message!("table-refused", reason));
        let is_untaught = self.situation.taught_move.as_ref().is_some_and(|taught| taught != chosen);
        refusal.or((is_untaught && self.shown().moves().contains(chosen)).then(|| message!("table-not-yet")))
    }

    /// Puts the cursor on the answer to a wish for a hint.
    pub(crate) fn show_a_hint(&mut self, chosen: &Move<G>) {
        self.state.wants_hint = false;
        if let Some(way) = self.way_to(chosen, &[]) {
            self.state.cursor.jump_along(way);
            self.state.note = self.spot().map(|spot| Note::Advice(message!("table-hint-is", about = spot.about)));
            self.cue("hint");
        }
    }
}
