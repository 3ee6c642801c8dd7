//! The manual's links and table of contents, and the examples of its page on Rhai.

use std::fs;
use std::path::Path;

use crate::sandbox::{Sandbox, files_in};

#[path = "../../packaging/manual/links.rs"]
mod links;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const PRIMER: &str = include_str!("../../docs/authors/rhai.md");

fn read(file: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(file)).unwrap()
}

fn files_of_the_manual() -> impl Iterator<Item = String> {
    files_in(&Path::new(ROOT).join("docs")).into_iter().map(|name| format!("docs/{name}"))
}

fn pages() -> impl Iterator<Item = String> {
    files_of_the_manual().filter(|name| name.ends_with(".md")).chain(["README.md", "CHANGELOG.md"].map(str::to_owned))
}

fn targets_in(page: &str) -> Vec<String> {
    let text = read(page);
    let prose = links::lines(&text).filter(|(_, is_code)| !is_code);
    prose.flat_map(|(line, _)| links::relative_targets(line).into_iter().map(|at| line[at].to_owned())).collect()
}

fn files_linked_from(page: &str) -> Vec<String> {
    targets_in(page).iter().map(|target| links::file_meant(page, target)).collect()
}

/// As GitHub and mdBook both make them, with a number after one that is taken.
fn anchors_in(page: &str) -> Vec<String> {
    let (text, mut anchors) = (read(page), Vec::new());
    for (heading, _) in links::lines(&text).filter(|(line, is_code)| !is_code && line.starts_with('#')) {
        let mut words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        let mut choices = [words.clone()].into_iter().chain((1..).map(|number| format!("{words}-{number}")));
        anchors.extend(choices.find(|anchor| !anchors.contains(anchor)));
    }
    anchors
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_that_exist() {
    let (mut broken, mut count) = (Vec::new(), 0);
    for page in pages() {
        for target in targets_in(&page) {
            let file = links::file_meant(&page, &target);
            let is_there = |(_, anchor): (&str, &str)| anchors_in(&file).iter().any(|known| known == anchor);
            if !Path::new(ROOT).join(&file).exists() || !target.split_once('#').is_none_or(is_there) {
                broken.push(format!("{page}: {target}"));
            }
            count += 1;
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
    assert!(count > 300);
}

#[test]
fn every_page_is_in_the_table_of_contents_and_every_picture_is_shown() {
    let (listed, linked) =
        (files_linked_from("docs/SUMMARY.md"), Vec::from_iter(pages().flat_map(|page| files_linked_from(&page))));
    let is_known = |file: &String| if file.ends_with(".md") { listed.contains(file) } else { linked.contains(file) };
    assert_eq!(Vec::from_iter(files_of_the_manual().filter(|file| !is_known(file))), ["docs/SUMMARY.md"]);
}

fn with_the_example(code: &str) -> Sandbox {
    Sandbox::with_lamp(&if code.contains("fn start()") {
        code.to_owned()
    } else {
        format!("fn start() {{\n{code}\n}}")
    })
}

#[test]
fn each_example_of_rhai_prints_what_its_comments_say() {
    let examples = Vec::from_iter(PRIMER.split("```rhai\n").skip(1).map(|rest| rest.split("```").next().unwrap()));
    assert!(examples.len() >= 9);
    for example in examples {
        let said = example.lines().filter(|line| line.contains("print(")).map(|line| line.split_once("// ").unwrap().1);
        let outcome = with_the_example(example).glasshouse("run lamp", "wait 1");
        assert_eq!((Vec::from_iter(outcome.errors.lines()), outcome.status), (Vec::from_iter(said), 0));
    }
}

#[test]
fn each_mistake_in_rhai_gets_the_fault_that_the_manual_quotes() {
    let rows = Vec::from_iter(PRIMER.lines().filter_map(|line| line.strip_prefix("| `")));
    assert!(rows.len() >= 10);
    for row in rows {
        let columns = Vec::from_iter(row.split(" | ").map(|column| column.replace("\\|", "|")));
        with_the_example(columns[0].trim_end_matches('`')).glasshouse("run lamp", "wait 1").refused(&[&columns[1]]);
    }
}
