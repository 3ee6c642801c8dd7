//! What a game shows on a light-up board.

use serde_json::{Value, json};

use crate::cores::grid::{Grid, Place, Places};
use crate::formats::colour::Colour;
use crate::formats::json::object;

#[derive(Clone, PartialEq)]
pub(crate) struct Mirror {
    pub(crate) grid: Grid,
    /// Where a figure may pass.
    pub(crate) floor: Places,
    pub(crate) lights: Vec<Colour>,
    pub(crate) figures: Vec<Figure>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Figure {
    /// Where a person puts it before a game.
    pub(crate) home: Place,
    pub(crate) at: Place,
    /// How it gets there, while it is on its way.
    pub(crate) route: Vec<Place>,
}

impl Mirror {
    pub(crate) const DARK: Colour = Colour(0);

    /// The lights that are on, and each figure's cell.
    pub(crate) fn tell(grid: &Grid, lights: &[Colour], figures: impl Iterator<Item = Place>) -> Value {
        let lit = grid.places().zip(lights).filter(|(_, colour)| **colour != Self::DARK);
        json!({
            "lights": object(lit.map(|(place, colour)| (grid.name(place), json!(colour)))),
            "figures": Vec::from_iter(figures.map(|place| grid.name(place))),
        })
    }
}
