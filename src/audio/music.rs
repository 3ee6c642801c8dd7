//! Music that loops. The machine says only what plays and since when, so it is right after any jump in time.

use super::playhead::Playhead;
use crate::cartridge::Sound;
use crate::machine::{Music, TICKS_PER_SECOND, World};

/// Music that stops, or starts in the middle of a note, would click.
const FADES_IN_A_SECOND: u32 = 200;

/// The music that should be heard in one tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct MusicCue {
    pub(crate) sound: usize,
    ticks_played: u64,
    /// Another whenever the music must be found again: when it changes, and after a pause, a load or a rewind.
    /// Within one take it keeps its own pace, so slow motion does not chop it up.
    pub(super) take: u32,
}

/// Follows a game's music from tick to tick.
#[derive(Default)]
pub(crate) struct Soundtrack {
    /// With the last tick that it was heard in.
    heard: Option<(Music, u64)>,
    take: u32,
}

impl Soundtrack {
    pub(super) fn follow(&mut self, world: &World) {
        let goes_on = self.heard.is_some_and(|(music, tick)| Some(music) == world.music && tick + 1 == world.tick);
        self.take = self.take.wrapping_add(u32::from(!goes_on));
        self.heard = world.music.map(|music| (music, world.tick));
    }

    pub(crate) fn stop(&mut self) {
        self.heard = None;
    }

    pub(crate) fn cue(&self) -> Option<MusicCue> {
        let (Music { sound, since }, tick) = self.heard?;
        Some(MusicCue { sound, ticks_played: tick.saturating_sub(since), take: self.take })
    }
}

/// One take, in the mixer.
pub(super) struct Tune {
    cue: MusicCue,
    playhead: Playhead,
    start: i64,
    /// Where it begins to die away.
    end: Option<i64>,
}

impl Tune {
    pub(super) fn new(cue: MusicCue, start: i64, sound: &Sound, rate: u32) -> Self {
        let samples = cue.ticks_played.saturating_mul(rate.into()) / u64::from(TICKS_PER_SECOND);
        Self { cue, playhead: Playhead::after_looping(samples, sound, rate), start, end: None }
    }

    /// `None` once it has been told to stop.
    pub(super) fn take(&self) -> Option<u32> {
        self.end.is_none().then_some(self.cue.take)
    }

    pub(super) fn stop_at(&mut self, sample: i64) {
        self.end = Some(self.end.map_or(sample, |end| end.min(sample)));
    }

    /// `first` is the number of the first of the samples. `None` once it has died away.
    pub(super) fn add_to(&mut self, samples: &mut [f32], first: i64, sounds: &[Sound], rate: u32) -> Option<()> {
        let (sound, fade) = (&sounds[self.cue.sound], (rate / FADES_IN_A_SECOND) as f32);
        for (at, sample) in (first..).zip(samples).filter(|&(at, _)| at >= self.start) {
            let rise = if self.cue.ticks_played == 0 { 1.0 } else { (at - self.start) as f32 / fade };
            let fall = self.end.map_or(1.0, |end| 1.0 - (at - end) as f32 / fade);
            if fall <= 0.0 {
                return None;
            }
            let level = self.playhead.next(sound, rate).or_else(|| {
                self.playhead = Playhead::default();
                self.playhead.next(sound, rate)
            });
            *sample += level? * rise.min(fall).min(1.0);
        }
        Some(())
    }
}
