//! Pads that differ from one Xbox pad, and what playing with a pad means to the rest of the desktop.

use x11rb::protocol::xproto::{Blanking, ConnectionExt, Exposures, ScreenSaver};

use crate::desktop::{Desktop, GLASSHOUSE, eventually, rig};
use crate::gamepad::{launch, order, tap};
use crate::reference::{PLAY_THE_ECHO, returning_player, the_echo_says, write_the_echo};

fn echo_with(plugs: &str, variable: &str) -> Desktop {
    let mut desktop = returning_player("800x600");
    write_the_echo(&desktop);
    launch(&mut desktop, plugs, &[&["env", variable][..], &PLAY_THE_ECHO].concat());
    desktop
}

/// Taps controls one by one, and gives what the game took them for.
fn presses(desktop: &Desktop, pad: u8, controls: &str) -> String {
    let heard =
        || Vec::from_iter(desktop.errors().lines().filter_map(|it| Some(it.strip_prefix("pressed ")?.to_owned())));
    for control in controls.split(' ') {
        let before = heard().len();
        tap(desktop, pad, control);
        eventually(&format!("{control} is heard"), || (heard().len() > before).then_some(()));
    }
    heard().join(", ")
}

#[test]
fn a_dpad_of_half_axes_goes_all_four_ways_whichever_way_round_it_is_mapped() {
    let desktop = echo_with("plug 1 snes", "SDL_GAMECONTROLLERCONFIG=");
    assert_eq!(presses(&desktop, 1, "left right up down a"), "left 1, right 1, up 1, down 1, a 1");
    drop(desktop);
    let mapping = "030000001f08000001e4000010010000,Pad,dpleft:-a0,dpright:+a0,dpup:+a1,dpdown:-a1,";
    let desktop = echo_with("plug 1 snes", &format!("SDL_GAMECONTROLLERCONFIG={mapping}"));
    assert_eq!(presses(&desktop, 1, "left right up down"), "left 1, right 1, down 1, up 1");
}

#[test]
fn pads_that_come_and_go_together_are_all_noticed_and_the_one_in_use_keeps_its_number() {
    let mut desktop = Desktop::new("64x64");
    desktop.start(&[&rig("with-gamepads"), ".", "plug 4 unknown", "sh", "-c", &format!("exec {GLASSHOUSE} pads >&2")]);
    desktop.wait_for("errors", "Ctrl+C");
    for (orders, word, count) in [("hub 1 2 3", "GUID", 4), ("unhub 1 2 3", "disconnected", 3)] {
        order(&desktop, orders);
        eventually(orders, || (desktop.errors().matches(word).count() == count).then_some(()));
    }
    tap(&desktop, 4, "a");
    desktop.wait_for("errors", "pad 1: south pressed");
}

#[test]
fn a_pad_that_steam_echoes_counts_once() {
    let desktop = echo_with("plug 1;plug 2 steam", "SDL_GAMECONTROLLER_IGNORE_DEVICES=0x054c/0x09cc,0x045e/0x028e");
    tap(&desktop, 1, "a");
    assert_eq!(presses(&desktop, 2, "b up"), "b 1, up 1");
}

#[test]
fn a_hint_names_the_buttons_of_what_was_last_used() {
    let desktop = echo_with("plug 1;plug 2 switch", "SDL_GAMECONTROLLERCONFIG=");
    // Until anything is used, it is a pad.
    the_echo_says(&desktop, "B or A");
    assert_eq!(presses(&desktop, 2, "a"), "a 1");
    tap(&desktop, 1, "a");
    the_echo_says(&desktop, "A or B");
    desktop.xdotool("key Left");
    the_echo_says(&desktop, "Space or Z");
    tap(&desktop, 2, "a");
    the_echo_says(&desktop, "B or A");
}

#[test]
fn a_press_on_a_pad_puts_the_screen_saver_away() {
    let desktop = echo_with("plug 1", "SDL_GAMECONTROLLERCONFIG=");
    the_echo_says(&desktop, "A or B");
    let ((x11, _), game) = (x11rb::connect(Some(&desktop.display)).unwrap(), desktop.capture((640, 400)));
    x11.set_screen_saver(600, 0, Blanking::NOT_PREFERRED, Exposures::ALLOWED).unwrap();
    x11.force_screen_saver(ScreenSaver::ACTIVE).unwrap().check().unwrap();
    assert!(desktop.capture((640, 400)) != game);
    tap(&desktop, 1, "left");
    the_echo_says(&desktop, "A or B");
}
