//! The lesson, as 0.1.0 stepped through it.

use super::spot::Layout;
use crate::cartridge::{Cartridge, MENUS};
use crate::cores::tabletop::lesson;
use crate::cores::tabletop::settings::PACE;
use crate::diagnostics::Findings;
use crate::machine::Options;

pub(super) struct Lesson {
    options: Options,
    /// Each one's move. With none, the coach waits for a press.
    pub(super) steps: Vec<Option<String>>,
}

impl Lesson {
    /// A bundled one stops for presses where it did in 0.1.0, however its words have been divided since.
    pub(super) fn read<G: Layout>(cartridge: &Cartridge, game: &G, findings: &mut Findings) -> Option<Self> {
        let lesson::Lesson { options, steps } = lesson::Lesson::read(cartridge, game, findings)?;
        let mut steps = Vec::from_iter(steps.iter().map(|step| step.wanted().map(str::to_owned)));
        let (bundled, stops) = G::LESSON;
        if cartridge.catalogue.id == bundled && stops.last() == Some(&steps.iter().flatten().count()) {
            steps.retain(Option::is_some);
            stops.iter().rev().for_each(|&moves| steps.insert(moves, None));
        }
        Some(Self { options, steps })
    }
}

/// Those that a game is dealt with. The lesson has its own, but keeps the pace of those that the player has `chosen`.
pub(super) fn options(lesson: Option<&Lesson>, is_the_lesson: bool, chosen: &Options) -> Options {
    let Some(lesson) = lesson.filter(|_| is_the_lesson) else { return chosen.clone() };
    let kept = chosen.iter().filter(|(name, _)| [PACE, MENUS].contains(&name.as_str()));
    lesson.options.iter().chain(kept).map(|(name, value)| (name.clone(), value.clone())).collect()
}
