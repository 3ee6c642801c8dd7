//! `run LINK`.

use std::fs;
use std::io::{self, BufRead, BufReader, ErrorKind, Lines, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::rig::{Client, GAMES, Server, glasshouse};

const TWO: &str = "seats=human,human";

/// A program that plays through a pipe.
struct Player {
    process: Child,
    looks: Lines<BufReader<ChildStdout>>,
}

fn run(home: &TempDir, link: &str) -> Command {
    let mut command = glasshouse(home);
    command.current_dir(home).args(["run", link]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn home() -> TempDir {
    TempDir::new().unwrap()
}

impl Player {
    fn start(command: &mut Command) -> Self {
        let mut process = command.spawn().unwrap();
        Self { looks: BufReader::new(process.stdout.take().unwrap()).lines(), process }
    }

    fn send(&mut self, lines: &str) -> &mut Self {
        // It may have failed already, which its ending tells.
        let _ = writeln!(self.process.stdin.as_ref().unwrap(), "{lines}");
        self
    }

    fn look(&mut self) -> Value {
        match self.send("look").looks.next() {
            Some(line) => serde_json::from_str(&line.unwrap()).unwrap(),
            None => panic!("{}", io::read_to_string(self.process.stderr.take().unwrap()).unwrap()),
        }
    }

    /// Its status, and all that it has printed on standard error.
    fn end(mut self) -> (i32, String) {
        drop(self.process.stdin.take());
        let errors = io::read_to_string(self.process.stderr.take().unwrap()).unwrap();
        (self.process.wait().unwrap().code().unwrap(), errors)
    }
}

fn ending(command: &mut Command, script: &str) -> (i32, String) {
    let mut player = Player::start(command);
    player.send(script);
    player.end()
}

/// It always makes the last of its moves, and gives the state at the end.
fn play_to_the_end(link: &str) -> Value {
    let home = home();
    let mut player = Player::start(run(&home, link).args(["--set", "pace=fast"]));
    loop {
        let look = player.send("await").look();
        let Some(last) = look["moves"].as_array().unwrap().last() else { return look["state"].clone() };
        player.send(&format!("move {}", last.as_str().unwrap()));
    }
}

#[test]
fn two_people_and_a_bot_play_each_game_to_its_end_while_another_watches() {
    let server = Server::start();
    for (game, short) in GAMES.into_iter().zip(["target=4", "lives=1", "deck=half", "turns=5"]) {
        let (seats, watch) = server.invite(game, &["seats=human,human,easy", short]);
        let states = thread::scope(|scope| {
            [&seats[0], &seats[1], &watch]
                .map(|link| scope.spawn(|| play_to_the_end(link)))
                .map(|it| it.join().unwrap())
        });
        assert_eq!(states.each_ref().map(|state| state["seat"].clone()), [json!(1), json!(2), json!(null)]);
        for state in &states {
            assert!(state["over"] == true && state["winners"][0].is_number(), "{state}");
            assert_eq!(state["winners"], states[0]["winners"]);
        }
    }
}

#[test]
fn a_move_that_is_made_while_the_server_restarts_counts_once_and_so_does_one_made_by_buttons() {
    let (mut server, home) = (Server::start(), home());
    let (seats, watch) = server.invite(GAMES[0], &[TWO]);
    let mut player = Player::start(&mut run(&home, &seats[0]));
    let chosen =
        player.look()["moves"].as_array().unwrap().iter().find(|it| it.to_string().contains("discard")).cloned();
    server.kill();
    player.send(&format!("move {}", chosen.unwrap().as_str().unwrap()));
    server.restart();
    player.look();
    assert_eq!(Client::sit(&watch).last("step")["number"], 2);
    player.send("point button.3.0\npointer down\nwait 1\npointer up\nwait 1");
    assert_eq!(player.end(), (0, String::new()));
    let watcher = Client::sit(&watch);
    assert_eq!((&watcher.last("step")["number"], &watcher.last("step")["to_move"]), (&json!(3), &json!(1)));
}

#[test]
fn copies_that_race_for_a_seat_share_one_key_which_nobody_else_can_read() {
    let (server, home) = (Server::start(), home());
    let (seats, _) = server.invite(GAMES[0], &[TWO]);
    for mut player in [(); 4].map(|()| Player::start(&mut run(&home, &seats[1]))) {
        assert_eq!(player.look()["moves"], json!([]));
        assert_eq!(player.end(), (0, String::new()));
    }
    for (home, kept) in [(&home, seats[1].split_once('#').unwrap().1), (&server.home, server.key())] {
        let keys = home.path().join("online/keyring.json");
        assert_eq!(fs::read_to_string(&keys).unwrap().matches(kept).count(), 1);
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&keys.metadata().unwrap()) & 0o077, 0);
    }
}

#[test]
fn what_cannot_be_done_with_a_link_is_told_plainly_and_without_its_secret() {
    let (mut server, own) = (Server::start(), home());
    let (seats, watch) = server.invite(GAMES[0], &[TWO]);
    let (link, wrong) = (&*seats[1], format!("http://{}/t#{}", server.host(), "0".repeat(32)));
    let fails = |command: &mut Command, script: &str, status: i32, words: &str| {
        let (code, errors) = ending(command, script);
        assert!(code == status && errors.contains(words), "{script}: {code}: {errors}");
        assert!([link, &watch].iter().all(|link| !errors.contains(&link[link.len() - 32..][..16])), "{errors}");
    };
    for (flags, status, words) in [
        (&["--seed", "1"][..], 1, "--seed cannot go with a link"),
        (&["--record", "it.play"], 1, "--record cannot go with a link"),
        (&["--replay", "it.play"], 1, "--replay cannot go with a link"),
        (&["--set", "target=4"], 1, "only pace and music"),
        (&["--set", "pace=warp"], 1, "choose from slow"),
        (&[link], 2, "unexpected argument"),
    ] {
        fails(run(&own, link).args(flags), "look", status, words);
    }
    assert!(!own.path().join("online").exists(), "none of those took the seat");
    for (script, words) in [
        ("move end turn", "it is not this seat's turn"),
        ("save it.json", "cannot save at a distant table"),
        ("load it.json", "cannot load at a distant table"),
        ("rewind 1", "cannot rewind at a distant table"),
        ("# run: --seed 3\nlook", "--seed cannot go with a link"),
    ] {
        fails(&mut run(&own, link), script, 1, words);
    }
    fails(&mut run(&own, &watch), "move end turn", 1, "this link is for watching");
    fails(&mut run(&home(), link), "look", 1, "taken on another device");
    fails(&mut run(&own, &wrong), "look", 1, "leads to no table");
    fails(&mut run(&own, &link[..link.len() - 1]), "look", 1, "not whole");
    for words in [
        &["check", link][..],
        &["solve", link],
        &["play", link, "--watch"],
        &["invite", link, "--server", &server.address],
    ] {
        fails(
            glasshouse(&own).args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()),
            "",
            1,
            "a link",
        );
    }
    let crowd = Vec::from_iter((0..50).map(|_| Client::sit(&watch)));
    fails(&mut run(&own, &watch), "look", 1, "This table is full");
    drop(crowd);
    server.kill();
    fails(&mut run(&own, link), "look", 1, "cannot be reached");
}

#[test]
fn await_changes_nothing_at_a_table_on_this_handheld() {
    assert_eq!(ending(&mut run(&home(), GAMES[0]), "await\nexpect stage deciding"), (0, String::new()));
}

/// Passes one connection on to the server, until either end closes it.
fn relay(mut secure: StreamOwned<ServerConnection, TcpStream>, mut plain: TcpStream) -> io::Result<()> {
    fn copy(from: &mut impl Read, to: &mut impl Write) -> io::Result<()> {
        let mut bytes = [0; 16 << 10];
        match from.read(&mut bytes) {
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => Ok(()),
            Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
            read => to.write_all(&bytes[..read?]),
        }
    }
    [&secure.sock, &plain].into_iter().try_for_each(|it| it.set_read_timeout(Some(Duration::from_millis(5))))?;
    loop {
        copy(&mut secure, &mut plain).and_then(|()| copy(&mut plain, &mut secure))?;
    }
}

#[test]
#[cfg(target_os = "linux")]
#[allow(deprecated, reason = "ring is the only provider that the program is built with")]
fn https_reaches_a_server_behind_a_proxy_whose_certificate_is_trusted_and_no_other() {
    let (server, home) = (Server::start(), home());
    let [certificate, key] = ["certificate.pem", "key.pem"].map(|name| home.path().join(name));
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout key.pem \
        -out certificate.pem -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE";
    let made = Command::new("openssl").args(request.split_whitespace()).current_dir(&home).output();
    assert!(made.expect("openssl is needed").status.success());
    let chain = vec![CertificateDer::from_pem_file(&certificate).unwrap()];
    let config = ServerConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()))
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth();
    let config = Arc::new(config.with_single_cert(chain, PrivateKeyDer::from_pem_file(key).unwrap()).unwrap());
    let (proxy, behind) = (TcpListener::bind("127.0.0.1:0").unwrap(), server.host().to_owned());
    let secret = server.invite(GAMES[0], &[TWO]).0[0].split_once('#').unwrap().1.to_owned();
    let link = format!("https://{}/t#{secret}", proxy.local_addr().unwrap());
    thread::spawn(move || {
        for stream in proxy.incoming().flatten() {
            let secure = StreamOwned::new(ServerConnection::new(Arc::clone(&config)).unwrap(), stream);
            let plain = TcpStream::connect(&behind).unwrap();
            thread::spawn(|| relay(secure, plain));
        }
    });
    let (status, errors) = ending(&mut run(&home, &link), "look");
    assert!(status == 1 && errors.contains("its certificate is not trusted"), "{errors}");
    let trusted = ending(run(&home, &link).env("SSL_CERT_FILE", certificate), "move end turn\nexpect turn 2");
    assert_eq!(trusted, (0, String::new()));
}
