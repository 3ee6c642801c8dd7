//! A view of a match: the cursor, animation, log and glass of one screen. It is told only what its viewer may know,
//! and changes the match only by asking.

mod buttons;
mod cursor;
pub(super) mod guide;
mod help;
mod news;
pub(super) mod pointer;
mod preview;
mod reading;
mod report;
pub(super) mod screen;
mod spots;
mod state;
mod transcript;

use std::borrow::Cow;
use std::rc::Rc;

#[cfg(feature = "net")]
pub(super) use self::cursor::MOST_PICKS;
pub(super) use self::cursor::nearest_or_round;
pub(super) use self::help::{HelpLine, Note};
pub(super) use self::state::{Mode, Request, Sharing, ViewState};
use super::matches::{Awaits, Frame, Situation, Update};
use super::news::Choice;
use super::{Badge, Cell, Clock, Hand, Moment, Move, Narration, OnPress, Presentation, Rules, Seen};
use crate::language::{Argument, Language, Message, message};
use crate::machine::Catalogue;

/// The cell that switches the music on and off.
pub(super) const MUSIC_SWITCH: Cell = Cell::new("music", 0, 0);
/// In quarters of the beat.
const TURN_SCREEN: u32 = 18;

pub(super) struct SeatView<G: Presentation> {
    game: Rc<G>,
    pub(super) language: Language,
    /// In letters and rows.
    log_size: [usize; 2],
    pub(super) update: Update<G::Position>,
    pub(super) situation: Situation<Move<G>>,
    /// If several people share this screen.
    pub(super) sharing: Option<Sharing>,
    /// Whether a pad has been told how to take over the seat on turn.
    pub(super) offers_the_seat: bool,
    /// Whether the music is on, if the glass has a switch for it.
    pub(super) music: Option<bool>,
    pub(super) state: ViewState,
    /// What the phone on turn is choosing.
    pub(super) preview: Option<Choice>,
    /// The names of the sounds that it has cued, until they are taken.
    pub(super) cues: Vec<Cow<'static, str>>,
}

impl<G: Presentation> SeatView<G> {
    /// It is about to show the update's first event.
    pub(super) fn new(
        game: &Rc<G>,
        catalogue: &Catalogue,
        update: Update<G::Position>,
        situation: Situation<Move<G>>,
    ) -> Self {
        Self {
            game: Rc::clone(game),
            language: catalogue.language,
            log_size: catalogue.cells.text("log").map_or([1, 0], |block| [block.columns, block.rows]),
            state: ViewState { showing: update.frames.first().map(|_| 0), ..ViewState::default() },
            update,
            situation,
            sharing: None,
            offers_the_seat: false,
            music: None,
            preview: None,
            cues: Vec::new(),
        }
    }

    /// Call after either the situation or the update has changed.
    pub(super) fn follow_a_resignation(&mut self) {
        if let Some(outcome) = self.situation.outcome.filter(|_| self.update.position.outcome().is_none()) {
            self.update.position.end_early::<G>(outcome);
        }
    }

    /// It follows from the rest, so no save can contradict it.
    pub(super) fn mode(&self) -> Mode {
        let (to_move, is_shared) = (self.shown().to_move(), self.sharing.is_some());
        let may_decide = self.update.viewer == Some(to_move) || is_shared && !self.shown().needs_the_hand();
        let is_passed_on = || is_shared && self.situation.settings.has_several_people();
        match self.situation.awaits {
            _ if self.shows_the_turn_screen() && is_passed_on() && self.situation.settings.is_a_person(to_move) => {
                Mode::Announcing
            }
            _ if self.frame().is_some() => Mode::Showing,
            Awaits::Nobody => Mode::Over,
            Awaits::Coach => Mode::Listening,
            Awaits::Person if may_decide && self.state.wants_hint => Mode::Hinting,
            Awaits::Person if may_decide => Mode::Deciding,
            Awaits::Person if is_shared => Mode::Covered,
            Awaits::Person | Awaits::Phone | Awaits::Bot => Mode::Thinking,
        }
    }

    pub(super) fn hand(&self) -> Option<Hand> {
        match self.mode() {
            Mode::Covered => Some(Hand::Wanted),
            Mode::Deciding | Mode::Hinting if self.sharing.as_ref().is_some_and(|it| it.covers_hands) => {
                Some(if self.update.viewer.is_some() { Hand::Shown } else { Hand::Covered })
            }
            _ => None,
        }
    }

    fn frame(&self) -> Option<&Frame<G::Position>> {
        self.update.frames.get(self.state.showing?)
    }

    pub(super) fn shown(&self) -> &Seen<G::Position> {
        self.frame().map_or(&self.update.position, |frame| &frame.position)
    }

    /// A game with secret hands has many short turns, and covers only the hand.
    pub(super) fn shows_the_turn_screen(&self) -> bool {
        let has_them = self.situation.settings.has_menus && !self.shown().has_secret_hands();
        let has_them = has_them && !self.shown().has_quick_turns();
        has_them && self.frame().is_some_and(|frame| frame.moment == Moment::NewTurn)
    }

    /// Everyone who shares the screen will read the log, so theirs is an onlooker's.
    fn narration(&self) -> Option<Narration> {
        let Frame { position, event, .. } = self.frame()?;
        let reader = self.update.viewer.filter(|_| self.sharing.is_none());
        Some(self.game.narrate(&Seen::by(reader, &**position), &position.event_seen_by(event, reader)))
    }

    /// For how many quarters of the beat the event stays.
    pub(super) fn length_of_the_event(&self) -> Option<u32> {
        self.narration().map(|narration| if self.shows_the_turn_screen() { TURN_SCREEN } else { narration.length })
    }

    pub(super) fn poses_in_the_event(&self) -> u32 {
        self.frame().map_or(1, |frame| self.game.poses_in(&frame.position, &frame.event))
    }

    /// Starts to show the update that follows a move. `own` is that move, if the viewer made it.
    pub(super) fn begin_a_move(&mut self, own: Option<&Move<G>>, update: Update<G::Position>) {
        let spot = self.spot().filter(|spot| matches!(&spot.on_press, OnPress::Play(it) if Some(it) == own));
        let cursor = &mut self.state.cursor;
        let was_a_shortcut = spot.as_ref().is_some_and(|spot| spot.is_for_the_pointer) && cursor.picked.is_empty();
        let brings_the_hand_back = self.game.style().choices_hide_the_hand && !update.position.is_being_arranged();
        cursor.close_picks(spot.map_or(0, |spot| spot.keeps));
        // What one player has chosen before the game begins is no use to the next.
        let before = &self.update.position;
        let is_taken = before.clock() == Clock::Stopped && before.to_move() != update.position.to_move();
        if was_a_shortcut
            || brings_the_hand_back
            || self.game.style().restarts_the_cursor
            || is_taken && !before.is_being_arranged()
            || before.clock() == Clock::Aside
        {
            cursor.on = Cell::default();
        }
        (self.state.reading, self.state.wants_hint, self.preview) = (None, false, None);
        (self.state.showing, self.update) = (update.frames.first().map(|_| 0), update);
    }

    pub(super) fn go_to_the_next_event(&mut self) {
        self.state.showing = self.state.showing.map(|index| index + 1).filter(|&next| next < self.update.frames.len());
    }

    /// Sounds and logs the event that it has come to. `None` if the move has none left.
    pub(super) fn begin_an_event(&mut self) -> Option<Moment> {
        (self.state.log_scroll, self.state.note, self.state.pose) = (0, None, 0);
        let (Narration { line, seat, sound, .. }, moment) = (self.narration()?, self.frame()?.moment);
        self.cues.push(sound);
        line.into_iter().for_each(|line| self.state.log.add(seat, line));
        let position = &self.update.position;
        if moment == Moment::NewTurn && !position.is_being_arranged() && !position.has_quick_turns() {
            self.state.cursor.on = Cell::default();
        }
        Some(moment)
    }

    /// Call once the last move of the game has been shown.
    pub(super) fn announce_the_result(&mut self) {
        let (Some(outcome), settings) = (self.situation.outcome, &self.situation.settings) else { return };
        let is_ours = |seat: &usize| self.situation.distant.is_none() || self.update.viewer == Some(*seat);
        let ours = Vec::from_iter(settings.humans().filter(is_ours));
        let has_lost = !ours.is_empty() && !outcome.winners().any(|seat| ours.contains(&seat));
        if outcome.sole_winner().is_none() {
            let names = Argument::from_iter(outcome.winners().map(|seat| self.name(seat)));
            self.state.log.add(None, message!("table-log-draw", names));
        }
        for seat in outcome.winners().filter(|seat| self.situation.resigned.contains(seat)) {
            self.state.log.add(Some(seat), message!("distant-log-had-resigned", name = self.name(seat)));
        }
        self.cue(if has_lost { "lost" } else { "won" });
        self.state.cursor.on = Cell::default();
    }

    /// Call once it has been told of the position that an undo has left.
    pub(super) fn announce_an_undo(&mut self, seat: usize) {
        self.state.log.add(Some(seat), message!("table-log-undo", name = self.name(seat)));
        (self.state.cursor.picked, self.state.log_scroll, self.state.pose) = (Vec::new(), 0, 0);
        self.state.note = Some(Note::Advice(message!("table-undone")));
        self.settle_the_cursor();
        self.cue("back");
    }

    pub(super) fn announce_a_time_out(&mut self) {
        let seat = self.shown().to_move();
        self.state.log.add(Some(seat), message!("table-log-time-out", name = self.name(seat)));
    }

    pub(super) fn announce_a_resignation(&mut self, seat: usize) {
        self.state.log.add(Some(seat), message!("distant-log-resigns", name = self.name(seat)));
    }

    /// `None` if there is no limit.
    pub(super) fn seconds_left(&self) -> Option<u32> {
        let clock = if self.situation.distant.is_some() { Clock::Turn } else { self.shown().clock() };
        self.situation.timer.seconds_left(clock)
    }

    fn badge(&self, seat: usize) -> Option<&Badge> {
        self.game.badge(self.shown(), seat)
    }

    pub(super) fn name(&self, seat: usize) -> &str {
        self.badge(seat).map_or("", |badge| &badge.name)
    }

    pub(super) fn cue(&mut self, sound: &'static str) {
        self.cues.push(sound.into());
    }

    pub(super) fn refuse(&mut self, reason: Message) {
        self.state.note = Some(Note::Refusal(reason));
        self.cue("refused");
    }
}
