//! The server's file: its version, its one owner, and tables that are left alone.

use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::rig::{Client, GAMES, Server, glasshouse, ticket};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
const DAY: i64 = 86_400_000;

fn refusal_to_serve(home: &TempDir) -> String {
    let output = glasshouse(home).args(["serve", "--listen", "127.0.0.1:0"]).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    String::from_utf8(output.stderr).unwrap()
}

/// Moves every table's times by so many milliseconds.
fn shift(database: &Connection, time: i64) {
    let shifted = |key: &str| format!("'$.{key}', record ->> '$.{key}' + {time}");
    let times = ["since", "shown_by", "changed"].map(shifted).join(", ");
    database
        .execute_batch(&format!("UPDATE tables SET due = due + {time}, record = json_set(record, {times})"))
        .unwrap();
}

#[test]
fn a_database_that_is_in_use_newer_or_damaged_is_refused_and_left_as_it_is() {
    let mut server = Server::start();
    assert!(refusal_to_serve(&server.home).contains("another server is using this folder"));
    server.kill();
    Connection::open(server.database()).unwrap().execute_batch("PRAGMA user_version = 2").unwrap();
    assert!(refusal_to_serve(&server.home).contains("tables.sqlite: this is format 2, which needs a newer Glasshouse"));
    let damaged = "not a database ".repeat(100);
    fs::write(server.database(), &damaged).unwrap();
    assert!(refusal_to_serve(&server.home).contains("tables.sqlite: file is not a database"));
    assert_eq!(fs::read_to_string(server.database()).unwrap(), damaged);
}

#[test]
fn a_table_is_kept_for_ninety_days_after_its_last_change() {
    let mut server = Server::start();
    let [(old, _), (kept, _)] = [(); 2].map(|()| server.invite(GAMES[0], &[]));
    let tickets = [&old[0], &kept[0]].map(|link| {
        let mut client = Client::sit(link);
        client.ask(json!("resign"));
        client.ticket
    });
    server.kill();
    let database = Connection::open(server.database()).unwrap();
    shift(&database, -91 * DAY);
    let younger = format!("record = json_set(record, '$.changed', record ->> '$.changed' + {})", 2 * DAY);
    database.execute_batch(&format!("UPDATE tables SET {younger} WHERE id = 2")).unwrap();
    server.restart();
    let mut client = Client::greet(&server.address);
    while !client.ask(json!({ "peek": tickets }))["tables"][0].is_null() {}
    Client::sit_with(&server.address, tickets[1].clone());
    let left =
        "SELECT (SELECT count(*) FROM steps WHERE table_id = 1) + (SELECT count(*) FROM links WHERE table_id = 1)";
    assert_eq!(database.query_row(left, [], |row| row.get::<_, u32>(0)), Ok(0));
}

#[test]
fn a_bot_moves_after_a_restart_with_nobody_at_its_table() {
    let mut server = Server::start();
    let (links, _) = server.invite(GAMES[0], &["seats=normal,normal,normal,human"]);
    server.restart();
    let mut client = Client::greet(&server.address);
    while client.ask(json!({ "peek": [ticket(&links[0])] }))["tables"][0]["to_move"] != 3 {}
}

#[test]
fn the_tables_of_a_format_1_database_go_on() {
    let (home, read) = (TempDir::new().unwrap(), |name: &str| fs::read(format!("{FIXTURES}/server-1/{name}")).unwrap());
    let notes: Value = serde_json::from_slice(&read("seats.json")).unwrap();
    fs::create_dir(home.path().join("server")).unwrap();
    fs::write(home.path().join("server/tables.sqlite"), read("tables.sqlite")).unwrap();
    let server = Server::in_the_home(home, &[]);
    assert_eq!(server.key(), notes["key"]);
    for seat in notes["seats"].as_array().unwrap() {
        let mut client = Client::sit_with(&server.address, seat["ticket"].clone());
        let moves = client.moves();
        assert_eq!((&json!(moves), &client.last("step")["number"]), (&seat["moves"], &seat["step"]));
        client.play(&moves[0]);
    }
}

#[test]
#[ignore = "it writes a fixture, which is never changed afterwards"]
fn write_the_fixture_of_a_new_format() {
    let mut server = Server::start();
    let seats = GAMES.map(|game| {
        let mut client = Client::sit(&server.invite(game, &["seats=human,easy", "names=Ana", "timer=86400"]).0[0]);
        for turn in 0..12 {
            client.wait_until(Client::must_act);
            let moves = client.moves();
            client.play(&moves[turn * 5 % moves.len()]);
        }
        client.wait_until(Client::must_act);
        json!({ "moves": client.moves(), "step": client.last("step")["number"], "ticket": client.ticket })
    });
    server.kill();
    let database = Connection::open(server.database()).unwrap();
    let format: u32 = database.query_row("PRAGMA user_version", [], |row| row.get(0)).unwrap();
    let folder = format!("{FIXTURES}/server-{format}");
    fs::create_dir(&folder).unwrap();
    database.execute("VACUUM INTO ?1", [format!("{folder}/tables.sqlite")]).unwrap();
    fs::write(format!("{folder}/seats.json"), format!("{:#}\n", json!({ "key": server.key(), "seats": seats })))
        .unwrap();
}
