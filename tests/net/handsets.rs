//! What the hand page is sent. `tests/web/phones.test.js` plays whole games with it.

use serde_json::{Value, json};

use crate::rig::{Client, Server, ticket};

fn phone_at(link: &str, ticket: Value) -> Client {
    let mut phone = Client::greet(link);
    assert_eq!(phone.ask(json!("handset")), "done");
    assert_eq!(phone.ask(json!({ "sit": { "ticket": ticket } })), "done");
    phone
}

fn choose(phone: &mut Client, picked: &[&str], on: Option<&str>) -> Value {
    assert_eq!(phone.ask(json!({ "choose": { "picked": picked, "on": on } })), "done");
    phone.last("sheet").clone()
}

#[test]
fn a_choice_goes_only_as_far_as_the_seat_has_spots() {
    let server = Server::start();
    let (links, watch) = server.invite("robot-killer-arena", &["seats=human,human"]);
    let [mut first, mut second] = [0, 1].map(|seat| phone_at(&links[seat], ticket(&links[seat])));
    let sheet = choose(&mut first, &["button.0.0", "hand.200.7", "", "choice.0.0"], Some("choice.0.0"));
    assert_eq!(sheet["choice"], json!({ "picked": ["button.0.0"], "on": null }));
    let prompt = choose(&mut first, &["button.0.0"], Some("choice.0.0"))["prompt"].take();
    assert!(prompt["move"].is_null() && prompt["refusal"].as_str().unwrap().contains("you have 0"));
    assert_eq!(choose(&mut first, &[], Some("button.3.0"))["prompt"]["move"]["text"], "end turn");
    assert!(choose(&mut second, &[], Some("button.3.0"))["prompt"]["move"].is_null());

    let mut window = Client::sit(&watch);
    for request in [json!("handset"), json!("glass"), json!({ "choose": { "picked": [] } })] {
        assert!(window.refusal_of(request).starts_with("bad-request"));
    }
}

#[test]
fn one_who_comes_back_finds_what_they_missed_marked_as_new() {
    let server = Server::start();
    let (links, _) = server.invite("robot-killer-arena", &["seats=human,human"]);
    let own = ticket(&links[0]);
    let (mut first, mut second) = (Client::sit_with(&links[0], own.clone()), Client::sit(&links[1]));
    first.play("end turn");
    second.wait_until(Client::must_act);
    second.play("end turn");
    let phone = phone_at(&links[0], own);
    let log = phone.last("sheet")["news"]["log"].as_array().unwrap();
    let is_new = |text: &str| log.iter().find(|line| line["text"] == text).unwrap()["is_new"] == true;
    assert!(!is_new("Red ends the turn.") && is_new("Green ends the turn."));
}

#[test]
fn an_icon_is_served_by_its_exact_name_alone() {
    let server = Server::start();
    let get = |path: &str| server.get(&format!("/icons/{path}"), &format!("Host: {}", server.host()));
    assert!(get("cat-arena/act-icon/walk").contains("image/png"));
    for path in
        ["cat-arena/act-icon/WALK", "CAT-ARENA/act-icon/walk", "cat-arena/help/a", "cat-arena/figure/a", "a/b/c"]
    {
        assert!(get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
}
