// Mist rises from place 4 to place 0, and is spent when it meets the spider.
// It looks for the spider after every move of either, so the two never pass through each other.

// A side holds one mist at a time.
fn start() {
    remove(first("mist", #{ side: this.side, state: "spent" }));
    if first("mist", #{ side: this.side, state: "rising" }) == () { become("rising") } else { remove() }
}

fn rising() {
    show(`mist.${this.side}.${this.place}`);
    after(beats(1) / 4, "step");
    this.strike();
}

fn rising_on_step() {
    if this.place == 0 {
        remove();
    } else {
        this.place -= 1;
        become("rising");
    }
}

fn rising_on_spider_moved() { this.strike() }

fn strike() {
    let spider = first("spider", #{ side: this.side, place: this.place });
    if spider != () {
        tell(spider, "hit");
        become("spent");
    }
}

// It stays in sight a little, so that the player sees what hit the spider.
fn spent() { after(beats(1) / 4, "gone") }

fn spent_on_gone() { remove() }
