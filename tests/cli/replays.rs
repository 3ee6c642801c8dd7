use std::fs::{self, File};
use std::io::BufReader;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;

use crate::sandbox::{Sandbox, fixture};

fn format_1() -> String {
    fs::read_to_string(fixture("replay-1.play")).unwrap()
}

#[test]
fn a_replay_of_format_1_plays_to_the_same_end() {
    for flags in ["", "--console --seed 77"] {
        let end = &Sandbox::new().glasshouse(&format!("run green-house {flags}"), format_1() + "look").looks()[0];
        assert_eq!(
            (&end["tick"], &end["state"]["mode"], &end["state"]["score"]),
            (&447.into(), &"b".into(), &1.into())
        );
    }
}

#[test]
fn a_replay_that_does_not_fit_is_refused_with_the_line_and_the_cause() {
    let cases = [
        ("replay 1 green-house 1", "replay 2 green-house 1 novelty", "it.play:2: this is format 2"),
        ("replay 1 green-house", "replay 1 night-ferry", "it.play:2: this is a replay of `night-ferry`"),
        ("green-house 1", "green-house 4", "it.play:2: this replay is for version 4 of the rules"),
        ("bonus=on", "malus=on", "there is no option `malus`"),
        ("gardener", "gardner", "did you mean `gardener"),
    ];
    let sandbox = Sandbox::new();
    for (good, bad, message) in cases {
        sandbox.write("it.play", format_1().replace(good, bad));
        sandbox.glasshouse("run green-house --replay it.play", "").refused(&["it.play:", message]);
    }
}

#[test]
fn a_strangers_replay_touches_no_file() {
    let sandbox = Sandbox::new();
    sandbox.green_house("save mine.json").succeeded();
    for line in ["save theirs.json", "LOAD mine.json", "screenshot it.png", "gif it.gif"] {
        sandbox.write("it.play", format!("wait 5\n{line}\n"));
        for command in ["run", "run --console", "play"] {
            let outcome = sandbox.glasshouse(&format!("{command} green-house --replay it.play"), "");
            outcome.refused(&["it.play:2: a replay may not read or write files"]);
        }
    }
    assert_eq!(sandbox.files(), ["it.play", "mine.json"]);
}

#[test]
fn a_replay_knows_that_a_rewind_did_not_take_the_best_score_back() {
    let sandbox = Sandbox::with_lamp(
        r#"fn start() { this.seen = 0 }
        fn on_press() { this.seen = best("a"); offer_best("a", this.seen + 1) }
        fn report() { #{ seen: this.seen } }"#,
    );
    let script =
        "wait 9\npress a\npress a\nrewind 4\npress a\npress a\nrewind 2\nexpect seen 2\npress a\nexpect seen 4";
    sandbox.glasshouse("run lamp --record it.play", script).succeeded();
    sandbox.glasshouse("run lamp", fs::read_to_string(sandbox.path("it.play")).unwrap() + "expect seen 4").succeeded();
}

#[test]
fn a_game_with_a_large_state_still_rewinds_five_minutes() {
    let sandbox = Sandbox::with_lamp(r#"fn start() { this.cargo = "x"; this.cargo.pad(100000, 'x') }"#);
    let script = "wait 40000\nrewind 18000\nlook\nsave it.json\nload it.json\nwait 7";
    assert_eq!(sandbox.glasshouse("run lamp --record it.play", script).looks()[0]["tick"], 22_000);
    let replay = fs::read_to_string(sandbox.path("it.play")).unwrap();
    assert_eq!(sandbox.glasshouse("run lamp", replay + "look").looks()[0]["tick"], 22_007);
}

#[test]
fn a_gif_holds_the_last_ten_seconds_and_ends_on_the_present() {
    let sandbox = Sandbox::new();
    let script = "press game-a\nwait 500\npress left\nwait 400\nscreenshot end.png\ngif it.gif";
    sandbox.glasshouse("run green-house --size 205x275 --no-fade", script).succeeded();
    let gif = GifDecoder::new(BufReader::new(File::open(sandbox.path("it.gif")).unwrap())).unwrap();
    let frames = gif.into_frames().collect_frames().unwrap();
    let milliseconds: u32 = frames.iter().map(|frame| frame.delay().numer_denom_ms().0).sum();
    assert!(
        (10_000..=10_100).contains(&milliseconds) && frames.len() > 5,
        "{milliseconds} ms, {} frames",
        frames.len()
    );

    let end = image::open(sandbox.path("end.png")).unwrap().into_rgba8();
    let unlike = |frame: &image::Frame| {
        frame.buffer().pixels().zip(end.pixels()).filter(|(one, other)| one[1].abs_diff(other[1]) > 70).count()
    };
    assert!(unlike(frames.last().unwrap()) < 10 && unlike(&frames[0]) > 200);
}

#[test]
fn a_strangers_replay_cannot_ask_to_see_the_players_folders() {
    let sandbox = Sandbox::new();
    let script =
        "# run: --console\npress menu\npress up\npress up\npress a\npoint Open\npointer down\npointer up\nlook";
    sandbox.write("diary/monday.txt", "").write("it.play", script);
    let shows =
        |flag: &str| sandbox.glasshouse(&format!("run green-house {flag} it.play"), "").output.contains("diary");
    assert_eq!(["--script", "--replay"].map(shows), [true, false]);
}
