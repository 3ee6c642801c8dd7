//! Who shares the console, which of them is playing, and adding, renaming and removing them.

mod name;
pub(super) mod tally;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub(super) use self::name::LONGEST_NAME;
use super::command::PlayerChange;
use super::notices::Notice;
use super::store::{PlayerId, Profile, Store};
use crate::cores::tabletop::names::{self, seat_name};
use crate::diagnostics::{Fault, case, terminal};
use crate::language::{Language, Message, message};
use crate::machine::legible;

/// What every row and title that shows a name has room for.
const LONGEST_SHOWN: usize = 22;
const MOST_SHORT_NAMES: usize = 8;

pub(crate) struct Player {
    pub(super) id: PlayerId,
    profile: Profile,
    /// In the dot matrix's letters, and unlike any other player's. Empty if they have no name.
    shown: String,
}

pub(crate) struct Players {
    store: Rc<Store>,
    /// In alphabetical order, with those who have been removed. Never empty.
    all: Vec<Player>,
}

impl Player {
    pub(super) fn name(&self) -> &str {
        &self.profile.name
    }

    pub(super) fn label(&self) -> Message {
        if self.shown.is_empty() {
            message!("players-unnamed", number = self.id.0)
        } else {
            Message::verbatim(&self.shown)
        }
    }

    /// `None` if they have no name.
    pub(super) fn short_name(&self) -> Option<&str> {
        self.profile.short_names.first().map(String::as_str)
    }
}

impl Players {
    /// `last` is the one who played last, if they are still there.
    pub(super) fn open(store: Rc<Store>, last: Option<PlayerId>) -> Self {
        store.player.set(store.imposed_player.or(last).unwrap_or(PlayerId::FIRST));
        let mut players = Self { store, all: Vec::new() };
        players.read();
        players
    }

    /// Takes up what other running copies have changed. Call only between games, since it may change who plays.
    pub(super) fn read(&mut self) {
        self.all.clear();
        for (id, mut profile) in self.store.read_profiles() {
            // The file may have been edited by hand.
            profile.name = format!("{:.LONGEST_NAME$}", name::tidied(&profile.name));
            profile.short_names = profile.short_names.iter().filter_map(|short| seat_name(short)).collect();
            let (spelt, number) = (legible(&profile.name), format!(" ({})", id.0));
            let plain = format!("{spelt:.LONGEST_SHOWN$}").trim_end().to_owned();
            let looks = name::looks(&plain);
            let is_taken = !plain.is_empty() && self.all.iter().any(|other| name::looks(&other.shown) == looks);
            let shown = if is_taken { format!("{spelt:.0$}{number}", LONGEST_SHOWN - number.len()) } else { plain };
            self.all.push(Player { id, profile, shown });
        }
        // Two running copies may each have removed one of the last two, or a folder may have been deleted.
        if self.listed().next().is_none() {
            self.all[0].profile.removed = false;
        }
        self.all.sort_by_cached_key(|player| name::alphabetical(&player.shown));
        self.store.player.set(self.current().id);
    }

    pub(super) fn listed(&self) -> impl Iterator<Item = &Player> + Clone {
        self.all.iter().filter(|player| !player.profile.removed)
    }

    pub(super) fn removed(&self) -> impl Iterator<Item = &Player> {
        self.all.iter().filter(|player| player.profile.removed)
    }

    pub(super) fn get(&self, id: PlayerId) -> Option<&Player> {
        self.all.iter().find(|player| player.id == id)
    }

    pub(super) fn current(&self) -> &Player {
        let chosen = self.listed().find(|player| player.id == self.store.player.get());
        chosen.or(self.listed().next()).unwrap_or(&self.all[0])
    }

    /// The one before or after the current one, going round.
    pub(super) fn neighbour(&self, forward: bool) -> PlayerId {
        let (ids, current) = (Vec::from_iter(self.listed().map(|player| player.id)), self.current().id);
        let at = ids.iter().position(|&id| id == current).unwrap_or(0);
        ids[(at + if forward { 1 } else { ids.len() - 1 }) % ids.len()]
    }

    /// For [`crate::machine::World::roster`].
    pub(super) fn roster(&self) -> Vec<String> {
        let others = self.listed().filter(|player| player.id != self.current().id);
        [self.current()].into_iter().chain(others).filter_map(Player::short_name).map(str::to_owned).collect()
    }

    /// The one whom a seat of that name stands for, even if they have been renamed since.
    fn seated_as(&self, short: &str) -> Option<&Player> {
        let rank = |player: &Player| player.profile.short_names.iter().position(|known| known == short);
        self.listed().filter(|player| rank(player).is_some()).min_by_key(|player| rank(player))
    }

    /// The option `names` as it was remembered, with today's names. One who has left is a guest; `None` if all are.
    pub(super) fn brought_up_to_date(&self, remembered: &str) -> Option<String> {
        let people = remembered.split(',').map(|short| self.seated_as(short)?.short_name());
        people.clone().any(|name| name.is_some()).then(|| names::written(people))
    }

    fn called(&self, name: &str) -> Option<&Player> {
        self.listed().find(|player| name::identity(player.name()) == name::identity(name) && !player.shown.is_empty())
    }

    /// For `--player`: the store is theirs for this launch. One who is new is added.
    pub(crate) fn impose(store: Store, name: &str, language: Language) -> Result<Store, Fault> {
        let mut players = Self::open(Rc::new(store), None);
        let find = |players: &Self| {
            let is_numbered_so = |it: &&Player| it.shown.is_empty() && case::same(&language.text(&it.label()), name);
            players.called(name).or_else(|| players.listed().find(is_numbered_so)).map(|player| player.id)
        };
        let quoted = format!("`{:.LONGEST_NAME$}`", name::tidied(name));
        let id = match find(&players).ok_or(()).or_else(|()| {
            let added = players.change(PlayerChange::Add(name.to_owned()), language);
            added.inspect(|_| terminal::tell(format_args!("{quoted} is a new player")))
        }) {
            Ok(id) => id,
            // Another running copy may have added them first.
            Err(cause) => find(&players)
                .ok_or_else(|| Fault::new(format!("cannot play as {quoted}. {}", Language::English.text(&cause))))?,
        };
        let mut store = Rc::into_inner(players.store).ok_or_else(|| Fault::new("the players' files are in use"))?;
        store.imposed_player = Some(id);
        Ok(store)
    }

    /// Stores it at once, and gives the player that it was about; or says why not.
    pub(super) fn change(&mut self, change: PlayerChange, language: Language) -> Result<PlayerId, Message> {
        let store = Rc::clone(&self.store);
        let outcome = store.with_the_profiles_locked(|| {
            self.read();
            self.change_while_locked(change, language)
        });
        self.read();
        outcome.map_err(as_a_message)?
    }

    /// Who plays after a change to player `id`, and what is said of it. One who is added or brought back plays.
    pub(super) fn outcome_of(&self, change: &PlayerChange, id: PlayerId) -> (PlayerId, Option<Notice>) {
        let name = self.get(id).map(Player::label).unwrap_or_default();
        match change {
            PlayerChange::Add(_) | PlayerChange::BringBack(_) => {
                (id, Some(Notice::Toast("person", message!("players-now-playing", name))))
            }
            PlayerChange::Remove(_) => {
                (self.current().id, Some(Notice::Toast("no", message!("players-removed", name))))
            }
            PlayerChange::Rename(..) => (self.current().id, None),
        }
    }

    fn change_while_locked(&mut self, change: PlayerChange, language: Language) -> Result<PlayerId, Message> {
        let profile = |id| self.get(id).map(|player| player.profile.clone()).unwrap_or_default();
        let (id, profile) = match change {
            PlayerChange::Add(name) => {
                let last = self.all.iter().map(|player| player.id.0).max().unwrap_or(0);
                let id = PlayerId(last.checked_add(1).ok_or(message!("players-too-many"))?);
                self.named(id, Profile::default(), &name)?;
                self.name_the_unnamed(language)?;
                (id, self.named(id, Profile::default(), &name)?)
            }
            PlayerChange::Rename(id, name) => (id, self.named(id, profile(id), &name)?),
            PlayerChange::Remove(id) if self.listed().all(|it| it.id == id) => {
                return Err(message!("players-the-only"));
            }
            PlayerChange::Remove(id) => (id, Profile { removed: true, ..profile(id) }),
            PlayerChange::BringBack(id) => {
                let mut profile = profile(id);
                profile.removed = false;
                let name = profile.name.clone();
                (id, if name.is_empty() { profile } else { self.named(id, profile, &name)? })
            }
        };
        self.store.write_profile(id, profile).map(|()| id).map_err(as_a_message)
    }

    /// Once there are two, the first needs a name too, to be given a seat.
    fn name_the_unnamed(&mut self, language: Language) -> Result<(), Message> {
        let [only] = &self.all[..] else { return Ok(()) };
        if only.shown.is_empty() {
            let profile = self.named(only.id, Profile::default(), &language.text(&only.label()))?;
            self.store.write_profile(only.id, profile).map_err(as_a_message)?;
            self.read();
        }
        Ok(())
    }

    fn named(&self, id: PlayerId, mut profile: Profile, typed: &str) -> Result<Profile, Message> {
        profile.name = name::tidied(typed);
        if profile.name.chars().count() > LONGEST_NAME {
            return Err(message!("players-name-is-long", most = LONGEST_NAME));
        }
        if legible(&profile.name).is_empty() {
            return Err(message!("players-name-is-empty"));
        }
        if self.called(&profile.name).is_some_and(|other| other.id != id) {
            return Err(message!("players-name-is-taken"));
        }
        let others = self.listed().filter(|other| other.id != id).filter_map(Player::short_name);
        let taken = Vec::from_iter(others.map(name::looks));
        let short = name::shortened(&profile.name, id.0, |short| taken.contains(&name::looks(short)));
        profile.short_names.retain(|earlier| *earlier != short);
        profile.short_names.insert(0, short);
        profile.short_names.truncate(MOST_SHORT_NAMES);
        Ok(profile)
    }
}

fn as_a_message(fault: Fault) -> Message {
    Message::verbatim(fault.briefly())
}
