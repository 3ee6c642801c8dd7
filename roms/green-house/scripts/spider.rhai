// A spider appears at place 0 and comes down to place 4, above its flower.

fn start() {
    tell("game", "noise", "step");
    become("hanging");
}

fn hanging() {
    show(`spider.${this.side}.${this.place}`);
    tell("mist", "spider_moved");
    after(beats(3), "step");
}

fn hanging_on_step() {
    if this.place == 4 {
        tell("game", "eaten", #{ screen: "bottom", side: this.side });
    } else {
        this.place += 1;
        tell("game", "noise", "step");
        become("hanging");
    }
}

// Hit at either end of its thread it is killed; between them it is driven back one place.
fn hanging_on_hit() {
    tell("game", "points", if this.place == 4 { 3 } else { 1 });
    if this.place == 4 || this.place == 0 {
        remove();
    } else {
        this.place -= 1;
        become("hanging");
    }
}
