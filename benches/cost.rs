//! What the window costs, whatever is in it: `cargo bench --bench cost`. It exits with 1 if a target is missed.

mod figures;
mod window;

use std::process::ExitCode;

use self::figures::{Target, report};
use self::window::desktop::{Desktop, GLASSHOUSE, rig};
use self::window::{first_picture, percent_of_a_core, processor_time};

const FRAME_MS: f64 = 1000.0 / 60.0;

fn thrice(measure: impl Fn() -> f64) -> Vec<f64> {
    vec![measure(), measure(), measure()]
}

/// Percent of one core over six seconds, from two seconds after `steps`, with a sound card and a pad.
fn rest(game: &str, steps: &str) -> f64 {
    let mut desktop = Desktop::new("1600x1200");
    let rigs = [&rig("with-audio-capture"), "heard.wav", &rig("with-gamepads"), ".", "plug 1"];
    desktop.launch(&[&rigs[..], &[GLASSHOUSE, "play"], &Vec::from_iter(game.split(' '))].concat());
    desktop.xdotool(&format!("sleep 1 {steps} sleep 2"));
    percent_of_a_core(&desktop, "sleep 6")
}

fn open_the_shelf(more: usize) -> f64 {
    let mut desktop = Desktop::new("1600x1000");
    for number in 0..more {
        assert!(desktop.glasshouse(&format!("new home/cartridges/game-{number}")).1);
    }
    first_picture(&mut desktop, &[GLASSHOUSE], "Glasshouse")
}

/// Milliseconds of processor for each time that the X server asks for the whole picture again. The second thread
/// paints alongside the first and ends with it, so it is not counted.
#[cfg(target_os = "linux")]
fn repaints_in_4k(id: &str) -> Vec<f64> {
    use x11rb::protocol::xproto::ConnectionExt;

    let mut desktop = Desktop::new("3840x2160");
    first_picture(&mut desktop, &[GLASSHOUSE, "play", id, "--size", "3840x2160"], "Glasshouse");
    desktop.xdotool("sleep 1");
    let (server, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    let expose = || {
        server.clear_area(true, desktop.window.parse().unwrap(), 0, 0, 0, 0).unwrap().check().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(100));
    };
    Vec::from_iter((0..21).map(|_| 1000.0 * processor_time(&desktop, expose)[0]))
}

#[cfg(not(target_os = "linux"))]
fn repaints_in_4k(_: &str) -> Vec<f64> {
    panic!("this benchmark needs Linux")
}

/// Milliseconds of processor for each of 120 sizes, sixty a second.
fn drag_the_edge(id: &str) -> f64 {
    let mut desktop = Desktop::new("1920x1200");
    first_picture(&mut desktop, &[GLASSHOUSE, "play", id, "--size", "1200x800"], "Glasshouse");
    desktop.xdotool("sleep 1");
    let steps = (0..120).map(|step| format!("windowsize WINDOW {} {} sleep 0.016 ", 1205 + 5 * step, 803 + 3 * step));
    let steps = String::from_iter(steps);
    let [used, seconds] = processor_time(&desktop, || drop(desktop.xdotool(&steps)));
    // A program that falls behind skips sizes, and so is busy throughout.
    FRAME_MS * used / seconds
}

fn main() -> ExitCode {
    let listed = Desktop::new("64x64").glasshouse("list").0;
    let mut met = true;
    for id in listed.lines().filter_map(|line| line.split_whitespace().next()) {
        let launch = || first_picture(&mut Desktop::new("1600x1200"), &[GLASSHOUSE, "play", id], "Glasshouse");
        met &= report(&format!("{id}: to a picture (s)"), (0..5).map(|_| launch()).collect(), Target::Under(0.3));
        // An arcade game waits with its clock, and the others in a game.
        let has_menus = !Desktop::new("64x64").glasshouse(&format!("run {id} --set menus=off")).0.contains("no option");
        let game = if has_menus { format!("{id} --set menus=off") } else { id.to_owned() };
        met &= report(&format!("{id}: waiting (% of a core)"), vec![rest(&game, "")], Target::Under(5.0));
        // Less than a millisecond would mean that nothing was painted.
        met &= report(&format!("{id}: 4K repaint (ms)"), repaints_in_4k(id), Target::Within(1.0, FRAME_MS));
        met &= report(&format!("{id}: dragged (ms a frame)"), vec![drag_the_edge(id)], Target::Under(FRAME_MS / 2.0));
    }
    for (name, steps) in [
        ("paused (% of a core)", "key 1 sleep 1 key Escape"),
        ("hidden in a game (% of a core)", "key 1 sleep 1 windowunmap WINDOW"),
        ("hidden on the clock (% of a core)", "windowunmap WINDOW"),
    ] {
        met &= report(name, vec![rest("green-house", steps)], Target::Under(0.2));
    }
    for more in [0, 500] {
        met &= report(
            &format!("shelf with {more} more, to a picture (s)"),
            thrice(|| open_the_shelf(more)),
            Target::Under(0.5),
        );
    }
    ExitCode::from(u8::from(!met))
}
