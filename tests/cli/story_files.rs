//! A story's XML: its faults, the ways that editors save it, and files that would do harm.

use std::fs;

use crate::sandbox::Sandbox;

const BARREL: &str = "ship/data/deck/objetos/barrel.xml";
const COOK: &str = "ship/data/cabin/personagens/cook.xml";
const DECK: &str = "ship/data/deck/cena.xml";

#[test]
fn check_names_the_file_and_line_of_each_fault() {
    for (file, old, new, line, cause) in [
        (DECK, "para=\"cabin\"", "para=\"cabn\"", 22, "no scene `cabn`; did you mean `cabin`?"),
        (COOK, "<iniciar_dialogo id=\"chat\"", "<iniciar_dialogo id=\"gossip\"", 4, "no dialogue `gossip`"),
        (COOK, "item=\"hook\"", "item=\"harpoon\"", 12, "no item `harpoon`"),
        (BARREL, "segmento=\"barrel\"", "segmento=\"barel\"", 2, "no segment `barel`; did you mean `barrel`?"),
        (COOK, "nome=\"lamp\"", "nome=\"lamb\"", 4, "`lamb` is read, but never set; did you mean `lamp`?"),
        (COOK, "valor=\"on\"", "valor=\"off\"", 4, "never set to `off`"),
        (BARREL, "<pt>Escapou.</pt>", "", 9, "translation into `pt`"),
        (BARREL, "y=\"420\"", "y=\"40\"", 2, "the hero cannot walk to `barrel`"),
        (BARREL, "id=\"caught\"", "id=\"won\"", 7, "no result of that minigame called `won`"),
        (BARREL, "<fim/>", "<fin/>", 7, "did you mean `fim`?"),
        (BARREL, "</observar>", "</falar>", 4, "not well-formed"),
        (BARREL, "Barrel<", "Salt & fish<", 3, "write `&` as `&amp;`"),
        (BARREL, "\"855\"", "“855”", 2, "straight quotes"),
        (BARREL, "<observar>", "<observar><tem item='rope'/>", 4, "put it inside `<condicoes>`"),
        (DECK, "id=\"mast\"", "id=\"sail\"", 19, "`sail`"),
        ("ship/minigames/fishing/main.rhai", "finish(\"lost\")", "finish(\"last\")", 3, "did you mean `lost`?"),
    ] {
        let outcome = Sandbox::with_ship().edit(file, old, new).glasshouse("check ship", "");
        let place = format!("{file}:{line}: ");
        let is_told = outcome.errors.lines().any(|told| told.starts_with(&place) && told.contains(cause));
        assert!(outcome.status == 1 && is_told, "{place}{cause} is not in:\n{}", outcome.errors);
    }
}

#[test]
fn check_warns_of_what_can_never_be_reached_or_seen() {
    let story = "ship/data/historia.xml";
    for (file, old, new, place, cause) in [
        (DECK, "para=\"cabin\"", "para=\"deck\"", "cabin/cena.xml:2", "leads to this scene"),
        (COOK, "<adicionar_inventario", "<remover_inventario", "hook.xml:2", "gives this item"),
        (BARREL, "<fim/>", "", "historia.xml:2", "never ends"),
        (
            story,
            "<objetivo>",
            "<objetivo><texto><en>A</en><pt>A</pt></texto></objetivo><objetivo>",
            "historia.xml:6",
            "this goal is never",
        ),
        (COOK, "<falar>", "<falar/><falar>", "cook.xml:4", "put that one last"),
        (COOK, " sair=\"sim\"", "", "cook.xml:7", "never leave this choice"),
        (DECK, "1090,350,80,120", "1090,350,1170,470", "cena.xml:22", "runs out of the scene"),
        (BARREL, "x=\"855\"", "x='1500' parar='855,420'", "barrel.xml:2", "outside the scene"),
        (DECK, "x=\"465\" y=\"450\"", "x='465' y='50'", "cena.xml:20", "off the floor"),
        ("ship/cartridge.toml", "\"pt\"]", "\"pt\", \"fr\"]", "cartridge.toml:10", "`fr` is not among"),
    ] {
        let outcome = Sandbox::with_ship().edit(file, old, new).glasshouse("check ship", "");
        let is_told = outcome.errors.lines().any(|told| told.contains(place) && told.contains(cause));
        assert!(outcome.status == 0 && is_told, "{place}: {cause} is not in:\n{}", outcome.errors);
    }
    let ship = Sandbox::with_ship();
    assert!(
        ship.write("ship/data/deck/objetos/net.xml.txt", "")
            .glasshouse("check ship", "")
            .errors
            .contains("take `.txt` off")
    );
}

#[test]
fn a_thing_beyond_a_wall_cannot_be_walked_to() {
    let ship = Sandbox::with_ship();
    ship.edit("ship/data/cabin/cena.xml", "</mascara>", "<bloqueado pontos='380,0 440,0 440,600 380,600'/></mascara>");
    let errors = ship.glasshouse("check ship", "").errors;
    assert!(errors.contains("cook.xml:2: the hero cannot walk to `cook`: the mask cuts it off"), "{errors}");
}

#[test]
fn a_mask_can_be_a_bitmap() {
    let ship = Sandbox::with_ship();
    image::GrayImage::from_fn(80, 60, |_, y| image::Luma([if y >= 45 { 255 } else { 0 }]))
        .save(ship.path("ship/data/cabin/floor.png"))
        .unwrap();
    let polygon = "<mascara><livre pontos=\"20,400 780,400 780,590 20,590\"/></mascara>";
    ship.edit("ship/data/cabin/cena.xml", polygon, "<mascara arquivo='floor.png' colunas='40' linhas='20'/>");
    ship.glasshouse("run ship", "move skip\nmove go cabin\nmove walk 400,0\nexpect hero.y 465").succeeded();
}

#[test]
fn xml_as_editors_save_it_plays_the_same() {
    let play = |ship: &Sandbox| {
        let script = ship.glasshouse("solve ship", "").output.replace('\n', "\nlook\n");
        ship.glasshouse("run ship --set language=pt", script).looks()
    };
    let clean = play(&Sandbox::with_ship());
    let latin = |text: &str| Vec::from_iter(text.chars().map(|letter| letter as u8));
    let shouted = |text: &str| {
        let names = [
            "<fala",
            "</fala",
            "<variavel",
            "<nome",
            "</nome",
            " nome=",
            " segmento=",
            "\"hook\"",
            "\"cabin\"",
            "\"sim\"",
        ];
        names.iter().fold(text.to_owned(), |text, name| text.replace(name, &name.to_uppercase())).into_bytes()
    };
    type Saving<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let ways: [Saving; 7] = [
        &|text| format!("\u{FEFF}{text}").into_bytes(),
        &|text| format!("\r\n{}", text.replace('\n', "  \r\n\r\n")).into_bytes(),
        &|text| latin(&text.replace("UTF-8", "ISO-8859-1")),
        &|text| text.replace('\n', "\r").into_bytes(),
        &|text| {
            format!("\u{FEFF}{}", text.replace("UTF-8", "UTF-16")).encode_utf16().flat_map(u16::to_le_bytes).collect()
        },
        &shouted,
        &|text| text.replace("\"deck.svg\"", r#""..\Deck\DECK.svg""#).into_bytes(),
    ];
    for (number, save) in ways.iter().enumerate() {
        let ship = Sandbox::with_ship();
        for file in ship.files().iter().filter(|file| file.ends_with(".xml")) {
            ship.write(file, save(&fs::read_to_string(ship.path(file)).unwrap()));
        }
        fs::rename(ship.path("ship/data/cabin/cena.xml"), ship.path("ship/data/cabin/Cena.XML")).unwrap();
        assert!(play(&ship) == clean, "way {number}");
    }
}

#[test]
fn entities_and_paths_reach_nothing_outside_and_nothing_blows_up() {
    let laughs = String::from_iter(
        (1..10).map(|level| format!("<!ENTITY e{level} '{}'>", format!("&e{};", level - 1).repeat(10))),
    );
    let naming = |entities: &str, name: &str| {
        format!("<!DOCTYPE objeto [{entities}]><objeto segmento='barrel' x='855' y='420'><nome>{name}</nome></objeto>")
    };
    for (xml, cause) in [
        (naming(&format!("<!ENTITY e0 'ha'>{laughs}"), "&e9;"), "only a little plain text"),
        (naming(&format!("<!ENTITY e '{}'>", "a".repeat(100_000)), &"&e;".repeat(100_000)), "only a little plain text"),
        (naming("<!ENTITY e SYSTEM '../../../../secret.txt'>", "&e;"), "unknown entity"),
        (format!("<objeto>{}{}</objeto>", "<se>".repeat(40_000), "</se>".repeat(40_000)), "deep"),
        (format!("<objeto>{}</objeto>", " ".repeat(5 << 20)), "limit"),
    ] {
        let ship = Sandbox::with_ship();
        ship.write("secret.txt", "swordfish")
            .write(BARREL, xml)
            .glasshouse("run ship", "look")
            .refused(&["barrel.xml", cause]);
    }
    let ship = Sandbox::with_ship();
    fs::copy(ship.path("ship/data/deck/deck.svg"), ship.path("outside.svg")).unwrap();
    ship.edit(DECK, "deck.svg", "../../../outside.svg").glasshouse("run ship", "").refused(&["cena.xml:2", "outside"]);
}
