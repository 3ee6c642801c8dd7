//! English, Portuguese and Russian: the files, every cartridge's screens, and the ways to choose.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use regex_lite::Regex;
use serde_json::{Value, json};

use crate::sandbox::{BARE, GLASS, Sandbox, files_in};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const LANGUAGES: [&str; 3] = ["en", "pt", "ru"];
const SAYS: &str =
    r#"fn report() { #{ said: [message("cats", #{ count: 2 }), message("cats", #{ count: 21 }), message("bye")] } }"#;

/// The patterns of the console's messages and of each bundled cartridge's, by their folder and id.
fn patterns(language: &str) -> BTreeMap<(String, String), String> {
    let entry = Regex::new(r"(?m)^([a-z][\w-]*) *=(.*(?:\n+[ }].*)*)").unwrap();
    let mut patterns = BTreeMap::new();
    for top in ["messages", "roms"] {
        for file in files_in(&Path::new(ROOT).join(top)).into_iter().map(|file| format!("{top}/{file}")) {
            if let Some((folder, _)) = file.split_once(&format!("messages/{language}")) {
                let text = fs::read_to_string(Path::new(ROOT).join(&file)).unwrap();
                let found = entry.captures_iter(&text);
                patterns.extend(found.map(|it| ((folder.to_owned(), it[1].to_owned()), it[2].to_owned())));
            }
        }
    }
    patterns
}

#[test]
fn each_language_has_every_message_and_no_other() {
    let [english, others @ ..] = LANGUAGES.map(|language| BTreeSet::from_iter(patterns(language).into_keys()));
    assert!(english.len() > 1000, "{}", english.len());
    for (ids, language) in others.iter().zip(&LANGUAGES[1..]) {
        assert_eq!(Vec::from_iter(english.symmetric_difference(ids)), Vec::<&(String, String)>::new(), "in {language}");
    }
}

#[test]
fn russian_has_a_form_for_two_wherever_it_has_one_for_one() {
    let lacking = patterns("ru").into_iter().filter(|(_, it)| it.contains("[one]") && !it.contains("[few]"));
    assert_eq!(Vec::from_iter(lacking), []);
}

#[test]
fn every_letter_of_every_message_has_a_glyph() {
    let texts = LANGUAGES.into_iter().flat_map(|language| patterns(language).into_values());
    let letters = BTreeSet::from_iter(texts.flat_map(|text| Vec::from_iter(text.chars())));
    let letters = String::from_iter(letters.into_iter().filter(|letter| !letter.is_ascii()));
    assert!(letters.contains(['ç', 'ё']));
    let check = |text: &str| {
        let sandbox = lettered(&format!("fn start() {{ write(\"line\", \"{text}\") }}"), [16, 6]);
        sandbox.glasshouse("check lamp", "").errors
    };
    assert!(check("猫").contains('猫'));
    assert_eq!(check(&letters), "");
}

fn lettered(script: &str, [columns, rows]: [usize; 2]) -> Sandbox {
    let sandbox = Sandbox::with_lamp(script);
    let block = format!("text.line = {{ at = [0, 0], dot = 1, columns = {columns}, rows = {rows} }}");
    sandbox.write("lamp/cartridge.toml", format!("{BARE}screens.main.glass = 'glass.svg'\n{block}"));
    sandbox.write("lamp/glass.svg", GLASS);
    sandbox
}

#[test]
fn look_tells_of_a_text_for_as_long_as_it_is_cut() {
    let script = r#"fn start() { write("line", "far too long") } fn on_press() { write("line", "short") }"#;
    let looks = lettered(script, [8, 1]).glasshouse("run lamp", "look\npress a\nlook").looks();
    assert_eq!((&looks[0]["cut"], looks[1].get("cut")), (&json!(["far too long"]), None));
}

/// `run`, played through a pipe.
struct Session {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Session {
    fn new(arguments: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_glasshouse"));
        command.arg("run").args(arguments.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self { answers: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    fn look_after(&mut self, lines: &str) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{lines}\nlook").unwrap();
        serde_json::from_str(&self.answers.next().expect(lines).unwrap()).unwrap()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.child.wait().unwrap();
    }
}

/// Plays the same game in all the languages at once, and gives what was cut in any.
fn cut_in_play(arguments: &str, seed: u8, steps: usize) -> BTreeSet<String> {
    let mut sessions = LANGUAGES.map(|it| Session::new(&format!("{arguments} --seed {seed} --language {it}")));
    let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
    let mut below = |limit: usize| dice.next_u32() as usize % limit;
    let (mut cut, mut line) = (BTreeSet::new(), String::new());
    for _ in 0..steps {
        let looks = sessions.each_mut().map(|session| session.look_after(&line));
        let texts = looks.iter().filter_map(|look| look["cut"].as_array()).flatten();
        cut.extend(texts.map(|text| text.as_str().unwrap().to_owned()));
        // A story or a log may take more pages in one language than in another, and so fall behind.
        let moves = looks[0]["moves"].as_array().filter(|it| !it.is_empty());
        let moves = moves.filter(|_| looks.iter().all(|look| look["moves"] == looks[0]["moves"]));
        line = match (below(20), moves) {
            _ if looks[0]["state"]["over"] == true && below(8) == 0 => "press game-a\npress game-a".to_owned(),
            (0..5, Some(moves)) => format!("move {}", moves[below(moves.len())].as_str().unwrap()),
            (0..8, _) => format!("wait {}", 1 + below(40)),
            _ => format!("press {}", ["up", "down", "left", "right", "right", "a", "a", "b"][below(8)]),
        };
    }
    cut
}

#[test]
fn no_line_is_cut_in_a_board_game() {
    let mut cut = BTreeSet::new();
    for game in ["cat-arena", "evolution", "robot-killer-arena"] {
        for (seed, seats, menus) in
            [(1, "human,random", "off"), (2, "human,human,random,human", "off"), (3, "human,random", "on")]
        {
            let names = if seed == 1 { "" } else { "Alessandra,-,Владислава" };
            let arguments = format!("{game} --set seats={seats} --set menus={menus} --set names={names}");
            cut.extend(cut_in_play(&arguments, seed, 300));
        }
    }
    assert_eq!(cut, BTreeSet::new());
}

#[test]
fn no_line_is_cut_in_any_cartridge_as_it_starts() {
    let listed = Sandbox::new().glasshouse("list", "").succeeded().output;
    let ids = listed.lines().filter_map(|line| line.split_whitespace().next());
    assert_eq!(BTreeSet::from_iter(ids.flat_map(|id| cut_in_play(id, 4, 100))), BTreeSet::new());
}

#[test]
fn moves_are_typed_alike_in_every_language() {
    for game in ["cat-arena", "evolution", "robot-killer-arena", "buzios"] {
        let mut sessions = LANGUAGES.map(|it| Session::new(&format!("{game} --language {it}")));
        let mut line = String::new();
        for step in 0..12 {
            let [english, others @ ..] = sessions.each_mut().map(|session| session.look_after(&line));
            assert!(others.iter().all(|look| look["moves"] == english["moves"]), "{game}: {english}");
            assert!(others[1]["text"] != english["text"], "{game}: {english}");
            let moves = english["moves"].as_array().unwrap();
            line = format!("move {}", moves[step % moves.len()].as_str().unwrap());
        }
    }
}

fn counting_cats() -> Sandbox {
    let sandbox = Sandbox::with_lamp(SAYS);
    let russian = "cats = { $count ->\n [one] { $count } кот\n [few] { $count } кота\n *[many] { $count } котов\n}";
    sandbox.write("lamp/messages/en.ftl", "cats = { $count } cats\nbye = Bye").write("lamp/messages/ru.ftl", russian);
    sandbox
}

#[test]
fn a_cartridge_speaks_the_language_where_it_can_and_else_its_own() {
    let sandbox = counting_cats();
    let said = |flags: &str, script: &str| {
        sandbox.glasshouse(&format!("run lamp {flags}"), script).looks()[0]["state"]["said"].clone()
    };
    let [english, russian] = [json!(["2 cats", "21 cats", "Bye"]), json!(["2 кота", "21 кот", "Bye"])];
    assert_eq!([said("", "look"), said("--language pt", "look")], [english.clone(), english.clone()]);
    assert_eq!([said("--language RU", "look"), said("", "# run: --language ru\nlook")], [russian.clone(), russian]);
    assert_eq!(said("--language en", "# run: --language ru\nlook"), english);
    fs::remove_file(sandbox.path("lamp/messages/en.ftl")).unwrap();
    sandbox.write("lamp/messages/es_MX/all.ftl", "cats = { $count } gatos\nbye = Adiós");
    assert_eq!(said("--language pt", "look"), json!(["2 gatos", "21 gatos", "Adiós"]));
}

#[test]
fn check_reads_every_translation() {
    let sandbox = counting_cats();
    sandbox.write("lamp/messages/de.ftl", "bye = Tschüss").write("lamp/messages/ru/more.ftl", "# 犬\ncat = 猫");
    sandbox.write("lamp/tests/ru.play", "# run: --language ru\nexpect said.0 2 кота");
    let checked = sandbox.glasshouse("check lamp", "");
    assert_eq!(checked.status, 0, "{}", checked.errors);
    for warning in
        ["ru.ftl: warning: this lacks `bye`, so that is shown in `en`", "de.ftl: warning: this is never read"]
    {
        assert!(checked.errors.contains(warning), "{}", checked.errors);
    }
    assert!(
        checked.errors.contains("more.ftl:2: warning: the dot matrix has no `猫`") && !checked.errors.contains('犬')
    );
    sandbox.write("lamp/messages/pt-BR.ftl", "bye = Tchau\ncats = { $count");
    let checked = sandbox.glasshouse("check lamp", "");
    assert!(checked.status == 1 && checked.errors.contains("pt-BR.ftl:2: this is not Fluent"), "{}", checked.errors);
}

#[test]
fn another_language_is_wrong_usage() {
    let outcome = Sandbox::new().glasshouse("run green-house --language de", "");
    assert!(outcome.status == 2 && outcome.errors.contains("pt"), "{}", outcome.errors);
}

#[test]
fn a_game_goes_on_in_the_language_that_is_chosen_in_the_menu_and_can_still_be_rewound() {
    let choose = "press menu\npoint Settings\npointer down\npointer up\npress up\npress up\npress right\npress right\n\
        press right";
    let script = format!("wait 200\nmove end turn\nlook\n{choose}\npress menu\npress menu\nlook\nrewind 200\nlook");
    let sandbox = Sandbox::new();
    let looks = sandbox.glasshouse("run robot-killer-arena --console --set seats=human,random", script).looks();
    assert_eq!((&looks[1]["moves"], &looks[1]["state"]["round"]), (&looks[0]["moves"], &json!(2)));
    let help = looks[1]["state"]["help"].as_str().unwrap();
    assert!(help.contains(|letter| ('а'..='я').contains(&letter)), "{help}");
    assert!(looks[2]["tick"].as_u64() < looks[0]["tick"].as_u64());
    assert!(looks[2]["text"].to_string().contains(|letter| ('а'..='я').contains(&letter)), "{}", looks[2]);
}
