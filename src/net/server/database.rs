//! The server's one file. Writes that arrive together share a transaction, and each is answered once that is on disk.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::{iter, thread};

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use crate::diagnostics::Fault;
use crate::formats::versioned;
use crate::net::random;
use crate::net::worker::Worker;
use crate::protocol::Secret;

const FILE: &str = "tables.sqlite";
const FORMAT: u32 = 1;
/// Tells the file from other programs' databases. It is "GLSH".
const APPLICATION_ID: u32 = 0x474C_5348;
const MOST_IN_A_TRANSACTION: usize = 512;

/// Is told whether the transaction was stored.
type Answer = Box<dyn FnOnce(Result<(), Fault>)>;
type Write = Box<dyn FnOnce(Option<&Connection>) -> (Option<rusqlite::Error>, Answer) + Send>;

pub(super) struct Database {
    pub(super) key: Secret,
    path: PathBuf,
    writes: mpsc::Sender<Write>,
    /// Reading never waits for the disk to be flushed, and goes on when that is full.
    reader: Worker<Connection>,
    /// Two servers would each take their own copy of a table for the true one.
    _lock: File,
}

impl Database {
    pub(super) fn open(folder: &Path) -> Result<Self, Fault> {
        let (lock, path) = (lock(folder)?, folder.join(FILE));
        let fault = |error: rusqlite::Error| Fault::in_file(path.display(), error);
        private().open(&path).map_err(|error| Fault::in_file(path.display(), error))?;
        let mut writer = Connection::open(&path).map_err(fault)?;
        let key = prepare(&mut writer, random::secret()?).map_err(fault)?;
        let key = key.map_err(|cause| Fault::in_file(path.display(), cause))?;
        let (reader, (writes, queue), label) = (Connection::open(&path).map_err(fault)?, mpsc::channel(), path.clone());
        // The system caches the file too, so a cache here would only grow with the tables.
        reader.pragma_update(None, "cache_size", 32).map_err(fault)?;
        thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                commit(&mut writer, iter::once(first).chain(queue.try_iter()).take(MOST_IN_A_TRANSACTION), &label);
            }
        });
        Ok(Self { key, path, writes, reader: Worker::start(|| reader)?, _lock: lock })
    }

    pub(super) async fn read<R: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<R> + Send + 'static,
    ) -> Result<R, Fault> {
        let outcome = self.reader.run(|connection| Ok(work(connection))).await?;
        outcome.map_err(|error| Fault::in_file(self.path.display(), error))
    }

    /// If it fails, nothing of it is stored.
    pub(super) async fn write<R: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<R> + Send + 'static,
    ) -> Result<R, Fault> {
        let (sender, outcome) = oneshot::channel();
        let _ = self.writes.send(Box::new(|connection| {
            let (value, error) = match connection.map(work).transpose() {
                Ok(value) => (value, None),
                Err(error) => (None, Some(error)),
            };
            (error, Box::new(move |stored: Result<(), Fault>| drop(sender.send(stored.map(|()| value)))))
        }));
        outcome.await.map_err(Fault::new)??.ok_or_else(|| Fault::new("a write was skipped"))
    }
}

/// After a failure SQLite may have ended the transaction by itself, so the rest of the writes are not tried.
fn commit(connection: &mut Connection, writes: impl Iterator<Item = Write>, path: &Path) {
    let (mut transaction, mut answers) =
        (connection.transaction_with_behavior(TransactionBehavior::Immediate), Vec::new());
    for write in writes {
        let (error, answer) = write(transaction.as_deref().ok());
        answers.push(answer);
        transaction = error.map_or(transaction, Err);
    }
    let stored = transaction.and_then(|it| it.commit()).map_err(|error| Fault::in_file(path.display(), error));
    answers.into_iter().for_each(|answer| answer(stored.clone()));
}

/// Makes the tables if the file is new, and gives the key, or else why the file is not one that it can use.
fn prepare(connection: &mut Connection, new_key: Secret) -> rusqlite::Result<Result<Secret, String>> {
    let number = |query: &str| connection.query_row(query, [], |row| row.get::<_, u32>(0));
    let (owner, format) = (number("PRAGMA application_id")?, number("PRAGMA user_version")?);
    let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_new && owner != APPLICATION_ID {
        return Ok(Err("this is another program's database".to_owned()));
    }
    if let (false, Err(cause)) = (is_new, versioned::check_format(format, FORMAT)) {
        return Ok(Err(cause));
    }
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;")?;
    if is_new {
        let transaction = connection.transaction()?;
        transaction.execute_batch(include_str!("schema.sql"))?;
        transaction.execute("INSERT INTO server (key) VALUES (?1)", [new_key.0])?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", FORMAT)?;
        transaction.commit()?;
    }
    connection.query_row("SELECT key FROM server", [], |row| row.get(0)).map(|key| Ok(Secret(key)))
}

fn lock(folder: &Path) -> Result<File, Fault> {
    let opened = fs::create_dir_all(folder).and_then(|()| private().open(folder.join("lock")));
    let file = opened.map_err(|error| Fault::in_file(folder.display(), error))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Fault::in_file(folder.display(), "another server is using this folder")),
        Err(TryLockError::Error(error)) => Err(Fault::in_file(folder.display(), error)),
    }
}

/// The database has every hand in it. SQLite gives its other files the same permissions.
fn private() -> fs::OpenOptions {
    let mut options = File::options();
    options.append(true).read(true).create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}
