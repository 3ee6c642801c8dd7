//! The game as people see it.

mod creature;
mod drawing;
mod layout;
mod looks;
mod narration;
mod offers;
mod popup;
mod report;
mod shapes;
#[cfg(feature = "net")]
mod spread;
mod words;

use serde_json::{Map, Value};

use self::layout::Layout;
use self::offers::Offers;
use super::Evolution;
use super::content::Edition;
use super::options::{DECK, EXPANSION};
use super::rules::{Event, Move, Position};
use super::traits::Trait;
#[cfg(feature = "net")]
use crate::cores::tabletop::spread::Spread;
use crate::cores::tabletop::{
    Badge, Cell, DPad, Focus, LogPlace, Narration, Pen, Popup, Presentation, Rules, Scroll, Seen, Spot, Style, Ui,
};
use crate::language::{Message, message};

impl Presentation for Evolution {
    fn style(&self) -> Style {
        Style {
            d_pad: DPad::KeepsToRows,
            log: LogPlace::Paged,
            b_reads: true,
            choices_hide_the_hand: true,
            ..Style::default()
        }
    }

    fn report(&self, position: &Seen<Position>) -> Map<String, Value> {
        report::report(position)
    }

    fn round(&self, position: &Seen<Position>) -> u32 {
        position.round
    }

    fn badge<'a>(&'a self, position: &'a Seen<Position>, seat: usize) -> Option<&'a Badge> {
        position.content.badges.get(seat)
    }

    fn summary(&self, position: &Seen<Position>) -> Vec<Message> {
        let mut seats = Vec::from_iter(position.clockwise(0));
        seats.sort_by_key(|&seat| std::cmp::Reverse(position.standing(seat)));
        let rows = seats.iter().map(|&seat| {
            let it = position.herd.points(seat);
            (position.name(seat), [it.animals, it.traits, it.food, it.total()].map(|points| points as u16))
        });
        let headings = ["animals", "traits", "food", "total"].map(|column| message!("evolution-points-for", column));
        let [first, second] = [0, 1].map(|place| position.standing(seats[place]));
        let note = match first.0 == second.0 && position.outcome().is_some() && position.deck.is_empty() {
            true => message!("evolution-tie", first = first.1, second = second.1),
            false => message!("evolution-scoring"),
        };
        self.scores.lines(headings, rows).into_iter().chain([Message::default(), note]).collect()
    }

    fn describe(&self, position: &Seen<Position>, option: &str) -> [Message; 2] {
        let has_time_to_fly = position.faces_in_the_game().contains(&Trait::Flight);
        let (cards, whole) =
            (position.every_card().count(), self.content.deck(Edition { has_time_to_fly, is_halved: false }));
        match (option, &position.origin) {
            (EXPANSION, _) if has_time_to_fly => {
                [message!("evolution-time-to-fly"), message!("evolution-time-to-fly-about")]
            }
            (EXPANSION, _) => [message!("evolution-base-game"), message!("evolution-base-game-about")],
            (DECK, _) if cards < whole.len() => {
                [message!("evolution-half-deck", cards), message!("evolution-half-deck-about")]
            }
            (DECK, _) => [message!("evolution-full-deck", cards), message!("evolution-full-deck-about")],
            (_, Some((name, written))) => {
                let [title, about] = self.titles.get(name).cloned().unwrap_or_default();
                let about = about.filter(|_| written.is_empty()).unwrap_or_else(|| written.clone());
                let name = title.unwrap_or_else(|| name.replace('-', " "));
                [message!("evolution-position", name), message!("evolution-position-about", about)]
            }
            _ if position.is_being_arranged() => [message!("evolution-arrange"), message!("evolution-arrange-about")],
            _ => [message!("evolution-no-sandbox"), message!("evolution-no-sandbox-about")],
        }
    }

    fn no_room_for(&self, name: &str) -> Message {
        message!("evolution-no-seat", name)
    }

    fn narrate(&self, position: &Seen<Position>, event: &Event) -> Narration {
        narration::narrate(position, *event)
    }

    fn spots(&self, position: &Seen<Position>, picked: &[Cell]) -> Vec<Spot<Move>> {
        Offers::after(position, picked).into_spots()
    }

    fn locate(&self, position: &Seen<Position>, cell: &Cell, scroll: &Scroll) -> [i32; 2] {
        Layout::new(position, scroll).locate(cell)
    }

    fn in_sight(&self, position: &Seen<Position>, focus: &Focus<'_, Position>, scroll: &Scroll) -> Vec<Cell> {
        let spots = match focus {
            Focus::Event(event) => {
                let cast = narration::cast(**event).into_iter().flatten().map(|id| layout::pen_of(position, id));
                cast.collect()
            }
            Focus::Cursor { on, .. } => vec![on.cell.clone(), layout::PASS],
            Focus::Nothing if layout::viewer(position).is_none() => vec![Cell::new("hand", 2, 0)],
            Focus::Nothing => Vec::new(),
        };
        spots.iter().filter_map(|spot| self.drawn_in(position, spot, scroll)).collect()
    }

    fn drawn_in(&self, position: &Seen<Position>, spot: &Cell, scroll: &Scroll) -> Option<Cell> {
        // However many cards there are, each column of them is in the same place.
        let is_a_card = ["hand", "choice"].contains(&&*spot.grid);
        let spot = if is_a_card { &Cell::new("hand", spot.column % shapes::CARDS_IN_A_ROW, 0) } else { spot };
        Layout::new(position, scroll).place(spot, 1)
    }

    fn follow(&self, position: &Seen<Position>, focus: &Focus<'_, Position>, scroll: &mut Scroll) {
        layout::follow(position, focus, scroll);
    }

    fn shown_in(&self, position: &Seen<Position>, glass: Cell, picked: &[Cell], scroll: &Scroll) -> Option<Cell> {
        Layout::new(position, scroll).shown_in(glass, Offers::after(position, picked).tiles().count())
    }

    fn slide(&self, position: &Seen<Position>, glass: &Cell, picked: &[Cell], scroll: &mut Scroll) -> bool {
        layout::slide(position, glass, || Offers::after(position, picked).tiles().count(), scroll)
    }

    fn popup(&self, position: &Seen<Position>, picked: &[Cell], on: &Cell) -> Option<Popup> {
        popup::of(position, Offers::after(position, picked).at(on)?.subject?)
    }

    #[cfg(feature = "net")]
    fn spread(&self, position: &Seen<Position>, viewer: Option<usize>, picked: Option<&[Cell]>) -> Spread {
        spread::of(position, viewer, picked)
    }

    fn draw_preview(&self, position: &Seen<Position>, pen: &mut Pen<'_>) -> Message {
        drawing::draw_the_preview(position, pen);
        message!("evolution-heading", is_a_sandbox = position.origin.is_some() || position.is_being_arranged())
    }

    fn draw(&self, position: &Seen<Position>, ui: &Ui<'_, Position>, pen: &mut Pen<'_>) {
        drawing::draw(position, ui, pen);
    }
}
