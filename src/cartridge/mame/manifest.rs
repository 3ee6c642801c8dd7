//! Writes the manifest that a set would have if it were a cartridge. It is only ever in memory.

use serde_json::json;

use super::handheld::{Handheld, Switch};
use crate::cartridge::{InputPin, OutputPin};
use crate::diagnostics::case;
use crate::machine::Button;

/// For the one set that has no drawing: its name among the set's files, and its text.
pub(super) const OUR_DRAWING: (&str, &str) = ("elbaskb.svg", include_str!("../../../sprites/sets/elbaskb.svg"));

/// JSON's strings and arrays are TOML too.
pub(super) fn write(handheld: &Handheld, is_the_known_program: bool) -> String {
    let Handheld { set, title, chip, sound, decay, .. } = handheld;
    let has_two_players = handheld.buttons.iter().any(|button| button.player.is_some());
    let low = Vec::from_iter(handheld.at_rest.iter().filter(|(_, level)| **level == 0).map(|(pin, _)| pin));
    let mut lines = vec![
        format!("format = 1\nid = '{set}'\ncore = 'sm5xx'\ntitle = {}", json!(title)),
        format!("players = '{}'", if has_two_players { "1-2" } else { "1" }),
        format!("bezel.plastic = '{}'", handheld.plastic()),
        format!("chip.model = {}\nchip.sound = {}\nchip.piezo = {}", json!(chip), json!(sound.r), json!(sound.piezo)),
        format!("chip.rise = {}\nchip.hold = {}\nchip.low-at-rest = {}", decay.rise, decay.hold, json!(low)),
    ];
    lines.extend(handheld.led.map(|pin| format!("chip.lamp = '{pin}'")));
    // Another program keeps other things in those cells.
    let clock = handheld.clock_ram.filter(|_| is_the_known_program);
    lines.extend(clock.map(|cells| format!("chip.clock = {{ digits = {}, pm = {} }}", json!(cells.digits), cells.pm)));
    for file in handheld.needed_files() {
        lines.push(match handheld.screens.iter().find(|screen| screen.file == file.role) {
            Some(screen) => format!("screens.{}.glass = {}", screen.name(), json!(file.name)),
            None => format!("chip.{} = {}", file.role, json!(file.name)),
        });
    }
    lines.extend(handheld.screens.is_empty().then(|| format!("screens.main.glass = '{}'", OUR_DRAWING.0)));
    for button in &handheld.buttons {
        let (name, label, contact) = (button.name(), json!(button.caption()), contact(&button.select, [button.pin]));
        lines.push(format!(
            "chip.{}.{name} = {contact}",
            if button.player.is_some() { "second-player" } else { "buttons" }
        ));
        lines.extend(button.player.is_none().then(|| match name.parse::<Button>() {
            Ok(_) => format!("controls.{name} = {label}"),
            Err(_) => format!("buttons.{name}.label = {label}"),
        }));
    }
    lines.extend(handheld.switches.iter().map(|switch| option(handheld, switch)));
    lines.join("\n")
}

fn contact(select: &[OutputPin], inputs: impl IntoIterator<Item = InputPin>) -> String {
    let pins = select.iter().map(OutputPin::to_string).chain(inputs.into_iter().map(|pin| pin.to_string()));
    format!("'{}'", Vec::from_iter(pins).join(" "))
}

fn option(handheld: &Handheld, switch: &Switch) -> String {
    let (name, mut choices) = (switch.name(), Vec::from_iter(&switch.choices));
    choices.sort_by_key(|(_, value)| **value);
    let default = choices.iter().find(|(_, value)| **value == switch.default).map_or("", |(choice, _)| choice);
    let values = match default {
        "On" | "Off" => format!("default = {}", default == "On"),
        _ => format!(
            "default = '{default}', choices = {}",
            json!(Vec::from_iter(choices.iter().map(|(choice, _)| choice)))
        ),
    };
    let mut lines = vec![format!("options.{name} = {{ {values}, about = {} }}", json!(switch.label))];
    for (choice, value) in choices {
        // A closed contact takes a pin away from its level at rest.
        let is_closed =
            |&(bit, pin): &(u8, &InputPin)| value >> bit & 1 != handheld.at_rest.get(pin).copied().unwrap_or(0);
        let closed = Vec::from_iter((0..).zip(&switch.pins).filter(is_closed).map(|(_, pin)| *pin));
        if !closed.is_empty() {
            lines.push(format!("chip.switches.{name}.{} = {}", case::fold(choice), contact(&switch.select, closed)));
        }
    }
    lines.join("\n")
}
