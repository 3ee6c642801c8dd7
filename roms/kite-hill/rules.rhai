// Kite Hill. A card is text like "carp-7": a kind of kite, and how high it flies.

const KINDS = ["swallow", "carp", "dragon", "sunburst"];
const COLOURS = #{ swallow: "teal", carp: "orange", dragon: "pink", sunburst: "yellow" };
const HAND = 6;
const KEPT = 3;    // cards that each player ends with, which are the last of the wind
const REACH = 3;   // how far above itself a kite cuts
const CATCH = 4;   // points for each kite that is cut
const DECK = new_deck();

fn new_deck() {
    let deck = [];
    for kind in KINDS {
        for height in 1..=10 {
            deck.push(`${kind}-${height}`);
        }
    }
    deck
}

fn kind_of(card) { card.split("-")[0] }
fn height_of(card) { parse_int(card.split("-")[1]) }

fn set_up() {
    let deck = shuffle(DECK);
    let none = #{ swallow: 0, carp: 0, dragon: 0, sunburst: 0 };
    this.wind = none;
    this.hands = [];
    this.skies = [];
    this.caught = [];
    for seat in 0..seats() {
        this.hands.push(deck.extract(0..HAND));
        deck.drain(0..HAND);
        this.skies.push(none);
        this.caught.push(0);
    }
    // The rest stay in the box, unseen.
    this.deck = deck.extract(0..(option("turns") + KEPT - HAND) * seats());
    this.played = [];  // so that the bots can count cards, as people do
    this.round = 1;
    this.over = false;
    this.turn = roll(seats()) - 1;
    log(message("log-deal", #{ name: name(this.turn) }));
    sound("shuffle");
}

// A move is a card and where it goes, like ["carp-7", "fly"].
fn moves() {
    let moves = [];
    for card in this.hands[this.turn] {
        moves.push([card, "fly"]);
        moves.push([card, "wind"]);
    }
    moves
}

fn apply(move) {
    let card = move[0];
    let me = this.turn;
    let kind = kind_of(card);
    this.hands[me].remove(this.hands[me].index_of(card));
    this.played.push(card);
    if move[1] == "fly" {
        this.fly(kind, height_of(card));
    } else {
        this.wind[kind] += 1;
        log(message("log-wind", #{ name: name(me), kind: kind, wind: this.wind[kind] }));
        sound("gust");
    }
    if this.deck.len() > 0 {
        this.hands[me].push(this.deck.pop());
    }
    if this.played.len() == option("turns") * seats() {
        this.let_the_wind_blow();
    } else {
        this.round = this.played.len() / seats() + 1;
        this.turn = (me + 1) % seats();
    }
}

fn fly(kind, height) {
    let me = this.turn;
    this.skies[me][kind] = height;
    log(message("log-fly", #{ name: name(me), kind: kind, height: height }));
    sound("fly");
    let victims = this.within_reach(kind, height);
    if victims.len() > 0 {
        this.pause();
    }
    for rival in victims {
        this.skies[rival][kind] = 0;
        this.caught[me] += 1;
        log(message("log-cut", #{ name: name(me), rival: name(rival), kind: kind, points: CATCH }));
        sound("cut");
    }
}

// The rivals whose kites that one would cut.
fn within_reach(kind, height) {
    let rivals = [];
    for rival in 0..seats() {
        let above = this.skies[rival][kind] - height;
        if rival != this.turn && above > 0 && above <= REACH {
            rivals.push(rival);
        }
    }
    rivals
}

// Each hand is shown in turn, and its cards join the wind.
fn let_the_wind_blow() {
    this.pause();
    for seat in 0..seats() {
        let kinds = [];
        for card in this.hands[seat] {
            let kind = kind_of(card);
            this.wind[kind] += 1;
            kinds.push(message("kind", #{ kind: kind }));
        }
        this.hands[seat] = [];
        log(message("log-kept", #{ name: name(seat), first: kinds[0], second: kinds[1], third: kinds[2] }));
        sound("gust");
        this.pause();
    }
    this.over = true;
}

fn score(seat) {
    let points = CATCH * this.caught[seat];
    for kind in KINDS {
        points += this.skies[seat][kind] * this.wind[kind];
    }
    points
}

fn winners() {
    if !this.over {
        return [];
    }
    let scores = [];
    for seat in 0..seats() {
        scores.push(this.score(seat));
    }
    leaders(scores)
}

fn view(seat) {
    this.deck.hide(DECK);
    for other in 0..seats() {
        if other != seat {
            this.hands[other].hide(DECK);
        }
    }
}

fn hand(seat) {
    let cards = [];
    for kind in KINDS {
        for height in 1..=10 {
            if `${kind}-${height}` in this.hands[seat] {
                let card = kite(kind, height);
                card.id = `${kind}-${height}`;
                card.about = message("about-card", #{ kind: kind, height: height, wind: this.wind[kind] });
                cards.push(card);
            }
        }
    }
    cards
}

fn kite(kind, height) {
    let name = message("kite", #{ kind: kind, height: height });
    #{ picture: kind, text: height, colour: COLOURS[kind], ground: COLOURS[kind], name: name }
}

// The wind is the top row. Under it is each player's sky, and the basket of kites that they have cut.
fn show() {
    let wind = [#{ face_down: true, text: this.deck.len(), about: message("about-deck", #{ cards: this.deck.len() }) }];
    for kind in KINDS {
        let about = message("about-wind", #{ kind: kind, wind: this.wind[kind] });
        let times = if this.wind[kind] < 10 { `*${this.wind[kind]}` } else { "10" };
        wind.push(#{ picture: "wind", text: times, colour: COLOURS[kind], about: about });
    }
    let rows = [wind];
    let notes = [];
    for seat in 0..seats() {
        let caught = this.caught[seat];
        let about = message("about-basket", #{ name: name(seat), kites: caught, points: CATCH * caught });
        let row = [#{ picture: "player", seat: seat, name: name(seat) }];
        for kind in KINDS {
            row.push(this.place_in_the_sky(seat, kind));
        }
        row.push(#{ picture: "basket", text: caught, seat: seat, about: about });
        rows.push(row);
        notes.push(message("cards", #{ cards: this.hands[seat].len() }));
    }
    let buttons = [#{ id: "fly", name: message("fly") }, #{ id: "wind", name: message("wind") }];
    let says = if this.over { message("says-over") } else { message("says", #{ turns: option("turns") - this.round + 1 }) };
    #{ cards: rows, buttons: buttons, notes: notes, says: says, felt: "#4FA3DC" }
}

fn place_in_the_sky(seat, kind) {
    let height = this.skies[seat][kind];
    if height == 0 {
        let about = message("about-empty", #{ name: name(seat), kind: kind });
        return #{ picture: "reel", colour: "#5E9CC8", ground: "#8CC6EC", about: about };
    }
    let card = kite(kind, height);
    let wind = this.wind[kind];
    card.about = message("about-kite", #{ name: name(seat), kind: kind, height: height, wind: wind, points: height * wind });
    card
}

fn about(move) {
    let kind = kind_of(move[0]);
    let height = height_of(move[0]);
    if move[1] == "wind" {
        return message("about-to-wind", #{ kind: kind, wind: this.wind[kind] + 1 });
    }
    let cuts = this.within_reach(kind, height).len();
    message("about-to-fly", #{ kind: kind, height: height, cuts: cuts, points: CATCH * cuts, old: this.skies[this.turn][kind] })
}
