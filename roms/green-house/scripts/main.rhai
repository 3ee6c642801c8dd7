// The toy itself: which mode it is in, and the buttons that change it.
//
// Each file here is one kind of object, and each object is a state machine:
//   fn clock()              runs on entering the state "clock"; every object begins in "start"
//   fn clock_on_press(b)    handles the event "press" while in that state
//   fn on_press(b)          handles it in any state that has no function of its own

fn start() {
    create("alarm_clock");
    become("lamp_test");
}

fn on_press(button) {
    switch button {
        "game-a" => this.show_best("a"),
        "game-b" => this.show_best("b"),
        "time" => become("clock"),
        "reset" => become("lamp_test"),
    }
}

// At power-on and on reset, every segment lights for a moment.
fn lamp_test() {
    this.mode = "time";
    this.clear_glass();
    show(all_segments());
    after(ticks(60), "done");
}

fn lamp_test_on_done() { become("clock") }
fn lamp_test_on_press(button) { this.clock_on_press(button) }

// The time of day, while the gardener plays by himself.
fn clock() {
    this.mode = "time";
    this.clear_glass();
    create("clock_face");
    create("game", #{ mode: "time" });
}

fn clock_on_press(button) {
    if button != "alarm" {
        this.on_press(button);
    } else if first("alarm_clock").state != "ringing" {
        become("setting_alarm");
    }
}

fn setting_alarm() {
    this.clear_glass();
    create("alarm_setter");
}

fn setting_alarm_on_press(button) {
    if button == "alarm" { become("clock") } else { this.on_press(button) }
}

fn setting_alarm_on_done() { become("clock") }

// A game's button shows its best score while held, and starts it on release.
fn show_best(game) {
    this.chosen = game;
    become("showing_best");
}

fn showing_best() {
    this.clear_glass();
    show([`game.${this.chosen}`, digits("score", min(best(this.chosen), WINNING_SCORE))]);
}

fn showing_best_on_release(button) {
    if button == `game-${this.chosen}` { become("playing") }
}

fn playing() {
    this.mode = this.chosen;
    this.clear_glass();
    create("game", #{ mode: this.mode });
}

fn playing_on_done() { become("playing") }
fn playing_on_left() { become("clock") }

fn clear_glass() {
    remove(["game", "gardener", "flower", PESTS_AND_SPRAY, "autopilot", "clock_face", "alarm_setter"]);
    show([]);
    freeze(0);
}

// What `look` prints as `state`. While `playing`, the console guards the game from stray buttons.
fn report() {
    let game = first("game");
    #{
        mode: this.mode,
        playing: first("main").state in ["showing_best", "playing"],
        score: game?.score ?? 0,
        misses: game?.misses ?? 0,
        over: game?.state in ["won", "lost"],
        won: game?.state == "won",
    }
}
