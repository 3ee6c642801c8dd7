//! The panel while there is something to read or to choose.

use super::layout::LIST_ROWS;
use super::{BLUE, Drawing, RED, SKY};
use crate::cores::adventure::state::{Activity, Menu};
use crate::cores::adventure::story::{PAGE, Speaker};
use crate::cores::cell::Cell;
use crate::cores::pen::palette::{INK, LIT_PLATE, PLATE};
use crate::machine::dot_matrix;

const PORTRAIT: [i32; 2] = [82, 629];
const PORTRAIT_SIDE: f32 = 116.0;
const SIGN_SHARE: f32 = 0.8;
const FOOT_OF_THE_QUESTION: i32 = 561;
const ROW_HEIGHT: i32 = 31;

impl Drawing<'_, '_> {
    pub(super) fn page(&mut self) {
        let (story, state) = (self.story, self.state);
        self.plate(["page", "page-rim"], [0, 0], PLATE, Some(SKY));
        match (state.menu, state.activity(story)) {
            (Some(_), _) | (_, Activity::Choosing | Activity::Exploring) => {
                if state.menu.is_none() {
                    self.question();
                }
                self.portrait(Speaker::Hero, PORTRAIT, PORTRAIT_SIDE);
                self.list();
            }
            (_, Activity::Reading(speaker, text)) => {
                let (name, pages) = (self.name_of(speaker), text.pages(state.language));
                let name =
                    if let Speaker::Hint(step, of @ 2..) = speaker { format!("{name} {step}/{of}") } else { name };
                self.speech(speaker, &name, &pages[state.panel.page.min(pages.len() - 1)]);
                self.sign(1, "down");
            }
            (_, Activity::Minigame(game)) => {
                let remark = state.remark.map_or("", |line| story.minigames[game].lines[line].1.of(state.language));
                self.speech(Speaker::Hint(1, 1), "", remark);
                self.pen.line("aside", 0, self.word("keys-to-skip"), BLUE);
                self.sign(0, "skip");
            }
            (_, Activity::Over) => {
                let words = ["the-end", "start-the-quiz", "play-again"].into_iter();
                let words = words.filter(|&id| id != "start-the-quiz" || !story.quiz.is_empty());
                self.speech(Speaker::Narrator, "", &Vec::from_iter(words.map(|id| self.word(id))).join("\n"));
            }
        }
    }

    fn name_of(&self, speaker: Speaker) -> String {
        self.state.name_of(self.story, self.state.progress.scene, speaker).to_uppercase()
    }

    /// On a plate above the panel, which is as high as it needs. Of a long line, the end is what asks.
    fn question(&mut self) {
        let asked = self.state.question(self.story).map(|(speaker, text)| (speaker, text.of(self.state.language)));
        let listener = self.state.trail.as_ref().and_then(|trail| trail.listener(self.story));
        let (speaker, text) =
            asked.unwrap_or((listener.map_or(Speaker::Narrator, Speaker::Character), self.word("what-to-say")));
        let ink = if asked.is_none() || speaker == Speaker::Narrator { BLUE } else { INK };
        let lines = dot_matrix::wrap(text, PAGE[0]);
        let lines = &lines[lines.len().saturating_sub(PAGE[1])..];
        let (rows, top) = (lines.len().max(1), PAGE[1] - lines.len().max(1));
        self.pen.put(&Cell::new("ask", 0, 0), &format!("plate-{rows}"), PLATE);
        self.pen.put(&Cell::new("ask-rim", 0, 0), &format!("rim-{rows}"), RED);
        self.pen.line("asker", top, &self.name_of(speaker), RED);
        for (row, line) in (top..).zip(lines) {
            self.pen.line("question", row, line, ink);
        }
        let height = (rows as i32 + 1) * ROW_HEIGHT;
        self.portrait(speaker, [PORTRAIT[0], FOOT_OF_THE_QUESTION - height / 2], height as f32 - 10.0);
    }

    fn speech(&mut self, speaker: Speaker, name: &str, text: &str) {
        self.portrait(speaker, PORTRAIT, PORTRAIT_SIDE);
        self.pen.line("speaker", 0, name, RED);
        self.pen.write("line", text, if speaker == Speaker::Narrator { BLUE } else { INK });
    }

    fn portrait(&mut self, speaker: Speaker, middle: [i32; 2], side: f32) {
        let hero = &self.state.scene(self.story).hero;
        let face = match speaker {
            Speaker::Hero => hero.portrait.or(Some(hero.standing)),
            Speaker::Voice(voice) => self.story.voices[voice].portrait,
            Speaker::Character(thing) => self.story.things[thing].face(),
            Speaker::Narrator | Speaker::Hint(..) => None,
        };
        let sign = self.marker(if let Speaker::Hint(..) = speaker { "hint" } else { "narrator" });
        match (face, sign) {
            (Some(face), _) => self.icon(face, middle, side, None),
            (None, Some(sign)) => self.icon(sign, middle, SIGN_SHARE * side, Some(BLUE)),
            (None, None) => {}
        }
    }

    fn list(&mut self) {
        let (rows, chosen) = (self.state.rows(self.story), self.state.panel.row);
        let top = chosen / LIST_ROWS * LIST_ROWS;
        self.pen.put(&Cell::new("row", 0, chosen - top), "plate", LIT_PLATE);
        self.pen.put_turned(&Cell::new("row-arrow", 0, chosen - top), "down", RED, 3);
        if self.state.menu == Some(Menu::Title) {
            self.pen.line("aside", 0, self.story.word("keys-on-a-keyboard", chosen), BLUE);
        }
        for (row, (_, text)) in rows.iter().enumerate().skip(top).take(LIST_ROWS) {
            self.pen.line("options", row - top, text, if row == chosen { INK } else { BLUE });
        }
        if top > 0 {
            self.sign(0, "up");
        }
        if top + LIST_ROWS < rows.len() {
            self.sign(1, "down");
        }
    }

    fn sign(&mut self, row: usize, glyph: &str) {
        self.pen.put(&Cell::new("scroll", 0, row), glyph, RED);
    }
}
