//! The console that is on show.

use std::collections::BTreeMap;
use std::mem;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;
use web_time::{Duration, Instant};

use super::canvas::Canvas;
use super::local_storage::{self, Refusal};
use super::network::PageNetwork;
use super::storage::{FILES, OPENED};
use crate::audio::Mixer;
use crate::cartridge::{Cartridge, Origin};
use crate::console::store::{Installed, Store};
use crate::console::{Bots, Console, KeyLetters, Mode, Notice, Readout};
use crate::cores::Setup;
use crate::diagnostics::{Fault, case};
use crate::display::{Density, Rect, Size};
use crate::frontend::{Controls, Screen, Session, Stick, Viewport};
use crate::host::{Copies, Host, Network, lock};
use crate::language::{Language, message};
use crate::protocol::Ticket;

/// Jobs then give way, so that the next frame is on time.
const TURN_OF_THE_JOBS: Duration = Duration::from_millis(6);

static WANTS_FILES: AtomicBool = AtomicBool::new(false);

#[wasm_bindgen]
pub struct Page {
    pub(super) session: Session,
    pub(super) controls: Controls,
    pub(super) screen: Screen,
    /// Of the pads that are plugged in.
    pub(super) sticks: BTreeMap<usize, Stick>,
    canvas: Canvas,
    /// What has changed in the picture, and not yet on the canvas.
    damage: Vec<Rect>,
    mixer: Option<Mixer>,
}

/// What the console asks of the page around it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Wishes<'a> {
    title: String,
    language: &'static str,
    /// The id of the game on show.
    cartridge: Option<&'a str>,
    is_on_a_button: bool,
    /// Whether a real keyboard should type.
    takes_text: bool,
    is_full_screen: bool,
    wants_a_speaker: bool,
    wants_files: bool,
    /// The opened files and folders whose copies are no longer wanted.
    discarded: Vec<PathBuf>,
    /// The pads to shake.
    rumbles: Vec<usize>,
    seat: Option<DistantSeat<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DistantSeat<'a> {
    ticket: Ticket,
    is_your_turn: bool,
    game: &'a str,
}

#[wasm_bindgen]
impl Page {
    /// It opens on the cartridge with that id, or on the page's only one, or else on the shelf.
    /// `languages` are the browser's. `density` is given if the screen is one for fingers.
    /// A page with a `network` opens on the shelf, from where it will join a table.
    #[wasm_bindgen(constructor)]
    pub fn new(
        context: CanvasRenderingContext2d,
        id: &str,
        languages: Vec<String>,
        seed: u32,
        density: Option<f64>,
        network: Option<PageNetwork>,
    ) -> Result<Self, JsError> {
        let language = languages.iter().find_map(|tag| Language::of_tag(tag)).unwrap_or_default();
        let file_picker = Some((|| WANTS_FILES.store(true, Ordering::Relaxed)) as fn());
        let copies = Some(Copies { folder: OPENED, discard: super::opening::discard });
        let first = first_cartridge(id).filter(|_| network.is_none());
        let network = network.map(|network| Rc::new(network) as Rc<dyn Network>);
        let store = Store::open(Host { language, file_picker, copies, network, ..super::host() });
        let (language, setup) = (store.language(), Setup { clock: store.host.local_time(), ..Setup::default() });
        *lock(&FILES.language) = language;
        let setup = setup.seed(seed.into());
        let mut console = match first.clone() {
            Some(origin) => Console::new(Rc::new(Cartridge::load_in(language, origin)?), setup, Mode::Full, store)?,
            None => Console::on_the_shelf(setup, store, language)?,
        };
        // A browser fills the screen only at a press.
        (console.settings.full_screen, console.settings.touch) = (false, density.map(Density::new));
        (console.running.keeps_its_seed, console.running.presses.switch_it_on) = (false, true);
        console.running.bots = Bots::ThinkInJobs(Rc::clone(&console.store.host.jobs));
        console.devices.set_keyboard(KeyLetters::new());
        first.iter().for_each(|_| console.welcome());
        // A link's landing page has said so already.
        if !local_storage::is_allowed() && !console.online.is_offered() {
            console.tell(Notice::Alert(message!("page-nothing-is-kept"), FILES.refusal(Refusal::Forbidden)));
        }
        let (controls, screen, sticks, damage) = Default::default();
        let canvas = Canvas::new(context);
        Ok(Self { session: Session::new(console), controls, screen, sticks, canvas, damage, mixer: None })
    }

    /// Runs the ticks that are due. Call before and after any input.
    pub fn step(&mut self) {
        self.session.do_what_is_due();
        self.controls.do_what_is_due(&mut self.session, &mut self.screen);
        *lock(&FILES.language) = self.session.console.running.language();
    }

    /// The milliseconds until something changes, unless only input can change anything.
    pub fn rest(&mut self) -> Option<f64> {
        let waking = [self.session.plan_waking(), self.screen.wakes_at(), self.controls.wakes_at()];
        Some(waking.into_iter().flatten().min()?.saturating_duration_since(Instant::now()).as_secs_f64() * 1000.0)
    }

    /// Gives the jobs a turn, and says whether any had work to do.
    pub fn work(&self) -> bool {
        let (start, jobs) = (Instant::now(), &self.session.console.store.host.jobs);
        let has_worked = jobs.run_a_slice();
        while has_worked && start.elapsed() < TURN_OF_THE_JOBS && jobs.run_a_slice() {}
        has_worked
    }

    /// The canvas has been wiped, or is about to be.
    pub fn resize(&mut self) {
        self.screen.notice_a_new_size();
    }

    /// Brings the picture up to date. `present` must be called before it is called again.
    pub fn compose(&mut self, width: u32, height: u32, density: f64) {
        let viewport = Viewport { size: Size::clamped(width, height), density: Density::new(density) };
        let frame = self.screen.update(&mut self.session, (width > 0 && height > 0).then_some(viewport));
        self.damage = frame.map(|frame| frame.damage).unwrap_or_default();
    }

    /// Puts what has changed on the canvas.
    pub fn present(&mut self) -> Result<(), JsValue> {
        let damage = mem::take(&mut self.damage);
        self.screen.shown().map_or(Ok(()), |picture| self.canvas.present(picture, &damage))
    }

    /// The speaker's samples from number `start` on; none while all is silent.
    pub fn sound(&mut self, rate: u32, start: f64, count: usize) -> Option<Vec<f32>> {
        let mut cues = lock(&self.session.cues);
        let mixer = self.mixer.get_or_insert_with(|| cues.mixer(rate));
        mixer.skip_to(start as i64);
        cues.hand_to(mixer);
        (!mixer.is_silent()).then(|| {
            let mut samples = vec![0.0; count];
            mixer.fill(&mut samples);
            samples.into_iter().map(|level| level * cues.gain).collect()
        })
    }

    /// As JSON.
    pub fn wishes(&mut self) -> Result<String, JsError> {
        let rumbles = mem::take(&mut self.session.wants_a_rumble);
        let (console, cartridge) = (&self.session.console, self.session.console.cartridge());
        Ok(serde_json::to_string(&Wishes {
            title: self.session.title(),
            language: console.running.language().code(),
            cartridge: (console.shelf.is_none()).then_some(&cartridge.catalogue.id),
            is_on_a_button: self.controls.mouse.is_on_a_button(),
            takes_text: console.menus.is_typing() && console.settings.touch.is_none(),
            is_full_screen: console.settings.full_screen,
            wants_a_speaker: self.session.wants_a_speaker,
            wants_files: WANTS_FILES.swap(false, Ordering::Relaxed),
            discarded: mem::take(&mut lock(&FILES.discarded)),
            rumbles: self.sticks.keys().copied().filter(|&pad| rumbles && self.controls.is_seated(pad)).collect(),
            seat: console.online.ticket().map(|ticket| DistantSeat {
                ticket,
                is_your_turn: console.online.is_your_turn(),
                game: cartridge.manifest.title.get_ref(),
            }),
        })?)
    }

    /// For screen readers, as JSON.
    pub fn readout(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&Readout::of(&self.session.console))?)
    }

    /// The name and the bytes of a file that the player has asked for.
    #[wasm_bindgen(js_name = takeDownload, unchecked_return_type = "[string, Uint8Array<ArrayBuffer>] | undefined")]
    pub fn take_download(&self) -> Option<js_sys::Array> {
        let (name, bytes) = lock(&FILES.downloads).pop()?;
        Some(js_sys::Array::of2(&name.into(), &js_sys::Uint8Array::from(&bytes[..])))
    }

    /// The browser has the last word on it.
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(&mut self, is_full_screen: bool) {
        self.session.console.settings.full_screen = is_full_screen;
    }

    /// A hidden page may be closed with no more warning, so all is stored now.
    pub fn hide(&mut self, is_hidden: bool) {
        self.session.is_hidden = is_hidden;
        self.screen.invalidate();
        if is_hidden {
            self.controls.release_everything(&mut self.session);
            let Console { saves, running, store, .. } = &mut self.session.console;
            if !running.is_a_replay() {
                saves.save_everything(running);
            }
            store.flush();
            self.mixer = None;
        }
    }

    /// Sets out for that link's table, with the key that the page keeps for it.
    pub fn join(&mut self, link: &str, device: &str) -> Result<(), JsError> {
        let link = link.parse().map_err(|cause: String| JsError::new(&cause))?;
        self.session.console.online.join(link, Some(device.parse().map_err(|_| JsError::new("the key is damaged"))?));
        Ok(())
    }

    /// Asks the table's server for an answer, so that a dead line is noticed.
    pub fn probe(&mut self) {
        if !self.session.console.online.is_busy() {
            self.session.console.online.sync();
        }
    }

    /// Starts a cartridge, or loads a save, that has been added.
    pub fn open(&mut self, path: &str) {
        self.session.console.start(Origin::Stored(FILES.clone(), path.into()));
    }

    /// `fault` is as `sortOut` gives it.
    pub fn refuse(&mut self, fault: &str) -> Result<(), JsError> {
        self.session.console.refuse_a_cartridge(serde_json::from_str(fault)?);
        Ok(())
    }

    /// Says what has become of the file with that name.
    pub fn report(&mut self, news: News, name: &str) {
        let refusal = |cause| {
            let fault = Fault::in_file(name, self.session.console.running.language().text(&cause));
            Notice::Alert(message!("console-cartridge-did-not-load"), fault)
        };
        let notice = match news {
            News::Opening => Notice::Toast("clock", message!("console-loading")),
            News::Unreadable => refusal(message!("page-file-is-unreadable")),
            News::TooLarge => refusal(message!("page-file-is-too-large")),
            News::EmptyFolder => refusal(message!("page-folder-is-unreadable")),
            News::NotKept => Notice::Toast("warning", message!("page-file-is-not-kept")),
            News::ArtworkAlone => Notice::Toast("yes", message!("page-artwork-is-kept")),
        };
        self.session.console.tell(notice);
    }
}

#[wasm_bindgen]
pub enum News {
    Opening,
    Unreadable,
    TooLarge,
    EmptyFolder,
    NotKept,
    ArtworkAlone,
}

fn first_cartridge(id: &str) -> Option<Origin> {
    let is_named =
        |origin: &&Origin| !id.is_empty() && origin.manifest().is_ok_and(|it| case::same(it.id.get_ref(), id));
    let installed = Installed::find(FILES.clone());
    // The page's own come before any that the player has opened.
    let is_alone = Origin::bundled().count() + FILES.exported().len() == 1;
    installed.cartridges().iter().find(is_named).or(installed.cartridges().first().filter(|_| is_alone)).cloned()
}
