//! Moves that come as input, from bots and scripts.

use super::{Table, hot_seat, seating};
use crate::cores::tabletop::names::NAMES;
use crate::cores::tabletop::settings::SEATS;
use crate::cores::tabletop::view::Mode;
use crate::cores::tabletop::{Hand, Move, Presentation, Rules};
use crate::machine::{Awaited, BadMove, BotSearch, GameResult, Options, Turns};

impl<G: Presentation> Table<G> {
    pub(super) fn read_move(&self, text: &str) -> Result<Move<G>, BadMove> {
        let position = self.game.position();
        let cause = match (self.mode(), self.game.taught_move()) {
            (None, _) => "the set-up menu is open".to_owned(),
            (Some(Mode::Showing), _) => "the last move is still being shown".to_owned(),
            (Some(Mode::Announcing | Mode::Covered | Mode::Listening), _) => {
                "the game is waiting for `press a`".to_owned()
            }
            (Some(Mode::Over), _) => "the game is over".to_owned(),
            (_, Some(taught)) if position.read_move(text)? != taught => {
                format!("the lesson asks for `{}`", position.name_of(&taught))
            }
            _ => return position.read_move(text),
        };
        Err(BadMove::Unplayable(format!("cannot play `{text}`: {cause}")))
    }
}

impl<G: Presentation> Turns for Table<G> {
    fn awaited(&self) -> Awaited {
        match self.mode() {
            Some(Mode::Showing) => Awaited::Alarm,
            Some(_) if self.view.waits_for_a_phone() => Awaited::Person,
            Some(Mode::Thinking | Mode::Hinting) => Awaited::Bot,
            _ => Awaited::Person,
        }
    }

    fn moves(&self) -> Vec<String> {
        if self.menu.is_some() { Vec::new() } else { self.view.moves() }
    }

    fn check(&self, text: &str) -> Result<(), BadMove> {
        self.read_move(text).map(drop).map_err(|bad| self.game.position().blame_the_spelling(bad))
    }

    fn bot_search(&self) -> Option<BotSearch> {
        (self.awaited() == Awaited::Bot).then(|| self.game.bot_search(self.view.hand() == Some(Hand::Covered)))
    }

    fn is_shared(&self) -> bool {
        self.menu.is_none() && (hot_seat::tells_people_apart(&self.game) || self.game.settings.has_phones())
    }

    fn chosen_options(&self) -> Option<&Options> {
        Some(&self.options)
    }

    fn sets_up(&self, option: &str) -> bool {
        [SEATS, NAMES].contains(&option) || self.set_up().choices().iter().any(|choice| choice.option == option)
    }

    fn result(&self) -> Option<GameResult> {
        result(self)
    }
}

/// `None` until the game is over, and for a lesson or a table that was arranged.
fn result<G: Presentation>(table: &Table<G>) -> Option<GameResult> {
    let Table { game, options, content, arranged, .. } = table;
    let outcome = game.outcome().filter(|_| table.mode() == Some(Mode::Over))?;
    if game.coach.is_some() || arranged.is_some() || content.game.fixed_seats(options).is_some() {
        return None;
    }
    let seated =
        seating::sitters(&game.settings).into_iter().map(|(kind, name)| name.unwrap_or(kind.name().to_owned()));
    let id = format!("{:016x}{:08x}", game.seed, crc32fast::hash(Vec::from_iter(seated).join(",").as_bytes()));
    // A phone with no name is not the console's own player.
    let is_known = |&seat: &usize| game.settings.is_a_person(seat) || game.settings.names[seat].is_some();
    let people = game
        .settings
        .humans()
        .filter(is_known)
        .map(|seat| (game.settings.names[seat].clone(), outcome.standing_of(seat)));
    Some(GameResult { id, people: people.collect() })
}
