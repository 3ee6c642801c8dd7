//! Who may know and do what.

use std::collections::BTreeSet;
use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::rig::{Client, GAMES, Server, glasshouse, ticket};

const ROBOTS: &str = "robot-killer-arena";

fn entries(server: &Server) -> Vec<Value> {
    let database = Connection::open(server.database()).unwrap();
    let mut query = database.prepare("SELECT entry FROM steps ORDER BY table_id, number").unwrap();
    query.query_map([], |row| Ok(serde_json::from_str(row.get_ref(0)?.as_str()?).unwrap())).unwrap().flatten().collect()
}

fn open(key: Option<&str>) -> Value {
    json!({ "open": { "key": key, "cartridge": ROBOTS, "options": [] } })
}

#[test]
fn a_seat_is_sent_its_own_hand_and_no_other_hand_seed_or_deck() {
    let server = Server::start();
    let (links, watch) = server.invite("evolution", &["seats=human,human", "expansion=time-to-fly"]);
    let mut clients = [&links[0], &links[1], &watch].map(|link| Client::sit(link));
    let dealt = entries(&server)[0]["deal"]["position"].clone();
    for (seat, client) in clients.iter().enumerate() {
        let seen = &client.last("step")["view"]["position"];
        let is_true = |path: &str| seen.pointer(path).unwrap() == dealt.pointer(path).unwrap();
        assert_eq!(["/players/0/hand", "/players/1/hand", "/deck"].map(is_true), [seat == 0, seat == 1, false]);
    }
    for turn in 0..60 {
        let Some(mover) =
            clients[..2].iter_mut().find_map(|it| (it.ask(json!("sync")) == "done" && it.must_act()).then_some(it))
        else {
            break;
        };
        let moves = mover.moves();
        mover.play(&moves[turn * 7 % moves.len()]);
    }
    let entries = entries(&server);
    let stirs = entries.iter().filter_map(|entry| entry.pointer("/move/stir"));
    let secrets = [&entries[0]["deal"]["seed"], &entries[0]["deal"]["shuffle"], &dealt["luck"]["seed"]];
    let secrets = BTreeSet::from_iter(secrets.into_iter().chain(stirs).map(Value::to_string));
    assert_eq!(secrets.len(), entries.len() + 2);
    for client in &mut clients {
        client.ask(json!("sync"));
        let heard = json!(client.heard).to_string();
        assert!(!secrets.iter().any(|secret| heard.contains(secret.trim_matches('"'))));
        assert_eq!(heard.matches(r#""seed":"#).count(), heard.matches(r#""seed":0"#).count());
    }
}

#[test]
fn only_the_seat_on_turn_is_told_its_moves_or_why_one_is_refused() {
    let server = Server::start();
    let (links, watch) = server.invite("evolution", &["seats=human,human"]);
    let mut clients = [&links[0], &links[1]].map(|link| Client::sit(link));
    clients.sort_by_key(Client::must_act);
    let [mut waiting, mut mover] = clients;
    assert_eq!(waiting.moves(), [""; 0]);
    for text in [&mover.moves()[0], "nonsense"] {
        assert_eq!(waiting.refusal_of(waiting.a_move(text)), "not-allowed: It is not your turn.");
    }
    let mut watcher = Client::sit(&watch);
    for request in
        [json!("moves"), json!("resign"), json!("add-device"), json!({ "stand-in": true }), watcher.a_move("pass")]
    {
        assert!(watcher.refusal_of(request).contains("only for watching"));
    }
}

#[test]
fn whoever_opens_a_table_cannot_choose_the_cards_or_name_a_file() {
    let server = Server::start();
    let [robots, cats, evolution, ..] = GAMES;
    let own = server.home.path().join("own.txt");
    fs::write(&own, include_str!("../../roms/robot-killer-arena/arenas/sandpit.txt")).unwrap();
    let cases = [
        (robots, "seed=7", "seed"),
        (robots, "deck=forward", "nobody may know the cards"),
        (cats, " DECK =dodge", "nobody may know the cards"),
        (evolution, "position=hunters", "nobody may know the cards"),
        (evolution, "position=arrange", "nobody may know the cards"),
        (robots, &format!("arena={}", own.display()), "takes no files"),
        (robots, "Arena=arenas/sandpit.txt", "takes no files"),
        (cats, "map=mine\nformat = 1", "takes no files"),
        (robots, "timer=9999999", "from 0 to 2592000"),
        (robots, "seats=human", "2 to 4 players"),
        ("green-house", "bonus=on", "board game"),
    ];
    for (game, option, cause) in cases {
        let output = server.try_to_invite(game, &[option]);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && said.contains(cause) && output.stdout.is_empty(),
            "{option}: {said}"
        );
    }
    assert_eq!(entries(&server), [""; 0]);
    server.invite(robots, &["Arena= Crossfire", "target=10"]);
}

#[test]
fn a_seat_belongs_to_its_first_device_whose_owner_can_add_another() {
    let mut server = Server::start();
    let (links, _) = server.invite(ROBOTS, &[]);
    let mut owner = Client::sit(&links[0]);
    let [replaced, added] =
        [(); 2].map(|()| format!("{}#{}", server.host(), owner.ask(json!("add-device"))["device"].as_str().unwrap()));
    server.restart();
    let sit = |link: &str| json!({ "sit": { "ticket": ticket(link) } });
    let mut tablet = Client::sit_with(&server.address, ticket(&added));
    for (link, reason) in [(&links[0], "seat-taken"), (&added, "seat-taken"), (&replaced, "wrong-link")] {
        let mut stranger = Client::greet(&server.address);
        assert!(stranger.refusal_of(sit(link)).starts_with(reason));
        assert_eq!(stranger.heard.len(), 2);
    }
    tablet.play("end turn");
    Client::sit_with(&server.address, owner.ticket);
}

#[test]
fn a_guest_who_is_sent_the_link_of_an_added_device_is_told_that_another_sees_their_cards() {
    let server = Server::start();
    let (links, _) = server.invite(ROBOTS, &["seats=human,human"]);
    let added = Client::sit(&links[1]).ask(json!("add-device"))["device"].take();
    let added = format!("http://{}/t#{}", server.host(), added.as_str().unwrap());
    let is_warned = |link: &str| {
        let output = glasshouse(&server.home).args(["run", link]).output().unwrap();
        assert!(output.status.success());
        String::from_utf8_lossy(&output.stderr).contains("Another device holds this seat too")
    };
    assert_eq!([&*links[0], &added, &added].map(is_warned), [false, true, false]);
}

#[test]
fn only_the_holder_of_the_key_opens_tables_unless_the_server_is_open() {
    let mut server = Server::start();
    let key = server.key().to_owned();
    server.restart();
    let mut client = Client::greet(&server.address);
    for wrong in [None, Some(&*"0".repeat(32))] {
        assert!(client.refusal_of(open(wrong)).starts_with("needs-the-key"));
    }
    assert!(client.ask(open(Some(&key)))["opened"]["watch"].is_string());

    let server = Server::with(&["--open"]);
    let output =
        glasshouse(&server.home).args(["invite", ROBOTS, "--server", &format!("http://{}", server.host())]).output();
    let links: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    assert!(links["seats"][0].is_string() && links["seats"][1].is_null(), "{links}");
}

#[test]
fn no_link_or_device_key_is_in_the_database_or_the_log() {
    let server = Server::start();
    let (links, watch) = server.invite(ROBOTS, &[]);
    let client = Client::sit_with(&links[0], json!({ "link": ticket(&links[0])["link"], "device": "5a".repeat(16) }));
    let files = fs::read_dir(server.database().parent().unwrap()).unwrap().flatten().map(|file| file.path());
    let stored = files.flat_map(|file| fs::read(file).unwrap()).collect::<Vec<u8>>();
    let stored = [hex::encode(&stored), String::from_utf8_lossy(&stored).into_owned(), server.log()].concat();
    assert!(stored.contains(ROBOTS));
    for secret in [&client.ticket["link"], &client.ticket["device"], &ticket(&watch)["link"]] {
        assert!(!stored.contains(secret.as_str().unwrap()));
    }
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&server.database().metadata().unwrap()) & 0o777, 0o600);
}

#[test]
fn another_sites_name_or_page_is_refused() {
    let server = Server::start();
    let host = server.host();
    let status = |headers: String| server.get("/socket", &headers)[9..12].to_owned();
    let refused = [
        "Host: rebound.example".to_owned(),
        "Host: 127.0.0.1.rebound.example".to_owned(),
        "Accept: */*".to_owned(),
        format!("Host: {host}\r\nOrigin: http://other.example"),
        format!("Host: {host}\r\nOrigin: http://127.0.0.1:1"),
        format!("Host: {host}\r\nOrigin: null"),
    ];
    assert_eq!(refused.map(status), ["403"; 6]);
    // It gets as far as being no WebSocket.
    assert_eq!(
        [format!("Host: {host}\r\nOrigin: http://{host}"), "Host: LocalHost:1".to_owned()].map(status),
        ["400"; 2]
    );
    assert!(server.get("/nowhere", &format!("Host: {host}")).contains("referrer-policy: no-referrer"));
}

#[test]
fn a_name_is_only_ever_a_few_plain_letters() {
    let server = Server::start();
    let (links, _) = server.invite(ROBOTS, &[]);
    let mut client = Client::greet(&links[0]);
    client.ask(json!({ "sit": { "ticket": ticket(&links[0]), "name": "\u{1b}[2J{A},\u{202e}x\nmove end turn" } }));
    let name = client.last("seating")["seats"][0]["name"].as_str().unwrap();
    assert!(
        name.chars().count() <= 10
            && name.chars().all(|it| it.is_ascii_graphic() || it == ' ')
            && !name.contains(['{', ',']),
        "{name:?}"
    );
}
