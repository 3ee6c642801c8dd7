//! What is highlighted. The glass and a light-up board both draw these layers, each over the one before.

use super::spots::{self, ACT};
use crate::cores::games::skirmish::rules::{Event, Gait, Move, Position};
use crate::cores::grid::{Place, Places, Route};
use crate::cores::tabletop::{Focus, OnPress, Rules};
use crate::cores::{Figure, Mirror};
use crate::formats::colour::Colour;

const OBSTACLE: Colour = Colour(0xA0_0000);
const RAIN: Colour = Colour(0x00_1850);
const REACH: Colour = Colour(0x00_A0C0);
const AREA: Colour = Colour(0xFF_6000);
const ROUTE: Colour = Colour(0xFF_E000);
const CURSOR: Colour = Colour(0xFF_FFFF);

#[derive(Default)]
pub(super) struct Layers {
    pub(super) reach: Places,
    pub(super) area: Places,
    pub(super) route: Route,
    pub(super) cursor: Option<Place>,
    /// What is happening, or would if the move were confirmed, each with its place.
    pub(super) happenings: Vec<(Place, Event)>,
    pub(super) is_a_forecast: bool,
}

impl Layers {
    pub(super) fn of(position: &Position, focus: &Focus<'_, Position>) -> Self {
        let waiting = position.pending.and_then(|pending| pending.ability);
        let area = waiting.and_then(|(slot, at)| Some(position.area(position.ability(slot)?, at)));
        let mut layers = Self { area: area.unwrap_or_default(), ..Self::default() };
        match focus {
            Focus::Event(event) => {
                match event {
                    Event::Uses { area, .. } => layers.area = *area,
                    Event::Steps { route, taken, .. } => layers.route.extend(route[*taken..].iter().copied()),
                    _ => {}
                }
                layers.happenings.push((position.place_of(event), (*event).clone()));
            }
            Focus::Cursor { .. } if let Some(seat) = position.reactor() => {
                layers.happenings.push((position.cats[seat].at, Event::MayReact(seat)));
            }
            Focus::Cursor { picked, on } if position.chooser().is_none() => {
                let (row, cursor) = (picked.first().unwrap_or(&on.cell), spots::place_of(position, &on.cell));
                let ability =
                    row.row.checked_sub(1).filter(|_| row.grid == ACT).and_then(|slot| position.ability(slot as u8));
                layers.cursor = cursor;
                layers.reach = match ability {
                    _ if row.grid != ACT && cursor.is_none() => Places::default(),
                    None => position.walks().collect(),
                    Some(ability) if ability.is_aimed() => position.reach(ability, position.here()),
                    Some(_) => Places::default(),
                };
                let aim = ability.and_then(|it| {
                    if it.is_aimed() { cursor.filter(|&at| layers.reach.has(at)) } else { Some(position.here()) }
                });
                layers.area = ability.zip(aim).map(|(ability, at)| position.area(ability, at)).unwrap_or_default();
                if let OnPress::Play(chosen @ (Move::Walk { .. } | Move::Use { .. })) = on.on_press {
                    layers.foresee(position, chosen);
                }
            }
            _ => {}
        }
        layers.area = layers.area - position.here().into();
        layers
    }

    fn foresee(&mut self, position: &Position, chosen: Move) {
        if position.check(chosen).is_ok() {
            (self.happenings, self.is_a_forecast) = (position.foresee(chosen), true);
            let is_own = |event: &Event| matches!(event, Event::Steps { gait: Gait::Walk | Gait::Leap, .. });
            self.route = self.happenings.iter().filter(|(_, it)| is_own(it)).map(|&(place, _)| place).collect();
        }
    }

    pub(super) fn mirror(&self, position: &Position) -> Mirror {
        let (map, seats) = (position.map(), 0..position.seats());
        let light = |seat: usize| if position.cats[seat].hero.is_some() { position.hero(seat).light } else { CURSOR };
        let wet = map.floor.iter().filter(|&place| position.rain_on(place) > 0);
        let ground = [(map.obstacles.iter().map(|it| it.0).collect(), OBSTACLE), (wet.collect(), RAIN)];
        let heroes =
            seats.clone().map(|seat| (Places::from_iter([map.homes[seat], position.cats[seat].at]), light(seat)));
        let highlights = [
            (self.reach, REACH),
            (self.area, AREA),
            (self.route.iter().copied().collect(), ROUTE),
            (self.cursor.into_iter().collect(), CURSOR),
        ];
        let mut lights = vec![Mirror::DARK; map.grid.places().count()];
        for (places, colour) in ground.into_iter().chain(heroes).chain(highlights) {
            Places::iter(places).for_each(|place| lights[place.index()] = colour);
        }
        let figure = |seat: usize| {
            // A figure is sent on its whole way at the first step.
            let route = self.happenings.iter().filter(|_| !self.is_a_forecast).find_map(|(_, event)| match event {
                Event::Steps { seat: mover, route, .. } if *mover == seat => Some(route.to_vec()),
                _ => None,
            });
            let route = route.unwrap_or_default();
            Figure { home: map.homes[seat], at: route.last().copied().unwrap_or(position.cats[seat].at), route }
        };
        Mirror { grid: map.grid.clone(), floor: map.floor, lights, figures: seats.map(figure).collect() }
    }
}
