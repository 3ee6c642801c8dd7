//! The life of a table.

use std::fs;

use serde_json::{Value, json};

use crate::rig::{Client, GAMES, Server, glasshouse, ticket};

const ROBOTS: &str = "robot-killer-arena";

fn two_people(server: &Server, options: &[&str]) -> [Client; 2] {
    let (links, _) = server.invite(ROBOTS, &[&["seats=human,human"], options].concat());
    [0, 1].map(|seat| Client::sit(&links[seat]))
}

/// The state at the end of the table's replay.
fn end_of_the_replay(server: &Server, game: &str, client: &mut Client) -> Value {
    let file = server.home.path().join("replay.play");
    fs::write(&file, format!("{}look\n", client.ask(json!("replay"))["replay"].as_str().unwrap())).unwrap();
    let output = glasshouse(&server.home).args(["run", game, "--replay"]).arg(file).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["state"].take()
}

#[test]
fn the_replay_of_a_whole_game_ends_as_the_game_did() {
    let server = Server::start();
    for (game, option) in GAMES.into_iter().zip(["target=4", "lives=1", "deck=half", "turns=5"]) {
        let (_, watch) = server.invite(game, &["seats=easy,easy", option]);
        let mut watcher = Client::sit(&watch);
        watcher.wait_until(Client::is_over);
        let (last, state) = (watcher.last("step").clone(), end_of_the_replay(&server, game, &mut watcher));
        let winners = last["winners"].as_array().unwrap().iter().map(|seat| seat.as_u64().unwrap() + 1);
        assert_eq!((&state["over"], &state["winners"]), (&json!(true), &winners.collect()), "{game}");
    }
}

#[test]
fn a_move_reaches_the_other_seat_and_counts_once_however_often_it_is_sent() {
    let mut server = Server::start();
    let [mut first, mut second] = two_people(&server, &[]);
    let (early, chosen) = (second.a_move("end turn"), first.a_move("End  Turn"));
    assert_eq!(second.refusal_of(early.clone()), "not-allowed: It is not your turn.");
    assert!(first.refusal_of(first.a_move("buy the moon")).contains("buy the moon"));
    assert_eq!([(); 2].map(|()| first.ask(chosen.clone())), ["done"; 2]);
    second.wait_until(Client::must_act);
    assert!(second.refusal_of(early).contains("has gone on"));
    second.play("end turn");

    server.restart();
    let mut first = Client::sit_with(&server.address, first.ticket);
    assert!(first.must_act());
    assert_eq!((first.ask(chosen), &first.last("step")["number"]), (json!("done"), &json!(3)));
}

#[test]
fn whoever_comes_back_is_shown_the_moves_since_their_own() {
    let server = Server::start();
    let [mut first, mut second] = two_people(&server, &[]);
    first.play("end turn");
    let own = first.ticket.clone();
    drop(first);
    second.wait_until(|it| it.must_act() && it.last("seating")["seats"][0]["is_here"] == false);
    second.play("end turn");
    let first = Client::sit_with(&server.address, own.clone());
    assert_eq!(Vec::from_iter(first.all("step").map(|step| &step["is_old"])), [true, true, false]);

    let mut again = Client::greet(&server.address);
    again.ask(json!({ "sit": { "ticket": own, "after": 2 } }));
    assert_eq!(Vec::from_iter(again.all("step").map(|step| &step["number"])), [3]);
}

#[test]
fn a_list_tells_whose_turn_it_is_without_taking_a_seat() {
    let server = Server::start();
    let (links, _) = server.invite(ROBOTS, &["seats=human,human", "names=Ana,Bia"]);
    let tickets = [Client::sit(&links[0]).ticket, ticket(&links[0]), ticket(&links[1]), ticket(&format!("#{:032}", 0))];
    let tables = Client::greet(&server.address).ask(json!({ "peek": tickets }))["tables"].take();
    assert_eq!([0, 1, 2].map(|it| &tables[it]["holder"]), ["you", "another", "nobody"]);
    assert_eq!((&tables[0]["to_move"], &tables[2]["seating"]["seats"][1]["name"]), (&json!(0), &json!("Bia")));
    assert!(tables[3].is_null());
    Client::sit(&links[1]);
}

#[test]
fn a_late_turn_is_ended_and_at_the_second_a_bot_stands_in_until_its_owner_is_back() {
    let server = Server::start();
    let (links, _) = server.invite(ROBOTS, &["seats=human,random", "timer=1"]);
    let mut sleeper = Client::sit(&links[0]);
    sleeper.wait_until(|it| it.last("seating")["seats"][0]["has_a_stand_in"] == true);
    let late = sleeper.all("step").filter(|step| step["cause"].get("time-out").is_some());
    assert_eq!(late.count(), 1);
    let back = Client::sit_with(&links[0], sleeper.ticket);
    assert_eq!((&back.last("seating")["seats"][0]["has_a_stand_in"], back.must_act()), (&json!(false), true));
}

#[test]
fn a_bot_plays_for_one_who_asks_it_to() {
    let server = Server::start();
    let [mut first, mut second] = two_people(&server, &[]);
    assert_eq!(first.ask(json!({ "stand-in": true })), "done");
    second.wait_until(Client::must_act);
    assert_eq!(second.last("seating")["seats"][0]["has_a_stand_in"], true);
}

#[test]
fn a_bot_plays_on_for_the_last_person_if_they_ask_it_to() {
    let server = Server::start();
    let mut alone = Client::sit(&server.invite(ROBOTS, &["seats=human,random"]).0[0]);
    alone.ask(json!({ "stand-in": true }));
    alone.wait_until(|it| it.last("step")["cause"]["move"]["seat"] == 1);
}

#[test]
fn one_who_has_resigned_and_gone_does_not_hold_a_rematch_up() {
    let server = Server::start();
    let [mut first, mut second] = two_people(&server, &[]);
    second.ask(json!("resign"));
    drop(second);
    first.wait_until(|it| it.is_over() && it.last("seating")["seats"][1]["is_here"] == false);
    assert_eq!((first.ask(json!("rematch")), first.must_act()), (json!("done"), true));
    assert_eq!(first.last("seating")["seats"][1]["has_a_stand_in"], true);
}

#[test]
fn resigning_ends_a_game_of_two_and_a_rematch_begins_once_both_have_asked() {
    let server = Server::start();
    let [mut first, mut second] = two_people(&server, &[]);
    assert!(first.refusal_of(json!("replay")).contains("once the game is over"));
    assert!(first.refusal_of(json!("rematch")).contains("until the game is over"));
    first.play("end turn");
    assert_eq!(first.ask(json!("resign")), "done");
    assert_eq!((first.is_over(), &first.last("step")["winners"]), (true, &json!([1])));
    assert_eq!((first.ask(json!("rematch")), first.is_over()), (json!("done"), true));
    assert_eq!((second.ask(json!("rematch")), &second.last("step")["cause"]), (json!("done"), &json!("deal")));
    first.wait_until(Client::must_act);
    first.play("end turn");
    assert_eq!(end_of_the_replay(&server, ROBOTS, &mut first)["winner"], 2);
}

#[test]
fn in_a_game_of_three_a_bot_plays_on_for_one_who_resigns() {
    let server = Server::start();
    let (links, _) = server.invite(ROBOTS, &["seats=human,human,human"]);
    let [mut first, mut second] = [0, 1].map(|seat| Client::sit(&links[seat]));
    first.ask(json!("resign"));
    second.wait_until(Client::must_act);
    first.ask(json!("sync"));
    assert!(first.refusal_of(first.a_move("end turn")).contains("You have resigned"));
}
