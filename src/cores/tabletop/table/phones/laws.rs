//! The law of a television with phones.

use serde_json::{Value, json};

use crate::cores::tabletop::action::Action;
use crate::cores::tabletop::matches::Match;
use crate::cores::tabletop::news::Choice;
use crate::cores::tabletop::phones::Signal;
use crate::cores::tabletop::settings::{SEATS, Settings, set_option};
use crate::cores::tabletop::table::Table;
use crate::cores::tabletop::table::laws::{Census, playout, some_move, tables};
use crate::cores::tabletop::view::Mode;
use crate::cores::tabletop::{Cell, Dice, OnPress, Presentation, Rules, Seen};
use crate::machine::{Button, Core, Event, Seat, World};

/// The players of the first seat and of the others, and whether there are menus.
const ROOMS: [(&str, &str, &str); 6] = [
    ("phone", "easy", "on"),
    ("phone", "phone", "on"),
    ("human", "phone", "on"),
    ("phone", "easy", "off"),
    ("phone", "phone", "off"),
    ("human", "phone", "off"),
];
const BUTTONS: [Button; 5] = [Button::A, Button::B, Button::Right, Button::A, Button::A];

pub(crate) fn nothing_of_a_phones_hand_is_on_the_glass_and_no_pad_moves_for_it<G: Census>(id: &str) {
    let (mut decisions, mut previews) = (0, 0);
    for ((mut table, mut world, mut dice), (first, others, menus)) in tables::<G>(id, 6).zip(ROOMS) {
        let seats = table.game.position().seats();
        set_option(&mut table.options, SEATS, &format!("{first}{}", format!(",{others}").repeat(seats - 1)));
        set_option(&mut table.options, "menus", menus);
        let settings = Settings::read(&table.options, &*table.content.game).unwrap();
        let positions = playout(table.game.position(), &mut dice).filter(|position| !position.is_being_arranged());
        let is_wanted =
            |position: &G::Position| position.outcome().is_some() || settings.is_a_phone(position.to_move());
        let positions = Vec::from_iter(positions.filter(is_wanted));
        for position in positions.iter().rev().step_by(positions.len().div_ceil(6).max(1)) {
            let mut other = position.clone();
            other.reshuffle(settings.people().next(), &mut dice);
            for seat in (0..seats).filter(|&seat| settings.is_a_phone(seat)) {
                let mut exchanged = other.clone();
                G::exchange_a_hand(&mut exchanged, seat);
                // Who is asked to react depends on the cards, and is plain to all.
                if exchanged.to_move() == other.to_move() {
                    other = exchanged;
                }
            }
            let choices = some_choices(&*table.content.game, position, &mut dice);
            let [real, imagined] = [position, &other].map(|position| {
                table.set_the_match(Match::new(position.clone(), settings.clone(), 0, None), None);
                table.finish_a_move(&mut world);
                Vec::from_iter(choices.iter().map(|choice| {
                    table.handle(&mut world, Event::Action(choice)).unwrap();
                    all_that_is_shown(&table)
                }))
            });
            assert!(real == imagined && table.turns().unwrap().moves().is_empty());
            if position.outcome().is_some() {
                continue;
            }
            let has_a_preview = real.iter().any(|shown| *shown != real[0]);
            assert!(!(has_a_preview && position.needs_the_hand()));
            (decisions, previews) = (decisions + 1, previews + usize::from(has_a_preview));
            let before = table.game.position().save();
            BUTTONS.into_iter().for_each(|it| table.handle(&mut world, Event::Press(Seat::FIRST, it)).unwrap());
            assert_eq!(table.game.position().save(), before);
            watch_a_move(&mut table, &mut world, &mut dice);
        }
    }
    assert!(decisions > 15 && previews > 5, "{decisions} and {previews}");
}

/// Nothing first, and then ways into the spots that the phone itself has, which may be its cards.
fn some_choices<G: Presentation>(game: &G, position: &G::Position, dice: &mut Dice) -> Vec<String> {
    let seat = position.to_move();
    let action = |picked: &[Cell], on| {
        Action::Phone(Signal::Choice { seat, choice: Choice { picked: picked.to_vec(), on } }).to_string()
    };
    let (seen, mut choices, mut picked) = (Seen::by(Some(seat), position), vec![action(&[], None)], Vec::new());
    // In some games nothing but a button is no secret.
    let button = game.spots(&seen, &[]).into_iter().find(|spot| spot.cell.grid == "button");
    choices.extend(button.map(|spot| action(&[], Some(spot.cell))));
    for _ in 0..6 {
        let spots = game.spots(&seen, &picked);
        let Some(spot) = spots.get(dice.below(spots.len().min(5))) else { break };
        choices.push(action(&picked, Some(spot.cell.clone())));
        if spot.on_press == OnPress::Pick {
            picked.push(spot.cell.clone());
            choices.push(action(&picked, None));
        }
    }
    choices
}

/// The view is never a phone's while its move is shown, and the move cannot be undone.
fn watch_a_move<G: Presentation>(table: &mut Table<G>, world: &mut World, dice: &mut Dice) {
    let (position, made) = (table.game.position(), table.game.moves_made());
    let signal = Signal::Move { seat: position.to_move(), text: position.name_of(&some_move(position, dice)) };
    table.handle(world, Event::Action(&Action::Phone(signal).to_string())).unwrap();
    loop {
        table.handle(world, Event::Press(Seat::FIRST, Button::B)).unwrap();
        assert_eq!(table.game.moves_made(), made + 1);
        assert!(table.view.update.viewer.is_none_or(|seat| !table.game.settings.is_a_phone(seat)));
        if table.mode() != Some(Mode::Showing) {
            return;
        }
        table.show_the_next_event(world);
    }
}

fn all_that_is_shown<G: Presentation>(table: &Table<G>) -> Value {
    let (mut glass, told) = (World::default(), table.transcript().unwrap());
    table.redraw(&mut glass).unwrap();
    json!([table.state(), told.sentences, told.cursor, format!("{glass:?}")])
}
