//! Surfaces that are odd, or that are lost.

use x11rb::protocol::xproto::ConnectionExt;

use crate::desktop::eventually;
use crate::reference::{PLAY_THE_ECHO, returning_player, the_echo_says, write_the_echo};

#[test]
fn a_screen_with_ten_bits_to_a_colour_shows_the_game_with_either_presenter() {
    let mut desktop = returning_player("800x600x30");
    write_the_echo(&desktop);
    for renderer in ["gpu", "software"] {
        desktop.launch(&[&PLAY_THE_ECHO[..], &["--renderer", renderer]].concat());
        eventually("there is a picture", || (desktop.capture((640, 400))[(320, 300)].0 != [0; 3]).then_some(()));
        desktop.quit();
        assert_eq!(desktop.errors().contains("drawing in software"), renderer == "gpu");
        assert!(!desktop.errors().contains("panicked"), "{}", desktop.errors());
    }
}

#[test]
fn the_game_goes_on_in_software_when_the_gpus_surface_is_lost_for_good() {
    let mut desktop = returning_player("800x600");
    write_the_echo(&desktop);
    desktop.launch(&[&PLAY_THE_ECHO[..], &["--renderer", "gpu"]].concat());
    the_echo_says(&desktop, "Space or Z");
    let (x11, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    x11.destroy_subwindows(desktop.window.parse().unwrap()).unwrap().check().unwrap();
    desktop.wait_for("errors", "drawing in software");
    the_echo_says(&desktop, "Space or Z");
    desktop.quit();
    assert!(!desktop.errors().contains("panicked"), "{}", desktop.errors());
}
