use serde_json::json;

use crate::pictures::differing;
use crate::sandbox::{MANIFEST, Sandbox, fixture};

const CLICK: &str = "point board.2.1\npointer down\nwait 9";

#[test]
fn look_gives_each_cells_glyph_and_the_lines_of_text() {
    let looks = Sandbox::with_sampler()
        .glasshouse("run sampler --set language=ru", format!("{CLICK}\nlook\npress b\nlook"))
        .looks();
    let story = ["Съешь же ещё этих мягких", "французских булок, да выпей чаю."];
    assert_eq!(
        looks[0]["cells"],
        json!({"badge": "flag", "board.0.0": "heart", "board.2.1": "flag", "board.5.2": "pawn"})
    );
    assert_eq!(looks[0]["text"], json!([story[0], story[1], "board.2.1"]));
    assert_eq!((&looks[1]["cells"], &looks[1]["text"]), (&json!({}), &json!(story)));
}

#[test]
fn a_save_of_format_1_and_a_rewind_bring_back_cells_tints_and_text() {
    let sandbox = Sandbox::with_sampler();
    sandbox.write("old.json", std::fs::read(fixture("save-1-with-cells.json")).unwrap());
    let picture = |script: &str| sandbox.screenshot("sampler --size 683x384", script);
    let played = picture(CLICK);
    assert!(differing(&played, &picture("")) > 100);
    assert_eq!(differing(&played, &picture("press b\nload old.json")), 0);
    assert_eq!(differing(&played, &picture(&format!("{CLICK}\npress b\nscreenshot wiped.png\nrewind 2"))), 0);
}

#[test]
fn a_cell_or_glyph_that_does_not_exist_is_refused() {
    let cases = [
        (r#"put("board.6.0", "pawn")"#, "there is no cell `board.6.0`; they go from `board.0.0` to `board.5.2`"),
        (r#"put("board.0.-1", "pawn")"#, "there is no cell `board.0.-1`"),
        (r#"put("board", "pawn")"#, "there is no cell `board`"),
        (r#"put("bord.0.0", "pawn")"#, "did you mean `board`?"),
        (r#"put("badge", "prawn")"#, "there is no glyph `prawn`; did you mean `pawn`?"),
        (r#"put("badge", "pawn", "reddish")"#, "`reddish` is not a colour"),
        (r#"wipe("story")"#, "there is no grid of cells `story`"),
    ];
    for (call, message) in cases {
        let sandbox = Sandbox::with_sampler();
        sandbox
            .write("sampler/main.rhai", format!("fn start() {{ {call} }}"))
            .glasshouse("run sampler", "")
            .refused(&["main.rhai:1: ", message]);
    }
}

#[test]
fn a_count_of_columns_that_is_out_of_range_is_told_the_range() {
    for (columns, advice) in [("0", "at least 1"), ("-1", "at least 1"), ("65536", "at most 65535")] {
        let sandbox = Sandbox::with_lamp("");
        sandbox.write("lamp/cartridge.toml", format!("{MANIFEST}[text.a]\nat = [0, 0]\ndot = 1\ncolumns = {columns}"));
        sandbox.glasshouse("run lamp", "").refused(&[&format!("lamp/cartridge.toml:11: this must be {advice}")]);
    }
}
