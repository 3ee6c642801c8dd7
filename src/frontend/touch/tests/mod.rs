//! Games that are played by real touches at real pixels, on a phone that is only in memory.

mod buttons;
mod layout;
mod set_up;
mod story;
mod tables;

use std::rc::Rc;

use serde_json::Value;

use super::{Phase, Touch};
use crate::cartridge::{Cartridge, Handheld, Origin};
use crate::console::store::Store;
use crate::console::{Console, Mode};
use crate::cores::{Affordance, Guide, Setup};
use crate::display::touch::CaseLayer;
use crate::display::{Density, Picture, Rect, Size};
use crate::frontend::{Controls, Screen, Session, Viewport};
use crate::host::Host;
use crate::machine::{Awaited, Button};

type Pixel = (i32, i32);

const UPRIGHT: &str = "390x844";
const SIDEWAYS: &str = "844x390";

/// A pixel is a point on it.
struct Phone {
    session: Session,
    screen: Screen,
    controls: Controls,
    viewport: Viewport,
    /// What has been presented, box by box.
    pixels: Vec<u32>,
}

/// With an empty program, and a drawing of one segment.
fn made_up_set(name: &str) -> Cartridge {
    let host = Host::in_memory();
    let drawing =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 14 10'><circle r='5'><title>0.0.0</title></circle></svg>";
    for file in &Handheld::called(name).unwrap().files {
        let bytes = if file.role.starts_with("screen") { drawing.into() } else { vec![0; file.size as usize] };
        host.storage.write(format!("/{name}/{}", file.name).as_ref(), &bytes).unwrap();
    }
    Cartridge::load(Origin::Stored(host.storage.clone(), format!("/{name}").into())).unwrap()
}

fn middle(area: Rect) -> Pixel {
    (area.left.midpoint(area.right), area.top.midpoint(area.bottom))
}

impl Phone {
    fn with(id: &str, size: &str) -> Self {
        Self::holding(Cartridge::bundled(id).unwrap(), size, Some(Density::default()))
    }

    fn holding(cartridge: Cartridge, size: &str, touch: Option<Density>) -> Self {
        let store = Store::open(Host::in_memory());
        let mut console = Console::new(Rc::new(cartridge), Setup::default(), Mode::Full, store).unwrap();
        console.settings.touch = touch;
        let size: Size = size.parse().unwrap();
        let (viewport, pixels) = (Viewport { size, density: Density::default() }, vec![0; size.rect().area()]);
        let (screen, controls) = Default::default();
        let mut phone = Self { session: Session::new(console), screen, controls, viewport, pixels };
        phone.wait(1);
        phone
    }

    /// Gives what was painted.
    fn draw(&mut self) -> Vec<Rect> {
        self.controls.do_what_is_due(&mut self.session, &mut self.screen);
        let Some(frame) = self.screen.update(&mut self.session, Some(self.viewport)) else { return Vec::new() };
        frame.damage.iter().for_each(|&area| frame.picture.paint(area, &mut self.pixels));
        frame.damage
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.session.console.tick().unwrap());
        self.session.console.running.game.settle();
        self.draw();
        if let Some(layer) = self.screen.case_layer().filter(|layer| layer.is_gliding()) {
            layer.glide(60.0);
            self.draw();
        }
    }

    /// Until the game waits for a person.
    fn settle(&mut self) {
        (0..4).for_each(|_| self.session.console.tick().unwrap());
        while self.session.console.is_running() && self.awaited().is_some_and(|it| it != Awaited::Person) {
            (0..6).for_each(|_| self.session.console.tick().unwrap());
            // A screen asks these all through a move.
            self.ask(|guide| (guide.attention(), guide.prompt()));
        }
        self.wait(0);
    }

    fn awaited(&self) -> Option<Awaited> {
        self.session.console.machine().turns().map(|turns| turns.awaited())
    }

    fn touch(&mut self, finger: u64, phase: Phase, at: Pixel) {
        self.controls.touch(Touch { finger, phase, at }, &mut self.session, &mut self.screen);
    }

    fn tap_at(&mut self, at: Pixel) {
        [Phase::Down, Phase::Up].into_iter().for_each(|phase| self.touch(1, phase, at));
        self.settle();
    }

    /// It sets off upwards, and stays down.
    fn drag(&mut self, from: Pixel, to: Pixel) {
        self.touch(1, Phase::Down, from);
        for at in [(from.0, from.1 - 15), (from.0.midpoint(to.0), from.1.midpoint(to.1)), to] {
            self.touch(1, Phase::Moved, at);
            self.wait(2);
        }
    }

    fn drag_and_drop(&mut self, from: Pixel, to: Pixel) {
        self.drag(from, to);
        self.touch(1, Phase::Up, to);
        self.settle();
    }

    /// Lets real time pass until no finger has anything more to do.
    fn rest(&mut self) {
        self.draw();
        while self.controls.wakes_at().is_some() {
            self.controls.do_what_is_due(&mut self.session, &mut self.screen);
        }
        self.wait(2);
    }

    fn picture(&self) -> &Picture {
        self.screen.picture_of(&self.session).unwrap()
    }

    fn case(&self) -> &CaseLayer {
        self.picture().case().unwrap()
    }

    fn button(&self, button: Button) -> Pixel {
        middle(self.case().targets().find(|((_, it), _)| *it == button).unwrap().1)
    }

    /// The names of the buttons that the game has down.
    fn held(&mut self) -> Vec<String> {
        self.wait(2);
        self.session.console.machine().world().input.held.iter().map(|(_, button)| button.to_string()).collect()
    }

    fn state(&self, key: &str) -> Value {
        self.session.console.machine().state().unwrap().remove(key).unwrap_or_default()
    }

    fn ask<T>(&self, question: impl FnOnce(&dyn Guide) -> T) -> T {
        self.session.console.running.ask_the_guide(question).unwrap()
    }

    /// All that is on the glass, by name.
    fn things(&self) -> Vec<(String, Rect)> {
        let catalogue = &self.session.console.cartridge().catalogue;
        self.picture().things().into_iter().map(|(thing, area)| (catalogue.name_of(thing), area)).collect()
    }

    fn choosable(&self) -> Vec<String> {
        let names = self.things().into_iter().map(|(name, _)| name);
        self.ask(|guide| names.filter(|name| guide.affordance(name) != Affordance::None).collect())
    }

    fn place_of(&self, name: &str) -> Pixel {
        middle(self.things().into_iter().find(|(it, _)| it == name).unwrap_or_else(|| panic!("no {name}")).1)
    }

    /// Moves the table with two fingers until that thing is as near the middle as it can be.
    fn bring_into_sight(&mut self, name: &str) -> Pixel {
        let ((x, y), (left, top)) = (self.place_of(name), middle(self.case().window()));
        let fingers = [(7, -60), (8, 60)];
        fingers.into_iter().for_each(|(finger, aside)| self.touch(finger, Phase::Down, (left + aside, top)));
        self.touch(8, Phase::Up, (left + 60, top));
        self.touch(7, Phase::Up, (2 * left - 60 - x, 2 * top - y));
        self.wait(0);
        self.place_of(name)
    }

    fn tap(&mut self, name: &str) {
        if let Some(field) = self.case().form_area().map(|_| self.field(name).unwrap()) {
            return self.tap_at(middle(field));
        }
        let (x, y) = self.place_of(name);
        let at = if self.case().window().grown(-20).contains(x, y) { (x, y) } else { self.bring_into_sight(name) };
        self.tap_at(at);
    }
}
