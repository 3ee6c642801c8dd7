//! The panel while there is something to read or to choose.

use super::layout::LIST_ROWS;
use super::{BLUE, Drawing, RED, SKY};
use crate::cores::adventure::state::{Activity, Menu};
use crate::cores::adventure::story::Speaker;
use crate::cores::cell::Cell;
use crate::cores::pen::palette::{INK, LIT_PLATE, PLATE};

const PORTRAIT: [i32; 2] = [82, 629];
const PORTRAIT_SIDE: f32 = 116.0;
const SIGN_SIDE: f32 = 92.0;

impl Drawing<'_, '_> {
    pub(super) fn page(&mut self) {
        let (story, state) = (self.story, self.state);
        self.plate(["page", "page-rim"], [0, 0], PLATE, Some(SKY));
        match (state.menu, state.activity(story)) {
            (Some(_), _) | (_, Activity::Choosing | Activity::Exploring) => {
                self.portrait(Speaker::Hero);
                self.list();
            }
            (_, Activity::Reading(speaker, text)) => {
                let (name, pages) = (state.name_of(story, speaker).to_uppercase(), text.pages(state.language));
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
                self.speech(Speaker::Narrator, "", &format!("{}\n{}", self.word("the-end"), self.word("play-again")));
            }
        }
    }

    fn speech(&mut self, speaker: Speaker, name: &str, text: &str) {
        self.portrait(speaker);
        self.pen.line("speaker", 0, name, RED);
        self.pen.write("line", text, if speaker == Speaker::Narrator { BLUE } else { INK });
    }

    fn portrait(&mut self, speaker: Speaker) {
        let hero = &self.state.scene(self.story).hero;
        let face = match speaker {
            Speaker::Hero => hero.portrait.or(Some(hero.standing)),
            Speaker::Voice(voice) => self.story.voices[voice].portrait,
            Speaker::Character(thing) => {
                let thing = &self.story.things[thing];
                thing.portrait.or_else(|| thing.animations.first()?.frames.first().copied())
            }
            Speaker::Narrator | Speaker::Hint(..) => None,
        };
        let sign = self.marker(if let Speaker::Hint(..) = speaker { "hint" } else { "narrator" });
        match (face, sign) {
            (Some(face), _) => self.icon(face, PORTRAIT, PORTRAIT_SIDE, None),
            (None, Some(sign)) => self.icon(sign, PORTRAIT, SIGN_SIDE, Some(BLUE)),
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
