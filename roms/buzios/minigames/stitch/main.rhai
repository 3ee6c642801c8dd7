// Mending the coat. The needle swings along the seam, and `a` or a click sews where it stands.

const PLACES = 10;
const KNOTS = 3;
// Ticks that the needle stays at a place, before the first stitch and before the last.
const SLOWEST = 36;
const FASTEST = 18;
// A press this many ticks after the needle has left the mark still counts.
const GRACE = 6;

fn start() {
    // The tear runs from `left` to `right`, and closes from both ends.
    this.left = 0;
    this.right = PLACES - 1;
    this.knots = 0;
    this.tail = 0;
    say("start");
    this.choose_hole();
    become("threading");
}

// Marks one end of the tear, and takes the needle to the far end of the seam.
fn choose_hole() {
    this.hole = if roll(2) == 1 { this.left } else { this.right };
    this.way = if this.hole < PLACES / 2 { -1 } else { 1 };
    this.needle = if this.way == 1 { 0 } else { PLACES - 1 };
}

// A press meant for the last line of the story makes no knot.
fn threading() { this.draw(this.tools()); after(ticks(90), "ready") }
fn threading_on_ready() { become("swinging") }

fn swinging() {
    this.just_left = false;
    set_beat(SLOWEST - (SLOWEST - FASTEST) * this.sewn() / (PLACES - 1));
    this.draw(this.tools());
    after(beats(1), "step");
}

fn swinging_on_step() {
    if this.needle == this.hole {
        this.just_left = true;
        after(ticks(GRACE), "too_late");
    }
    if this.needle + this.way !in 0..PLACES { this.way = -this.way }
    this.needle += this.way;
    this.tail = 1 - this.tail;
    sound("tick");
    this.draw(this.tools());
    after(beats(1), "step");
}

fn swinging_on_too_late() { this.just_left = false }
fn swinging_on_press(button) { if button == "a" { this.sew() } }
fn swinging_on_pointer_down() { this.sew() }

fn sew() {
    if this.needle == this.hole || this.just_left {
        this.needle = this.hole;
        if this.hole == this.left { this.left += 1 } else { this.right -= 1 }
        if this.sewn() == PLACES { this.end("neat", "win") } else { become("stitched") }
    } else {
        this.knots += 1;
        if this.knots == KNOTS { this.end("crooked", "bad") } else { become("knotted") }
    }
}

fn stitched() {
    sound("good");
    say("good");
    this.draw([`stitch.needle.${this.needle}`, "stitch.shine"]);
    after(ticks(50), "ready");
}

fn stitched_on_ready() { this.choose_hole(); become("swinging") }

// The needle rests where it missed, to show by how much.
fn knotted() { sound("bad"); say("knot"); this.draw(this.tools()); after(ticks(90), "ready") }
fn knotted_on_ready() { this.choose_hole(); become("swinging") }

fn end(result, cue) {
    this.result = result;
    sound(cue);
    say(result);
    this.draw(if result == "neat" { ["stitch.shine"] } else { [] });
    become("ending");
}

// The last line stays for a second at least, and five at most.
fn ending() { after(ticks(60), "ready") }
fn ending_on_ready() { become("leaving") }

fn leaving() { after(ticks(240), "ready") }
fn leaving_on_ready() { become("gone") }
fn leaving_on_press(button) { if button == "a" { become("gone") } }
fn leaving_on_pointer_down() { become("gone") }

fn gone() { finish(this.result) }

fn sewn() { PLACES - (this.right - this.left + 1) }

fn tools() { [`stitch.needle.${this.needle}`, `stitch.mark.${this.hole}`] }

fn draw(extras) {
    let lit = extras + ["stitch.cat", `stitch.tail.${this.tail}`];
    for place in 0..PLACES {
        let is_torn = place >= this.left && place <= this.right;
        lit.push(if is_torn { `stitch.tear.${place}` } else { `stitch.sewn.${place}` });
    }
    for knot in 0..this.knots { lit.push(`stitch.knot.${knot}`) }
    show(lit);
}
