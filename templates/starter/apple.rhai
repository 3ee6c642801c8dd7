// One apple. It falls a row each beat, down the column that create() gave it.

fn start() { this.row = 0; become("falling") }

fn falling() {
    show(`apple.${this.column}.${this.row}`);
    sound("fall");
    after(beats(1), "step");
}

fn falling_on_step() {
    this.row += 1;
    if this.row < 4 { become("falling") } else { tell("main", "landed", this.column); remove() }
}
