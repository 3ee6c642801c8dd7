//! Follows every page of `docs/tutorials`, and the authors' pages that are written in steps, each in an empty folder.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::sandbox::{Sandbox, files_in};

#[path = "../../packaging/manual/tutorial.rs"]
mod tutorial;

fn follow(page: &str) -> Result<Sandbox, String> {
    let sandbox = Sandbox::new();
    sandbox.add_a_web_runtime();
    tutorial::follow(page, &sandbox.path(""), || {
        let mut program = Command::new(env!("CARGO_BIN_EXE_glasshouse"));
        program.env("GLASSHOUSE_WEB_RUNTIME", "runtime");
        program
    })?;
    Ok(sandbox)
}

#[test]
fn every_step_of_every_tutorial_works_and_ends_in_a_game_with_no_warnings() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/tutorials");
    let names = files_in(&folder);
    assert!(!names.is_empty());
    for name in names {
        let page = fs::read_to_string(folder.join(&name)).unwrap();
        let sandbox = follow(&page).unwrap_or_else(|cause| panic!("docs/tutorials/{name}:{cause}"));
        let game = page.lines().find_map(tutorial::game_to_show);
        let game = game.unwrap_or_else(|| panic!("{name} has no line `<!-- play: FOLDER -->`"));
        assert!(sandbox.glasshouse(&format!("check {game}"), "").succeeded().output.contains(" 0 warnings"), "{name}");
    }
}

#[test]
fn the_examples_on_the_authors_pages_work() {
    for name in
        ["art", "assembly", "bezels", "cartridges", "chips", "limits", "manifest", "messages", "sharing", "sound"]
    {
        let page = fs::read_to_string(format!("{}/docs/authors/{name}.md", env!("CARGO_MANIFEST_DIR"))).unwrap();
        follow(&page).unwrap_or_else(|cause| panic!("docs/authors/{name}.md:{cause}"));
    }
}

#[test]
fn every_example_of_the_script_api_passes_its_check() {
    let sandbox = Sandbox::new();
    for step in tutorial::steps(include_str!("../../docs/authors/script-api.md")).unwrap() {
        if !step.is_command("play") {
            step.take(&sandbox.path(""), Command::new(env!("CARGO_BIN_EXE_glasshouse"))).unwrap();
        }
        if matches!(&step.action, tutorial::Action::Write { file, .. } if file.ends_with("main.rhai")) {
            fs::remove_dir_all(sandbox.path("lab/tests")).ok();
            let checked = sandbox.glasshouse("check lab", "");
            assert!(checked.output.contains(" 0 warnings"), "line {}: {}", step.line, checked.errors);
        }
    }
}

#[test]
fn a_step_that_is_wrong_or_cannot_be_followed_is_never_passed_over() {
    for (page, cause) in [
        ("Type this:\n\n```rhai\nfn start() {}\n```", "3: name this block's file"),
        ("Call `this.draw`:\n\n```rhai\nthis.draw()\n```", "3: name this block's file"),
        ("1. Type:\n   ```sh\n   glasshouse list\n   ```", "2: an indented block"),
        ("```sh\ncd my-game\n```", "not a command of glasshouse"),
        ("```sh\nglasshouse list > list.txt\n```", "needs a shell"),
        ("```sh\nglasshouse check absent\n```", "`check absent` failed"),
        ("```console\n$ glasshouse --version\n...\nglasshouse 0.0\n```", "printed something else"),
        ("```diff\n+one\n```", "no file is named"),
        (
            "`a.play`:\n```text\nlook\nwait 1\nlook\n```\n```diff\n-look\n```",
            "7: a.play: these lines are there 2 times",
        ),
        ("`a.play`:\n```text\nwait 1\n```\n```diff\n-1\n```", "there 0 times"),
    ] {
        let error = follow(page).err().unwrap_or_else(|| panic!("{page} was followed"));
        assert!(error.contains(cause), "{error}");
    }
    follow("```sh illustration\ncd my-game\n```").unwrap();
}
