//! No confirmed move is lost or doubled, whatever happens to the server, its disk or the line.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;
use std::{fs, thread};

use rand_core::RngCore;
use rand_pcg::Pcg32;
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::rig::{Client, GAMES, PATIENCE, Server, ticket};

/// By the number of its step.
type Moves = BTreeMap<u64, String>;

/// Forwards each connection in pieces, with delays, and cuts it off sooner or later.
fn bad_line_to(server: &str) -> String {
    let (listener, server) = (TcpListener::bind("127.0.0.1:0").unwrap(), server.to_owned());
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for (seed, near) in (0..).zip(listener.incoming().flatten()) {
            let Ok(far) = TcpStream::connect(&server) else { continue };
            for (way, [from, to]) in (0..).zip([[&near, &far], [&far, &near]]) {
                let [mut from, mut to] = [from, to].map(|stream| stream.try_clone().unwrap());
                thread::spawn(move || {
                    let (mut dice, mut piece) = (Pcg32::new(seed, way), vec![0; 1 << 16]);
                    let _ = to.set_nodelay(true);
                    while let Ok(length @ 1..) = from.read(&mut piece) {
                        let (fate, half) = (dice.next_u32() % 200, length / 2);
                        thread::sleep(Duration::from_millis(if fate < 8 { 5 * u64::from(fate) } else { 0 }));
                        if fate == 198
                            || to.write_all(&piece[..half]).is_err()
                            || fate == 199
                            || to.write_all(&piece[half..length]).is_err()
                        {
                            break;
                        }
                    }
                    let _ = [from, to].map(|stream| stream.shutdown(Shutdown::Both));
                });
            }
        }
    });
    address
}

/// A person against a bot, who sends a move again until it is answered.
#[derive(Default)]
struct Player {
    ticket: Value,
    step: Value,
    unanswered: Option<(u64, String)>,
    confirmed: Moves,
    sent_again: usize,
}

impl Player {
    fn ask(&mut self, socket: &mut WebSocket<TcpStream>, request: Value) -> Option<Value> {
        socket.send(Message::text(request.to_string())).ok()?;
        loop {
            let Message::Text(text) = socket.read().ok()? else { continue };
            let mut reply: Value = serde_json::from_str(&text).unwrap();
            match reply.as_object().and_then(|it| it.keys().next()).map(String::as_str) {
                Some("step") => self.step = reply["step"].take(),
                Some("welcome" | "seating") => {}
                _ if reply["refused"]["reason"] == "too-fast" => return None,
                _ => return Some(reply),
            }
        }
    }

    /// Until the line fails, or the game is over.
    fn play(&mut self, host: &str, moves_made: &AtomicUsize, is_done: &AtomicBool) -> Option<()> {
        let stream = TcpStream::connect(host).ok()?;
        stream.set_read_timeout(Some(PATIENCE)).and_then(|()| stream.set_nodelay(true)).ok()?;
        let socket = &mut tungstenite::client(format!("ws://{host}/socket"), stream).ok()?.0;
        self.ask(socket, json!({ "hello": { "protocol": 1 } }))?;
        assert_eq!(
            self.ask(socket, json!({ "sit": { "ticket": self.ticket, "after": self.step["number"] } }))?,
            "done"
        );
        self.sent_again += usize::from(self.unanswered.is_some());
        loop {
            if let Some((after, text)) = self.unanswered.clone() {
                assert_eq!(self.ask(socket, json!({ "move": { "after": after, "text": text } }))?, "done");
                assert_eq!((self.confirmed.insert(after + 1, text), self.unanswered.take().is_some()), (None, true));
                moves_made.fetch_add(1, Ordering::Relaxed);
            }
            let moves = self.ask(socket, json!("moves"))?["moves"].take();
            if is_done.load(Ordering::Relaxed) || self.step["to_move"].is_null() {
                return Some(());
            }
            let after = self.step["number"].as_u64().unwrap();
            let moves = moves.as_array().unwrap();
            self.unanswered =
                moves.get(after as usize * 7 % moves.len().max(1)).map(|it| (after, it.as_str().unwrap().to_owned()));
            thread::sleep(Duration::from_millis(10));
        }
    }
}

/// The first seat's, table by table.
fn stored_moves(database: &std::path::Path) -> Vec<Moves> {
    let database = Connection::open(database).unwrap();
    assert_eq!(database.query_row("PRAGMA integrity_check", [], |row| row.get(0)), Ok("ok".to_owned()));
    let query = "SELECT table_id, number, entry ->> '$.move.text' FROM steps WHERE entry ->> '$.move.seat' = 0";
    let (mut query, mut tables) = (database.prepare(query).unwrap(), BTreeMap::<u32, Moves>::new());
    for (table, number, text) in query.query_map([], |row| <(u32, u32, String)>::try_from(row)).unwrap().flatten() {
        tables.entry(table).or_default().insert(number.into(), text);
    }
    tables.into_values().collect()
}

fn survive(kills: usize, tables_at_once: usize, rounds: usize) {
    let (mut server, mut dice, mut players) = (Server::start(), Pcg32::new(1, 1), Vec::new());
    let line = bad_line_to(server.host());
    for _ in 0..rounds {
        let tables =
            GAMES.iter().cycle().take(tables_at_once).map(|game| server.invite(game, &["seats=human,random"]).0);
        let mut playing = Vec::from_iter(tables.map(|links| Player { ticket: ticket(&links[0]), ..Player::default() }));
        let (moves_made, is_done) = (AtomicUsize::new(0), AtomicBool::new(false));
        thread::scope(|scope| {
            let threads = Vec::from_iter(playing.iter_mut().map(|player| {
                scope.spawn(|| {
                    while player.play(&line, &moves_made, &is_done).is_none() {
                        thread::sleep(Duration::from_millis(20));
                    }
                })
            }));
            for _ in 0..kills / rounds {
                let wanted = moves_made.load(Ordering::Relaxed) + 1 + dice.next_u32() as usize % (4 * tables_at_once);
                while moves_made.load(Ordering::Relaxed) < wanted && !threads.iter().all(|it| it.is_finished()) {
                    thread::sleep(Duration::from_millis(1));
                }
                thread::sleep(Duration::from_micros(u64::from(dice.next_u32() % 10_000)));
                server.restart();
            }
            is_done.store(true, Ordering::Relaxed);
        });
        players.extend(playing);
    }
    server.kill();
    let confirmed = Vec::from_iter(players.iter().map(|player| player.confirmed.clone()).filter(|it| !it.is_empty()));
    let (count, again) =
        (confirmed.iter().map(Moves::len).sum::<usize>(), players.iter().map(|it| it.sent_again).sum::<usize>());
    println!("{kills} kills; {count} moves confirmed, and {again} sent again");
    assert!(count >= kills);
    assert_eq!(stored_moves(&server.database()), confirmed);
}

#[test]
fn no_move_is_lost_or_doubled_by_a_few_kills_on_a_bad_line() {
    survive(4, 3, 1);
}

#[test]
#[ignore = "it takes some minutes"]
fn no_move_is_lost_or_doubled_by_200_kills_on_a_bad_line() {
    survive(200, 12, 20);
}

/// `fill` is told whether the disk is to be full.
fn survive_a_full_disk(server: &Server, fill: impl Fn(bool)) {
    let (links, _) = server.invite(GAMES[0], &["seats=human,human"]);
    let mut seats = [0, 1].map(|seat| Client::sit(&links[seat]));
    fill(true);
    // What fits in pages that the file has already is still stored.
    let refused = (0..300).find(|turn| {
        let seat = &mut seats[turn % 2];
        seat.wait_until(Client::must_act);
        seat.ask(seat.a_move("end turn"))["refused"]["reason"] == "trouble"
    });
    let turn = refused.expect("the disk never filled");
    let mut other = Client::sit_with(&server.address, seats[1 - turn % 2].ticket.clone());
    assert_eq!((other.must_act(), &other.last("step")["number"]), (false, &json!(turn + 1)));
    assert!(!server.try_to_invite(GAMES[0], &[]).status.success());
    fill(false);
    seats[turn % 2].play("end turn");
    other.wait_until(Client::must_act);
    assert_eq!(other.last("step")["number"], turn + 2);
}

#[test]
#[cfg(target_os = "linux")]
fn a_move_that_cannot_be_written_is_refused_and_told_to_nobody() {
    let server = Server::wrapped(TempDir::new().unwrap(), &["sh", "-c", r#"trap "" XFSZ; exec "$@""#, "sh"], &[]);
    survive_a_full_disk(&server, |is_full| {
        let limit = if is_full { "--fsize=2048:" } else { "--fsize=unlimited:" };
        assert!(Command::new("prlimit").args(["--pid", &server.id().to_string(), limit]).status().unwrap().success());
    });
    assert!(server.log().contains("tables.sqlite: "));
    assert_eq!(stored_moves(&server.database())[0].len(), 1);
}

#[test]
#[ignore = "it mounts a small disk, which needs user namespaces"]
fn a_move_that_a_really_full_disk_has_no_room_for_is_refused() {
    let mount =
        r#"mkdir "$GLASSHOUSE_HOME/server" && mount -t tmpfs -o size=1m none "$GLASSHOUSE_HOME/server" && exec "$@""#;
    let server = Server::wrapped(TempDir::new().unwrap(), &["unshare", "-rm", "sh", "-c", mount, "sh"], &[]);
    let filler = format!("/proc/{}/root{}", server.id(), server.database().with_file_name("filler").display());
    survive_a_full_disk(&server, |is_full| {
        assert_eq!(fs::write(&filler, vec![1; usize::from(is_full) << 21]).is_err(), is_full)
    });
    assert!(server.log().contains("disk is full"), "{}", server.log());
}
