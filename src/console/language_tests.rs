//! Every page of the menus, in every language, for keys and for fingers.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::store::Store;
use super::tests::{press, wait};
use super::{Console, Mode, Navigation};
use crate::cartridge::{Cartridge, Origin};
use crate::cores::Setup;
use crate::display::overlay::{Overlay, PageView, RowValue, Target};
use crate::display::{Density, Size};
use crate::host::Host;
use crate::language::Language;
use crate::machine::Button;

/// The icons of the rows that leave the game or the language, or are slow and open no page.
const NOT_CHOSEN: [&str; 5] = ["shelf", "quit", "language", "camera", "film"];
const MOST_VALUES: usize = 6;
/// In points, with the pixels to a point: phones both ways up, one under a browser's bars, and a tablet.
const SCREENS: [(u32, u32, u32); 8] = [
    (390, 844, 3),
    (844, 390, 3),
    (360, 640, 3),
    (360, 640, 2),
    (640, 360, 2),
    (360, 640, 1),
    (844, 290, 3),
    (820, 1180, 2),
];

/// The texts that are cut. For fingers, also what is too small to tap or cannot be reached, on any screen.
pub(super) fn faults_in(console: &Console) -> Vec<String> {
    let overlay = console.overlay();
    if overlay.touch.is_none() {
        return overlay.cut_texts();
    }
    let mut faults = Vec::new();
    for (width, height, density) in SCREENS {
        let mut overlay = Overlay { touch: Some(Density::new(density.into())), ..overlay.clone() };
        let (room, mut reached, mut first) =
            (Size::clamped(width * density, height * density).rect(), Vec::new(), Some(0));
        let title = overlay.page.as_ref().map(|page| page.title.clone()).unwrap_or_default();
        let mut tell = |fault: String| faults.push(format!("{width}x{height} at {density}, {title}: {fault}"));
        while let Some(top) = first {
            overlay.page.iter_mut().for_each(|page| page.scrolled_to = first);
            overlay.shelf.iter_mut().for_each(|shelf| shelf.scrolled_to = first);
            let (targets, cut) = overlay.measure(room);
            let small = targets.iter().filter(|(area, _)| area.width().min(area.height()) < 44 * density as usize);
            small.map(|(_, target)| format!("{target:?} is small")).chain(cut).for_each(&mut tell);
            first = targets
                .iter()
                .find_map(|(_, it)| if let Target::ScrollTo(to) = *it { (to > top).then_some(to) } else { None });
            reached.extend(targets.into_iter().map(|(_, target)| target));
        }
        let entries = match (&overlay.page, &overlay.shelf) {
            (Some(page), _) => page.keyboard.as_ref().map_or(page.total, |keyboard| keyboard.keys.len()),
            (None, shelf) => shelf.as_ref().map_or(0, |shelf| shelf.total + shelf.buttons.len() + 1),
        };
        let wanted = (0..entries).map(Target::Entry).chain(overlay.page.map(|_| Target::Back));
        wanted.filter(|it| !reached.contains(it)).for_each(|target| tell(format!("{target:?} is out of reach")));
    }
    faults
}

fn open(host: &Host, origin: Origin, language: Language) -> Console {
    let cartridge = Rc::new(Cartridge::load_in(language, origin).unwrap());
    let mut console = Console::new(cartridge, Setup::default(), Mode::Full, Store::open(host.clone())).unwrap();
    press(&mut console, &[Button::GameA]);
    wait(&mut console, 400);
    console
}

fn point_at(console: &mut Console, entry: usize) {
    console.navigate(Navigation::Point(Target::Entry(entry)));
}

/// The page that those rows lead to from the pause menu.
fn go_to(console: &mut Console, way: &[usize]) -> Option<PageView> {
    console.play_on();
    console.pause();
    for &entry in way {
        point_at(console, entry);
        console.navigate(Navigation::Press(Button::A));
    }
    console.overlay().page
}

/// Puts the cursor on each row of each page, and steps through its values. Gives the pages' titles, and what was cut.
fn walk_the_menus(console: &mut Console) -> [BTreeSet<String>; 2] {
    let (mut ways, mut titles, mut cut) = (vec![Vec::new()], BTreeSet::new(), BTreeSet::new());
    while let Some(way) = ways.pop() {
        let Some(page) = go_to(console, &way).filter(|page| titles.insert(page.title.clone())) else { continue };
        cut.extend(faults_in(console));
        for entry in 0..page.total {
            point_at(console, entry);
            let page = console.overlay().page.unwrap();
            let row = &page.rows[entry - page.first];
            cut.extend(console.overlay().cut_texts());
            match row.value {
                _ if NOT_CHOSEN.contains(&row.icon) => {}
                // These pages are the same for every cartridge.
                _ if row.icon == "settings" && console.cartridge().catalogue.id != "green-house" => {}
                RowValue::Stepper(_) => (0..MOST_VALUES).for_each(|_| {
                    console.navigate(Navigation::Press(Button::A));
                    cut.extend(console.overlay().cut_texts());
                    if console.overlay().page.is_none_or(|now| now.is_brief) {
                        go_to(console, &way);
                    }
                }),
                RowValue::Switch(_) => {}
                _ => ways.push([&way[..], &[entry]].concat()),
            }
        }
    }
    [titles, cut]
}

#[test]
fn no_line_of_a_menu_is_cut_and_a_finger_can_tap_every_row() {
    let mut cut = BTreeSet::new();
    for (language, origin) in Language::ALL.into_iter().flat_map(|it| Origin::bundled().map(move |one| (it, one))) {
        let mut console = open(&Host::in_memory(), origin, language);
        for touch in [None, Some(Density::default())] {
            console.settings.touch = touch;
            let [titles, found] = walk_the_menus(&mut console);
            assert!(titles.len() >= 5, "{titles:?}");
            cut.extend(found);
        }
    }
    assert_eq!(cut, BTreeSet::new());
}

#[test]
fn no_line_of_the_shelf_is_cut_with_games_waiting_or_not() {
    let (used, mut cut) = (Host::in_memory(), BTreeSet::new());
    Origin::bundled().for_each(|origin| open(&used, origin, Language::English).pause());
    for (language, host) in Language::ALL.into_iter().flat_map(|it| [(it, Host::in_memory()), (it, used.clone())]) {
        let mut console = Console::on_the_shelf(Setup::default(), Store::open(host), language).unwrap();
        let shelf = console.overlay().shelf.unwrap();
        for touch in [None, Some(Density::default())] {
            console.settings.touch = touch;
            console.update();
            for entry in 0..shelf.total + shelf.buttons.len() {
                point_at(&mut console, entry);
                cut.extend(faults_in(&console));
            }
        }
        // The shelf's player, the row that adds another, and then the keyboard.
        for entry in [shelf.total + shelf.buttons.len(), 0, 0] {
            point_at(&mut console, entry);
            cut.extend(faults_in(&console));
            console.click_on(Target::Entry(entry));
        }
    }
    assert_eq!(cut, BTreeSet::new());
}
