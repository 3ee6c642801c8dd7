//! The emulated board, for people and for programs.

use serde_json::{Value, json};

use super::Firmware;
use crate::cores::Mirror;
use crate::cores::grid::Shape;

impl Firmware {
    pub(crate) fn json(&self) -> Value {
        let figures = self.figures.into_iter().flatten();
        let mut told = self
            .grid
            .as_ref()
            .map_or(json!({ "lights": {}, "figures": [] }), |grid| Mirror::tell(grid, &self.lights, figures));
        (told["magnet"], told["steps_per_cell"], told["counts"]) =
            (json!(self.held.is_some()), json!(self.steps_per_cell), json!(self.tally));
        told
    }

    /// In a terminal's colours.
    pub(crate) fn picture(&self) -> String {
        let Some(grid) = &self.grid else { return "Waiting for a game.\n".to_owned() };
        let mut text = String::new();
        for row in 0..grid.rows {
            let is_shifted = grid.shape == Shape::Hex && row % 2 == 1;
            let cells =
                (0..grid.columns - usize::from(is_shifted)).filter_map(|column| grid.place(column, row)).map(|place| {
                    let (light, figure) =
                        (self.lights[place.index()], self.figures.iter().position(|&at| at == Some(place)));
                    let [_, red, green, blue] = light.0.to_be_bytes().map(|level| level.max(28));
                    let sign = match figure {
                        Some(figure) if self.held == Some(figure) => format!("*{}*", figure + 1),
                        Some(figure) => format!("({})", figure + 1),
                        None => " . ".to_owned(),
                    };
                    format!("\x1B[48;2;{red};{green};{blue};{}m {sign} \x1B[0m ", if light.is_dark() { 97 } else { 30 })
                });
            text += &format!("{}{}\n\n", if is_shifted { "   " } else { "" }, String::from_iter(cells));
        }
        let tally = &self.tally;
        format!(
            "{text}{} commands, {} packets spoilt, buffer at most {} bytes, {} overflows, {} mishaps\n",
            tally.commands, tally.spoilt, tally.fullest, tally.overflows, tally.mishaps
        )
    }
}
