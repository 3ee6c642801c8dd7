// The toy itself: which mode it is in, and the buttons that change it.

fn start() { become("lamp_test") }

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
    clear_glass();
    show(all_segments());
    after(ticks(60), "done");
}

fn lamp_test_on_done() { become("clock") }

// The time of day, while the ferryman plays by himself.
fn clock() {
    this.mode = "time";
    clear_glass();
    create("clock_face");
    create("game", #{ mode: "time" });
}

fn clock_on_press(button) {
    if button != "alarm" {
        this.on_press(button);
    } else if first("alarm_setter") != () {
        tell("alarm_setter", "close");
    } else if first("alarm_clock")?.state != "ringing" {
        keep_the_alarm();
        create("alarm_setter");
    }
}

// A save need not have one, so it is made whenever it is missing.
fn keep_the_alarm() {
    if first("alarm_clock") == () { create("alarm_clock") }
}

fn on_minute() { keep_the_alarm() }

// A game's button shows its best score while held, and starts it on release.
fn show_best(game) {
    this.mode = game;
    become("showing_best");
}

fn showing_best() {
    clear_glass();
    show([`game.${this.mode}`, digits("score", min(best(this.mode), DAWN))]);
}

fn showing_best_on_release(button) {
    if button == `game-${this.mode}` { become("playing") }
}

fn playing() {
    clear_glass();
    create("game", #{ mode: this.mode });
}

fn playing_on_done() { become("clock") }

fn clear_glass() {
    remove(["game", "ferry", "pier", "horn", "bell", "sunrise", "autopilot", "clock_face", TRAFFIC, WEATHER]);
    remove("alarm_setter");
    keep_the_alarm();
    show([]);
}

// What `look` prints as `state`: only what the glass shows, so not a ship that the fog hides.
fn report() {
    let game = first("game");
    let ferry = first("ferry");
    let piers = #{ left: #{ waiting: 0, mood: "calm" }, right: #{ waiting: 0, mood: "calm" } };
    for pier in every("pier") { piers[pier.side] = #{ waiting: pier.waiting, mood: pier.mood } }
    let traffic = #{};
    for lane in LANES { traffic[lane.ship] = [] }
    for ship in every("ship", #{ seen: true }) { traffic[ship.name].push(ship.row) }
    #{
        mode: this.mode,
        playing: this.mode != "time",
        over: game?.state in ["won", "lost"],
        won: game?.state == "won",
        score: game?.score ?? 0,
        misses: game?.misses ?? 0,
        place: ferry?.place ?? 0,
        load: ferry?.load ?? 0,
        from: ferry?.from ?? "left",
        horns: first("horn")?.blasts ?? 0,
        held: first("harbour")?.state == "held",
        fog: first("fog")?.hides ?? [],
        piers: piers,
        traffic: traffic,
    }
}
