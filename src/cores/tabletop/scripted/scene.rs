//! All that a script shows of a view: the table, the viewer's hand, the buttons and the words.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::colours::Shades;
use super::interpreter::Session;
use super::layout::{self, Area};
use super::moves::Legal;
use super::position::Position;
use super::tile::Tile;
use super::words;
use crate::cores::sandbox::values::value_to_json;
use crate::cores::tabletop::Cell;
use crate::diagnostics::Fault;
use crate::formats::colour::Colour;
use crate::language::message;
use crate::machine::readable;

/// The id of the button that ends a move which could go on. No move has it, since it has a space.
pub(super) const DONE: &str = " done";

/// What `show` returns.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a map like #{ board: rows }")]
struct Shown {
    board: Option<Vec<Value>>,
    cards: Option<Vec<Value>>,
    buttons: Vec<Value>,
    says: Option<String>,
    notes: Vec<Option<String>>,
    felt: Option<String>,
}

#[derive(Default, PartialEq)]
pub(super) struct Scene {
    /// With how many of its columns and rows are used.
    pub(super) table: Option<(&'static Area, [usize; 2])>,
    /// Of the table and the hand.
    pub(super) tiles: Vec<(Cell, Tile)>,
    /// Each is shown only while it can be pressed.
    pub(super) buttons: Vec<Tile>,
    /// How many of them the log must leave room for.
    pub(super) buttons_at_once: usize,
    pub(super) cards_in_hand: usize,
    pub(super) says: String,
    /// Beside each seat.
    pub(super) notes: Vec<String>,
    pub(super) scores: Option<Vec<i64>>,
    pub(super) felt: Option<Colour>,
    /// For each legal move.
    pub(super) abouts: Vec<Option<String>>,
}

impl Position {
    /// Only of a view.
    pub(super) fn scene(&self) -> Result<&Scene, Fault> {
        let read = || self.script.run(&self.record, |session| Scene::read(session, self)).map(Arc::new);
        self.scene.get_or_init(|| self.fault.clone().map_or_else(read, Err)).as_deref().map_err(Fault::clone)
    }
}

impl Scene {
    pub(super) fn tile_at(&self, cell: &Cell) -> Option<&Tile> {
        self.tiles.iter().find(|(at, _)| at == cell).map(|(_, tile)| tile)
    }

    pub(super) fn tiles_in(&self, grid: &str) -> impl Iterator<Item = &(Cell, Tile)> {
        self.tiles.iter().filter(move |(cell, _)| cell.grid == grid)
    }

    fn read(session: &mut Session<'_>, position: &Position) -> Result<Self, Fault> {
        let (mut scene, viewer) = (Self::default(), position.record.viewer);
        session.context().viewer = viewer;
        let shown = match value_to_json(&session.ask("show", ())?) {
            shown @ Value::Object(_) => Shown::deserialize(shown).map_err(|error| error.to_string()),
            _ => Err("it must return a map like #{ board: rows }".to_owned()),
        };
        let buttons =
            shown.and_then(|shown| scene.add(shown, position)).map_err(|cause| session.fault("show", cause))?;
        if let Some(seat) = viewer.filter(|_| position.script.has("hand")) {
            let hand = value_to_json(&session.ask("hand", (seat as i64,))?);
            scene.add_the_hand(&hand, position).map_err(|cause| session.fault("hand", cause))?;
        }
        scene.add_the_buttons(buttons, position).map_err(|cause| session.fault("show", cause))?;
        scene.scores = Position::numbers("score", session, position.record.seats)?;
        scene.abouts = position.legal.iter().map(|legal| about(session, legal, position)).collect::<Result<_, _>>()?;
        Ok(scene)
    }

    /// Gives the buttons.
    fn add(&mut self, shown: Shown, position: &Position) -> Result<Vec<Tile>, String> {
        let read = |text: Option<String>| words::read(&text.unwrap_or_default(), &position.script, position.badges());
        (self.says, self.notes) =
            (read(shown.says), shown.notes.into_iter().take(position.record.seats).map(read).collect());
        self.felt = shown.felt.as_deref().map(Shades::read).transpose()?.map(|shades| shades.ink);
        match (shown.board, shown.cards) {
            (Some(_), Some(_)) => {
                return Err("the table has room for a `board` or for `cards`, but not both".to_owned());
            }
            (Some(rows), None) if position.has_hands() => {
                self.add_the_table("board", &layout::SHORT_BOARD, &rows, position)?
            }
            (Some(rows), None) => self.add_the_table("board", &layout::BOARD, &rows, position)?,
            (None, Some(rows)) => self.add_the_table("cards", &layout::CARDS, &rows, position)?,
            (None, None) => {}
        }
        let button =
            |(index, value)| Tile::read(value, position).map_err(|it| format!("`buttons[{index}]`: {it}")).transpose();
        shown.buttons.iter().enumerate().filter_map(button).collect()
    }

    fn add_the_table(
        &mut self,
        key: &str,
        area: &'static Area,
        rows: &[Value],
        position: &Position,
    ) -> Result<(), String> {
        let not_rows = || format!("`{key}` is an array of rows, and each row is an array, like [[a, b], [c, d]]");
        let rows: Vec<&Vec<Value>> = rows.iter().map(Value::as_array).collect::<Option<_>>().ok_or_else(not_rows)?;
        let size = [rows.iter().map(|row| row.len()).max().unwrap_or(0), rows.len()];
        if size[0] > area.most[0] || size[1] > area.most[1] {
            return Err(format!("`{key}` has at most {} rows, of {} each", area.most[1], area.most[0]));
        }
        for (row, values) in rows.iter().enumerate() {
            for (column, value) in values.iter().enumerate() {
                let tile = Tile::read(value, position).map_err(|cause| format!("`{key}[{row}][{column}]`: {cause}"))?;
                self.tiles.extend(tile.map(|tile| (Cell::new(area.grid, column, row), tile)));
            }
        }
        self.table = (size[0] > 0).then_some((area, size));
        Ok(())
    }

    fn add_the_hand(&mut self, hand: &Value, position: &Position) -> Result<(), String> {
        let (cards, most) =
            (hand.as_array().ok_or("it must return an array of cards")?, layout::HAND.most[0] * layout::HAND.most[1]);
        if cards.len() > most {
            return Err(format!("a hand has room for {most} cards, and this has {}", cards.len()));
        }
        let [columns, _] = layout::size_of_a_hand(cards.len());
        for (index, value) in cards.iter().enumerate() {
            let tile = Tile::read(value, position).map_err(|cause| format!("card {index}: {cause}"))?;
            self.tiles.extend(tile.map(|tile| (Cell::new(layout::HAND.grid, index % columns, index / columns), tile)));
        }
        self.cards_in_hand = cards.len();
        // A card on the table that is the twin of one in the hand must not play it.
        let later = BTreeSet::from_iter(position.legal.iter().flat_map(|legal| legal.words().skip(1)));
        let held = BTreeSet::from_iter(self.tiles_in(layout::HAND.grid).filter_map(|(_, card)| card.id.clone()));
        for (_, tile) in self.tiles.iter_mut().filter(|(cell, _)| cell.grid != layout::HAND.grid) {
            tile.id.take_if(|id| held.contains(id) && !later.contains(id.as_str()));
        }
        Ok(())
    }

    /// Each word of a move that is not on the table gets one, so that every move can be made.
    fn add_the_buttons(&mut self, mut buttons: Vec<Tile>, position: &Position) -> Result<(), String> {
        let (mut named, declared) = (BTreeSet::new(), buttons.len());
        buttons.retain(|button| button.id.clone().is_some_and(|id| named.insert(id)));
        let on_the_table = self.tiles.iter().map(|(_, tile)| tile).chain(&buttons).filter_map(|tile| tile.id.clone());
        let mut known = BTreeSet::from_iter(on_the_table);
        let lacking = position.legal.iter().flat_map(Legal::words).filter(|&word| known.insert(word.to_owned()));
        buttons.extend(lacking.map(|word| Tile::button(word, readable(word))));
        let mut names = Vec::from_iter(position.legal.iter().map(|legal| Vec::from_iter(legal.words())));
        names.sort_unstable();
        if names.windows(2).any(|pair| pair[1].starts_with(&pair[0])) {
            buttons.push(Tile::button(DONE, position.script.messages.language.text(&message!("scripted-done"))));
        }
        buttons.iter_mut().for_each(|tile| tile.name = tile.name.take().or_else(|| tile.id.as_deref().map(readable)));
        let ids = BTreeSet::from_iter(buttons.iter().filter_map(|tile| tile.id.as_deref()));
        let mut by_start = BTreeMap::<_, BTreeSet<&str>>::new();
        for words in &names {
            let each = words.iter().copied().chain([DONE]).enumerate().filter(|(_, word)| ids.contains(word));
            each.for_each(|(said, word)| _ = by_start.entry(&words[..said]).or_default().insert(word));
        }
        let most = by_start.into_values().max_by_key(BTreeSet::len).unwrap_or_default();
        if most.len() > layout::MOST_BUTTONS {
            let (room, ids) = (layout::MOST_BUTTONS, Vec::from_iter(most).join(", "));
            return Err(format!(
                "a word of a move that is the `id` of no square or card gets a button, and there is room for {room}; \
                 these need one at once: {ids:.160}"
            ));
        }
        // One row stays clear between turns too, so that the log does not jump.
        self.buttons_at_once = most.len().max(declared.min(1));
        self.buttons = buttons;
        Ok(())
    }
}

fn about(session: &mut Session<'_>, legal: &Legal, position: &Position) -> Result<Option<String>, Fault> {
    if !position.script.has("about") {
        return Ok(None);
    }
    let about = session
        .ask("about", (legal.for_the_script(),))
        .map_err(|it| it.and(format_args!("the move was `{}`", legal.name)))?;
    let text = (!about.is_unit()).then(|| about.into_immutable_string()).transpose();
    let text = text.map_err(|kind| session.fault("about", format!("it must return text or `()`, not {kind}")))?;
    Ok(text.map(|text| words::read(&text, &position.script, position.badges())))
}
