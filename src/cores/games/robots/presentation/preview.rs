//! What a move would do, found by playing it on a copy as far as the end of the turn.

use crate::cores::games::robots::grid::{Facing, Place};
use crate::cores::games::robots::rules::{Event, Move, Position};
use crate::cores::tabletop::Rules;
use crate::language::{Argument, Message, message};

pub(super) struct Preview {
    /// Each tile that a robot leaves, and which way.
    pub(super) trails: Vec<(usize, Place, Facing)>,
    pub(super) beams: Vec<(usize, Place, Facing)>,
    pub(super) fallen: Vec<usize>,
    pub(super) goal: Option<Place>,
    pub(super) after: Position,
}

impl Preview {
    /// `None` if the move is not legal.
    pub(super) fn of(position: &Position, chosen: Move) -> Option<Self> {
        let mut preview =
            Self { trails: Vec::new(), beams: Vec::new(), fallen: Vec::new(), goal: None, after: position.clone() };
        let mut is_over = false;
        let mut follow = |now: &Position, event: Event| {
            is_over |= event == Event::TurnBegins;
            if !is_over {
                preview.follow(now, event);
            }
        };
        position.clone().apply(&chosen, &mut follow).ok().map(|()| preview)
    }

    fn follow(&mut self, now: &Position, event: Event) {
        match event {
            Event::Steps { seats, towards, .. } => {
                let moved = self.after.players.iter().enumerate().filter(|(seat, _)| seats >> seat & 1 == 1);
                self.trails.extend(moved.map(|(seat, player)| (seat, player.at, towards)));
            }
            Event::Falls { seat, towards, .. } => {
                self.trails.push((seat, now.players[seat].at, towards));
                self.fallen.push(seat);
            }
            Event::ShotFlies { seat, at, towards } => self.beams.push((seat, at, towards)),
            Event::ScoresAGoal => self.goal = Some(now.player().at),
            _ => {}
        }
        self.after = now.clone();
    }

    pub(super) fn has_moved(&self, seat: usize) -> bool {
        self.trails.iter().any(|&(mover, ..)| mover == seat)
    }

    pub(super) fn sentences(&self, before: &Position) -> Message {
        let (me, was, is) = (before.on_turn, before.player(), &self.after.players[before.on_turn]);
        let others = |is_one: &dyn Fn(usize) -> bool| {
            let names = Vec::from_iter((0..before.seats()).filter(|&it| it != me && is_one(it)));
            (!names.is_empty()).then(|| Argument::from_iter(names.into_iter().map(|seat| before.scenario.name(seat))))
        };
        let points = is.points.abs_diff(was.points);
        let sentences = [
            others(&|it| self.has_moved(it) && !self.fallen.contains(&it))
                .map(|names| message!("robots-will-push", names)),
            others(&|it| self.fallen.contains(&it)).map(|names| message!("robots-will-fall", names)),
            self.fallen.contains(&me).then(|| message!("robots-you-will-fall")),
            self.goal.map(|_| message!("robots-will-score")),
            (is.points > was.points).then(|| message!("robots-will-gain", points)),
            (is.points < was.points).then(|| message!("robots-will-lose", points)),
            (is.energy > was.energy).then(|| message!("robots-will-charge", energy = is.energy - was.energy)),
            self.after.outcome.filter(|it| it.sole_winner() == Some(me)).map(|_| message!("robots-will-win")),
        ];
        match () {
            () if sentences.iter().any(Option::is_some) => Message::sentences(sentences),
            () if self.has_moved(me) => message!("robots-will-move"),
            () if is.facing != was.facing => message!("robots-will-face", way = is.facing.word()),
            () => message!("robots-will-miss"),
        }
    }
}
