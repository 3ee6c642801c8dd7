// Plays behind the clock: it picks the most urgent pest, walks there, looks again and sprays.

fn start() { become("watching") }

fn watching() { after(beats(1) / 2, "look") }

fn on_look() {
    this.goal = best_spot();
    if this.goal == () {
        become("watching");
    } else if this.goal == first("gardener").place {
        tell("gardener", "button", "a");
        become("watching");
    } else {
        become("walking");
    }
}

fn walking() {
    let place = first("gardener").place;
    if place == this.goal {
        this.on_look();
    } else {
        tell("gardener", "button", button_towards(place, this.goal));
        after(beats(1) / 4, "step");
    }
}

fn walking_on_step() { this.walking() }

// The oldest worm is the furthest along. A spider is left until one spray will kill it.
fn best_spot() {
    let worm = first("worm");
    let place = worm?.place ?? 0;
    let spider = first("spider", #{ place: 4 });
    if spider != () && place < 3 {
        if spider.side == "left" { 7 } else { 9 }
    } else if place > 0 {
        let outwards = if place < 3 { 1 } else { 2 };
        if worm.side == "left" { 2 - outwards } else { 2 + outwards }
    }
}

fn button_towards(place, goal) {
    let same_floor = if goal <= 4 { place <= 4 } else { place >= 7 };
    if same_floor { return if goal < place { "left" } else { "right" } }
    switch place {
        0 | 1 | 7 => "right",
        3 | 4 | 9 => "left",
        _ => if goal <= 4 { "up" } else { "down" },
    }
}
