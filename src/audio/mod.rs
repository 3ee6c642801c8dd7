//! Turns sound cues into samples, for the speaker and for WAV files alike.

mod mixer;
mod piezo;
mod wav;

pub(crate) use self::mixer::Mixer;
pub(crate) use self::wav::WavRecorder;
