//! A board game in the real window, where bots think on another thread.

use crate::desktop::{GLASSHOUSE, eventually};
use crate::reference::returning_player;

#[test]
fn a_card_is_dragged_onto_the_arena_and_a_bot_answers_in_the_replay() {
    let mut desktop = returning_player("1400x800");
    desktop.write("it.txt", "PointsToWin 9\nArenaShape\nxxx\nxxx\nArenaTiles\nI1-\n--I\nArenaTileRotation\nE--\n---\n");
    let flags = "--size 1366x768 --record it.play --set arena=it.txt --set pace=fast --set deck=forward-1 \
        --set seats=human,hard";
    desktop.launch(&[vec![GLASSHOUSE, "play", "robot-killer-arena"], flags.split(' ').collect()].concat());
    // The cursor is orange, and is on the first card once the turn screen has gone.
    let waits_for_a_person = || {
        let [red, green, blue] = desktop.capture((1366, 768))[(614, 540)].0;
        (red > 190 && (50..110).contains(&green) && blue < 60).then_some(())
    };
    desktop.xdotool("key 1");
    eventually("the first card is under the cursor", waits_for_a_person);
    desktop.xdotool("mousemove --window WINDOW 654 540 mousedown 1 mousemove --window WINDOW 357 280 mouseup 1");
    desktop.wait_for("home/saves/robot-killer-arena/resume.json", "ends on the goal");
    eventually("the move has been shown", waits_for_a_person);
    desktop.xdotool("key Down Right Right Right space");
    let moves = || Some(std::fs::read_to_string(desktop.path("it.play")).ok()?.matches("\nact move ").count());
    eventually("the bot has answered the person's two moves", || moves().filter(|&moves| moves > 2));
    desktop.quit();

    let replay = std::fs::read_to_string(desktop.path("it.play")).unwrap();
    desktop.write("it.play", &format!("{replay}expect players.0.goals 1\nexpect log.4 Red ends the turn.\n"));
    assert_eq!(desktop.glasshouse("run robot-killer-arena --replay it.play"), (String::new(), true));
}
