use std::collections::{BTreeMap, BTreeSet};

use regex_lite::Regex;

use super::*;

static SOURCE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src");

/// Each id that the program names, with the text of its arguments.
fn uses(folder: &'static Dir<'_>) -> Vec<(&'static str, &'static str)> {
    let call = Regex::new(r#"(?m)^ *//.*|message!\(\s*"([a-z0-9-]+)""#).unwrap();
    let files =
        folder.files().filter(|file| !file.path().ends_with("tests.rs")).filter_map(|file| file.contents_utf8());
    let own = files.flat_map(|text| {
        call.captures_iter(text).filter_map(|found| found.get(1)).map(|id| {
            let (rest, mut depth) = (&text[id.end()..], 1);
            let end = rest.find(|letter| {
                depth += i32::from(letter == '(') - i32::from(letter == ')');
                depth == 0
            });
            (id.as_str(), &rest[..end.unwrap()])
        })
    });
    own.chain(folder.dirs().flat_map(uses)).collect()
}

/// Each message's pattern, by its id.
fn patterns(language: Language) -> BTreeMap<&'static str, &'static str> {
    let entry = Regex::new(r"(?m)^([a-z0-9-]+) =(.*(?:\n+[ }].*)*)").unwrap();
    let entries = language.files().flat_map(|file| entry.captures_iter(file));
    entries.map(|found| (found.get(1).unwrap().as_str(), found.get(2).unwrap().as_str())).collect()
}

#[test]
fn the_files_have_no_faults() {
    for language in Language::ALL {
        let mut translation = language.new_translation(language.code());
        assert_eq!(Vec::from_iter(language.files().flat_map(|file| translation.add(file))), [], "{language:?}");
    }
}

#[test]
fn a_message_quotes_only_those_of_its_own_file() {
    let quotation = Regex::new(r"\{ *(-?[a-z][a-z0-9-]*)").unwrap();
    for file in Language::ALL.into_iter().flat_map(Language::files) {
        for found in quotation.captures_iter(file) {
            assert!(file.lines().any(|line| line.starts_with(&format!("{} =", &found[1]))), "{}", &found[1]);
        }
    }
}

#[test]
fn a_language_is_known_by_any_of_its_tags() {
    let found = ["pt-BR", "PT", "ru_RU.UTF-8", " en ", "ptx", "C", ""].map(Language::of_tag);
    assert_eq!(
        found.map(|it| it.map(Language::code)),
        [Some("pt"), Some("pt"), Some("ru"), Some("en"), None, None, None]
    );
}

#[test]
fn every_message_that_is_named_has_words_and_is_given_its_arguments() {
    let (variable, mut lacking) = (Regex::new(r"\$(\w+)").unwrap(), BTreeSet::new());
    for (language, patterns) in Language::ALL.map(|language| (language.code(), patterns(language))) {
        for (id, arguments) in uses(&SOURCE) {
            let Some(pattern) = patterns.get(id) else {
                lacking.insert(format!("{language}: {id}"));
                continue;
            };
            let is_given = |name: &str| Regex::new(&format!(r",\s*{name}\s*(=|,|$)")).unwrap().is_match(arguments);
            let quoted = pattern.split(['{', '}']).filter_map(|part| patterns.get(part.trim()));
            let whole = String::from_iter(quoted.chain([pattern]).copied());
            let wanted = variable.captures_iter(&whole).map(|found| found[1].to_owned());
            lacking.extend(wanted.filter(|name| !is_given(name)).map(|name| format!("{language}: {id}: ${name}")));
        }
    }
    assert_eq!(lacking, BTreeSet::new());
}

#[test]
fn no_message_is_left_unused() {
    let (patterns, named) = (patterns(Language::English), BTreeMap::from_iter(uses(&SOURCE)));
    let is_quoted = |id: &str| patterns.values().any(|pattern| pattern.contains(&format!("{{ {id} }}")));
    let unused = patterns.keys().filter(|id| !named.contains_key(*id) && !id.starts_with('-') && !is_quoted(id));
    assert_eq!(Vec::from_iter(unused), [&""; 0]);
}

#[test]
fn a_message_takes_plurals_lists_keys_and_other_messages() {
    let mut translation = Language::English.new_translation("en");
    let file = "cards = { $count ->\n [one] a card\n *[other] { $count } cards\n}\n\
        offer = { CAPITAL($what) }: press { KEY(\"A\") }";
    assert_eq!(translation.add(file), []);
    let what = Argument::from_iter([1, 2, 3].map(|count| message!("cards", count)));
    assert_eq!(translation.text(&message!("offer", what)).unwrap(), "A card, 2 cards and 3 cards: press {A}");
}

#[test]
fn a_message_from_a_save_cannot_fill_the_memory() {
    let mut translation = Language::English.new_translation("en");
    translation.add("twice = { $text }{ $text }");
    let nested = (0..60).fold(Message::verbatim("ab"), |text, _| message!("twice", text));
    assert_eq!(translation.text(&nested).unwrap().len(), 8192);
}
