//! A cartridge's battery memory on disk: its best scores with their replays, and values such as the alarm.

use std::collections::BTreeMap;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use super::Store;
use super::file::{self, Json, PlayerFiles};
use super::name::escaped;
use crate::diagnostics::Fault;
use crate::host::lock;
use crate::machine::{Battery, Memory, Numbers, Remembered};

const FORMAT: u32 = 2;
/// A file whose `memory` is all numbers keeps this one, so that older releases still open it.
const FORMAT_OF_NUMBERS: u32 = 1;
/// Or a stranger's cartridge could fill the disk.
const MOST_GAMES_WITH_A_REPLAY: usize = 16;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Scores {
    format: u32,
    #[serde(default)]
    best: Numbers,
    /// The games whose best score had help.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    helped: BTreeMap<String, Helped>,
    #[serde(default)]
    memory: Memory,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Helped {
    best_unaided: Option<i64>,
}

impl From<Scores> for Battery {
    fn from(Scores { best, helped, memory, .. }: Scores) -> Self {
        let unaided = best.iter().filter_map(|(game, &score)| {
            Some((game.clone(), helped.get(game).map_or(Some(score), |helped| helped.best_unaided)?.min(score)))
        });
        Self { unaided: unaided.collect(), best, memory }
    }
}

impl From<Battery> for Scores {
    fn from(battery: Battery) -> Self {
        let helped = battery.best.keys().filter(|game| battery.is_helped(game));
        let helped = helped.map(|game| (game.clone(), Helped { best_unaided: battery.unaided.get(game).copied() }));
        let format = if battery.memory.values().all(Remembered::is_a_number) { FORMAT_OF_NUMBERS } else { FORMAT };
        Self { format, helped: helped.collect(), best: battery.best, memory: battery.memory }
    }
}

impl Json for Scores {
    const FORMAT: u32 = FORMAT;
}

/// What has changed in a battery, and is not yet on the disk.
#[derive(Clone, Default)]
struct Unwritten {
    /// By game and whether it had help: the score and its replay.
    scores: BTreeMap<(String, bool), (i64, Arc<str>)>,
    memory: Memory,
}

pub(crate) struct ScoreFile {
    path: PathBuf,
    replays: PathBuf,
    /// The battery as this copy last read or kept it.
    pub(crate) known: Battery,
    unwritten: Arc<Mutex<Unwritten>>,
}

impl ScoreFile {
    pub(crate) fn replay(&self, game: &str, is_helped: bool) -> PathBuf {
        replay_path(&self.replays, game, is_helped)
    }
}

impl Store {
    /// `None` if scores cannot be kept.
    pub(crate) fn open_scores(&self, name: &str) -> Option<ScoreFile> {
        self.flush();
        let (path, replays) = (self.scores_path(name)?, self.own_folder().join("replays").join(name));
        let scores: Scores = self.or_report(self.files.read(&path), "scores will not be kept")?;
        Some(ScoreFile { path, replays, known: scores.into(), unwritten: Arc::default() })
    }

    /// For the shelf, which leaves a damaged file to be dealt with when its game starts.
    pub(crate) fn peek_at_scores(&self, name: &str) -> Battery {
        self.flush();
        let scores = self.scores_path(name).and_then(|path| file::peek::<Scores>(&*self.files.storage, &path).ok());
        scores.unwrap_or_default().into()
    }

    /// Stores what has changed, and whatever could not be stored before. `replay` made the new scores.
    pub(crate) fn queue_scores(&self, file: &mut ScoreFile, battery: &Battery, replay: impl FnOnce() -> String) {
        let known = mem::replace(&mut file.known, battery.clone());
        let unaided = changed(&battery.unaided, &known.unaided).into_iter().map(|score| (score, false));
        let helped = changed(&battery.best, &known.best).into_iter().filter(|(game, _)| battery.is_helped(game));
        let scores: Vec<_> = unaided.chain(helped.map(|score| (score, true))).collect();
        let replay: Arc<str> = if scores.is_empty() { "".into() } else { replay().into() };

        let mut unwritten = lock(&file.unwritten);
        unwritten.memory.extend(changed(&battery.memory, &known.memory));
        for ((game, score), is_helped) in scores {
            unwritten.scores.insert((game, is_helped), (score, Arc::clone(&replay)));
        }
        if !unwritten.scores.is_empty() || !unwritten.memory.is_empty() {
            let (path, replays, unwritten) = (file.path.clone(), file.replays.clone(), Arc::clone(&file.unwritten));
            self.queue(Some(path.clone()), move |files| write(files, &path, &replays, &unwritten));
        }
    }

    fn scores_path(&self, name: &str) -> Option<PathBuf> {
        self.keeps_anything().then(|| self.own_folder().join("scores").join(format!("{name}.json")))
    }
}

fn changed<T: Clone + PartialEq>(now: &BTreeMap<String, T>, before: &BTreeMap<String, T>) -> Vec<(String, T)> {
    now.clone().into_iter().filter(|(key, value)| before.get(key) != Some(value)).collect()
}

/// Keeps what another running copy has stored meanwhile.
fn write(files: &PlayerFiles, path: &Path, replays: &Path, shared: &Mutex<Unwritten>) -> Result<(), Fault> {
    let (changes, mut replays_outcome) = (lock(shared).clone(), Ok(()));
    files.update(path, |stored: &mut Scores| {
        let mut battery = Battery::from(mem::take(stored));
        for ((game, is_helped), (score, replay)) in &changes.scores {
            let to_beat = if *is_helped { &battery.best } else { &battery.unaided };
            let beaten = to_beat.get(game).copied();
            battery.offer_best(game, *score, *is_helped);
            if beaten < Some(*score) && battery.best.keys().take(MOST_GAMES_WITH_A_REPLAY).any(|listed| listed == game)
            {
                let written = write_replay(files, &replay_path(replays, game, *is_helped), replay, beaten.is_none());
                replays_outcome = replays_outcome.clone().and(written);
            }
        }
        battery.memory.extend(changes.memory.clone());
        *stored = battery.into();
    })?;
    let mut unwritten = lock(shared);
    unwritten.scores.retain(|key, (score, _)| changes.scores.get(key).is_none_or(|(written, _)| written != score));
    unwritten.memory.retain(|key, value| changes.memory.get(key) != Some(value));
    replays_outcome
}

fn write_replay(files: &PlayerFiles, path: &Path, replay: &str, is_the_first_score: bool) -> Result<(), Fault> {
    let _lock = files.storage.lock_folder_of(path)?;
    if is_the_first_score && files.storage.exists(path) {
        files.set_aside(path, &Fault::in_file(path.display(), "its score has been lost"))?;
    }
    files.storage.write(path, replay.as_bytes())
}

fn replay_path(folder: &Path, game: &str, is_helped: bool) -> PathBuf {
    folder.join(format!("best-{}{}.play", escaped(game), if is_helped { ".helped" } else { "" }))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::host::{Folders, Host};

    const FORMAT_1: &str = include_str!("../../../tests/fixtures/scores-1.json");

    struct RunningCopy(Store, ScoreFile);

    impl RunningCopy {
        fn on(home: &Path) -> Self {
            let store = Store::with_folders(Host::desktop(|| ()), Some(Folders::under(home)));
            let file = store.open_scores("game").unwrap();
            Self(store, file)
        }

        fn change(&mut self, replay: &str, change: impl FnOnce(&mut Battery)) {
            let mut battery = self.1.known.clone();
            change(&mut battery);
            self.0.queue_scores(&mut self.1, &battery, || replay.to_owned());
            self.0.flush();
        }
    }

    fn home_with(scores: &str) -> (tempfile::TempDir, PathBuf) {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("scores/game.json");
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(&path, scores).unwrap();
        (home, path)
    }

    fn numbers<T: From<i64>>(pairs: &[(&str, i64)]) -> BTreeMap<String, T> {
        pairs.iter().map(|&(key, number)| (key.to_owned(), number.into())).collect()
    }

    #[test]
    fn a_scores_file_of_format_1_opens_whole() {
        let (home, _) = home_with(FORMAT_1);
        let expected = Battery {
            best: numbers(&[("a", 999), ("b", 312)]),
            unaided: numbers(&[("a", 420), ("b", 312)]),
            memory: numbers(&[("alarm-on", 1), ("alarm-time", 781)]),
        };
        assert_eq!(RunningCopy::on(home.path()).1.known, expected);
    }

    #[test]
    fn a_file_gets_format_2_only_once_it_remembers_more_than_numbers() {
        let (home, path) = home_with(r#"{"format": 1}"#);
        let mut copy = RunningCopy::on(home.path());
        copy.change("", |battery| battery.memory = numbers(&[("visits", 3)]));
        assert!(fs::read_to_string(&path).unwrap().contains(r#""format": 1"#));
        let owner = r##"{"flowers": ["daisy", "tulip"], "is_new": false, "name": "Ана #1", "pet": null}"##;
        copy.change("", |battery| drop(battery.memory.insert("owner".to_owned(), owner.parse().unwrap())));
        let format_2 = include_str!("../../../tests/fixtures/scores-2.json");
        assert_eq!(fs::read_to_string(path).unwrap(), format_2);
        assert_eq!(RunningCopy::on(home_with(format_2).0.path()).1.known, copy.1.known);
    }

    #[test]
    fn two_running_copies_lose_nothing_of_each_other() {
        let (home, _) = home_with(r#"{"format": 1, "memory": {"alarm-time": 1}}"#);
        let (mut one, mut other) = (RunningCopy::on(home.path()), RunningCopy::on(home.path()));
        one.change("one's", |battery| {
            battery.offer_best("a", 50, false);
            battery.memory = numbers(&[("alarm-time", 420)]);
        });
        other.change("other's", |battery| ["a", "b"].iter().for_each(|game| battery.offer_best(game, 20, false)));
        let RunningCopy(_, file) = RunningCopy::on(home.path());
        assert_eq!(file.known.best, numbers(&[("a", 50), ("b", 20)]));
        assert_eq!(file.known.memory, numbers(&[("alarm-time", 420)]));
        assert_eq!(["a", "b"].map(|game| fs::read_to_string(file.replay(game, false)).unwrap()), ["one's", "other's"]);
    }

    #[test]
    fn copies_that_write_at_the_same_moment_lose_no_score() {
        let (home, _) = home_with(r#"{"format": 1}"#);
        std::thread::scope(|scope| {
            for name in ["one", "other", "third"] {
                let home = home.path();
                scope.spawn(move || {
                    let mut copy = RunningCopy::on(home);
                    (0..15).for_each(|game| copy.change("", |it| it.offer_best(&format!("{name}{game}"), 1, false)));
                });
            }
        });
        assert_eq!(RunningCopy::on(home.path()).1.known.best.len(), 45);
    }

    #[test]
    fn a_score_with_help_is_marked_and_takes_neither_the_unaided_best_nor_its_replay() {
        let (home, _) = home_with(r#"{"format": 1}"#);
        let mut copy = RunningCopy::on(home.path());
        copy.change("unaided", |battery| battery.offer_best("../A", 10, false));
        copy.change("helped", |battery| battery.offer_best("../A", 90, true));
        let RunningCopy(_, file) = RunningCopy::on(home.path());
        assert_eq!((file.known.best["../A"], file.known.unaided["../A"], file.known.is_helped("../A")), (90, 10, true));
        let replay = |name| fs::read_to_string(home.path().join("replays/game").join(name)).unwrap();
        assert_eq!(["best-%2E%2E%2F%41.play", "best-%2E%2E%2F%41.helped.play"].map(replay), ["unaided", "helped"]);
        copy.change("", |battery| battery.offer_best("../A", 90, false));
        assert!(!RunningCopy::on(home.path()).1.known.is_helped("../A"));
    }

    #[test]
    fn a_score_that_could_not_be_written_is_told_of_and_written_later() {
        let (home, _) = home_with(r#"{"format": 1}"#);
        let (mut copy, lock) = (RunningCopy::on(home.path()), home.path().join("scores/.lock"));
        fs::create_dir(&lock).unwrap();
        copy.change("", |battery| battery.offer_best("a", 5, false));
        assert!(copy.0.take_fault().unwrap().to_string().contains("cannot be"));
        fs::remove_dir(lock).unwrap();
        copy.change("", |_| ());
        assert_eq!(RunningCopy::on(home.path()).1.known.best, numbers(&[("a", 5)]));
    }

    #[test]
    fn a_damaged_file_and_its_replays_are_set_aside_and_not_overwritten() {
        let (home, path) = home_with(&FORMAT_1[..40]);
        let (mut copy, replay) = (RunningCopy::on(home.path()), home.path().join("replays/game/best-a.play"));
        fs::create_dir_all(replay.parent().unwrap()).unwrap();
        fs::write(&replay, "of the lost score").unwrap();
        copy.change("", |battery| battery.offer_best("a", 3, false));
        assert_eq!(fs::read_to_string(replay.with_added_extension("damaged-1")).unwrap(), "of the lost score");
        assert_eq!(fs::read_to_string(path.with_added_extension("damaged-1")).unwrap(), FORMAT_1[..40]);
        assert_eq!(RunningCopy::on(home.path()).1.known.best, numbers(&[("a", 3)]));
    }

    #[test]
    fn a_file_from_a_newer_release_is_refused_and_left_alone() {
        let (home, path) = home_with(r#"{"format": 3}"#);
        let store = Store::with_folders(Host::desktop(|| ()), Some(Folders::under(home.path())));
        assert!(store.open_scores("game").is_none());
        assert!(store.take_fault().unwrap().to_string().contains("needs a newer Glasshouse"));
        assert_eq!(fs::read_to_string(path).unwrap(), r#"{"format": 3}"#);
    }
}
