//! Every page of the menus, in every language.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::store::Store;
use super::tests::{press, wait};
use super::{Console, Mode, Navigation};
use crate::cartridge::{Cartridge, Origin};
use crate::cores::Setup;
use crate::display::overlay::{PageView, RowValue, Target};
use crate::host::Host;
use crate::language::Language;
use crate::machine::Button;

/// The icons of the rows that leave the game or the language, or are slow and open no page.
const NOT_CHOSEN: [&str; 5] = ["shelf", "quit", "language", "camera", "film"];
const MOST_VALUES: usize = 6;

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
        cut.extend(console.overlay().cut_texts());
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
fn no_line_of_a_menu_is_cut() {
    let mut cut = BTreeSet::new();
    for (language, origin) in Language::ALL.into_iter().flat_map(|it| Origin::bundled().map(move |one| (it, one))) {
        let [titles, found] = walk_the_menus(&mut open(&Host::in_memory(), origin, language));
        assert!(titles.len() >= 5, "{titles:?}");
        cut.extend(found);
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
        for entry in 0..shelf.total + shelf.buttons.len() {
            point_at(&mut console, entry);
            cut.extend(console.overlay().cut_texts());
        }
    }
    assert_eq!(cut, BTreeSet::new());
}
