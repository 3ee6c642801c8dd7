//! `lesson.toml`: the guided first game. A coach talks through set moves, and then it is played out.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::settings::Settings;
use super::{Game, Rules};
use crate::cartridge::{Cartridge, Choices};
use crate::diagnostics::Findings;
use crate::machine::{OptionValue, Options, dot_matrix};

const FILE: &str = "lesson.toml";
const FORMAT: u32 = 1;
const MOST_STEPS: usize = 1000;
/// The lesson's cards are the same every time.
pub(crate) const SEED: u64 = 0;

pub(crate) struct Lesson {
    pub(crate) options: Options,
    pub(crate) steps: Arc<[Step]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    #[serde(default, rename = "format")]
    _format: IgnoredAny,
    options: Spanned<BTreeMap<String, OptionValue>>,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    say: Spanned<String>,
    /// Of whoever is on turn. With none, the coach waits for a press.
    #[serde(rename = "move")]
    chosen: Option<Spanned<String>>,
}

impl Step {
    pub(crate) fn words(&self) -> &str {
        self.say.get_ref()
    }

    pub(crate) fn wanted(&self) -> Option<&str> {
        self.chosen.as_ref().map(|chosen| chosen.get_ref().as_str())
    }
}

impl Lesson {
    /// `None` if the cartridge has none. Almost any change to a game can spoil its lesson, and must not stop it.
    pub(crate) fn read(cartridge: &Cartridge, game: &impl Game, findings: &mut Findings) -> Option<Self> {
        cartridge.source.require(FILE).ok()?;
        let mut own = Findings::thorough();
        let lesson = Self::rehearse(cartridge, game, &mut own).filter(|_| own.faults.is_empty());
        let spoilt = own.faults.iter().map(|fault| fault.and("so the lesson is left out"));
        spoilt.chain(own.warnings).for_each(|warning| findings.warn(|| warning));
        lesson
    }

    fn rehearse(cartridge: &Cartridge, game: &impl Game, findings: &mut Findings) -> Option<Self> {
        let (file, LessonFile { options: written, steps, .. }) = cartridge.read_toml(FILE, FORMAT, findings)?;
        if let Some(extra) = steps.get(MOST_STEPS) {
            findings.fault(file.fault(&extra.say, format!("a lesson has at most {MOST_STEPS} steps")));
            return None;
        }
        let choices = written.get_ref().iter().map(|(key, value)| (key.clone(), value.to_string())).collect();
        let dealt =
            cartridge.resolve_options(&Choices { written: choices, ..Choices::default() }).and_then(|options| {
                let seats = Settings::read(&options, game)?.seats.len();
                Ok((game.deal(&options, seats, SEED)?, options))
            });
        let (mut position, options) = findings.keep(dealt.map_err(|fault| file.fault(&written, fault)))?;
        position.begin(&mut |_, _| {});
        let coach = cartridge.catalogue.cells.text("coach-says").ok();
        for step in &steps {
            let rows = |columns: usize| dot_matrix::wrap(step.words(), columns).len();
            if coach.is_some_and(|block| rows(block.columns) > block.rows) {
                findings.warn(|| file.fault(&step.say, "this is more than the coach has room for"));
            }
            if let Some(text) = &step.chosen {
                let chosen = position.read_move(text.get_ref()).map_err(|cause| file.fault(text, cause));
                position.play(&findings.keep(chosen)?).ok()?;
            }
        }
        Some(Self { options, steps: steps.into() })
    }
}
