// The harbour master: he launches the ships and beats the time that they keep.

// Each lane crosses the ferry's path at one place. Its ships take `pace` beats over each row.
const LANES = [
    #{ place: 1, ship: "sloop", pace: 4 },
    #{ place: 2, ship: "whale", pace: 5 },
    #{ place: 3, ship: "steamer", pace: 6 },
    #{ place: 4, ship: "speedboat", pace: 3 },
    #{ place: 5, ship: "serpent", pace: 5 },
];
const ROWS = 4;

// The chance in a hundred that a lane with room takes a ship, for each hour.
const BUSTLE = [30, 40, 48, 56, 64, 72];

const HOLD_BEATS = 8;
const BREATHER_BEATS = 30;

fn start() {
    this.beat = 0;
    this.quiet_until = 0;
    become("open");
}

fn open() { after(beats(1), "beat") }

fn open_on_beat() {
    this.beat += 1;
    if this.beat >= this.quiet_until {
        for lane in LANES {
            if this.beat % lane.pace == 0 { offer_ship(lane) }
        }
    }
    tell("ship", "beat");
    this.open();
}

fn on_new_hour() { this.quiet_until = this.beat + BREATHER_BEATS }

fn on_horn() { become("held") }
fn held() { after(beats(HOLD_BEATS), "done") }
fn held_on_done() { become("open") }

// A new ship is due one beat later than its rows add up to, as it hears the beat that launches it.
fn offer_ship(lane) {
    let due = ROWS * lane.pace + 1;
    if roll(100) <= BUSTLE[first("game").score / HOUR] && is_fair(lane, due) {
        create("ship", #{ name: lane.ship, place: lane.place, pace: lane.pace, due: due });
    }
}

// There is always a way out: ships in one lane keep an empty row between them, and ships in
// neighbouring lanes cross at least two beats apart, which is time for the slowest step.
fn is_fair(lane, due) {
    for ship in every("ship") {
        let gap = switch abs(ship.place - lane.place) { 0 => 2 * lane.pace, 1 => 2, _ => 0 };
        if abs(ship.due - due) < gap { return false }
    }
    true
}
