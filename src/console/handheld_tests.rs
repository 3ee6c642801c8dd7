//! The console around a real handheld: its keys, its switches, and its memory between runs.

use std::rc::Rc;

use super::store::Store;
use super::tests::{press, title, wait};
use super::{Console, Control, Device, Mode};
use crate::cartridge::{Cartridge, Handheld, Manifest, Origin};
use crate::console::input::Bindings;
use crate::cores::Setup;
use crate::formats::keys::KeyName;
use crate::host::Host;
use crate::machine::{Button, LocalTime, Seat};

/// It sounds a tone. Then it loops, and keeps in RAM at 60, where the glass shows it, the last K pin that was high.
const REMEMBER_A_PRESS: [u8; 8] = [0x21, 0x61, 0x5F, 0x60, 0x6A, 0x5A, 0x10, 0xB0];
const CHIP: &str = "format = 1\nid = 'it'\ntitle = 'It'\ncore = 'sm5xx'\nscreens.main.glass = 'it.svg'
    options.cheat = { default = false, about = 'Infinite Lives (Cheat)' }\nbuttons.start = {}
    [chip]\nmodel = 'sm510'\nprogram = 'it.bin'\nclock = { digits = [0, 1, 2, 3, 4, 5], pm = 8 }
    buttons = { a = 'K1', game-b = 'K2', start = 'K4', reset = 'ACL' }\nswitches.cheat.on = 'B'";

fn with_a_chip() -> Host {
    let (host, mut program) = (Host::in_memory(), [0; 4096]);
    let steps = [0x00, 0x20, 0x30, 0x38, 0x3C, 0x3E, 0x1F, 0x2F];
    REMEMBER_A_PRESS.into_iter().zip(steps).for_each(|(byte, step)| program[0xDC0 + step] = byte);
    let glass =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='5'><title>0.0.0</title></circle></svg>";
    for (name, bytes) in [("it.bin", &program[..]), ("it.svg", glass.as_bytes()), ("cartridge.toml", CHIP.as_bytes())] {
        host.storage.write(format!("/it/{name}").as_ref(), bytes).unwrap();
    }
    host
}

/// As `play` opens it.
fn open(host: &Host, setup: Setup) -> Console {
    let cartridge = Rc::new(Cartridge::load(Origin::Stored(host.storage.clone(), "/it".into())).unwrap());
    let mut console = Console::new(cartridge, setup, Mode::Full, Store::open(host.clone())).unwrap();
    console.running.presses.switch_it_on = true;
    console.welcome();
    console
}

fn leave(mut console: Console) {
    console.quit_at_once();
    assert!(console.wants_to_quit);
}

fn ram(console: &Console, cells: std::ops::Range<usize>) -> String {
    console.machine().state().unwrap()["ram"].as_str().unwrap()[cells].to_owned()
}

fn last_press(console: &Console) -> String {
    ram(console, 0x60..0x61)
}

fn choose(console: &mut Console, row: &str) {
    for _ in 0..20 {
        if console.overlay().page.is_some_and(|page| page.rows[page.chosen - page.first].label == row) {
            return press(console, &[Button::A]);
        }
        press(console, &[Button::Down]);
    }
    panic!("there is no row {row}");
}

#[test]
fn it_goes_on_where_it_was_left_with_no_question_and_with_the_time_of_today() {
    let host = with_a_chip();
    let mut first = open(&host, Setup::default());
    wait(&mut first, 60);
    press(&mut first, &[Button::A]);
    assert_eq!([last_press(&first), ram(&first, 0..4)], ["1", "9200"]);
    leave(first);
    let mut next = open(
        &host,
        Setup { clock: LocalTime { time: "07:45".parse().unwrap(), ..LocalTime::default() }, ..Setup::default() },
    );
    wait(&mut next, 1);
    assert!(next.is_running());
    assert_eq!([last_press(&next), ram(&next, 0..4)], ["1", "0745"]);
}

#[test]
fn it_is_saved_seldom_while_nobody_plays() {
    let host = with_a_chip();
    let mut console = open(&host, Setup::default());
    console.running.presses.switch_it_on = false;
    let is_saved_after = |console: &mut Console, seconds: u32| {
        wait(console, seconds * 60);
        console.store.flush();
        host.storage.exists("/saves/it.added/resume.json".as_ref())
    };
    assert!(!is_saved_after(&mut console, 10));
    press(&mut console, &[Button::A]);
    assert!(is_saved_after(&mut console, 1));
}

#[test]
fn it_is_switched_on_when_it_is_cold_or_dark_but_not_in_the_middle_of_a_game() {
    let host = with_a_chip();
    // Only K1 lights the glass.
    for (expected, then_press) in [("8", Button::GameB), ("8", Button::A), ("1", Button::A)] {
        let mut console = open(&host, Setup::default());
        wait(&mut console, 60);
        assert_eq!(last_press(&console), expected);
        let replay = console.running.game.replay_of_the_round();
        assert_eq!(replay.contains("hold start\nwait 12\nrelease start"), expected == "8", "{replay}");
        press(&mut console, &[then_press]);
        leave(console);
    }
}

#[test]
fn whatever_would_clear_its_memory_asks_first_and_the_first_answer_is_no() {
    let mut console = open(&with_a_chip(), Setup::default());
    wait(&mut console, 60);
    press(&mut console, &[Button::GameB]);
    assert!(console.is_running());
    press(&mut console, &[Button::Reset]);
    assert_eq!(title(&console), "Reset it?");
    press(&mut console, &[Button::A, Button::Menu]);
    choose(&mut console, "Extras");
    choose(&mut console, "Restart");
    assert_eq!(title(&console), "Take the battery out?");
    press(&mut console, &[Button::A]);
    assert_eq!(last_press(&console), "2");
    press(&mut console, &[Button::A, Button::Down, Button::A]);
    assert_eq!(last_press(&console), "0");
}

#[test]
fn a_switch_that_is_moved_in_a_pause_is_kept_through_leaving_and_a_restart_until_the_command_line_moves_it() {
    let (host, cheat) = (with_a_chip(), |console: &Console| console.machine().world().options["cheat"].to_string());
    let mut first = open(&host, Setup::default());
    wait(&mut first, 60);
    press(&mut first, &[Button::Menu]);
    choose(&mut first, "Switches");
    choose(&mut first, "Infinite Lives");
    leave(first);
    let mut next = open(&host, Setup::default());
    wait(&mut next, 1);
    assert_eq!([cheat(&next), last_press(&next)], ["on", "8"]);
    next.restart();
    wait(&mut next, 1);
    assert_eq!(cheat(&next), "on");
    leave(next);
    let mut setup = Setup::default();
    setup.choices.written.push(("cheat".to_owned(), "no".to_owned()));
    let mut last = open(&host, setup);
    wait(&mut last, 1);
    assert_eq!(cheat(&last), "off");
}

#[test]
fn a_slot_brings_its_memory_back_after_a_question() {
    let mut console = open(&with_a_chip(), Setup::default());
    wait(&mut console, 60);
    console.saves.write_slot(1, &console.running.game).unwrap();
    press(&mut console, &[Button::A, Button::Menu]);
    choose(&mut console, "Load");
    press(&mut console, &[Button::A]);
    assert_eq!([title(&console), last_press(&console)], ["Load it?", "1"]);
    press(&mut console, &[Button::Down, Button::A]);
    assert_eq!(last_press(&console), "8");
}

#[test]
fn in_slow_motion_a_tone_has_no_gaps_and_loses_nothing() {
    for percent in [25, 50, 75] {
        let mut console = open(&with_a_chip(), Setup::default());
        console.settings.speed.0 = percent;
        wait(&mut console, 8);
        let share = 32_768 * percent as usize / 6000;
        for _ in 0..120 {
            wait(&mut console, 1);
            assert!(console.running.audio.samples.len().abs_diff(share) < 6, "{percent}%");
        }
    }
}

fn manifest_of(set: &str) -> Manifest {
    let storage = Host::in_memory().storage;
    for file in &Handheld::called(set).unwrap().files {
        storage.write(format!("/{set}/{}", file.name).as_ref(), b"made up").unwrap();
    }
    Origin::Stored(storage, format!("/{set}").into()).manifest().unwrap()
}

#[test]
fn every_button_of_every_set_has_a_key_to_itself_and_all_that_play_are_on_the_pad() {
    for handheld in Handheld::all() {
        let manifest = manifest_of(handheld.set);
        for device in [Device::Keyboard, Device::Pad(String::new())] {
            let bindings = Bindings::USUAL.for_a_game(&device, &manifest, &Default::default()).into_owned();
            for listed in &handheld.buttons {
                let button = Button::fixed_or_own(&listed.name()).unwrap();
                let is_seated = listed.player.is_some() && device == Device::Keyboard;
                let control = if is_seated { Control::Seated(Seat::SECOND, button) } else { button.into() };
                let keys = bindings.keys(&device, control);
                let may_lack = device != Device::Keyboard && ["key", "alarm", "reset", "off"].contains(&listed.role);
                assert!(may_lack || !keys.is_empty(), "{} has no {button} on {device:?}", handheld.set);
                assert!(keys.iter().all(|key| bindings.control(&device, key) == Some(control)), "{}", handheld.set);
            }
        }
    }
}

#[test]
fn a_player_who_has_moved_a_usual_button_finds_the_sets_own_there() {
    let (pad, key) = (Device::Pad(String::new()), |name: &str| KeyName(name.to_owned()));
    let mut bindings = Bindings::USUAL;
    bindings.bind(&pad, Button::A.into(), key("button-7"));
    let control =
        bindings.for_a_game(&pad, &manifest_of("gnw_egg"), &Default::default()).control(&pad, &key("button-7"));
    assert_eq!(control, Some(Button::fixed_or_own("right-hand-down").unwrap().into()));
}
