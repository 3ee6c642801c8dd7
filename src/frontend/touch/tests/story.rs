//! A story by tapping and dragging.

use super::*;

impl Phone {
    /// The cell in the middle of the thing that a long press would give that name.
    pub(super) fn called(&self, name: &str) -> String {
        let mut cells = self.things();
        self.ask(|guide| cells.retain(|(cell, _)| guide.describe(cell).is_some_and(|it| it == name)));
        let (x, y) = middle(cells.iter().map(|it| it.1).reduce(Rect::union).unwrap_or_else(|| panic!("no {name}")));
        cells.into_iter().min_by_key(|(_, area)| area.distance_to(x, y) as u32).unwrap().0
    }

    pub(super) fn read_on(&mut self) {
        while self.state("doing") == "reading" {
            self.tap_at(middle(self.case().prompt_area().unwrap_or(self.case().window())));
        }
    }

    pub(super) fn use_the(&mut self, name: &str) {
        self.tap(&self.called(name));
        self.read_on();
    }

    pub(super) fn choose(&mut self, row: usize) {
        let (area, _) = self.case().choices()[row];
        assert!(area.height() >= 44);
        self.tap_at(middle(area));
        self.read_on();
    }
}

#[test]
fn the_coat_is_mended_by_taps_and_drags_alone() {
    for size in [UPRIGHT, SIDEWAYS] {
        let mut phone = Phone::with("buzios", size);
        phone.choose(0);
        assert_eq!(phone.state("language"), "en");
        ["Needle", "Spools of thread"].into_iter().for_each(|name| phone.use_the(name));
        let from = phone.bring_into_sight(&phone.called("Needle"));
        phone.drag_and_drop(from, phone.place_of(&phone.called("Thread")));
        phone.read_on();
        assert_eq!(phone.state("inventory"), serde_json::json!(["threaded"]));

        ["Threaded needle", "Torn coat"].into_iter().for_each(|name| phone.use_the(name));
        assert_eq!(phone.state("doing"), "minigame");
        let (window, glass) = (phone.case().window(), phone.case().glass());
        assert_eq!(window.grown(1).union(glass), window.grown(1), "a minigame must all be in sight");
        phone.touch(1, Phase::Down, middle(window));
        phone.wait(1);
        assert!(phone.session.console.machine().world().input.pointer_down, "a stitch is made as the finger lands");
    }
}

#[test]
fn the_view_follows_the_hero() {
    let mut phone = Phone::with("buzios", UPRIGHT);
    phone.choose(0);
    let (window, before) = (phone.case().window(), phone.case().glass());
    phone.tap_at((window.right - 30, before.top + before.height() as i32 * 3 / 4));
    assert!(phone.case().glass().left < before.left - 50);
}
