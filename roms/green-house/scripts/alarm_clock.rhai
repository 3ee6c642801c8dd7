// The alarm. The bell shows that it is on; when it rings, the bee wakes the cat.
// Its time, in minutes since midnight, is in the battery, so it outlasts a reset.

const NOON = 720;
const RINGS = 60;

fn start() { become("quiet") }

fn quiet() { show(["cat.asleep", if recall("alarm-on", 0) == 1 { "bell" }]) }

fn on_changed() { become("quiet") }

fn quiet_on_minute(minutes) {
    let due = recall("alarm-on", 0) == 1 && minutes == recall("alarm-time", NOON);
    if due && first("alarm_setter") == () {
        this.rung = 0;
        become("ringing");
    }
}

fn ringing() {
    show(if this.rung % 2 == 0 { ["cat.awake", "bee", "bell"] } else { ["cat.awake", "bee"] });
    sound("ring");
    this.rung += 1;
    after(ticks(30), "rung");
}

fn ringing_on_rung() { become(if this.rung < RINGS { "ringing" } else { "quiet" }) }

// Any button stops it, except that in a game the player's hands are busy with the D-pad and `a`.
fn ringing_on_press(button) {
    if first("main").mode == "time" || button == "alarm" { become("quiet") }
}
