//! Games mirrored to the emulated board, over a real pseudo-terminal.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// Only a failing test waits for this.
const PATIENCE: Duration = Duration::from_secs(60);

struct Program {
    child: Child,
    output: Receiver<String>,
    errors: Receiver<String>,
}

fn lines_of(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = channel();
    std::thread::spawn(move || BufReader::new(stream).lines().map_while(Result::ok).try_for_each(|it| sender.send(it)));
    lines
}

impl Program {
    fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_glasshouse"));
        command.args(arguments.split(' ')).current_dir(sandbox.path("")).env("GLASSHOUSE_HOME", sandbox.path("home"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Self { output: lines_of(child.stdout.take().unwrap()), errors: lines_of(child.stderr.take().unwrap()), child }
    }

    fn board(sandbox: &Sandbox, flags: &str) -> Self {
        let board = Self::start(sandbox, &format!("board --link port {flags}"));
        assert_eq!(board.output.recv_timeout(PATIENCE).unwrap(), "port");
        board
    }

    fn next(&self) -> Value {
        serde_json::from_str(&self.output.recv_timeout(PATIENCE).unwrap()).unwrap()
    }

    fn look_after(&mut self, lines: &str) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{lines}\nlook").unwrap();
        self.next()
    }

    /// Gives the board's counts once it shows that.
    fn comes_to_show(&self, look: &Value) -> Value {
        loop {
            let mut shown = self.next();
            assert_eq!([&shown["counts"]["overflows"], &shown["counts"]["mishaps"]], [0, 0], "{shown}");
            let is_still = shown["magnet"] == false;
            if is_still && json!({ "lights": shown["lights"], "figures": shown["figures"] }) == look["state"]["board"] {
                return shown["counts"].take();
            }
        }
    }

    fn says(&self, words: &str) {
        let message = self.errors.recv_timeout(PATIENCE).unwrap();
        assert!(message.contains(words), "{message}");
    }

    fn signal(&self, signal: &str) {
        assert!(Command::new("kill").args([signal, &self.child.id().to_string()]).status().unwrap().success());
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

/// The board is checked after every move, and after every hint that shows one.
#[test]
fn whole_games_are_mirrored_over_a_line_that_spoils_one_packet_in_ten() {
    for (seed, game) in [(1, "map=rose-garden --set seats=human,easy"), (2, "map=cellar --set seats=human,easy,easy")] {
        let sandbox = Sandbox::new();
        let board = Program::board(&sandbox, &format!("--faults 10 --seed {seed} --pace 1"));
        let flags = format!("--seed {seed} --set lives=1 --set pace=fast --set {game}");
        let mut game = Program::start(&sandbox, &format!("run cat-arena --board port {flags}"));
        let mut look = game.look_after("");
        let mut counts = board.comes_to_show(&look);
        while look["state"]["over"] == false {
            let hint = "point button.1.0\npointer down\nwait 1\npointer up\nwait 2";
            let lines = match look["state"]["stage"].as_str().unwrap() {
                "deciding" if look["state"]["help"].as_str().unwrap().starts_with("Hint") => "press a",
                "deciding" => hint,
                _ => "press a",
            };
            let before = std::mem::replace(&mut look, game.look_after(lines));
            if look["state"]["board"] != before["state"]["board"] {
                counts = board.comes_to_show(&look);
            }
        }
        println!("{counts}");
        let count = |name: &str| counts[name].as_u64().unwrap();
        assert!(count("spoilt") > 20 && count("fullest") <= 64, "{counts}");
        assert!(count("light_bytes") < count("full_repaint_bytes"), "{counts}");
    }
}

#[test]
fn a_board_that_is_absent_hung_or_unplugged_stalls_nothing_and_is_brought_up_to_date() {
    let sandbox = Sandbox::new();
    let mut game =
        Program::start(&sandbox, "run cat-arena --board port --set heroes=mage,pirate --set seats=human,human");
    game.says("the board on port cannot be opened");
    let look = game.look_after("move walk to c3");
    let board = Program::board(&sandbox, "--pace 1");
    board.comes_to_show(&look);
    game.says("is back");

    board.signal("-STOP");
    game.says("is not answering");
    let look = game.look_after("move end turn\nmove walk to f6\nmove end turn\nmove use teleport on e3");
    board.signal("-CONT");
    assert!(board.comes_to_show(&look)["fullest"].as_u64() <= Some(20));
    game.says("is back");

    drop(board);
    game.says("was unplugged");
    let look = game.look_after("move walk to e4");
    let board = Program::board(&sandbox, "--pace 1");
    // The figures are still where the board left them.
    let stood = std::iter::repeat_with(|| board.next()).find(|shown| shown["figures"][1].is_string());
    assert_eq!(stood.unwrap()["figures"][1], "f6");
    board.comes_to_show(&look);
}

#[test]
fn figures_that_have_swapped_places_in_a_corridor_are_put_right() {
    let sandbox = Sandbox::new();
    sandbox
        .write("it.toml", "format = 1\nname = 'Bridge'\ncells = 'square'\nplan = \"\"\"\n. . . . 2\n1 - - - -\"\"\"");
    let (board, flags) =
        (Program::board(&sandbox, "--pace 1"), "--set map=it.toml --set heroes=mage,rogue --set seats=human,human");
    let walked = "move walk to b1\nmove end turn\nmove walk to c1\nsave it.json";
    let mut game = Program::start(&sandbox, &format!("run cat-arena --board port {flags} --set deck=yarn,yarn"));
    board.comes_to_show(&game.look_after(walked));
    let mut save: Value = serde_json::from_slice(&std::fs::read(sandbox.path("it.json")).unwrap()).unwrap();
    let saved = &mut save["core"]["match"]["history"];
    (saved["position"]["players"][0]["at"], saved["position"]["players"][1]["at"]) = (json!("c1"), json!("b1"));
    saved["moves"] = json!([]);
    sandbox.write("it.json", save.to_string());
    let look = game.look_after("load it.json");
    assert_eq!(look["state"]["board"]["figures"], json!(["c1", "b1"]));
    board.comes_to_show(&look);
}

#[test]
fn a_script_that_ends_waits_for_a_slow_board_and_not_for_a_missing_one() {
    let (sandbox, run) = (Sandbox::new(), "run cat-arena --board port --set heroes=mage,pirate");
    let alone = sandbox.glasshouse(run, "move walk to c3");
    assert!(alone.status == 0 && alone.errors.contains("the game goes on without it"), "{}", alone.errors);
    let board = Program::board(&sandbox, "--pace 30");
    board.comes_to_show(&sandbox.glasshouse(run, "move walk to c3\nlook").looks()[0]);
    sandbox.glasshouse("run green-house --board port", "").refused(&["Green House has nothing to show on a board"]);
}
