//! `solve --map`

use std::fs;

use resvg::usvg::roxmltree::{Document, Node};

use crate::sandbox::Sandbox;

const BARREL: &str = "ship/data/deck/objetos/barrel.xml";

/// The words in each box of that class.
fn boxes(sandbox: &Sandbox, class: &str) -> Vec<String> {
    let svg = fs::read_to_string(sandbox.path("map.svg")).unwrap();
    let words =
        |group: Node| Vec::from_iter(group.children().filter(Node::is_element).filter_map(|it| it.text())).join(" ");
    Document::parse(&svg).unwrap().descendants().filter(|it| it.attribute("class") == Some(class)).map(words).collect()
}

#[test]
fn a_sound_story_has_its_scenes_and_goals_and_no_dead_end() {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("new it --core adventure", "").succeeded();
    sandbox.edit("it/data/shore/scene.xml", "The beach", "Sea &amp; &lt;sänd&gt;");
    let [plain, mapped] = ["solve it", "solve it --map map.svg"].map(|command| sandbox.glasshouse(command, ""));
    assert_eq!((mapped.status, mapped.output), (0, plain.output));
    let expected = [
        "Sea & <sänd> shore · the start go lamp-room talk keeper",
        "The lamp room lamp-room go shore",
        "Find out why the lighthouse is dark the start take candle talk keeper › say help",
        "Open the lighthouse combine key with door",
        "Light the lamp take matches combine candle with my matches combine lit-candle with lamp",
        "Tell the keeper talk keeper",
    ];
    assert_eq!(boxes(&sandbox, "node"), expected);
    assert_eq!([boxes(&sandbox, "end").len(), boxes(&sandbox, "dead-end").len()], [2, 0]);
}

#[test]
fn each_dead_end_is_marked_with_its_move_and_the_way_to_it() {
    let ship = Sandbox::with_ship();
    let loses = |item: &str| format!("<combinar com='{item}'><remover_inventario item='{item}'/></combinar><observar>");
    ship.edit(BARREL, "<observar>", &loses("rope"));
    ship.glasshouse("solve ship --map map.svg", "").refused(&["dead end"]);
    let told = "Dead end combine rope with barrel leaves the player stuck. \
        Scene: deck The shortest way to that move: take coil";
    assert_eq!(boxes(&ship, "dead-end"), [told; 2]);
}

#[test]
fn a_story_with_no_end_or_with_a_lost_scene_is_drawn_too() {
    let ship = Sandbox::with_ship();
    ship.edit("ship/data/deck/cena.xml", "para=\"cabin\"", "para=\"deck\"");
    ship.glasshouse("solve ship --map map.svg", "").refused(&["from the start"]);
    assert!(boxes(&ship, "unreached")[0].ends_with("cabin · never reached"));
    assert!(boxes(&ship, "end").is_empty() && boxes(&ship, "dead-end")[0].contains("deck"));
}

#[test]
fn a_map_replaces_only_an_earlier_map_and_never_a_drawing_of_the_story() {
    let ship = Sandbox::with_ship();
    let solve = |flags: &str| ship.glasshouse(&format!("solve ship --map {flags}"), "");
    ship.write("map.svg", "<svg/>");
    solve("map.svg").refused(&["is not a map", "--force"]);
    assert_eq!(fs::read_to_string(ship.path("map.svg")).unwrap(), "<svg/>");
    assert_eq!(["map.svg --force", "map.svg", "map.png"].map(|flags| solve(flags).status), [0, 0, 2]);
    solve("ship/data/deck/deck.svg --force").refused(&["this command reads it"]);
}
