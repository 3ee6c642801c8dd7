//! The console with a core that panics, in each of the places where one can.

use std::fs;
use std::rc::Rc;

use serde_json::{Map, Value, json};

use super::store::{Folders, Store};
use super::{Bots, Change, Console, Reach};
use crate::cartridge::Cartridge;
use crate::cores::Setup;
use crate::diagnostics::Fault;
use crate::machine::{Awaited, BadMove, Button, Core, Event, ObjectId, Seat, Status, Thought, Turns, World};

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

    fn thought(&self) -> Option<Thought> {
        Some(Box::new(|| panic!("no idea")))
    }
}

#[test]
fn a_bug_in_a_core_stops_the_game_and_costs_neither_the_console_nor_the_save() {
    let (at_once, aside) = (Bots::ThinkAtOnce, Bots::ThinkAside);
    for (function, bots) in
        [("handle", at_once), ("report", at_once), ("save", at_once), ("thought", at_once), ("thought", aside)]
    {
        let home = tempfile::tempdir().unwrap();
        let open = || {
            let (cartridge, store) =
                (Cartridge::bundled("green-house").unwrap(), Store::open(Ok(Folders::under(home.path())), || ()));
            Console::with_store(Rc::new(cartridge), Setup::default(), Reach::Everything, store).unwrap()
        };
        let resume = || fs::read_to_string(home.path().join("saves/green-house/resume.json")).unwrap();
        let mut console = open();
        console.push(Change::Button { seat: Seat::FIRST, button: Button::GameA, held: true });
        console.push(Change::Button { seat: Seat::FIRST, button: Button::GameA, held: false });
        (0..200).for_each(|_| console.tick().unwrap());
        console.put_away();
        console.store.catch_up();
        let before = resume();

        console.bots = bots;
        console.game.machine_mut().swap_the_core(Box::new(Buggy(function)));
        while !console.has_failed() {
            let _ = console.tick();
            if function == "save" {
                console.keep_up();
            }
        }
        assert!(console.message().unwrap().text.contains(crate::diagnostics::BUG), "{function}");
        console.put_away();
        console.store.catch_up();
        assert_eq!(resume(), before, "{function}");
        console.restart();
        assert!(console.tick().is_ok() && console.is_running(), "{function}");
    }
}
