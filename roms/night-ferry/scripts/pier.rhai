// A pier and its queue. The passenger at the front loses patience, and in the end swims for it.

const LONGEST_QUEUE = 3;

// The beats of waiting after which each mood begins.
const MOODS = #{ restless: 22, cross: 38, furious: 52 };
const PATIENCE = 66;

fn start() { become("open") }

fn open() {
    this.calm_down();
    this.await_passenger();
    after(beats(1), "beat");
}

fn await_passenger() { after(beats(3 + roll(36)), "passenger") }

fn open_on_passenger() {
    this.waiting = min(this.waiting + 1, LONGEST_QUEUE);
    this.draw();
    this.await_passenger();
}

fn open_on_all_aboard() {
    if this.waiting == 0 { return }
    this.waiting -= 1;
    this.calm_down();
    tell("ferry", "passenger");
}

fn open_on_new_hour() { this.calm_down() }

fn open_on_beat() {
    if this.waiting > 0 { this.waited += 1 }
    for mood in MOODS.keys() {
        if this.waited == MOODS[mood] { this.mood = mood }
    }
    if this.waited == MOODS.cross { tell("game", "noise", "grumble") }
    if this.mood == "furious" && this.waited % 2 == 0 { tell("game", "noise", "stamp") }
    if this.waited == PATIENCE { tell("game", "gave_up", this.side) }
    this.draw();
    after(beats(1), "beat");
}

fn on_swim() {
    this.waiting -= 1;
    this.mood = "swimming";
    this.draw();
}

fn on_halt() { become("closed") }
fn closed() {}
fn closed_on_resume() { become("open") }

fn calm_down() {
    this.waited = 0;
    this.mood = "calm";
    this.draw();
}

fn draw() {
    let hourglass = `hourglass.${this.side}`;
    let temper = `temper.${this.side}`;
    let segments = switch this.mood {
        "calm" => [],
        "restless" => [hourglass],
        "cross" => [hourglass, temper],
        "furious" => if this.waited % 2 == 0 { [hourglass, temper] } else { [] },
        "swimming" => [`swimmer.${this.side}`],
    };
    // The swimmer has left the front of the queue empty.
    let gap = if this.mood == "swimming" { 1 } else { 0 };
    for place in 1..=this.waiting { segments.push(`queue.${this.side}.${place + gap}`) }
    show(segments);
}
