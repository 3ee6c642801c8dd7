//! Real fingers at real pixels.

use std::rc::Rc;

use super::*;
use crate::cartridge::Cartridge;
use crate::console::store::Store;
use crate::console::{Mode, Readout};
use crate::cores::Setup;
use crate::diagnostics::Fault;
use crate::display::{Density, Paint, Picture, Size};
use crate::frontend::{Controls, Viewport};
use crate::host::Host;
use crate::language::Language;

struct Phone {
    session: Session,
    screen: Screen,
    controls: Controls,
    viewport: Viewport,
    /// As a window has them, which is given only what has changed.
    pixels: Vec<u32>,
    last_damage: usize,
}

impl Phone {
    fn new(mut console: Console, size: &str, density: f64) -> Self {
        let viewport = Viewport { size: size.parse::<Size>().unwrap(), density: Density::new(density) };
        console.settings.touch = Some(viewport.density);
        let (session, pixels) = (Session::new(console), vec![0; viewport.size.rect().area()]);
        let (screen, controls) = (Screen::default(), Controls::default());
        let mut phone = Self { session, screen, controls, viewport, pixels, last_damage: 0 };
        phone.draw();
        phone
    }

    fn on_the_shelf(size: &str, density: f64) -> Self {
        let console = Console::on_the_shelf(Setup::default(), Store::open(Host::in_memory()), Language::English);
        Self::new(console.unwrap(), size, density)
    }

    fn draw(&mut self) {
        self.session.console.update();
        let frame = self.screen.update(&mut self.session, Some(self.viewport));
        self.last_damage = frame.iter().flat_map(|frame| &frame.damage).map(|area| area.area()).sum();
        for frame in frame.iter() {
            frame.damage.iter().for_each(|&area| frame.picture.paint(area, &mut self.pixels));
        }
    }

    fn picture(&self) -> &Picture {
        self.screen.picture_of(&self.session).unwrap()
    }

    fn touch_with(&mut self, finger: u64, phase: Phase, at: (i32, i32)) {
        self.controls.touch(Touch { finger, phase, at }, &mut self.session, &mut self.screen);
        self.draw();
    }

    fn touch(&mut self, phase: Phase, at: (i32, i32)) {
        self.touch_with(7, phase, at);
    }

    /// The corner of a square of 44 points that is all that target. `None` if it is out of sight.
    fn find(&self, target: Target) -> Option<(i32, i32)> {
        let (overlay, picture) = (self.session.console.overlay(), self.picture());
        let (area, _) = overlay.measure(picture.size().rect()).0.into_iter().find(|&(_, it)| it == target)?;
        let reach = self.viewport.density.pixels(44.0) as i32 - 1;
        for (x, y) in [(0, 0), (reach, 0), (0, reach), (reach, reach)] {
            assert_eq!(picture.target_at(area.left + x, area.top + y), Some(target));
        }
        Some((area.left + reach / 2, area.top + reach / 2))
    }

    fn tap(&mut self, target: Target) {
        let at = self.find(target).unwrap();
        [Phase::Down, Phase::Up].into_iter().for_each(|phase| self.touch(phase, at));
    }

    fn menu(&self) -> serde_json::Value {
        serde_json::json!(Readout::of(&self.session.console))["menu"].take()
    }

    fn entry(&self, label: &str) -> usize {
        let menu = self.menu();
        let row = menu["rows"].as_array().unwrap().iter().find(|row| row["label"] == label);
        row.unwrap()["entry"].as_u64().unwrap() as usize
    }

    /// Drags until the row is in sight.
    fn choose(&mut self, label: &str) {
        let target = Target::Entry(self.entry(label));
        while self.find(target).is_none() {
            let before = self.picture().scrolling();
            self.drag(-150, -150);
            assert_ne!(self.picture().scrolling(), before);
        }
        self.tap(target);
    }

    /// From the middle, in points.
    fn drag(&mut self, right: i32, down: i32) {
        let Size { width, height } = self.viewport.size;
        let pixels = |points: i32| self.viewport.density.pixels(points as f32) as i32;
        let from = (width as i32 / 2, height as i32 / 2);
        let to = (from.0 + pixels(right), from.1 + pixels(down));
        [(Phase::Down, from), (Phase::Moved, to), (Phase::Up, to)]
            .into_iter()
            .for_each(|(phase, at)| self.touch(phase, at));
    }

    fn hold(&mut self, at: (i32, i32)) {
        self.touch(Phase::Down, at);
        while let Some(due) = self.controls.wakes_at() {
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            self.controls.do_what_is_due(&mut self.session, &mut self.screen);
        }
        self.touch(Phase::Up, at);
    }
}

#[test]
fn every_shape_of_screen_is_worked_by_taps_and_drags_alone() {
    for (size, density) in [("1170x2532", 3.0), ("844x390", 1.0), ("360x640", 1.0)] {
        let mut phone = Phone::on_the_shelf(size, density);
        phone.choose("Settings");
        let entry = phone.entry("Volume");
        [false, false, true].into_iter().for_each(|forward| phone.tap(Target::Step { entry, forward }));
        assert_eq!(phone.session.console.settings.volume.0, 90);
        ["Keys and pads", "Keyboard", "Full screen"].into_iter().for_each(|row| phone.choose(row));
        assert_eq!(phone.menu()["title"], "Press a key");
        (0..4).for_each(|_| phone.tap(Target::Back));
        ["Playing", "Add a player", "Z", "o", "é", "Done"].into_iter().for_each(|row| phone.choose(row));
        assert_eq!(phone.menu()["rows"][2]["label"], "Zoé");
        assert!(phone.pixels == phone.picture().pixels(), "{size}: a change was not painted");
    }
}

#[test]
fn a_tap_shows_while_it_is_down_and_acts_when_it_lifts_unless_it_is_cancelled_or_slides_off() {
    let mut phone = Phone::on_the_shelf("390x844", 1.0);
    let (at, at_rest) = (phone.find(Target::Entry(phone.entry("Settings"))).unwrap(), phone.pixels.clone());
    for (phase, to) in [(Phase::Cancelled, at), (Phase::Up, (at.0, at.1 - 100))] {
        phone.touch(Phase::Down, at);
        assert!(phone.pixels != at_rest && phone.menu()["title"] == "Shelf");
        phone.touch(phase, to);
        assert!(phone.pixels == at_rest);
    }
    // A thumb rests on a cartridge, while a finger trembles on the button.
    let cartridge = phone.find(Target::Entry(1)).unwrap();
    phone.touch_with(1, Phase::Down, cartridge);
    phone.touch(Phase::Down, at);
    phone.touch_with(1, Phase::Up, cartridge);
    phone.touch(Phase::Up, (at.0 + 5, at.1 - 5));
    assert_eq!(phone.menu()["title"], "Settings");
}

#[test]
fn a_drag_scrolls_by_rows_and_chooses_nothing() {
    let mut phone = Phone::on_the_shelf("390x844", 1.0);
    ["Settings", "Keys and pads", "Keyboard"].into_iter().for_each(|row| phone.choose(row));
    let (menu, Scrolling { pitch, last, .. }) = (phone.menu(), phone.picture().scrolling().unwrap());
    phone.touch(Phase::Down, (200, 600));
    phone.touch(Phase::Moved, (200, 600 - 2 * pitch));
    assert_eq!((phone.find(Target::Entry(1)), phone.find(Target::Entry(2)).is_some()), (None, true));
    phone.touch(Phase::Moved, (203, 597 - 2 * pitch));
    assert_eq!(phone.last_damage, 0);
    phone.touch(Phase::Up, (200, i32::MIN));
    assert_eq!((phone.picture().scrolling().unwrap().first, phone.menu()), (last, menu));
    phone.tap(Target::ScrollTo(0));
    assert_eq!(phone.picture().scrolling().unwrap().first, 0);
}

#[test]
fn a_narrow_shelf_is_dragged_along_and_a_long_press_only_says_what_a_cartridge_is() {
    let mut phone = Phone::on_the_shelf("568x320", 1.0);
    let last = Target::Entry(phone.entry("Open") - 1);
    assert_eq!(phone.find(last), None);
    phone.drag(-250, 0);
    assert_eq!(phone.menu()["text"][0], "Green House");
    phone.hold(phone.find(last).unwrap());
    assert_eq!((&phone.menu()["title"], &phone.menu()["text"][0]), (&"Shelf".into(), &"Tall Order".into()));
    phone.tap(last);
    assert_eq!(phone.session.console.cartridge().catalogue.id, "tall-order");
}

#[test]
fn a_tap_on_an_alert_closes_it_in_a_game() {
    let cartridge = Rc::new(Cartridge::bundled("night-ferry").unwrap());
    let mut console = Console::new(cartridge, Setup::default(), Mode::Full, Store::open(Host::in_memory())).unwrap();
    console.refuse_a_cartridge(Fault::new("it is bad"));
    let mut phone = Phone::new(console, "390x844", 1.0);
    assert!([400, 444].into_iter().all(|y| phone.picture().is_alert_at(195, y)));
    phone.touch(Phase::Down, (195, 422));
    assert!(phone.session.console.alert().is_some());
    phone.touch(Phase::Up, (195, 422));
    assert!(phone.session.console.alert().is_none() && !phone.session.console.is_in_a_menu());
}

#[test]
fn a_window_of_any_shape_is_laid_out() {
    for (size, density) in [("1x1", 1.0), ("30x900", 3.0), ("900x30", 0.25), ("200x200", 10.0)] {
        let mut phone = Phone::on_the_shelf(size, density);
        for label in ["Playing", "Add a player", "Done"] {
            let target = Target::Entry(phone.entry(label));
            phone.session.console.click_on(target);
            phone.drag(-20, -20);
            assert!(phone.pixels == phone.picture().pixels());
        }
    }
}
