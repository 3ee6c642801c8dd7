//! Measuring a program in a real window.

#[allow(dead_code)]
#[path = "../../tests/desktop/stage.rs"]
pub mod stage;

use std::time::Instant;

use self::stage::Stage;

fn first_number(text: &str) -> f64 {
    text.split_whitespace().next().unwrap().parse().unwrap()
}

/// What all the program's threads use while xdotool does `steps`.
pub fn percent_of_a_core(stage: &Stage, steps: &str) -> f64 {
    let tasks = format!("/proc/{}/task", stage.xdotool("getwindowpid WINDOW").trim());
    let processor_seconds = || -> f64 {
        let threads = std::fs::read_dir(&tasks).unwrap().flatten();
        let statistics = threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("schedstat")).ok());
        statistics.map(|text| first_number(&text) / 1e9).sum()
    };
    let (start, used) = (Instant::now(), processor_seconds());
    stage.xdotool(steps);
    100.0 * (processor_seconds() - used) / start.elapsed().as_secs_f64()
}

/// A line of a process's `status`, such as `VmHWM:`.
pub fn megabytes(status: &str, line: &str) -> f64 {
    first_number(status.split_once(line).unwrap().1) * 1024.0 / 1e6
}
