// The score's digits as a twelve-hour clock with a blinking colon. It can be held still on the alarm's time.

fn start() {
    this.colon = false;
    this.on_blink();
}

fn on_blink() {
    this.colon = !this.colon;
    this.on_minute(time_of_day());
    after(ticks(60), "blink");
}

fn on_minute(minutes) { this.draw(minutes) }

fn on_hold(minutes) {
    become("held");
    this.colon = true;
    this.draw(minutes);
}

fn held() {}
fn held_on_minute() {}
fn on_run() { become("start") }

fn draw(minutes) {
    let hour = minutes / 60;
    let face = digits("score", ((hour + 11) % 12 + 1) * 100 + minutes % 60);
    face.push(if hour < 12 { "am" } else { "pm" });
    if this.colon { face.push("colon") }
    show(face);
}
