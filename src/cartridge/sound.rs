//! A sound: a file, or tones written in the manifest like `"C7 40, rest 20, 2093 60"`.

use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;

use super::allowance::Allowances;
use super::pcm::Pcm;
use crate::diagnostics::case;

const AUDIBLE_HERTZ: std::ops::RangeInclusive<f32> = 20.0..=12_000.0;
const LONGEST_MILLISECONDS: u32 = 60_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SoundEntry {
    pub(super) tones: Option<Tones>,
    pub(super) file: Option<Spanned<String>>,
    #[serde(default)]
    pub(super) volume: Volume,
    pub(super) rumble: Option<bool>,
    #[serde(default)]
    pub(super) music: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Sound {
    pub(crate) signal: Signal,
    pub(crate) volume: Volume,
    /// Whether pads shake with it.
    pub(crate) rumbles: bool,
    /// Whether it ends any other music.
    pub(crate) is_music: bool,
}

impl Sound {
    /// One of the console's own files.
    pub(crate) fn built_in(file: &'static [u8]) -> Self {
        let silence = Self::beep("", 1.0);
        match Pcm::decode(file.into(), &mut Allowances::default().samples) {
            Ok(pcm) => Self { signal: Signal::Pcm(Arc::new(pcm)), ..silence },
            Err(_) => silence,
        }
    }

    pub(crate) fn beep(tones: &str, volume: f32) -> Self {
        let tones = Tones::try_from(tones.to_owned()).unwrap_or(Tones(Vec::new()));
        Self { signal: Signal::Tones(tones), volume: Volume(volume), rumbles: false, is_music: false }
    }

    pub(crate) fn milliseconds(&self) -> u64 {
        match &self.signal {
            Signal::Tones(tones) => tones.0.iter().map(|tone| u64::from(tone.milliseconds)).sum(),
            Signal::Pcm(pcm) => pcm.samples.len() as u64 * 1000 / u64::from(pcm.rate),
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Signal {
    Tones(Tones),
    Pcm(Arc<Pcm>),
}

#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Tones(pub(crate) Vec<Tone>);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Tone {
    /// `None` is a rest.
    pub(crate) hertz: Option<f32>,
    pub(crate) milliseconds: u16,
}

/// From 0 to 1; written as a percentage.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct Volume(pub(crate) f32);

impl Default for Volume {
    fn default() -> Self {
        Self(1.0)
    }
}

impl TryFrom<i64> for Volume {
    type Error = &'static str;

    fn try_from(percent: i64) -> Result<Self, Self::Error> {
        (0..=100).contains(&percent).then_some(Self(percent as f32 / 100.0)).ok_or("a volume is from 0 to 100")
    }
}

impl TryFrom<String> for Tones {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let written = text.split(',').map(str::trim).filter(|tone| !tone.is_empty());
        let tones: Vec<Tone> = written.map(parse_tone).collect::<Result<_, _>>()?;
        let length: u64 = tones.iter().map(|tone| u64::from(tone.milliseconds)).sum();
        if length > LONGEST_MILLISECONDS.into() {
            return Err(format!("a sound lasts at most {LONGEST_MILLISECONDS} ms; this one lasts {length}"));
        }
        Ok(Self(tones))
    }
}

fn parse_tone(text: &str) -> Result<Tone, String> {
    let malformed =
        || format!("`{text}` is not a tone; write a note, hertz or `rest`, then milliseconds, like `C7 40`");
    let (pitch, length) = text.split_once(char::is_whitespace).ok_or_else(malformed)?;
    let milliseconds = length.trim().parse().map_err(|_| malformed())?;
    if case::same(pitch, "rest") {
        return Ok(Tone { hertz: None, milliseconds });
    }
    let hertz = pitch.parse().ok().or_else(|| note_hertz(&case::fold(pitch))).ok_or_else(malformed)?;
    if !AUDIBLE_HERTZ.contains(&hertz) {
        return Err(format!("`{pitch}` is not between {} and {} Hz", AUDIBLE_HERTZ.start(), AUDIBLE_HERTZ.end()));
    }
    Ok(Tone { hertz: Some(hertz), milliseconds })
}

/// Equal temperament, with A4 at 440 Hz.
fn note_hertz(note: &str) -> Option<f32> {
    let (letter, rest) = note.split_at_checked(1)?;
    let natural = "c d ef g a b".find(letter)? as i16;
    let (accidental, octave) = match rest.split_at_checked(1)? {
        ("#", octave) => (1, octave),
        ("b", octave) => (-1, octave),
        _ => (0, rest),
    };
    let above_a4 = natural + accidental - 9 + 12 * (i16::from(octave.parse::<u8>().ok()?) - 4);
    Some(440.0 * (f32::from(above_a4) / 12.0).exp2())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_have_their_concert_pitch() {
        for (note, hertz) in [("A4", 440.0), ("c7", 2093.0), ("F#5", 740.0), ("Bb3", 233.1), ("B3", 246.9)] {
            let tone = parse_tone(&format!("{note}  10")).unwrap();
            assert!((tone.hertz.unwrap() - hertz).abs() < 0.1, "{note} is {tone:?}");
        }
    }

    #[test]
    fn what_is_not_a_tone_is_refused() {
        for text in ["H4 10", "C7", "C7 long", "NaN 10", "5 10", "é4 10", "C99 10", "C7 40000, C7 40000"] {
            assert!(Tones::try_from(text.to_owned()).is_err(), "{text}");
        }
    }
}
