// The alarm. The bell shows that it is on; when it rings, the lighthouse flashes with it.
// Its time, in minutes since midnight, is in the battery, so it outlasts a reset.

const NOON = 720;
const DAY = 1440;
const RINGS = 60;

fn start() { this.on_changed() }

fn quiet() { show([if recall("alarm-on", 0) == 1 { "bell" }]) }

fn on_changed() {
    note_the_time(time_of_day());
    become("quiet");
}

// The last minute that was seen is in the battery too, so that loading a save is not taken for time passing.
fn note_the_time(minutes) {
    if recall("alarm-on", 0) == 1 { remember("alarm-checked", minutes) }
}

// A pause or a suspend can skip the very minute, and then it rings late. A clock that goes back an hour skips nothing.
fn is_due(minutes) {
    let last = recall("alarm-checked", minutes) % DAY;
    let passed = (minutes - last + DAY) % DAY;
    let ahead = (recall("alarm-time", NOON) % DAY - last + DAY) % DAY;
    minutes == recall("alarm-time", NOON) || passed < DAY - 60 && ahead in 1..=passed
}

fn on_minute(minutes) { note_the_time(minutes) }

fn quiet_on_minute(minutes) {
    let due = recall("alarm-on", 0) == 1 && is_due(minutes);
    note_the_time(minutes);
    if due && first("alarm_setter") == () {
        this.rung = 0;
        become("ringing");
    }
}

fn ringing() {
    show(if this.rung % 2 == 0 { ["bell", "ringing", "beam.left", "beam.right"] } else { ["bell"] });
    sound("ring");
    this.rung += 1;
    after(ticks(30), "rung");
}

fn ringing_on_rung() { become(if this.rung < RINGS { "ringing" } else { "quiet" }) }

// Any button stops it, except that in a game the player's hands are busy with the D-pad and `a`.
fn ringing_on_press(button) {
    if first("main").mode == "time" || button == "alarm" { become("quiet") }
}
