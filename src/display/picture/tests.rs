use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::display::overlay::{Badge, PageView};
use crate::display::{Alert, Effects};
use crate::machine::{Button, Face, Seat, Thing};

fn dark(cartridge: &Cartridge) -> Lcd {
    Lcd { lit: vec![false; cartridge.catalogue.segments.iter().len()], ..Lcd::default() }
}

fn look() -> impl Strategy<Value = Look> {
    let view = prop::sample::select(vec![View::Handheld, View::Handheld, View::Screens, View::SideBySide]);
    (any::<[bool; 5]>(), view).prop_map(|([backdrop, ghost, shadow, fade, high_contrast], view)| Look {
        effects: Effects { backdrop, ghost, shadow, fade },
        view,
        high_contrast,
        ..Look::default()
    })
}

fn shell() -> impl Strategy<Value = Shell> {
    let sunk = prop::sample::subsequence(Button::ALL.to_vec(), 0..3);
    (sunk, any::<bool>()).prop_map(|(sunk, keys_card)| {
        let mut input = crate::machine::Input::default();
        sunk.into_iter().for_each(|button| input.set_button(Seat::FIRST, button, true));
        Shell { sunk: input.held, keys_card }
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1982),
        failure_persistence: None,
        max_shrink_iters: 40,
        ..ProptestConfig::default()
    })]

    #[test]
    fn repainting_what_changed_equals_repainting_everything(
        (width, height) in prop_oneof![1 => (1..12u32, 1..12u32), 4 => (100..700u32, 100..700u32)],
        look in look(),
        ticks in prop::collection::vec((prop::collection::vec(any::<prop::sample::Index>(), 0..8), shell()), 1..30),
    ) {
        let cartridge = Cartridge::bundled("green-house").unwrap();
        let size = Size::new(width, height).unwrap();
        let mut lcd = dark(&cartridge);
        let mut fade = Fade::settled_on(&lcd);
        let mut picture = Picture::with_look(&cartridge, size, look, &FirstFrame::default());
        let mut patched = vec![0; size.rect().area()];
        let mut whole = patched.clone();
        picture.update(&fade, Shell::default());
        picture.paint(size.rect(), &mut patched);
        for (flips, shell) in &ticks {
            for flip in flips {
                *flip.get_mut(&mut lcd.lit) ^= true;
            }
            fade.tick(&lcd);
            for area in picture.update(&fade, shell.clone()) {
                picture.paint(area, &mut patched);
            }
            picture.paint(size.rect(), &mut whole);
            prop_assert!(patched == whole);
        }
        let mut fresh = Picture::with_look(&cartridge, size, look, &FirstFrame::default());
        fresh.update(&fade, ticks.last().unwrap().1.clone());
        fresh.paint(size.rect(), &mut whole);
        prop_assert!(patched == whole, "the picture depends on what came before");
    }
}

#[test]
fn repainting_only_what_changed_holds_for_stamps_cells_text_menus_and_notes() {
    let cartridge = Cartridge::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/cartridge-1")).unwrap();
    let mut lcd = Machine::power_on(&cartridge, &Default::default()).unwrap().lcd().clone();
    let (size, mut fade) = (Size::new(701, 397).unwrap(), Fade::settled_on(&lcd));
    let mut picture = Picture::with_look(&cartridge, size, Look::default(), &FirstFrame::default());
    let (mut patched, mut whole) = (vec![0; size.rect().area()], vec![0; size.rect().area()]);
    picture.paint(size.rect(), &mut patched);
    for tick in 0..60_usize {
        let (segment, place) = (tick * 7 % lcd.lit.len(), tick * tick % lcd.faces.len());
        lcd.lit[segment] ^= true;
        let glyph = if place < 19 { tick as u32 % 3 } else { 'Щ' as u32 + tick as u32 % 9 };
        lcd.faces[place] =
            (tick % 4 > 0).then_some(Face { glyph, tint: None, quarter_turns: tick as u8 % 4, mark: None });
        fade.tick(&lcd);
        let alert = (tick % 20 > 9).then(|| Alert {
            touch: None,
            heading: "Fault".to_owned(),
            text: "word ".repeat(60 - tick),
            advice: String::new(),
        });
        let page = (tick % 30 > 21).then(|| PageView { title: "A".repeat(tick / 2), ..PageView::default() });
        let badge = (tick % 7 > 2).then(|| Badge { icon: "play", text: "word ".repeat(tick / 2) });
        let notes = picture.annotate(&Notes { alert, inspection: None });
        let menus = picture.overlay(Overlay { page, badge, ..Overlay::default() });
        for area in [picture.update(&fade, Shell::default()), notes, menus].concat() {
            picture.paint(area, &mut patched);
        }
        picture.paint(size.rect(), &mut whole);
        assert!(patched == whole, "at tick {tick}");
    }
}

#[test]
fn repainting_only_what_changed_holds_on_the_stage() {
    let cartridge = Cartridge::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/story-1")).unwrap();
    let mut machine = Machine::power_on(&cartridge, &crate::cores::Setup::default().option("menus", "off")).unwrap();
    let (size, mut fade) = (Size::new(431, 247).unwrap(), Fade::settled_on(machine.lcd()));
    let mut picture = Picture::with_look(&cartridge, size, Look::default(), &FirstFrame::default());
    let (mut patched, mut whole) = (vec![0; size.rect().area()], vec![0; size.rect().area()]);
    picture.paint(size.rect(), &mut patched);
    let moves = ["skip", "take coil", "walk 645,260", "look barrel", "next", "go cabin", "take lamp", "talk cook"];
    let mut moves = moves.into_iter().peekable();
    while moves.peek().is_some() {
        let mut input = crate::machine::Input::default();
        let is_free = machine.turns().unwrap().awaited() == crate::machine::Awaited::Person;
        input.set_move(moves.next_if(|_| is_free && machine.world().tick.is_multiple_of(4)));
        machine.tick(&input).unwrap();
        fade.tick(machine.lcd());
        for area in picture.update(&fade, Shell::default()) {
            picture.paint(area, &mut patched);
        }
        picture.paint(size.rect(), &mut whole);
        assert!(patched == whole, "at tick {}", machine.world().tick);
    }
}

#[test]
fn a_tick_repaints_nothing_but_the_segment_that_changed() {
    let cartridge = Cartridge::bundled("green-house").unwrap();
    let mut lcd = dark(&cartridge);
    let mut picture = Picture::new(&cartridge, 820, 1100).unwrap();
    picture.update(&Fade::settled_on(&lcd), Shell::default());
    assert_eq!(picture.update(&Fade::settled_on(&lcd), Shell::default()), []);

    let worm = cartridge.catalogue.segments.index_of("worm.left.2").unwrap();
    lcd.lit[worm] = true;
    let [area] = picture.update(&Fade::settled_on(&lcd), Shell::default())[..] else { panic!("not one box") };
    assert!(area.area() < 70 * 70, "{area:?}");
    assert_eq!(
        picture.thing_at((area.left + area.right) / 2, (area.top + area.bottom) / 2),
        Some(Thing::Segment(worm))
    );
}

#[test]
fn a_picture_that_two_threads_paint_equals_one_painted_in_strips() {
    let cartridge = Cartridge::bundled("green-house").unwrap();
    let (mut picture, mut lcd) = (Picture::new(&cartridge, 3000, 701).unwrap(), dark(&cartridge));
    lcd.lit.fill(true);
    picture.update(&Fade::settled_on(&lcd), Shell { keys_card: true, ..Shell::default() });
    let mut strips = vec![0; 3000 * 701];
    for left in (0..3000).step_by(150) {
        picture.paint(Rect { left, right: left + 150, top: 0, bottom: 701 }, &mut strips);
    }
    assert!(picture.pixels() == strips);
}

#[test]
fn a_click_on_artwork_goes_to_the_smallest_item_or_to_the_one_that_changes_there() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, contents: &str| {
        std::fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.path().join(name), contents).unwrap();
    };
    write("roms/gnw_ball/ac-01", &" ".repeat(1856));
    write("roms/gnw_ball/gnw_ball.svg", "<svg width='9' height='9'/>");
    write(
        "artwork/gnw_ball/default.lay",
        "<mamelayout version='2'><element name='half'><rect state='2'><bounds width='2'/></rect><rect state='1'/></element>
        <view name='Only'><screen index='0'><bounds width='10' height='10'/></screen>
        <element ref='half' inputtag='IN.0' inputmask='1'><bounds width='2' height='2'/></element>
        <element ref='half' inputtag='B' inputmask='1'><bounds width='10' height='5'/></element>
        <element ref='half' inputtag='BA' inputmask='1'><bounds width='10' height='5'/><orientation flipx='yes'/></element>
        </view></mamelayout>",
    );
    let picture = Picture::new(&Cartridge::open(folder.path().join("roms/gnw_ball")).unwrap(), 100, 100).unwrap();
    let pressed = [(15, 15), (30, 30), (70, 30), (70, 70)].map(|(x, y)| picture.button_at(x, y).map(|(_, it)| it));
    assert_eq!(pressed, [Some(Button::Time), Some(Button::Left), Some(Button::Right), None]);
}

#[test]
fn the_glass_of_each_shell_hides_all_that_is_under_it() {
    for id in ["green-house", "night-ferry", "buzios", "sprig"] {
        let mut cartridge = Cartridge::bundled(id).unwrap();
        let (size, look) = (Size::new(301, 403).unwrap(), Look { view: View::Screens, ..Look::default() });
        let pixels = |cartridge: &Cartridge| Picture::with_look(cartridge, size, look, &FirstFrame::default()).pixels();
        let of_the_glass_alone = pixels(&cartridge);
        assert!(Rc::get_mut(&mut cartridge.art).unwrap().bezel.glass.take().is_some(), "{id}");
        assert!(pixels(&cartridge) == of_the_glass_alone, "{id}");
    }
}
