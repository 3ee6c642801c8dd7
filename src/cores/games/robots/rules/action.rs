//! One action: the robot on turn works through its commands, then the tiles act on every robot that
//! has stopped on one, and last the fallen come back.

use super::{Event, Position};
use crate::cores::games::robots::arena::{Ground, LONGEST_SIDE};
use crate::cores::games::robots::command::{Command, Commands};
use crate::cores::games::robots::content::{MOST_ROBOTS, Needs, Play, TileKind};
use crate::cores::games::robots::grid::{Facing, Place};
use crate::cores::games::robots::scenario::Scenario;
use crate::cores::tabletop::Outcome;

pub(super) struct Action<'a, T> {
    position: &'a mut Position,
    scenario: &'a Scenario,
    tell: &'a mut T,
    /// A bit for each robot that has reached a tile which has not yet had its chance to act.
    arrived: u8,
    /// For each robot, a bit for each tile that has acted on it.
    spent: [[u16; LONGEST_SIDE]; MOST_ROBOTS],
}

impl<'a, T: FnMut(&Position, Event)> Action<'a, T> {
    pub(super) fn new(position: &'a mut Position, scenario: &'a Scenario, tell: &'a mut T) -> Self {
        Self { position, scenario, tell, arrived: 0, spent: Default::default() }
    }

    pub(super) fn play(mut self, play: &Play) {
        if matches!(play.needs, Needs::Tile(_)) {
            let (seat, at) = (self.position.on_turn, self.position.player().at);
            self.obey(seat, &play.commands, Some(self.scenario.arena.facing(at)));
            self.settle();
        } else {
            self.perform(&play.commands, Some(play.card));
        }
    }

    pub(super) fn perform(mut self, commands: &Commands, card: Option<u8>) {
        let seat = self.position.on_turn;
        self.obey(seat, commands, None);
        match self.scenario.tile(self.position.player().at).filter(|_| self.can_act(seat) && commands.make_a_move()) {
            Some(tile) if tile.kind == TileKind::Objective && tile.card == card => {
                self.position.players[seat].goals = self.position.player().goals.saturating_add(1);
                self.score(Event::ScoresAGoal);
            }
            Some(tile) if tile.kind == TileKind::Activation => self.let_the_tile_act(seat, &tile.commands),
            _ => {}
        }
        self.settle();
    }

    pub(super) fn gain(&mut self, seat: usize, energy: u8) {
        let player = &mut self.position.players[seat];
        player.energy = player.energy.saturating_add(energy.into());
        self.tell(Event::Gains { seat, energy });
    }

    fn tell(&mut self, event: Event) {
        (self.tell)(self.position, event);
    }

    fn can_act(&self, seat: usize) -> bool {
        !self.position.players[seat].has_fallen && self.position.outcome.is_none()
    }

    /// A tile's commands go by the way that it faces, and a robot's own by the way that the robot does.
    fn obey(&mut self, seat: usize, commands: &Commands, of_a_tile: Option<Facing>) {
        for &command in &commands.0 {
            if !self.can_act(seat) {
                return;
            }
            let facing = self.position.players[seat].facing;
            let ahead = of_a_tile.unwrap_or(facing);
            match command {
                Command::Step(side) => self.shove(seat, ahead.turned(side), of_a_tile.is_some()),
                Command::Fire(side) => self.fire(seat, ahead.turned(side), LONGEST_SIDE),
                Command::Push(side) => self.fire(seat, ahead.turned(side), 1),
                Command::Energy(energy) => self.gain(seat, energy),
                Command::Turn(side) => {
                    self.position.players[seat].facing = facing.turned(side);
                    self.tell(Event::Turns { seat });
                }
            }
        }
    }

    /// A shot flies over holes.
    fn fire(&mut self, seat: usize, towards: Facing, range: usize) {
        let mut at = self.position.players[seat].at;
        for _ in 0..range {
            at = at.next(towards);
            if let Some(other) = self.position.robot_at(at) {
                self.tell(Event::Pushes { seat, other });
                return self.shove(other, towards, false);
            }
            if self.scenario.arena.index(at).is_none() {
                return;
            }
            self.tell(Event::ShotFlies { seat, at, towards });
        }
    }

    /// Moves a robot one tile, with any row in front of it.
    fn shove(&mut self, seat: usize, towards: Facing, is_carried: bool) {
        let (mut seats, mut last) = (1_u8 << seat, seat);
        while let Some(other) = self.position.robot_at(self.position.players[last].at.next(towards)) {
            self.tell(Event::Pushes { seat: last, other });
            (seats, last) = (seats | 1 << other, other);
        }
        let falls = self.scenario.arena.ground(self.position.players[last].at.next(towards)) == Ground::Hole;
        if falls {
            seats &= !(1 << last);
            self.fall(last, towards);
        }
        if seats != 0 {
            let moving = self.position.players.iter_mut().enumerate().filter(|(seat, _)| seats >> seat & 1 == 1);
            moving.for_each(|(_, player)| player.at = player.at.next(towards));
            self.arrived |= seats;
            self.tell(Event::Steps { seats, towards, is_carried });
        }
        if falls && last != self.position.on_turn {
            self.position.players[self.position.on_turn].knock_offs =
                self.position.player().knock_offs.saturating_add(1);
            self.score(Event::ScoresAFall { of: last });
        }
    }

    fn fall(&mut self, seat: usize, towards: Facing) {
        let player = &mut self.position.players[seat];
        let loses_a_point = player.points > 0;
        (player.has_fallen, player.is_damaged) = (true, true);
        (player.points, player.falls) = (player.points.saturating_sub(1), player.falls.saturating_add(1));
        self.tell(Event::Falls { seat, towards, loses_a_point });
    }

    fn score(&mut self, event: Event) {
        let seat = self.position.on_turn;
        self.position.players[seat].points += 1;
        self.tell(event);
        if self.position.player().points >= self.scenario.arena.target {
            self.position.outcome = Some(Outcome::won_by([seat]));
            self.tell(Event::Wins);
        }
    }

    fn let_the_tile_act(&mut self, seat: usize, commands: &Commands) {
        let at = self.position.players[seat].at;
        let (spent, bit) = (&mut self.spent[seat][at.row as usize], 1 << at.column);
        if *spent & bit == 0 {
            *spent |= bit;
            self.tell(Event::TileActs { seat });
            self.obey(seat, commands, Some(self.scenario.arena.facing(at)));
        }
    }

    /// Robots take their turns in the order of play, from the one on turn.
    fn settle(&mut self) {
        let (seats, on_turn) = (self.position.players.len(), self.position.on_turn);
        let in_order = || (on_turn..seats).chain(0..on_turn);
        while let Some(seat) = in_order().find(|seat| self.arrived >> seat & 1 == 1) {
            self.arrived &= !(1 << seat);
            let tile = self.scenario.tile(self.position.players[seat].at);
            if let Some(tile) = tile.filter(|tile| tile.kind == TileKind::Movement && self.can_act(seat)) {
                self.let_the_tile_act(seat, &tile.commands);
            }
        }
        // Those whose starts are free go first, so that nobody else is put there.
        for may_go_elsewhere in [false, true] {
            for seat in in_order() {
                let player = self.position.players[seat];
                if player.has_fallen && (may_go_elsewhere || self.position.robot_at(player.start).is_none()) {
                    let at = self.free_tile_nearest(player.start);
                    let player = &mut self.position.players[seat];
                    (player.at, player.facing, player.has_fallen) =
                        (at, self.scenario.arena.facing(player.start), false);
                    self.tell(Event::Returns { seat });
                }
            }
        }
    }

    /// Of several, a plain one, and then the first in reading order.
    fn free_tile_nearest(&self, start: Place) -> Place {
        let arena = &self.scenario.arena;
        if self.position.robot_at(start).is_none() {
            return start;
        }
        let free = arena
            .places()
            .filter(|&place| arena.ground(place) != Ground::Hole && self.position.robot_at(place).is_none());
        free.min_by_key(|&place| (place.steps_to(start), arena.ground(place) != Ground::Plain)).unwrap_or(start)
    }
}
