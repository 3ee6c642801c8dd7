//! The open notebook: its tabs, and what was said or a section of the glossary.

use super::history::{HISTORY_ROWS, Row, furthest_back, history};
use super::layout::ARTICLE_ROWS;
use super::{BLUE, Drawing, RED, SAND};
use crate::cores::adventure::notebook::{Page, Section};
use crate::cores::adventure::story::{Article, Kind, Speaker, words};
use crate::cores::cell::Cell;
use crate::cores::pen::palette::{DULL_PLATE, INK, LIT_PLATE, PLATE};
use crate::machine::dot_matrix;

const PICTURE: [i32; 2] = [444, 176];
const PICTURE_SIDE: f32 = 116.0;
const SIGN_SIDE: f32 = 84.0;

impl Drawing<'_, '_> {
    pub(super) fn notebook(&mut self, page: Page) {
        self.sheet("keys-in-the-notebook");
        for (tab, section) in self.state.notes.sections(self.story).into_iter().enumerate() {
            let [plate, ink] = if section == page.section { [BLUE, PLATE] } else { [SAND, BLUE] };
            self.pen.put(&Cell::new("tab", tab, 0), "plate", plate);
            self.pen.line("tab-name", tab, self.word(section.name()), ink);
        }
        self.pen.put(&Cell::new("close", 0, 0), "plate", RED);
        self.pen.put(&Cell::new("close-icon", 0, 0), "cross", PLATE);
        let has_more = match page.section {
            Section::Said => self.what_was_said(page.at.into()),
            Section::Glossary(kind) => self.articles(kind, page.at.into()),
        };
        for (row, glyph) in ["up", "down"].into_iter().enumerate().filter(|_| has_more != [false; 2]) {
            self.pen.put(&Cell::new("pager", 0, row), "plate", SAND);
            self.pen.put(&Cell::new("pager-icon", 0, row), glyph, if has_more[row] { RED } else { DULL_PLATE });
        }
    }

    /// Gives whether there is more above, and below.
    fn what_was_said(&mut self, back: usize) -> [bool; 2] {
        let (story, state) = (self.story, self.state);
        let back = furthest_back(story, state, back);
        let rows = Vec::from_iter(history(story, state).skip(back).take(HISTORY_ROWS + 1));
        for (number, row) in rows.iter().take(HISTORY_ROWS).rev().enumerate() {
            match row {
                Row::Scene(name) => {
                    self.pen.put(&Cell::new("said-scene", 0, number), "plate", SAND);
                    self.pen.line("said", number, name, BLUE);
                }
                Row::Speaker(name) => self.pen.line("said-by", number, &name.to_uppercase(), RED),
                Row::Words(words, Speaker::Narrator) => self.pen.line("said", number, words, BLUE),
                Row::Words(words, _) => self.pen.line("said", number, words, INK),
            }
        }
        if rows.is_empty() {
            self.pen.line("said", 0, self.word("nothing-said"), BLUE);
        }
        [rows.len() > HISTORY_ROWS, back > 0]
    }

    fn articles(&mut self, kind: Kind, chosen: usize) -> [bool; 2] {
        let (met, top) = (self.state.notes.articles(self.story, kind), chosen / ARTICLE_ROWS * ARTICLE_ROWS);
        for (row, &article) in met.iter().skip(top).take(ARTICLE_ROWS).enumerate() {
            let (article, is_chosen) = (&self.story.glossary.articles[article], top + row == chosen);
            self.plate(
                ["entry", "entry-rim"],
                [0, row],
                if is_chosen { LIT_PLATE } else { SAND },
                is_chosen.then_some(RED),
            );
            match &dot_matrix::wrap(article.name.of(self.state.language), words::NAME[0])[..] {
                [first, rest @ ..] if !rest.is_empty() => {
                    self.pen.line("entry-name-long", 2 * row, first, INK);
                    self.pen.line("entry-name-long", 2 * row + 1, &rest.join(" "), INK);
                }
                whole => self.pen.line("entry-name", row, &whole.concat(), INK),
            }
            if is_chosen {
                self.article(article);
            }
        }
        [top > 0, top + ARTICLE_ROWS < met.len()]
    }

    fn article(&mut self, article: &Article) {
        let state = self.state;
        match (article.picture, self.marker(["person", "place", "narrator"][article.kind as usize])) {
            (Some(picture), _) => self.icon(picture, PICTURE, PICTURE_SIDE, None),
            (None, Some(sign)) => self.icon(sign, PICTURE, SIGN_SIDE, Some(BLUE)),
            (None, None) => {}
        }
        self.pen.write("article-name", article.name.of(state.language), RED);
        let shown = article.paragraphs.iter().filter(|(condition, _)| state.progress.meets(condition));
        self.pen.write("article", &Vec::from_iter(shown.map(|(_, text)| text.of(state.language))).join("\n\n"), INK);
    }
}
