//! The set-up menu: a row for each seat and each option, beside the game that they would deal.

use serde::{Deserialize, Serialize};

use super::seating;
use crate::cores::tabletop::names::NAMES;
use crate::cores::tabletop::settings::{FEWEST_SEATS, MUSIC, PACE, PADS, Settings, TIMER, set_option};
use crate::cores::tabletop::view::{HelpLine, Note, nearest_or_round};
use crate::cores::tabletop::{Cell, Choice, HouseRule, Pen, Presentation, Rules, Seen, palette};
use crate::diagnostics::case;
use crate::language::{Language, Message, message};
use crate::machine::{Button, Cells, Event, Options, Transcript, World};

const START: Cell = Cell::new("begin", 0, 0);
const LESSON: Cell = Cell::new("begin", 1, 0);
/// For a glass whose rows are all taken. It stands to the left of the start.
const ONLINE: Cell = Cell::new("online", 0, 0);

/// The menu's state.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Menu {
    pub(super) cursor: Cell,
    pub(super) note: Option<Note>,
    /// Whether the pointer went down on something, and is still down.
    is_pressed: bool,
    /// As the world has it.
    #[serde(skip)]
    pub(super) offers_online: bool,
}

/// What the menu shows.
pub(super) struct SetUp<'a, G: Presentation> {
    pub(super) game: &'a G,
    pub(super) options: &'a Options,
    pub(super) settings: &'a Settings,
    pub(super) seen: &'a Seen<G::Position>,
    pub(super) has_a_lesson: bool,
    /// Whether it is on, if there is any.
    pub(super) music: Option<bool>,
    /// Those of the glass, if the menu is to offer Play online.
    pub(super) cells_for_online: Option<&'a Cells>,
}

pub(super) enum MenuRequest {
    GoTo(Cell),
    Turn { row: usize, is_back: bool },
    Start { is_the_lesson: bool },
    PlayOnline,
}

/// The result of changing a row's value.
pub(super) struct Change {
    pub(super) options: Options,
    /// Whether the option is one of the game's, and not of the kit's.
    pub(super) is_the_games_own: bool,
    /// If the seats have changed, a bit for each that is a person's.
    pub(super) people: Option<u64>,
}

pub(super) struct Row {
    pub(super) label: Message,
    pub(super) value: Message,
    about: Message,
}

impl Menu {
    pub(super) fn new(suggests_the_lesson: bool) -> Self {
        Self { cursor: if suggests_the_lesson { LESSON } else { START }, ..Self::default() }
    }
}

impl<G: Presentation> SetUp<'_, G> {
    pub(super) fn choices(&self) -> Vec<Choice> {
        let own = [
            Choice::new(TIMER, message!("set-up-timer"), ["0", "15", "30", "60", "120"]),
            Choice::new(PACE, message!("set-up-pace"), ["slow", "normal", "fast"]),
            Choice::new(PADS, message!("set-up-pads"), ["shared", "each"]),
        ];
        let all = self.game.choices().into_iter().chain(own).chain(self.house_rules().map(|rule| rule.choice));
        all.filter(|choice| self.options.contains_key(&choice.option)).collect()
    }

    fn house_rules(&self) -> impl Iterator<Item = HouseRule> {
        let music = self.music.map(|is_on| HouseRule {
            choice: Choice::new(MUSIC, message!("set-up-music"), ["on", "off"]),
            value: message!("set-up-switch", is_on),
            about: message!("set-up-music-about", is_on),
        });
        self.game.house_rules(self.seen, self.options).into_iter().chain(music)
    }

    /// Those that the D-pad goes to.
    pub(super) fn cells(&self) -> Vec<Cell> {
        let rows = (0..self.game.badges().len() + self.choices().len()).map(|row| Cell::new("row", 0, row));
        [START].into_iter().chain(self.has_a_lesson.then_some(LESSON)).chain(rows).chain(self.online()).collect()
    }

    /// Where Play online is: on a button of its own, or else in the row after the last, if the glass has either.
    pub(super) fn online(&self) -> Option<Cell> {
        let (cells, row) = (self.cells_for_online?, self.game.badges().len() + self.choices().len());
        let spare = || cells.grid("row").is_ok_and(|rows| row < rows.rows).then(|| Cell::new("row", 0, row));
        cells.grid(&ONLINE.grid).is_ok().then_some(ONLINE).or_else(spare)
    }

    /// What `a` or a click does there.
    pub(super) fn request_at(&self, cell: &Cell) -> Option<MenuRequest> {
        let is_an_arrow = ["less", "more"].contains(&&*cell.grid);
        let home = if is_an_arrow { &Cell::new("row", cell.column, cell.row) } else { cell };
        self.cells().contains(home).then(|| match cell.grid == START.grid {
            _ if self.online().as_ref() == Some(home) => MenuRequest::PlayOnline,
            true => MenuRequest::Start { is_the_lesson: *cell == LESSON },
            false => MenuRequest::Turn { row: cell.row, is_back: cell.grid == "less" },
        })
    }

    pub(super) fn press(&self, menu: &Menu, button: Button) -> Option<MenuRequest> {
        let locate = |cell: &Cell| match cell {
            _ if *cell == ONLINE => [-1, 1000],
            _ if cell.grid == START.grid => [cell.column as i32, 1000],
            _ => [0, 10 * cell.row as i32],
        };
        match (button, self.request_at(&menu.cursor)) {
            (Button::A, request) => request,
            (Button::B, _) => None,
            (Button::Left | Button::Right, Some(MenuRequest::Turn { row, .. })) => {
                Some(MenuRequest::Turn { row, is_back: button == Button::Left })
            }
            _ => nearest_or_round(&menu.cursor, &self.cells(), locate, button).map(MenuRequest::GoTo),
        }
    }

    pub(super) fn point(&self, menu: &mut Menu, glass: Option<Cell>, event: Event<'_>) -> Option<MenuRequest> {
        let glass = glass.filter(|cell| self.request_at(cell).is_some());
        if let Event::PointerUp = event {
            let is_a_click = std::mem::take(&mut menu.is_pressed) && glass.as_ref() == Some(&menu.cursor);
            return self.request_at(&menu.cursor).filter(|_| is_a_click);
        }
        menu.is_pressed |= matches!(event, Event::PointerDown) && glass.is_some();
        if let Some(cell) = glass.filter(|cell| *cell != menu.cursor) {
            (menu.cursor, menu.note) = (cell, None);
        }
        None
    }

    pub(super) fn turn(&self, row: usize, is_back: bool, world: &World) -> Result<Change, Message> {
        let (given, roster) = (&world.options, if self.options.contains_key(NAMES) { &*world.roster } else { &[] });
        let turned = |at: usize, count: usize| (at + if is_back { count - 1 } else { 1 }) % count;
        let (badges, mut seats, mut options) =
            (self.game.badges(), seating::sitters(self.settings), self.options.clone());
        if let Some(Choice { option, mut values, .. }) =
            row.checked_sub(badges.len()).and_then(|index| self.choices().into_iter().nth(index))
        {
            // What was set from the command line, such as a file, stays among the choices.
            values.extend(given.get(&option).map(ToString::to_string).filter(|it| case::find(it, &values).is_none()));
            let at = values.iter().position(|value| case::same(value, &options[&option].to_string()));
            set_option(&mut options, &option, &values[turned(at.unwrap_or(0), values.len())]);
            let is_the_games_own = self.game.choices().iter().any(|choice| choice.option == option);
            return Ok(Change { options, is_the_games_own, people: None });
        }
        if let Some(before) = badges.get(seats.len()).filter(|_| row > seats.len()) {
            return Err(message!("set-up-fill-first", name = &before.name));
        }
        let may_be_empty = row >= self.game.fixed_seats(&options).unwrap_or(FEWEST_SEATS) && row + 1 >= seats.len();
        let kinds = seating::candidates(row, &seats, roster, self.game.levels(), world.offers_phones);
        let at = kinds.iter().position(|kind| Some(kind) == seats.get(row)).unwrap_or(kinds.len());
        let next = kinds.get(turned(at, kinds.len() + usize::from(may_be_empty)));
        seats.splice(row..seats.len().min(row + 1), next.cloned());
        seating::write(&seats, roster, &mut options);
        let people = seats.iter().fold(0, |bits: u64, &(kind, _)| bits << 1 | u64::from(kind.is_human()));
        Ok(Change { options, is_the_games_own: false, people: Some(people) })
    }

    pub(super) fn rows(&self) -> Vec<Row> {
        let seats = self.game.badges().iter().enumerate().map(|(seat, badge)| {
            let (name, kind) = (&badge.name, self.settings.seats.get(seat).map_or("nobody", |kind| kind.name()));
            let person = self.settings.names.get(seat).and_then(Option::as_ref);
            let about = match person {
                _ if self.has_no_room_for(seat) => self.game.no_room_for(name),
                Some(person) if self.settings.is_a_phone(seat) => message!("phones-set-up-seated", name, person),
                _ if self.settings.is_a_phone(seat) => message!("phones-set-up-about", name),
                Some(person) => message!("players-seat-about", name, person),
                None => message!("set-up-player-about", name, kind),
            };
            let value = person.map_or(message!("set-up-player", kind), Message::verbatim);
            Row { label: Message::verbatim(name), value, about }
        });
        let options = self.choices().into_iter().map(|Choice { option, label, .. }| {
            let value = &self.options[&option].to_string();
            let [value, about] = match option.as_str() {
                TIMER => [
                    message!("set-up-timer-value", seconds = self.settings.timer),
                    message!("set-up-timer-about", seconds = self.settings.timer),
                ],
                PACE => [message!("set-up-pace-value", value), message!("set-up-pace-about", value)],
                PADS => [message!("set-up-pads-value", value), message!("set-up-pads-about", value)],
                _ if let Some(rule) = self.house_rules().find(|it| it.choice.option == option) => {
                    [rule.value, rule.about]
                }
                _ => self.game.describe(self.seen, &option),
            };
            Row { label, value, about }
        });
        seats.chain(options).collect()
    }

    pub(super) fn has_no_room_for(&self, seat: usize) -> bool {
        (self.seen.seats()..self.settings.seats.len()).contains(&seat)
    }

    pub(super) fn help_line(&self, menu: &Menu) -> HelpLine {
        let [text, a, d_pad] = match self.request_at(&menu.cursor) {
            Some(MenuRequest::Turn { row, .. }) => {
                [self.rows().swap_remove(row).about, message!("set-up-change"), message!("set-up-change-or-move")]
            }
            Some(MenuRequest::Start { is_the_lesson: true }) => {
                [message!("set-up-lesson-about"), message!("set-up-learn"), message!("table-move")]
            }
            Some(MenuRequest::PlayOnline) => {
                [message!("online-set-up-about"), message!("console-hint-choose"), message!("table-move")]
            }
            _ => [message!("set-up-start-about"), message!("set-up-start"), message!("table-move")],
        };
        HelpLine { text, is_a_warning: false, keys: [Some(a), None, Some(d_pad), None] }.with(menu.note.as_ref())
    }

    pub(super) fn transcript(&self, menu: &Menu, language: Language) -> Transcript {
        let line = |Row { label, value, .. }| language.text(&message!("readout-pair", label, value));
        let (rows, help) = (Vec::from_iter(self.rows().into_iter().map(line)), self.help_line(menu));
        let cursor = match self.request_at(&menu.cursor) {
            Some(MenuRequest::Turn { row, .. }) => rows.get(row).cloned(),
            Some(MenuRequest::Start { is_the_lesson: true }) => Some(language.text(&message!("set-up-lesson"))),
            Some(MenuRequest::PlayOnline) => Some(language.text(&message!("online-play"))),
            _ => Some(language.text(&message!("set-up-start"))),
        };
        let help = [help.text.clone()].into_iter().chain(help.keys_in_words()).map(|it| language.text(&it));
        Transcript { sentences: rows.into_iter().chain(help).collect(), cursor, log: Vec::new() }
    }

    pub(super) fn draw(&self, menu: &Menu, pen: &mut Pen<'_>) {
        self.help_line(menu).draw(pen);
        pen.swap_backdrop("set-up");
        let heading = self.game.draw_preview(self.seen, pen);
        pen.line("heading", 0, &heading, palette::INK);
        let (badges, choices, cursor) = (self.game.badges(), self.choices(), &menu.cursor);
        for (index, row) in self.rows().into_iter().enumerate() {
            let cell = |grid: &'static str| Cell::new(grid, 0, index);
            let (plate, ink) = match badges.get(index) {
                Some(_) if index >= self.settings.seats.len() => (palette::DULL_PLATE, palette::MUTED),
                Some(badge) => (badge.pale, badge.ink),
                None => (palette::PLATE, palette::INK),
            };
            pen.put(&cell("row-plate"), "plate", plate);
            match badges.get(index) {
                Some(badge) => pen.put(&cell("row-face"), &badge.symbol, ink),
                None => pen.decorate(&cell("row-icon"), &choices[index - badges.len()].option, ink),
            }
            let is_chosen = ![START.grid, ONLINE.grid].contains(&cursor.grid) && cursor.row == index;
            if is_chosen {
                pen.put(&cell("row"), "cursor", palette::CURSOR);
            }
            let arrows = if is_chosen { palette::CURSOR } else { palette::MUTED };
            pen.put(&cell("less"), "left", arrows);
            pen.put(&cell("more"), "right", arrows);
            pen.line("row-name", index, &row.label, ink);
            match self.has_no_room_for(index) {
                true => pen.line("row-value", index, &message!("set-up-no-room"), palette::WARNING),
                false if plate == palette::DULL_PLATE => pen.line("row-value", index, &row.value, ink),
                false => pen.line("row-value", index, &row.value, palette::INK),
            }
        }
        if let Some(cell) = self.online() {
            draw_play_online(&cell, matches!(self.request_at(cursor), Some(MenuRequest::PlayOnline)), pen);
        }
        let buttons = [(START, "start", message!("set-up-start")), (LESSON, "lesson", message!("set-up-lesson"))];
        for (cell, icon, name) in buttons.into_iter().take(1 + usize::from(self.has_a_lesson)) {
            let plate = if cell == *cursor { palette::LIT_PLATE } else { palette::PLATE };
            pen.put(&Cell::new("begin-plate", cell.column, 0), "plate", plate);
            pen.put(&Cell::new("begin-icon", cell.column, 0), icon, palette::INK);
            pen.line("begin-name", cell.column, &name, palette::INK);
            if cell == *cursor {
                pen.put(&cell, "cursor", palette::CURSOR);
            }
        }
    }
}

fn draw_play_online(cell: &Cell, is_chosen: bool, pen: &mut Pen<'_>) {
    let [plate, icon, name] = if *cell == ONLINE {
        ["online-plate", "online-icon", "online-name"]
    } else {
        ["row-plate", "row-icon", "row-value"]
    };
    pen.decorate(&Cell::new(plate, 0, cell.row), "plate", if is_chosen { palette::LIT_PLATE } else { palette::PLATE });
    pen.decorate(&Cell::new(icon, 0, cell.row), "online", palette::INK);
    pen.caption(name, cell.row, &message!("online-play"), palette::INK);
    if is_chosen {
        pen.decorate(cell, "cursor", palette::CURSOR);
    }
}
