//! `glasshouse serve`: tables that are kept in SQLite. Each has a task while it is in use, and otherwise only its rows.

mod bots;
mod database;
#[cfg(all(unix, any(fuzzing, test)))]
pub(crate) mod fuzzing;
mod history;
mod invitations;
mod opening;
mod record;
mod registry;
mod rows;
mod table;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use self::database::Database;
use self::registry::Registry;
use super::library::Library;
use super::{Exporter, interfaces, listener, pages, routes};
use crate::cartridge::Origin;
use crate::diagnostics::Fault;
use crate::limits::STACK;
use crate::protocol::{Address, Server};

pub(crate) struct Settings {
    pub(crate) listen: SocketAddr,
    pub(crate) data: PathBuf,
    /// Whether a table can be opened without the key.
    pub(crate) is_open: bool,
    pub(crate) most_tables: usize,
    /// Where a proxy serves it.
    pub(crate) public: Option<Server>,
    pub(crate) cartridges: Vec<Origin>,
    /// `None` where there is no web runtime.
    pub(crate) full_table: Option<Exporter>,
}

/// Runs until the process is ended, which loses nothing at any moment. `announce` is called once it is listening.
pub(crate) fn serve(settings: Settings, announce: impl FnOnce(&Address)) -> Result<(), Fault> {
    #[cfg(unix)]
    allow_more_files();
    // Blocking threads play old moves again for those who join, and must leave time for the live ones.
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(1)
        .thread_stack_size(STACK)
        .enable_all()
        .build();
    runtime.map_err(Fault::new)?.block_on(async {
        let listener = listener::bind(settings.listen)?;
        let (database, library) = (Database::open(&settings.data)?, Library::of(settings.cartridges.clone())?);
        let library = Arc::new(library);
        let pages = pages::for_a_server(Arc::clone(&library), settings.full_table.clone());
        let key = Some(database.key);
        let registry = Arc::new(Registry::new(database, library, &settings).await?);
        let own = || interfaces::server_at(listener.local_addr().map_err(Fault::new)?);
        announce(&Address { server: settings.public.clone().map_or_else(own, Ok)?, key });
        tokio::spawn(Arc::clone(&registry).wake_those_that_are_due());
        listener::serve(listener, routes::routes(registry, pages, settings.public)).await;
        Ok(())
    })
}

/// Most systems start a program with room for 1,024 connections, and let it ask for more.
#[cfg(unix)]
fn allow_more_files() {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: each call is given a pointer to a live `rlimit`, and keeps none.
    unsafe {
        if libc::getrlimit(libc::RLIMIT_NOFILE, &raw mut limit) == 0 {
            limit.rlim_cur =
                limit.rlim_max.min(super::limits::MOST_CONNECTIONS as libc::rlim_t + 200).max(limit.rlim_cur);
            libc::setrlimit(libc::RLIMIT_NOFILE, &raw const limit);
        }
    }
}
