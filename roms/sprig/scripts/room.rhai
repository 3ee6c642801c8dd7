// The sky, and the flowers in the pots.

const POTS = ["left-pots.1.0", "right-pots.0.0", "left-pots.0.0", "right-pots.1.0"];

fn start() { on_look() }
fn on_minute() { on_look() }

fn on_look() {
    draw("sky", if is_night() { "moon" } else { "sun" });
    show(if is_night() { "stars" });
    for (flower, place) in recall("pots", []) {
        draw(POTS[place], flower);
    }
}
