//! Events, tiles and robots in plain words.

use crate::cores::games::robots::arena::Ground;
use crate::cores::games::robots::grid::Place;
use crate::cores::games::robots::rules::{Cards, Event, Move, Position};
use crate::cores::tabletop::Narration;
use crate::language::{Argument, Message, message};

pub(super) fn narrate(position: &Position, event: Event) -> Narration {
    let scenario = &position.scenario;
    let seat = match event {
        Event::TileActs { seat } | Event::Gains { seat, .. } | Event::Returns { seat } => seat,
        Event::Pushes { seat, .. } | Event::Falls { seat, .. } | Event::ShotFlies { seat, .. } => seat,
        _ => position.on_turn,
    };
    let (name, robot) = (scenario.name(seat), &position.players[seat]);
    let told = |line: Message, sound: &'static str, length: u32| (Some(line), sound, length);
    let (line, sound, length) = match event {
        Event::TurnBegins => told(message!("robots-log-turn", name), "turn", 4),
        Event::CatchesUp { energy } => told(message!("robots-log-catches-up", name, energy), "energy", 8),
        Event::IsRepaired => told(message!("robots-log-damaged", name), "", 8),
        Event::DeckIsShuffled => told(message!("robots-log-shuffles", name), "shuffle", 8),
        Event::Draws(drawn) if scenario.covers_the_hand(seat) => {
            told(message!("phones-log-draws", name, count = drawn.count()), "draw", 6)
        }
        Event::Draws(drawn) => told(message!("robots-log-draws", name, cards = cards(position, drawn)), "draw", 6),
        Event::Chooses(Move::Play(it)) => {
            told(message!("robots-log-plays", name, card = &scenario.play(it).name), "play", 9)
        }
        Event::Chooses(Move::Discard(it)) => {
            told(message!("robots-log-discards", name, card = &scenario.card(it).name), "play", 7)
        }
        Event::Chooses(Move::Buy(slot)) => {
            told(message!("robots-log-buys", name, upgrade = &scenario.upgrade(slot).name), "buy", 14)
        }
        Event::Chooses(Move::EndTurn) => told(message!("robots-log-ends", name), "", 5),
        Event::UpgradeActs { slot } => {
            told(message!("robots-log-upgrade-acts", name, upgrade = &scenario.upgrade(slot).name), "", 5)
        }
        Event::TileActs { .. } => {
            (scenario.tile(robot.at).map(|it| message!("robots-log-tile", name, tile = &it.name)), "", 4)
        }
        Event::Gains { energy, .. } => told(message!("robots-log-gains", name, energy), "energy", 6),
        Event::Turns { .. } => (None, "swivel", 5),
        Event::ShotFlies { at, .. } => (None, if at.steps_to(robot.at) == 1 { "fire" } else { "" }, 2),
        Event::Pushes { other, .. } => {
            let is_a_shot = robot.at.steps_to(position.players[other].at) > 1;
            told(message!("robots-log-pushes", name, other = scenario.name(other), is_a_shot), "push", 4)
        }
        Event::Steps { is_carried, .. } => (None, if is_carried { "carry" } else { "step" }, 5),
        Event::Falls { loses_a_point, .. } => told(message!("robots-log-falls", name, loses_a_point), "fall", 14),
        Event::ScoresAGoal => told(message!("robots-log-goal", name), "score", 12),
        Event::ScoresAFall { of } => {
            told(message!("robots-log-knock-off", name, other = scenario.name(of)), "score", 12)
        }
        Event::Returns { .. } if position.outcome.is_some() => (None, "", 1),
        Event::Returns { .. } => {
            told(message!("robots-log-returns", name, is_home = robot.at == robot.start), "return", 7)
        }
        Event::Wins => told(message!("robots-log-wins", name, points = robot.points), "", 6),
        Event::RoundsRunOut => told(message!("robots-log-last-round"), "", 12),
    };
    Narration { line, seat: (event != Event::RoundsRunOut).then_some(seat), sound: sound.into(), length }
}

fn cards(position: &Position, cards: Cards) -> Argument {
    let kinds = position.scenario.content.cards.iter().zip(cards.copies()).filter(|&(_, copies)| copies > 0);
    kinds.map(|(card, copies)| message!("robots-copies", card = &card.name, copies)).collect()
}

pub(super) fn about_a_seat(position: &Position, seat: usize) -> Message {
    let (player, name) = (&position.players[seat], position.scenario.name(seat));
    Message::sentences([
        Some(message!("robots-seat", name, points = player.points, energy = player.energy)),
        player.is_damaged.then(|| message!("robots-seat-damaged")),
        Some(match position.scenario.covers_the_hand(seat) {
            true => message!("phones-cards", count = player.hand.count()),
            false => message!("table-cards", count = player.hand.count(), cards = cards(position, player.hand)),
        }),
    ])
}

pub(super) fn about_a_place(position: &Position, place: Place) -> Message {
    let scenario = &position.scenario;
    let owner = position.players.iter().position(|player| player.start == place);
    let ground = match (scenario.tile(place), scenario.arena.ground(place), owner) {
        (Some(tile), ..) => message!("robots-named", name = &tile.name, about = &tile.about),
        (_, Ground::Hole, _) => message!("robots-hole"),
        (.., Some(seat)) => message!("robots-start", name = scenario.name(seat)),
        _ => message!("robots-floor"),
    };
    let robot = position.robot_at(place).map(|seat| (scenario.name(seat), position.players[seat].facing.word()));
    Message::sentences([robot.map(|(name, way)| message!("robots-robot", name, way)), Some(ground)])
}
