//! What the window should show, drawn by `glasshouse run`.

use std::io::Cursor;

use assert_cmd::Command;
use image::RgbImage;

use crate::desktop::{Desktop, GLASSHOUSE, eventually};

/// Left, top, right and bottom, on the 820x1100 bezel.
pub type Region = [u32; 4];

pub const EVERYTHING: Region = [0, 0, 820, 1100];
/// Where only the gardener and his pump ever light.
pub const TOP_FLOOR: Region = [190, 320, 630, 470];
pub const LADDER: Region = [375, 605, 440, 935];
pub const HINGE: Region = [200, 505, 620, 575];
/// The left of a menu's page, without its picture or the hints that name keys.
pub const MENU_ROWS: Region = [60, 280, 440, 710];
pub const DPAD: Region = [25, 830, 125, 935];
pub const ACTION_BUTTON: Region = [695, 840, 785, 930];

/// The GPU's round trip through linear light can move a value by one.
const TOLERANCE: u8 = 2;

pub struct Reference(RgbImage);

impl Reference {
    /// The handheld once the script has run and the glass has settled.
    pub fn after(script: &str) -> Self {
        Self::with_flags("", script)
    }

    pub fn with_flags(flags: &str, script: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let script = format!("{}\nwait 8\nscreenshot out.png", script.replace(';', "\n"));
        let mut run = Command::new(GLASSHOUSE);
        run.args(["run", "green-house", "--console"]).args(flags.split_whitespace());
        run.current_dir(&folder).write_stdin(script).assert().success();
        let png = std::fs::read(folder.path().join("out.png")).unwrap();
        Self(image::load(Cursor::new(png), image::ImageFormat::Png).unwrap().into_rgb8())
    }

    pub fn is_on(&self, desktop: &Desktop, region: Region) -> bool {
        self.is_like(&desktop.capture(self.0.dimensions()), region)
    }

    pub fn is_like(&self, shown: &RgbImage, region: Region) -> bool {
        let [left, top, right, bottom] =
            if region == EVERYTHING { [0, 0, shown.width(), shown.height()] } else { region };
        (top..bottom).all(|y| {
            (left..right).all(|x| (0..3).all(|at| shown[(x, y)][at].abs_diff(self.0[(x, y)][at]) <= TOLERANCE))
        })
    }

    #[track_caller]
    pub fn appears_on(&self, desktop: &Desktop, region: Region) {
        eventually("the window shows the expected picture", || self.is_on(desktop, region).then_some(()));
    }
}

/// Writes a cartridge `echo`, which prints each press on standard error and shows a hint.
pub fn write_the_echo(desktop: &Desktop) {
    let manifest = "format = 1\nid = 'echo'\ntitle = 'Echo'\ncore = 'script'\nplayers = '1-2'\nbezel.name = 'none'
        screens.main.glass = 'glass.svg'\ntext.hint = { at = [4, 4], dot = 2, columns = 12 }";
    let script = r#"fn start() { write("hint", "{A} or {B}") }
        fn on_press(button) { print(`pressed ${button} ${seat()}`) }
        fn report() { #{ playing: false } }"#;
    let glass = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 160 100'>
        <g id='segments'><rect id='dot' x='150' y='90' width='5' height='5'/></g></svg>";
    desktop.write("echo/cartridge.toml", manifest).write("echo/main.rhai", script).write("echo/glass.svg", glass);
}

pub const PLAY_THE_ECHO: [&str; 5] = [GLASSHOUSE, "play", "echo", "--size", "640x400"];

/// Waits until the echo's hint looks just as if it had been written so.
#[track_caller]
pub fn the_echo_says(desktop: &Desktop, hint: &str) {
    for file in ["cartridge.toml", "main.rhai", "glass.svg"] {
        let text = std::fs::read_to_string(desktop.path(&format!("echo/{file}"))).unwrap();
        desktop.write(&format!("plain/{file}"), &text.replace("{A} or {B}", hint));
    }
    desktop.write("plain.play", "wait 8\nscreenshot plain.png");
    assert!(desktop.glasshouse("run plain --size 640x400 --script plain.play").1);
    let expected = Reference(image::open(desktop.path("plain.png")).unwrap().into_rgb8());
    eventually(&format!("the hint is {hint}"), || expected.is_on(desktop, EVERYTHING).then_some(()));
}

/// Starts from a home in which the keys do not show by themselves, so that the window is as `run` draws it.
pub fn returning_player(monitor: &str) -> Desktop {
    let desktop = Desktop::new(monitor);
    desktop.write("home/settings.toml", "format = 1\nshow-keys = false\n");
    desktop
}
