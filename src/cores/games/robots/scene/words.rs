//! Events, tiles and robots in plain words.

use crate::cores::games::robots::arena::Ground;
use crate::cores::games::robots::grid::Place;
use crate::cores::games::robots::rules::{Cards, Event, Move, Position};
use crate::cores::tabletop::{Beat, EVERYONE, Moment};
use crate::language::phrase::{count, list};

pub(super) fn narrate(position: &Position, event: Event) -> Beat {
    let (setting, on_turn) = (&position.setting, position.on_turn);
    let of = |seat: usize, deed: &str| Some((seat, format!("{}{deed}.", setting.name(seat))));
    let own = |deed: &str| of(on_turn, deed);
    let (line, sound, length) = match event {
        Event::TurnBegins => (own("'s turn"), "turn", 4),
        Event::CatchesUp { energy } => (own(&format!(" is behind, and gains {energy} energy")), "energy", 8),
        Event::IsRepaired => (own(" is damaged: 1 card and 1 action fewer this turn"), "", 8),
        Event::DeckIsShuffled => (own(" shuffles the discards into a new deck"), "shuffle", 8),
        Event::Draws(drawn) => (own(&format!(" draws {}", cards(position, drawn))), "draw", 6),
        Event::Chooses(Move::Play(play)) => {
            (own(&format!(" plays {}", setting.content.plays[usize::from(play)].name)), "play", 9)
        }
        Event::Chooses(Move::Discard(card)) => {
            (own(&format!(" discards {}", setting.content.cards[usize::from(card)].name)), "play", 7)
        }
        Event::Chooses(Move::Buy(slot)) => (own(&format!(" buys {}", setting.upgrade(slot).name)), "buy", 14),
        Event::Chooses(Move::EndTurn) => (own(" ends the turn"), "", 5),
        Event::UpgradeActs { slot } => (own(&format!("'s {} acts", setting.upgrade(slot).name)), "", 5),
        Event::TileActs { seat } => {
            let tile = setting.tile(position.players[seat].at).map_or("tile", |tile| &tile.name);
            (of(seat, &format!(" stops on a {tile}")), "", 4)
        }
        Event::Gains { seat, energy } => (of(seat, &format!(" gains {energy} energy")), "energy", 6),
        Event::Turns { .. } => (None, "swivel", 5),
        Event::ShotFlies { seat, at, .. } => {
            (None, if at.steps_to(position.players[seat].at) == 1 { "fire" } else { "" }, 2)
        }
        Event::Pushes { seat, other } => {
            let is_shot = position.players[seat].at.steps_to(position.players[other].at) > 1;
            (of(seat, &format!(" {} {}", if is_shot { "shoots" } else { "pushes" }, setting.name(other))), "push", 4)
        }
        Event::Steps { is_carried, .. } => (None, if is_carried { "carry" } else { "step" }, 5),
        Event::Falls { seat, loses_a_point, .. } => {
            (of(seat, if loses_a_point { " falls, and loses 1 point" } else { " falls" }), "fall", 14)
        }
        Event::ScoresAGoal => (own(" ends on the goal: 1 point"), "score", 12),
        Event::ScoresAFall { of } => (own(&format!(" gains 1 point for {}'s fall", setting.name(of))), "score", 12),
        Event::Returns { .. } if position.outcome.is_some() => (None, "", 1),
        Event::Returns { seat } => {
            let is_home = position.players[seat].at == position.players[seat].start;
            (of(seat, if is_home { " is back at the start" } else { " comes back near the start" }), "return", 7)
        }
        Event::Wins => (own(&format!(" reaches {} points, and wins", position.player().points)), "", 6),
        Event::RoundsRunOut => (Some((EVERYONE, "That was the last round.".to_owned())), "", 12),
    };
    let moment = match event {
        Event::TurnBegins => Moment::NewTurn,
        Event::Draws(_) => Moment::Reveal,
        _ => Moment::Plain,
    };
    Beat { moment, line, sound, length }
}

fn cards(position: &Position, cards: Cards) -> String {
    let kinds = (0..)
        .zip(&position.setting.content.cards)
        .map(|(kind, card)| (cards.iter().filter(|&it| it == kind).count(), &card.name));
    list(
        kinds
            .filter(|&(copies, _)| copies > 0)
            .map(|(copies, name)| if copies == 1 { name.clone() } else { format!("{copies} of {name}") }),
    )
}

pub(super) fn about_a_seat(position: &Position, seat: usize) -> String {
    let (player, name) = (&position.players[seat], position.setting.name(seat));
    let damage = if player.is_damaged { " Damaged." } else { "" };
    let hand = if player.hand.count() == 0 { "none".to_owned() } else { cards(position, player.hand) };
    format!("{name} has {} and {} energy.{damage} Cards: {hand}.", count(player.points.into(), "point"), player.energy)
}

pub(super) fn about_a_place(position: &Position, place: Place) -> String {
    let setting = &position.setting;
    let owner = position.players.iter().position(|player| player.start == place);
    let ground = match (setting.tile(place), setting.arena.ground(place), owner) {
        (Some(tile), ..) => format!("{}: {}", tile.name, tile.about),
        (_, Ground::Hole, _) => "No floor here. A robot that falls loses 1 point, and is damaged.".to_owned(),
        (.., Some(seat)) => format!("{}'s start, where it comes back after a fall.", setting.name(seat)),
        _ => "Plain floor.".to_owned(),
    };
    match position.robot_at(place) {
        Some(seat) => format!("{}, facing {}. {ground}", setting.name(seat), position.players[seat].facing.word()),
        None => ground,
    }
}
