// The gardener. One press is one step along a line.
//
//     0 - 1 - 2 - 3 - 4      top screen
//             5
//             6              the ladder
//         7 - 8 - 9          bottom screen

fn start() { become("standing") }

fn standing() { show(`gardener.${this.place}`) }

fn standing_on_button(button) {
    if button == "a" {
        if spray_at(this.place) != () { become("spraying") }
    } else {
        this.place = step(this.place, button) ?? this.place;
        this.standing();
    }
}

// This state has no `spraying_on_button`, so while he sprays he takes no input.
fn spraying() {
    show([`gardener.${this.place}`, `pump.${this.place}`]);
    let spray = spray_at(this.place);
    create(spray.kind, spray);
    tell("game", "noise", "spray");
    after(beats(1) / 4, "done");
}

fn spraying_on_done() { become("standing") }

// He has won: he waves from the middle, between two fountains of mist.
fn on_cheer() {
    this.place = 2;
    this.frame = 0;
    become("cheering");
}

fn cheering() {
    let height = 4 - this.frame % 5;
    let spot = if this.frame % 4 < 2 { "inner" } else { "outer" };
    show(["gardener.2", `mist.left.${height}`, `mist.right.${height}`, `puff.left.${spot}`, `puff.right.${spot}`]);
    this.frame += 1;
    after(ticks(10), "wave");
}

fn cheering_on_wave() { become("cheering") }

// Where a direction leads from a place, or () where there is no line.
fn step(place, direction) {
    switch direction {
        "left" => switch place { 1 | 2 | 3 | 4 | 8 | 9 => place - 1 },
        "right" => switch place { 0 | 1 | 2 | 3 | 7 | 8 => place + 1 },
        "down" => switch place { 2 => 5, 5 => 6, 6 => 8 },
        "up" => switch place { 8 => 6, 6 => 5, 5 => 2 },
    }
}

// What his pump makes at a place, or () where it does nothing.
fn spray_at(place) {
    switch place {
        0 => #{ kind: "puff", side: "left", spot: "outer" },
        1 => #{ kind: "puff", side: "left", spot: "inner" },
        3 => #{ kind: "puff", side: "right", spot: "inner" },
        4 => #{ kind: "puff", side: "right", spot: "outer" },
        7 => #{ kind: "mist", side: "left", place: 4 },
        9 => #{ kind: "mist", side: "right", place: 4 },
    }
}
