//! Answering the questions at the end.

use super::Play;
use super::cursor::next_index;
use super::moves::Move;
use crate::cores::adventure::act::Act;
use crate::cores::adventure::notebook::Page;
use crate::cores::adventure::quiz::{Quiz, Stage};
use crate::cores::adventure::screen::Part;
use crate::machine::{Button, Event, World};

impl Play {
    pub(super) fn use_the_quiz(&mut self, world: &mut World, event: Event<'_>) {
        let Some(quiz) = &self.state.quiz else { return };
        let (rows, part) = (quiz.rows(&self.story), self.under_the_pointer(world));
        let is_chosen = match (event, part) {
            (Event::Press(_, way @ (Button::Up | Button::Down)), _) if rows > 0 => {
                self.state.panel.row = next_index(self.state.panel.row, rows, way);
                return self.cue(world, "cursor");
            }
            (Event::Point | Event::PointerDown, Some(Part::Row(row))) => {
                self.state.panel.row = row;
                matches!(event, Event::PointerDown)
            }
            (Event::Press(_, Button::A), _) => true,
            (Event::Press(_, Button::B), _) | (Event::PointerDown, Some(_)) => rows == 0,
            _ => false,
        };
        match (quiz.stage(&self.story), self.state.panel.row) {
            _ if !is_chosen => {}
            (Stage::Asking(_), row) => self.move_in_the_quiz(world, Move::Answer(row)),
            (Stage::Explaining(..), _) => self.move_in_the_quiz(world, Move::Next),
            (Stage::Result, 0) => self.turn_to(world, Some(Page::default())),
            (Stage::Result, _) => self.move_in_the_quiz(world, Move::Quiz),
        }
    }

    /// It must be a legal one.
    pub(super) fn move_in_the_quiz(&mut self, world: &mut World, chosen: Move) {
        let quiz = self.state.quiz.get_or_insert_default();
        let (act, sound) = match chosen {
            Move::Answer(answer) => {
                quiz.answers.push(answer);
                (Act::Answer(answer + 1), if quiz.marks(&self.story).last() == Some(true) { "goal" } else { "wrong" })
            }
            Move::Next => {
                quiz.question += 1;
                (Act::Next, "page")
            }
            _ => {
                *quiz = Quiz::default();
                (Act::Quiz, "page")
            }
        };
        act.note(world);
        self.cue(world, sound);
        (self.state.panel.row, self.state.notebook) = (0, None);
    }
}
