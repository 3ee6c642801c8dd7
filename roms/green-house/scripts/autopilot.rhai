// Plays behind the clock: it picks the pest that will eat first, walks there and sprays.

fn start() { become("watching") }

fn watching() { after(beats(1), "choose") }

fn watching_on_choose() {
    // Beats left, roughly, until the pest reaches its flower.
    let soonest = 9;
    this.goal = ();
    for worm in every("worm") {
        let left = 2 * (4 - worm.place);
        if worm.place > 0 && left < soonest {
            soonest = left;
            // From place 2 it will have crawled on by the time that he is there.
            let outwards = if worm.place == 1 { 1 } else { 2 };
            this.goal = if worm.side == "left" { 2 - outwards } else { 2 + outwards };
        }
    }
    for spider in every("spider") {
        let left = 3 * (4 - spider.place) + 1;
        if spider.place >= 3 && left < soonest {
            soonest = left;
            this.goal = if spider.side == "left" { 7 } else { 9 };
        }
    }
    become(if this.goal == () { "watching" } else { "walking" });
}

fn walking() {
    let button = button_towards(first("gardener").place, this.goal);
    tell("gardener", "button", button);
    if button == "a" { become("watching") } else { after(beats(1) / 4, "step") }
}

fn walking_on_step() { this.walking() }

fn button_towards(place, goal) {
    if place == goal { return "a" }
    let same_floor = if goal <= 4 { place <= 4 } else { place >= 7 };
    if same_floor { return if goal < place { "left" } else { "right" } }
    switch place {
        0 | 1 | 7 => "right",
        3 | 4 | 9 => "left",
        _ => if goal <= 4 { "up" } else { "down" },
    }
}
