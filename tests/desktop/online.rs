//! A distant table in the real window, with a server of the test's own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

use crate::desktop::{GLASSHOUSE, eventually};
use crate::reference::returning_player;

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn a_window_plays_its_seat_and_asks_for_attention_when_its_turn_comes_unseen() {
    let mut desktop = returning_player("1400x800");
    let mut serve = Command::new(GLASSHOUSE);
    serve.args(["serve", "--listen", "127.0.0.1:0"]).env("GLASSHOUSE_HOME", desktop.path("server"));
    let mut server = Server(serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let address = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (links, _) =
        desktop.glasshouse(&format!("invite robot-killer-arena --server {address} --set seats=human,human"));
    let links: Value = serde_json::from_str(&links).unwrap();
    let [own, other] = [0, 1].map(|seat| links["seats"][seat].as_str().unwrap());

    desktop.launch(&[GLASSHOUSE, "play", own, "--size", "1366x768", "--set", "pace=fast"]);
    // The cursor is orange, and is on the first card once the turn screen has gone.
    let has_a_cursor = || {
        let [red, green, blue] = desktop.capture((1366, 768))[(614, 540)].0;
        (red > 190 && (50..110).contains(&green) && blue < 60).then_some(())
    };
    eventually("the first card is under the cursor", has_a_cursor);
    desktop.xdotool("key Down Right Right Right space");
    desktop.write("await.play", "await\nexpect turn 2\n").write("end.play", "move end turn\n");
    assert_eq!(desktop.glasshouse(&format!("run {other} --script await.play")), (String::new(), true));

    let root = desktop.xdotool("search --maxdepth 0 --name .*");
    desktop.xdotool(&format!("windowfocus --sync {root}"));
    assert_eq!(desktop.glasshouse(&format!("run {other} --script end.play")), (String::new(), true));
    eventually("the game has gone on with no focus", has_a_cursor);
    eventually("the window asks for attention", || desktop.is_urgent().then_some(()));
    assert!(!(desktop.xdotool("getwindowname WINDOW") + &desktop.errors()).contains(&own[own.len() - 32..]));
    desktop.xdotool("windowfocus --sync WINDOW");
    desktop.quit();
    assert!(!desktop.path("home/saves/robot-killer-arena/resume.json").exists());
}
