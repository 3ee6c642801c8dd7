// The harbour bell strikes the hour: `this.strokes` times.

fn start() { after(ticks(40), "strike") }

fn on_strike() {
    sound("bell");
    this.strokes -= 1;
    if this.strokes == 0 { remove() } else { this.start() }
}
