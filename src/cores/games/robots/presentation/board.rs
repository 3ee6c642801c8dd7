//! The arena on the glass: floor, tiles and robots, and over them a preview or an event.

use super::preview::Preview;
use super::spots::{self, on_the_board};
use crate::cores::games::robots::arena::Ground;
use crate::cores::games::robots::grid::{Facing, Place};
use crate::cores::games::robots::rules::{Event, Move, Position};
use crate::cores::tabletop::{Focus, OnPress, Pen, palette};
use crate::formats::colour::Colour;

const LAYERS: [&str; 8] = ["floor", "tile", "stand", "robot", "trail", "mark", "badge", "board"];
const FLOOR: [Colour; 2] = [Colour(0xF1_F0E4), Colour(0xDF_E2D6)];
const SPARE_START: Colour = Colour(0xB4_BAB4);
/// The usual gold would be lost on a flag.
const BRIGHT_GOLD: Colour = Colour(0xFF_D030);
const HAZARD: Colour = Colour(0xF2_C230);

pub(super) fn draw(position: &Position, focus: &Focus<'_, Position>, pen: &mut Pen<'_>) {
    let arena = &position.scenario.arena;
    LAYERS.into_iter().for_each(|layer| pen.resize(layer, [arena.columns, arena.rows]));
    arena.places().for_each(|place| draw_the_ground(position, place, pen));
    let moving = if let Focus::Event(&Event::Steps { seats, .. }) = *focus { seats } else { 0 };
    for (seat, player) in position.players.iter().enumerate().filter(|(_, player)| !player.has_fallen) {
        let (badge, turns) = (position.scenario.badge(seat), player.facing as u8);
        let pose = if moving >> seat & 1 == 1 && (player.at.column + player.at.row) % 2 == 0 { ".moving" } else { "" };
        pen.put_turned(&on_the_board("stand", player.at), "stand", badge.pale, turns);
        pen.put_turned(&on_the_board("robot", player.at), &format!("robot.{}{pose}", badge.symbol), badge.ink, turns);
    }
    match *focus {
        Focus::Event(&event) => draw_an_event(position, event, pen),
        Focus::Cursor { picked, on } => {
            let choices = spots::choices(position, picked.first().unwrap_or(&on.cell));
            let previewed = match (on.on_press, &spots::legal_plays(position, &choices)[..]) {
                (OnPress::Play(chosen), _) | (OnPress::Pick, &[chosen]) => Some(chosen),
                _ => None,
            };
            previewed.into_iter().for_each(|chosen| draw_a_preview(position, chosen, pen));
            // The outline of a landing marks its tile already.
            let is_outlined = |chosen: Move| {
                Some(chosen) == previewed
                    && Preview::of(position, chosen).is_some_and(|it| it.has_moved(position.on_turn))
            };
            for (place, _) in spots::targets(position, &choices).into_iter().filter(|&(_, chosen)| !is_outlined(chosen))
            {
                pen.put(&on_the_board("board", place), "target", palette::CURSOR);
            }
        }
        Focus::Nothing => {}
    }
}

fn draw_the_ground(position: &Position, place: Place, pen: &mut Pen<'_>) {
    let (scenario, arena) = (&position.scenario, &position.scenario.arena);
    let plain = FLOOR[(place.column + place.row) as usize % 2];
    let owner = position.players.iter().position(|player| player.start == place);
    let owners_ink = owner.map_or(SPARE_START, |seat| scenario.badge(seat).ink);
    let (floor, tile) = match (scenario.tile(place), arena.ground(place)) {
        (Some(tile), _) => {
            let facing = if tile.commands.have_a_direction() { arena.facing(place) } else { Facing::North };
            (Some(tile.pale), Some((tile.id.as_str(), tile.ink, facing)))
        }
        (_, Ground::Start) => (Some(plain), Some(("start", owners_ink, arena.facing(place)))),
        (_, Ground::Hole) => (None, is_a_pit(position, place).then_some(("hole", HAZARD, Facing::North))),
        _ => (Some(plain), None),
    };
    floor.into_iter().for_each(|tint| pen.put(&on_the_board("floor", place), "floor", tint));
    if let Some((glyph, tint, facing)) = tile.filter(|_| position.robot_at(place).is_none()) {
        pen.put_turned(&on_the_board("tile", place), glyph, tint, facing as u8);
    }
}

/// With floor all round it, and so not simply the arena's edge.
fn is_a_pit(position: &Position, place: Place) -> bool {
    Facing::ALL.into_iter().all(|towards| position.scenario.arena.ground(place.next(towards)) != Ground::Hole)
}

fn draw_a_preview(position: &Position, chosen: Move, pen: &mut Pen<'_>) {
    let Some(preview) = Preview::of(position, chosen) else { return };
    let ink = |seat: usize| position.scenario.badge(seat).ink;
    for &(seat, at, towards) in &preview.beams {
        pen.put_turned(&on_the_board("trail", at), "beam", ink(seat), towards as u8);
    }
    for &(seat, from, towards) in &preview.trails {
        pen.put_turned(&on_the_board("trail", from), "trail", ink(seat), towards as u8);
    }
    for (seat, (before, after)) in position.players.iter().zip(&preview.after.players).enumerate() {
        // An outline over a robot that will fall would muddy its skull.
        let is_clear = position.robot_at(after.at).is_none_or(|there| !preview.fallen.contains(&there));
        if is_clear && !preview.fallen.contains(&seat) && (before.at, before.facing) != (after.at, after.facing) {
            // Turning on the spot is clearer as an arrow than as an outline over the robot.
            let (layer, glyph, at) =
                if before.at == after.at { ("trail", "trail", after.at) } else { ("mark", "landing", after.at) };
            pen.put_turned(&on_the_board(layer, at), glyph, ink(seat), after.facing as u8);
        }
    }
    preview.goal.into_iter().for_each(|goal| pen.put(&on_the_board("badge", goal), "star", BRIGHT_GOLD));
    for &seat in &preview.fallen {
        pen.put(&on_the_board("badge", position.players[seat].at), "doomed", palette::INK);
    }
}

fn draw_an_event(position: &Position, event: Event, pen: &mut Pen<'_>) {
    let (badges, on_turn) = (&position.scenario.content.badges, position.on_turn);
    let mark = |seat: usize| on_the_board("mark", position.players[seat].at);
    match event {
        Event::Chooses(chosen @ Move::Play(_)) => draw_a_preview(position, chosen, pen),
        Event::CatchesUp { .. } | Event::Chooses(Move::Buy(_)) => pen.put(&mark(on_turn), "sparks", palette::GOLD),
        Event::Gains { seat, .. } => pen.put(&mark(seat), "sparks", palette::GOLD),
        Event::ShotFlies { seat, at, towards } => {
            pen.put_turned(&on_the_board("mark", at), "shot", badges[seat].ink, towards as u8)
        }
        Event::Pushes { other, .. } => pen.put(&mark(other), "burst", palette::CURSOR),
        Event::ScoresAGoal | Event::ScoresAFall { .. } | Event::Wins => pen.put(&mark(on_turn), "star", palette::GOLD),
        Event::Returns { seat } => pen.put(&mark(seat), "beacon", badges[seat].ink),
        Event::Falls { seat, towards, .. } => {
            let from = position.players[seat].at;
            pen.put_turned(&on_the_board("trail", from), "trail", badges[seat].ink, towards as u8);
            // Beyond the edge there is no cell, so it topples where it stood.
            match position.scenario.arena.index(from.next(towards)) {
                Some(_) => pen.put(&on_the_board("robot", from.next(towards)), "robot.falling", badges[seat].pale),
                None => pen.put(&on_the_board("robot", from), "robot.falling", badges[seat].ink),
            }
        }
        _ => {}
    }
}
