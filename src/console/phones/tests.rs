//! When a room opens and closes, and its pages, with a lobby that only counts.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::Order;
use crate::cartridge::Cartridge;
use crate::console::command::Page;
use crate::console::language_tests::faults_in;
use crate::console::store::Store;
use crate::console::tests::{press, title, wait};
use crate::console::{Console, Mode};
use crate::cores::Setup;
use crate::cores::tabletop::Entropy;
use crate::cores::tabletop::phones::{Shown, Signal};
use crate::cores::tabletop::settings::PlayerKind;
use crate::diagnostics::Fault;
use crate::display::Density;
use crate::host::{Guest, Host, Lobby, Room, Scene};
use crate::language::{Language, Message, message};
use crate::machine::Button::{A, B, Down, GameA, Left, Right, Up};

const LONGEST_LINK: &str = "http://192.168.100.100:54321/t#00112233445566778899aabbccddeeff";

#[derive(Default)]
struct Hall {
    trouble: RefCell<Option<Message>>,
    openings: Cell<u32>,
    /// `None` while it is closed.
    scene: RefCell<Option<Scene>>,
    taken: Cell<usize>,
}

struct Fake(Rc<Hall>);
struct Open(Rc<Hall>);

impl Lobby for Fake {
    fn open(&self, _: &Cartridge) -> Result<Box<dyn Room>, Message> {
        self.0.openings.update(|count| count + 1);
        self.0.trouble.borrow().clone().map_or_else(|| Ok(Box::new(Open(Rc::clone(&self.0))) as _), Err)
    }

    fn entropy(&self) -> Result<Entropy, Fault> {
        Ok(Entropy::default())
    }
}

impl Room for Open {
    fn follow(&self, scene: Scene, _: Vec<Shown>) {
        self.0.scene.replace(Some(scene));
    }

    fn guests(&self) -> Vec<Guest> {
        let guest = |&seat: &usize| {
            let is_taken = seat < self.0.taken.get();
            let name = is_taken.then(|| "Maximilian".to_owned());
            Guest { seat, link: LONGEST_LINK.to_owned(), name, is_taken, is_here: is_taken && seat == 0 }
        };
        self.0.scene.borrow().iter().flat_map(|scene| &scene.phones).map(guest).collect()
    }

    fn take_the_signals(&self) -> Vec<Signal> {
        Vec::new()
    }

    fn refuse(&self, _: usize, _: Message) {}

    fn renew(&self, _: usize) {}
}

impl Drop for Open {
    fn drop(&mut self) {
        self.0.scene.take();
    }
}

fn open(seats: &str, language: Language, hall: Option<&Rc<Hall>>) -> Console {
    let host = Host { lobby: hall.map(|hall| Rc::new(Fake(Rc::clone(hall))) as _), ..Host::in_memory() };
    let cartridge = Rc::new(Cartridge::load_in(language, Cartridge::bundled("cat-arena").unwrap().origin).unwrap());
    let mut setup = Setup::default();
    setup.choices.written = [("seats", seats), ("menus", "on")].map(|(key, it)| (key.to_owned(), it.to_owned())).into();
    let mut console = Console::new(cartridge, setup, Mode::Full, Store::open(host)).unwrap();
    wait(&mut console, 2);
    console
}

fn seats(console: &Console) -> String {
    console.running.game.options()["seats"].to_string()
}

#[test]
fn the_set_up_menu_offers_a_phone_only_where_one_can_join_and_stepping_past_it_opens_nothing() {
    let mut console = open("human,easy", Language::English, None);
    press(&mut console, &[Down, Right]);
    assert_eq!(seats(&console), "easy,easy");

    let hall = Rc::default();
    let mut console = open("human,easy", Language::English, Some(&hall));
    press(&mut console, &[Down, Right]);
    wait(&mut console, 600);
    press(&mut console, &[Right, Left]);
    assert_eq!((seats(&console).as_str(), hall.openings.get()), ("phone,easy", 0));
    press(&mut console, &[Down]);
    assert_eq!((title(&console).as_str(), hall.openings.get()), ("Phones", 1));
    press(&mut console, &[B, Up]);
    assert!(!console.is_in_a_menu() && hall.scene.borrow().is_some());
    press(&mut console, &[Left]);
    assert!(hall.scene.borrow().is_none());
}

#[test]
fn remembered_phones_wait_for_the_start_and_each_code_shows_until_it_is_taken() {
    let hall = Rc::default();
    let mut console = open("phone,phone", Language::English, Some(&hall));
    assert_eq!(hall.openings.get(), 0);
    press(&mut console, &[GameA]);
    for taken in 0..2 {
        hall.taken.set(taken);
        wait(&mut console, 1);
        let page = console.overlay().page.unwrap();
        assert_eq!((page.chosen, page.code.unwrap().link.as_deref()), (taken, Some(LONGEST_LINK)));
    }
    hall.taken.set(2);
    wait(&mut console, 2);
    assert!(!console.is_in_a_menu());
    assert_eq!(console.machine().state().unwrap()["players"][1]["name"], "Maximilian");
}

#[test]
fn trouble_is_told_once_and_trying_again_opens_the_room() {
    let hall = Rc::new(Hall { trouble: Some(message!("phones-no-network")).into(), ..Hall::default() });
    let mut console = open("phone,easy", Language::English, Some(&hall));
    press(&mut console, &[GameA]);
    wait(&mut console, 60);
    assert!(console.overlay().page.unwrap().code.unwrap().caption.starts_with("No network"));
    hall.trouble.take();
    press(&mut console, &[A, A]);
    assert_eq!(hall.openings.get(), 2);
    assert!(console.overlay().page.unwrap().code.unwrap().link.is_some());
}

#[test]
fn no_page_of_the_phones_is_cut_in_any_language_for_keys_or_fingers() {
    let troubles = [
        message!("phones-no-network"),
        message!("phones-cannot-listen", port = "54321"),
        message!("phones-trouble"),
        message!("phones-not-here"),
    ];
    for language in Language::ALL {
        let hall = Rc::new(Hall { taken: 2.into(), ..Hall::default() });
        let mut console = open("phone,phone,phone,phone", language, Some(&hall));
        press(&mut console, &[GameA]);
        let order = Order::Give(3, PlayerKind::Person);
        console.phones.obey(order, &mut console.running, &mut console.menus);
        wait(&mut console, 2);
        let list = Page::Phones { is_an_invitation: false };
        for (page, entries) in [(list, 0..5), (Page::Phone(0), 0..3), (Page::Phone(3), 0..1)] {
            entries.for_each(|entry| check(&mut console, &page, entry));
        }
        for trouble in troubles.clone() {
            console.phones.room = Some(Err(trouble));
            check(&mut console, &Page::Phone(0), 0);
        }
    }
}

fn check(console: &mut Console, page: &Page, entry: usize) {
    for touch in [None, Some(Density::new(3.0))] {
        console.settings.touch = touch;
        console.menus.open_at(page.clone(), entry);
        assert_eq!(faults_in(console), [""; 0]);
    }
}
