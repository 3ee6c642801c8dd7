// A game of copying: Sprig shows some steps, and you do them again. Each round has one more.

const STEPS = ["up", "down", "left", "right"];
const ROUNDS = 3;

fn start() {
    this.round = 1;
    set_beat(36);
    music("tune");
    become("ready");
}

fn ready() {
    this.steps = shuffle(STEPS + STEPS).extract(0, this.round + 1);
    this.done = 0;
    say("watch");
    after(beats(1), "stand");
    after(beats(2), "show");
}
fn ready_on_show() { become("showing") }

fn showing() {
    step(this.steps[this.done]);
    this.done += 1;
    after(beats(1), "stand");
    after(beats(3) / 2, "next");
}
fn showing_on_next() { become(if this.done < this.steps.len() { "showing" } else { "copying" }) }

fn copying() {
    this.done = 0;
    say("your-turn");
    after(beats(30), "bored");
}
fn copying_on_bored() { finish(false) }

fn copying_on_press(button) {
    // Left and right repeat for the row of tasks, but here a held key is one step.
    if button !in STEPS || is_repeat() { return; }
    if button != this.steps[this.done] { return finish(false); }

    step(button);
    this.done += 1;
    if this.done < this.steps.len() { return; }
    if this.round == ROUNDS { return finish(true); }
    this.round += 1;
    become("ready");
}
fn copying_on_release() { on_stand() }

fn on_stand() {
    pose("calm", "rest");
    draw("gift", ());
}

fn step(way) {
    pose("glad", way);
    draw("gift", way);
    sound(way);
}

fn finish(is_perfect) {
    stop_music();
    tell("main", "danced", is_perfect);
    remove();
}
