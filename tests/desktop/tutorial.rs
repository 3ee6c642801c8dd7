//! Follows the tutorial in `docs/authors/cartridges.md` as a reader would, with its window open throughout.

use std::fs;

use crate::desktop::{GLASSHOUSE, eventually};
use crate::reference::returning_player;

#[test]
fn every_step_of_the_tutorial_works() {
    let page = include_str!("../../docs/authors/cartridges.md");
    let tutorial = page.split("## Your first game").nth(1).unwrap().split("\n## ").next().unwrap();
    let mut desktop = returning_player("1400x900");
    let (mut file, mut steps) = (None, 0);
    let pieces: Vec<&str> = tutorial.split("```").collect();
    for [prose, block] in pieces.as_chunks().0 {
        // The file to write is the last one that the text has named.
        file = prose.split('`').rfind(|word| word.starts_with("my-game/")).map(|name| desktop.path(name)).or(file);
        let (language, body) = block.split_once('\n').unwrap();
        let reloads = if desktop.window.is_empty() { 0 } else { desktop.errors().lines().count() };
        match language {
            "sh" => body.lines().map(|line| line.strip_prefix("glasshouse ").unwrap()).for_each(|arguments| {
                if arguments.starts_with("play ") {
                    desktop.launch(&[GLASSHOUSE].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>());
                } else {
                    let (printed, succeeded) = desktop.glasshouse(arguments);
                    assert!(succeeded, "{printed}");
                }
            }),
            "console" => {
                let (command, expected) = body.split_once('\n').unwrap();
                assert_eq!(desktop.glasshouse(command.strip_prefix("$ glasshouse ").unwrap()).0, expected);
                if let Some(fault) = expected.lines().find(|line| line.starts_with("my-game/")) {
                    eventually("the window meets the same fault", || desktop.errors().contains(fault).then_some(()));
                }
            }
            "rhai" => fs::write(file.as_ref().unwrap(), body).unwrap(),
            "diff" => {
                let side = |left_out: char| {
                    body.lines()
                        .filter(|line| !line.starts_with(left_out))
                        .map(|line| format!("{}\n", &line[1..]))
                        .collect::<String>()
                };
                let text = fs::read_to_string(file.as_ref().unwrap()).unwrap();
                assert_eq!(text.matches(&side('+')).count(), 1, "{body}");
                fs::write(file.as_ref().unwrap(), text.replace(&side('+'), &side('-'))).unwrap();
            }
            other => panic!("no way to follow a block of {other}"),
        }
        if matches!(language, "rhai" | "diff") {
            eventually("the window takes up the edit", || (desktop.errors().lines().count() > reloads).then_some(()));
        }
        steps += 1;
    }
    assert!(steps >= 10);
    eventually("the game goes on", || desktop.errors().ends_with("reloaded my-game\n").then_some(()));
    desktop.quit();
}
