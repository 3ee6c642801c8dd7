use crate::sandbox::Sandbox;

const BEFORE: &str = "press game-b\npress left\nwait 700\npress a\nclock 08:15\nhold left\nwait 531\n";
const AFTER: &str = "release left\npress left\npress a\nwait 900\nlook\n";

#[test]
fn a_game_loaded_in_another_run_goes_on_the_same() {
    let sandbox = Sandbox::new();
    let whole =
        sandbox.glasshouse("run green-house --seed 9", format!("{BEFORE}look\nsave my game.json\n{AFTER}")).looks();
    assert_eq!(sandbox.green_house(format!("load \"my game.json\"\n{AFTER}")).looks()[0], whole[1]);
}

#[test]
fn rewinding_and_playing_again_gives_the_same_game() {
    let script = format!("{BEFORE}look\n{AFTER}wait 20000\nrewind 20904\nlook\n{AFTER}");
    let looks = Sandbox::new().green_house(script).looks();
    for key in ["tick", "lit", "state"] {
        assert_eq!(looks[2][key], looks[0][key]);
    }
    assert_eq!(looks[3], looks[1]);
}

#[test]
fn a_save_that_does_not_fit_is_refused_with_the_cause() {
    let good = include_str!("../games/green-house/saves/998.json");
    let cases = [
        (good.replace("\"format\": 1", "\"format\": 2, \"novelty\": 1"), "needs a newer Glasshouse"),
        (good.replace("green-house", "night-ferry"), "a save of `night-ferry`"),
        (good.replace("\"rules\": 1", "\"rules\": 7"), "version 7 of the rules"),
        (good[..500].to_owned(), "at line"),
        (good.replace("\"beat\": 34", "\"beat\": 0"), "`beat` is out of range"),
        (good.replace("\"tick\": 0", "\"tick\": 18446744073709551615"), "`tick` is out of range"),
        (good.replace("cat.asleep", "dog.asleep"), "no segment `dog.asleep`"),
        (good.replace("\"kind\": \"worm\"", "\"kind\": \"slug\""), "no kind of object `slug`"),
        (good.replace("bonus", "malus"), "`options` are not the ones"),
        (good.replace("\"step\"", "\"stop\""), "did you mean `step`"),
        (good.replace("crawling", "flying"), "no state `flying`"),
        (good.replace("\"object\": 9", "\"object\": 90"), "object 90"),
        (good.replace("\"id\": 9", "\"id\": 8"), "listed twice"),
        (good.replace("\"9\":", "\"90\":"), "one entry for each"),
        (good.replace("998", "99.8"), "not a whole number"),
    ];
    let sandbox = Sandbox::new();
    for (save, cause) in cases {
        sandbox.write("game.json", save).green_house("load game.json").refused(&["game.json: ", cause]);
    }
}
