//! Makes a set of a cartridge. MAME runs only the sets that it knows, so the files take the names of one of those.

mod contours;
mod drawing;

use std::collections::BTreeSet;

use self::drawing::{Drawing, HEAD};
use super::handheld::{Button, File, Handheld};
use crate::cartridge::{Circuit, Contact, Glass, Source};
use crate::diagnostics::{case, spelling};

const MOST_SUGGESTED: usize = 6;

#[derive(Default)]
pub(crate) struct PackedSet {
    pub(crate) files: Vec<(String, Vec<u8>)>,
    /// How it will differ from the cartridge.
    pub(crate) notes: Vec<String>,
}

impl PackedSet {
    /// `set` is the name of the one that it stands in for.
    pub(crate) fn new(
        glasses: &[Glass],
        circuit: &Circuit,
        set: &str,
        [program, melody]: [&[u8]; 2],
    ) -> Result<Self, String> {
        let advice = advice(glasses.len(), circuit);
        let Some(handheld) = Handheld::all().iter().find(|handheld| handheld.set == set) else {
            let alike = spelling::nearest(set, Handheld::all().iter().map(|handheld| handheld.set));
            let guess = alike.map(|alike| format!(" (did you mean `{alike}`?)")).unwrap_or_default();
            return Err(format!(
                "MAME has no handheld called `{set}`{guess}, and the zip must be named after one; {advice}"
            ));
        };
        if handheld.chip != circuit.model {
            return Err(format!(
                "{set} has an {}, and this game is for the {}; {advice}",
                handheld.chip, circuit.model
            ));
        }
        if handheld.screens.len() < glasses.len() {
            let screens = spelling::count(handheld.screens.len(), "screen");
            return Err(format!("{set} has {screens}, and this game has {}; {advice}", glasses.len()));
        }
        let mut packed = Self::default();
        let differences = differences(handheld, circuit);
        if !differences.is_empty() {
            packed.notes.push(format!("{set} is wired otherwise: {}; {advice}", differences.join(", ")));
        }
        for file in &handheld.files {
            let (mut bytes, filler) = match (file.role, handheld.screens.iter().position(|it| it.file == file.role)) {
                (_, Some(screen)) => (packed.drawing(glasses, handheld, screen, file)?, b' '),
                ("program", _) => (program.to_vec(), 0),
                ("melody", _) => (melody.to_vec(), 0),
                _ => (Vec::new(), 0),
            };
            bytes.resize(file.size as usize, filler);
            packed.files.push((file.name.to_owned(), bytes));
        }
        Ok(packed)
    }

    /// MAME reads no more of a file than the real one has.
    fn drawing(
        &mut self,
        glasses: &[Glass],
        handheld: &Handheld,
        screen: usize,
        file: &File,
    ) -> Result<Vec<u8>, String> {
        let (glass, size) = (glasses.get(screen), &handheld.screens[screen]);
        let limit = format!("MAME reads only {} kB of the drawing of {}", file.size / 1000, handheld.set);
        let too_large = || format!("{limit}, and this glass needs more");
        let drawing = Drawing::of(glass, f32::from(size.width) / f32::from(size.height), handheld.inverted)
            .ok_or_else(too_large)?;
        let (svg, has_its_print) = drawing.svg_within(file.size as usize).ok_or_else(too_large)?;
        if !has_its_print {
            self.notes.push(format!("the backdrop is left out, since {limit}"));
        } else if drawing.print.is_simplified {
            let loss = "the backdrop has lost its gradients, patterns, bitmaps, clips, masks and filters";
            self.notes.push(loss.to_owned());
        }
        if glass.is_some_and(|glass| !glass.grids.is_empty()) {
            self.notes.push("cells and text are left out, since a chip cannot show them".to_owned());
        }
        Ok(svg.into_bytes())
    }
}

/// Whether it is a set that was not packed here, and so may be someone's only copy of a game.
pub(crate) fn is_a_dump(source: &Source) -> bool {
    let is_ours = |name: &str| source.read(name).is_ok_and(|svg| svg.starts_with(HEAD.as_bytes()));
    source.handheld.is_some() && !source.names().filter(|name| case::has_extension(name, "svg")).any(is_ours)
}

fn contact(button: &Button) -> Contact {
    Contact { select: button.select.iter().fold(0, |pins, pin| pins | pin.bit()), inputs: button.pin.bit() }
}

/// What will not work in that handheld as it does in the cartridge.
fn differences(handheld: &Handheld, circuit: &Circuit) -> Vec<String> {
    let buttons = circuit.buttons.iter().chain(&circuit.second_player).filter_map(|(name, &wanted)| {
        let name = case::fold(name.get_ref());
        let there = Vec::from_iter(handheld.buttons.iter().filter(|it| contact(it) == wanted).map(Button::name));
        match there.first() {
            _ if there.contains(&name) => None,
            Some(other) => Some(format!("`{name}` is its `{other}`")),
            None => Some(format!("`{name}` cannot be pressed")),
        }
    });
    let low = BTreeSet::from_iter(handheld.at_rest.iter().filter(|(_, level)| **level == 0).map(|(pin, _)| pin));
    let others = [
        (
            handheld.sound.r != circuit.drive() || handheld.sound.piezo != circuit.piezo(),
            "its sound is driven in another way",
        ),
        (low != BTreeSet::from_iter(&circuit.low_at_rest), "its pins BA and B rest at other levels"),
    ];
    buttons.chain(others.into_iter().filter(|(differs, _)| *differs).map(|(_, what)| what.to_owned())).collect()
}

/// Names sets that fit, with those that have no screen to spare first.
fn advice(screens: usize, circuit: &Circuit) -> String {
    let mut sets =
        Vec::from_iter(Handheld::all().iter().filter(|it| it.chip == circuit.model && it.screens.len() >= screens));
    sets.sort_by_cached_key(|handheld| (differences(handheld, circuit).len(), handheld.screens.len()));
    let fitting = sets.iter().take_while(|handheld| differences(handheld, circuit).is_empty()).count();
    let names = |count: usize| Vec::from_iter(sets.iter().take(count).map(|handheld| handheld.set)).join(", ");
    match fitting {
        _ if sets.is_empty() => format!("no set with an {} has so many screens", circuit.model),
        0 => format!("no set is wired just as this game is, and these come nearest: {}", names(MOST_SUGGESTED / 2)),
        _ => format!("sets that fit: {}", names(fitting.min(MOST_SUGGESTED))),
    }
}
