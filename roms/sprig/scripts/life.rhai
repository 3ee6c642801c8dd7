// Sprig's needs and its growth. They go by the clock and not by ticks, so they go on while the handheld is off.

/// For how long a full meter lasts.
const FULL = #{ food: 28 * HOUR, water: 36 * HOUR, joy: 16 * HOUR };
const PIPS = #{ food: "berry", water: "drop", joy: "heart" };
const FLOWERS = ["daisy", "tulip", "bluebell", "poppy"];
const LEAVES_AT = 6 * HOUR;
const BUD_AT = DAY;
const FLOWER_AT = 3 * DAY;

fn start() {
    this.born = now();
    this.last_seen = now();
    // The minutes until each need is empty.
    this.left = #{ food: FULL.food / 2, water: FULL.water / 2, joy: FULL.joy / 2 };
    this.grown = 0;
    this.flower = ();
    this.update();
}

// However long it has been, this is one sum: a year away costs no more than a minute.
fn on_minute() {
    // A clock that has been set back counts as no time at all.
    let passed = max(now() - this.last_seen, 0);
    this.last_seen = now();
    this.born = min(this.born, now());

    // It grows for as long as it has both food and water.
    this.grown += min(passed, min(this.left.food, this.left.water));
    for need in FULL.keys() {
        this.left[need] = max(this.left[need] - passed, 0);
    }
    if this.grown >= FLOWER_AT && this.flower == () {
        this.flower = next_flower();
    }
    if passed >= DAY {
        tell("main", "missed", passed / DAY);
    }
    this.update();
}

/// Fills half of a meter.
fn on_given(need) {
    this.left[need] = min(this.left[need] + FULL[need] / 2, FULL[need]);
    this.update();
}

// The pots are remembered, so they outlast this Sprig.
fn on_picked() {
    let pots = recall("pots", []);
    if this.flower !in pots {
        remember("pots", pots + [this.flower]);
    }
    this.flower = ();
    this.grown = LEAVES_AT;
    this.update();
}

/// One that is not in a pot yet, if there is one.
fn next_flower() {
    let flowers = shuffle(FLOWERS);
    for flower in flowers {
        if flower !in recall("pots", []) { return flower; }
    }
    flowers[0]
}

fn update() {
    this.pips = #{};
    for need in FULL.keys() {
        // Rounded up, so that the last pip stays until the very end.
        this.pips[need] = (this.left[need] * 4 + FULL[need] - 1) / FULL[need];
        for place in 0..4 {
            draw(`${need}.${place}.0`, if place < this.pips[need] { PIPS[need] });
        }
    }

    let is_wilted = this.left.water == 0;
    put("leaves", if is_wilted { "wilted" }
        else if this.grown >= BUD_AT { "stalk" }
        else if this.grown >= LEAVES_AT { "pair" }
        else { "shoot" });
    draw("flower", if !is_wilted && this.grown >= BUD_AT { this.flower ?? "bud" });
}
