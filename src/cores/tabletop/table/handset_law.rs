//! The law of a board game on a phone.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value, json};

use super::laws::{playout, tables};
use crate::cartridge::Cartridge;
use crate::cores::tabletop::hosted::{Handset, HostedGame, host};
use crate::cores::tabletop::matches::Update;
use crate::cores::tabletop::news::{Cause, Choice, Seating, Sitter, Step};
use crate::cores::tabletop::spread::Icon;
use crate::cores::tabletop::{Outcome, Presentation, Rules};

pub(crate) fn on_a_phone_every_legal_move_and_no_other_can_be_tapped_and_every_icon_exists<G: Presentation>(id: &str) {
    let cartridge = Cartridge::bundled(id).unwrap();
    let (hosted, mut icons) = (host::<G>(&cartridge).unwrap(), BTreeSet::new());
    for (table, _, mut dice) in tables::<G>(id, 6) {
        let positions = Vec::from_iter(playout(table.game.position(), &mut dice).take(300));
        // Questions out of turn are rare, and each may be of another kind.
        let asides =
            positions.windows(2).filter(|it| it[0].turns() == it[1].turns() && it[0].to_move() != it[1].to_move());
        for position in positions.iter().step_by(83).chain(asides.map(|it| &it[1]).take(3)).chain(positions.last()) {
            let legal = BTreeSet::from_iter(position.moves().iter().map(|chosen| position.name_of(chosen)));
            let mut handset = handset_at::<G>(&hosted, position, Some(position.to_move()));
            assert_eq!(moves_in_reach(&mut *handset, &mut icons), legal, "in {}", position.save());
            let idler = (position.to_move() + 1) % position.seats();
            for viewer in [Some(idler), None] {
                assert!(moves_in_reach(&mut *handset_at::<G>(&hosted, position, viewer), &mut icons).is_empty());
            }
        }
    }
    assert!(icons.len() > 20);
    for path in &icons {
        let ((grid, glyph), catalogue) = (path.split_once('/').unwrap(), &cartridge.catalogue);
        let exists = match grid {
            Icon::FIGURE => catalogue.segments.contains(glyph),
            _ => catalogue.cells.grid(grid).is_ok_and(|block| catalogue.cells.face(block.first, glyph, None).is_ok()),
        };
        assert!(exists, "{path}");
    }
}

fn handset_at<G: Presentation>(
    hosted: &Arc<dyn HostedGame>,
    position: &G::Position,
    seat: Option<usize>,
) -> Box<dyn Handset> {
    let mut handset = Arc::clone(hosted).handset(seat);
    let step = Step {
        number: 1,
        dealt_at: 1,
        cause: Cause::Deal,
        to_move: position.outcome().is_none().then(|| position.to_move()),
        winners: position.outcome().into_iter().flat_map(Outcome::winners).collect(),
        seconds_left: None,
        is_old: false,
        view: Update::of(seat, position, &[], 0, &[]).pack::<G>(),
    };
    handset
        .hear_of_the_seating(Seating { seats: vec![Sitter::default(); position.seats()], seconds_left: None })
        .unwrap();
    handset.hear_of_a_step(step).unwrap();
    handset
}

/// By taps on what is shown as open.
fn moves_in_reach(handset: &mut dyn Handset, icons: &mut BTreeSet<String>) -> BTreeSet<String> {
    let (mut moves, mut tried, mut waiting) = (BTreeSet::new(), BTreeSet::new(), vec![json!(Choice::default())]);
    while let Some(tap) = waiting.pop() {
        handset.choose(serde_json::from_value(tap).unwrap());
        let sheet = handset.sheet().unwrap();
        moves.extend(sheet["prompt"]["move"]["text"].as_str().map(str::to_owned));
        visit(&sheet, &mut |part| {
            icons.extend(part["path"].as_str().map(str::to_owned));
            if part["state"] == "open" && tried.insert(part["tap"].to_string()) {
                waiting.push(part["tap"].clone());
            }
        });
    }
    moves
}

fn visit(value: &Value, with: &mut impl FnMut(&Value)) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| visit(item, with)),
        Value::Object(fields) => {
            with(value);
            fields.values().for_each(|field| visit(field, with));
        }
        _ => {}
    }
}
