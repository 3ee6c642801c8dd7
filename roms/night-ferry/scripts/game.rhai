// One night's work: it counts fares and misses, sets the pace, and ends.
// `this.mode` is "a", "b", or "time" for the silent game behind the clock.

// The score reads like a clock: a hundred points are an hour, and the sun rises at six.
const HOUR = 100;
const DAWN = 600;
const LOSING_MISSES = 3;

// The beat in ticks, for each half hour. It eases a little on the hour.
const BEATS = [16, 14, 15, 13, 14, 12, 13, 11, 12, 10, 11, 10];

const TRAFFIC = ["harbour", "ship"];
const WEATHER = ["fog", "lighthouse"];

fn start() {
    this.score = if this.mode == "time" { 0 } else { max(0, min(option("head-start"), DAWN - 1)) };
    this.practice = this.score > 0;
    this.misses = 0;
    this.set_pace();

    create("ferry", #{ place: 0, from: "left", load: 0 });
    create("pier", #{ side: "left", waiting: 2 });
    create("pier", #{ side: "right", waiting: 0 });
    create("harbour");
    create("horn");
    create("lighthouse");
    if this.mode == "b" { create("fog") }
    if this.mode == "time" { create("autopilot") }
    this.on_noise("start");
    become("playing");
}

fn playing() { this.show_score() }

fn playing_on_press(button) {
    if this.mode != "time" { tell(["ferry", "horn"], "button", button) }
}

fn on_noise(name) {
    if this.mode != "time" { sound(name) }
}

fn on_fare(points) {
    if this.mode == "time" { return }
    sound(`fare-${points}`);
    let hour = this.score / HOUR;
    this.score = min(this.score + points, DAWN);
    if !this.practice { offer_best(this.mode, this.score) }

    if this.score == DAWN {
        become("won");
    } else if this.score / HOUR > hour {
        this.strike_hour();
    }
    this.set_pace();
    this.show_score();
}

// The bell brings a breather, fills the horn and forgives one miss.
fn strike_hour() {
    create("bell", #{ strokes: this.score / HOUR });
    tell(["harbour", "pier", "horn"], "new_hour");
    this.misses = max(0, this.misses - 1);
}

fn playing_on_rammed() {
    tell("ferry", "sink");
    this.miss("crash");
}

fn playing_on_gave_up(side) {
    tell(first("pier", #{ side: side }), "swim");
    this.miss("splash");
}

fn miss(noise) {
    this.on_noise(noise);
    if this.mode != "time" { this.misses += 1 }
    become("mourning");
}

// Everything stops for a while. Then the night goes on with empty lanes and calm queues.
fn mourning() {
    this.show_score();
    remove("harbour");
    tell(["ferry", "pier"], "halt");
    after(ticks(100), "done");
}

fn mourning_on_done() {
    if this.misses == LOSING_MISSES { return become("lost") }
    remove("ship");
    create("harbour");
    tell(["ferry", "pier"], "resume");
    become("playing");
}

// After either end the result stays on show a while, then the clock comes back.
fn lost() {
    sound("lost");
    after(ticks(480), "leave");
}

fn won() {
    sound("dawn");
    remove(["ferry", "pier", "horn", TRAFFIC, WEATHER]);
    create("sunrise");
    after(ticks(900), "leave");
}

fn on_leave() { tell("main", "done") }

fn set_pace() { set_beat(BEATS[min(this.score, DAWN - 1) * 2 / HOUR]) }

fn show_score() {
    if this.mode == "time" { return }
    let marks = [`game.${this.mode}`];
    for miss in 1..=this.misses { marks.push(`miss.${miss}`) }
    show([marks, digits("score", this.score)]);
}
