//! Checks the names that are given to the console's own functions.

use std::collections::BTreeSet;

use rhai::{Expr, FnCallExpr, Position};

use super::Lint;
use crate::cores::script::{api, digits};
use crate::diagnostics::{case, spelling};
use crate::machine::{Block, dot_matrix};

impl Lint<'_> {
    pub(super) fn names_in(&mut self, call: &FnCallExpr) {
        let (name, Some(first)) = (call.name.as_str(), call.args.first()) else { return };
        let (cartridge, kinds, kind) = (self.cartridge, self.kinds, self.kind);
        let (catalogue, knows_the_art) = (&cartridge.catalogue, cartridge.art.is_whole);
        let second = call.args.get(1).map(|second| self.written.strings(second)).unwrap_or_default();
        if name == "show" && knows_the_art {
            self.written.stems(first).into_iter().for_each(|(stem, at)| self.stem(&stem, at));
        }
        if name == "after" {
            second.iter().for_each(|(event, at)| self.report(*at, kind.require_event(event)));
            if let Expr::IntegerConstant(count, at) = first {
                self.report(*at, Err(api::no_unit(*count)));
            }
        }
        let firsts = self.written.strings(first);
        // With a choice on both sides, there is no telling which goes with which.
        let paired = if firsts.len() == 1 || second.len() == 1 { &second[..] } else { &[] };
        for (word, at) in firsts {
            let outcome = match name {
                "show" if knows_the_art => catalogue.segments.index_of(&word).map(drop),
                "digits" if knows_the_art => digits::places(&catalogue.segments, &word).map(drop),
                "wipe" if knows_the_art => catalogue.cells.grid(&word).map(drop),
                "put" if knows_the_art => catalogue.cells.place(&word).and_then(|place| {
                    paired.iter().try_for_each(|(glyph, _)| catalogue.cells.face(place, glyph, None).map(drop))
                }),
                "write" if knows_the_art => catalogue
                    .cells
                    .text(&word)
                    .map(|block| paired.iter().for_each(|(text, at)| self.text(block, text, *at))),
                "sound" => catalogue.sounds.index_of(&word).map(drop),
                "message" if cartridge.messages.are_all_known => cartridge.messages.named(&word).map(drop),
                "become" => kind.require_state(&word),
                "create" | "every" | "first" => kinds.get(&word).map(drop),
                "remove" if call.args.len() == 1 => kinds.get(&word).map(drop),
                "tell" => {
                    kinds.get(&word).and_then(|told| paired.iter().try_for_each(|(event, _)| told.require_event(event)))
                }
                "held" => catalogue.button(&word).map(drop).map_err(|fault| fault.to_string()),
                "option" if cartridge.manifest.option_names().all(|known| known != word) => {
                    Err(spelling::unknown("option", &word, cartridge.manifest.option_names()))
                }
                _ => self
                    .offers
                    .iter()
                    .filter(|offer| offer.function == name)
                    .try_for_each(|offer| offer.find(&word).map(drop)),
            };
            self.report(at, outcome);
        }
    }

    fn stem(&mut self, stem: &str, at: Position) {
        let segments = &self.cartridge.catalogue.segments;
        let starts = |length: usize| segments.iter().filter_map(move |name| name.get(..length));
        if !starts(stem.len()).any(|start| case::same(start, stem)) {
            let near: BTreeSet<&str> = (stem.len().saturating_sub(1)..=stem.len() + 1).flat_map(starts).collect();
            self.report(at, Err(spelling::unknown("segment that starts with", stem, near)));
        }
    }

    fn text(&mut self, block: &Block, text: &str, at: Position) {
        let lines = dot_matrix::wrap(text, block.columns);
        if let Some(letter) = lines.iter().flat_map(|line| line.chars()).find(|&letter| !dot_matrix::has(letter)) {
            self.warn(at, format!("the dot matrix has no `{letter}`"));
        }
        if lines.len() > block.rows {
            self.warn(at, format!("this is too long for `{}`, and is cut short", block.name));
        }
    }
}
