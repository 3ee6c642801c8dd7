// A worm appears in the centre at place 0 and crawls to place 4, beside its flower.

// What killing it is worth, by its place.
const WORM_POINTS = [0, 1, 1, 2, 3];

fn start() { become("crawling") }

fn crawling() {
    show(`worm.${this.side}.${this.place}`);
    tell("game", "noise", "step");
    tell("puff", "worm_moved");
    after(beats(2), "step");
}

fn crawling_on_step() {
    if this.place == 4 {
        tell("game", "eaten", #{ screen: "top", side: this.side });
    } else {
        this.place += 1;
        become("crawling");
    }
}

fn crawling_on_hit() {
    tell("game", "points", WORM_POINTS[this.place]);
    remove();
}
