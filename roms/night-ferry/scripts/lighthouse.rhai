// The lighthouse flashes left and right by turns, and its beam cuts through fog. No lane is dark
// for as long as the fastest ship takes to reach the nearest row, so every ship is seen coming.

const BEAMS = #{ left: [1, 2, 3], right: [3, 4, 5] };

fn start() {
    this.side = "right";
    become("dark");
}

fn dark() {
    show([]);
    tell("fog", "beam", []);
    after(beats(3), "turn");
}

fn dark_on_turn() {
    this.side = if this.side == "left" { "right" } else { "left" };
    become("shining");
}

fn shining() {
    show(`beam.${this.side}`);
    tell("fog", "beam", BEAMS[this.side]);
    after(beats(2), "turn");
}

fn shining_on_turn() { become("dark") }
