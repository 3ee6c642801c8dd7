use crate::reference::{ACTION_BUTTON, DPAD, HINGE, LADDER, Reference, TOP_FLOOR, returning_player};
use crate::stage::{GLASSHOUSE, rig};

#[test]
fn a_pad_plays_through_the_real_gilrs() {
    let game_label = [140, 935, 676, 958];
    let stages = [
        ("3:start", "press game-a", game_label),
        ("4:left:0.9", "press game-a; hold left", TOP_FLOOR),
        ("", "press game-a; hold left", DPAD),
        ("5:stick-right", "press game-a", TOP_FLOOR),
        ("6:stick-down", "press game-a; press down", LADDER),
        ("7:up", "press game-a", TOP_FLOOR),
        ("8:a:0.9", "press game-a; hold a", ACTION_BUTTON),
        // In a game, start pauses.
        ("9:start", "press game-a; press menu", HINGE),
        ("10:back", "press game-a", HINGE),
        // North is Game B, and asks before it ends this game.
        ("11:y", "press game-a; press game-b", HINGE),
        ("12:y", "press game-b", game_label),
        ("13:x 13.5:x", "press time", game_label),
    ];
    let pictures = stages.map(|(_, script, region)| (Reference::after(script), region));
    let presses = stages.map(|(presses, ..)| presses).join(" ");
    let mut stage = returning_player("1280x1200");
    stage.launch(&[
        &rig("with-gamepad"),
        &presses,
        GLASSHOUSE,
        "play",
        "green-house",
        "--size",
        "820x1100",
        "--seed",
        "1",
    ]);
    for (picture, region) in pictures {
        picture.appears_on(&stage, region);
    }
    stage.quit();
}
