//! Names that are typed on real keyboards, and each player's files.

use crate::desktop::GLASSHOUSE;
use crate::reference::returning_player;

#[test]
fn a_name_is_typed_with_dead_keys_an_input_method_or_another_alphabet() {
    let mut desktop = returning_player("640x480");
    desktop.write("compose", "<dead_tilde> <a> : \"ã\"\n<dead_tilde> <x> : \"李明\"\n");
    // The first key from xdotool would bring the layout of its own keyboard.
    desktop.xdotool("key shift");
    desktop.use_the_layout("br");
    let compose = format!("XCOMPOSEFILE={}", desktop.path("compose").display());
    desktop.launch(&["env", "LC_ALL=C.UTF-8", &compose, GLASSHOUSE, "--size", "320x180"]);
    // `m` and `l` would otherwise mute and slow the game.
    desktop.xdotool("key Up Return Up Return shift+m dead_tilde a l BackSpace e space dead_tilde x Return");
    desktop.wait_for("home/players/2/player.json", "\"name\": \"Mãe 李明\"");
    desktop.use_the_layout("ru");
    desktop.xdotool("key Return shift+52 29 Return");
    desktop.wait_for("home/players/3/player.json", "\"name\": \"Ян\"");
    desktop.use_the_layout("us");
    desktop.quit();
    assert!(!desktop.wait_for("home/settings.toml", "player = 3").contains("mute = true"));
}

#[test]
fn the_command_line_names_a_player_for_one_launch_and_their_game_is_their_own() {
    let mut desktop = returning_player("640x480");
    desktop.launch(&[GLASSHOUSE, "play", "green-house", "--player", "../Ana\u{202E}", "--size", "240x320"]);
    desktop.xdotool("key 1 Left");
    desktop.wait_for("home/players/2/saves/green-house/resume.json", "}");
    desktop.quit();
    assert!(desktop.errors().contains("`../Ana` is a new player"), "{}", desktop.errors());
    assert!(!desktop.path("home/saves/green-house/resume.json").exists());
    assert!(!desktop.wait_for("home/settings.toml", "format").contains("player ="));
}
