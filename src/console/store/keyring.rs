//! `online/keyring.json`: this device's key for each seat that it has taken, and the servers that it opens tables on.
//! The players share it, and nobody else may read it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::file::{self, PlayerFiles, Stored};
use super::{PlayerId, Store};
use crate::diagnostics::Fault;
use crate::formats::versioned;
use crate::host::Storage;
use crate::protocol::{Address, Link, Secret, Server};

const FORMAT: u32 = 1;
const MOST_SERVERS: usize = 8;
/// Of those that are on no shelf, since their tables are gone or were never reached.
const MOST_UNLISTED: usize = 200;

pub(crate) struct Keyring {
    files: PlayerFiles,
    path: PathBuf,
    player: PlayerId,
}

/// Both lists have the newest first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    format: u32,
    servers: Vec<KeptServer>,
    seats: Vec<KeptSeat>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct KeptServer {
    server: Server,
    key: Option<Secret>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KeptSeat {
    pub(crate) server: Server,
    pub(crate) link: Secret,
    pub(crate) device: Secret,
    /// On whose shelf it is. With no cartridge it is on none.
    pub(crate) player: PlayerId,
    pub(crate) cartridge: Option<String>,
    /// If the table was opened here: the link of each other person's seat, and the watchers'.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) invitations: Vec<Option<Secret>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) watch: Option<Secret>,
}

impl Stored for Keys {
    fn parse(path: &Path, text: &str) -> Result<Self, Fault> {
        // A parser's words may quote a key.
        versioned::from_json(path.display(), text, FORMAT).map_err(|fault| match Self::is_from_a_newer_release(text) {
            true => fault,
            false => Fault::in_file(path.display(), "it is not a file of keys"),
        })
    }

    fn is_from_a_newer_release(text: &str) -> bool {
        versioned::is_newer_json(text, FORMAT)
    }

    fn write(&self, storage: &dyn Storage, path: &Path) -> Result<(), Fault> {
        let json = file::to_json(&Self { format: FORMAT, ..self.clone() });
        storage.write_secrets(path, json.map_err(|error| Fault::in_file(path.display(), error))?.as_bytes())
    }
}

impl KeptSeat {
    /// Whoever sent a link knows its secret, and must not get the key by sending it again with a host of their own.
    fn is_for(&self, server: &Server, link: Secret) -> bool {
        self.link == link && self.server.shares_a_machine_with(server)
    }
}

impl Store {
    /// Even a play script has one, though it keeps nothing else.
    pub(crate) fn keyring(&self) -> Result<Keyring, Fault> {
        let files = PlayerFiles { storage: Arc::clone(&self.host.storage), ..self.files.clone() };
        Ok(Keyring {
            path: files.storage.folders()?.data.join("online/keyring.json"),
            files,
            player: self.player.get(),
        })
    }
}

impl Keyring {
    pub(crate) fn seats(&self) -> Result<Vec<KeptSeat>, Fault> {
        self.files.read(&self.path).map(|keys: Keys| keys.seats)
    }

    pub(crate) fn servers(&self) -> Result<Vec<Address>, Fault> {
        let Keys { servers, .. } = self.files.read(&self.path)?;
        Ok(servers.into_iter().map(|KeptServer { server, key }| Address { server, key }).collect())
    }

    /// It is stored by the time that it is given. `fresh` is its key only if no copy of the program has made one.
    pub(crate) fn seat_for(&self, Link { server, secret }: &Link, fresh: Secret) -> Result<KeptSeat, Fault> {
        let (server, link, player) = (server.clone(), *secret, self.player);
        let new =
            KeptSeat { server, link, device: fresh, player, cartridge: None, invitations: Vec::new(), watch: None };
        self.change(|Keys { seats, .. }| {
            seats.iter().find(|kept| kept.is_for(&new.server, link)).cloned().unwrap_or_else(|| {
                let mut unlisted = 0..MOST_UNLISTED;
                seats.retain(|kept| kept.cartridge.is_some() || unlisted.next().is_some());
                seats.insert(0, new.clone());
                new.clone()
            })
        })
    }

    pub(crate) fn keep(&self, seat: &KeptSeat) -> Result<(), Fault> {
        self.change(|Keys { seats, .. }| match seats.iter_mut().find(|kept| kept.is_for(&seat.server, seat.link)) {
            Some(kept) => kept.clone_from(seat),
            None => seats.insert(0, seat.clone()),
        })
    }

    pub(crate) fn forget(&self, link: &Link) -> Result<(), Fault> {
        self.change(|keys| keys.seats.retain(|kept| !kept.is_for(&link.server, link.secret)))
    }

    /// An address with no key keeps the one that its server had.
    pub(crate) fn remember(&self, Address { server, key }: &Address) -> Result<(), Fault> {
        self.change(|Keys { servers, .. }| {
            let known = servers.extract_if(.., |kept| kept.server == *server).last().and_then(|kept| kept.key);
            servers.insert(0, KeptServer { server: server.clone(), key: key.or(known) });
            servers.truncate(MOST_SERVERS);
        })
    }

    /// It writes only if something changes, and then makes the change again under the lock.
    fn change<T>(&self, change: impl Fn(&mut Keys) -> T) -> Result<T, Fault> {
        let before: Keys = self.files.read(&self.path)?;
        let mut after = before.clone();
        let mut outcome = change(&mut after);
        if after != before {
            self.files.update(&self.path, |keys| outcome = change(keys))?;
        }
        Ok(outcome)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Host;

    const FILE: &str = include_str!("../../../tests/fixtures/keyring-1.json");
    const FRESH: Secret = Secret([7; 16]);

    fn keyring_of(text: &str) -> (Store, Keyring) {
        let store = Store::open(Host::in_memory());
        let keyring = store.keyring().unwrap();
        store.host.storage.write(&keyring.path, text.as_bytes()).unwrap();
        (store, keyring)
    }

    fn key_at(keyring: &Keyring, server: &str) -> Result<Secret, Fault> {
        let link = format!("{server}/t#{}", "1".repeat(32)).parse().unwrap();
        keyring.seat_for(&link, FRESH).map(|kept| kept.device)
    }

    #[test]
    fn a_file_of_keys_of_format_1_opens_whole() {
        let (_, keyring) = keyring_of(FILE);
        let servers = Vec::from_iter(keyring.servers().unwrap().iter().map(Address::to_string));
        assert_eq!(
            servers,
            [format!("https://example.org/games/#key={}", "a".repeat(32)), "http://[::1]:8427/".into()]
        );
        let seats = keyring.seats().unwrap();
        assert_eq!((seats[0].player, seats[0].cartridge.as_deref()), (PlayerId(2), Some("evolution")));
        assert_eq!(seats[0].invitations, [None, Some(Secret([0x33; 16])), None]);
        assert_eq!((seats[0].watch, &seats[1].cartridge), (Some(Secret([0x44; 16])), &None));
    }

    #[test]
    fn a_seats_key_goes_to_no_other_host_and_never_without_tls() {
        let (_, keyring) = keyring_of(FILE);
        let key = |server| key_at(&keyring, server).unwrap();
        assert_eq!(["https://example.org/games", "https://example.org:8443"].map(key), [Secret([0x22; 16]); 2]);
        assert_eq!(["https://example.com/games", "http://example.org/games"].map(key), [FRESH; 2]);
    }

    #[test]
    fn a_damaged_file_is_set_aside_unquoted_and_a_newer_one_is_left_alone() {
        let (store, keyring) = keyring_of(&FILE.replace("\"player\": 2", "\"player\": \"2222\""));
        assert_eq!(key_at(&keyring, "https://example.org/games"), Ok(FRESH));
        let told = store.take_fault().unwrap().to_string();
        assert!(told.contains("kept as keyring.json.damaged-1") && !told.contains("2222"), "{told}");
        let (_, keyring) = keyring_of(&FILE.replace("\"format\": 1", "\"format\": 2"));
        assert!(key_at(&keyring, "https://example.org").unwrap_err().cause().contains("needs a newer Glasshouse"));
    }
}
