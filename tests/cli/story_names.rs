//! English names beside Portuguese ones. The pairs come from the manual, which a test in the library holds to the code.

use std::fs;

use regex_lite::{Captures, Regex};

use crate::sandbox::Sandbox;

const NAMES: &str = include_str!("../../docs/authors/story-names.md");
const KEEPER: &str = "it/data/shore/characters/keeper.xml";
const SHORE: &str = "it/data/shore/scene.xml";
const BARREL: &str = "ship/data/deck/objetos/barrel.xml";

/// Each is English and then Portuguese.
fn pairs() -> Vec<[&'static str; 2]> {
    let row = Regex::new(r"(?m)^\| `(\w+)` \| `(\w+)` \|").unwrap();
    row.captures_iter(NAMES).map(|row| row.extract().1).collect()
}

/// Puts the story in `from` into English names, as the folder `to`.
fn translate(sandbox: &Sandbox, from: &str, to: &str) {
    let pairs = pairs();
    let english = |name: &str| pairs.iter().find(|pair| pair[1] == name).map_or(name, |pair| pair[0]).to_owned();
    let names = Regex::new(r#"(</?)(\w+)|(\w+)="([^"]*)""#).unwrap();
    let translated = |found: &Captures| match (found.get(3), found.get(4).map_or("", |value| value.as_str())) {
        (None, _) => format!("{}{}", &found[1], english(&found[2])),
        (_, "nao") => format!("{}=\"no\"", english(&found[3])),
        (_, value @ ("sim" | "heroi" | "pessoa" | "lugar" | "palavra")) => {
            format!("{}=\"{}\"", english(&found[3]), english(value))
        }
        (_, value) => format!("{}=\"{value}\"", english(&found[3])),
    };
    for file in sandbox.files().iter().filter_map(|file| file.strip_prefix(&format!("{from}/"))) {
        let bytes = fs::read(sandbox.path(&format!("{from}/{file}"))).unwrap();
        let Some(stem) = file.strip_suffix(".xml") else {
            sandbox.write(&format!("{to}/{file}"), bytes);
            continue;
        };
        let xml = String::from_utf8(bytes).unwrap();
        let path = Vec::from_iter(stem.split('/').map(english)).join("/");
        sandbox.write(&format!("{to}/{path}.xml"), &*names.replace_all(&xml, translated));
    }
}

#[test]
fn buzios_in_english_names_solves_plays_and_saves_the_same() {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("new pt --from buzios", "").succeeded();
    translate(&sandbox, "pt", "en");
    let square = fs::read_to_string(sandbox.path("en/data/square/scene.xml")).unwrap();
    assert!(square.contains("<exit ") && !square.contains("<saida"));
    let [portuguese, english] = ["pt", "en"].map(|story| {
        let solved = sandbox.glasshouse(&format!("solve {story}"), "");
        let script =
            solved.output.replace('\n', "\nlook\n").replacen("move say", &format!("save {story}.json\nmove say"), 1);
        let looks = sandbox.glasshouse(&format!("run {story}"), format!("{script}expect over true")).succeeded().output;
        [solved.output, solved.errors, looks, fs::read_to_string(sandbox.path(&format!("{story}.json"))).unwrap()]
    });
    assert!(portuguese[1].contains("no dead end") && portuguese == english);
    sandbox.glasshouse("run en", "load pt.json\nexpect doing choosing").succeeded();
}

#[test]
fn the_two_can_be_mixed_in_one_folder_file_and_element() {
    let sandbox = Sandbox::with_a_new_story();
    let solution = sandbox.glasshouse("solve it", "").output;
    sandbox.edit(KEEPER, "mirror=\"yes\"", "espelhar=\"yes\"").edit(KEEPER, "leave=\"yes\"", "leave=\"sim\"");
    sandbox.edit(KEEPER, "<end/>", "<fala who='heroi'>Viva!</fala><say quem='hero'>Hooray!</say><fim/>");
    fs::create_dir(sandbox.path("it/data/itens")).unwrap();
    for (old, new) in [(SHORE, "it/data/shore/cena.xml"), ("it/data/items/candle.xml", "it/data/itens/candle.xml")] {
        fs::rename(sandbox.path(old), sandbox.path(new)).unwrap();
    }
    assert!(sandbox.glasshouse("check it", "").succeeded().output.contains("0 warnings"));
    assert_eq!(sandbox.glasshouse("solve it", "").output, solution);
}

#[test]
fn a_portuguese_story_may_use_english_names_for_things_of_its_own() {
    let ship = Sandbox::with_ship();
    fs::rename(ship.path("ship/data/cabin"), ship.path("ship/data/items")).unwrap();
    ship.edit("ship/data/deck/cena.xml", "para=\"cabin\"", "para=\"items\"");
    ship.edit("ship/data/historia.xml", "</historia>", "<voz id='hero'><nome>Captain</nome></voz></historia>");
    ship.edit(BARREL, "<observar>", "<observar><fala quem='hero'>Ahoy.</fala>");
    let script = "move skip\nmove look barrel\nexpect speaker Captain\nmove skip\nmove go items\nexpect scene items";
    ship.glasshouse("run ship", script).succeeded();
}

#[test]
fn faults_speak_in_the_names_that_the_author_used() {
    let portuguese =
        Regex::new(&format!(r"[`<]({})\b", Vec::from_iter(pairs().iter().map(|it| it[1])).join("|"))).unwrap();
    for (file, old, new, cause) in [
        (KEEPER, "<end/>", "<edn/>", "called `edn`; did you mean `end`?"),
        (KEEPER, "<end/>", "<else/>", "`<else>` goes just after `</if>`"),
        (KEEPER, "<end/>", "<has item='key'/>", "`<has>` is a condition; put it inside `<conditions>`"),
        (KEEPER, "<end/>", "<add_item/>", "`<add_item>` needs `item=\"...\"`"),
        (KEEPER, "<end/>", "<variable name='a' value='1' add='1'/>", "give `value` or `add`, but not both"),
        (KEEPER, "who=\"keeper\"", "who='stranger'", "choose from hero, keeper"),
        (KEEPER, "mirror=\"yes\"", "mirror='maybe'", "`mirror` is `yes` or `no`, not `maybe`"),
        (KEEPER, "mirror=", "miror=", "attribute of `<character>` called `miror`; did you mean `mirror`?"),
        (KEEPER, "figure=\"keeper\"", "figure='keper'", "no figure `keper`"),
        (KEEPER, " leave=\"yes\"", "", "give an option `leave=\"yes\"`"),
        (KEEPER, "<talk>", "<talk/><talk>", "has no `<conditions>`"),
        (SHORE, "size=\"56\"", "", "`<scale>` needs `size=\"...\"`"),
        (SHORE, "stand=\"940,376\"", "stand='940'", "`stand` is written as `x,y`"),
        (SHORE, "<mask>", "<mask>0", "a bitmap in `file`, or `<free>` polygons"),
        ("it/data/items/key.xml", " figure=\"key\"", "", "`<item>` needs `figure=\"...\"`"),
    ] {
        let errors = Sandbox::with_a_new_story().edit(file, old, new).glasshouse("check it", "").errors;
        assert!(errors.contains(cause) && !portuguese.is_match(&errors), "{cause} is not alone in:\n{errors}");
    }
    for (new, cause) in [
        ("<senao/>", "`<senao>` goes just after `</se>`"),
        ("<variavel nome='a' valor='1' add='1'/>", "give `valor` or `add`, but not both"),
        ("<escolha repetir='talvez'/>", "`repetir` is `sim` or `nao`"),
        ("<narar/>", "did you mean `narrar`?"),
        ("<change_scen/>", "did you mean `change_scene`?"),
    ] {
        let errors = Sandbox::with_ship().edit(BARREL, "<fim/>", new).glasshouse("check ship", "").errors;
        assert!(errors.contains(cause), "{cause} is not in:\n{errors}");
    }
}

#[test]
fn both_names_for_one_thing_are_a_fault() {
    let refuses = |sandbox: &Sandbox, parts: &[&str]| sandbox.glasshouse("run it", "").refused(parts);
    refuses(
        Sandbox::with_a_new_story().edit(KEEPER, " mirror=", " espelhar='nao' mirror="),
        &["keeper.xml:2", "`espelhar` and `mirror`"],
    );
    refuses(
        Sandbox::with_a_new_story().edit(KEEPER, "<look>", "<nome>Zé</nome><look>"),
        &["keeper.xml:4", "`<name>`", "`<nome>`"],
    );
    refuses(
        Sandbox::with_a_new_story().write("it/data/shore/cena.xml", "<cena/>"),
        &["scene.xml", "cena.xml", "keep only one"],
    );
    refuses(
        Sandbox::with_a_new_story().write("it/data/historia.xml", "<historia/>"),
        &["story.xml", "historia.xml", "keep only one"],
    );
    refuses(
        Sandbox::with_a_new_story().write("it/data/itens/key.xml", "<item segmento='key'/>"),
        &["key.xml", "already"],
    );
}
