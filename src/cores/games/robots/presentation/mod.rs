//! The game as people see it.

mod board;
mod panel;
mod preview;
mod spots;
#[cfg(feature = "net")]
mod spread;
mod words;

use serde_json::{Map, Value, json};

use super::Robots;
use super::options::{ARENA, FULL, RANDOM, TARGET, USUAL};
use super::rules::saved::SavedPlayer;
use super::rules::{Event, Move, Position};
#[cfg(feature = "net")]
use crate::cores::tabletop::spread::Spread;
use crate::cores::tabletop::{
    Badge, Cell, Choice, DPad, Focus, HouseRule, Narration, Pen, Presentation, Rules, Scroll, Seen, SidePanel, Spot,
    Style, Ui, palette, text_option,
};
use crate::diagnostics::case;
use crate::formats::json::object;
use crate::language::{Argument, Message, message};
use crate::machine::Options;

impl Presentation for Robots {
    fn style(&self) -> Style {
        Style { d_pad: DPad::EntersChoices, ..Style::default() }
    }

    fn report(&self, position: &Seen<Position>) -> Map<String, Value> {
        let (scenario, arena) = (&position.scenario, &position.scenario.arena);
        let players = position.players.iter().enumerate().map(|(seat, player)| {
            let mut entry = json!(SavedPlayer::of(player, scenario));
            (entry["action_points"], entry["draw_points"]) =
                (position.action_points(seat).into(), position.draw_points(seat).into());
            if scenario.covers_the_hand(seat) {
                (entry["hand"], entry["cards"]) = (Value::Null, player.hand.count().into());
            }
            entry
        });
        let [shape, tiles, rotation] = arena.grids(&scenario.content);
        let prices =
            (0..).zip(scenario.upgrades()).map(|(slot, upgrade)| (upgrade.id.clone(), json!(position.price(slot))));
        let floor = json!({
            "name": self.titles.of(&arena.name), "columns": arena.columns, "rows": arena.rows,
            "shape": shape, "tiles": tiles, "rotation": rotation,
        });
        let entries = [
            ("arena", floor),
            ("target", json!(arena.target)),
            ("kit", json!(scenario.kit.id)),
            ("shop", Value::Object(prices.collect())),
            ("actions_left", json!(position.actions_left)),
            ("deck", json!(position.deck.top_first().len())),
            ("discards", json!(position.deck.discards.count())),
            ("players", players.collect()),
        ];
        object(entries)
    }

    fn round(&self, position: &Seen<Position>) -> u32 {
        position.turns.div_ceil(position.seats() as u32)
    }

    fn badge<'a>(&'a self, position: &'a Seen<Position>, seat: usize) -> Option<&'a Badge> {
        position.scenario.badges.get(seat)
    }

    fn briefing(&self, position: &Seen<Position>) -> Vec<Message> {
        let (player, target) = (position.player(), position.scenario.arena.target);
        let energy = (position.leading_points() - player.points) / 2;
        let lines = [
            Some(message!("robots-points-to-go", points = target - player.points)),
            (energy > 0).then(|| message!("robots-behind", energy)),
            player.is_damaged.then(|| message!("robots-hurt")),
        ];
        lines.into_iter().flatten().collect()
    }

    fn summary(&self, position: &Seen<Position>) -> Vec<Message> {
        let mut seats = Vec::from_iter(0..position.seats());
        seats.sort_by_key(|&seat| std::cmp::Reverse(position.players[seat].points));
        let rows = seats.into_iter().map(|seat| {
            let it = &position.players[seat];
            (position.scenario.name(seat), [it.points.into(), it.goals, it.knock_offs, it.falls])
        });
        let headings = [
            message!("robots-points"),
            message!("robots-goals"),
            message!("robots-knock-offs"),
            message!("robots-falls"),
        ];
        self.scores.lines(headings, rows)
    }

    fn describe(&self, position: &Seen<Position>, option: &str) -> [Message; 2] {
        let (arena, kit) = (&position.scenario.arena, &position.scenario.kit);
        match option {
            ARENA => {
                let level = arena.difficulty.map(|it| message!("robots-difficulty", difficulty = it.name()));
                let (columns, rows, players) = (arena.columns, arena.rows, arena.most_players);
                let about = match arena.about.is_empty() {
                    true => message!("robots-arena-size", columns, rows, players),
                    false => Message::verbatim(self.titles.of(&arena.about)),
                };
                [Message::verbatim(self.titles.of(&arena.name)), Message::sentences([level, Some(about)])]
            }
            _ if kit.id == RANDOM => {
                let upgrades = Argument::from_iter(position.scenario.upgrades().map(|upgrade| &upgrade.name));
                [message!("robots-random-kit"), message!("robots-random-kit-about", upgrades)]
            }
            _ => [&kit.name, &kit.about].map(Message::verbatim),
        }
    }

    fn house_rules(&self, position: &Seen<Position>, options: &Options) -> Vec<HouseRule> {
        let (kind, points) = (&*case::fold(text_option(options, TARGET)), position.scenario.arena.target);
        vec![HouseRule {
            choice: Choice::new(TARGET, message!("robots-target"), [USUAL, FULL, "10", "15", "20", "25", "30"]),
            value: message!("robots-target-value", kind, points),
            about: message!("robots-target-about", kind),
        }]
    }

    fn no_room_for(&self, name: &str) -> Message {
        message!("robots-no-room", name)
    }

    fn narrate(&self, position: &Seen<Position>, event: &Event) -> Narration {
        words::narrate(position, *event)
    }

    fn spots(&self, position: &Seen<Position>, picked: &[Cell]) -> Vec<Spot<Move>> {
        spots::open(position, picked)
    }

    fn in_sight(&self, position: &Seen<Position>, focus: &Focus<'_, Position>, _: &Scroll) -> Vec<Cell> {
        let hand = (0..position.player().hand.iter().count()).map(|column| Cell::new("hand", column, 0));
        match focus {
            Focus::Cursor { on, .. } if position.outcome().is_some() => vec![on.cell.clone()],
            Focus::Cursor { picked: [], .. } => {
                hand.chain([spots::SHOP, spots::END]).chain(self.piece(position)).collect()
            }
            Focus::Cursor { picked: [source, ..], .. } => {
                let choices = (0..spots::choices(position, source).len()).map(|column| Cell::new("choice", column, 0));
                choices.chain([source.clone()]).chain(self.piece(position)).collect()
            }
            _ => {
                let board = position.scenario.arena.places().map(|place| spots::on_the_board("board", place));
                self.piece(position).into_iter().chain(board).collect()
            }
        }
    }

    fn piece(&self, position: &Seen<Position>) -> Option<Cell> {
        let place = position.player().at;
        position.scenario.arena.index(place).map(|_| spots::on_the_board("board", place))
    }

    fn locate(&self, position: &Seen<Position>, cell: &Cell, _: &Scroll) -> [i32; 2] {
        spots::locate(position, cell)
    }

    #[cfg(feature = "net")]
    fn spread(&self, position: &Seen<Position>, viewer: Option<usize>, picked: Option<&[Cell]>) -> Spread {
        spread::of(position, viewer, picked)
    }

    fn draw_preview(&self, position: &Seen<Position>, pen: &mut Pen<'_>) -> Message {
        board::draw(position, &Focus::Nothing, pen);
        let arena = &position.scenario.arena;
        pen.caption("subheading", 0, &message!("robots-first-to", points = arena.target), palette::INK);
        Message::verbatim(self.titles.of(&arena.name).to_uppercase())
    }

    fn draw(&self, position: &Seen<Position>, ui: &Ui<'_, Position>, pen: &mut Pen<'_>) {
        board::draw(position, &ui.focus, pen);
        panel::draw(position, &ui.focus, pen);
        let score = &|seat: usize| format!("{}/{}", position.players[seat].points, position.scenario.arena.target);
        SidePanel { banner: None, score, cursor: palette::CURSOR }.draw(ui, pen);
    }
}
