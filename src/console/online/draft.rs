//! A table that is about to be opened: its server, its limit on a turn, and what the set-up menu has chosen.

use std::net::IpAddr;

use crate::cartridge::MENUS;
use crate::console::game::Game;
use crate::cores::tabletop::settings::{PADS, PHONE, SEATS, TIMER, list_option};
use crate::language::{Message, message};
use crate::protocol::Address;

const MINUTE: u32 = 60;
const DAY: u32 = 24 * 60 * MINUTE;
/// In seconds; zero is none.
pub(crate) const TURN_LIMITS: [u32; 7] = [0, MINUTE, 5 * MINUTE, 60 * MINUTE, DAY, 3 * DAY, 7 * DAY];
const PERSON: &str = "human";

#[derive(Default)]
pub(crate) struct Draft {
    /// The last that was used is first.
    pub(crate) servers: Vec<Address>,
    /// Places in those, and in [`TURN_LIMITS`].
    pub(crate) server: usize,
    pub(crate) limit: usize,
}

impl Draft {
    /// As `--set` takes them. Those that only say how a game is shown are left out.
    pub(super) fn options(&self, game: &Game) -> Result<Vec<(String, String)>, Message> {
        let (cartridge, seats) = (&game.cartridge, seats_of(game));
        let is_of_the_game = |name: &str| {
            ![MENUS, PADS, SEATS, TIMER].contains(&name) && !cartridge.catalogue.switches.contains_key(name)
        };
        let defaults = cartridge.resolve_options(&Default::default()).unwrap_or_default();
        let own = game.options().iter().filter(|&(name, it)| is_of_the_game(name) && defaults.get(name) != Some(it));
        let mut options = Vec::from_iter(own.map(|(name, value)| (name.clone(), value.to_string())));
        if options.iter().any(|(_, text)| text.contains('\n')) {
            return Err(message!("online-no-files"));
        }
        if !seats.contains(&PERSON) {
            return Err(message!("online-no-person"));
        }
        options.push((SEATS.to_owned(), seats.join(",")));
        options.push((TIMER.to_owned(), TURN_LIMITS[self.limit].to_string()));
        Ok(options)
    }
}

/// One who would have had a phone for their hand gets a link like anyone else.
fn seats_of(game: &Game) -> Vec<&str> {
    list_option(game.options(), SEATS).map(|kind| if kind == PHONE { PERSON } else { kind }).collect()
}

/// How many people and bots the set-up menu has seated.
pub(crate) fn people_and_bots(game: &Game) -> [usize; 2] {
    let seats = seats_of(game);
    let people = seats.iter().filter(|&&kind| kind == PERSON).count();
    [people, seats.len() - people]
}

/// Typing with a pad is slow, so the start of an address may be left out. Only a server with no name has no TLS.
pub(super) fn completed(typed: &str) -> String {
    let host = typed.trim().split(['/', '#']).next().unwrap_or_default();
    let name = host.rsplit_once(':').map_or(host, |(name, _)| name).trim_matches(['[', ']']);
    match typed.trim() {
        whole if whole.contains("://") => whole.to_owned(),
        rest if name == "localhost" || name.parse::<IpAddr>().is_ok() => format!("http://{rest}"),
        rest => format!("https://{rest}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_with_no_start_gets_tls_unless_it_is_a_number_or_this_computer() {
        let typed = ["example.org/games", " localhost:8427#key=0", "127.0.0.1", "[::1]:80/", "http://example.org"];
        let whole =
            ["https://example.org/games", "http://localhost:8427#key=0", "http://127.0.0.1", "http://[::1]:80/"];
        assert_eq!(typed.map(completed)[..4], whole);
        assert_eq!(completed(typed[4]), typed[4]);
    }
}
