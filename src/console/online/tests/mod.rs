//! The console at a distant table, with a server that does what a test says.

mod menus;
mod mock;

use std::path::Path;
use std::time::Duration;

use serde_json::Value;

use self::mock::{Mock, link, pass};
use crate::console::capture::{Capture, Clip};
use crate::console::store::Store;
use crate::console::tests::{open, press, title, wait};
use crate::console::{Beep, Change, Console, Control};
use crate::cores::Setup;
use crate::display::Size;
use crate::display::overlay::Target;
use crate::host::Host;
use crate::language::Language;
use crate::machine::{Button, Seat};
use crate::protocol::{Reason, Refused, Reply, Secret};

const ROBOTS: &str = "robot-killer-arena";
const GAMES: [&str; 3] = [ROBOTS, "cat-arena", "evolution"];

fn shelf(host: &Host, language: Language) -> Console {
    let mut console = Console::on_the_shelf(Setup::default(), Store::open(host.clone()), language).unwrap();
    wait(&mut console, 1);
    console
}

/// Until all that has been sent has been shown.
fn settle(console: &mut Console) {
    wait(console, 4);
    while console.is_running() && !console.running.game.waits_for_a_person() {
        wait(console, 1);
    }
}

fn seated(host: &Host) -> Console {
    let mut console = shelf(host, Language::English);
    console.online.join(link(), None);
    settle(&mut console);
    console
}

fn state(console: &Console, key: &str) -> Value {
    console.machine().state().unwrap()[key].clone()
}

fn toast(console: &Console) -> String {
    console.overlay().badge.map(|badge| badge.text).unwrap_or_default()
}

fn rows(console: &Console) -> Vec<String> {
    console.menus.whole_view(console.context(), usize::MAX).unwrap().rows.iter().map(|row| row.line()).collect()
}

/// The first row of the front page that has that icon, which is the same in every language.
fn choose(console: &mut Console, icon: &str) {
    let page = console.menus.whole_view(console.context(), usize::MAX).unwrap();
    console.click_on(Target::Entry(page.rows.iter().position(|row| row.icon == icon).expect(icon)));
    wait(console, 2);
}

fn make_a_move(console: &mut Console) {
    console.push(Change::Move(console.machine().moves().remove(0)));
}

#[test]
fn a_move_outlasts_a_server_that_is_away_busy_or_silent_and_is_sent_as_it_was() {
    let mock = Mock::of(ROBOTS);
    let mut console = seated(&mock.host());
    let (log, before) = (state(&console, "log"), mock.0.borrow().connections);
    mock.0.borrow_mut().is_away = true;
    make_a_move(&mut console);
    for _ in 0..600 {
        pass(Duration::from_millis(500));
        wait(&mut console, 1);
    }
    assert!((20..80).contains(&(mock.0.borrow().connections - before)), "five minutes need only so many tries");
    assert_eq!(toast(&console), "No server. Trying again...");
    press(&mut console, &[Button::Menu]);
    choose(&mut console, "shelf");
    assert_eq!(title(&console), "Leave now?");
    console.play_on();

    (mock.0.borrow_mut().is_away, mock.0.borrow_mut().refusals) = (false, vec![Reason::TooFast, Reason::Trouble]);
    for _ in 0..3 {
        pass(Duration::from_secs(15));
        settle(&mut console);
    }
    assert!(mock.requests("sit").last().unwrap().ends_with(r#""after":1}}"#));
    assert_eq!(mock.requests("move").len(), 1);
    assert_ne!(state(&console, "log"), log);
    assert_eq!(console.online.badge(), None);
}

#[test]
fn a_move_that_was_refused_says_why_and_can_be_made_again() {
    let mock = Mock::of(ROBOTS);
    let mut console = seated(&mock.host());
    mock.0.borrow_mut().refusals = vec![Reason::Trouble];
    for is_refused in [true, false] {
        make_a_move(&mut console);
        settle(&mut console);
        assert_eq!(state(&console, "help") == "Not now.", is_refused);
    }
    assert!(matches!(&mock.requests("move")[..], [first, second] if first == second));
}

#[test]
fn a_goodbye_is_final_and_leads_to_the_shelf() {
    let mock = Mock::of(ROBOTS);
    let mut console = seated(&mock.host());
    mock.0.borrow().tell(&Reply::Goodbye(Refused { reason: Reason::Full, text: "Too many windows.".into() }));
    wait(&mut console, 1);
    pass(Duration::from_secs(60));
    wait(&mut console, 1);
    assert!(console.shelf.is_some() && console.overlay().page.unwrap().text == ["Too many windows."]);
    assert_eq!(mock.requests("sit").len(), 1);
}

#[test]
fn no_seat_is_taken_for_a_game_that_differs_or_with_a_key_that_cannot_be_kept() {
    let mock = Mock::of(ROBOTS);
    let host = mock.host();
    host.storage.write(Path::new("/online/keyring.json"), b"{\"format\": 2}").unwrap();
    assert!(seated(&host).overlay().page.unwrap().text.concat().contains("its key"));
    mock.0.borrow_mut().fingerprint += 1;
    assert!(seated(&mock.host()).overlay().page.unwrap().text.concat().contains("another version"));
    assert!(mock.requests("sit").is_empty());
}

#[test]
fn the_key_is_the_same_at_every_visit_unless_a_page_brings_its_own() {
    let mock = Mock::of(ROBOTS);
    let host = mock.host();
    let mut console = [seated(&host), seated(&host)].into_iter().next_back().unwrap();
    console.online.join(link(), Some(Secret([0xee; 16])));
    settle(&mut console);
    assert!(matches!(&mock.requests("sit")[..], [first, second, third] if first == second && third.contains("eeee")));
}

#[test]
fn news_comes_in_behind_a_menu_and_the_clock_is_the_servers_afterwards() {
    let mock = Mock::of(ROBOTS);
    mock.play_for(0);
    mock.0.borrow_mut().seating.seconds_left = Some(300);
    let mut console = seated(&mock.host());
    press(&mut console, &[Button::Menu]);
    assert!(!console.online.is_your_turn() && !console.online.wants_attention);
    mock.play_for(1);
    wait(&mut console, 1);
    assert!(console.online.is_your_turn() && console.online.wants_attention);
    assert_eq!((toast(&console), console.notices.beep), ("Your turn".to_owned(), Some(Beep::Turn)));

    choose(&mut console, "person");
    pass(Duration::from_secs(100));
    assert_eq!(console.overlay().page.unwrap().note, "Time left: 3 min 20 s.");
    assert_eq!(rows(&console), ["Red: you", "Green: invited"]);
    mock.0.borrow_mut().seating.seconds_left = Some(200);
    console.play_on();
    wait(&mut console, 3);
    assert_eq!(state(&console, "seconds_left"), 200);
    mock.0.borrow_mut().hang_up();
    settle(&mut console);
    assert_eq!(state(&console, "stage"), "deciding");
}

#[test]
fn a_distant_game_leaves_the_players_own_as_it_was() {
    let (mock, resume) = (Mock::of(ROBOTS), Path::new("/saves/robot-killer-arena/resume.json"));
    let host = mock.host();
    let mut own = open(&host, ROBOTS, Setup::default());
    press(&mut own, &[Button::GameA, Button::Menu]);
    drop(own);
    let (saved, mut console) = (host.storage.read(resume).unwrap(), seated(&host));
    console.use_control(Seat::FIRST, Control::Rewind, true);
    assert_eq!(toast(&console), "Off at an online table");
    make_a_move(&mut console);
    wait(&mut console, 200);
    press(&mut console, &[Button::Menu]);
    let offered =
        ["Resume", "How to play", "Who is here", "This table", "Options", "Extras", "Settings", "Leave", "Quit"];
    assert_eq!(rows(&console), offered);
    choose(&mut console, "shelf");
    console.store.flush();
    assert!(console.shelf.is_some() && console.online.seat().is_none());
    assert_eq!(host.storage.read(resume).unwrap(), saved);
}

#[test]
fn a_game_that_is_resigned_at_once_is_drawn_in_any_language_and_won_once() {
    for game in GAMES {
        let mock = Mock::of(game);
        let host = mock.host();
        let mut console = seated(&host);
        mock.0.borrow_mut().resign(1);
        settle(&mut console);
        assert_eq!((state(&console, "winner"), toast(&console)), (1.into(), "You have won 1 of 1 so far".to_owned()));
        console.running.translate(Language::Russian).unwrap();
        settle(&mut console);
        assert!(state(&console, "log").to_string().contains("сдаётся") && state(&console, "over") == true);
        let clip = Clip::of(&console.running.game, Capture::Screenshot, Size::clamped(64, 64), console.look());
        clip.begin(console.running.game.cartridge.clone()).unwrap().finish().unwrap();
        drop(console);
        assert_eq!(seated(&host).players.tallies(game)[0].1.played, 1);
    }
}
