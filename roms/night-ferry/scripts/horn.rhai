// The ferry's horn. A blast holds the traffic still and blows the fog away.

const BLASTS = 3;

fn start() {
    this.blasts = BLASTS;
    become("ready");
}

fn ready() { this.draw([]) }

fn ready_on_button(button) {
    if button != "a" { return }
    if this.blasts == 0 { return tell("game", "noise", "no-horn") }
    this.blasts -= 1;
    tell("game", "noise", "horn");
    tell(["harbour", "fog"], "horn");
    become("sounding");
}

// This state takes no button, so a second press wastes nothing.
fn sounding() {
    this.draw(["toot"]);
    after(beats(HOLD_BEATS), "done");
}

fn sounding_on_done() { become("ready") }

fn on_new_hour() { this.blasts = BLASTS }

fn ready_on_new_hour() {
    this.on_new_hour();
    this.ready();
}

fn draw(segments) {
    for blast in 1..=this.blasts { segments.push(`horn.${blast}`) }
    show(segments);
}
