//! The laws of what a board game sends to a distant seat.

use super::Table;
use super::laws::{match_at, playout, some_move, tables};
use crate::cores::tabletop::matches::{Match, Update};
use crate::cores::tabletop::view::SeatView;
use crate::cores::tabletop::view::screen::Screen;
use crate::cores::tabletop::{Presentation, Rules};
use crate::machine::World;

/// The glass at each event, and after the last.
fn glasses<G: Presentation>(table: &Table<G>, game: &Match<G::Position>, update: Update<G::Position>) -> Vec<String> {
    let (content, situation, count) = (&table.content, game.situation_for(update.viewer), update.frames.len());
    let mut view = SeatView::new(&content.game, &content.catalogue, update, situation);
    let draw = |_| {
        let mut world = World::default();
        view.begin_an_event();
        content.draw(&mut world, |pen| Screen::of(&view).draw(pen)).unwrap();
        view.go_to_the_next_event();
        format!("{world:?}")
    };
    (0..=count).map(draw).collect()
}

pub(crate) fn a_move_looks_the_same_after_being_sent<G: Presentation>(id: &str) {
    let mut frames = 0;
    for (table, _, mut dice) in tables::<G>(id, 4) {
        let positions = Vec::from_iter(playout(table.game.position(), &mut dice).filter(|it| it.outcome().is_none()));
        for position in positions
            .iter()
            .rev()
            .step_by(positions.len().div_ceil(8).clamp(1, 7))
            .take(16)
            .filter(|it| !it.is_being_arranged())
        {
            let (mut game, viewer) = (match_at(&table, position), Some(dice.below(position.seats())));
            game.play(&some_move(position, &mut dice)).unwrap();
            let sent = game.update_for(viewer).pack::<G>();
            let received = Update::unpack(&sent, &*table.content.game, viewer, &[]).unwrap();
            frames += received.frames.len();
            assert!(
                glasses(&table, &game, received) == glasses(&table, &game, game.update_for(viewer)),
                "{}",
                position.save()
            );
        }
    }
    assert!(frames > 50, "{frames}");
}

pub(crate) fn what_is_sent_does_not_depend_on_what_the_seat_cannot_see<G: Presentation>(id: &str) {
    let mut reshuffles = 0;
    for (table, _, mut dice) in tables::<G>(id, 6) {
        for position in Vec::from_iter(playout(table.game.position(), &mut dice).step_by(11).take(10)) {
            for viewer in (0..position.seats()).map(Some).chain([None]).filter(|_| !position.is_being_arranged()) {
                let mut other = position.clone();
                other.reshuffle(viewer, &mut dice);
                G::stir(&mut other, &mut dice);
                reshuffles += usize::from(other.save() != position.save());
                let [real, imagined] = [&position, &other].map(|it| {
                    let still = serde_json::to_string(&G::still(&it.seen_by(viewer))).unwrap();
                    (Update::of(viewer, it, &[], 0, &[]).pack::<G>(), still)
                });
                assert_eq!(real, imagined, "seen by {viewer:?}");
            }
        }
    }
    assert!(reshuffles > 50, "{reshuffles}");
}
