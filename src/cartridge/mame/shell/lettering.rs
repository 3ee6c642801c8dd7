//! Words in the console's own alphabet, fitted to the room that there is for them.

use super::drawing::Point;
use crate::cartridge::typeset;
use crate::formats::colour::Colour;

/// Of a capital, in the alphabet's units.
const CAPITAL: f32 = 100.0;
const LINE_PITCH: f32 = 150.0;

pub(super) struct Text {
    /// The paths of each, and its length.
    lines: Vec<(String, f32)>,
    scale: f32,
}

impl Text {
    /// `height` is that of a capital, unless it must be smaller to fit.
    pub(super) fn line(words: &str, height: f32, width: f32) -> Self {
        Self::fitted(vec![set(words)], height, width)
    }

    pub(super) fn wrapped(words: &str, height: f32, width: f32) -> Self {
        let mut lines: Vec<String> = Vec::new();
        for word in words.split_inclusive([' ', '/']) {
            // Letters that are a little smaller read better than one more line.
            let fits = |line: &String| set(&format!("{line}{word}")).1 * height / CAPITAL <= 1.25 * width;
            match lines.last_mut() {
                Some(line) if fits(line) || word.trim() == "/" => *line += word,
                _ => lines.push(word.to_owned()),
            }
        }
        Self::fitted(lines.iter().map(|line| set(line)).collect(), height, width)
    }

    fn fitted(lines: Vec<(String, f32)>, height: f32, width: f32) -> Self {
        Self { scale: lines.iter().map(|(_, length)| width / length).fold(height / CAPITAL, f32::min), lines }
    }

    pub(super) fn width(&self) -> f32 {
        self.scale * self.lines.iter().map(|&(_, length)| length).fold(0.0, f32::max)
    }

    pub(super) fn height(&self) -> f32 {
        self.scale * (CAPITAL + LINE_PITCH * (self.lines.len() as f32 - 1.0))
    }

    /// About its middle. A `weight` of 18 is regular, and 22 bold.
    pub(super) fn draw(&self, [x, y]: Point, colour: Colour, weight: f32) -> String {
        let lines = self.lines.iter().enumerate().map(|(index, (paths, length))| {
            format!("<g transform='translate({} {})'>{paths}</g>", -length / 2.0, index as f32 * LINE_PITCH)
        });
        format!(
            "<g transform='translate({x} {}) scale({})' fill='none' stroke='{colour}' stroke-width='{weight}' \
             stroke-linecap='round' stroke-linejoin='round'>{}</g>",
            y - self.height() / 2.0,
            self.scale,
            String::from_iter(lines)
        )
    }
}

fn set(words: &str) -> (String, f32) {
    typeset(&words.trim().to_uppercase()).map_or((String::new(), CAPITAL), |(paths, length, _)| (paths, length))
}
