//! The ways to a table and back to it, and every page on them.

use std::collections::BTreeSet;
use std::time::Duration;

use super::mock::{Mock, pass};
use super::{GAMES, ROBOTS, choose, rows, seated, settle, shelf, state};
use crate::cartridge::Origin;
use crate::console::language_tests::faults_in;
use crate::console::tests::{open, press, title, wait};
use crate::console::{Console, Keystroke, Navigation};
use crate::cores::Setup;
use crate::display::Density;
use crate::display::overlay::Target;
use crate::host::Host;
use crate::language::Language;
use crate::machine::Button::{A, B, Down, GameA, Left, Menu, Right, Up};

fn type_in(console: &mut Console, text: &str) {
    [Keystroke::Text(text.to_owned()), Keystroke::Enter].into_iter().for_each(|stroke| console.strike(stroke));
    wait(console, 2);
}

fn open_the_list(console: &mut Console) {
    press(console, &[Down, Right, A]);
}

#[test]
fn every_set_up_menu_leads_online_with_a_pad_alone_but_only_where_there_is_a_network() {
    for game in GAMES {
        // The cursor starts on the lesson.
        let way: &[_] = if game == "evolution" { &[Left, Left, A] } else { &[Up, A] };
        let mut offline = open(&Host::in_memory(), game, Setup::default());
        press(&mut offline, way);
        assert!(!offline.is_in_a_menu() && !offline.machine().text().any(|line| line.contains("online")));

        let mock = Mock::of(game);
        let mut console = open(&mock.host(), game, Setup::default().option("seats", "human,human"));
        assert!(console.machine().text().any(|line| line.contains("Play online")));
        press(&mut console, way);
        assert_eq!(rows(&console), ["Add a server", "Time for a turn: No limit"]);
        // One letter from the keyboard on the screen is a host.
        press(&mut console, &[A, Down, A, GameA, Down, Right, Right, Right, Right]);
        assert_eq!(rows(&console), ["Open the table", "Time for a turn: 1 day", "Server: j", "Add a server"]);
        press(&mut console, &[Up, A]);
        wait(&mut console, 2);
        let options = r#""options":[["seats","human,human"],["timer","86400"]]"#;
        assert!(mock.requests("open")[0].contains(options), "{:?}", mock.requests("open"));
        let code = |console: &Console| console.overlay().page.unwrap().code.unwrap().link.unwrap();
        assert_eq!(code(&console), format!("https://j/t#{}", "02".repeat(16)));

        mock.0.borrow_mut().seating.seats[1].is_taken = true;
        let mut console = shelf(&console.store.host, Language::English);
        open_the_list(&mut console);
        press(&mut console, &[A]);
        settle(&mut console);
        press(&mut console, &[Menu]);
        choose(&mut console, "code");
        assert_eq!(
            (rows(&console), code(&console)),
            (vec!["Watchers".into(), "To the game".into()], format!("https://j/t#{}", "03".repeat(16)))
        );
    }
}

#[test]
fn the_shelf_says_whose_turn_it_is_and_forgets_a_table_that_is_gone() {
    let mock = Mock::of(ROBOTS);
    let host = mock.host();
    shelf(&host, Language::English);
    assert_eq!(mock.0.borrow().connections, 0, "no server is asked about a player who has no seat");
    seated(&host);
    let mut console = shelf(&host, Language::English);
    assert_eq!(console.overlay().shelf.unwrap().buttons[1].label, "Online: 1");
    let place = Origin::bundled().position(|it| it.manifest().unwrap().id.get_ref() == ROBOTS).unwrap();
    console.navigate(Navigation::Point(Target::Entry(place)));
    assert!(console.overlay().shelf.unwrap().cartridges.iter().any(|it| it.ribbon.as_deref() == Some("YOUR TURN")));
    open_the_list(&mut console);
    let mut first_row_after = |change: &dyn Fn()| {
        change();
        pass(Duration::from_secs(31));
        wait(&mut console, 1);
        rows(&console).remove(0)
    };
    assert_eq!(first_row_after(&|| ()), "Robot Killer Arena: Your turn");
    assert_eq!(first_row_after(&|| mock.play_for(0)), "Robot Killer Arena: Waiting");
    assert_eq!(first_row_after(&|| mock.0.borrow_mut().is_away = true), "Robot Killer Arena: No server");
    mock.0.borrow_mut().is_deleted = true;
    assert_eq!(first_row_after(&|| mock.0.borrow_mut().is_away = false), "Join by a link");
}

#[test]
fn a_table_is_joined_by_a_typed_link_and_forgetting_or_resigning_it_asks_first() {
    let mock = Mock::of(ROBOTS);
    let mut console = shelf(&mock.host(), Language::English);
    open_the_list(&mut console);
    press(&mut console, &[A]);
    type_in(&mut console, "example.org/t#01");
    assert_eq!(title(&console), "Cannot join");
    press(&mut console, &[B]);
    type_in(&mut console, &"01".repeat(15));
    settle(&mut console);
    assert_eq!(state(&console, "stage"), "deciding");

    let mut other = shelf(&console.store.host, Language::English);
    open_the_list(&mut other);
    choose(&mut other, "erase");
    press(&mut other, &[A]);
    assert_eq!(title(&other), "Forget this table?");
    press(&mut other, &[Down, A]);
    assert!(rows(&other) == ["Join by a link"] && other.store.keyring().unwrap().seats().unwrap().is_empty());

    press(&mut console, &[Menu]);
    ["online", "flag"].into_iter().for_each(|icon| choose(&mut console, icon));
    assert!(title(&console) == "Resign?" && mock.requests("resign").is_empty());
    press(&mut console, &[Down, A]);
    settle(&mut console);
    assert_eq!(state(&console, "winner"), 2);
}

#[test]
fn no_line_of_an_online_page_is_cut_and_a_finger_can_tap_every_row() {
    let mut cut = BTreeSet::new();
    let mut look = |console: &mut Console| {
        for touch in [Some(Density::default()), None] {
            console.settings.touch = touch;
            cut.extend(faults_in(console));
        }
        let page = console.overlay().page;
        for entry in (0..page.as_ref().map_or(0, |page| page.total)).chain(page.map(|page| page.chosen)) {
            console.navigate(Navigation::Point(Target::Entry(entry)));
            cut.extend(console.overlay().cut_texts());
        }
    };
    for language in Language::ALL {
        let mock = Mock::of("evolution");
        mock.0.borrow_mut().seating.seconds_left = Some(6 * 86_400 + 23 * 3600);
        let mut console = shelf(&mock.host(), language);
        open_the_list(&mut console);
        look(&mut console);
        console.start(Origin::bundled().find(|it| it.manifest().unwrap().id.get_ref() == "evolution").unwrap());
        press(&mut console, &[Left, Left]);
        assert_eq!(console.machine().cut_texts().count(), 0);
        // An icon is chosen, `<` goes back, and anything else is typed.
        let walk = "A add example.org:8427/#key=1 < 1234567890123456789012345678901 clock play Menu Menu online flag < \
            phone < < person < effects < extras < Over online restart Menu shelf List erase trophy";
        for step in walk.split_whitespace() {
            match step {
                "A" => press(&mut console, &[A]),
                "<" | "Menu" => press(&mut console, &[Menu]),
                "Over" => mock.0.borrow_mut().resign(1),
                "List" => open_the_list(&mut console),
                _ if console.menus.is_typing() => type_in(&mut console, step),
                icon => choose(&mut console, icon),
            }
            wait(&mut console, 2);
            look(&mut console);
        }
    }
    assert_eq!(cut, BTreeSet::new());
}
