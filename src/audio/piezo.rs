//! The voice of a piezo disc: a square wave heard through a resonance near 3 kHz.

use std::f32::consts::{PI, TAU};

use crate::cartridge::Tone;

const RESONANCE_HERTZ: f32 = 3000.0;
const SHARPNESS: f32 = 1.4;
/// The case lets through a little of everything, which gives low notes their body.
const LEAK: f32 = 0.15;
const HIGHEST_HARMONIC_HERTZ: f32 = 9000.0;
const MOST_HARMONICS: usize = 32;
// A tone that starts or stops at once clicks.
const ATTACK_SECONDS: f32 = 0.002;
const RELEASE_SECONDS: f32 = 0.006;

/// One tone's samples, which peak near 1 and start and end at 0.
pub(super) struct Beep {
    /// The strength of each odd harmonic; empty for a rest.
    harmonics: Vec<f32>,
    cycles_per_sample: f32,
    phase: f32,
    played: u32,
    length: u32,
    rate: f32,
}

impl Beep {
    pub(super) fn new(tone: Tone, rate: u32) -> Self {
        let length = Self::length_of(tone, rate);
        let rate = rate as f32;
        let harmonics = tone.hertz.map_or_else(Vec::new, |hertz| harmonics(hertz, rate));
        Self { harmonics, cycles_per_sample: tone.hertz.unwrap_or(0.0) / rate, phase: 0.0, played: 0, length, rate }
    }

    /// In samples.
    pub(super) fn length_of(tone: Tone, rate: u32) -> u32 {
        (u64::from(tone.milliseconds) * u64::from(rate) / 1000) as u32
    }

    pub(super) fn skipping(self, samples: u32) -> Self {
        Self { played: samples, phase: (samples as f32 * self.cycles_per_sample).fract(), ..self }
    }
}

impl Iterator for Beep {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let left = self.length.checked_sub(self.played + 1)?;
        let ramp = |samples: u32, seconds: f32| match samples as f32 / (seconds * self.rate) {
            along if along < 1.0 => 0.5 - 0.5 * (PI * along).cos(),
            _ => 1.0,
        };
        let envelope = ramp(self.played, ATTACK_SECONDS) * ramp(left, RELEASE_SECONDS);
        let sample = envelope * wave(&self.harmonics, self.phase);
        self.played += 1;
        self.phase = (self.phase + self.cycles_per_sample).fract();
        Some(sample)
    }
}

/// Stops below half the sample rate, so nothing aliases.
fn harmonics(hertz: f32, rate: f32) -> Vec<f32> {
    let ceiling = HIGHEST_HARMONIC_HERTZ.max(hertz).min(rate / 2.0);
    let multiples = (0..MOST_HARMONICS).map(|index| (2 * index + 1) as f32);
    let strengths: Vec<f32> = multiples
        .take_while(|multiple| multiple * hertz <= ceiling)
        .map(|multiple| {
            let ratio = multiple * hertz / RESONANCE_HERTZ;
            (LEAK + 1.0 / (SHARPNESS * (ratio - 1.0 / ratio)).hypot(1.0)) / multiple
        })
        .collect();
    // The wave is symmetric, so a quarter of a cycle holds its peak.
    let peak = (1..=128).map(|step| wave(&strengths, step as f32 / 512.0).abs()).fold(f32::EPSILON, f32::max);
    strengths.into_iter().map(|strength| strength / peak).collect()
}

/// Sums the odd harmonics, getting each sine from the two before it.
fn wave(harmonics: &[f32], phase: f32) -> f32 {
    let mut sine = (TAU * phase).sin();
    let mut before = -sine;
    let stride = 2.0 - 4.0 * sine * sine;
    let mut sum = 0.0;
    for strength in harmonics {
        sum += strength * sine;
        (before, sine) = (sine, stride * sine - before);
    }
    sum
}
