//! Measuring a program in a real window.
#![allow(dead_code, reason = "each benchmark uses a part")]

#[path = "../../tests/desktop/desktop.rs"]
pub mod desktop;

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::thread::sleep;
use std::time::{Duration, Instant};

use self::desktop::Desktop;

/// The X server's own pixels, each of which can be read in microseconds.
pub struct Monitor {
    file: File,
    start: u64,
    stride: u64,
}

impl Monitor {
    pub fn of(desktop: &Desktop) -> Self {
        let file = File::open(desktop.path("Xvfb_screen0")).unwrap();
        let header = |field: u64| u64::from(u32::from_be_bytes(four_bytes(&file, 4 * field)));
        Self { start: header(0) + 12 * header(19), stride: header(12), file }
    }

    pub fn brightness(&self, [x, y]: [u32; 2]) -> u8 {
        let [blue, green, red, _] = four_bytes(&self.file, self.start + u64::from(y) * self.stride + 4 * u64::from(x));
        blue.max(green).max(red)
    }

    /// Seconds from `start`.
    pub fn wait_until(&self, start: Instant, is_shown: impl Fn(&Self) -> bool) -> f64 {
        while !is_shown(self) {
            assert!(start.elapsed() < Duration::from_secs(30), "the picture never came");
            sleep(Duration::from_micros(500));
        }
        start.elapsed().as_secs_f64()
    }
}

fn four_bytes(file: &File, at: u64) -> [u8; 4] {
    let mut bytes = [0; 4];
    file.read_exact_at(&mut bytes, at).unwrap();
    bytes
}

/// Launches a command. Gives the seconds until anything shows in the top left of the monitor, which is black.
pub fn first_picture(desktop: &mut Desktop, command: &[&str], window: &str) -> f64 {
    let (monitor, start) = (Monitor::of(desktop), Instant::now());
    desktop.start(command);
    let seconds = monitor.wait_until(start, |monitor| (4..8).any(|step| monitor.brightness([100 * step; 2]) > 0));
    desktop.find_the_window(window);
    seconds
}

fn first_number(text: &str) -> f64 {
    text.split_whitespace().next().unwrap().parse().unwrap()
}

/// The seconds that all the program's threads use `meanwhile`, and the seconds that pass.
pub fn processor_time(desktop: &Desktop, meanwhile: impl FnOnce()) -> [f64; 2] {
    let tasks = format!("/proc/{}/task", desktop.xdotool("getwindowpid WINDOW").trim());
    let so_far = || -> f64 {
        let threads = fs::read_dir(&tasks).unwrap().flatten();
        let statistics = threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
        statistics.map(|text| first_number(&text) / 1e9).sum()
    };
    let (start, used) = (Instant::now(), so_far());
    meanwhile();
    [so_far() - used, start.elapsed().as_secs_f64()]
}

pub fn percent_of_a_core(desktop: &Desktop, steps: &str) -> f64 {
    let [used, passed] = processor_time(desktop, || drop(desktop.xdotool(steps)));
    100.0 * used / passed
}

/// A line of a process's `status`.
/// Growth goes by `RssAnon:`, since the system may take back pages of code and so hide it.
pub fn megabytes(status: &str, line: &str) -> f64 {
    first_number(status.split_once(line).unwrap().1) * 1024.0 / 1e6
}
