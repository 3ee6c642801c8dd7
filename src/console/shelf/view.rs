//! The shelf, in the player's words.

use super::Shelf;
use super::card::{self, Description};
use crate::console::input::Labels;
use crate::console::players::Players;
use crate::cores::tabletop::names::LONGEST_SEAT_NAME;
use crate::display::overlay::{Hint, RowValue, RowView, ShelfView};
use crate::language::{Message, message};
use crate::machine::Button;

impl Shelf {
    /// That of any cartridge, in sight or not.
    pub(crate) fn title(&self, place: usize) -> &str {
        let set = place.checked_sub(self.origins.len() - self.sets.len()).and_then(|set| self.sets.get(set));
        let origin = &self.origins[place];
        let read = || card::title(origin, &origin.manifest_in(self.language));
        set.map_or_else(|| self.titles[place].get_or_init(read).as_str(), |(_, handheld)| handheld.short_title())
    }

    pub(crate) fn view(&self, labels: Labels<'_>, players: &Players) -> ShelfView {
        let text = |message: &Message| labels.language.text(message);
        let row = |icon, label: &Message| RowView { icon, label: text(label), ..RowView::default() };
        let (buttons, number, total) = (self.buttons(), self.cartridge + 1, self.origins.len());
        let tables = self.tables_waiting.as_deref().unwrap_or_default();
        let (description, counter, does) = match (self.button, self.cards.get(&self.cartridge)) {
            _ if self.is_on_the_player => {
                let about = match players.listed().count() {
                    1 => message!("players-shelf-alone"),
                    _ if self.is_for_fingers => message!("tap-player-about"),
                    _ => message!("players-shelf-about", key = labels.key_for(Button::GameB)),
                };
                let description = Description { heading: players.current().label(), about, ..Description::default() };
                (description, Message::default(), message!("console-hint-choose"))
            }
            (None, Some(card)) => {
                (card.describe(tables), message!("console-of", number, total), message!("console-hint-play"))
            }
            (button, _) => {
                let (_, heading, about, _) = buttons[button.unwrap_or(0)].clone();
                let description = Description { heading, about, ..Description::default() };
                (description, Message::default(), message!("console-hint-choose"))
            }
        };
        let cards = self.in_sight().filter_map(|place| self.cards.get(&place));
        let (player, name) = (players.current(), text(&players.current().label()));
        let name = player.short_name().filter(|_| name.chars().count() > LONGEST_SEAT_NAME).map_or(name, str::to_owned);
        let value = if players.listed().count() > 1 { RowValue::Stepper(name) } else { RowValue::Text(name) };
        ShelfView {
            player: RowView { value, ..row("person", &message!("players-playing")) },
            cartridges: cards.map(|card| card.view(labels.language, tables)).collect(),
            first: self.in_sight().start,
            cartridge: self.cartridge,
            scrolled_to: self.scrolled_to,
            total,
            buttons: buttons.iter().map(|(icon, label, ..)| row(icon, label)).collect(),
            chosen: self.chosen(),
            counter: text(&counter),
            heading: text(&description.heading),
            aside: text(&description.aside),
            about: text(&description.about),
            footnote: row(description.footnote.0, &description.footnote.1),
            hint: Hint { key: labels.key_for(Button::A), does: text(&does) },
        }
    }
}
