//! The server under load, on loopback: `cargo bench --bench server`. It takes about four minutes, and exits with 1 if
//! a target is missed. The clients share the computer's cores with it.

mod figures;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitCode, Stdio};
use std::time::Duration;

use futures_util::future::{join_all, select_all};
use futures_util::{FutureExt, SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use self::figures::{Target, report};

const GAMES: [&str; 3] = ["robot-killer-arena", "cat-arena", "evolution"];
const LIVE: usize = 1000;
const SLEEPING: usize = 100_000;
const SECONDS: u64 = 60;
/// Tables at which three hard bots think beside the live ones.
const OF_BOTS: usize = 20;

struct Server {
    process: Child,
    host: String,
    key: String,
}

impl Server {
    fn start(data: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_glasshouse"));
        command.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(data).env("GLASSHOUSE_HOME", data);
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let address = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, key) = address.trim_start_matches("http://").split_once("/#key=").unwrap();
        Self { host: host.to_owned(), key: key.to_owned(), process }
    }

    /// The most that it has had in memory.
    fn megabytes(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    fn cpu_seconds(&self) -> f64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
    }

    async fn open(&self, client: &mut Client, game: &str, seats: &str) -> Value {
        let request = json!({ "open": { "key": self.key, "cartridge": game, "options": [["seats", seats]] } });
        client.ask(&request).await["opened"].take()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

struct Client {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    step: Step,
    bytes: usize,
}

#[derive(Default, Clone, Copy, Deserialize)]
struct Step {
    number: u32,
    to_move: Option<usize>,
}

#[derive(Deserialize)]
struct News {
    step: Step,
}

impl Client {
    async fn greet(server: &Server) -> Self {
        let (url, small) =
            (format!("ws://{}/socket", server.host), WebSocketConfig::default().read_buffer_size(16 << 10));
        let (socket, _) = tokio_tungstenite::connect_async_with_config(url, Some(small), true).await.unwrap();
        let mut client = Self { socket, step: Step::default(), bytes: 0 };
        client.ask(&json!({ "hello": { "protocol": 1 } })).await;
        client
    }

    /// Gives an answer, and nothing for news.
    async fn listen(&mut self) -> Option<Value> {
        let Message::Text(text) = self.socket.next().await.unwrap().unwrap() else { return None };
        self.bytes += text.len();
        if text.starts_with(r#"{"step""#) {
            self.step = serde_json::from_str::<News>(&text).unwrap().step;
            return None;
        }
        serde_json::from_str(&text).ok().filter(|it: &Value| it.get("seating").or(it.get("welcome")).is_none())
    }

    async fn ask(&mut self, request: &Value) -> Value {
        self.socket.send(Message::text(request.to_string())).await.unwrap();
        loop {
            match self.listen().await {
                Some(answer) if answer["refused"]["reason"] == "too-fast" => {
                    sleep(Duration::from_millis(50)).await;
                    self.socket.send(Message::text(request.to_string())).await.unwrap();
                }
                Some(answer) if answer.get("refused").is_some() => panic!("{request} gets {answer}"),
                Some(answer) => return answer,
                None => {}
            }
        }
    }
}

async fn sit_at_a_new_table(server: &Server, game: &str) -> Vec<Client> {
    let (links, mut seats) =
        (server.open(&mut Client::greet(server).await, game, "human,human,human").await, Vec::new());
    for link in links["seats"].as_array().unwrap() {
        let mut client = Client::greet(server).await;
        client.ask(&json!({ "sit": { "ticket": { "link": link, "device": link } } })).await;
        seats.push(client);
    }
    seats
}

/// Makes a random legal move each second. Gives the milliseconds from sending each until each other seat had it.
async fn play(mut seats: Vec<Client>, first: Instant, mut luck: usize) -> (Vec<f64>, usize) {
    let mut delays = Vec::new();
    for second in 0..SECONDS {
        while seats[0].step.to_move.is_none() {
            for request in ["rematch", "sync"] {
                join_all(seats.iter_mut().map(async |seat| seat.ask(&json!(request)).await)).await;
            }
        }
        let Step { number, to_move } = seats[0].step;
        let mover = to_move.unwrap();
        let moves = seats[mover].ask(&json!("moves")).await["moves"].take();
        luck = luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let request =
            json!({ "move": { "after": number, "text": moves[(luck >> 33) % moves.as_array().unwrap().len()] } });
        let due = first + Duration::from_secs(second);
        // Listening answers the server's pings.
        while let Ok(None) = tokio::time::timeout_at(due, select_all(seats.iter_mut().map(|it| it.listen().boxed())))
            .await
            .map(|it| it.0)
        {}
        sleep_until(due).await;
        let arrivals = seats.iter_mut().enumerate().map(async |(seat, client)| {
            if seat == mover {
                client.ask(&request).await;
            }
            while client.step.number == number {
                client.listen().await;
            }
            // From when it was due, so that a stall counts for every move that it holds up.
            (seat != mover).then(|| due.elapsed().as_secs_f64() * 1000.0)
        });
        delays.extend(join_all(arrivals).await.into_iter().flatten());
    }
    (delays, seats.iter().map(|seat| seat.bytes).sum())
}

async fn live(server: &Server, name: &str, tables_of_bots: usize) -> bool {
    let mut tables = Vec::new();
    for game in GAMES.iter().cycle().take(LIVE) {
        tables.push(sit_at_a_new_table(server, game).await);
    }
    for game in GAMES.iter().cycle().take(tables_of_bots) {
        server.open(&mut Client::greet(server).await, game, "hard,hard,hard").await;
    }
    let (start, cpu) = (Instant::now() + Duration::from_secs(2), server.cpu_seconds());
    let first = |index: usize| start + Duration::from_secs(1) * index as u32 / LIVE as u32;
    let games = tables.into_iter().enumerate().map(|(index, seats)| tokio::spawn(play(seats, first(index), index)));
    let (delays, bytes): (Vec<_>, Vec<_>) = join_all(games).await.into_iter().map(Result::unwrap).unzip();
    let (mut delays, moves) = (delays.concat(), (LIVE as u64 * SECONDS) as f64);
    delays.sort_by(f64::total_cmp);
    let at = |share: f64| delays[((delays.len() - 1) as f64 * share) as usize];
    println!(
        "{name}: {moves} moves; median {:.1} ms, slowest {:.0} ms; {:.2} ms of CPU and {:.1} kB a move",
        at(0.5),
        at(1.0),
        (server.cpu_seconds() - cpu) * 1000.0 / moves,
        bytes.iter().sum::<usize>() as f64 / 1000.0 / moves
    );
    report("  ms for 99% to reach the other seats", vec![at(0.99)], Target::Under(50.0))
        & report("  MB of memory at most", vec![server.megabytes()], Target::Under(300.0))
}

async fn measure() -> bool {
    let folder = || tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (empty, full) = (folder(), folder());
    let mut is_met = live(&Server::start(empty.path()), "1,000 live tables", 0).await;

    let server = Server::start(full.path());
    let openers = (0..100).map(async |opener| {
        let mut client = Client::greet(&server).await;
        for _ in 0..SLEEPING / 100 {
            server.open(&mut client, GAMES[opener % 3], "human,human,human").await;
        }
    });
    join_all(openers).await;
    drop(server);
    println!(
        "100,000 sleeping tables: {} MB on disk",
        full.path().join("tables.sqlite").metadata().unwrap().len() / 1_000_000
    );
    for (name, data) in [("none", folder().path()), ("100,000", full.path())] {
        let (before, server) = (Instant::now(), Server::start(data));
        Client::greet(&server).await;
        is_met &= report(
            &format!("  seconds to start with {name}"),
            vec![before.elapsed().as_secs_f64()],
            Target::Under(1.0),
        );
        sleep(Duration::from_secs(3)).await;
        println!("  MB of memory then: {:.1}", server.megabytes());
    }
    is_met & live(&Server::start(full.path()), "1,000 live tables beside those, and 20 of hard bots", OF_BOTS).await
}

fn main() -> ExitCode {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    if runtime.block_on(measure()) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
