//! Surfaces that are odd, or that are lost.

use x11rb::protocol::xproto::ConnectionExt;

use crate::reference::{PLAY_THE_ECHO, returning_player, the_echo_says, write_the_echo};
use crate::stage::eventually;

#[test]
fn a_screen_with_ten_bits_to_a_colour_shows_the_game_with_either_presenter() {
    let mut stage = returning_player("800x600x30");
    write_the_echo(&stage);
    for renderer in ["gpu", "software"] {
        stage.launch(&[&PLAY_THE_ECHO[..], &["--renderer", renderer]].concat());
        eventually("there is a picture", || (stage.capture((640, 400))[(320, 300)].0 != [0; 3]).then_some(()));
        stage.quit();
        assert_eq!(stage.errors().contains("drawing in software"), renderer == "gpu");
        assert!(!stage.errors().contains("panicked"), "{}", stage.errors());
    }
}

#[test]
fn the_game_goes_on_in_software_when_the_gpus_surface_is_lost_for_good() {
    let mut stage = returning_player("800x600");
    write_the_echo(&stage);
    stage.launch(&[&PLAY_THE_ECHO[..], &["--renderer", "gpu"]].concat());
    the_echo_says(&stage, "Space or Z");
    let (x11, _) = x11rb::connect(Some(&stage.display)).unwrap();
    x11.destroy_subwindows(stage.window.parse().unwrap()).unwrap().check().unwrap();
    stage.wait_for("errors", "drawing in software");
    the_echo_says(&stage, "Space or Z");
    stage.quit();
    assert!(!stage.errors().contains("panicked"), "{}", stage.errors());
}
