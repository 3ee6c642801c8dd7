//! The guide to a view. It has only the view, so it has no secret to tell.

use std::cell::OnceCell;

use super::reading::{LOG_TURN, PAGE_TURN};
use super::screen::Screen;
use super::spots::UNDO;
use super::state::Reading;
use super::{Mode, SeatView};
use crate::cores::tabletop::popup::Entry;
use crate::cores::tabletop::{COVER, Cell, Move, OnPress, Presentation, Rules, Spot};
use crate::cores::{Affordance, Attention, Guide, Prompt};
use crate::language::{Message, message};

const NOTICE: Cell = Cell::new("notice-back", 0, 0);
const BUTTONS: usize = 4;
const PAGE: Cell = Cell::new("page", 0, 0);

pub(crate) struct ViewGuide<'a, G: Presentation> {
    view: &'a SeatView<G>,
    screen: Screen<'a, G>,
    /// All that a click can reach, those of the latest pick first. They are slow to find.
    spots: OnceCell<Vec<Spot<Move<G>>>>,
}

impl<'a, G: Presentation> ViewGuide<'a, G> {
    pub(in crate::cores::tabletop) fn of(view: &'a SeatView<G>) -> Self {
        Self { view, screen: Screen::of(view), spots: OnceCell::new() }
    }

    /// As the spots name it.
    fn cell_called(&self, name: &str) -> Option<Cell> {
        let SeatView { game, state, .. } = self.view;
        game.shown_in(self.view.shown(), name.to_owned().into(), &state.cursor.picked, &state.scroll)
    }

    fn spot_on(&self, cell: &Cell) -> Option<&Spot<Move<G>>> {
        let spots = self.spots.get_or_init(|| {
            let (view, picked) = (self.view, &self.view.state.cursor.picked);
            let open = (0..=picked.len()).rev().flat_map(|depth| view.spots(&picked[..depth]));
            open.chain(view.spots_within_the_cursor()).collect()
        });
        spots.iter().find(|spot| spot.cell == *cell)
    }

    /// The game's row of buttons, unless the room is needed for reading.
    fn shortcuts(&self) -> Vec<(String, Cell)> {
        let is_wanted = self.view.state.reading.is_none() && self.view.situation.coach_says.is_none();
        let cells = (0..BUTTONS).map(|column| Cell { column, ..UNDO }).filter(|_| is_wanted);
        let in_place = cells.filter(|cell| self.cell_called(&cell.to_string()).as_ref() == Some(cell));
        let usual =
            in_place.filter_map(|cell| Some((self.view.language.text(self.spot_on(&cell)?.verb.as_ref()?), cell)));
        let own = self.view.game.buttons(self.view.shown(), &self.view.state.cursor.picked);
        // If they do not all fit, the table is panned to them instead.
        let has_room = is_wanted && own.len() <= BUTTONS && self.view.mode() == Mode::Deciding;
        own.into_iter().filter(|_| has_room).chain(usual).take(BUTTONS).collect()
    }

    fn lines(&self, messages: impl IntoIterator<Item = Message>) -> String {
        let texts = messages.into_iter().map(|message| self.view.language.text(&message));
        Vec::from_iter(texts.filter(|text| !text.is_empty())).join("\n")
    }

    fn entries(&self, entries: &[Entry]) -> impl Iterator<Item = Message> {
        entries.iter().map(|it| message!("touch-entry", heading = it.heading.clone(), text = it.text.clone()))
    }
}

impl<G: Presentation> Guide for ViewGuide<'_, G> {
    fn affordance(&self, name: &str) -> Affordance {
        let (view, glass, cell) = (self.view, Cell::from(name.to_owned()), self.cell_called(name));
        let tap_if = |is_so: bool| if is_so { Affordance::Tap } else { Affordance::None };
        match view.mode() {
            _ if let Some(Reading { is_the_log, page }) = view.state.reading => {
                let has_more = if glass.column == 0 { page > 0 } else { page < view.pages(is_the_log) - 1 };
                return tap_if(has_more && glass.grid == if is_the_log { LOG_TURN } else { PAGE_TURN });
            }
            Mode::Covered => return tap_if(cell == Some(COVER) || cell == Some(UNDO)),
            Mode::Deciding if cell.is_some() && cell == view.game.piece(view.shown()) => return Affordance::Piece,
            _ if view.game.slide(view.shown(), &glass, &view.state.cursor.picked, &mut view.state.scroll.clone()) => {
                return Affordance::Tap;
            }
            _ => {}
        }
        match cell.and_then(|cell| self.spot_on(&cell)).map(|spot| &spot.on_press) {
            None | Some(OnPress::Nothing) => Affordance::None,
            Some(OnPress::Pick) => Affordance::Card,
            Some(OnPress::Play(chosen)) => tap_if(view.reason_to_refuse(chosen).is_none()),
            Some(OnPress::Service(_)) => Affordance::Tap,
        }
    }

    fn describe(&self, name: &str) -> Option<String> {
        let (view, cell) = (self.view, self.cell_called(name).filter(|_| self.view.state.reading.is_none())?);
        let spot = self.spot_on(&cell);
        let popup = spot.and_then(|_| view.game.popup(view.shown(), &view.state.cursor.picked, &cell));
        let words = match popup {
            Some(popup) => [vec![popup.title, popup.note], self.entries(&popup.entries).collect()].concat(),
            None => Vec::from_iter(view.game.standing_on(view.shown(), &cell).or(spot.map(|it| it.about.clone()))),
        };
        Some(self.lines(words)).filter(|text| !text.is_empty())
    }

    fn attention(&self) -> Attention {
        let (view, scroll) = (self.view, &self.view.state.scroll);
        let taught = self.screen.next_cell_of_the_lesson().and_then(|it| view.game.drawn_in(view.shown(), &it, scroll));
        let usual = view.game.in_sight(view.shown(), &self.screen.focus(), scroll);
        match view.mode() {
            _ if view.state.reading.is_some() => Attention::on([PAGE]),
            Mode::Over if self.screen.notice().is_some() => Attention::on([NOTICE].into_iter().chain(usual)),
            Mode::Announcing => Attention::on([NOTICE]),
            _ => Attention::on(taught.into_iter().chain(usual)),
        }
    }

    fn prompt(&self) -> Prompt {
        let (view, help) = (self.view, self.screen.help_line().text);
        let reading = view.state.reading.filter(|reading| !reading.is_the_log);
        let coach = view.situation.coach_says.as_ref().map(Message::verbatim);
        let (heading, lines) = match (reading.zip(reading.and_then(|_| view.popup())), self.screen.notice()) {
            (Some((reading, popup)), _) => {
                (popup.title.clone(), self.entries(popup.page(reading.page.into())).collect())
            }
            (None, Some(notice)) => (notice.title, notice.lines),
            (None, None) if coach.is_some() || view.mode() == Mode::Over || view.shown().is_being_arranged() => {
                (Message::default(), coach.into_iter().chain([help]).collect())
            }
            (None, None) => (message!("table-turn", name = view.name(view.shown().to_move())), vec![help]),
        };
        let goes_on_at = match view.mode() {
            Mode::Showing | Mode::Announcing | Mode::Listening => Some(NOTICE),
            Mode::Covered => Some(COVER),
            _ => None,
        };
        let (heading, text) = (view.language.text(&heading), self.lines(lines));
        Prompt { heading, text, shortcuts: self.shortcuts(), goes_on_at, ..Prompt::default() }
    }
}
