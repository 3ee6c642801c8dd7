// The ending. The score has become 6:00 AM, the sun is up, and the ferry takes a lap of honour
// while the whale and the serpent play.

const LAP = [3, 4, 5, 6, 5, 4, 3, 2, 1, 0, 1, 2];

fn start() {
    this.frame = 0;
    become("shining");
}

fn shining() {
    let place = LAP[this.frame % LAP.len()];
    let segments = ["sun", "colon", "am", `ferry.${place}`];
    for seat in 1..=SEATS {
        segments += [`rider.${PLACES[place]}.${seat}`, `queue.left.${seat}`, `queue.right.${seat}`];
    }
    show([segments, `whale.${1 + this.frame % 2}`, `serpent.${2 - this.frame % 2}`]);
    after(ticks(27), "next");
}

fn shining_on_next() {
    this.frame += 1;
    this.shining();
}
