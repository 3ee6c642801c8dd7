// Comparing handwriting. Of three sheets, one has a letter by the same hand as the large one.

// One letter to a round, the easiest first.
const LETTERS = ["d", "r", "p", "t"];
const SHEETS = 3;
const BLOTS = 3;

fn start() {
    this.matched = 0;
    this.blots = 0;
    this.lens = 1;
    say("start");
    this.deal();
    become("settling");
}

// Shuffles the hands among the sheets. Hand 0 wrote the large letter.
fn deal() {
    let unused = [0, 1, 2];
    this.hands = [];
    while unused.len() > 0 { this.hands.push(unused.remove(roll(unused.len()) - 1)) }
    this.letter = LETTERS[this.matched];
    this.crossed = [];
    this.is_found = false;
}

// The lens moves, but a hasty second press chooses nothing.
fn settling() { this.draw(); after(ticks(40), "ready") }
fn settling_on_ready() { become("looking") }
fn settling_on_press(button) { this.steer(button) }
fn settling_on_point(segment) { this.move_to(sheet_of(segment)) }

fn looking() { this.draw() }
fn looking_on_press(button) { if button == "a" { this.choose() } else { this.steer(button) } }
fn looking_on_point(segment) { this.move_to(sheet_of(segment)) }

fn looking_on_pointer_down(segment) {
    let sheet = sheet_of(segment);
    if sheet == () { return }
    this.lens = sheet;
    this.choose();
}

// The sheet that a segment lies on, or ().
fn sheet_of(segment) {
    if segment == () { return }
    for sheet in 0..SHEETS {
        if segment.starts_with(`hand.${sheet}.`) { return sheet }
    }
}

fn steer(button) {
    if button in ["left", "up"] { this.move_to(max(this.lens - 1, 0)) }
    if button in ["right", "down"] { this.move_to(min(this.lens + 1, SHEETS - 1)) }
}

fn move_to(sheet) {
    if sheet == () || sheet == this.lens { return }
    this.lens = sheet;
    sound("tick");
    this.draw();
}

fn choose() {
    if this.hands[this.lens] == 0 {
        this.matched += 1;
        this.is_found = true;
        if this.matched == LETTERS.len() { this.end("matched", "win") } else { become("found") }
    } else if this.lens in this.crossed {
        // One mistake costs one blot only.
        sound("tick");
        this.draw();
    } else {
        this.blots += 1;
        this.crossed.push(this.lens);
        if this.blots == BLOTS { this.end("muddled", "bad") } else { become("blotted") }
    }
}

fn blotted() { sound("bad"); say("wrong"); become("settling") }

fn found() { sound("good"); say("good"); this.draw(); after(ticks(90), "ready") }
fn found_on_ready() { this.deal(); become("settling") }

fn end(result, cue) {
    this.result = result;
    sound(cue);
    say(result);
    this.draw();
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

fn draw() {
    let lit = [`hand.new.${this.letter}`, `hand.${this.lens}.lens`];
    for sheet in 0..SHEETS {
        // A match is left alone beside the large letter.
        if !this.is_found || sheet == this.lens { lit.push(`hand.${sheet}.${this.letter}.${this.hands[sheet]}`) }
    }
    if this.is_found {
        lit.push(`hand.${this.lens}.tick`);
    } else {
        for sheet in this.crossed { lit.push(`hand.${sheet}.cross`) }
    }
    for seal in 0..this.matched { lit.push(`hand.seal.${seal}`) }
    for blot in 0..this.blots { lit.push(`hand.blot.${blot}`) }
    show(lit);
}
