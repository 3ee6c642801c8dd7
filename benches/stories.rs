//! What an adventure costs: `cargo bench --bench stories`. It exits with 1 if a target is missed.

mod figures;
mod window;

use std::fs;
use std::process::ExitCode;
use std::time::Instant;

use glasshouse::{Cartridge, Input, Machine, Picture, Setup};

use self::figures::{Target, report};
use self::window::desktop::{Desktop, GLASSHOUSE};
use self::window::{megabytes, percent_of_a_core};

/// The hero goes in and out of the workshop, and every scene is drawn.
fn memory_over_scene_changes() -> [f64; 2] {
    let cartridge = Cartridge::bundled("buzios").unwrap();
    let mut machine = Machine::power_on(&cartridge, &Setup::default().option("menus", "off")).unwrap();
    let mut picture = Picture::new(&cartridge, 342, 192).unwrap();
    let play = |machine: &mut Machine, text: &str| {
        let mut input = Input::default();
        input.set_move(Some(text));
        machine.tick(&input).unwrap();
    };
    let opening = "skip, take needle, skip, take spools, skip, combine thread with my needle, skip, \
                       combine threaded with coat, result neat, skip";
    for text in opening.split(", ") {
        play(&mut machine, text);
        (0..300).for_each(|_| machine.tick(&Input::default()).unwrap());
    }
    [1000, 9000].map(|changes| {
        for scene in ["square", "workshop"].into_iter().cycle().take(changes) {
            play(&mut machine, &format!("go {scene}"));
            while machine.state().unwrap()["scene"] != scene {
                machine.tick(&Input::default()).unwrap();
            }
            std::hint::black_box(picture.render(&machine));
        }
        megabytes(&fs::read_to_string("/proc/self/status").unwrap(), "RssAnon:")
    })
}

/// Percent of one core, and ticks a second, with 200 hens and flames in the first scene.
fn many_animations() -> (f64, f64) {
    let mut desktop = Desktop::new("1400x800");
    assert!(desktop.glasshouse("new crowd --from buzios").1);
    let crowd = String::from_iter((0..200).map(|number| {
        let (x, y, pace) = (30 + number % 20 * 60, 70 + number / 20 * 48, 6 + number % 25);
        let frames = if number % 2 == 0 { "hen.0 hen.1" } else { "flame.0 flame.1 flame.2" };
        format!("<enfeite segmento='{frames}' x='{x}' y='{y}' passo='{pace}' escala='100'/>")
    }));
    let scene = "crowd/data/workshop/cena.xml";
    desktop
        .write(scene, &fs::read_to_string(desktop.path(scene)).unwrap().replace("</cena>", &format!("{crowd}</cena>")));
    desktop.launch(&[
        GLASSHOUSE,
        "play",
        "crowd",
        "--set",
        "menus=off",
        "--size",
        "1366x768",
        "--renderer",
        "software",
    ]);
    let start = Instant::now();
    let percent = percent_of_a_core(&desktop, "sleep 30");
    let seconds = start.elapsed().as_secs_f64();
    desktop.quit();
    let saved: serde_json::Value =
        serde_json::from_str(&desktop.wait_for("home/saves/crowd.added/resume.json", "tick")).unwrap();
    (percent, saved["tick"].as_f64().unwrap() / seconds)
}

fn main() -> ExitCode {
    let [early, late] = memory_over_scene_changes();
    println!("memory after 1,000 and 10,000 scene changes: {early:.1} and {late:.1} MB");
    let (percent, speed) = (0..3).map(|_| many_animations()).unzip();
    let met = [
        report("growth between them (MB)", vec![late - early], Target::Under(1.0)),
        report("200 animations, ticks a second", speed, Target::Within(59.0, 61.0)),
        report("200 animations, percent of one core", percent, Target::Under(100.0)),
    ];
    ExitCode::from(u8::from(met.contains(&false)))
}
