// The game and the hedgehog. Each .rhai file is a kind of object; one "main" is made at power-on.
// fn STATE() runs on entering a state, and fn STATE_on_EVENT() on an event in that state.

fn start() {
    this.score = 0;  // an object keeps its fields in `this`
    this.misses = 0;
    this.place = 1;
    remove("apple");
    set_beat(40);  // in ticks, 60 to a second
    write("message", "Catch the apples!");
    become("playing");
}

fn playing() { this.draw(); this.playing_on_drop() }

fn playing_on_drop() {
    create("apple", #{ column: roll(3) - 1 });
    after(beats(3), "drop");
}

fn playing_on_press(button) {
    if button == "left" && this.place > 0 { this.place -= 1 }
    if button == "right" && this.place < 2 { this.place += 1 }
    if button == "game-a" { become("start") }
    this.draw();
}

fn playing_on_landed(column) {
    if column == this.place {
        this.score += 1;
        set_beat(max(40 - this.score, 10));
        write("message", "");
        sound("catch");
    } else {
        this.misses += 1;
        if this.misses < 3 { sound("miss") } else { become("over") }
    }
    this.draw();
}

// Entering a state cancels this object's alarms, so no more apples drop.
fn over() { remove("apple"); sound("over"); write("message", "Game over. Press {A}") }
fn over_on_press(button) { if button in ["a", "game-a"] { become("start") } }

// show() replaces all that this object lit before. The names are ids in glass.svg.
fn draw() {
    let lit = digits("score", this.score) + [`hedgehog.${this.place}`];
    for n in 0..this.misses { lit.push(`miss.${n}`) }
    show(lit);
}

// What a play script can `expect`.
fn report() { #{ score: this.score, misses: this.misses, over: this.misses == 3, place: this.place } }
