// Shows every segment. The arrows then step through them by name, and A shows them all again.

fn start() {
    this.number = 0;  // from 1; 0 stands for all
    show(all_segments());
    write("name", "");
}

fn on_press(button) {
    let count = all_segments().len();
    switch button {
        "right" | "down" => this.light(this.number % count + 1),
        "left" | "up" => this.light(if this.number > 1 { this.number - 1 } else { count }),
        "a" | "reset" => become("start"),
    }
}

fn light(number) {
    let names = all_segments();
    this.number = number;
    show(names[number - 1]);
    write("name", `${number}/${names.len()}  ${names[number - 1]}`);
}

// What a play script can `expect`.
fn report() {
    let names = all_segments();
    let all = this.number == 0;
    #{ playing: false, showing: if all { names.len() } else { 1 }, segment: if all { "" } else { names[this.number - 1] } }
}
