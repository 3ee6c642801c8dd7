//! What the front page asks of a server.

use serde_json::{Value, json};

use crate::rig::{Client, Server};

fn form_of(key: Option<&str>, cartridge: &str, options: Value) -> Value {
    json!({ "form": { "key": key, "cartridge": cartridge, "options": options, "language": "en" } })
}

#[test]
fn a_form_needs_the_key_and_takes_no_file() {
    let server = Server::start();
    let mut client = Client::greet(&server.address);
    assert!(client.refusal_of(form_of(None, "evolution", json!([]))).starts_with("needs-the-key"));
    let with_a_file = form_of(Some(server.key()), "robot-killer-arena", json!([["arena", "game.toml"]]));
    assert!(client.refusal_of(with_a_file).contains("a server takes no files"));
}

#[test]
fn every_value_that_a_form_offers_opens_a_table() {
    let server = Server::start();
    let (mut client, key) = (Client::greet(&server.address), server.key());
    for cartridge in ["cat-arena", "evolution", "robot-killer-arena"] {
        let form = client.ask(form_of(Some(key), cartridge, json!([])));
        let rows = form["form"]["rows"].as_array().unwrap();
        assert!(rows.len() >= 2, "{form}");
        for (row, value) in
            rows.iter().flat_map(|row| row["values"].as_array().unwrap().iter().map(move |it| (row, it)))
        {
            let options = json!([["seats", "human,human"], [row["option"], value["value"]]]);
            let answer = client.ask(json!({ "open": { "key": key, "cartridge": cartridge, "options": options } }));
            assert!(answer["opened"].is_object(), "{options}: {answer}");
        }
    }
}

#[test]
fn a_page_speaks_the_first_of_the_browsers_languages_that_it_has() {
    let server = Server::start();
    assert!(
        server
            .get("/t", &format!("Host: {}\r\nAccept-Language: de,ru;q=0.8,en;q=0.5", server.host()))
            .contains("Ваш ход")
    );
}
