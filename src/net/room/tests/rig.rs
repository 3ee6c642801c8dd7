//! A console that listens on loopback, and phones that speak the protocol by hand. The test turns the console's ticks.

use std::io::ErrorKind;
use std::net::TcpStream;
use std::rc::Rc;
use std::time::{Duration, Instant};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::read::ZlibDecoder;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::cartridge::Cartridge;
use crate::console::play_script::{Files, Runner, lines};
use crate::console::store::Store;
use crate::console::{Console, Mode};
use crate::cores::Setup;
use crate::display::overlay::Target;
use crate::host::Host;
use crate::machine::{Button, Seat};
use crate::net::room::Listening;

/// Only a test that is failing waits so long.
const PATIENCE: Duration = Duration::from_secs(90);

pub(super) struct Television(pub(super) Console);

pub(super) struct Phone {
    socket: WebSocket<TcpStream>,
    pub(super) heard: Vec<Value>,
    /// How many requests have had no answer yet.
    unanswered: usize,
}

pub(super) fn host_on(address: &str) -> Host {
    Host {
        lobby: Some(Rc::new(Listening { address: Some(address.parse().unwrap()), prints_links: false, wake: || () })),
        ..Host::in_memory()
    }
}

pub(super) fn address_in(link: &str) -> &str {
    link.split('/').nth(2).unwrap()
}

impl Television {
    pub(super) fn playing(game: &str, options: &[&str]) -> Self {
        Self::on(host_on("127.0.0.1:0"), game, options)
    }

    pub(super) fn on(host: Host, game: &str, options: &[&str]) -> Self {
        let mut setup = Setup::default();
        let options = ["menus=off", "pace=fast"].iter().chain(options).filter_map(|option| option.split_once('='));
        setup.choices.written = options.map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
        let cartridge = Rc::new(Cartridge::bundled(game).unwrap());
        Self(Console::new(cartridge, setup, Mode::Full, Store::open(host)).unwrap())
    }

    pub(super) fn tick(&mut self) {
        self.0.tick().unwrap();
        self.0.store.host.jobs.run_a_slice();
        self.0.update();
    }

    pub(super) fn wait_until(&mut self, mut is_so: impl FnMut(&Self) -> bool) {
        let start = Instant::now();
        while !is_so(self) {
            assert!(start.elapsed() < PATIENCE, "it never came");
            self.tick();
        }
    }

    pub(super) fn state(&self, key: &str) -> Value {
        self.0.machine().state().unwrap()[key].clone()
    }

    pub(super) fn press(&mut self, button: Button) {
        for held in [true, false] {
            self.0.use_control(Seat::FIRST, button.into(), held);
            self.tick();
        }
    }

    /// Opens the pause menu, and chooses one row after another.
    pub(super) fn choose(&mut self, labels: &[&str]) {
        self.0.pause();
        for label in labels {
            let shown = |console: &Console| console.overlay().page.unwrap();
            while shown(&self.0).rows.iter().all(|row| row.label != *label) {
                assert!(shown(&self.0).chosen + 1 < shown(&self.0).total, "there is no row `{label}`");
                self.press(Button::Down);
            }
            let page = shown(&self.0);
            self.0.click_on(Target::Entry(page.first + page.rows.iter().position(|row| row.label == *label).unwrap()));
            self.tick();
        }
    }

    pub(super) fn code(&self) -> Option<String> {
        self.0.overlay().page?.code?.link
    }

    /// With the next code that is shown. Gives the link too.
    pub(super) fn seat_a_phone(&mut self, name: &str) -> (Phone, String) {
        self.wait_until(|it| it.code().is_some());
        let link = self.code().unwrap();
        let (phone, answer) = Phone::sit(self, &link, 1, name);
        assert_eq!(answer, "done");
        self.tick();
        (phone, link)
    }

    /// The state that a replay of all that it has played ends in, on a console that cannot listen.
    pub(super) fn replayed(&self) -> (String, Value) {
        let replay = self.0.running.game.record.round(&self.0.cartridge().catalogue);
        let (cartridge, store) = (Rc::clone(&self.0.running.game.cartridge), Store::open(Host::in_memory()));
        let console = Console::new(cartridge, Setup::default(), Mode::NoMenus, store).unwrap();
        let mut runner = Runner::new(console, Files::None);
        runner.play("replay", lines("replay", replay.as_bytes()), &mut Vec::new()).unwrap();
        let state = runner.console.machine().state().unwrap().into();
        (replay, state)
    }
}

impl Phone {
    pub(super) fn sit(television: &mut Television, link: &str, device: u8, name: &str) -> (Self, Value) {
        let stream = TcpStream::connect(address_in(link)).unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{}/socket", address_in(link)), stream).unwrap();
        socket.get_ref().set_nonblocking(true).unwrap();
        let mut phone = Self { socket, heard: Vec::new(), unanswered: 0 };
        phone.send(json!({ "hello": { "protocol": 1 } }));
        let ticket = json!({ "link": link.split_once('#').unwrap().1, "device": format!("{device:032x}") });
        let answer = phone.ask(television, json!({ "sit": { "ticket": ticket, "name": name } }));
        (phone, answer)
    }

    pub(super) fn send(&mut self, request: Value) {
        self.socket.send(Message::text(request.to_string())).unwrap();
        self.unanswered += 1;
    }

    /// Takes what has come, and says whether every request has had its answer.
    pub(super) fn listen(&mut self) -> bool {
        loop {
            match self.socket.read() {
                Ok(Message::Text(text)) => {
                    let mut reply: Value = serde_json::from_str(&text).unwrap();
                    if let Some(view) = reply.pointer_mut("/step/view") {
                        let packed = BASE64_STANDARD.decode(view.as_str().unwrap()).unwrap();
                        *view = serde_json::from_reader(ZlibDecoder::new(&packed[..])).unwrap();
                    }
                    self.unanswered -= usize::from(is_an_answer(&reply));
                    self.heard.push(reply);
                }
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::Interrupted => {}
                Err(_) => return self.unanswered == 0,
            }
        }
    }

    pub(super) fn ask(&mut self, television: &mut Television, request: Value) -> Value {
        self.send(request);
        television.wait_until(|_| self.listen());
        self.heard.iter().rfind(|reply| is_an_answer(reply)).unwrap().clone()
    }

    pub(super) fn wait_until(&mut self, television: &mut Television, is_so: impl Fn(&Self) -> bool) {
        television.wait_until(|_| self.listen() && is_so(self));
    }

    pub(super) fn all(&self, kind: &str) -> impl DoubleEndedIterator<Item = &Value> {
        self.heard.iter().filter_map(move |reply| reply.get(kind))
    }

    pub(super) fn last(&self, kind: &str) -> &Value {
        self.all(kind).next_back().unwrap_or(&Value::Null)
    }

    pub(super) fn must_act(&self) -> bool {
        self.last("step")["to_move"] == self.last("welcome")["seat"]
    }

    pub(super) fn a_move(&self, text: &str) -> Value {
        json!({ "move": { "after": self.last("step")["number"], "text": text } })
    }
}

fn is_an_answer(reply: &Value) -> bool {
    reply == "done" || reply.get("refused").is_some()
}
