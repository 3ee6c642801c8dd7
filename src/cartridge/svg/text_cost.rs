//! The work of setting a text. usvg shapes a whole line again for each span in it.

use resvg::usvg::roxmltree::Node;
use svgtypes::LengthListParser;

use super::{Ids, attribute};

// In steps of `Allowances::reading`.
const SPAN: f64 = 2000.0;
const LETTER_SHAPED: f64 = 60.0;
const PAIR_OF_LETTERS: f64 = 0.5;
const LETTER_BY_PATH_BYTE: f64 = 0.5;

pub(super) fn steps(text: Node<'_, '_>, ids: &Ids<'_, '_>) -> f64 {
    let (mut steps, mut line) = (0.0, Line::default());
    for node in text.descendants() {
        if node.is_text() {
            line.spans += 1.0;
            line.letters += letters(node.text().unwrap_or_default()) as f64;
        } else if starts_a_line(node) {
            steps += std::mem::take(&mut line).steps();
        }
        if node.has_tag_name("textPath") && node.parent() == Some(text) {
            let paths = [Some(node), ids.linked_from(node)].into_iter().flatten().flat_map(|path| path.attributes());
            let bytes: usize = paths.map(|found| found.value().len()).sum();
            let runs = node.descendants().filter(Node::is_text).filter_map(|run| run.text());
            steps += LETTER_BY_PATH_BYTE * bytes as f64 * runs.map(letters).sum::<usize>() as f64;
        }
    }
    steps + line.steps()
}

/// In bytes. Spaces at the ends are one letter at most, unless there are very many.
pub(super) fn letters(run: &str) -> usize {
    if run.len() > run.trim().len() + 256 { run.len() } else { run.trim().len() }
}

#[derive(Default)]
struct Line {
    spans: f64,
    letters: f64,
}

impl Line {
    fn steps(self) -> f64 {
        let letters = self.letters + self.spans;
        self.spans * (SPAN + LETTER_SHAPED * letters) + PAIR_OF_LETTERS * letters * letters
    }
}

fn starts_a_line(span: Node<'_, '_>) -> bool {
    let is_placed =
        |axis| attribute(span, axis).is_some_and(|at| matches!(LengthListParser::from(at).next(), Some(Ok(_))));
    span.has_tag_name("tspan")
        && (is_placed("x") || is_placed("y"))
        && span.text().is_some_and(|run| !run.trim().is_empty())
}
