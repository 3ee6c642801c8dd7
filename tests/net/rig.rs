//! A server of the test's own, and a client that speaks the protocol by hand.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::ZlibDecoder;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

pub const GAMES: [&str; 4] = ["robot-killer-arena", "cat-arena", "evolution", "kite-hill"];
/// Only a test that is failing waits so long.
pub const PATIENCE: Duration = Duration::from_secs(90);

pub struct Server {
    process: Child,
    pub home: TempDir,
    /// As it printed it, with the key.
    pub address: String,
    flags: Vec<String>,
    wrapper: Vec<String>,
}

pub fn glasshouse(home: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glasshouse"));
    command.env("GLASSHOUSE_HOME", home.path()).stdin(Stdio::null());
    command
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::in_the_home(TempDir::new().unwrap(), flags)
    }

    pub fn in_the_home(home: TempDir, flags: &[&str]) -> Self {
        Self::wrapped(home, &[], flags)
    }

    /// `wrapper` is the start of a command line that ends by becoming the server.
    pub fn wrapped(home: TempDir, wrapper: &[&str], flags: &[&str]) -> Self {
        let [wrapper, flags] = [wrapper, flags].map(|words| Vec::from_iter(words.iter().map(|&word| word.to_owned())));
        let (process, address) = launch(&home, &wrapper, "127.0.0.1:0", &flags);
        Self { process, home, address, flags, wrapper }
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }

    /// All that it has printed on standard error.
    pub fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap()
    }

    pub fn database(&self) -> PathBuf {
        self.home.path().join("server/tables.sqlite")
    }

    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// On the same port, so that links go on working.
    pub fn restart(&mut self) {
        self.kill();
        (self.process, self.address) = launch(&self.home, &self.wrapper, self.host(), &self.flags);
    }

    pub fn host(&self) -> &str {
        self.address.split('/').nth(2).unwrap()
    }

    pub fn key(&self) -> &str {
        self.address.split_once("#key=").unwrap().1
    }

    pub fn try_to_invite(&self, game: &str, options: &[&str]) -> Output {
        let options = options.iter().flat_map(|option| ["--set", option]);
        glasshouse(&self.home).args(["invite", game, "--server", &self.address]).args(options).output().unwrap()
    }

    /// The people's links, and the watchers'.
    pub fn invite(&self, game: &str, options: &[&str]) -> (Vec<String>, String) {
        let output = self.try_to_invite(game, options);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let links: Value = serde_json::from_slice(&output.stdout).unwrap();
        let seats = links["seats"].as_array().unwrap().iter().filter_map(|link| link.as_str().map(str::to_owned));
        (seats.collect(), links["watch"].as_str().unwrap().to_owned())
    }

    /// The whole answer to a request with those headers.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut answer) = (TcpStream::connect(self.host()).unwrap(), Vec::new());
        write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_end(&mut answer).unwrap();
        String::from_utf8_lossy(&answer).into_owned()
    }
}

fn launch(home: &TempDir, wrapper: &[String], listen: &str, flags: &[String]) -> (Child, String) {
    let serve = [env!("CARGO_BIN_EXE_glasshouse"), "serve", "--listen", listen].map(str::to_owned);
    let (words, log) = ([wrapper, &serve, flags].concat(), home.path().join("log"));
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).env("GLASSHOUSE_HOME", home.path()).stdout(Stdio::piped());
    let mut process = command.stderr(File::options().append(true).create(true).open(&log).unwrap()).spawn().unwrap();
    let line = BufReader::new(process.stdout.take().unwrap()).lines().next();
    (process, line.unwrap_or_else(|| panic!("{}", fs::read_to_string(log).unwrap())).unwrap())
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    /// All that it has been sent, with each view unpacked.
    pub heard: Vec<Value>,
    pub ticket: Value,
}

/// With the key of a device that has never been used.
pub fn ticket(link: &str) -> Value {
    static DEVICES: AtomicU64 = AtomicU64::new(1);
    let device = format!("{:032x}", DEVICES.fetch_add(1, Ordering::Relaxed));
    json!({ "link": link.split_once('#').unwrap().1, "device": device })
}

impl Client {
    /// `address` is a server's, or a link.
    pub fn connect(address: &str) -> Self {
        let host = address.split('/').nth(2).unwrap();
        let stream = TcpStream::connect(host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{host}/socket"), stream).unwrap();
        Self { socket, heard: Vec::new(), ticket: Value::Null }
    }

    pub fn greet(address: &str) -> Self {
        let mut client = Self::connect(address);
        assert_eq!(client.ask(json!({ "hello": { "protocol": 1 } })), "done");
        client
    }

    pub fn sit(link: &str) -> Self {
        Self::sit_with(link, ticket(link))
    }

    pub fn sit_with(link: &str, ticket: Value) -> Self {
        let mut client = Self::greet(link);
        assert_eq!(client.ask(json!({ "sit": { "ticket": ticket } })), "done");
        Self { ticket, ..client }
    }

    pub fn send(&mut self, request: &Value) {
        self.socket.send(Message::text(request.to_string())).unwrap();
    }

    /// `None` once it is closed.
    pub fn listen(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.socket.read().ok()? {
                let mut reply: Value = serde_json::from_str(&text).unwrap();
                if let Some(view) = reply.pointer_mut("/step/view") {
                    let packed = BASE64_STANDARD.decode(view.as_str().unwrap()).unwrap();
                    *view = serde_json::from_reader(BufReader::new(ZlibDecoder::new(&packed[..]))).unwrap();
                }
                self.heard.push(reply);
                return self.heard.last().cloned();
            }
        }
    }

    pub fn answer(&mut self) -> Value {
        let is_news = |reply: &Value| {
            ["welcome", "seating", "step", "sheet", "glass"].iter().any(|kind| reply.get(kind).is_some())
        };
        std::iter::from_fn(|| self.listen()).find(|reply| !is_news(reply)).expect("it closed with no answer")
    }

    /// It tries again for as long as it is too fast.
    pub fn ask(&mut self, request: Value) -> Value {
        loop {
            self.send(&request);
            match self.answer() {
                answer if answer["refused"]["reason"] == "too-fast" => std::thread::sleep(Duration::from_millis(20)),
                answer => return answer,
            }
        }
    }

    /// The reason and the text, with a colon between.
    pub fn refusal_of(&mut self, request: Value) -> String {
        let answer = self.ask(request);
        let refused = answer.get("refused").or(answer.get("goodbye")).unwrap_or_else(|| panic!("it answers {answer}"));
        format!("{}: {}", refused["reason"].as_str().unwrap(), refused["text"].as_str().unwrap())
    }

    pub fn all(&self, kind: &str) -> impl DoubleEndedIterator<Item = &Value> {
        self.heard.iter().filter_map(move |reply| reply.get(kind))
    }

    pub fn last(&self, kind: &str) -> &Value {
        self.all(kind).next_back().unwrap()
    }

    pub fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        while !is_so(self) {
            self.listen().expect("it never came");
        }
    }

    pub fn must_act(&self) -> bool {
        self.last("step")["to_move"] == self.last("welcome")["seat"]
    }

    pub fn is_over(&self) -> bool {
        self.last("step")["to_move"].is_null()
    }

    pub fn a_move(&self, text: &str) -> Value {
        json!({ "move": { "after": self.last("step")["number"], "text": text } })
    }

    pub fn moves(&mut self) -> Vec<String> {
        serde_json::from_value(self.ask(json!("moves"))["moves"].take()).unwrap()
    }

    pub fn play(&mut self, text: &str) {
        assert_eq!(self.ask(self.a_move(text)), "done");
    }
}
