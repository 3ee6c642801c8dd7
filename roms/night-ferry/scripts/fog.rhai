// Game B's fog bank. It drifts to and fro, three lanes wide, and hides the ships in the lanes that
// the lighthouse is not lighting.

const DRIFT_BEATS = 30;

fn start() {
    this.middle = 3;
    this.heading = 1;
    this.lit = [];
    become("drifting");
}

fn drifting() {
    this.cover([this.middle - 1, this.middle, this.middle + 1]);
    after(beats(DRIFT_BEATS), "drift");
}

fn on_drift() {
    if this.middle + this.heading !in 2..=4 { this.heading = -this.heading }
    this.middle += this.heading;
    become("drifting");
}

fn on_beam(places) {
    this.lit = places;
    this.cover(this.bank);
}

fn on_horn() { become("blown_away") }

fn blown_away() {
    this.cover([]);
    after(beats(DRIFT_BEATS), "drift");
}

fn cover(bank) {
    this.bank = bank;
    this.hides = [];
    let segments = [];
    for place in bank {
        if place in this.lit { continue }
        this.hides.push(place);
        segments.push(`fog.${PLACES[place]}`);
    }
    show(segments);
    tell("ship", "fog");
}
