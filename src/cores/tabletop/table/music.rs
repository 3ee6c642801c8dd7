//! The tune: the sounds `music-1`, `music-2` and so on, played in turn, round and round.
//!
//! It is an object of its own whose alarm starts each phrase.
//! While it is off there is no such object, so nothing wakes.

use crate::cartridge::Cartridge;
use crate::cores::tabletop::settings::MUSIC;
use crate::machine::{Delay, ObjectId, OptionValue, Options, TICKS_PER_SECOND, World};

/// So that a phrase of no length cannot wake the machine on every tick.
const SHORTEST_PHRASE: u64 = 6;

pub(super) struct Music {
    /// Each sound, with its length in ticks.
    phrases: Vec<(usize, u32)>,
    /// The sound that cuts a phrase short.
    silence: Option<usize>,
}

impl Music {
    pub(super) fn of(cartridge: &Cartridge) -> Self {
        let find = |name: &str| cartridge.catalogue.sounds.index_of(name).ok();
        let ticks = |sound: usize| cartridge.sounds[sound].milliseconds() * u64::from(TICKS_PER_SECOND) / 1000;
        let sounds = (1..).map_while(|number| find(&format!("{MUSIC}-{number}")));
        let phrases = sounds.map(|sound| (sound, ticks(sound).max(SHORTEST_PHRASE) as u32)).collect();
        Self { phrases, silence: find("silence") }
    }

    /// `None` if the cartridge has no tune, or no option for it.
    pub(super) fn is_on(&self, options: &Options) -> Option<bool> {
        match options.get(MUSIC) {
            Some(&OptionValue::Switch(is_on)) if !self.phrases.is_empty() => Some(is_on),
            _ => None,
        }
    }

    /// Its object, while it plays.
    pub(super) fn player(world: &World) -> Option<ObjectId> {
        world.objects().iter().find(|(_, object)| object.kind == MUSIC).map(|(&id, _)| id)
    }

    pub(super) fn start_or_stop(&self, world: &mut World, is_wanted: bool) {
        match (Self::player(world), is_wanted) {
            // What is cued at power-on is in no snapshot, so the first phrase waits for a tick.
            (None, true) if let Some(player) = world.create(MUSIC, "playing") => {
                world.alarms.set(player, "1".to_owned(), Delay::Ticks(1));
            }
            (Some(player), false) => {
                world.remove(player);
                world.cues.extend(self.silence);
            }
            _ => {}
        }
    }

    /// Call when its alarm rings, with the alarm's event, which is the number of the phrase.
    pub(super) fn play_a_phrase(&self, world: &mut World, player: ObjectId, number: &str) {
        let number = number.parse().ok().filter(|number| (1..=self.phrases.len()).contains(number)).unwrap_or(1);
        if let Some(&(sound, ticks)) = self.phrases.get(number - 1) {
            world.cues.push(sound);
            world.alarms.set(player, (number % self.phrases.len() + 1).to_string(), Delay::Ticks(ticks));
        }
    }
}
