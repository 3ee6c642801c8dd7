// The ferry. One press is one step, and `this.from` is the pier that its passengers came from.
//
//     0 - 1 - 2 - 3 - 4 - 5 - 6
//   pier       the lanes      pier

// What each place is called in the segments that are drawn once and mirrored.
const PLACES = ["left.pier", "left.outer", "left.inner", "middle", "right.inner", "right.outer", "right.pier"];
const SEATS = 3;

// How long a step takes, in ticks, by the number aboard.
const STEP_TICKS = [6, 10, 14, 18];

fn start() { become("ready") }

fn ready() {
    this.draw();
    if pier_at(this.place) != () { after(ticks(12), "call") }
}

fn ready_on_button(button) {
    let place = switch button { "left" => this.place - 1, "right" => this.place + 1 };
    if place == () || place < 0 || place >= PLACES.len() { return }
    this.place = place;
    tell("game", "noise", "step");
    become("moving");
}

// At a pier, those who wait come aboard one by one.
fn ready_on_call() {
    if this.load < SEATS { tell(first("pier", #{ side: this.from }), "all_aboard") }
    this.ready();
}

fn on_passenger() {
    this.load += 1;
    tell("game", "noise", `board-${this.load}`);
    this.draw();
}

fn moving() {
    this.draw();
    this.next = ();
    let pier = pier_at(this.place);
    if pier != () && pier != this.from {
        this.from = pier;
        this.fare = 0;
        become("landing");
    } else {
        after(ticks(STEP_TICKS[this.load]), "arrive");
    }
}

// A press that comes during a step is kept until the step ends.
fn moving_on_button(button) {
    if button in ["left", "right"] { this.next = button }
}

fn moving_on_arrive() {
    become("ready");
    if this.next != () { tell("ferry", "button", this.next) }
}

// The first passenger ashore pays 1, the second 2 and the third 3.
fn landing() {
    if this.load == 0 { become("ready") } else { after(ticks(10), "ashore") }
}

fn landing_on_ashore() {
    this.load -= 1;
    this.fare += 1;
    tell("game", "fare", this.fare);
    this.draw();
    this.landing();
}

// It lies still during a miss, though passengers who have arrived still go ashore and pay.
fn on_halt() { become("halted") }
fn landing_on_halt() {}
fn halted() {}
fn halted_on_resume() { become("ready") }

// Rammed, it flashes, loses its passengers and starts again from the pier that it left.
fn on_sink() { become("sinking") }

fn sinking() {
    this.draw();
    after(ticks(12), "under");
    after(ticks(24), "up");
}

fn sinking_on_under() { show([]) }
fn sinking_on_up() { this.sinking() }
fn sinking_on_halt() {}

fn sinking_on_resume() {
    this.load = 0;
    this.place = if this.from == "left" { 0 } else { 6 };
    become("ready");
}

fn draw() {
    let segments = [`ferry.${this.place}`];
    for seat in 1..=this.load { segments.push(`rider.${PLACES[this.place]}.${seat}`) }
    show(segments);
}

fn pier_at(place) { switch place { 0 => "left", 6 => "right" } }
