// The score's digits as a twelve-hour clock. It shows the time of day with a blinking colon, or
// holds still on a time that it is told.

fn start() {
    this.on_minute(time_of_day());
    become("running");
}

fn on_minute(minutes) {
    let hour = minutes / 60;
    this.face = digits("score", ((hour + 11) % 12 + 1) * 100 + minutes % 60);
    this.face.push(if hour < 12 { "am" } else { "pm" });
    show([this.face, "colon"]);
}

fn running() { after(ticks(60), "blink") }

fn running_on_blink() {
    show(this.face);
    after(ticks(60), "unblink");
}

fn running_on_unblink() {
    show([this.face, "colon"]);
    this.running();
}

fn on_hold(minutes) {
    this.on_minute(minutes);
    become("held");
}

fn held_on_minute() {}
