// Plays behind the clock: it waits for two passengers while it dares, then picks its way across.

fn start() { after(ticks(22), "look") }

fn on_look() {
    let ferry = first("ferry");
    let onward = if ferry.from == "left" { 1 } else { -1 };
    if ferry.state == "ready" && !is_worth_waiting(ferry) {
        if is_clear(ferry.place + onward) {
            steer(onward);
        } else if !is_clear(ferry.place) {
            if is_clear(ferry.place - onward) { steer(-onward) } else { tell("horn", "button", "a") }
        }
    }
    this.start();
}

fn is_worth_waiting(ferry) {
    if ferry.place !in [0, 6] || ferry.load == SEATS { return false }
    let far_side = if ferry.from == "left" { "right" } else { "left" };
    let boarding = first("pier", #{ side: ferry.from }).waiting > 0;
    boarding || ferry.load < 2 && first("pier", #{ side: far_side }).mood == "calm"
}

fn is_clear(place) { (first("ship", #{ place: place, state: "sailing" })?.due ?? 99) > 3 }

fn steer(step) { tell("ferry", "button", if step < 0 { "left" } else { "right" }) }
