//! A set's drawing and artwork, as they look.

use std::path::{Path, PathBuf};

use image::{GrayImage, ImageFormat, Luma, Rgb, RgbImage};

use super::made_up_artwork::{encoded, heavy_artwork, heavy_drawing, png};
use super::mame;
use super::sandbox::Sandbox;
use super::sets::{self, Files};

const SET: &str = "gnw_ghouse";
const LAYOUT: &str = include_str!("artwork.lay");
const VIEWS: [&str; 8] =
    ["multiply", "print-on-top", "clear-pixels", "twice", "older", "older-backlit", "turned", "states"];
const PLAIN: &str = "--no-ghost --no-shadow --no-fade";

/// Each shape tries one of MAME's rules. The page is wider than the screen, which leaves a black band below it.
const DRAWING: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='160' height='90'>
    <rect width='150' height='90' fill='#fff'/>
    <rect x='5' y='5' width='30' height='30'><title>0.0.0</title></rect>
    <rect x='40' y='5' width='30' height='30'><title>0.0.1</title></rect>
    <rect x='75' y='5' width='30' height='30' fill='#c02000' style='display:none'><title>0.0.2</title></rect>
    <rect x='110' y='5' width='30' height='30'><title>00.0.0</title></rect>
    <g>
      <rect x='5' y='45' width='20' height='30' fill='#00f'/>
      <title>0.0.1</title>
      <rect x='30' y='45' width='20' height='30'/>
      <rect x='55' y='45' width='20' height='30' opacity='0.5'><title>0.0.0</title></rect>
    </g>
    <g style='display:none'><title>0.0.2</title><g><circle cx='95' cy='60' r='14'/></g></g>
    <rect x='115' y='45' width='20' height='30' style='display:none'/>
    <rect x='12' y='12' width='16' height='16' fill='#0f0'/>
    <image href='scan.png' width='160' height='90'/></svg>";

/// A set whose program lights 0.0.0 and 0.0.2, and the lamp of the one set that has one.
fn with_set(set: &str, drawing: &[u8]) -> Sandbox {
    let mut program = vec![0; 4096];
    let steps = [0x00, 0x20, 0x30, 0x38, 0x3C, 0x3E, 0x1F, 0x2F, 0x37];
    let (lbl, lax, exc, atbp, atr, jump) = (0x5F, 0x20, 0x10, 0x01, 0x61, 0x80);
    let (pins, jump) = (if set == "tgaiden" { atr } else { 0 }, jump | 0x37);
    for (step, byte) in steps.into_iter().zip([lbl, 0x60, lax | 5, exc, lax | 1, atbp, lax | 3, pins, jump]) {
        program[0xDC0 + step] = byte;
    }
    let mut files = sets::files(set, &program, &[]);
    files.iter_mut().filter(|(name, _)| name.ends_with(".svg")).for_each(|(_, bytes)| *bytes = drawing.to_vec());
    let sandbox = Sandbox::new();
    sandbox.write(&format!("roms/{set}.zip"), sets::zip(&files));
    sandbox
}

fn artwork(layout: &str) -> Files {
    let print =
        png(320, 240, |x, y| [(90 + x / 2) as u8, (250 - y / 2) as u8, if x < 160 && y < 80 { 40 } else { 220 }, 255]);
    let photo = RgbImage::from_fn(48, 48, |x, y| Rgb([250 - 2 * x as u8, 200, 120 + 2 * y as u8]));
    let files = [
        ("Default.lay", layout.as_bytes().to_vec()),
        ("Print.png", print),
        ("Photo.jpg", encoded(photo, ImageFormat::Jpeg)),
        ("Film.png", png(160, 120, |x, _| [40, 160, 255, (x * 2).saturating_sub(40).min(255) as u8])),
        ("Grey.png", encoded(GrayImage::from_fn(320, 240, |_, y| Luma([y as u8])), ImageFormat::Png)),
    ];
    files.map(|(name, bytes)| (name.to_owned(), bytes)).into()
}

fn with_artwork(layout: &str) -> Sandbox {
    let sandbox = with_set(SET, DRAWING.as_bytes());
    sandbox.write(&format!("artwork/{SET}.zip"), sets::zip(&artwork(layout)));
    sandbox
}

/// What a command that succeeds says on standard error. A made-up set always has notes.
#[track_caller]
fn told(sandbox: &Sandbox, arguments: &str, script: &str) -> String {
    let outcome = sandbox.glasshouse(arguments, script);
    assert_eq!(outcome.status, 0, "{}", outcome.errors);
    outcome.errors
}

fn screenshot(sandbox: &Sandbox, arguments: &str, script: &str) -> RgbImage {
    told(sandbox, &format!("run {arguments}"), &format!("{script}\nscreenshot out.png"));
    image::open(sandbox.path("out.png")).unwrap().into_rgb8()
}

fn picture(sandbox: &Sandbox, flags: &str, script: &str) -> RgbImage {
    screenshot(sandbox, &format!("roms/{SET}.zip --size 160x120 {flags}"), &format!("wait 20\n{script}"))
}

fn one_view(items: &str) -> String {
    format!(
        "<mamelayout version='2'>\n<element name='print'><image file='Print.png'/></element>\n\
         <view name='Only'><screen index='0'/><screen index='1'/>\n{items}</view></mamelayout>"
    )
}

fn snapshot(view: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/sm5xx/snapshots/{view}.png"))
}

#[test]
#[ignore = "needs MAME"]
fn renew_the_snapshots() {
    let sandbox = with_artwork(LAYOUT);
    for view in VIEWS {
        mame::snapshot(&sandbox.path(""), SET, view, "160x120").save(snapshot(view)).unwrap();
    }
}

#[test]
fn every_view_looks_as_it_does_in_mame() {
    let sandbox = with_artwork(LAYOUT);
    let unlike = VIEWS.map(|view| {
        let ours = picture(&sandbox, &format!("{PLAIN} --artwork {view}"), "");
        let theirs = image::open(snapshot(view)).unwrap().into_rgb8();
        // The two smooth edges differently, so only pixels that MAME has in an even colour count.
        let is_near = |one: &Rgb<u8>, other: &Rgb<u8>| (0..3).all(|at| one[at].abs_diff(other[at]) <= 12);
        let is_even =
            |x: u32, y: u32| (0..9).all(|at| is_near(&theirs[(x + at % 3 - 1, y + at / 3 - 1)], &theirs[(x, y)]));
        let inner = (1..119).flat_map(|y| (1..159).map(move |x| (x, y)));
        (view, inner.filter(|&(x, y)| is_even(x, y) && !is_near(&ours[(x, y)], &theirs[(x, y)])).count())
    });
    // A grey segment differs where added light saturates, and so does one that lies under its own second copy.
    let allowed = |view| if ["clear-pixels", "older-backlit", "twice"].contains(&view) { 900 } else { 0 };
    assert!(unlike.iter().all(|&(view, pixels)| pixels <= allowed(view)), "{unlike:?}");
}

#[test]
fn an_item_follows_its_button() {
    let sandbox = with_artwork(LAYOUT);
    let button = sets::items(&sets::handheld(SET)["buttons"]).iter().find(|button| button["mame"] == "IN.1/4").unwrap();
    let name = sets::name_of(button);
    let lamp = |script: &str| picture(&sandbox, "--artwork states", script)[(80, 75)].0;
    assert_eq!(lamp(&format!("hold {name}\nwait 1\n")), [255, 128, 0]);
    assert_eq!(lamp(&format!("hold {name}\nwait 1\nrelease {name}\nwait 1\n")), [0, 0, 255]);
}

#[test]
fn the_usual_view_has_the_largest_glass_and_the_menu_chooses_another() {
    let sandbox = with_artwork(
        "<mamelayout version='2'><element name='red'><rect><color green='0' blue='0'/></rect></element>
        <group name='both'><screen index='0'/><screen index='1'><bounds y='1'/></screen></group>
        <view name='Bare'><group ref='both'/></view>
        <view name='Unit'><element ref='red'><bounds x='-2' y='-1' width='5' height='4'/></element>\
        <group ref='both'/></view>
        <view name='Close'><group ref='both'/><collection name='Strip'><element ref='red'><bounds x='1' height='2'/>
        </element></collection></view></mamelayout>",
    );
    let [close, unit, shell] =
        ["close", "Unit", "none"].map(|view| picture(&sandbox, &format!("--artwork {view}"), ""));
    assert!(picture(&sandbox, "", "") == close && close != unit && unit != shell);
    assert!(picture(&sandbox, "--no-backdrop", "") == picture(&sandbox, "--no-backdrop --artwork none", ""));
    let choosing = |rows_down: usize| {
        let to_the_page = "press menu\npress up\npress up\npress up\npress a\npress a\n";
        let script =
            format!("{to_the_page}{}press a\n{}wait 9\n", "press down\n".repeat(rows_down), "press menu\n".repeat(3));
        picture(&sandbox, "--console", &script)
    };
    assert!(choosing(1) == unit && choosing(3) == shell);
    assert_eq!([close[(110, 60)].0, choosing(4)[(110, 60)].0], [[255, 0, 0], [0, 0, 0]]);
    let mistyped = sandbox.glasshouse(&format!("run roms/{SET}.zip --artwork Unti"), "");
    assert!(mistyped.status == 1 && mistyped.errors.contains("`Unit`"), "{}", mistyped.errors);
}

#[test]
fn artwork_is_found_in_any_form_and_letter_case_or_as_the_parents() {
    let layout = one_view("<overlay element='print'/>");
    let wanted = picture(&with_artwork(&layout), "", "");
    let shown = |place: &dyn Fn(&Sandbox)| {
        let sandbox = with_set(SET, DRAWING.as_bytes());
        place(&sandbox);
        picture(&sandbox, "", "") == wanted
    };
    let saved_on_windows = format!("\u{FEFF}\r\n{}", layout.replace('\n', "\r\n"));
    let wrapped =
        artwork(&saved_on_windows).into_iter().map(|(name, bytes)| (format!("{SET}/{name}"), bytes)).collect();
    let mut named = artwork("not a layout");
    named.push((format!("{SET}.lay"), layout.clone().into_bytes()));
    assert!(shown(&|it| _ = it.write("Artwork/GNW_GHOUSE.7z", sets::seven_zip(&artwork(&layout)))));
    assert!(shown(&|it| _ = sets::write_a_folder(&it.path("artwork/gnw_ghouse"), &named)));
    assert!(shown(&|it| _ = it.write("artwork/gnw_ghouse.zip", sets::zip(&wrapped))));
    assert!(!shown(&|_| ()));

    let clone = with_set("gnw_egg", DRAWING.as_bytes());
    clone.write("artwork/gnw_mmouse.zip", sets::zip(&artwork(&layout.replace("<screen index='1'/>", ""))));
    told(&clone, "run roms/gnw_egg.zip --artwork only", "");
}

#[test]
fn an_inverted_set_lets_light_through_its_segments() {
    let drawing =
        "<svg xmlns='http://www.w3.org/2000/svg' width='1920' height='1046'><rect width='1920' height='1046'/>
        <rect x='100' y='100' width='700' height='800' fill='#fff'><title>0.0.0</title></rect>
        <rect x='1100' y='100' width='700' height='800' fill='#fff'><title>0.0.1</title></rect></svg>";
    let sandbox = with_set(SET, drawing.as_bytes());
    let layout = "<mamelayout version='2'><element name='film'><rect><color green='0.5' blue='0'/></rect></element>
        <view name='Only'><bounds width='4' height='3'/><screen index='1'/><screen index='0'>\
        <bounds width='4' height='3'/>
        </screen><overlay element='film'><bounds width='4' height='3'/></overlay></view></mamelayout>";
    sandbox.write(&format!("artwork/{SET}/default.lay"), layout);
    let lit = picture(&sandbox, "", "");
    assert_eq!([(40, 50), (120, 50), (80, 50)].map(|at| lit[at].0), [[255, 128, 0], [13, 7, 0], [0, 0, 0]]);
    let in_the_shell = picture(&sandbox, "--artwork none --view screens", "");
    let [lit, dark] = [(65, 30), (95, 30)].map(|at| in_the_shell[at][1]);
    assert!(lit > 150 && dark < 60, "{lit} and {dark}");
}

#[test]
fn in_the_shell_the_white_page_is_tinted_glass() {
    let page = "<svg xmlns='http://www.w3.org/2000/svg' width='1500' height='1000'>\
        <rect width='1500' height='1000' fill='#fff'/></svg>";
    let [red, green, blue] = picture(&with_set(SET, page.as_bytes()), "--view screens", "")[(80, 30)].0;
    assert!((140..235).contains(&green) && blue < red.max(green), "{red} {green} {blue}");
}

#[test]
fn the_ghost_the_shadow_and_the_fade_show_on_artwork() {
    let sandbox = with_artwork(LAYOUT);
    let after = |flags: &str, ticks: u32| {
        screenshot(
            &sandbox,
            &format!("roms/{SET}.zip --size 160x120 --artwork multiply {flags}"),
            &format!("wait {ticks}\n"),
        )
    };
    let whole = after("", 20);
    assert!(after("--no-ghost", 20) != whole && after("--no-shadow", 20) != whole);
    assert!(after("", 1) != whole && after("--no-fade", 1) == whole);
}

#[test]
fn faulty_artwork_is_told_of_and_the_game_plays_in_the_shell() {
    let shell = picture(&with_set(SET, DRAWING.as_bytes()), "", "");
    let doubling = "<param name='a' value='~a~~a~'/>";
    let itself = one_view("<group ref='g'/>").replace("<view", "<group name='g'><group ref='g'/></group><view");
    let mut bomb = png(1, 1, |_, _| [0; 4]);
    bomb[16..24].copy_from_slice(&[0, 1, 0, 0, 0, 1, 0, 0]);
    let with_print = |bytes: Vec<u8>| {
        let mut files = artwork(&one_view("<element ref='print'/>"));
        files[1].1 = bytes;
        sets::zip(&files)
    };
    let items = |items: &str| sets::zip(&artwork(&one_view(items)));
    let cases = [
        (items("<element ref='prnit'/>"), ["Default.lay:4", "prnit"]),
        (items("<element ref='print' blend='screen'/>"), ["Default.lay:4", "blend"]),
        (items("<screen index='2'/>"), ["Default.lay:4", "no screen 2"]),
        (items("<element ref='print'>"), ["Default.lay:4", "well-formed"]),
        (items("<bounds width='wide'/>"), ["Default.lay:4", "not a number"]),
        (items("<bounds width='1e30'/>"), ["Default.lay:4", "1,000,000"]),
        (items("<bounds width='0' height='0'/>"), ["Default.lay:3", "empty"]),
        (items("<repeat count='2000000000'><repeat count='2000000000'/></repeat>"), ["Default.lay:4", "limit"]),
        (items("<repeat count='100'><element ref='print'/></repeat>"), ["Default.lay:3", "too long to draw"]),
        (items(&format!("<param name='a' value='aa'/>{}", doubling.repeat(40))), ["Default.lay:4", "limit"]),
        (sets::zip(&artwork(&itself)), ["Default.lay:3", "inside itself"]),
        (sets::zip(&artwork(&one_view("<bezel element='print'/>").replace("Print", "../Print"))), [":2", "outside"]),
        (with_print(bomb), ["Default.lay:2", "65536x65536"]),
        (with_print(artwork("")[1].1[..200].to_vec()), ["Print.png", "cut short"]),
        (sets::zip(&artwork("")[1..].to_vec()), ["gnw_ghouse.zip", "no layout"]),
        (b"PK".to_vec(), ["gnw_ghouse.zip", "damaged"]),
    ];
    let sandbox = with_set(SET, DRAWING.as_bytes());
    for (number, (zip, parts)) in cases.into_iter().enumerate() {
        sandbox.write(&format!("artwork/{SET}.zip"), zip);
        for command in if number == 13 { &["run", "check"][..] } else { &["run"] } {
            let notes = told(&sandbox, &format!("{command} roms/{SET}.zip"), "");
            assert!(
                parts.iter().chain(&["without its artwork"]).all(|part| notes.contains(part)),
                "{parts:?}: {notes}"
            );
        }
    }
    assert!(picture(&sandbox, "", "") == shell);
}

#[test]
fn text_is_aligned_in_its_bounds_and_squeezed_to_fit_them() {
    let inked_columns = |attributes: &str| {
        let layout = format!(
            "<mamelayout version='2'><element name='words'><text {attributes}/></element><view name='Only'>
            <screen index='0'/><screen index='1'/><element ref='words'><bounds y='11' width='16'/></element>
            </view></mamelayout>"
        );
        let shot = picture(&with_artwork(&layout), "", "");
        let inked = Vec::from_iter((0..160).filter(|&x| (110..120).any(|y| shot[(x, y)][0] > 60)));
        [inked[0] / 10, inked[inked.len() - 1] / 10]
    };
    assert_eq!(inked_columns("string='H&amp;H'"), [7, 8]);
    assert_eq!(inked_columns("string='H&amp;H' align='2'"), [14, 15]);
    assert_eq!(inked_columns(&format!("string='I{}I'", " H".repeat(40))), [0, 15]);
}

#[test]
fn a_lamp_behind_the_glass_is_known_to_the_layout() {
    let sandbox = with_set("tgaiden", DRAWING.as_bytes());
    let layout = "<mamelayout version='2'><element name='lamp'><rect><color blue='0'/></rect>
        <rect state='1'><color green='0' blue='0'/></rect></element>
        <view name='Only'><element ref='lamp' name='led'/><screen index='0' blend='multiply'/></view></mamelayout>";
    sandbox.write("artwork/tgaiden/default.lay", layout);
    let shot = screenshot(&sandbox, "roms/tgaiden.zip --size 160x160", "wait 20\nexpect lit led");
    assert_eq!([shot[(143, 50)].0, shot[(8, 20)].0], [[255, 0, 0], [0, 0, 0]]);
}

#[test]
fn a_faulty_element_costs_nothing_while_no_view_shows_it() {
    let layout = one_view("<element ref='print'/>");
    let with_another = layout.replace("<view", "<element name='spare'><image/></element><view");
    assert!(picture(&with_artwork(&with_another), "", "") == picture(&with_artwork(&layout), "", ""));
}

#[test]
fn a_save_outlasts_a_new_drawing_that_lacks_a_lit_segment() {
    let (old, new) = (with_set(SET, DRAWING.as_bytes()), with_set(SET, DRAWING.replace("0.0.0", "0.9.0").as_bytes()));
    told(&old, &format!("run roms/{SET}.zip"), "wait 20\nexpect lit 0.0.0\nsave it.json");
    new.write("it.json", std::fs::read(old.path("it.json")).unwrap());
    told(&new, &format!("run roms/{SET}.zip"), "load it.json\nexpect lit 0.0.2");
}

#[test]
fn a_faulty_view_costs_only_itself() {
    let layout = one_view("</view><view name='Other'><element ref='print'/>").replace("Print.png", "Lost.png");
    let sandbox = with_artwork(&layout);
    let notes = told(&sandbox, &format!("run roms/{SET}.zip --artwork only"), "");
    assert!(notes.contains("Default.lay:2") && notes.contains("Lost.png") && notes.contains("left out"), "{notes}");
}

#[test]
fn a_drawing_as_large_as_any_real_one_loads() {
    let drawing = heavy_drawing(&sets::segment_names("sm510")[..128], [1920, 1185]);
    assert!(drawing.len() > 1_050_000, "{}", drawing.len());
    let sandbox = with_set("gnw_smb", &drawing);
    sandbox.write("artwork/gnw_smb.zip", sets::zip(&heavy_artwork(200)));
    let flags = "run roms/gnw_smb.zip --size 100x60";
    assert!(!told(&sandbox, flags, "wait 9\nexpect lit 0.0.2\nscreenshot shot.png\n").contains("artwork"));
}

#[test]
fn an_exported_program_holds_the_set_and_its_artwork() {
    let (sandbox, program) = (with_artwork(LAYOUT), format!("game{}", std::env::consts::EXE_SUFFIX));
    let expected = sandbox.glasshouse(&format!("run roms/{SET}.zip --size 160x120"), "wait 9\nscreenshot set.png");
    assert_eq!(
        sandbox.glasshouse(&format!("export roms/{SET}.zip --program -o {program}"), "").status,
        expected.status
    );
    ["roms", "artwork"].into_iter().for_each(|folder| std::fs::remove_dir_all(sandbox.path(folder)).unwrap());
    assert!(sandbox.program(&program, "list", "").output.contains(SET));
    sandbox.program(&program, &format!("run {SET} --size 160x120"), "wait 9\nscreenshot program.png");
    let picture = |name| std::fs::read(sandbox.path(name)).unwrap();
    assert!(picture("program.png") == picture("set.png"));
}
