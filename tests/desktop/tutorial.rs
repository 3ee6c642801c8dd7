//! Follows `docs/tutorials/arcade.md` as a reader would, with its window open throughout.

use std::process::Command;

use crate::desktop::{GLASSHOUSE, eventually};
use crate::reference::returning_player;

#[path = "../../packaging/manual/tutorial.rs"]
#[expect(dead_code, reason = "this test takes the steps one by one")]
mod follower;
use follower::Action;

#[test]
fn the_window_keeps_up_with_every_step_of_the_tutorial() {
    let steps = follower::steps(include_str!("../../docs/tutorials/arcade.md")).unwrap();
    assert!(steps.len() >= 10);
    let mut desktop = returning_player("1400x900");
    // A page needs the web runtime, and is no concern of the window's.
    for step in steps.iter().filter(|step| !step.is_command("export")) {
        let reloads = if desktop.window.is_empty() { 0 } else { desktop.errors().lines().count() };
        match &step.action {
            Action::Run { words, .. } if step.is_command("play") => {
                desktop.launch(&Vec::from_iter([GLASSHOUSE].into_iter().chain(words.iter().map(String::as_str))));
                continue;
            }
            _ => step.take(&desktop.path(""), Command::new(GLASSHOUSE)).unwrap(),
        }
        match &step.action {
            Action::Run { prints, .. } => {
                if let Some(fault) =
                    prints.iter().flat_map(|text| text.lines()).find(|it| it.starts_with("my-game/sun.rhai:"))
                {
                    eventually("the window meets the same fault", || desktop.errors().contains(fault).then_some(()));
                }
            }
            _ => {
                eventually("the window takes up the edit", || {
                    (desktop.errors().lines().count() > reloads).then_some(())
                });
            }
        }
    }
    eventually("the game goes on", || desktop.errors().ends_with("reloaded my-game\n").then_some(()));
    desktop.quit();
}
