//! A WAV or Ogg Vorbis file, decoded to mono.

use std::borrow::Cow;
use std::error::Error;
use std::io::{self, Cursor};

use symphonia::core::errors::Error as AudioError;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;

use super::allowance::Allowance;

const RATES: std::ops::RangeInclusive<u32> = 1000..=384_000;

// The encodings that a WAV's header can name.
const PCM: u16 = 1;
const FLOAT: u16 = 3;
const A_LAW: u16 = 6;
const MU_LAW: u16 = 7;
const EXTENSIBLE: u16 = 0xFFFE;

#[derive(Debug)]
pub(crate) struct Pcm {
    pub(crate) samples: Vec<i16>,
    pub(crate) rate: u32,
}

impl Pcm {
    pub(super) fn decode(bytes: Cow<'static, [u8]>, allowed: &mut Allowance) -> Result<Self, Box<dyn Error>> {
        let unreadable =
            |error: AudioError| format!("it cannot be read ({error}); save it as uncompressed WAV, or as Ogg Vorbis");
        let bytes = with_exact_header(&bytes).map_or(bytes, Cow::Owned);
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

/// The same samples under a plain header; `None` if this is not an uncompressed WAV.
/// Media players pass over small slips in a header, but the decoder refuses them.
fn with_exact_header(file: &[u8]) -> Option<Vec<u8>> {
    let [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', chunks @ ..] = file else { return None };
    let ((format_length, format), (length, rest)) = (chunk(chunks, b"fmt ")?, chunk(chunks, b"data")?);
    let word = |at: usize| format.get(at..)?.first_chunk().copied().map(u16::from_le_bytes);
    let (channels, rate, stated_frame) = (word(2)?, u32::from(word(4)?) | u32::from(word(6)?) << 16, word(12)?);
    let encoding = if word(0)? == EXTENSIBLE && format_length >= 26 { word(24)? } else { word(0)? };
    // The frame's size is often wrong, but it alone tells of 24 bits kept in 32.
    let sample = match word(14)?.div_ceil(8) {
        3 if channels.checked_mul(4) == Some(stated_frame) => 4,
        bytes => bytes,
    };
    let frame = channels.checked_mul(sample).filter(|&frame| frame > 0)?;
    if ![PCM, FLOAT, A_LAW, MU_LAW].contains(&encoding) {
        return None;
    }

    // A recorder that was stopped, or wrote to a pipe, leaves the length at nothing or far too much.
    let is_a_chunk = |(name, rest): (&[u8; 4], &[u8])| {
        let fits = |(length, body): (&[u8; 4], &[u8])| u32::from_le_bytes(*length) as usize <= body.len();
        name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b' ')
            && rest.split_first_chunk().is_some_and(fits)
    };
    let length = if length == 0 && !rest.split_first_chunk().is_some_and(is_a_chunk) {
        rest.len()
    } else {
        length.min(rest.len())
    };
    let samples = &rest[..length - length % usize::from(frame)];
    let length = u32::try_from(samples.len()).ok()?;
    let parts: [&[u8]; 14] = [
        b"RIFF",
        &length.checked_add(38)?.to_le_bytes(),
        b"WAVEfmt ",
        &18_u32.to_le_bytes(),
        &encoding.to_le_bytes(),
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &rate.checked_mul(frame.into())?.to_le_bytes(),
        &frame.to_le_bytes(),
        &sample.checked_mul(8)?.to_le_bytes(),
        &0_u16.to_le_bytes(),
        b"data",
        &length.to_le_bytes(),
        samples,
    ];
    Some(parts.concat())
}

/// The length that a chunk claims, and all that follows its head.
fn chunk<'a>(chunks: &'a [u8], wanted: &[u8; 4]) -> Option<(usize, &'a [u8])> {
    let body = |at: usize| {
        let (length, rest) = chunks.get(at.checked_add(4)?..)?.split_first_chunk()?;
        Some((u32::from_le_bytes(*length) as usize, rest))
    };
    let next = |&at: &usize| {
        let end = (at + 8).checked_add(body(at)?.0).filter(|&end| end < chunks.len())?;
        // A chunk of odd length should be padded, and not every writer does it.
        Some(end + usize::from(chunks[end] == 0))
    };
    let is_wanted = |&at: &usize| chunks[at..].starts_with(wanted);
    // One wrong length breaks the chain, and then the name alone must do.
    body(std::iter::successors(Some(0), next).find(is_wanted).or_else(|| (0..chunks.len()).find(is_wanted))?)
}
