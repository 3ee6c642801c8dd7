//! A scratch folder to run `glasshouse` in, with a home of its own and no display.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use image::RgbImage;
use serde_json::Value;
use tempfile::TempDir;

pub const MANIFEST: &str = "format = 1
id = 'lamp'
title = 'Lamp'
core = 'script'
bezel = { name = 'dual' }
screens.top = { glass = 'glass.svg' }
sounds.beep = { tones = 'A6 100' }
";

pub const GLASS: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 96 64'>
<g id='segments'><circle id='one' cx='20' cy='32' r='9'/><circle id='two' cx='70' cy='32' r='9'/></g>
</svg>";

/// A cartridge with no case, so that a picture is its glass alone. More keys can follow.
pub const BARE: &str =
    "format = 1\nid = 'bare'\ntitle = 'Bare'\ncore = 'script'\nbezel.name = 'none'\nbezel.table = 'white'\n";
pub const PLAIN: &str = "--no-ghost --no-shadow --no-fade";
pub const SHOW_ALL: &str = "fn start() { show(all_segments()) } fn on_press() { show([]) }";

pub fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures", name].iter().collect()
}

/// Every file, sorted, by its path from there.
pub fn files_in(root: &Path) -> Vec<String> {
    let (mut folders, mut files) = (vec![root.to_owned()], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            match path.is_dir() {
                true => folders.push(path),
                false => files.push(path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/")),
            }
        }
    }
    files.sort();
    files
}

pub struct Sandbox(TempDir);

pub struct Outcome {
    pub status: i32,
    pub output: String,
    pub errors: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a two-segment cartridge in the folder `lamp`.
    pub fn with_lamp(main_script: &str) -> Self {
        let sandbox = Self::new();
        sandbox
            .write("lamp/cartridge.toml", MANIFEST)
            .write("lamp/glass.svg", GLASS)
            .write("lamp/main.rhai", main_script);
        sandbox
    }

    /// The one that `new` makes, in `it`.
    pub fn with_a_new_story() -> Self {
        let sandbox = Self::new();
        sandbox.glasshouse("new it --core adventure", "").succeeded();
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn glasshouse(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Outcome {
        self.program(env!("CARGO_BIN_EXE_glasshouse"), arguments, input)
    }

    /// Runs another copy of the program, such as one that was exported here.
    pub fn program(&self, name: &str, arguments: &str, input: impl Into<Vec<u8>>) -> Outcome {
        self.outcome_of(&mut Command::new(self.path(name)), arguments, input)
    }

    pub fn glasshouse_with(&self, (variable, value): (&str, &str), arguments: &str) -> Outcome {
        self.outcome_of(Command::new(env!("CARGO_BIN_EXE_glasshouse")).env(variable, value), arguments, "")
    }

    fn outcome_of(&self, command: &mut Command, arguments: &str, input: impl Into<Vec<u8>>) -> Outcome {
        let output = command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env("GLASSHOUSE_HOME", self.path("home"))
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { status: output.status.code().unwrap(), output: text(output.stdout), errors: text(output.stderr) }
    }

    /// The picture after a play script. `arguments` are those of `run`.
    #[track_caller]
    pub fn screenshot(&self, arguments: &str, script: &str) -> RgbImage {
        self.glasshouse(&format!("run {arguments}"), format!("{script}\nscreenshot out.png")).succeeded();
        image::open(self.path("out.png")).unwrap().into_rgb8()
    }

    /// With the cartridge that has one of everything, in the folder `sampler`.
    pub fn with_sampler() -> Self {
        let sandbox = Self::new();
        for file in fs::read_dir(fixture("cartridge-1")).unwrap().flatten() {
            sandbox.write(&format!("sampler/{}", file.file_name().display()), fs::read(file.path()).unwrap());
        }
        sandbox
    }

    /// With the story that has one of everything, in the folder `ship`.
    pub fn with_ship() -> Self {
        let (sandbox, ship) = (Self::new(), fixture("story-1"));
        for file in files_in(&ship) {
            sandbox.write(&format!("ship/{file}"), fs::read(ship.join(&file)).unwrap());
        }
        sandbox
    }

    /// A stand-in, in the folder `runtime`, that is enough for `export`.
    pub fn add_a_web_runtime(&self) {
        let page = concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/page");
        for name in files_in(page.as_ref()) {
            self.write(&format!("runtime/page/{name}"), fs::read(format!("{page}/{name}")).unwrap());
        }
        for name in ["bindings.js", "console.bin", "unpacker.bin"] {
            self.write(&format!("runtime/{name}"), "stand-in");
        }
        self.write("runtime/licences.txt", "Copyright <someone>");
        self.write("runtime/version", env!("CARGO_PKG_VERSION"));
    }

    /// Replaces the first `old`.
    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) -> &Self {
        let text = fs::read_to_string(self.path(name)).unwrap();
        assert!(text.contains(old), "{name} has no {old}");
        self.write(name, text.replacen(old, new, 1))
    }

    pub fn files(&self) -> Vec<String> {
        files_in(&self.path(""))
    }

    pub fn green_house(&self, script: impl Into<Vec<u8>>) -> Outcome {
        self.glasshouse("run green-house", script)
    }
}

impl Outcome {
    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!((self.status, self.errors.as_str()), (0, ""));
        self
    }

    /// Exit status 1, and one line that has all the `parts`.
    #[track_caller]
    pub fn refused(self, parts: &[&str]) {
        assert_eq!((self.status, self.errors.lines().count()), (1, 1), "{}", self.errors);
        assert!(parts.iter().all(|part| self.errors.contains(part)), "{parts:?} are not all in: {}", self.errors);
    }

    #[track_caller]
    pub fn looks(self) -> Vec<Value> {
        self.succeeded().output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
