// One game: it makes the pests, counts points and misses, and ends.
// `this.mode` is "a", "b", or "time" for the silent game behind the clock.

// The beat, in ticks, shortens as the score reaches each stage.
const STAGE_SCORES = [100, 200, 400, 600, 800];
const STAGE_BEATS = [48, 44, 41, 38, 36, 34];

const SECOND_WIND = 300;
const WINNING_SCORE = 999;
const LOSING_MISSES = 3;

const PESTS_AND_SPRAY = ["worm", "spider", "puff", "mist"];

fn start() {
    this.score = 0;
    this.misses = 0;
    this.missed = false;
    this.doubled = false;
    this.last_worm = "";
    this.set_pace();

    create("gardener", #{ place: 2 });
    for screen in ["top", "bottom"] {
        for side in ["left", "right"] { create("flower", #{ screen: screen, side: side }) }
    }
    if this.mode == "time" {
        create("autopilot");
        become("demo");
    } else {
        sound("start");
        this.show_score();
        become("playing");
    }
}

fn demo() { this.await_spawn() }
fn playing() { this.await_spawn() }

fn playing_on_press(button) { tell("gardener", "button", button) }
fn playing_on_noise(name) { sound(name) }

// Two beats, counted one by one: the alarm then rings after the pests have stepped, so no pest is
// made only to vanish, unseen, in a miss.
fn await_spawn() { after(beats(1), "halfway") }
fn on_halfway() { after(beats(1), "spawn") }

// Of ten numbers, six make a worm and four a spider, evenly left and right.
fn on_spawn() {
    let number = roll(10);
    let side = if number % 2 == 1 { "left" } else { "right" };
    if number <= 6 {
        // A worm never takes the side of the worm before it.
        if side == this.last_worm { side = if side == "left" { "right" } else { "left" } }
        this.last_worm = side;
        create("worm", #{ side: side, place: 0 });
    } else if first("spider", #{ side: side }) == () {
        create("spider", #{ side: side, place: 0 });
    }
    this.await_spawn();
}

fn playing_on_points(points) {
    sound(`point-${points}`);
    let before = this.score;
    this.score = min(before + if this.doubled { 2 * points } else { points }, WINNING_SCORE);
    offer_best(this.mode, this.score);

    // Scores never fall, so this happens once.
    if before < SECOND_WIND && this.score >= SECOND_WIND {
        sound("second-wind");
        this.misses = 0;
        this.doubled = option("bonus") && !this.missed;
    }
    this.set_pace();
    this.show_score();
    if this.score == WINNING_SCORE { become("won") }
}

fn playing_on_eaten(flower) {
    sound("miss");
    this.misses += 1;
    this.missed = true;
    this.doubled = false;
    this.show_score();
    this.mourn(flower, if this.misses == LOSING_MISSES { "lost" } else { "playing" });
}

fn demo_on_eaten(flower) { this.mourn(flower, "demo") }

// The flower wilts, every pest vanishes, and play freezes for a second.
fn mourn(flower, next_state) {
    tell(first("flower", flower), "wilt");
    remove(PESTS_AND_SPRAY);
    tell("gardener", "done");
    freeze(60);
    become(next_state);
    after(ticks(1), "thawed");
}

// Then the flower grows back, unless it was the last.
fn on_thawed() { tell("flower", "grow") }
fn lost_on_thawed() {}

// The result stays on show a while. A win leads to a new game, and a loss back to the clock.
fn won() {
    sound("won");
    remove(PESTS_AND_SPRAY);
    tell("gardener", "cheer");
    after(ticks(360), "restart");
}

fn lost() {
    sound("lost");
    if option("after-loss") == "restart" { after(ticks(300), "restart") } else { after(ticks(840), "leave") }
}

fn on_leave() { tell("main", "left") }
fn on_restart() { tell("main", "done") }

fn set_pace() {
    let stage = 0;
    for score in STAGE_SCORES {
        if this.score >= score { stage += 1 }
    }
    let beat = STAGE_BEATS[stage];
    set_beat(if this.mode == "b" { beat * 4 / 5 } else { beat });
}

fn show_score() {
    let marks = if this.misses > 0 { ["miss.label"] } else { [] };
    for miss in 0..this.misses { marks.push(`miss.${miss}`) }
    show([`game.${this.mode}`, digits("score", this.score), marks]);
}
