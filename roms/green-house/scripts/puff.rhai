// A puff lasts a moment, and is spent on the first worm that it hits.

// The places that each spot reaches, the one nearest the flower first.
const PUFF_REACH = #{ inner: [2, 1], outer: [4, 3] };

fn start() { become("fresh") }

fn fresh() {
    show(`puff.${this.side}.${this.spot}`);
    after(beats(1) / 4, "gone");
    this.strike();
}

fn fresh_on_worm_moved() { this.strike() }

fn strike() {
    for place in PUFF_REACH[this.spot] {
        let worm = first("worm", #{ side: this.side, place: place });
        if worm != () {
            tell(worm, "hit");
            return become("spent");
        }
    }
}

// It stays in sight a little, so that the player sees what killed the worm.
fn spent() { after(beats(1) / 4, "gone") }

fn on_gone() { remove() }
