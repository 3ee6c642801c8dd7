//! A board game's set-up, as a form of large rows.

use std::collections::BTreeSet;

use super::tables::GAMES;
use super::*;

impl Phone {
    /// `None` while it is out of sight.
    pub(super) fn field(&self, name: &str) -> Option<Rect> {
        self.case().choices().iter().find(|(_, cell)| cell.to_string() == name).map(|it| it.0)
    }

    fn leaf_down(&mut self) {
        let form = self.case().form_area().unwrap();
        self.tap_at((form.right - 22, form.bottom - 22));
    }

    fn value(&self, row: usize) -> String {
        self.ask(|guide| guide.prompt()).form.unwrap().rows.swap_remove(row).value
    }
}

#[test]
fn all_that_can_be_chosen_is_a_fingertip_wide_and_within_reach() {
    for (id, size) in GAMES.into_iter().flat_map(|id| [UPRIGHT, SIDEWAYS, "360x640"].map(|size| (id, size))) {
        let (mut phone, mut reached) = (Phone::with(id, size), BTreeSet::new());
        for _ in 0..4 {
            let form = phone.case().form_area().unwrap();
            for (area, cell) in phone.case().choices() {
                assert!(area.width().min(area.height()) >= 44 && form.union(*area) == form, "{id} {size} {cell}");
                for (x, y) in [(area.left, area.top), (area.left + 43, area.top + 43)] {
                    let thing = phone.picture().thing_at(x, y).unwrap();
                    assert_eq!(phone.session.console.cartridge().catalogue.name_of(thing), cell.to_string());
                }
                reached.insert(cell.to_string());
            }
            // A form that fits has its last button where the arrow would be.
            if reached.len() < phone.choosable().len() {
                phone.leaf_down();
            }
        }
        assert_eq!(reached, BTreeSet::from_iter(phone.choosable()), "{id} {size}");
    }
}

#[test]
fn arrows_turn_a_value_and_a_drag_only_scrolls() {
    let mut phone = Phone::with("cat-arena", SIDEWAYS);
    for (name, value) in
        [("more.0.1", "Hard bot"), ("more.0.1", "Master bot"), ("less.0.1", "Hard bot"), ("less.0.1", "Normal bot")]
    {
        phone.tap(name);
        assert_eq!(phone.value(1), value);
    }
    let (before, (x, y)) = (phone.ask(|guide| guide.prompt()), middle(phone.field("more.0.4").unwrap()));
    phone.drag_and_drop((x, y), (x, y - 96));
    phone.tap_at((phone.case().window().right - 2, 100));
    assert_eq!((phone.ask(|guide| guide.prompt()), phone.field("row.0.1")), (before, None));
    phone.tap("more.0.6");
    assert_eq!((phone.value(6), phone.field("more.0.4").map(middle)), ("3".to_owned(), Some((x, y - 96))));
    assert!(phone.pixels == phone.picture().pixels());
}

#[test]
fn the_table_has_the_whole_window_once_the_lesson_starts_and_the_form_comes_back_for_a_new_game() {
    let mut phone = Phone::with("robot-killer-arena", UPRIGHT);
    phone.tap("begin.1.0");
    assert!(phone.case().form_area().is_none() && phone.case().window().width() >= 380);
    assert!(phone.pixels == phone.picture().pixels());
    phone.session.console.restart();
    phone.settle();
    assert!(phone.field("begin.0.0").is_some() && phone.pixels == phone.picture().pixels());
}
