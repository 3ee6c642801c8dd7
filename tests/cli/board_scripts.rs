//! Board games by script: what the kit does for one, and what `check` tells its author.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, fixture};

const MANIFEST: &str = "format = 1\nid = 'mine'\ntitle = 'Mine'\ncore = 'board'\nplayers = 2\n";
/// Whoever takes the last of five stones wins.
const NIM: &str = "fn set_up() { this.stones = 5; }
fn moves() { if this.stones > 1 { [1, 2] } else { [1] } }
fn apply(move) { this.stones -= move; if this.stones > 0 { this.turn = 1 - this.turn; } }
fn winners() { if this.stones == 0 { this.turn } }
fn show() { #{ board: [[1, 2]] } }
";
/// Each is dealt three cards, and plays them. The higher total wins.
const CARDS: &str = "const RANKS = [\"a\", \"b\", \"c\", \"d\", \"e\", \"f\", \"g\", \"h\"];
const DECK = deck();
fn deck() { let deck = []; for rank in RANKS { deck.push(rank + \"s\"); } deck }
fn set_up() { let deck = shuffle(DECK); this.hands = [deck.extract(0..3), deck.extract(3..6)]; this.played = []; }
fn moves() { this.hands[this.turn] }
fn apply(move) { this.hands[this.turn].remove(this.hands[this.turn].index_of(move)); \
    this.played.push(move); this.turn = 1 - this.turn; }
fn winners() { if this.played.len() == 6 { if this.played[4] > this.played[5] { 0 } else { 1 } } }
fn view(seat) { for other in 0..2 { if other != seat { this.hands[other].hide(DECK); } } }
fn hand(seat) { this.hands[seat] }
fn show() { #{ cards: [this.played] } }
";
const PEOPLE: &str = "run mine --set seats=human,human";

fn with_rules(rules: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("mine/cartridge.toml", MANIFEST).write("mine/rules.rhai", rules);
    sandbox
}

fn changed(rules: &str, old: &str, new: &str) -> Sandbox {
    let sandbox = with_rules(rules);
    sandbox.edit("mine/rules.rhai", old, new);
    sandbox
}

fn states(sandbox: &Sandbox, arguments: &str, script: &str) -> Vec<Value> {
    sandbox.glasshouse(arguments, script).looks().into_iter().map(|mut look| look["state"].take()).collect()
}

#[track_caller]
fn assert_is_told(sandbox: &Sandbox, status: i32, parts: &[&str]) {
    let outcome = sandbox.glasshouse("check mine", "");
    assert_eq!(outcome.status, status, "{}", outcome.errors);
    assert!(parts.iter().all(|part| outcome.errors.contains(part)), "{parts:?} are not all in: {}", outcome.errors);
}

#[test]
fn the_new_game_is_short_and_sound_and_its_bot_takes_a_win_and_blocks_one() {
    let sandbox = Sandbox::new();
    sandbox.glasshouse("new mine --core board", "").succeeded();
    assert!(std::fs::read_to_string(sandbox.path("mine/rules.rhai")).unwrap().lines().count() < 150);
    for (moves, advice) in
        [("1 2 1 2 1 2", "Hint: Drop a disc in column 1."), ("3 7 3 7 3", "Hint: Drop a disc in column 3.")]
    {
        let moves = String::from_iter(moves.split(' ').map(|column| format!("move {column}\n")));
        let script = format!("{moves}point button.1.0\npointer down\npointer up\nwait 5\nlook");
        assert_eq!(states(&sandbox, PEOPLE, &script)[0]["help"], advice);
    }
}

#[test]
fn every_bot_but_the_random_one_wins_a_won_game() {
    let sandbox = with_rules(NIM);
    for level in ["easy", "normal", "hard", "master"] {
        let state = &states(&sandbox, &format!("run mine --set seats={level},hard"), "look")[0];
        assert_eq!((&state["winner"], &state["log"][0]), (&json!(1), &json!("Red plays 2.")), "{level}");
    }
}

#[test]
fn a_move_of_several_words_is_picked_word_by_word_with_buttons_or_the_mouse() {
    let rules = NIM
        .replace("[1, 2] }", r#"[[1, "Left"], [1], [2, 1]] }"#)
        .replace("this.stones -= move", "this.last = move; this.stones -= 1");
    let (sandbox, click) =
        (with_rules(&rules), |cell: &str| format!("point {cell}\npointer down\nwait 1\npointer up\nwait 1\n"));
    for (script, expected) in [
        ("press a\npress a\n".to_owned(), json!([1, "Left"])),
        ("press a\npress right\npress a\n".to_owned(), json!([1])),
        (click("board.1.0") + &*click("board.0.0"), json!([2, 1])),
        (click("board.0.0") + &*click("choice.0.3"), json!([1, "Left"])),
        ("move 1   LEFT\n".to_owned(), json!([1, "Left"])),
    ] {
        assert_eq!(
            states(&sandbox, PEOPLE, &format!("{script}wait 200\nlook"))[0]["game"]["last"],
            expected,
            "{script}"
        );
    }
    sandbox.glasshouse(PEOPLE, "move 1 lift").refused(&["1 lift", "1 left"]);
    sandbox.glasshouse(PEOPLE, "refuse 2 2").succeeded();
    sandbox.glasshouse(PEOPLE, "refuse 2 1").refused(&["2 1"]);
}

#[test]
fn a_move_can_be_undone_unless_it_rolled_a_die_or_drew_a_card() {
    let can_undo = |sandbox: Sandbox| states(&sandbox, PEOPLE, "press a\nwait 200\nlook")[0]["can_undo"] == true;
    assert!(can_undo(with_rules(NIM)));
    assert!(!can_undo(changed(NIM, "this.stones -= move;", "this.stones -= roll(1);")));
    let plays_twice = CARDS.replace("this.turn = 1 - this.turn;", "if this.played.len() == 3 { this.turn = 1; }");
    assert!(can_undo(with_rules(&plays_twice)));
    let peeks = "this.played.push(this.hands[1].pop()); this.pause(); this.hands[1].push(this.played.pop());";
    assert!(!can_undo(changed(&plays_twice, "this.played.push(move);", peeks)));
    assert!(!can_undo(changed(&plays_twice, "this.played.push(move);", "this.played.push(this.hands[1].pop());")));
}

#[test]
fn a_seat_sees_only_its_own_cards_and_the_log_names_no_secret_move() {
    let sandbox = with_rules(CARDS);
    assert_is_told(&sandbox, 0, &[]);
    let looks = sandbox.glasshouse("run mine --set seats=human,easy", "look\npress a\nwait 300\nlook").looks();
    let hands = &looks[0]["state"]["game"]["hands"];
    assert_eq!((&hands[0], &hands[1]), (&looks[0]["moves"], &json!(["?", "?", "?"])));
    assert_eq!(looks[1]["state"]["log"], json!(["Red moves.", "Blue moves."]));
    let covered = &states(&sandbox, &format!("{PEOPLE} --set menus=on"), "press game-a\nwait 200\nlook")[0];
    assert_eq!((&covered["stage"], &covered["game"]["hands"][0]), (&json!("covered"), &json!(["?", "?", "?"])));
}

#[test]
fn an_empty_place_is_hidden_too_and_only_apply_changes_the_game() {
    let more = "fn view(seat) { this.field.hide([(), 1]); } fn score(seat) { this.field.pop(); this.field.len() }";
    let sandbox = changed(&format!("{NIM}{more}"), "this.stones = 5;", "this.stones = 5; this.field = [(), 1, ()];");
    let state = &states(&sandbox, PEOPLE, "look")[0];
    assert_eq!(state["game"]["field"], json!(["?", "?", "?"]));
    assert_eq!([0, 1].map(|seat| state["players"][seat]["score"].as_u64()), [Some(2); 2]);
}

#[test]
fn a_game_that_forgets_to_hide_a_secret_is_not_dealt() {
    let view = CARDS.lines().find(|line| line.starts_with("fn view")).unwrap();
    let with = |more: &str| CARDS.replace("this.played = [];", &format!("this.played = []; {more}"));
    let top_shown = with("this.deck = deck.extract(6);").replace("[this.played]", "[[this.deck[-1]]]");
    for (rules, field) in [
        (CARDS.replace(view, ""), "this.hands"),
        (CARDS.replace("other in 0..2", "other in 1..2"), "this.hands"),
        (with("this.deck = deck;"), "this.deck"),
        (top_shown, "this.deck"),
        (with("this.code = roll(100);"), "this.code"),
    ] {
        let outcome = with_rules(&rules).glasshouse(PEOPLE, "look");
        assert!(outcome.output.is_empty(), "{}", outcome.output);
        outcome.refused(&[&format!("`{field}` has something from chance")]);
    }
    let later = changed(CARDS, "this.played.push(move);", "this.played.push(move); this.spare = shuffle(DECK);");
    assert_is_told(&later, 1, &["`this.spare` has something from chance"]);
}

#[test]
fn luck_that_is_shown_logged_or_called_open_needs_no_hiding() {
    let more = r#"this.played = []; this.turn = roll(2) - 1; this.dealer = 1 - this.turn; this.spare = deck.extract(6);
        this.stake = roll(6); log(`${this.stake} at stake`); this.top = #{ text: roll(9), data: roll(9) };"#;
    let rules = CARDS.replace("this.played = [];", more).replace("[this.played]", "[[this.top]]");
    with_rules(&format!("const OPEN = [\"spare\"];\n{rules}")).glasshouse(PEOPLE, "look").succeeded();
}

#[test]
fn a_bot_guesses_what_it_cannot_see_from_the_cards_that_are_left() {
    // One seat is dealt `seen` of three cards, and must name the one that the other holds.
    let rules = |seen: usize| {
        format!(
            r#"const DECK = ["x", "y", "z"];
const OPEN = ["seen"];
fn set_up() {{ let deck = shuffle(DECK); this.secret = deck.pop(); this.seen = deck.extract(0..{seen}); }}
fn moves() {{ DECK }}
fn apply(move) {{ this.winner = if move == this.secret {{ 0 }} else {{ 1 }}; }}
fn winners() {{ if "winner" in this {{ this.winner }} }}
fn view(seat) {{ this.secret.hide(DECK); }}
fn show() {{ #{{}} }}"#
        )
    };
    let wins = |seen| {
        let output = with_rules(&rules(seen)).glasshouse("match mine --seats easy,easy --games 60", "").output;
        serde_json::from_str::<Value>(&output).unwrap()["wins_by_order"][0].as_u64().unwrap()
    };
    assert_eq!(wins(2), 60);
    assert!((8..35).contains(&wins(0)), "{}", wins(0));
}

#[test]
fn names_and_messages_are_put_in_for_whoever_reads_them() {
    let sandbox = changed(
        NIM,
        "this.stones -= move;",
        r#"this.stones -= move;
        log("> " + message("takes", #{ who: name(this.turn), what: message("stones", #{ count: move }) }));"#,
    );
    sandbox.write("mine/messages/en.ftl", "takes = { UPPER($who) } takes { $what }\nstones = { $count } stones\n");
    sandbox.write("mine/messages/pt.ftl", "takes = { $who } pega { $what }\nstones = { $count } pedras\n");
    for (flags, line) in [("--set names=Ana", "> ANA takes 2 stones"), ("--language pt", "> Vermelho pega 2 pedras")] {
        assert_eq!(states(&sandbox, &format!("{PEOPLE} {flags}"), "move 2\nlook")[0]["log"], json!([line]));
    }
}

#[test]
fn check_names_the_law_that_is_broken_and_the_moves_that_lead_there() {
    for (rules, old, new, parts) in [
        (
            NIM,
            "this.stones -= move;",
            "this.stones -= move; let x = 1 / (this.stones - 2);",
            &["rules.rhai:3", "the move was `", "--seed "][..],
        ),
        (NIM, "else { [1] }", "else { [] }", &["in `moves`", "has no move, and nobody has won", "the move was `"]),
        (NIM, "this.stones -= move;", "", &["in `winners`", "not ended after 5000"]),
        (NIM, "1 - this.turn", "this.turn + 1", &["in `apply`", "`this.turn` must be a seat from 0 to 1, not `2`"]),
        (NIM, "{ this.turn }", "{ 7 }", &["in `winners`", "a winner is a seat from 0 to 1"]),
        (NIM, "[1, 2] }", "[1, #{}] }", &["in `moves`", "a move is text, a number"]),
        (NIM, "[1, 2] }", "[1, \"1\"] }", &["two different moves are both `1`"]),
        (NIM, "[1, 2] }", "[1, roll(2)] }", &["rules.rhai:2", "only `set_up` and `apply` can call `roll`"]),
        (NIM, "this.stones = 5;", "loop {}", &["more than 500000 steps"]),
        (NIM, "this.stones = 5;", "#{ stones: 5 }", &["in `set_up`", "put each part in `this`"]),
        (
            NIM,
            "[1, 2] }",
            "let text = \"\"; text.pad(99999, 'x'); let all = []; all.pad(900, 0); \
            for n in 0..900 { all[n] = text; } all }",
            &["over the limit"],
        ),
        (NIM, "fn winners", "fn winner", &["rules.rhai:4", "there is no `fn winners()`"]),
        (NIM, "[[1, 2]]", "[1, 2]", &["in `show`", "each row is an array"]),
        (NIM, "[[1, 2]]", "[[1, #{ picture: \"disk\" }]]", &["`board[0][1]`", "`disc`"]),
        (NIM, "[[1, 2]]", "[[1, #{ colur: \"red\" }]]", &["`board[0][1]`", "`colur`"]),
        (NIM, "[[1, 2]]", "[[1, 100]]", &["`text` is up to 2"]),
        (CARDS, "fn view(seat)", "fn view()", &["must be written `fn view(seat)`"]),
        (CARDS, "fn view(seat)", "fn veiw(seat)", &["there is no `fn view(seat)`"]),
        (CARDS, "this.hands[other].hide", "let copy = this.hands[other]; copy.hide", &["`hide` was called on a copy"]),
        (CARDS, "other != seat", "other != seat && seat != ()", &["in `view`", "even if `seat` is `()`"]),
        (
            &format!("const OPEN = [\"hands\"];\n{CARDS}"),
            "other != seat",
            "other != seat && seat != ()",
            &["in `view`", "an onlooker"],
        ),
        (
            &CARDS.replace("this.played = [];", "this.played = [\"?\", \"?\", \"?\", \"?\", \"?\", \"?\", \"?\"];"),
            "this.hands[other].hide",
            "let copy = this.hands[other]; copy.hide",
            &["on a copy"],
        ),
        (CARDS, "other != seat", "this.hands[other][0][1] == 's' && other != seat", &["must be ready for"]),
        (CARDS, "other != seat", "true", &["in `moves`", "depends on what `view` hides from seat 0"]),
        (CARDS, "[this.played]", "[[this.hands[1][0][1].to_string()]]", &["rules.rhai:10", "an onlooker"]),
    ] {
        assert_is_told(&changed(rules, old, new), 1, parts);
    }
    let bots_fail = CARDS
        .replace("hide(DECK)", "hide([7])")
        .replace("fn moves() {", "fn moves() { for card in this.hands[1] { card.len(); }");
    assert_is_told(&with_rules(&bots_fail), 0, &["warning", "the bots will play badly"]);
}

#[test]
fn check_finds_what_only_a_stubborn_player_would_and_warns_of_silent_slips() {
    let hoards =
        "this.stones -= 2 - move; this.hoard = if move == 2 { this.hoard + 1 } else { 0 }; 1 / (40 - this.hoard);";
    let sandbox = changed(&NIM.replace("= 5;", "= 5; this.hoard = 0;"), "this.stones -= move;", hoards);
    assert_is_told(&sandbox, 1, &["Division by zero"]);
    let slips = "\nshuffle(this.played);\nlog(\"${move}\");\nlog(\"a\" + `${move}`); this.played.push(move);";
    let outcome = changed(CARDS, "this.played.push(move);", slips).glasshouse("check mine", "");
    let warned = Vec::from_iter(outcome.errors.lines().filter(|line| line.contains("warning")).map(|line| &line[..17]));
    assert_eq!(warned, ["mine/rules.rhai:7", "mine/rules.rhai:8"]);
}

#[test]
fn check_warns_of_a_turn_that_is_never_passed_and_of_words_that_are_cut() {
    assert_is_told(&changed(&NIM.replace("= 5;", "= 20;"), "1 - this.turn", "0"), 0, &["only one seat ever moved"]);
    assert_is_told(
        &changed(NIM, "board:", "notes: [\"a note that goes on and on\"], board:"),
        0,
        &["on and on` is too long"],
    );
    assert_is_told(&changed(NIM, "[1, 2] }", "[[].pop().id] }"), 1, &["`pop` on an empty array"]);
}

#[test]
fn buttons_lie_side_by_side_at_each_step_and_a_cards_twin_on_the_table_does_not_play_it() {
    let rules = NIM
        .replace("[1, 2] }", r#"[[1], ["a", "x"], ["b", "y"], ["b", "z"]] }"#)
        .replace("-= move", "-= 1; this.last = move");
    let (sandbox, click) =
        (with_rules(&format!("{rules} fn hand(seat) {{ [1] }}")), "pointer down\nwait 1\npointer up\nwait 200\n");
    let script = format!("point short-board.0.0\n{click}look\npoint choice.1.3\n{click}point choice.1.3\n{click}look");
    let states = states(&sandbox, PEOPLE, &script);
    assert_eq!([&states[0]["game"]["stones"], &states[1]["game"]["last"]], [&json!(5), &json!(["b", "z"])]);
}

#[test]
fn a_long_hand_lies_in_two_rows_and_the_cursor_goes_to_what_can_be_played() {
    let hand =
        "fn hand(seat) { let cards = []; for n in 1..=54 { cards.push(#{ id: n, text: n, data: [n] }); } cards }";
    let rules = format!("{NIM}{hand}")
        .replace("[1, 2] }", "[this.stones * 10] }")
        .replace("-= move", "-= 1")
        .replace("1 - this.turn", "0");
    let looks = states(&with_rules(&rules), PEOPLE, "look\npress a\nwait 200\nlook");
    assert_eq!([&looks[0]["cursor"], &looks[1]["cursor"]], ["hand.22.1", "hand.12.1"]);
}

#[test]
fn the_moves_that_check_quotes_lead_to_the_same_fault() {
    let sandbox = changed(
        CARDS,
        "this.played.push(move);",
        r#"this.played.push(move); if move == "cs" && this.played.len() > 3 { throw "ouch"; }"#,
    );
    let errors = sandbox.glasshouse("check mine", "").errors;
    let (flags, moves) = errors
        .lines()
        .next()
        .unwrap()
        .split_once("; with ")
        .unwrap()
        .1
        .split_once(", it follows these moves: ")
        .unwrap();
    let script =
        String::from_iter(moves.split(", ").chain(["cs"]).map(|name| format!("move {}\n", name.trim_matches('`'))));
    let outcome = sandbox.glasshouse(&format!("run mine {flags}"), script);
    assert!(outcome.status == 1 && outcome.errors.contains("rules.rhai:6: ouch"), "{}", outcome.errors);
}

#[test]
fn a_script_that_fails_or_nests_to_the_limit_stops_a_match_with_its_line() {
    let deep = format!("fn deep(n) {{ {}deep(n + 1){} }}", "(1 + ".repeat(12), ")".repeat(12));
    for (end, cause) in [("throw \"ouch\";", "ouch"), ("deep(0);", "32 deep"), ("this.stones = 5;", "5000 moves")] {
        let sandbox = changed(
            &format!("{NIM}{deep}"),
            "this.stones -= move;",
            &format!("this.stones -= move; if this.stones < 2 {{ {end} }}"),
        );
        let outcome = sandbox.glasshouse("match mine --seats random,random --games 2", "");
        assert!(
            outcome.status == 1 && outcome.errors.contains("rules.rhai:") && outcome.errors.contains(cause),
            "{}",
            outcome.errors
        );
    }
}

#[test]
fn the_games_own_options_are_in_the_set_up_menu_and_reach_the_script() {
    let sandbox = changed(NIM, "= 5", "= option(\"stones\")");
    sandbox.write(
        "mine/cartridge.toml",
        format!("{MANIFEST}options.stones = {{ default = 5, min = 5, max = 9, step = 2 }}"),
    );
    let script = "press down\npress down\npress down\npress right\npress game-a\nwait 200\nlook";
    assert_eq!(states(&sandbox, "run mine --set menus=on", script)[0]["game"]["stones"], 7);
    sandbox.glasshouse("run mine --set stones=10", "").refused(&["at most 9"]);
    sandbox.glasshouse("run mine --set seats=human,easy,easy", "").refused(&["2 to 2"]);
    sandbox.edit("mine/cartridge.toml", "min = 5, max = 9", "min = -1, max = 99");
    assert_is_told(&sandbox, 1, &["--set stones=-1"]);
}

#[test]
fn a_kept_game_of_kite_hill_goes_on_and_a_damaged_one_is_refused() {
    let (sandbox, saved) = (Sandbox::new(), std::fs::read_to_string(fixture("save-2-kite-hill.json")).unwrap());
    sandbox.write("it.json", &saved);
    let state = &states(&sandbox, "run kite-hill", "load it.json\nlook")[0];
    assert_eq!(
        (&state["round"], &state["stage"], state["game"]["played"].as_array().map(Vec::len)),
        (&json!(3), &json!("deciding"), Some(8))
    );
    for (part, value) in [
        ("seats", json!(9)),
        ("to_move", json!(3)),
        ("to_move", json!(1)),
        ("dice", json!(null)),
        ("winners", json!([0])),
        ("state", json!({ "turn": 0 })),
    ] {
        let mut save: Value = serde_json::from_str(&saved).unwrap();
        save["core"]["match"]["history"]["position"][part] = value;
        sandbox.write("it.json", save.to_string()).glasshouse("run kite-hill", "load it.json").refused(&["it.json"]);
    }
}

#[test]
fn every_function_and_picture_is_in_the_docs() {
    let page = include_str!("../../docs/authors/board-games.md");
    let between = |text: &'static str, start| text.split(start).skip(1).filter_map(|rest| rest.split('"').next());
    let functions = Vec::from_iter(between(include_str!("../../src/cores/tabletop/scripted/api.rs"), "register_fn(\""));
    let pictures = between(include_str!("../../sprites/board/glyphs/pictures.svg"), "<g id=\"");
    assert!(functions.len() > 10);
    functions.iter().for_each(|name| assert!(page.contains(&format!("{name}(")), "{name}"));
    pictures
        .filter(|name| !name.starts_with("seat."))
        .for_each(|name| assert!(page.contains(&format!("`{name}`")), "{name}"));
    // Its first example is a whole game.
    let sandbox = with_rules(page.split("```rhai\n").nth(1).unwrap().split("```").next().unwrap());
    sandbox.glasshouse("check mine", "").succeeded();
}
