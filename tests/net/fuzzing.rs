//! Sound requests, bent at random. Each must get an answer, and none may harm the server or another table.

use std::env;

use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::rig::{Client, GAMES, Server, ticket};

/// Fewer than a connection may send at once.
const IN_A_ROUND: usize = 180;

/// A larger request ends its connection.
const LARGEST: usize = 8192;

struct Bender(Pcg32);

impl Bender {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count.max(1)
    }

    fn one_of<T: Clone>(&mut self, things: &[T]) -> T {
        things[self.below(things.len())].clone()
    }

    fn bend_text(&mut self, text: &str) -> String {
        let odd = [
            "",
            " ",
            "0",
            "-1",
            "255",
            "256",
            "99999999999",
            "a0",
            "z99",
            "\"",
            "{",
            "[",
            "\0",
            "\n",
            "é",
            "İ",
            "🐈",
            ",",
            "#",
            "../",
        ];
        let mut words = Vec::from_iter(text.split_inclusive([' ', ',', ':', '"']).map(str::to_owned));
        let (at, other) = (self.below(words.len() + 1), self.one_of(&[&words[..], &[String::new()]].concat()));
        match self.below(5) {
            0 => words.truncate(at),
            1 => words.insert(at, other.repeat(1 + self.below(20))),
            2 if at < words.len() => words[at] = format!("{} ", self.one_of(&odd)),
            3 => {
                words =
                    words.iter().map(|word| word.replace(|it: char| it.is_ascii_digit(), self.one_of(&odd))).collect()
            }
            _ => words.insert(at, self.one_of(&odd).to_owned()),
        }
        words.concat()
    }

    fn bend(&mut self, value: &mut Value) {
        let goes_in = self.below(8) > 0;
        match value {
            Value::Object(fields) if goes_in => {
                let at = self.below(fields.len());
                fields.values_mut().nth(at).into_iter().for_each(|field| self.bend(field));
            }
            Value::Array(items) if goes_in => {
                let at = self.below(items.len());
                items.get_mut(at).into_iter().for_each(|item| self.bend(item));
            }
            Value::String(text) if goes_in => *text = self.bend_text(text),
            _ => {
                *value = self.one_of(&[
                    json!(null),
                    json!(-1),
                    json!(0),
                    json!(u32::MAX),
                    json!(u64::MAX),
                    json!(1e99),
                    json!([]),
                    json!({}),
                    json!(true),
                ])
            }
        }
    }
}

fn requests(server: &Server, client: &mut Client, game: &str, bender: &mut Bender) -> Value {
    let options = [
        "seats=human,human,easy",
        "timer=60",
        "names=Ana,-",
        "arena=random",
        "kit=random",
        "target=10",
        "energy=3",
        "heroes=mage,rogue",
        "map=cellar",
        "lives=9",
        "expansion=time-to-fly",
        "deck=half",
    ];
    let option = Vec::from_iter(bender.one_of(&options).split('='));
    let cells = ["hand.0.0", "hand.1.0", "board.2.3", "ability.0.0", "choice.0.0", "button.3.0"];
    let moves = [client.moves(), vec!["pass".to_owned()]].concat();
    let chosen = client.a_move(&bender.one_of(&moves));
    let others = [
        json!({ "open": { "key": server.key(), "cartridge": game, "options": [option] } }),
        json!({ "peek": [client.ticket] }),
        json!({ "sit": { "ticket": client.ticket, "name": "Ana", "after": 1 } }),
        json!({ "hello": { "protocol": 1, "language": "pt" } }),
        json!({ "stand-in": false }),
        json!({ "may-open": { "key": server.key() } }),
        json!({ "form": { "key": server.key(), "cartridge": game, "options": [option], "language": "en" } }),
        json!({ "code": format!("https://example.org/t#{}", server.key()) }),
        json!({ "choose": { "picked": [bender.one_of(&cells)], "on": bender.one_of(&cells) } }),
        json!(bender.one_of(&["sync", "rematch", "replay", "add-device", "handset"])),
    ];
    if bender.below(2) == 0 { chosen } else { bender.one_of(&others) }
}

/// `ROUNDS` sets how many, and `SEED` which.
#[test]
fn every_bent_request_is_answered_and_harms_nothing() {
    let number = |name: &str, usual| env::var(name).map_or(usual, |it| it.parse().unwrap());
    let (server, mut bender) = (Server::start(), Bender(Pcg32::new(number("SEED", 1), 1)));
    let mut bystander = Client::sit(&server.invite(GAMES[0], &[]).0[0]);
    let (mut accepted, mut sent) = (0, 0);
    for game in GAMES.iter().cycle().take(number("ROUNDS", 6) as usize) {
        let link = &server.invite(game, &["seats=human,random"]).0[0];
        let own = ticket(link);
        for is_a_phone in [false, true] {
            let mut client = Client::greet(link);
            if is_a_phone {
                client.ask(json!("handset"));
            }
            let (name, after) = (bender.bend_text("Ana Lima"), bender.one_of(&[None, Some(0), Some(3)]));
            client.ask(json!({ "sit": { "ticket": own, "name": name, "after": after } }));
            client.ticket = own.clone();
            client.heard.insert(0, json!({ "step": { "number": 1 } }));
            for _ in 0..IN_A_ROUND / 2 {
                let mut request = requests(&server, &mut client, game, &mut bender);
                (0..bender.below(3)).for_each(|_| bender.bend(&mut request));
                let text =
                    if bender.below(6) == 0 { bender.bend_text(&request.to_string()) } else { request.to_string() };
                client.socket.send(Message::text(&text[..text.floor_char_boundary(LARGEST)])).unwrap();
                let answer = client.answer();
                assert!(
                    answer.get("goodbye").is_none() && answer["refused"]["reason"] != "trouble",
                    "{text} gets {answer}"
                );
                (sent, accepted) = (sent + 1, accepted + usize::from(answer.get("refused").is_none()));
            }
        }
        bystander.ask(json!("sync"));
    }
    println!("{accepted} of {sent} were accepted");
    assert!((sent / 20..sent).contains(&accepted));
    assert_eq!((server.log().as_str(), &bystander.last("step")["number"]), ("", &json!(1)));
    bystander.play("end turn");
}
