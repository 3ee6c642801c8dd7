//! What a new author writes, and what the program makes of it.

use crate::adventures::{click, script};
use crate::sandbox::Sandbox;

const BARREL: &str = "ship/data/deck/objetos/barrel.xml";
const CABIN: &str = "ship/data/cabin/cena.xml";
const SHAPE: &str = "<rect id='rect12' width='40' height='60'/>";

/// With a second barrel in the place of the first, which holds `inside`.
fn ship_with_a_keg(attributes: &str, inside: &str) -> Sandbox {
    let ship = Sandbox::with_ship();
    ship.edit(BARREL, "x=\"855\"", "x='600'");
    ship.write(
        "ship/data/deck/objetos/keg.xml",
        format!("<object {attributes}>{}{inside}</object>", text("name", "Keg")),
    );
    ship
}

fn text(tag: &str, words: &str) -> String {
    format!("<{tag}><en>{words}</en><pt>{words}</pt></{tag}>")
}

fn drawing(inside: &str) -> String {
    let inkscape = "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape'";
    format!("<svg xmlns='http://www.w3.org/2000/svg' {inkscape} viewBox='0 0 40 60'>{inside}</svg>")
}

#[test]
fn a_click_prefers_a_verb_that_has_an_answer() {
    let [look, talk, take] = ["look", "talk", "take"].map(|verb| format!("<{verb}>{}</{verb}>", text("say", verb)));
    let shut_look = look.replace("<look>", "<look><conditions><has item='hook'/></conditions>");
    for (inside, line) in [
        (talk.clone(), "talk"),
        (take.clone(), "take"),
        (format!("{take}{talk}{look}"), "look"),
        (format!("{shut_look}{talk}"), "talk"),
        (String::new(), "I see nothing special."),
    ] {
        let steps = format!("move skip; {}; expect line {line}", click("floor.41.18"));
        ship_with_a_keg("figure='barrel' x='855' y='420'", &inside).glasshouse("run ship", script(&steps)).succeeded();
    }
}

#[test]
fn solve_refuses_a_story_that_a_mask_cuts_in_two() {
    let ship = Sandbox::with_ship();
    ship.edit(CABIN, "</mascara>", "<bloqueado pontos='380,0 440,0 440,600 380,600'/></mascara>");
    let outcome = ship.glasshouse("solve ship", "");
    assert_eq!((outcome.status, outcome.output.as_str()), (1, ""));
    assert!(outcome.errors.contains("cook.xml:2: the hero cannot walk to `cook`"), "{}", outcome.errors);
}

#[test]
fn a_drawing_with_only_an_editors_names_is_called_after_its_file() {
    for label in ["", "inkscape:label='Layer 1'", "inkscape:label='Camada 1'"] {
        let ship = ship_with_a_keg("figure='keg' x='855' y='420'", "");
        let layer = drawing(&format!("<g id='layer1' inkscape:groupmode='layer' {label}>{SHAPE}</g>"));
        ship.edit("ship/cartridge.toml", "\"figures.svg\"", "'figures.svg', 'more'");
        ship.write("ship/more/keg.svg", &layer).write("ship/more/crate.svg", &layer);
        ship.glasshouse("run ship", "move skip\nexpect lit keg").succeeded();
    }
}

#[test]
fn a_drawing_with_named_parts_says_why_it_is_not_one_figure() {
    let ship = ship_with_a_keg("figure='keg' x='855' y='420'", "");
    ship.edit("ship/cartridge.toml", "\"figures.svg\"", "'figures.svg', 'keg.svg'");
    let parts = format!("<g id='lid'>{SHAPE}</g>");
    let errors = ship.write("ship/keg.svg", drawing(&parts)).glasshouse("run ship", "").errors;
    assert!(errors.contains("`keg`: keg.svg has named parts, such as `lid`"), "{errors}");
    ship.write("ship/keg.svg", drawing(&format!("<g id='keg'>{parts}</g>"))).glasshouse("run ship", "").succeeded();
}

#[test]
fn a_blocked_shape_is_warned_of_only_if_a_later_one_frees_all_of_it() {
    for (top, is_warned_of) in [(450, true), (300, false)] {
        let ship = Sandbox::with_ship();
        ship.edit(CABIN, "<mascara>", &format!("<mascara><bloqueado pontos='300,{top} 400,{top} 400,550 300,550'/>"));
        let errors = ship.glasshouse("check ship", "").errors;
        assert_eq!(errors.contains("blocks nothing, since a later `<livre>`"), is_warned_of, "{errors}");
    }
}

#[test]
fn an_area_of_two_corners_is_told_so_and_nothing_else() {
    let errors = ship_with_a_keg("area='820,360,890,420'", "").glasshouse("check ship", "").errors;
    assert!(errors.contains("`x,y,width,height`, not two corners") && !errors.contains("floor"), "{errors}");
}

#[test]
fn an_unknown_tag_is_one_fault_though_it_sets_variables() {
    let inside = "<conditions><variable name='dug'/><variable name='lamp' value='dim'/></conditions>\
        <use><variable name='dug'/><variable name='lamp' value='dim'/></use>";
    let errors = ship_with_a_keg("figure='barrel' x='855' y='420'", inside).glasshouse("check ship", "").errors;
    assert!(errors.contains("called `use`") && errors.contains("ship: 1 fault\n"), "{errors}");
}

#[test]
fn a_misspelt_folder_is_told_its_name() {
    let ship = Sandbox::with_ship();
    ship.write("ship/data/deck/character/mate.xml", "").write("ship/data/item/oar.xml", "");
    let errors = ship.glasshouse("check ship", "").errors;
    assert!(errors.contains("be called `characters`?") && errors.contains("be called `items`?"), "{errors}");
}

#[test]
fn with_one_language_the_title_says_to_begin_and_any_click_does() {
    let sandbox = Sandbox::with_ship();
    sandbox.glasshouse("new tale --core adventure", "");
    let steps = format!("look; {}; look", click("floor.5.5"));
    let [tale, ship] =
        ["tale", "ship"].map(|id| sandbox.glasshouse(&format!("run {id} --set menus=on"), script(&steps)).looks());
    let words = tale[0]["text"].to_string();
    assert!(words.contains("Begin") && !words.contains("English"), "{words}");
    assert_eq!([&tale[1]["state"]["doing"], &ship[1]["state"]["doing"]], ["reading", "title"]);
}
