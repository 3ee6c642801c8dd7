//! Board games by script, on a server.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::rig::{Client, Server, glasshouse};

/// Each seat has a secret word. The move `break` fails with the other's word, and `spin` never ends, but only with an
/// option that `install` does not try.
const RULES: &str = r#"const WORDS = ["aardvark", "bassoon"];
fn set_up() { this.words = shuffle(WORDS); this.made = 0; }
fn moves() { ["pass", "break", "spin"] }
fn apply(move) {
    if move == "break" && option("is-broken") == "yes" { throw this.words[1 - this.turn]; }
    while move == "spin" && option("is-broken") == "yes" {}
    this.made += 1;
    this.turn = 1 - this.turn;
}
fn winners() { if this.made == 2 { 0 } }
fn view(seat) { for other in 0..2 { if other != seat { this.words[other].hide(["x"]); } } }
fn show() { #{} }
"#;

#[test]
fn a_server_runs_only_an_installed_script_and_outlives_its_faults_with_no_secret_told() {
    let (home, folder) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let manifest = "format = 1\nid = 'words'\ntitle = 'Words'\ncore = 'board'\nplayers = 2\n";
    fs::write(
        folder.path().join("cartridge.toml"),
        format!("{manifest}options.is-broken = {{ default = 'no', any = true }}"),
    )
    .unwrap();
    fs::write(folder.path().join("rules.rhai"), RULES).unwrap();
    let without = Server::start();
    for name in ["words", folder.path().to_str().unwrap()] {
        let output = without.try_to_invite(name, &[]);
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("no board game"));
    }

    assert!(glasshouse(&home).arg("install").arg(folder.path()).output().unwrap().status.success());
    let server = Server::in_the_home(home, &[]);
    let (links, watch) = server.invite("words", &["seats=human,human", "is-broken=yes"]);
    let [mut first, mut second, mut watcher] = [&links[0], &links[1], &watch].map(|link| Client::sit(link));
    for text in ["break", "spin"] {
        assert!(first.refusal_of(first.a_move(text)).starts_with("trouble"));
    }
    assert!(server.log().contains("rules.rhai:5") && server.log().contains("500000 steps"), "{}", server.log());
    first.play("pass");
    second.wait_until(Client::must_act);
    second.play("pass");
    let known = [&mut first, &mut second, &mut watcher].map(|client| {
        client.wait_until(Client::is_over);
        let heard = json!(client.heard).to_string();
        assert_eq!(heard.matches(r#""dice":"#).count(), heard.matches(r#""dice":null"#).count());
        ["aardvark", "bassoon"].into_iter().filter(|word| heard.contains(word)).count()
    });
    assert_eq!(known, [1, 1, 0]);
}
