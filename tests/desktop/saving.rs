//! Nothing that the player has is lost, whatever befalls the program or the disk.

use std::fs;
use std::process::Command;

use crate::desktop::{Desktop, GLASSHOUSE, eventually};
use crate::reference::{Reference, TOP_FLOOR, returning_player};

const PLAY: [&str; 7] = [GLASSHOUSE, "play", "green-house", "--size", "820x1100", "--seed", "2"];
const RESUME: &str = "home/saves/green-house/resume.json";
const SLOT: &str = "home/saves/green-house/slot-1.json";

fn told(desktop: &Desktop, message: &str) {
    eventually(message, || desktop.errors().contains(message).then_some(()));
}

#[test]
fn a_kill_in_the_middle_of_a_write_costs_neither_the_game_nor_the_score_nor_its_replay() {
    let on_the_left = Reference::after("press game-a; press left");
    let mut desktop = returning_player("1280x1200");
    desktop.launch(&PLAY);
    desktop.xdotool("key 1 Left");
    eventually("a point is stored", || {
        desktop.xdotool("key space sleep 0.25");
        desktop.path("home/scores/green-house.json").exists().then_some(())
    });
    desktop.wait_for(RESUME, "\"score\": 1");
    // The next write of the game passes this limit, and the system kills the program for it.
    let process = desktop.xdotool("getwindowpid WINDOW");
    assert!(
        Command::new("prlimit").args(["--core=0", "--fsize=600", "--pid", process.trim()]).status().unwrap().success()
    );
    assert!(!desktop.ends().success());
    let files = |desktop: &Desktop| fs::read_dir(desktop.path("home/saves/green-house")).unwrap().count();
    assert_eq!(files(&desktop), ["resume.json", "half of the next", "the lock"].len());

    let best = fs::read_to_string(desktop.path("home/replays/green-house/best-a.play")).unwrap();
    assert!(
        desktop.write("best.play", &format!("{best}expect score 1")).glasshouse("run green-house --script best.play").1
    );
    desktop.launch(&PLAY);
    desktop.xdotool("key Return");
    on_the_left.appears_on(&desktop, TOP_FLOOR);
    desktop.quit();
    assert_eq!(files(&desktop), 2);
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_message_and_quitting_asks_first() {
    let on_the_left = Reference::after("press game-a; press left");
    let question = Reference::after("press game-a; press menu; press up; press a");
    let mut desktop = returning_player("1280x1200");
    // Permissions would not stop root.
    desktop.write("home/saves", "a file where the folder should be");
    desktop.launch(&PLAY);
    desktop.xdotool("key 1 Left");
    told(&desktop, "resume.json: cannot be written");
    let is_lcd = |pixel: &&image::Rgb<u8>| pixel.0 == [0xC9, 0xD1, 0xBB];
    eventually("the message shows", || {
        (desktop.capture((820, 100)).pixels().filter(is_lcd).count() > 9000).then_some(())
    });
    desktop.xdotool("key Escape Down Down Return Return");
    told(&desktop, "slot-1.json: cannot be written");
    desktop.xdotool("key Return Escape Up Up Up Return");
    question.appears_on(&desktop, [60, 280, 700, 340]);
    desktop.xdotool("key Return Escape");
    on_the_left.appears_on(&desktop, TOP_FLOOR);
    desktop.xdotool("key ctrl+q");
    question.appears_on(&desktop, [60, 280, 700, 340]);
    // Once it has been turned down, it is asked again, even from the menu.
    desktop.xdotool("key Return");
    on_the_left.appears_on(&desktop, TOP_FLOOR);
    desktop.xdotool("key Escape ctrl+q");
    question.appears_on(&desktop, [60, 280, 700, 340]);
    desktop.quit();
}

#[test]
fn a_kept_game_that_the_rules_refuse_is_set_aside_before_another_is_kept() {
    let impossible = include_str!("../fixtures/slot-1.json").replace("crawling", "flying");
    let mut desktop = returning_player("1280x1200");
    desktop.write(RESUME, &impossible);
    desktop.launch(&PLAY);
    told(&desktop, "resume.json: ");
    assert_eq!(fs::read_to_string(desktop.path(RESUME)).unwrap(), impossible);
    desktop.xdotool("key 1");
    assert_eq!(desktop.wait_for(&format!("{RESUME}.damaged-1"), "flying"), impossible);
    desktop.quit();
}

#[test]
fn a_save_that_does_not_fit_is_refused_and_never_overwritten() {
    let good = include_str!("../fixtures/slot-1.json");
    let (newer, cut_short) = (good.replace("\"format\": 1", "\"format\": 3"), &good[..400]);
    let on_the_right = Reference::after("press game-a; press right");
    let mut desktop = returning_player("1280x1200");
    desktop.write(RESUME, &newer).write(SLOT, cut_short).write("home/settings.toml", "format = 1\nvolume = loud");
    desktop.launch(&PLAY);
    told(&desktop, "resume.json: this is format 3, which needs a newer Glasshouse");
    told(&desktop, "settings.toml:2: ");
    eventually("the message shows", || desktop.shows_a_message().then_some(()));
    desktop.xdotool("key Escape 1 Right");
    told(&desktop, "it is left as it is");
    desktop.xdotool("key Escape Down Down Down Return Return Return Escape Escape");
    on_the_right.appears_on(&desktop, TOP_FLOOR);
    // It asks, since this game cannot be kept without overwriting the newer one.
    desktop.xdotool("key ctrl+q");
    desktop.quit();
    let kept = |name: &str| fs::read_to_string(desktop.path(name)).unwrap();
    assert_eq!([kept(RESUME), kept(SLOT)], [&newer, cut_short]);
    assert!(kept("home/settings.toml").contains("volume = loud"));
}
