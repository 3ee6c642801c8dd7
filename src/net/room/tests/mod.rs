//! A room over real sockets, with the console as its television.

mod rig;

use std::net::{TcpListener, TcpStream};

use serde_json::{Value, json};

use self::rig::{Phone, Television, address_in, host_on};
use crate::machine::Button;

const EVOLUTION: [&str; 2] = ["seats=phone,phone", "deck=half"];

/// The one that must act comes first.
fn two_phones(television: &mut Television) -> [(Phone, String); 2] {
    let mut phones = ["Ana", "Bia"].map(|name| television.seat_a_phone(name));
    phones.iter_mut().for_each(|(phone, _)| phone.wait_until(television, |it| !it.last("step").is_null()));
    phones.sort_by_key(|(phone, _)| !phone.must_act());
    phones
}

fn hand(phone: &Phone, seat: usize) -> &Value {
    &phone.last("step")["view"]["position"]["players"][seat]["hand"]
}

fn refusal(answer: &Value) -> &str {
    answer["refused"]["text"].as_str().unwrap_or_else(|| panic!("it answers {answer}"))
}

#[test]
fn a_seat_belongs_to_the_first_device_until_it_is_given_a_new_code() {
    let mut television = Television::playing("evolution", &["seats=phone,easy"]);
    let (mut phone, link) = television.seat_a_phone("Ana");
    assert!(refusal(&Phone::sit(&mut television, &link, 2, "Eve").1).starts_with("Another phone has this seat"));
    phone.wait_until(&mut television, Phone::must_act);
    let (back, _) = Phone::sit(&mut television, &link, 1, "");
    assert_eq!(back.all("step").count(), phone.all("step").count());
    assert_eq!(back.last("seating")["seats"][0]["name"], "Ana");

    television.choose(&["Phones", "Ana", "New code"]);
    phone.wait_until(&mut television, |it| it.last("goodbye")["reason"] == "wrong-link");
    assert_eq!(Phone::sit(&mut television, &link, 1, "").1["refused"]["reason"], "wrong-link");
    let (mut next, _) = television.seat_a_phone("Eve");
    assert_eq!(hand(&next, 0), hand(&phone, 0));
    assert_eq!(refusal(&next.ask(&mut television, next.a_move("pass"))), "The game is paused on the television.");
}

#[test]
fn a_move_is_told_once_it_has_been_shown_and_counts_once() {
    let mut television = Television::playing("evolution", &EVOLUTION);
    let [(mut first, link), (mut second, _)] = two_phones(&mut television);
    assert_eq!(refusal(&second.ask(&mut television, second.a_move("pass"))), "It is not your turn.");
    assert!(refusal(&first.ask(&mut television, first.a_move("dance"))).contains("dance"));
    let (request, dealt) = (first.a_move("pass"), first.last("step")["number"].as_u64().unwrap());
    first.send(request.clone());
    television.wait_until(|it| it.state("stage") == "showing");
    // The television stands still meanwhile.
    second.send(json!("sync"));
    while !second.listen() {}
    assert!(!second.must_act());
    let (mut again, _) = Phone::sit(&mut television, &link, 1, "");
    for _ in 0..2 {
        assert_eq!(again.ask(&mut television, request.clone()), "done");
    }
    second.wait_until(&mut television, Phone::must_act);
    assert_eq!((&second.last("step")["number"], &television.state("stage")), (&json!(dealt + 1), &json!("thinking")));
}

#[test]
fn a_phone_is_sent_only_its_own_hand_which_follows_from_the_seed_only_if_one_was_asked_for() {
    let hands = |keeps_its_seed: bool| {
        let mut television = Television::playing("evolution", &EVOLUTION);
        television.0.running.keeps_its_seed = keeps_its_seed;
        let mut phones = two_phones(&mut television).map(|(phone, _)| phone);
        phones.sort_by_key(|phone| phone.last("welcome")["seat"].as_u64());
        assert_eq!(hand(&phones[0], 0).as_array().unwrap().len(), 6);
        assert!(hand(&phones[0], 1) != hand(&phones[1], 1) && hand(&phones[1], 0) != hand(&phones[0], 0));
        assert!(television.state("players").as_array().unwrap().iter().all(|player| player["hand"].is_null()));
        assert!(!television.0.running.may_look_back());
        [0, 1].map(|seat| hand(&phones[seat], seat).clone())
    };
    assert_eq!(hands(true), hands(true));
    assert_ne!(hands(false), hands(false));
}

#[test]
fn the_timer_plays_for_a_phone_and_a_bot_or_a_pad_can_take_over_and_the_replay_follows() {
    let mut television = Television::playing("evolution", &[EVOLUTION[0], EVOLUTION[1], "timer=15"]);
    television.0.running.keeps_its_seed = false;
    let [(mut first, link), (mut second, _)] = two_phones(&mut television);
    assert_eq!(first.last("step")["seconds_left"], 15);
    second.wait_until(&mut television, |it| it.all("step").any(|step| !step["cause"]["time-out"].is_null()));
    television.choose(&["Phones", "Ana", "Easy bot"]);
    television.choose(&["Phones", "Bia", "Play here"]);
    first.wait_until(&mut television, |it| !it.last("goodbye").is_null());
    television.wait_until(|it| it.state("stage") == "deciding");
    assert!(TcpStream::connect(address_in(&link)).is_err());
    assert!(!television.state("players")[1]["hand"].is_null());
    let (replay, state) = television.replayed();
    assert_eq!(state["players"], television.state("players"));
    assert!(replay.contains("act seat") && !replay.contains("act phone"), "{replay}");
    television.choose(&["Phones", "Bia", "On a phone"]);
    let (mut phone, _) = television.seat_a_phone("Bia");
    phone.wait_until(&mut television, Phone::must_act);
    assert!(television.state("players")[1]["hand"].is_null());
}

#[test]
fn the_television_says_when_it_waits_for_a_phone_that_has_gone() {
    let mut television = Television::playing("evolution", &["seats=phone,easy"]);
    drop(television.seat_a_phone("Ana"));
    television.wait_until(|it| it.0.overlay().badge.is_some_and(|it| it.text.starts_with("Ana's phone is not")));
}

#[test]
fn another_game_keeps_the_phones_seated_and_leaving_stops_the_listening() {
    let mut television = Television::playing("evolution", &EVOLUTION);
    let [(first, link), (second, _)] = two_phones(&mut television);
    let mut phones = [first, second];
    for asks_by_phone in [false, true] {
        let dealt_at = phones[0].last("step")["dealt_at"].clone();
        while let Some(phone) = phones.iter_mut().find(|phone| phone.must_act()) {
            assert_eq!(phone.ask(&mut television, phone.a_move("pass")), "done");
            phones.iter_mut().for_each(|phone| drop(phone.ask(&mut television, json!("sync"))));
        }
        assert_eq!(television.state("over"), true);
        match asks_by_phone {
            true => {
                phones.iter_mut().for_each(|phone| assert_eq!(phone.ask(&mut television, json!("rematch")), "done"))
            }
            false => television.press(Button::A),
        }
        for phone in &mut phones {
            phone.wait_until(&mut television, |it| it.last("step")["dealt_at"] != dealt_at);
        }
    }
    television.choose(&["Shelf"]);
    assert!(TcpStream::connect(address_in(&link)).is_err());
    phones[0].wait_until(&mut television, |it| !it.last("goodbye").is_null());
}

#[test]
fn a_game_that_is_resumed_invites_its_phones_again_and_a_taken_port_is_told_of() {
    let host = host_on("127.0.0.1:0");
    let mut before = Television::on(host.clone(), "evolution", &EVOLUTION);
    let mut phones = two_phones(&mut before).map(|(phone, _)| phone);
    phones.sort_by_key(|phone| phone.last("welcome")["seat"].as_u64());
    before.choose(&["Shelf"]);
    let mut after = Television::on(host, "evolution", &[]);
    after.0.welcome();
    after.tick();
    assert_eq!(after.code(), None);
    after.0.play_on();
    let (mut phone, _) = after.seat_a_phone("");
    phone.wait_until(&mut after, |it| !it.last("step").is_null());
    assert_eq!((hand(&phone, 0), &phone.last("seating")["seats"][0]["name"]), (hand(&phones[0], 0), &json!("Ana")));

    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut television = Television::on(host_on(&taken.local_addr().unwrap().to_string()), "evolution", &EVOLUTION);
    television.tick();
    assert!(television.0.overlay().page.unwrap().code.unwrap().caption.contains("is taken"));
}
