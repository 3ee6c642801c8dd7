// What Sprig is doing. Its needs are in life.rhai, and the helpers that all files call are in shared.rhai.

fn start() {
    show("body");
    pose("asleep", "rest");
    say("wake-me");
    create("room");
}

fn start_on_press() { wake() }
fn start_on_pointer_down() { wake() }

fn wake() {
    create("life");
    create("tasks");
    cheer("hello", "hello");
}

// Resting: it blinks, dozes at night, and says what it needs.

fn resting() {
    this.blinks = 0;
    draw("gift", ());
    this.resting_on_fidget();
}

fn resting_on_fidget() {
    this.blinks += 1;
    let mood = mood();
    say(mood);
    if mood == "asleep" {
        pose("asleep", "rest");
        show(["body", `snore.${this.blinks % 2}`]);
        after(ticks(70), "fidget");
    } else {
        let is_blinking = this.blinks % 2 == 0;
        let is_sad = mood in ["thirsty", "hungry", "lonely"];
        let arms = if is_sad { "rest" } else { ["rest", "left", "rest", "right"][this.blinks / 2 % 4] };
        pose(if is_sad { "sad" } else if is_blinking { "blink" } else { "calm" }, arms);
        show("body");
        after(ticks(if is_blinking { 10 } else { 120 }), "fidget");
    }
}

// The next tick, since `life` has not yet heard of this minute.
fn resting_on_minute() { after(ticks(1), "rest") }

fn mood() {
    let life = first("life");
    if life.pips.water <= 1 { "thirsty" }
    else if life.pips.food <= 1 { "hungry" }
    else if is_night() { "asleep" }
    else if life.flower != () { "in-flower" }
    else if life.pips.joy == 0 { "lonely" }
    else if meal() == "cake" { "sunday" }
    else { "content" }
}

// What you can do.

fn on_feed() { this.give("food", meal(), "munch") }
fn on_water() { this.give("water", "drop", "drip") }
fn on_dance() { become("dancing") }

fn on_pick() {
    let flower = first("life").flower;
    if flower == () { return refuse("no-flower"); }
    tell("life", "picked");
    tell("room", "look");
    cheer(`picked-${flower}`, "cheer");
}

fn on_press(button) {
    if state() == "dancing" { return; }
    if button == "game-a" { become("dancing") }
    if button == "time" { tell_the_date() }
}

fn tell_the_date() {
    let today = date();
    let minute = time_of_day() % HOUR;
    today.time = `${time_of_day() / HOUR}:${minute / 10}${minute % 10}`;
    today.age = (now() - first("life").born) / DAY;
    say("today", today);
    pose("calm", "right");
    become("talking");
}

fn give(need, picture, noise) {
    if first("life").pips[need] == 4 { return refuse(`enough-${need}`); }
    tell("life", "given", need);
    say(`thanks-${picture}`);
    draw("gift", picture);
    this.noise = noise;
    this.bites = 0;
    become("eating");
}

fn eating() {
    show("body");
    pose(if this.bites % 2 == 0 { "gulp" } else { "chew" }, "left");
    sound(this.noise);
    this.bites += 1;
    after(ticks(16), if this.bites < 6 { "bite" } else { "rest" });
}
fn eating_on_bite() { become("eating") }

fn dancing() {
    show("body");
    create("dance");
}

fn dancing_on_danced(is_perfect) {
    // Even a muddled dance is some fun.
    tell("life", "given", "joy");
    if is_perfect { tell("life", "given", "joy") }
    cheer(if is_perfect { "bravo" } else { "good-try" }, if is_perfect { "cheer" } else { "hello" });
}

// Talking: it says one thing, and then rests again.

fn cheer(words, noise) {
    say(words);
    sound(noise);
    pose("glad", "up");
    become("talking");
}

fn refuse(words) {
    say(words);
    sound("no");
    pose("blink", "down");
    become("talking");
}

fn on_missed(days) {
    if state() == "dancing" { return; }
    say("missed-you", #{ days: days });
    sound("hello");
    pose("glad", "up");
    become("talking");
}

fn talking() {
    show("body");
    draw("gift", ());
    after(ticks(180), "rest");
}

fn on_rest() { become("resting") }

// A pet is never `over`. It is not `playing` either, unless it dances, so it lives on while you use another window.
fn report() {
    let life = first("life");
    #{ playing: state() == "dancing", doing: state(), pips: life?.pips, grown: life?.grown, flower: life?.flower,
       steps: first("dance")?.steps }
}
