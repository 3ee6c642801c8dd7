//! A scripted game on a phone: the table as the glass has it, the hand, and the buttons that can be pressed.

use super::offer::Offer;
use super::position::Position;
use super::scene::Scene;
use super::{draw, layout, tile};
use crate::cores::tabletop::spread::{Chip, Form, Icon, Spread, Tile};
use crate::cores::tabletop::{Cell, Rules, palette};
use crate::language::{Message, message};

pub(super) fn of(position: &Position, scene: &Scene, picked: Option<&[Cell]>) -> Spread {
    let seats = (0..position.seats()).map(|seat| of_a_seat(scene, seat)).collect();
    let mut spread = Spread { seats, map: scene.table.map(|(area, _)| area.grid), ..Spread::default() };
    spread.gauges.extend((!scene.says.is_empty()).then(|| Chip::new(icon("says"), Message::verbatim(&scene.says))));
    spread.add(
        Form::Cards,
        Message::default(),
        scene.tiles_in(layout::HAND.grid).map(|(cell, card)| of_a_card(cell, card)),
    );
    let offer = picked.map(|picked| Offer::after(picked, position, scene)).unwrap_or_default();
    spread.add(Form::Pills, Message::default(), offer.buttons.iter().map(|(cell, button)| of_a_card(cell, button)));
    spread
}

fn icon(glyph: &str) -> Icon {
    Icon::glyph("button-icon", glyph, palette::INK)
}

fn of_a_seat(scene: &Scene, seat: usize) -> Tile {
    let score = scene.scores.as_ref().and_then(|scores| scores.get(seat));
    let score = score.map(|&score| Chip::brief(icon("star"), score, message!("scripted-points", score)));
    let note = scene.notes.get(seat).filter(|note| !note.is_empty());
    let note = note.map(|note| Chip::new(icon("says"), Message::verbatim(note)));
    Tile { chips: score.into_iter().chain(note).collect(), ..Tile::of_a_seat(seat) }
}

fn of_a_card(cell: &Cell, card: &tile::Tile) -> Tile {
    let (picture, name) = match &card.picture {
        Some(picture) => {
            (vec![Icon::glyph("phone-picture", picture, card.ink)], card.name.as_ref().or(Some(&card.text)))
        }
        None => {
            let letters =
                draw::letters(card).map(|(layer, glyph)| Icon::glyph(&format!("hand-{layer}"), &glyph, card.ink));
            (letters.collect(), card.name.as_ref())
        }
    };
    let has_a_corner = card.picture.is_some() && name.is_some_and(|name| !name.contains(&card.text));
    Tile {
        note: if has_a_corner { Message::verbatim(&card.text) } else { Message::default() },
        ink: card.ink,
        pale: card.ground,
        about: card.description().map(Message::verbatim),
        ..Tile::new(cell.clone(), name.map(Message::verbatim).unwrap_or_default(), picture)
    }
}
