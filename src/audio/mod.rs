//! Turns sound cues and a core's stream into samples, for the speaker and for WAV files alike.

mod mixer;
mod music;
mod piezo;
mod playhead;
mod stream;
mod wav;

pub(crate) use self::mixer::Mixer;
pub(crate) use self::music::MusicCue;
pub(crate) use self::stream::TickAudio;
pub(crate) use self::wav::WavRecorder;
