//! What Cat Arena and Robot Killer Arena put on the glass: poses, obstacles, labels and the log.

use serde_json::Value;

use crate::sandbox::{Sandbox, fixture};

const DUEL: &str = "--set seats=human,human --set heroes=pirate,mage --set map=alley.toml";
const ALLEY: &str = "format = 1\nname = 'Alley'\ncells = 'square'\nplan = \"\"\"\n1 . . . 2\n. . P . .\n\"\"\"";
const SIDE_BY_SIDE: &str = "move walk to c1\nmove end turn\nmove walk to d1\nmove end turn";

fn with_a_copy_of_the_cats() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("alley.toml", ALLEY).glasshouse("new mine --from cat-arena", "").succeeded();
    sandbox
}

/// The drawings of one look, in turn, while that move is shown.
fn poses(sandbox: &Sandbox, before: &str, chosen: &str, hero: &str) -> Vec<String> {
    let script = format!("{before}\nchoose {chosen}\n{}", "wait 2\nlook\n".repeat(100));
    let run = format!("run mine {DUEL} --set deck=lick-wounds,lick-wounds,lick-wounds,hairball,hairball,hairball");
    let pose = |look: &Value| {
        let figures = look["cells"].as_object().unwrap().iter().filter(|(cell, _)| cell.starts_with("square-figure"));
        figures.filter_map(|(_, glyph)| glyph.as_str()?.strip_prefix(hero)).next().unwrap()[1..].to_owned()
    };
    let mut poses = Vec::from_iter(sandbox.glasshouse(&run, script).looks().iter().map(pose));
    poses.dedup();
    poses
}

#[test]
fn a_hero_walks_strikes_and_falls_in_several_drawings_and_faces_the_way_that_it_goes() {
    let sandbox = with_a_copy_of_the_cats();
    sandbox.edit("mine/heroes/mage.toml", "health = 7", "health = 3");
    assert_eq!(poses(&sandbox, "", "walk to d1", "pirate"), ["walk-1", "walk-2", "walk-1", "stand"]);
    let to_the_mage = "move walk to b1\nmove end turn";
    assert_eq!(poses(&sandbox, to_the_mage, "walk to c1", "mage"), ["walk-1.left", "walk-2.left", "stand"]);
    let blow = |hero: &str| poses(&sandbox, SIDE_BY_SIDE, "use cutlass on d1", hero);
    assert_eq!(blow("pirate"), ["wind-up", "attack", "follow-through", "stand"]);
    assert_eq!(blow("mage"), ["stand", "hurt", "topple", "down", "asleep"]);
}

#[test]
fn a_hero_with_one_drawing_does_everything_in_it() {
    let sandbox = with_a_copy_of_the_cats();
    let looks =
        ["pirate", "mage", "archer", "rogue", "friar"].map(|look| format!("<circle id='{look}.stand' r='40'/>"));
    let sheet = format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='-50 -50 100 100'>{}</svg>", looks.concat());
    sandbox.write("mine/glyphs/figures.svg", sheet).edit("mine/heroes/mage.toml", "health = 7", "health = 3");
    for hero in ["pirate", "mage"] {
        assert_eq!(poses(&sandbox, SIDE_BY_SIDE, "use cutlass on d1", hero), ["stand"]);
    }
    sandbox.glasshouse("run mine --set seats=easy,easy,easy --set map=cellar", "expect over true").succeeded();
}

#[test]
fn an_obstacle_stands_on_red() {
    let sandbox = with_a_copy_of_the_cats();
    sandbox.glasshouse(&format!("run mine {DUEL}"), "save it.json").succeeded();
    let save: Value = serde_json::from_slice(&std::fs::read(sandbox.path("it.json")).unwrap()).unwrap();
    assert_eq!(save["cells"]["square-floor.2.1"]["tint"], "#D23F31");
    assert_ne!(save["cells"]["square-floor.1.1"]["tint"], "#D23F31");
}

fn text_after(run: &str, script: &str) -> Vec<String> {
    let look = Sandbox::new().glasshouse(&format!("run {run}"), format!("{script}\nlook")).looks().remove(0);
    Vec::from_iter(look["text"].as_array().unwrap().iter().flat_map(Value::as_str).map(|line| line.trim().to_owned()))
}

#[test]
fn with_four_cats_the_glass_tells_whose_turn_it_is_what_they_may_do_and_what_has_happened() {
    let run = "cat-arena --set seats=human,human,human,human --set heroes=mage,pirate,archer,rogue";
    let text = text_after(run, "move walk to e1");
    for line in ["PIRATE TO PLAY", "WALK", "walk out of home first", "Mage walks 4 cells."] {
        assert!(text.iter().any(|it| it == line), "{line}: {text:?}");
    }
}

#[test]
fn the_robots_cards_are_labelled_with_their_names() {
    let text = text_after("robot-killer-arena --set deck=rotate,activate", "");
    assert!(["Rotate", "Activate", "3 actions left"].iter().all(|line| text.iter().any(|it| it == line)), "{text:?}");
}

#[test]
fn a_saved_map_or_arena_is_named_in_the_language_that_it_is_opened_in() {
    for (game, expected) in [("cat-arena", "map.name Roseiral"), ("robot-killer-arena", "arena.name Caixa de Areia")] {
        let sandbox = Sandbox::new();
        sandbox.glasshouse(&format!("run {game} --language ru"), "save it.json").succeeded();
        sandbox
            .glasshouse(&format!("run {game} --language pt"), format!("load it.json\nexpect {expected}"))
            .succeeded();
    }
}

#[test]
fn a_glass_may_leave_out_its_captions_and_trimmings() {
    let optional = "round-name timer-plate seat-back hero-paws actions-name subheading choice-title music-icon";
    for game in ["cat-arena", "robot-killer-arena"] {
        let sandbox = Sandbox::new();
        sandbox.glasshouse(&format!("new mine --from {game}"), "").succeeded();
        let manifest = std::fs::read_to_string(sandbox.path("mine/cartridge.toml")).unwrap().replace("\"music\", ", "");
        let is_optional = |line: &&str| {
            line.starts_with("music = { glyphs") || optional.split(' ').any(|it| line.starts_with(&format!("{it} = ")))
        };
        let lines = Vec::from_iter(manifest.lines().filter(|line| !is_optional(line)));
        sandbox.write("mine/cartridge.toml", lines.join("\n"));
        let script = "press game-a\nwait 300\nexpect stage deciding";
        sandbox.glasshouse("run mine --set menus=on --set timer=30", script).succeeded();
    }
}

#[test]
fn a_save_of_the_first_release_keeps_its_timer_and_its_target() {
    let load = |name: &str| format!("load {}\n", fixture(name).display());
    Sandbox::new().glasshouse("run cat-arena", load("save-1-cat-arena.json") + "expect seconds_left 10").succeeded();
    let script = load("save-1-robots-menu.json") + "press game-a\nexpect playing true\nexpect target 20";
    Sandbox::new().glasshouse("run robot-killer-arena", script).succeeded();
}

#[test]
fn a_game_with_no_rain_stays_dry_after_it_is_saved() {
    let (sandbox, stand_off) = (with_a_copy_of_the_cats(), "move end turn\n".repeat(10));
    let script = "move walk to b1\nmove end turn\nmove walk to e2\nmove end turn\nsave it.json";
    for (rain, rounds) in [("on", 1), ("off", 0)] {
        sandbox.glasshouse(&format!("run mine {DUEL} --set rain={rain}"), script).succeeded();
        sandbox.glasshouse("run mine", format!("load it.json\n{stand_off}expect rain {rounds}")).succeeded();
    }
}
