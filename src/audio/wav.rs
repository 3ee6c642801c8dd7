//! Writes what a game would have played to a WAV file: 48 kHz, 16 bits, mono.

use std::io::{BufReader, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use super::{Mixer, TickAudio};
use crate::cartridge::Sound;
use crate::diagnostics::Fault;
use crate::machine::TICKS_PER_SECOND;

const RATE: u32 = 48_000;
const SPEC: WavSpec = WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
/// A WAV file ends at 4 GiB.
const LONGEST_HOURS: u64 = 12;

pub(crate) trait WavFile: Write + Seek {}

impl<T: Write + Seek> WavFile for T {}

pub(crate) struct WavRecorder {
    path: PathBuf,
    writer: WavWriter<BufWriter<Box<dyn WavFile>>>,
    mixer: Mixer,
    ticks: u64,
}

impl WavRecorder {
    /// `path` is what messages call the file.
    pub(crate) fn create(path: &Path, file: impl WavFile + 'static, sounds: Vec<Sound>) -> Result<Self, Fault> {
        let writer = WavWriter::new(BufWriter::new(Box::new(file) as Box<dyn WavFile>), SPEC);
        let writer = writer.map_err(|error| Fault::in_file(path.display(), error))?;
        Ok(Self { path: path.to_owned(), writer, mixer: Mixer::new(sounds, RATE), ticks: 0 })
    }

    /// Whether that file is in our format, and a whole number of ticks long.
    pub(crate) fn has_written(file: impl Read) -> bool {
        WavReader::new(BufReader::new(file))
            .is_ok_and(|wav| wav.spec() == SPEC && wav.len().is_multiple_of(RATE / TICKS_PER_SECOND))
    }

    pub(crate) fn change_sounds(&mut self, sounds: Vec<Sound>) {
        self.mixer = Mixer::new(sounds, RATE);
    }

    pub(crate) fn check_room(&self, ticks: u64) -> Result<(), Fault> {
        if self.ticks + ticks > LONGEST_HOURS * 3600 * u64::from(TICKS_PER_SECOND) {
            return Err(Fault::in_file(self.path.display(), format!("a WAV file holds at most {LONGEST_HOURS} hours")));
        }
        Ok(())
    }

    pub(crate) fn record_tick(&mut self, audio: &TickAudio) -> Result<(), Fault> {
        audio.cues.iter().for_each(|&sound| self.mixer.cue(sound, self.ticks));
        self.mixer.follow(audio.music.cue(), self.ticks);
        self.mixer.stream(&audio.samples, self.ticks);
        self.ticks += 1;
        let mut samples = [0.0; (RATE / TICKS_PER_SECOND) as usize];
        self.mixer.fill(&mut samples);
        let written =
            samples.iter().try_for_each(|sample| self.writer.write_sample((sample * 32_767.0).round() as i16));
        written.map_err(|error| Fault::in_file(self.path.display(), error))
    }

    pub(crate) fn finish(self) -> Result<(), Fault> {
        self.writer.finalize().map_err(|error| Fault::in_file(self.path.display(), error))
    }
}
