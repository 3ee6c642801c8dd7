//! What the author of a card game is told of a slip, and the recipes that the manual gives them.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const MANIFEST: &str = "format = 1\nid = 'mine'\ntitle = 'Mine'\ncore = 'board'\nplayers = '2-3'\n";
const PAGE: &str = include_str!("../../docs/authors/board-games.md");
/// One seat lays a card, and the other trusts it or makes a claim. No word of a card or claim is written out whole.
const RULES: &str = r#"const DECK = deck();
fn deck() { let deck = []; for n in 1..=6 { deck.push(`gem-${n}`); } deck }
fn set_up() { let deck = shuffle(DECK); this.hands = [[deck[0]], [deck[1]], []]; this.coins = [0, 0]; }
fn moves() { if this.turn == 0 { this.hands[0] } else { ["trust", ["claim", `as-${this.turn}`]] } }
fn apply(move) { if this.turn == 1 { this.coins[1] = 1; } this.turn = 1; }
fn winners() { if this.coins[1] > 0 { 1 } }
fn view(seat) { for other in 0..3 { if other != seat { this.hands[other].hide(DECK); } } }
fn hand(seat) { let cards = []; for id in this.hands[seat] { cards.push(#{ id: id, picture: "gem", text: 10 }); } cards }
fn show() { #{ cards: [[#{ id: `pile-${seats()}`, picture: "gem", text: 7 }, #{ picture: "gem" }, 7]] } }
"#;
const PEOPLE: &str = "run mine --set seats=human,human";

fn with_rules(rules: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("mine/cartridge.toml", MANIFEST).write("mine/rules.rhai", rules);
    sandbox
}

/// The first example after those words.
fn example(page: &'static str, after: &str) -> &'static str {
    page.split_once(after).unwrap().1.split("```").nth(1).unwrap().split_once('\n').unwrap().1
}

fn look_after(sandbox: &Sandbox, arguments: &str, script: &str) -> Value {
    sandbox.glasshouse(arguments, format!("{script}\nlook")).looks().pop().unwrap()
}

#[test]
fn a_mistyped_move_does_not_count_as_forbidden_but_any_of_the_games_own_words_do() {
    let sandbox = with_rules(RULES);
    let held = look_after(&sandbox, PEOPLE, "")["moves"][0].clone();
    let others = (1..=6).map(|number| format!("gem-{number}")).filter(|card| held != *card);
    let words = others.chain(["Trust", "claim as-1", "pile-2", "-8"].map(str::to_owned));
    sandbox.glasshouse(PEOPLE, String::from_iter(words.map(|words| format!("refuse {words}\n")))).succeeded();
    sandbox.glasshouse(PEOPLE, "refuse trust => the moves now are gem").succeeded();
    sandbox.glasshouse(PEOPLE, "refuse trsut").refused(&["no word `trsut`", "did you mean `trust`?"]);
    sandbox.glasshouse(PEOPLE, "refuse claim gem-7 => moves").refused(&["no word `gem-7`"]);
    sandbox.glasshouse(PEOPLE, "refuse total nonsense here").refused(&["no word `total`"]);
}

#[test]
fn a_slip_is_told_with_its_cure() {
    let sandbox = with_rules(RULES);
    sandbox.glasshouse(PEOPLE, "expect coins.0 0").refused(&["did you mean `game.coins.0`?"]);
    sandbox.edit("mine/cartridge.toml", "'2-3'", "2-3");
    sandbox.glasshouse(PEOPLE, "").refused(&["cartridge.toml:5", "put it in quotes"]);
    for touch in ["card.id = 1;", "card.id;", "let prices = #{ gem: 1 }; prices[card];"] {
        let rules = RULES.replace("fn show() {", &format!("fn show() {{ let card = this.hands[1][0]; {touch}"));
        with_rules(&rules).glasshouse(PEOPLE, "look").refused(&["rules.rhai:9", "has hidden is \"?\""]);
    }
}

#[test]
fn check_warns_of_a_new_line_between_backticks() {
    let lines = r#"fn unused(n) {
`a\nb`;
log("//" + `${n / 2} a` + `${n}\n`);
`a` + "\n" + `b${n + "\n"}`;
// `a\nb`
}"#;
    let errors = with_rules(&format!("{RULES}{lines}")).glasshouse("check mine", "").errors;
    let warned = Vec::from_iter(errors.lines().filter(|line| line.contains("`\\n`")).map(|line| &line[..18]));
    assert_eq!(warned, ["mine/rules.rhai:11", "mine/rules.rhai:12"]);
    let arcade = Sandbox::new();
    arcade.glasshouse("new mine", "").succeeded();
    arcade.write("mine/main.rhai", r"fn start() { print(`a\nb`); }");
    assert!(arcade.glasshouse("check mine", "").errors.contains("starts a new line only between double quotes"));
}

#[test]
fn check_tells_of_a_misnamed_function_a_card_that_is_not_listed_and_an_option_in_a_constant() {
    let told = |right: &str, slip: &str| with_rules(&RULES.replace(right, slip)).glasshouse("check mine", "").errors;
    assert_eq!(told("fn hand(", "fn hand("), "");
    assert!(told("fn hand(", "fn hands(").contains("nothing calls this; did you mean `hand`?"));
    assert!(told("hide(DECK)", "hide([\"Gem\"])").contains("is hidden, but is not in the list given to `hide`"));
    assert!(told("1..=6", "1..=option(\"gems\")").contains("a `const` is worked out before anybody sits down"));
}

#[test]
fn letters_beside_a_picture_have_a_ground_of_their_own() {
    let cells = &look_after(&with_rules(RULES), PEOPLE, "")["cells"];
    let corners = ["hand-corner.0.0", "cards-corner.0.0", "cards-corner.1.0", "cards-corner.2.0"];
    assert_eq!(corners.map(|cell| cells[cell].as_str()), [Some("corner-2"), Some("corner-1"), None, None]);
}

#[test]
fn the_manuals_script_shows_the_deal_of_a_lesson_whose_length_is_not_promised() {
    let sandbox = with_rules(RULES);
    sandbox.write("mine/lesson.toml", "format = 1\noptions.seats = 'human,easy'\nsteps = [{ say = 'Hello.' }]");
    let script = example(include_str!("../../docs/modders/board-games.md"), "a deal of its own");
    let shown = sandbox.glasshouse(PEOPLE, script).looks().remove(0);
    let looks = sandbox.glasshouse("run mine --set menus=on", "look\npress a\nawait\nlook").looks();
    assert_eq!(looks[0]["state"]["help"], "New here? A coach takes you through a short first game.");
    assert_eq!(
        (&looks[1]["state"]["stage"], &looks[1]["state"]["game"]),
        (&json!("listening"), &shown["state"]["game"])
    );
}

#[test]
fn the_manuals_way_to_aim_asks_for_a_rival_only_if_there_are_several() {
    let rest = "fn set_up() {} fn apply(move) { this.hit = this.target(move); } fn winners() { this.get(\"hit\") }";
    let sandbox = with_rules(&format!("{}{rest}", example(PAGE, "### Aiming at a player")));
    assert_eq!(look_after(&sandbox, PEOPLE, "")["state"]["help"], "Send the cat to Blue.");
    sandbox.glasshouse(PEOPLE, "move cat\nexpect game.hit 1").succeeded();
    sandbox.glasshouse(&format!("{PEOPLE},human"), "refuse cat\nmove cat 2\nexpect game.hit 2").succeeded();
}

#[test]
fn the_manuals_secret_bids_stay_secret_until_all_are_in() {
    let sandbox = with_rules(example(PAGE, "### Everyone at once"));
    let outcome = sandbox.glasshouse("check mine", "");
    assert!(outcome.status == 0 && outcome.output.contains(" 0 warnings"), "{}", outcome.errors);
    let script = "move 3\nexpect game.bids [[\"?\"], []]\nmove 5\nexpect game.points [0, 1]\nexpect game.bids [[], []]";
    sandbox.glasshouse(PEOPLE, script).succeeded();
}
