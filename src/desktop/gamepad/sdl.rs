//! What SDL's variables say and gilrs does not heed: pads to leave alone, and axes that run backwards.

use std::env;

use gilrs::{Axis, Gamepad};

type Ids = (u16, u16);

/// Steam's stand-in for a real pad. On macOS it is an Xbox 360 pad of version 1.
const STEAM_PAD: Ids = if cfg!(target_os = "macos") { (0x045E, 0x028E) } else { (0x28DE, 0x11FF) };

/// Steam echoes each real pad on a virtual one, and lists the real ones so that no press counts twice.
pub(super) fn is_ignored(pad: &Gamepad<'_>) -> bool {
    let Some(ids) = pad.vendor_id().zip(pad.product_id()) else { return false };
    let variable = |name: &str| env::var(format!("SDL_GAMECONTROLLER_{name}")).unwrap_or_default();
    // On Windows the stand-in cannot be told from the real pad, which Steam hides by itself.
    let is_steams = cfg!(windows) || ids == STEAM_PAD && (!cfg!(target_os = "macos") || pad.uuid()[12..14] == [1, 0]);
    let is_allowed = is_steams && variable("ALLOW_STEAM_VIRTUAL_GAMEPAD") == "1";
    !is_allowed && is_left_out(ids, &variable("IGNORE_DEVICES"), &variable("IGNORE_DEVICES_EXCEPT"))
}

fn is_left_out(ids: Ids, ignored: &str, only: &str) -> bool {
    if list(only).next().is_some() { list(only).all(|it| it != ids) } else { list(ignored).any(|it| it == ids) }
}

/// As in `0x045e/0x028e,0x054c/0x09cc`.
fn list(text: &str) -> impl Iterator<Item = Ids> {
    let number = |hex: &str| u16::from_str_radix(hex.trim().trim_start_matches("0x"), 16).ok();
    text.split(',').filter_map(|pair| pair.split_once('/')).filter_map(move |(one, two)| number(one).zip(number(two)))
}

pub(super) fn reversed_axes(guid: [u8; 16]) -> Vec<Axis> {
    reversed_in(&env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default(), guid)
}

fn reversed_in(mappings: &str, guid: [u8; 16]) -> Vec<Axis> {
    let is_its_own = |line: &&str| {
        line.split(',').next().is_some_and(|hex| u128::from_str_radix(hex, 16) == Ok(u128::from_be_bytes(guid)))
    };
    let fields = mappings.lines().rfind(is_its_own).unwrap_or_default().split(',');
    let reversed = fields.filter_map(|field| match field.split_once(':')? {
        ("dpleft", from) if from.starts_with("+a") => Some(Axis::DPadX),
        ("dpup", from) if from.starts_with("+a") => Some(Axis::DPadY),
        ("leftx", from) if from.ends_with('~') => Some(Axis::LeftStickX),
        ("lefty", from) if from.ends_with('~') => Some(Axis::LeftStickY),
        _ => None,
    });
    reversed.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pad_is_left_out_by_a_list_to_ignore_unless_there_is_a_list_to_keep() {
        let (ids, listed, other) = ((0x045E, 0x028E), "0x054c/0x09cc, 0x045E/0x028e,", "junk,0x28de/0x11ff");
        let left_out = [("", ""), (listed, ""), (other, ""), (listed, listed), ("", other)]
            .map(|(ignored, only)| is_left_out(ids, ignored, only));
        assert_eq!(left_out, [false, true, false, false, true]);
    }

    #[test]
    fn only_a_pads_own_mapping_reverses_its_axes() {
        let mapping = format!("{},Pad,dpup:+a1,dpdown:-a1,dpleft:-a0,leftx:a2~,lefty:a3,", "0a".repeat(16));
        assert_eq!(reversed_in(&mapping, [10; 16]), [Axis::DPadY, Axis::LeftStickX]);
        assert_eq!(reversed_in(&mapping, [11; 16]), []);
    }
}
