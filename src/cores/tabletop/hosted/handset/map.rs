//! The board, cut out of the glass as the game draws it, with a place to tap for each of its spots.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Seated;
use super::offer::Offer;
use crate::cores::tabletop::news::Step;
use crate::cores::tabletop::{Focus, Pen, Presentation, Rules, Scroll, Spot, Ui};
use crate::language::Message;
use crate::machine::{Lcd, World};

impl<G: Presentation> Seated<G> {
    /// Lengths are in widths of a cell.
    pub(super) fn map(&self, step: &Step, offer: &Offer<'_, G>) -> Option<Value> {
        let (atlas, name) = (self.atlas(), offer.spread.map?);
        let (_, placing) = atlas.grids.iter().find(|(block, _)| block.name == name)?;
        let (mut layers, unit) = (atlas.layers(&self.draw(step, offer), placing), placing.first_cell.width());
        let mut spots = BTreeMap::new();
        for spot in offer.spots.iter().filter(|spot| spot.cell.grid == name) {
            spots.insert([spot.cell.row, spot.cell.column], spot);
        }
        spots.keys().for_each(|&place| _ = layers.entry(place).or_default());
        let cells = layers.into_iter().map(|([row, column], picture)| {
            let spot = spots.get(&[row, column]).map(|spot| {
                let (state, tap) = (offer.state_of(spot), offer.after_a_tap_on(&spot.cell));
                json!({ "cell": spot.cell, "state": state, "tap": tap, "about": self.say(&spot.about) })
            });
            json!({ "at": placing.offset(column, row).map(|length| length / unit), "picture": picture, "spot": spot })
        });
        Some(json!({ "cell_height": placing.first_cell.height() / unit, "cells": Value::from_iter(cells) }))
    }

    /// With the preview of what is in focus.
    fn draw(&self, step: &Step, offer: &Offer<'_, G>) -> Lcd {
        let (catalogue, seen, picked) = (&self.atlas().catalogue, offer.seen, &offer.choice.picked);
        let resting = picked.last().map(|cell| Spot::new(cell.clone(), Message::default()));
        let ui = Ui {
            winner: None,
            focus: offer.spot_in_focus().or(resting.as_ref()).map_or(Focus::Nothing, |on| Focus::Cursor { picked, on }),
            pose: 0,
            scroll: &Scroll::default(),
            seats: (0..seen.seats())
                .filter_map(|it| Some((self.game().badge(seen, it)?, Message::default())))
                .collect(),
            on_turn: step.to_move,
            keys: Vec::new(),
            timer_tint: None,
            mark: None,
            is_covered: false,
            page: None,
            hand: None,
        };
        let mut world = World::default();
        // A drawing that the cartridge lacks is left out, and `check` tells of it.
        let _ = Pen::draw(&mut world, catalogue, |pen| self.game().draw(seen, &ui, pen));
        Lcd::of(&world, catalogue)
    }
}
