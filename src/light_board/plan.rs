//! The commands that take a board from what it shows to what the game does.

use std::collections::BTreeMap;

use super::wire::{CELLS_IN_A_PACKET, Layout, MOST_FIGURES, Payload, Status};
use crate::cores::Mirror;
use crate::cores::grid::{Place, Places};
use crate::formats::colour::Colour;

/// What the board will be like once it has obeyed all that was planned.
pub(super) struct BoardState {
    layout: Option<Layout>,
    figures: [Option<Place>; MOST_FIGURES],
    lights: Vec<Colour>,
    /// Its status from before it was switched off. The figures still stand where that says.
    remembered: Option<Status>,
}

impl BoardState {
    /// Of a board that has just been greeted, which puts its lights out.
    pub(super) fn new(status: &Status, remembered: Option<Status>) -> Self {
        Self { layout: status.layout, figures: status.figures, lights: Vec::new(), remembered }
    }

    /// One piece of work, which is best not left half done. It is empty once the board is up to date.
    pub(super) fn next_batch(&mut self, wanted: &Mirror, with_lights: bool) -> Vec<Payload> {
        let layout = Layout::of(&wanted.grid);
        let fits = |had: Option<Layout>, figures: [Option<Place>; MOST_FIGURES]| {
            had == Some(layout) && (0..).zip(figures).all(|(index, at)| at.is_some() == (index < wanted.figures.len()))
        };
        if !fits(self.layout, self.figures) {
            let homes = std::array::from_fn(|index| wanted.figures.get(index).map(|figure| figure.home));
            let figures = self.remembered.filter(|it| fits(it.layout, it.figures)).map_or(homes, |it| it.figures);
            *self = Self { layout: Some(layout), figures, lights: Vec::new(), remembered: None };
            let stands = (0..).zip(figures).filter_map(|(figure, on)| Some(Payload::Stand { figure, on: on? }));
            return [Payload::Calibrate(layout)].into_iter().chain(stands).collect();
        }
        self.remembered = None;
        self.lights.resize(wanted.lights.len(), Mirror::DARK);
        if with_lights && self.lights != wanted.lights {
            let before = std::mem::replace(&mut self.lights, wanted.lights.clone());
            return repaint(&wanted.lights, |index| before[index] != wanted.lights[index]);
        }
        self.move_a_figure(wanted).unwrap_or_default()
    }

    fn move_a_figure(&mut self, wanted: &Mirror) -> Option<Vec<Payload>> {
        let (grid, taken) = (&wanted.grid, Places::from_iter(self.figures.into_iter().flatten()));
        let places = self.figures.iter().zip(&wanted.figures).enumerate();
        let astray = Vec::from_iter(
            places.filter_map(|(index, (&at, figure))| Some((index, at.filter(|&at| at != figure.at)?, figure))),
        );
        let (index, from, to, laid) = match astray.iter().find(|(.., figure)| !taken.has(figure.at)) {
            Some(&(index, from, figure)) => (index, from, figure.at, &figure.route[..]),
            // Each stands where another belongs, so one steps aside.
            None => {
                let (&(index, from, _), goals) = (astray.first()?, wanted.figures.iter().map(|it| it.at).collect());
                let spare = (Places::from_iter(grid.places()) - taken - goals).iter();
                (index, from, spare.min_by_key(|&it| (!wanted.floor.has(it), grid.distance(from, it)))?, &[][..])
            }
        };
        let is_good = laid.first().is_some_and(|&first| grid.neighbours(from).has(first))
            && !laid.iter().any(|&it| taken.has(it));
        let route = if is_good {
            Some(laid.to_vec())
        } else {
            grid.route(from, to, (wanted.floor - taken) | to.into()).map(|it| it.to_vec())
        };
        let trip = route.map_or(vec![Payload::Slip(to)], |route| {
            route.chunks(CELLS_IN_A_PACKET).map(|it| Payload::Go(it.into())).collect()
        });
        self.figures[index] = Some(to);
        let pick_up = vec![Payload::Go(vec![from]), Payload::Magnet { is_on: true }];
        Some([pick_up, trip, vec![Payload::Magnet { is_on: false }]].concat())
    }
}

pub(super) fn repaint(lights: &[Colour], is_sent: impl Fn(usize) -> bool) -> Vec<Payload> {
    let mut by_colour: BTreeMap<u32, Vec<Place>> = BTreeMap::new();
    for (index, colour) in lights.iter().enumerate().filter(|&(index, _)| is_sent(index)) {
        by_colour.entry(colour.0).or_default().push(Place(index as u8));
    }
    let paints = by_colour.iter().flat_map(|(&colour, places)| {
        places.chunks(CELLS_IN_A_PACKET).map(move |places| Payload::Paint(Colour(colour), places.into()))
    });
    paints.chain([Payload::Show]).collect()
}
