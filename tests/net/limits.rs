//! Each stated limit gives a quick, clear refusal.

use serde_json::json;

use crate::rig::{Client, Server, glasshouse, ticket};

const ROBOTS: &str = "robot-killer-arena";

#[test]
fn a_client_of_another_version_is_told_which_is_too_old_in_its_own_language() {
    let server = Server::start();
    let greet = |protocol: u32, language: &str| {
        Client::connect(&server.address)
            .refusal_of(json!({ "hello": { "protocol": protocol, "language": language, "new": 1 } }))
    };
    assert!(greet(0, "pt-BR").starts_with("version: Este Glasshouse é antigo demais"));
    assert!(greet(2, "tlh").starts_with("version: That server is older"));
    assert!(Client::connect(&server.address).refusal_of(json!("sync")).contains("`hello`"));
}

#[test]
fn a_message_that_is_too_large_or_too_soon_is_refused() {
    let server = Server::start();
    let large = json!({ "move": { "after": 1, "text": "x".repeat(8192) } });
    assert!(Client::greet(&server.address).refusal_of(large).contains("limit of 8 KiB"));
    let tickets = vec![ticket(&format!("#{:032}", 0)); 65];
    assert!(Client::greet(&server.address).refusal_of(json!({ "peek": tickets })).contains("limit of 64"));

    let mut hasty = Client::greet(&server.address);
    let mut flood = || {
        (0..100).for_each(|_| hasty.send(&json!("no such request")));
        (0..100).any(|_| hasty.answer()["refused"]["reason"] == "too-fast")
    };
    assert!((0..100).any(|_| flood()));
}

#[test]
fn a_connection_that_says_nothing_is_closed() {
    let server = Server::start();
    assert_eq!(Client::connect(&server.address).answer()["goodbye"]["reason"], "idle");
}

#[test]
fn a_full_server_says_so_even_after_a_restart() {
    let mut server = Server::with(&["--most-tables", "2"]);
    server.try_to_invite(ROBOTS, &["seats=nobody"]);
    (0..2).for_each(|_| drop(server.invite(ROBOTS, &[])));
    server.restart();
    assert!(String::from_utf8_lossy(&server.try_to_invite(ROBOTS, &[]).stderr).contains("This server is full"));
}

#[test]
fn watchers_cannot_crowd_a_player_out_and_a_player_only_closes_their_own_oldest_window() {
    let server = Server::start();
    let (links, watch) = server.invite(ROBOTS, &[]);
    let _watchers = Vec::from_iter((0..50).map(|_| Client::sit(&watch)));
    let late = Client::greet(&watch).refusal_of(json!({ "sit": { "ticket": ticket(&watch) } }));
    assert!(late.starts_with("full: This table is full"), "{late}");

    let own = ticket(&links[0]);
    let mut windows = [(); 5].map(|()| Client::sit_with(&links[0], own.clone()));
    assert_eq!(windows[0].answer()["goodbye"]["reason"], "full");
    windows[1].play("end turn");
}

#[test]
fn a_server_that_is_away_or_a_port_that_is_taken_gets_a_plain_message() {
    let mut server = Server::start();
    let other = server.home.path().join("other");
    let output =
        glasshouse(&server.home).args(["serve", "--listen", server.host(), "--data"]).arg(other).output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr).contains("cannot listen on 127.0.0.1")
    );
    server.kill();
    let output = server.try_to_invite(ROBOTS, &[]);
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && said.contains("cannot be reached") && !said.contains(server.key()),
        "{said}"
    );
}
