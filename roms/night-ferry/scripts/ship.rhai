// A ship, or a beast. It appears in row 0 and grows to row 3, just above the ferry's path.
// Its next step, `this.due` beats from now, takes it across that path.

const NEAREST_ROW = 3;

fn start() {
    this.row = 0;
    this.seen = false;
    become("sailing");
}

fn sailing() {}

fn sailing_on_beat() {
    this.due -= 1;
    if this.due == 0 {
        become(if first("ferry").place == this.place { "ramming" } else { "passing" });
    } else {
        if this.due == this.pace { tell("game", "noise", "looming") }
        this.row = NEAREST_ROW - (this.due - 1) / this.pace;
        this.draw();
    }
}

fn sailing_on_fog() { this.draw() }

// No fog is thick enough to hide the nearest row.
fn draw() {
    this.seen = this.row == NEAREST_ROW || this.place !in (first("fog")?.hides ?? []);
    show(if this.seen { `${this.name}.${this.row}` } else { [] });
}

// Its wash is harmless.
fn passing() {
    this.seen = false;
    show(`wash.${PLACES[this.place]}`);
    after(beats(3) / 2, "gone");
}

fn passing_on_gone() { remove() }

fn ramming() {
    show([`${this.name}.${NEAREST_ROW}`, `wash.${PLACES[this.place]}`]);
    tell("game", "rammed");
}
