//! Gives a WAV file an exact header. Players pass over small slips in one, but decoders refuse them.

const PCM: u16 = 1;
const FLOAT: u16 = 3;
const A_LAW: u16 = 6;
const MU_LAW: u16 = 7;
const EXTENSIBLE: u16 = 0xFFFE;

/// The same samples under a plain header; `None` if this is not an uncompressed WAV.
pub(super) fn with_exact_header(file: &[u8]) -> Option<Vec<u8>> {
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
