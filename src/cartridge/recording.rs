//! A WAV or Ogg Vorbis file, decoded to mono.

use std::borrow::Cow;
use std::error::Error;
use std::io::{self, Cursor};

use symphonia::core::errors::Error as AudioError;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;

use super::allowance::Allowance;
use super::wav;

const RATES: std::ops::RangeInclusive<u32> = 1000..=384_000;

#[derive(Debug)]
pub(crate) struct Recording {
    pub(crate) samples: Vec<i16>,
    pub(crate) rate: u32,
}

impl Recording {
    pub(super) fn decode(bytes: Cow<'static, [u8]>, allowed: &mut Allowance) -> Result<Self, Box<dyn Error>> {
        let unreadable =
            |error: AudioError| format!("it cannot be read ({error}); save it as uncompressed WAV, or as Ogg Vorbis");
        let bytes = wav::with_exact_header(&bytes).map_or(bytes, Cow::Owned);
        let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        let probe = symphonia::default::get_probe();
        let mut file =
            probe.probe(&Default::default(), stream, Default::default(), Default::default()).map_err(unreadable)?;
        let track = file.default_track(TrackType::Audio).ok_or("it holds no sound")?;
        let (track, codec) =
            (track.id, track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or("it holds no sound")?);
        let rate = codec.sample_rate.filter(|rate| RATES.contains(rate));
        let rate = rate.ok_or_else(|| format!("its rate is not from {} to {} Hz", RATES.start(), RATES.end()))?;
        let mut decoder =
            symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default()).map_err(unreadable)?;

        let (mut samples, mut frames) = (Vec::new(), Vec::<i16>::new());
        loop {
            let packet = match file.next_packet() {
                Ok(Some(packet)) if packet.track_id == track => packet,
                Ok(Some(_)) => continue,
                // A WAV that was written to a pipe does not know its own length.
                Err(AudioError::IoError(error))
                    if error.kind() == io::ErrorKind::UnexpectedEof && !samples.is_empty() =>
                {
                    break;
                }
                Ok(None) => break,
                Err(error) => return Err(unreadable(error).into()),
            };
            let decoded = decoder.decode(&packet).map_err(unreadable)?;
            allowed.spend(decoded.samples_interleaved().max(64) as f64)?;
            frames.resize(decoded.samples_interleaved(), 0);
            decoded.copy_to_slice_interleaved(&mut frames);
            let mix = |frame: &[i16]| (frame.iter().copied().map(i32::from).sum::<i32>() / frame.len() as i32) as i16;
            samples.extend(frames.chunks(decoded.spec().channels().count().max(1)).map(mix));
        }
        if samples.is_empty() {
            return Err("it holds no sound".into());
        }
        samples.shrink_to_fit();
        Ok(Self { samples, rate })
    }
}
