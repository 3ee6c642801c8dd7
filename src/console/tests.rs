//! The console on a host with no disk and no threads, and with a core that panics wherever one can.

use std::path::Path;
use std::rc::Rc;

use serde_json::{Map, Value, json};

use super::play_script::{Files, Runner, lines};
use super::store::Store;
use super::{Bots, Console, Control, Mode};
use crate::audio::WavRecorder;
use crate::cartridge::{Cartridge, Origin};
use crate::cores::Setup;
use crate::diagnostics::Fault;
use crate::host::{Host, Sandbox};
use crate::machine::Button::{A, Down, GameA, Menu, Up};
use crate::machine::{Awaited, BadMove, BotSearch, Button, Core, Event, ObjectId, Seat, Status, Turns, World};

const RESUME: &str = "/saves/green-house/resume.json";

pub(super) fn open(host: &Host, cartridge: &str, setup: Setup) -> Console {
    let cartridge = Rc::new(Cartridge::bundled(cartridge).unwrap());
    Console::new(cartridge, setup, Mode::Full, Store::open(host.clone())).unwrap()
}

/// As a page would, it gives the jobs what is left of each tick.
pub(super) fn wait(console: &mut Console, ticks: u32) {
    for _ in 0..ticks {
        console.tick().unwrap();
        console.store.host.jobs.run_a_slice();
        console.update();
    }
}

pub(super) fn press(console: &mut Console, buttons: &[Button]) {
    for (&button, held) in buttons.iter().flat_map(|button| [(button, true), (button, false)]) {
        console.use_control(Seat::FIRST, button.into(), held);
        wait(console, 1);
    }
}

pub(super) fn playing_green_house(host: &Host) -> Console {
    let mut console = open(host, "green-house", Setup::default());
    press(&mut console, &[GameA]);
    wait(&mut console, 200);
    console
}

#[test]
fn a_slot_of_the_first_release_has_a_picture_though_evolution_has_been_redrawn() {
    let (host, old) = (Host::in_memory(), include_bytes!("../../tests/fixtures/save-1-evolution.json"));
    host.storage.write(Path::new("/saves/evolution/slot-1.json"), old).unwrap();
    let console = open(&host, "evolution", Setup::default());
    let slot = console.saves.read_the_slots(&console.running.game).remove(0).1.unwrap().unwrap();
    assert!(slot.picture.faces.iter().flatten().count() > 100);
}

pub(super) fn title(console: &Console) -> String {
    console.overlay().page.unwrap().title
}

#[test]
fn a_game_is_kept_as_it_is_played_and_the_next_console_offers_it() {
    let host = Host::in_memory();
    let mut first = playing_green_house(&host);
    assert!(host.storage.is_file(Path::new(RESUME)));
    press(&mut first, &[Menu]);
    let mut next = open(&host, "green-house", Setup::default());
    next.welcome();
    assert_eq!(title(&next), "Welcome back");
    assert_eq!(next.overlay().page.unwrap().note, "Left 1 Jan 12:00, score 0.");
    assert_eq!(next.machine().snapshot(), first.machine().snapshot());
}

#[test]
fn a_console_that_is_dropped_finishes_the_writes_that_wait() {
    let host = Host::in_memory();
    let mut console = open(&host, "green-house", Setup::default());
    press(&mut console, &[GameA]);
    console.picture_size = Some("82x110".parse().unwrap());
    for control in [Control::Mute, Control::Screenshot, Menu.into()] {
        console.use_control(Seat::FIRST, control, true);
    }
    let are_written = || [RESUME, "/settings.toml", "/captures"].map(|path| host.storage.exists(Path::new(path)));
    assert_eq!(are_written(), [false; 3]);
    drop(console);
    assert_eq!(are_written(), [true; 3]);
}

#[test]
fn a_slot_is_saved_and_loaded_and_a_damaged_one_is_set_aside() {
    let (host, slot) = (Host::in_memory(), Path::new("/saves/green-house/slot-1.json"));
    host.storage.write(slot, b"{").unwrap();
    let mut console = playing_green_house(&host);
    press(&mut console, &[Menu, Down, Down, A, Up, A]);
    assert_eq!(title(&console), "Save over it?");
    press(&mut console, &[Down, A]);
    assert_eq!(host.storage.read(&slot.with_added_extension("damaged-1")).unwrap(), b"{");

    let mut next = open(&host, "green-house", Setup::default());
    press(&mut next, &[Menu, Down, Down, Down, A, A]);
    assert_eq!(next.overlay().badge.unwrap().text, "Loaded");
    assert_eq!(next.machine().state(), console.machine().state());
    assert_eq!(next.machine().world().tick, console.machine().world().tick);
}

#[test]
fn bots_finish_the_same_game_in_slices_as_at_once() {
    let host = Host::in_memory();
    let moves = [Bots::ThinkAtOnce, Bots::ThinkInJobs(Rc::clone(&host.jobs))].map(|bots| {
        let mut console =
            open(&host, "cat-arena", Setup::default().option("menus", "off").option("seats", "easy,easy"));
        console.running.bots = bots;
        console.saves.record_to("/game.play".into(), &mut console.running.game).unwrap();
        while !console.machine().status().unwrap().is_over {
            wait(&mut console, 1);
        }
        console.saves.finish(&console.running.game).unwrap();
        let replay = host.storage.read_text(Path::new("/game.play")).unwrap();
        Vec::from_iter(replay.lines().filter(|line| !line.starts_with("wait")).map(str::to_owned))
    });
    assert!(moves[0].len() > 20 && moves[0] == moves[1], "{moves:?}");
}

#[test]
fn a_screenshot_is_drawn_in_slices_while_the_game_goes_on() {
    let host = Host::in_memory();
    let mut console = playing_green_house(&host);
    console.picture_size = Some("82x110".parse().unwrap());
    console.use_control(Seat::FIRST, Control::Screenshot, true);
    let path = Path::new("/captures/green-house-2000-01-01-120000.png");
    wait(&mut console, 10);
    assert!(!host.storage.exists(path));
    while host.jobs.run_a_slice() {}
    console.update();
    assert!(console.overlay().badge.unwrap().text.starts_with("Saved green-house-2000-01-01-120000.png\n"));
    assert_eq!(image::load_from_memory(&host.storage.read(path).unwrap()).unwrap().width(), 82);
}

#[test]
fn a_stranger_s_cartridge_starts_from_memory_only_once_it_has_passed_its_trial() {
    let try_out = |path: &Path| if path.ends_with("good") { Ok(()) } else { Err(Fault::new("it is bad")) };
    let host = Host { sandbox: Some(Sandbox { try_out, picture_of: |_| None }), ..Host::in_memory() };
    let starter = Origin::template("starter");
    for (name, bytes) in starter.source().unwrap().copy().unwrap() {
        ["/good", "/bad"].iter().for_each(|folder| host.storage.write(&Path::new(folder).join(&name), &bytes).unwrap());
    }
    let mut console = Console::on_the_shelf(Setup::default(), Store::open(host.clone()), Default::default()).unwrap();
    for (folder, is_refused) in [("/bad", true), ("/good", false)] {
        console.start(Origin::Stored(host.storage.clone(), folder.into()));
        assert_eq!(console.overlay().badge.unwrap().text, "Loading");
        wait(&mut console, 1);
        assert_eq!(console.is_in_a_menu(), is_refused);
    }
    assert_eq!(console.alert().unwrap().text, "it is bad");
    assert_eq!(
        (console.cartridge().origin.path(), &*console.settings.opened),
        (Some(Path::new("/good")), &["/good".to_owned()][..])
    );
}

/// It panics in the function of that name.
#[derive(Clone, Copy)]
struct Buggy(&'static str);

impl Buggy {
    fn enter(self, function: &str) {
        assert_ne!(self.0, function);
    }
}

impl Core for Buggy {
    fn handle(&mut self, _: &mut World, _: Event<'_>) -> Result<(), Fault> {
        self.enter("handle");
        Ok(())
    }

    fn report(&self, _: &World) -> Result<Map<String, Value>, Fault> {
        Ok(Map::new())
    }

    fn status(&self, _: &World) -> Result<Status, Fault> {
        self.enter("report");
        Ok(Status { is_playing: true, ..Status::default() })
    }

    fn fields(&self, _: ObjectId) -> Map<String, Value> {
        Map::new()
    }

    fn save(&self) -> Value {
        self.enter("save");
        json!("no game")
    }

    fn load(&mut self, _: &mut World, _: &Value) -> Result<(), String> {
        Ok(())
    }

    fn turns(&self) -> Option<&dyn Turns> {
        (self.0 == "thought").then_some(self)
    }
}

impl Turns for Buggy {
    fn awaited(&self) -> Awaited {
        Awaited::Bot
    }

    fn moves(&self) -> Vec<String> {
        Vec::new()
    }

    fn check(&self, _: &str) -> Result<(), BadMove> {
        Ok(())
    }

    fn bot_search(&self) -> Option<BotSearch> {
        Some(Box::new(|| panic!("no idea")))
    }
}

#[test]
fn a_bug_in_a_core_stops_the_game_and_costs_neither_the_console_nor_the_save() {
    let in_jobs = |host: Host| ("thought", Bots::ThinkInJobs(Rc::clone(&host.jobs)), host);
    let with_threads = Host { jobs: Host::desktop(|| ()).jobs, ..Host::in_memory() };
    let at_once =
        ["handle", "report", "save", "thought"].map(|function| (function, Bots::ThinkAtOnce, Host::in_memory()));
    for (function, bots, host) in at_once.into_iter().chain([Host::in_memory(), with_threads].map(in_jobs)) {
        let resume = |console: &mut Console| {
            console.saves.save_everything(&mut console.running);
            console.store.flush();
            host.storage.read_text(Path::new(RESUME)).unwrap()
        };
        let mut console = playing_green_house(&host);
        let before = resume(&mut console);

        console.running.bots = bots;
        console.running.game.machine_mut().swap_the_core(Box::new(Buggy(function)));
        while !console.running.has_failed() {
            let _ = console.tick();
            host.jobs.run_a_slice();
            if function == "save" {
                console.update();
            }
        }
        assert!(console.alert().unwrap().text.contains(crate::diagnostics::BUG), "{function}");
        assert_eq!(resume(&mut console), before, "{function}");
        console.restart();
        assert!(console.tick().is_ok() && console.is_running(), "{function}");
    }
}

/// A chip with a 32,768 Hz crystal. It sounds 512 Hz while `a` is held, and otherwise sleeps.
struct Buzzer(bool);

impl Core for Buzzer {
    fn handle(&mut self, _: &mut World, event: Event<'_>) -> Result<(), Fault> {
        self.0 = matches!(event, Event::Press(_, A));
        Ok(())
    }

    fn wants_ticks(&self) -> bool {
        self.0
    }

    fn tick(&mut self, world: &mut World) -> Result<(), Fault> {
        let cycles = (world.tick - 1) * 32_768 / 60..world.tick * 32_768 / 60;
        world.samples.extend(cycles.map(|cycle| if cycle % 64 < 32 { i16::MAX } else { -i16::MAX }));
        Ok(())
    }

    fn report(&self, _: &World) -> Result<Map<String, Value>, Fault> {
        Ok(Map::new())
    }

    fn status(&self, _: &World) -> Result<Status, Fault> {
        Ok(Status::default())
    }

    fn fields(&self, _: ObjectId) -> Map<String, Value> {
        Map::new()
    }

    fn save(&self) -> Value {
        json!(self.0)
    }

    fn load(&mut self, _: &mut World, _: &Value) -> Result<(), String> {
        Ok(())
    }
}

#[test]
fn a_core_that_asks_for_every_tick_is_not_slept_through_and_its_samples_are_heard_in_time() {
    let mut console = open(&Host::in_memory(), "green-house", Setup::default());
    console.running.game.machine_mut().swap_the_core(Box::new(Buzzer(false)));
    let (cartridge, file) = (Rc::clone(&console.running.game.cartridge), tempfile::NamedTempFile::new().unwrap());
    let mut wav = WavRecorder::create(file.path(), file.reopen().unwrap(), Vec::new()).unwrap();
    let mut runner = Runner::new(console, Files::sealed(&cartridge.source, ""));
    runner.wav = Some(&mut wav);
    for (script, may_sleep) in [("wait 120", true), ("hold a\nwait 60", false), ("release a\nwait 30", true)] {
        runner.play("", lines("", script.as_bytes()), &mut std::io::sink()).unwrap();
        assert_eq!(runner.console.quiet_ticks() != Some(0), may_sleep, "{script}");
    }
    wav.finish().unwrap();
    let heard: Vec<i16> = hound::WavReader::open(file.path()).unwrap().samples().map(Result::unwrap).collect();
    let is_loud = |sample: &i16| *sample != 0;
    assert_eq!([heard.iter().position(is_loud), heard.iter().rposition(is_loud)], [Some(96_000), Some(143_999)]);
    assert_eq!(heard.windows(2).filter(|pair| pair[0] <= 0 && pair[1] > 0).count(), 512);
}
