// The row of things that you can do, and the ring around the chosen one.

const TASKS = ["feed", "water", "dance", "pick"];

fn start() {
    this.chosen = 0;
    this.update();
}

fn on_press(button) {
    if !is_free() { return; }
    switch button {
        "left" => this.choose(this.chosen - 1),
        "right" => this.choose(this.chosen + 1),
        "a" => tell("main", TASKS[this.chosen]),
    }
}

fn on_pointer_down(cell) {
    for (task, place) in TASKS {
        if cell == `task.${place}.0` && is_free() {
            this.choose(place);
            tell("main", task);
        }
    }
}

fn on_minute() { this.update() }

fn is_free() { first("main").state in ["resting", "talking"] }

fn choose(place) {
    this.chosen = (place + TASKS.len()) % TASKS.len();
    sound("tick");
    this.update();
}

fn update() {
    for (picture, place) in [meal(), "can", "notes", "scissors"] {
        draw(`task.${place}.0`, picture);
    }
    show(`chosen.${TASKS[this.chosen]}`);
}
