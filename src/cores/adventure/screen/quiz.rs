//! The questions at the end: one with its answers and its explanation, or the result.

use super::layout::first_row;
use super::{BLUE, Drawing, RED, SAND};
use crate::cores::adventure::quiz::{AFTERWARDS, Quiz, Stage};
use crate::cores::adventure::story::Question;
use crate::cores::cell::Cell;
use crate::cores::pen::palette::{DULL_PLATE, INK, LIT_PLATE};
use crate::formats::colour::Colour;

const GREEN: Colour = Colour(0x1F_7A3D);
const RIGHT_PLATE: Colour = Colour(0xB4_DBA4);
const WRONG_PLATE: Colour = Colour(0xF2_B8A4);
/// The cells for the marks, of which the last are used.
const MARKS: usize = 12;

impl Drawing<'_, '_> {
    pub(super) fn quiz(&mut self, quiz: &Quiz) {
        let (story, language, stage) = (self.story, self.state.language, quiz.stage(self.story));
        let count = story.quiz.len();
        self.sheet(if let Stage::Explaining(..) = stage { "keys-to-go-on" } else { "keys-to-answer" });
        let marks = quiz.marks(story).map(|is_right| if is_right { ("tick", GREEN) } else { ("cross", RED) });
        for (column, (glyph, tint)) in
            (MARKS.saturating_sub(count)..MARKS).zip(marks.chain([("dot", DULL_PLATE); MARKS]))
        {
            self.pen.put(&Cell::new("mark", column, 0), glyph, tint);
        }
        if let Stage::Asking(question) | Stage::Explaining(question, _) = stage {
            self.pen.line("quiz-heading", 0, &format!("{} {}/{count}", self.word("question"), quiz.question + 1), RED);
            self.pen.write("quiz-question", question.text.of(language), INK);
        }
        match stage {
            Stage::Asking(question) => self.rows(0, question.answers.iter().map(|answer| answer.of(language))),
            Stage::Explaining(question, given) => self.explanation(question, given),
            Stage::Result => {
                let score = quiz.score(story);
                self.pen.line("quiz-heading", 0, self.word("right-answers"), RED);
                self.pen.line("score", 0, &format!("{score}/{count}"), BLUE);
                self.pen.line(
                    "score-remark",
                    0,
                    self.word(if score == count { "all-right" } else { "some-wrong" }),
                    INK,
                );
                self.rows(first_row(stage), AFTERWARDS.map(|id| self.word(id)).into_iter());
            }
        }
    }

    fn rows<'t>(&mut self, first: usize, texts: impl Iterator<Item = &'t str>) {
        for (row, text) in (first..).zip(texts) {
            let look =
                if row - first == self.state.panel.row { (LIT_PLATE, Some(("next", RED))) } else { (SAND, None) };
            self.answer(row, text, look);
        }
    }

    fn explanation(&mut self, question: &Question, given: usize) {
        let language = self.state.language;
        for (row, answer) in question.answers.iter().enumerate() {
            let look = match row {
                _ if row == question.right => (RIGHT_PLATE, Some(("tick", GREEN))),
                _ if row == given => (WRONG_PLATE, Some(("cross", RED))),
                _ => (SAND, None),
            };
            self.answer(row, answer.of(language), look);
        }
        let (verdict, tint) = if given == question.right { ("right", GREEN) } else { ("wrong", RED) };
        self.pen.line("verdict", 0, self.word(verdict), tint);
        self.pen.write("explanation", question.explanation.of(language), INK);
    }

    /// Its look is the tint of its plate, and perhaps a sign with a tint of its own.
    fn answer(&mut self, row: usize, text: &str, (plate, sign): (Colour, Option<(&str, Colour)>)) {
        self.plate(["answer", "answer-rim"], [0, row], plate, sign.map(|(_, tint)| tint));
        sign.into_iter().for_each(|(glyph, tint)| self.pen.put(&Cell::new("answer-icon", 0, row), glyph, tint));
        self.pen.line("answer-text", row, text, INK);
    }
}
