//! Saves and other files, on hosts with and without folders.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use super::play_script::look::Menu;
use super::store::Store;
use super::tests::{open, playing_green_house, press, title, wait};
use super::{Console, Control};
use crate::cartridge::Origin;
use crate::cores::Setup;
use crate::display::overlay::Target;
use crate::host::{Copies, Host, Memory, Storage};
use crate::language::Language;
use crate::machine::{Button, Seat};

const CARRIED: &str = "/captures/green-house-2000-01-01-120000.json";

fn page(pick: fn()) -> Host {
    Host { file_picker: Some(pick), can_quit: false, ..Host::in_memory() }
}

fn choose(console: &mut Console, rows: &[&str]) {
    console.pause();
    rows.iter().for_each(|row| console.click_on(Menu::of(console).unwrap().target(row).unwrap()));
}

fn drop_on(console: &mut Console, name: &str, bytes: &[u8]) {
    let (storage, path) = (console.store.host.storage.clone(), Path::new("/elsewhere").join(name));
    storage.write(&path, bytes).unwrap();
    console.start(Origin::Stored(storage, path));
}

fn save_to_a_file(console: &mut Console) -> Vec<u8> {
    choose(console, &["Save", "To a file"]);
    let storage = &console.store.host.storage;
    storage.read(&storage.list(Path::new("/captures")).unwrap().next().unwrap().unwrap().0).unwrap()
}

fn on_the_shelf(host: &Host) -> Console {
    Console::on_the_shelf(Setup::default(), Store::open(host.clone()), Language::English).unwrap()
}

fn toast(console: &Console) -> String {
    console.overlay().badge.unwrap().text
}

#[test]
fn a_game_goes_from_a_page_to_the_shelf_of_another_host() {
    let mut first = playing_green_house(&page(|| ()));
    let file = save_to_a_file(&mut first);
    assert_eq!(toast(&first), "green-house-2000-01-01-120000.json is in your downloads");
    let mut next = on_the_shelf(&Host::in_memory());
    drop_on(&mut next, "renamed by a chat.txt", &file);
    assert_eq!([title(&next), toast(&next)], ["Paused", "Loaded"]);
    assert_eq!(next.machine().snapshot(), first.machine().snapshot());
}

#[test]
fn a_page_asks_its_picker_for_a_save_and_names_no_folder_for_a_screenshot() {
    static WAS_ASKED: AtomicBool = AtomicBool::new(false);
    let mut console = playing_green_house(&page(|| WAS_ASKED.store(true, Ordering::Relaxed)));
    choose(&mut console, &["Load", "From a file"]);
    assert!(WAS_ASKED.load(Ordering::Relaxed));
    console.picture_size = Some("82x110".parse().unwrap());
    console.use_control(Seat::FIRST, Control::Screenshot, true);
    while !console.store.host.storage.exists(Path::new("/captures")) {
        wait(&mut console, 1);
    }
    assert_eq!(toast(&console), "green-house-2000-01-01-120000.png is in your downloads");
}

#[test]
fn a_file_is_offered_without_looking_for_it_and_is_listed_in_its_folder() {
    let host = Host::in_memory();
    let mut console = playing_green_house(&host);
    save_to_a_file(&mut console);
    assert_eq!(toast(&console), "Saved green-house-2000-01-01-120000.json\nin /captures");
    let saved_at = console.machine().world().tick;
    host.storage.write(Path::new("/captures/package.json"), b"{}").unwrap();
    let listed = super::store::Folder::read(&host.storage, Path::new("/captures")).unwrap().entries;
    assert_eq!(Vec::from_iter(listed.into_iter().map(|entry| entry.path)), [PathBuf::from(CARRIED)]);
    console.play_on();
    wait(&mut console, 30);
    choose(&mut console, &["Load", "From a file", "1 Jan 12:00, score 0"]);
    assert_eq!(title(&console), "Load it?");
    choose(&mut console, &["Load"]);
    assert_eq!(console.machine().world().tick, saved_at);
}

#[test]
fn a_file_with_no_date_is_listed_by_its_name() {
    let (host, undated) = (Host::in_memory(), include_bytes!("../../tests/fixtures/save-1.json"));
    host.storage.write(Path::new("/captures/mine.json"), undated).unwrap();
    let mut console = playing_green_house(&host);
    choose(&mut console, &["Load", "From a file"]);
    assert_eq!(console.overlay().page.unwrap().rows[0].label, "mine.json");
}

#[test]
fn a_save_of_the_first_release_leads_to_its_cartridge_and_asks_about_the_game_that_waits_there() {
    let (host, old) = (Host::in_memory(), include_bytes!("../../tests/fixtures/slot-1.json"));
    let mut waiting = playing_green_house(&host);
    waiting.pause();
    let kept = waiting.machine().snapshot();
    drop(waiting);
    let mut console = open(&host, "night-ferry", Setup::default());
    drop_on(&mut console, "slot-1.json", old);
    assert_eq!(title(&console), "Load it?");
    choose(&mut console, &["Go back"]);
    assert_eq!((title(&console), console.machine().snapshot()), ("Welcome back".to_owned(), kept.clone()));
    drop_on(&mut console, "slot-1.json", old);
    choose(&mut console, &["Load"]);
    assert_eq!(title(&console), "Paused");
    assert_ne!(console.machine().world().tick, 201);
}

#[test]
fn a_bad_file_is_refused_in_plain_words_and_the_game_stays() {
    let good = String::from_utf8(save_to_a_file(&mut playing_green_house(&Host::in_memory()))).unwrap();
    for (file, words) in [
        (good[..300].to_owned(), "bad.json is not a save, or it is damaged."),
        (String::new(), "bad.json is not a save"),
        (good.replace("\"format\": 2", "\"format\": 99"), "bad.json needs a newer Glasshouse."),
        (good.replace("green-house", "pong"), "bad.json is a save of pong, which is not on the shelf."),
        (good.replace("\"rules\": ", "\"rules\": 9"), "bad.json does not fit this cartridge. (this save is for"),
        (good.replace("green-house", "cat-arena"), "bad.json does not fit this cartridge."),
    ] {
        let mut console = playing_green_house(&Host::in_memory());
        let before = console.machine().snapshot();
        drop_on(&mut console, "bad.json", file.as_bytes());
        let text = console.overlay().page.unwrap().text.join(" ");
        assert!(text.starts_with(words), "{text}");
        assert_eq!((console.overlay().cut_texts(), console.machine().snapshot()), (Vec::new(), before));
    }
}

#[test]
fn a_hand_that_was_face_up_is_face_down_in_the_file() {
    let mut setup = Setup::default();
    setup
        .choices
        .written
        .extend([("menus", "on"), ("seats", "human,human")].map(|(name, value)| (name.into(), value.into())));
    let mut console = open(&Host::in_memory(), "evolution", setup);
    let stage = |console: &Console| console.machine().state().unwrap()["stage"].clone();
    // From the lesson to the start of a game.
    press(&mut console, &[Button::Left]);
    for _ in 0..100 {
        if stage(&console) != "deciding" {
            press(&mut console, &[Button::A]);
        }
    }
    assert_eq!(stage(&console), "deciding");
    let (file, mut next) = (save_to_a_file(&mut console), on_the_shelf(&Host::in_memory()));
    drop_on(&mut next, "evolution.json", &file);
    assert_eq!(stage(&next), "covered");
}

#[test]
fn a_second_tabs_game_is_in_the_menu_however_many_slots_are_full() {
    for full in [6, 260] {
        let host = page(|| ());
        let (mut first, mut second) = (playing_green_house(&host), open(&host, "green-house", Setup::default()));
        first.pause();
        first.store.flush();
        let save = host.storage.read(Path::new("/saves/green-house/resume.json")).unwrap();
        for name in (1..=full).map(|slot| slot.to_string()).chain(["007".into(), "9999.json.damaged".into()]) {
            host.storage.write(format!("/saves/green-house/slot-{name}.json").as_ref(), &save).unwrap();
        }
        press(&mut second, &[Button::GameB]);
        wait(&mut second, 50);
        second.pause();
        second.store.flush();

        let mut next = open(&host, "green-house", Setup::default());
        choose(&mut next, &["Load"]);
        let page = next.menus.whole_view(next.context(), usize::MAX).unwrap();
        assert_eq!((page.total, &page.rows[full].label), (full + 2, &format!("{} 1 Jan 12:00", full + 1)));
        next.click_on(Target::Entry(full));
        assert_eq!(next.machine().world().tick, second.machine().world().tick);
    }
}

#[test]
fn a_page_asks_its_picker_for_an_options_file() {
    static WAS_ASKED: AtomicBool = AtomicBool::new(false);
    let mut console = open(&page(|| WAS_ASKED.store(true, Ordering::Relaxed)), "robot-killer-arena", Setup::default());
    let arena = console.cartridge().source.read("arenas/sandpit.txt").unwrap().to_vec();
    let chosen = |console: &Console| console.running.game.option("arena").unwrap().to_string();
    choose(&mut console, &["Options", "Arena from a file"]);
    assert!(WAS_ASKED.load(Ordering::Relaxed));
    assert_eq!(console.overlay().cut_texts(), [""; 0]);
    drop_on(&mut console, "bad.txt", b"{ no arena");
    assert!(console.overlay().page.unwrap().text.concat().contains("bad.txt") && chosen(&console) == "sandpit");
    choose(&mut console, &["OK", "Arena from a file"]);
    drop_on(&mut console, "mine.txt", &arena);
    assert!(title(&console) == "Options" && chosen(&console).starts_with("/elsewhere/mine.txt\n"));
}

#[test]
fn a_pages_copy_of_a_cartridge_is_taken_off_the_shelf() {
    static FILES: LazyLock<Arc<Memory>> = LazyLock::new(Arc::default);
    let manifest = "format = 1\nid = 'guest'\ntitle = 'A Guest'\ncore = 'script'\nscreens.main.glass = 'glass.svg'";
    FILES.write(Path::new("/cartridges/guest/cartridge.toml"), manifest.as_bytes()).unwrap();
    let copies = Copies { folder: "/cartridges", discard: |it| FILES.remove(&it.join("cartridge.toml")).unwrap() };
    let mut console = on_the_shelf(&Host { storage: FILES.clone(), copies: Some(copies), ..page(|| ()) });
    let counts = |console: &Console| console.overlay().shelf.map(|shelf| (shelf.total, shelf.buttons.len())).unwrap();
    let bundled = Origin::bundled().count();
    assert_eq!(counts(&console), (bundled + 1, 3));
    choose(&mut console, &["Remove"]);
    assert_eq!((console.overlay().page.unwrap().total, console.overlay().cut_texts()), (1, Vec::new()));
    choose(&mut console, &["A Guest"]);
    assert_eq!((counts(&console), console.menus.front().is_none()), ((bundled, 2), true));
}
