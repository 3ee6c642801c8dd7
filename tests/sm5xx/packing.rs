//! `pack --for mame`.

use std::io::Read;

use glasshouse::{Button, Cartridge, Machine, Setup};

use crate::mame;
use crate::sandbox::Sandbox;
use crate::sets::{self, handheld, items, name_of, segment_names, text};
use crate::tall_order::{Bot, holding};

const SET: &str = "gnw_dkjr";
const TRACE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/sm5xx/traces/tall-order.txt");

fn with_tall_order_packed() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("roms/.keep", "").glasshouse("new game --from tall-order", "").succeeded();
    sandbox.glasshouse(&format!("pack game --for mame -o roms/{SET}.zip"), "").succeeded();
    sandbox
}

fn with_sheep() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("new game --core sm5xx", "").succeeded();
    sandbox
}

fn file_in(sandbox: &Sandbox, zip: &str, name: &str) -> String {
    let (mut zip, mut text) =
        (zip::ZipArchive::new(std::fs::File::open(sandbox.path(zip)).unwrap()).unwrap(), String::new());
    zip.by_name(name).unwrap().read_to_string(&mut text).unwrap();
    text
}

/// From power-on, through twenty seconds of good play, to the end of the game.
fn a_whole_game() -> Vec<Option<Button>> {
    let mut bot = Bot::new(Button::GameB);
    (0..240).for_each(|_| bot.act());
    bot.wait(1500);
    assert!(bot.score() > 5 && bot.machine.lit().any(|segment| segment == "0.3.2"));
    bot.presses
}

/// A line for each frame that changes anything, with the segments that it turns on or off.
fn changes(frames: impl Iterator<Item = Vec<String>>) -> String {
    let (mut before, names) = (Vec::new(), segment_names("sm510"));
    let lines = (1..).zip(frames).filter_map(|(frame, lit)| {
        let changed = names.iter().filter(|name| lit.contains(name) != before.contains(*name));
        let changed =
            String::from_iter(changed.map(|name| format!(" {}{name}", if lit.contains(name) { '+' } else { '-' })));
        before = lit;
        (!changed.is_empty()).then(|| format!("{frame}{changed}\n"))
    });
    lines.collect()
}

#[test]
fn the_cartridge_and_its_set_light_what_mame_lit_in_every_frame() {
    let (sandbox, presses) = (with_tall_order_packed(), a_whole_game());
    let drawn = Vec::from_iter(
        file_in(&sandbox, &format!("roms/{SET}.zip"), "gnw_dkjr.svg")
            .split("<title>")
            .skip(1)
            .map(|rest| rest.split('<').next().unwrap().to_owned()),
    );
    assert_eq!(drawn.len(), 98);
    for path in ["game".to_owned(), format!("roms/{SET}.zip")] {
        let mut machine = Machine::power_on(&Cartridge::open(sandbox.path(&path)).unwrap(), &Setup::default()).unwrap();
        let frames = presses.iter().map(|&button| {
            machine.tick(&holding(button)).unwrap();
            machine.lit().map(str::to_owned).collect()
        });
        let (ours, theirs) = (changes(frames), std::fs::read_to_string(TRACE).unwrap());
        ours.lines().zip(theirs.lines()).for_each(|(ours, theirs)| assert_eq!(ours, theirs, "{path}"));
        assert_eq!(ours.lines().count(), theirs.lines().count());
    }
}

#[test]
#[ignore = "needs MAME; run it after changing Tall Order's program or the assembler's layout"]
fn record_tall_order_in_mame() {
    let (sandbox, presses) = (with_tall_order_packed(), a_whole_game());
    let port = |button: Button| {
        text(&items(&handheld(SET)["buttons"]).iter().find(|it| name_of(it) == button.to_string()).unwrap()["mame"])
    };
    let pressed = presses.iter().enumerate().filter_map(|(frame, button)| Some((frame, port((*button)?))));
    let inputs = Vec::from_iter(pressed.flat_map(|(frame, port)| [(frame, port, true), (frame + 1, port, false)]));
    let svg = file_in(&sandbox, &format!("roms/{SET}.zip"), "gnw_dkjr.svg");
    let drawn = Vec::from_iter(segment_names("sm510").into_iter().filter(|name| svg.contains(&format!(">{name}<"))));
    let trace = mame::trace(&sandbox.path(""), SET, presses.len(), &inputs, &drawn);
    let lit = trace.iter().map(|frame| items(&frame["lit"]).iter().map(|name| text(name).to_owned()).collect());
    std::fs::write(TRACE, changes(lit)).unwrap();
    the_cartridge_and_its_set_light_what_mame_lit_in_every_frame();
}

#[test]
fn a_segment_is_one_plain_path_with_its_holes_in_their_places() {
    let sandbox = crate::assembler::with_a_program("start: jump start");
    let glass = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1647 1080'>
        <defs><circle id='disc' r='100'/></defs><path d='M0 0H400V1080H0z' fill='#f00'/>
        <g transform='translate(800 500)'><title>0.0.0</title><use href='#disc'/>\
        <circle r='40' fill='#fff'/></g></svg>";
    sandbox.write("game/glass.svg", glass).glasshouse("pack game --for mame -o gnw_dkjr.zip", "").succeeded();
    let svg = file_in(&sandbox, "gnw_dkjr.zip", "gnw_dkjr.svg");
    assert_eq!(svg.matches('<').count() - svg.matches("<path ").count(), 6, "{}", svg.trim_end());

    let tree = resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).unwrap();
    let mut picture = resvg::tiny_skia::Pixmap::new(1647, 1080).unwrap();
    resvg::render(&tree, Default::default(), &mut picture.as_mut());
    let colour = |x| picture.pixel(x, 500).map(|pixel| (pixel.red(), pixel.blue())).unwrap();
    let (red, white, black) = ((255, 0), (255, 255), (0, 0));
    assert_eq!(
        [398, 402, 698, 702, 758, 762, 898, 902].map(colour),
        [red, white, white, black, black, white, black, white]
    );
}

#[test]
fn any_set_with_the_chip_will_do_and_a_note_says_what_differs() {
    let sandbox = with_sheep();
    sandbox.glasshouse("pack game --for mame -o gnw_ghouse.zip", "").succeeded();
    let titles = ["top", "bottom"].map(|it| file_in(&sandbox, "gnw_ghouse.zip", &format!("gnw_ghouse_{it}.svg")));
    assert_eq!(titles.map(|svg| (svg.matches("<title>").count(), svg.len())), [(27, 159_258), (0, 149_922)]);
    assert_eq!(sandbox.glasshouse("run gnw_ghouse.zip", "wait 130\npress a\nwait 5\nexpect lit 0.1.0").status, 0);

    let outcome = sandbox.glasshouse("pack game --for mame -o gnw_cgrab.zip", "");
    assert_eq!(outcome.status, 0);
    assert!(
        outcome.errors.contains("`a` is its `down`") && outcome.errors.contains("sets that fit: gnw_dkjr, "),
        "{}",
        outcome.errors
    );
}

#[test]
fn an_unknown_name_another_chip_and_another_core_are_refused() {
    let sandbox = with_sheep();
    let pack = |folder: &str, name: &str| sandbox.glasshouse(&format!("pack {folder} --for mame -o {name}.zip"), "");
    pack("game", "gnw_dkrj").refused(&["no handheld called `gnw_dkrj` (did you mean `gnw_dkjr`?)", "sets that fit"]);
    pack("game", "gnw_ball").refused(&["gnw_ball has an SM5A, and this game is for the SM510"]);
    sandbox.glasshouse("new script", "").succeeded();
    pack("script", "gnw_dkjr").refused(&["only a game whose core is `sm5xx`"]);
    assert!(!sandbox.files().iter().any(|name| name.ends_with(".zip")));
}

#[test]
fn an_earlier_pack_is_replaced_in_silence_and_a_dump_is_not() {
    let sandbox = with_sheep();
    sandbox.write("gnw_dkjr.zip", sets::zip(&sets::files(SET, &[], &[])));
    for flags in ["", "--for mame"] {
        sandbox.glasshouse(&format!("pack game {flags} -o gnw_dkjr.zip"), "").refused(&["already exists", "--force"]);
    }
    for flags in ["--force", ""] {
        sandbox.glasshouse(&format!("pack game --for mame -o gnw_dkjr.zip {flags}"), "").succeeded();
    }
}
