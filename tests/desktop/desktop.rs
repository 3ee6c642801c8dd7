//! A private X server with the handheld's window on it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::{Rgb, RgbImage};
use tempfile::TempDir;

pub const GLASSHOUSE: &str = env!("CARGO_BIN_EXE_glasshouse");
/// Only a test that is about to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub fn rig(name: &str) -> String {
    format!("{}/tests/rig/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// Asks again and again until there is an answer.
#[track_caller]
pub fn eventually<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        sleep(Duration::from_millis(10));
    }
}

pub struct Desktop {
    server: Child,
    pub display: String,
    program: Option<Child>,
    pub window: String,
    folder: TempDir,
    /// The game runs in real time, so desktops take turns at the processor.
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    /// `monitor` is like `1280x1200`, or `1280x1200x30` for a depth other than 24.
    pub fn new(monitor: &str) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = tempfile::tempdir().unwrap();
        let screen = if monitor.split('x').count() == 3 { monitor.to_owned() } else { format!("{monitor}x24") };
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"])
            .args([&screen, "-fbdir", folder.path().to_str().unwrap()])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is needed; scripts/test installs it");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().expect("Xvfb failed").unwrap();
        fs::write(folder.path().join("no-sound-card.conf"), "").unwrap();
        Self { server, display: format!(":{number}"), program: None, window: String::new(), folder, _turn }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    /// Waits until a file has some text in it, and gives all of it.
    #[track_caller]
    pub fn wait_for(&self, name: &str, text: &str) -> String {
        eventually(&format!("{name} has {text}"), || {
            fs::read_to_string(self.path(name)).ok().filter(|all| all.contains(text))
        })
    }

    /// Starts a command, waits for its window and gives that the focus.
    pub fn launch(&mut self, command: &[&str]) {
        self.start(command);
        self.find_the_window("Glasshouse");
    }

    pub fn start(&mut self, command: &[&str]) {
        let program = Command::new(command[0])
            .args(&command[1..])
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("GLASSHOUSE_HOME", self.path("home"))
            .env("LANGUAGE", "en")
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("ALSA_CONFIG_PATH", self.path("no-sound-card.conf"))
            .stderr(File::create(self.path("errors")).unwrap())
            .process_group(0)
            .spawn();
        self.program = Some(program.unwrap());
    }

    /// Leaves the running program alone, so that another can be started. It is given back to `return_to`.
    pub fn leave_running(&mut self) -> (Option<Child>, String) {
        self.xdotool("set_window --name Other WINDOW");
        (self.program.take(), self.window.clone())
    }

    pub fn return_to(&mut self, left: (Option<Child>, String)) {
        (self.program, self.window) = left;
        self.xdotool("windowfocus --sync WINDOW");
    }

    pub fn find_the_window(&mut self, name: &str) {
        self.window = eventually("the window opens", || {
            let ended = self.program.as_mut().unwrap().try_wait().unwrap();
            assert_eq!(ended, None, "{}", self.errors());
            self.xdotool(&format!("search --onlyvisible --name {name}")).lines().next().map(str::to_owned)
        });
        self.xdotool("windowfocus --sync WINDOW");
    }

    /// `WINDOW` in the arguments stands for the handheld's window.
    pub fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool")
            .args(arguments.replace("WINDOW", &self.window).split_whitespace())
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool is needed; scripts/test installs it");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Gives the keyboard a layout, or several to switch between, as in `us,ru`.
    pub fn use_the_layout(&self, layout: &str) {
        let set = Command::new("setxkbmap").args(["-display", &self.display, layout]).status();
        assert!(set.expect("setxkbmap is needed; scripts/test installs it").success());
    }

    /// `signal` is like `TERM`.
    pub fn signal(&self, signal: &str) {
        send(signal, &self.program.as_ref().unwrap().id().to_string());
    }

    /// As at the end of a login.
    pub fn end_the_server(&mut self) {
        send("TERM", &self.server.id().to_string());
        self.server.wait().unwrap();
    }

    /// Runs `glasshouse` to its end in the desktop's folder. Gives all that it printed, and whether it succeeded.
    pub fn glasshouse(&self, arguments: &str) -> (String, bool) {
        let mut command = Command::new(GLASSHOUSE);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.folder.path())
            .env("GLASSHOUSE_HOME", self.path("home"));
        let output = command.stdin(Stdio::null()).output().unwrap();
        (String::from_utf8([output.stdout, output.stderr].concat()).unwrap(), output.status.success())
    }

    pub fn drop_on_the_window(&self, name: &str) {
        let dropped = Command::new(rig("drop-file"))
            .arg(&self.window)
            .arg(self.path(name))
            .env("DISPLAY", &self.display)
            .status();
        assert!(dropped.unwrap().success());
    }

    /// Reads a file of the handheld's process under `/proc`.
    pub fn process_file(&self, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", self.xdotool("getwindowpid WINDOW").trim())).unwrap()
    }

    pub fn window_size(&self) -> (u32, u32) {
        let geometry = self.xdotool("getwindowgeometry --shell WINDOW");
        let number = |key| geometry.lines().find_map(|line| line.strip_prefix(key)).unwrap().parse().unwrap();
        (number("WIDTH="), number("HEIGHT="))
    }

    #[track_caller]
    pub fn shows_the_window(&self, title: &str, size: (u32, u32)) {
        let is_there = || self.xdotool("getwindowname WINDOW").trim() == title && self.window_size() == size;
        eventually(&format!("the window is {title} at {size:?}"), || is_there().then_some(()));
    }

    /// Whether the window has asked for attention.
    #[cfg(feature = "net")]
    pub fn is_urgent(&self) -> bool {
        let (connection, _) = x11rb::connect(Some(&self.display)).unwrap();
        let hints = x11rb::properties::WmHints::get(&connection, self.window.parse().unwrap()).unwrap();
        hints.reply().unwrap().is_some_and(|hints| hints.urgent)
    }

    /// Goes by the red bar of its heading.
    pub fn shows_a_message(&self) -> bool {
        self.capture((600, 400)).pixels().filter(|pixel| pixel.0 == [0xB3, 0x20, 0x1A]).count() > 3000
    }

    /// The top left of the monitor, which is where a window opens with no window manager.
    pub fn capture(&self, (width, height): (u32, u32)) -> RgbImage {
        let xwd = fs::read(self.path("Xvfb_screen0")).unwrap();
        let header = |field: usize| u32::from_be_bytes(xwd[4 * field..][..4].try_into().unwrap());
        let (start, stride) = (header(0) + 12 * header(19), header(12));
        RgbImage::from_fn(width, height, |x, y| {
            let at = (start + y * stride + 4 * x) as usize;
            Rgb([xwd[at + 2], xwd[at + 1], xwd[at]])
        })
    }

    pub fn errors(&self) -> String {
        fs::read_to_string(self.path("errors")).unwrap()
    }

    /// Quits as a person would, and checks that all went well.
    #[track_caller]
    pub fn quit(&mut self) {
        self.xdotool("windowfocus --sync WINDOW key ctrl+q");
        self.ends_well();
    }

    #[track_caller]
    pub fn ends_well(&mut self) {
        let status = self.ends();
        assert!(status.success(), "{status}: {}", self.errors());
    }

    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        let status = eventually("it ends", || self.program.as_mut().unwrap().try_wait().unwrap());
        self.program = None;
        status
    }
}

fn send(signal: &str, target: &str) {
    let _ = Command::new("sh").args(["-c", &format!("kill -{signal} {target}")]).status();
}

impl Drop for Desktop {
    fn drop(&mut self) {
        let stop = |child: &mut Child, target: String| {
            // Not `Child::kill`: Xvfb must clear its socket away, and a rig has children.
            send("TERM", &target);
            let _ = child.wait();
        };
        if let Some(program) = &mut self.program {
            stop(program, format!("-{}", program.id()));
        }
        if matches!(self.server.try_wait(), Ok(None)) {
            let server = self.server.id().to_string();
            stop(&mut self.server, server);
        }
    }
}
