//! What a move would do, found by playing it on a copy as far as the end of the turn.

use crate::cores::games::robots::grid::{Facing, Place};
use crate::cores::games::robots::rules::{Event, Move, Position};
use crate::cores::tabletop::Rules;
use crate::language::phrase;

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
        position.clone().apply(chosen, &mut follow).ok().map(|()| preview)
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

    pub(super) fn sentences(&self, before: &Position) -> String {
        let (me, name) = (before.on_turn, |seat: usize| before.setting.name(seat).to_owned());
        let (was, is) = (before.player(), &self.after.players[me]);
        let others = || (0..before.seats()).filter(|&seat| seat != me);
        let pushed =
            phrase::list(others().filter(|seat| self.has_moved(*seat) && !self.fallen.contains(seat)).map(name));
        let fallen = phrase::list(others().filter(|seat| self.fallen.contains(seat)).map(name));
        let sentences = [
            (!pushed.is_empty()).then(|| format!("Pushes {pushed}.")),
            (!fallen.is_empty()).then(|| format!("{fallen} will fall!")),
            self.fallen.contains(&me).then(|| "YOU WILL FALL!".to_owned()),
            self.goal.map(|_| "Ends on its goal!".to_owned()),
            (is.points != was.points).then(|| {
                let change = i16::from(is.points) - i16::from(was.points);
                format!("{change:+} point{}.", if change.abs() == 1 { "" } else { "s" })
            }),
            (is.energy > was.energy).then(|| format!("+{} energy.", is.energy - was.energy)),
            self.after.outcome.filter(|outcome| outcome.sole_winner() == Some(me)).map(|_| "Wins the game!".to_owned()),
        ];
        let told = Vec::from_iter(sentences.into_iter().flatten());
        match () {
            () if !told.is_empty() => told.join(" "),
            () if self.has_moved(me) => "Moves you to the dashed outline.".to_owned(),
            () if is.facing != was.facing => format!("You will face {}.", is.facing.word()),
            () => "It will hit nobody.".to_owned(),
        }
    }
}
