const DECK = ["a", "b", "c", "d", "e", "f"];
const OPEN = ["spare"];
fn set_up() { let deck = shuffle(DECK); this.hands = [deck.extract(0..2), deck.extract(2..4)]; this.spare = deck.pop(); this.laid = []; }
fn moves() { let moves = ["pass"]; for card in this.hands[this.turn] { moves.push([card, 1 - this.turn]); } moves }
fn apply(move) {
    if move != "pass" { this.laid.push(this.hands[this.turn].remove(this.hands[this.turn].index_of(move[0]))); this.pause(); }
    log(`${name(this.turn)} rolls ${roll(6)}`); sound("dice"); this.turn = (this.turn + 1) % seats();
}
fn winners() { if this.laid.len() == 4 { leaders([1, this.laid.len()]) } }
fn view(seat) { for other in 0..2 { if other != seat { this.hands[other].hide(DECK); } } }
fn hand(seat) { this.hands[seat] }
fn score(seat) { this.hands[seat].len() }
fn about(move) { `${move}` }
fn show() { #{ cards: [this.laid, [(), "?", #{ picture: "player", seat: 0, lit: true }]], buttons: [#{ id: 0, name: "Left" }], notes: ["x"], says: "Lay one." } }
