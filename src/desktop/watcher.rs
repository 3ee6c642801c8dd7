//! Notices when a cartridge's files are saved.

use std::path::Path;

use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::Fault;
use crate::cartridge::{Source, is_clutter};

/// Watches until it is dropped.
pub(super) struct Watcher {
    _notifier: RecommendedWatcher,
}

impl Watcher {
    pub(super) fn start(cartridge: &Path, on_change: impl Fn() + Send + 'static) -> Result<Self, Fault> {
        let refuse =
            |error: &dyn std::error::Error| Fault::in_file(cartridge.display(), format!("cannot be watched: {error}"));
        let folder = Source::folder_of(cartridge);
        let root = folder.unwrap_or(cartridge).canonicalize().map_err(|error| refuse(&error))?;
        // A zip is replaced, not written to, and only its folder sees that.
        let (watched, mode) = match folder {
            Some(_) => (root.clone(), RecursiveMode::Recursive),
            None => (root.parent().unwrap_or(&root).to_owned(), RecursiveMode::NonRecursive),
        };
        let matters =
            move |path: &Path| path.strip_prefix(&root).is_ok_and(|name| !is_clutter(&name.to_string_lossy()));
        let handler = move |event: notify::Result<Event>| match event {
            // Loading reads every file, and must not set itself off.
            Ok(Event { kind: EventKind::Access(_), .. }) => {}
            Ok(event) if !event.need_rescan() && !event.paths.iter().any(|path| matters(path)) => {}
            _ => on_change(),
        };
        let config = notify::Config::default().with_follow_symlinks(false);
        let mut notifier = RecommendedWatcher::new(handler, config).map_err(|error| refuse(&error))?;
        notifier.watch(&watched, mode).map_err(|error| refuse(&error))?;
        Ok(Self { _notifier: notifier })
    }
}
