// Sets the alarm: up and down change the hour, left and right the minute, and `a` turns it off or on.
// The ferryman plays on behind it.

fn start() {
    this.minutes = abs(recall("alarm-time", NOON) % (2 * NOON));
    this.switched_on = true;
    become("waiting");
}

// Left alone for half a minute, it goes back to the clock.
fn waiting() {
    remember("alarm-time", this.minutes);
    remember("alarm-on", if this.switched_on { 1 } else { 0 });
    tell("clock_face", "hold", this.minutes);
    tell("alarm_clock", "changed");
    after(ticks(1800), "idle");
}

fn on_idle() { this.on_close() }

fn on_close() {
    tell("clock_face", "run");
    remove();
}

fn on_press(button) {
    if button == "a" {
        this.switched_on = !this.switched_on;
        become("waiting");
    } else if button in ["up", "down", "left", "right"] {
        this.direction = button;
        this.turn(ticks(24));
    }
}

// A held direction repeats.
fn on_repeat() {
    if held(this.direction) { this.turn(ticks(5)) }
}

fn turn(until_repeat) {
    let hour = this.minutes / 60;
    let minute = this.minutes % 60;
    switch this.direction {
        "up" => hour += 1,
        "down" => hour += 23,
        "right" => minute += 1,
        "left" => minute += 59,
    }
    this.minutes = hour % 24 * 60 + minute % 60;
    become("waiting");
    after(until_repeat, "repeat");
}
