//! The kit's parts of the glass: the clocks, log, coach, notices and help line.

use super::{HelpLine, Mode, SeatView};
use crate::cores::tabletop::matches::Distant;
use crate::cores::tabletop::news::Choice;
use crate::cores::tabletop::settings::PlayerKind;
use crate::cores::tabletop::{
    Badge, Cell, Clock, Focus, LogPlace, Move, OnPress, Page, Pen, Presentation, Rules, Service, Spot, Ui, palette,
};
use crate::language::{Message, message};

const SECONDS_TO_WARN: u32 = 10;

/// A view as it looks at one moment.
pub(crate) struct Screen<'a, G: Presentation> {
    pub(super) view: &'a SeatView<G>,
    /// The one under the cursor, which is slow to find.
    spot: Option<Spot<Move<G>>>,
}

/// In four letters.
fn time_left(seconds: u32) -> Message {
    match seconds {
        0..600 => Message::verbatim(format!("{}:{:02}", seconds / 60, seconds % 60)),
        600..6000 => message!("distant-minutes", count = seconds / 60),
        6000..172_800 => message!("distant-hours", count = seconds / 3600),
        _ => message!("distant-days", count = seconds.saturating_add(43_200) / 86_400),
    }
}

fn draw_the_coach(pen: &mut Pen<'_>, words: &str) {
    pen.put(&Cell::new("coach", 0, 0), "plate", palette::LIT_PLATE);
    pen.put(&Cell::new("coach-face", 0, 0), "coach", palette::INK);
    pen.write("coach-says", words, palette::INK);
}

impl<'a, G: Presentation> Screen<'a, G> {
    pub(crate) fn of(view: &'a SeatView<G>) -> Self {
        Self { view, spot: view.spot().or_else(|| view.spot_of(view.preview.as_ref()?)) }
    }

    pub(super) fn focus(&self) -> Focus<'_, G::Position> {
        match (self.view.frame(), &self.spot) {
            (Some(frame), _) => Focus::Event(&frame.event),
            (None, Some(on)) if let Some(preview) = &self.view.preview => Focus::Cursor { picked: &preview.picked, on },
            (None, Some(on)) => Focus::Cursor { picked: &self.view.state.cursor.picked, on },
            (None, None) => Focus::Nothing,
        }
    }

    pub(crate) fn draw(&self, pen: &mut Pen<'_>) {
        let (seen, notice) = (self.view.shown(), self.notice());
        let on_turn = (self.view.mode() != Mode::Over).then(|| seen.to_move());
        let is_timed = on_turn.is_some_and(|seat| self.view.situation.settings.humans().any(|it| it == seat));
        let seconds = self.view.seconds_left().filter(|_| is_timed);
        // Where turns have screens, the coach makes way for the next.
        let is_past_the_turn =
            self.view.frame().is_some() && !seen.has_secret_hands() && seen.turns() != self.view.update.turns_before;
        let coach_says = self.view.situation.coach_says.as_ref().filter(|_| !is_past_the_turn);
        let ui = Ui {
            focus: self.focus(),
            pose: self.view.state.pose,
            scroll: &self.view.state.scroll,
            seats: (0..seen.seats()).filter_map(|seat| Some((self.view.badge(seat)?, self.player_of(seat)))).collect(),
            on_turn,
            winner: self.view.situation.outcome.filter(|_| on_turn.is_none()).and_then(|it| it.sole_winner()),
            keys: self.view.keys().into_iter().map(|(key, _)| key).collect(),
            timer_tint: seconds.map(|left| if left <= SECONDS_TO_WARN { palette::WARNING } else { palette::INK }),
            mark: self.next_cell_of_the_lesson(),
            is_covered: notice.is_some() || self.view.state.reading.is_some(),
            page: self.view.state.reading.map(|it| if it.is_the_log { Page::Log } else { Page::Popup }),
            hand: self.view.hand(),
        };
        self.help_line().draw(pen);
        self.view.game.draw(seen, &ui, pen);
        pen.line("round", 0, &format!("{:02}", self.view.game.round(seen)), palette::INK);
        if let Some((seconds, tint)) = seconds.zip(ui.timer_tint) {
            pen.line("timer", 0, &time_left(seconds), tint);
        }
        let is_paged = self.view.game.style().log == LogPlace::Paged;
        if is_paged {
            self.draw_the_news(pen);
        }
        match (self.view.state.reading, coach_says) {
            (Some(reading), _) => return self.draw_the_reading(pen, reading),
            _ if is_paged && (ui.is_covered || coach_says.is_none()) => {}
            (None, Some(words)) => draw_the_coach(pen, words),
            (None, None) => self.draw_the_log(pen),
        }
        notice.into_iter().for_each(|notice| notice.draw(pen));
    }

    fn player_of(&self, seat: usize) -> Message {
        let SeatView { situation, sharing, update, .. } = self.view;
        let (settings, pad) = (&situation.settings, sharing.as_ref().and_then(|it| it.pads.get(seat)));
        match (settings.seats.get(seat), pad) {
            _ if let Some(caption) = situation.distant.as_ref().and_then(|it| it.captions.get(seat)?.clone()) => {
                caption
            }
            (Some(PlayerKind::Bot(level)), _) => message!("table-seat-bot", level = level.name()),
            (Some(PlayerKind::Phone), _) => message!("phones-seat"),
            (_, Some(pad)) if settings.has_a_pad_each => message!("table-seat-pad", pad = pad.number()),
            (_, None) if !settings.has_several_people() || update.viewer == Some(seat) => message!("table-seat-you"),
            _ if settings.names.get(seat).is_some_and(Option::is_some) => Message::default(),
            _ => message!("table-seat-person"),
        }
    }

    /// The turn screen or the result.
    pub(super) fn notice(&self) -> Option<Notice<'_>> {
        let (seen, mode) = (self.view.shown(), self.view.mode());
        if let Some(outcome) =
            self.view.situation.outcome.filter(|_| mode == Mode::Over && !self.view.state.hides_result)
        {
            let badge = outcome.sole_winner().and_then(|seat| self.view.badge(seat));
            let title = match outcome.sole_winner().zip(badge) {
                Some((seat, _)) if self.view.situation.resigned.contains(&seat) => message!("distant-a-bot-wins"),
                Some((_, badge)) => message!("table-wins", name = &badge.name),
                None => message!("table-draw"),
            };
            return Some(Notice { badge, is_the_result: true, title, lines: self.view.game.summary(seen) });
        }
        (mode == Mode::Announcing || self.view.shows_the_turn_screen()).then(|| {
            let (seat, mut lines) = (seen.to_move(), self.view.game.briefing(seen));
            let invitation = match self.view.situation.settings.has_a_pad_each {
                true => message!("table-take-your-pad", pad = self.player_of(seat)),
                false => message!("table-take-the-pad"),
            };
            lines.extend([Message::default(), invitation].into_iter().filter(|_| mode == Mode::Announcing));
            let title = message!("table-turn", name = self.view.name(seat));
            Notice { badge: self.view.badge(seat), is_the_result: false, title, lines }
        })
    }

    fn draw_the_log(&self, pen: &mut Pen<'_>) {
        let has_older = self.draw_rows_of_the_log(pen, self.view.rows_of_the_log(), self.view.state.log_scroll);
        let arrows = [(0, "up", has_older), (1, "down", self.view.state.log_scroll > 0)];
        for (row, icon, has_more) in arrows.into_iter().filter(|_| self.view.has_a_log_to_scroll()) {
            pen.put(&Cell::new("scroll-icon", 0, row), icon, if has_more { palette::INK } else { palette::DULL_PLATE });
        }
        if let Some(is_on) = self.view.music {
            pen.put(&Cell::new("music-icon", 0, 0), if is_on { "music" } else { "no-music" }, palette::INK);
        }
    }

    pub(super) fn next_cell_of_the_lesson(&self) -> Option<Cell> {
        let taught = self.view.situation.taught_move.as_ref().filter(|_| self.view.mode() == Mode::Deciding)?;
        let picked = &self.view.state.cursor.picked;
        let way = self.view.way_to(taught, picked).or_else(|| self.view.way_to(taught, &[]))?;
        let followed = way.iter().zip(picked).take_while(|(wanted, picked)| wanted == picked).count();
        if followed < picked.len() && self.view.game.style().choices_hide_the_hand {
            // A wrong pick may have put what is wanted out of sight, so the way back is marked.
            let back = self.view.spots(picked).into_iter().find(|it| it.on_press == OnPress::Service(Service::GoBack));
            return back.map(|spot| spot.cell).or(way.into_iter().next());
        }
        way.into_iter().nth(followed)
    }

    pub(super) fn help_line(&self) -> HelpLine {
        let name = self.view.name(self.view.shown().to_move());
        let spot = self.spot.as_ref().filter(|_| self.view.preview.is_none());
        let (text, a) = match self.view.mode() {
            _ if let Some(reading) = self.view.state.reading => {
                let last = self.view.pages(reading.is_the_log) - 1;
                let text = if last > 0 { message!("table-help-pages") } else { message!("table-help-page") };
                (text, Some(if reading.page < last { message!("table-next-page") } else { message!("table-close") }))
            }
            Mode::Covered => (message!("hands-help-covered", name), Some(message!("hands-show"))),
            Mode::Announcing => (message!("table-help-turn", name), Some(message!("table-ready"))),
            Mode::Showing => {
                (self.view.state.log.latest(1).next().cloned().unwrap_or_default(), Some(message!("table-skip")))
            }
            Mode::Listening => (message!("table-help-coach"), Some(message!("table-go-on"))),
            Mode::Thinking if let Some(waiting) = self.distant().and_then(|it| it.waiting.clone()) => (waiting, None),
            Mode::Thinking if self.view.waits_for_a_phone() => (message!("phones-help-choosing", name), None),
            Mode::Thinking => (message!("table-help-thinking", name), None),
            Mode::Hinting => (message!("table-help-hinting"), None),
            _ => spot.map(|spot| (spot.about.clone(), spot.verb.clone())).unwrap_or_default(),
        };
        let (b, is_reading) = (self.what_b_does(), self.view.state.reading.is_some());
        let d_pad = (b.is_none() && spot.is_some()).then(|| message!("table-move"));
        let d_pad = d_pad.or((self.view.waits_for_others() && !is_reading).then(|| message!("table-log")));
        let may_hold = !self.view.state.cursor.picked.is_empty() && !is_reading && self.view.popup().is_some();
        let keys = [a, b, d_pad, may_hold.then(|| message!("table-hold-to-read"))];
        HelpLine { text, is_a_warning: spot.is_some_and(|spot| spot.is_risky), keys }
            .with(self.view.state.note.as_ref())
    }

    fn distant(&self) -> Option<&Distant> {
        self.view.situation.distant.as_ref()
    }

    fn what_b_does(&self) -> Option<Message> {
        Some(match self.view.mode() {
            _ if self.view.offers_the_seat => message!("table-take-the-seat"),
            _ if self.view.state.reading.is_some() => message!("table-back"),
            Mode::Showing if self.distant().is_some_and(|it| it.is_behind) => message!("distant-skip-all"),
            Mode::Over if self.view.state.hides_result => message!("table-result"),
            Mode::Over => message!("table-look"),
            _ if !self.view.state.cursor.picked.is_empty() => message!("table-back"),
            Mode::Deciding if self.view.game.style().b_reads => self.view.popup().map(|_| message!("table-read"))?,
            Mode::Deciding if self.view.shown().clock() == Clock::Aside => message!("table-no-card"),
            _ => self.view.b_undoes().then(|| message!("table-undo"))?,
        })
    }
}

impl<G: Presentation> SeatView<G> {
    /// It changes whenever the table may have to [follow](Self::follow).
    pub(crate) fn attention(&self) -> (Option<usize>, Cell, usize, Option<Choice>) {
        (self.state.showing, self.state.cursor.on.clone(), self.state.cursor.picked.len(), self.preview.clone())
    }

    /// Scrolls a large table to the cursor, or to what is happening, with `home` nearest the viewer.
    pub(crate) fn follow(&mut self, home: usize) {
        let mut scroll = self.state.scroll.clone();
        scroll.home = home as u8;
        self.game.follow(self.shown(), &Screen::of(self).focus(), &mut scroll);
        self.state.scroll = scroll;
    }
}

/// A card laid over the table: whose turn it is, or who has won.
pub(super) struct Notice<'a> {
    /// `None` in a draw, which the coach announces.
    badge: Option<&'a Badge>,
    is_the_result: bool,
    pub(super) title: Message,
    pub(super) lines: Vec<Message>,
}

impl Notice<'_> {
    fn draw(&self, pen: &mut Pen<'_>) {
        let cell = |grid: &'static str| Cell::new(grid, 0, 0);
        let (ink, pale) = self.badge.map_or((palette::INK, palette::DULL_PLATE), |badge| (badge.ink, badge.pale));
        let (face, trim) = match self.badge {
            // A seat may win before it has chosen a hero, if the others resign.
            Some(badge) if self.is_the_result => {
                let won = Some(format!("{}.won", badge.symbol)).filter(|won| pen.has("notice-face", won));
                (won.unwrap_or_else(|| badge.symbol.clone()), "laurels")
            }
            Some(badge) => (badge.symbol.clone(), "trim"),
            None => ("coach".to_owned(), "trim"),
        };
        // One layer of liquid crystal would let the board show through.
        pen.put(&cell("notice-back"), "plate", palette::PLATE);
        pen.put(&cell("notice-plate"), "plate", palette::PLATE);
        pen.put(&cell("notice-glow"), "glow", pale);
        pen.put(&cell("notice-trim"), trim, ink);
        pen.put(&cell("notice-face"), &face, ink);
        pen.line("notice-title", 0, &self.title, ink);
        for (row, line) in (usize::from(self.lines.len() < 3)..).zip(&self.lines) {
            pen.line("notice", row, line, palette::INK);
        }
    }
}
