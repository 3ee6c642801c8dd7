//! Scripts that an adventure hosts for a while. They say its lines, and end with one of its results.

use std::cell::Cell;
use std::rc::Rc;

use rhai::EvalAltResult;

use super::{ScriptCore, lint};
use crate::cartridge::Cartridge;
use crate::diagnostics::{Findings, spelling};
use crate::machine::Core;

pub(crate) struct Minigame {
    core: ScriptCore,
    /// By their places among the declared ones.
    result: Rc<Cell<Option<usize>>>,
    line: Rc<Cell<Option<usize>>>,
}

/// A function that takes one of a few names.
#[derive(Clone)]
pub(super) struct Offer {
    pub(super) function: &'static str,
    what: &'static str,
    names: Vec<String>,
    as_a_name: fn(&str) -> String,
}

impl Offer {
    pub(super) fn find(&self, written: &str) -> Result<usize, String> {
        let (name, names) = ((self.as_a_name)(written), || self.names.iter().map(String::as_str));
        names().position(|known| known == name).ok_or_else(|| spelling::unknown(self.what, written, names()))
    }
}

impl Minigame {
    pub(crate) fn compile(
        cartridge: &Cartridge,
        folder: &str,
        results: Vec<String>,
        lines: Vec<String>,
        as_a_name: fn(&str) -> String,
        findings: &mut Findings,
    ) -> Self {
        let mut core = ScriptCore::compile(cartridge, folder, findings);
        let offers =
            [("finish", "result in minigame.xml called", results), ("say", "text in minigame.xml called", lines)]
                .map(|(function, what, names)| Offer { function, what, names, as_a_name });
        let [result, line] = offers.clone().map(|offer| {
            let chosen = Rc::new(Cell::new(None));
            let shared = Rc::clone(&chosen);
            core.engine.register_fn(offer.function, move |name: &str| -> Result<(), Box<EvalAltResult>> {
                shared.set(Some(offer.find(name)?));
                Ok(())
            });
            chosen
        });
        if findings.thorough {
            lint::check(cartridge, &core, &offers, findings);
        }
        Self { core, result, line }
    }

    pub(crate) fn core(&self) -> &dyn Core {
        &self.core
    }

    pub(crate) fn core_mut(&mut self) -> &mut dyn Core {
        &mut self.core
    }

    /// The last of each since it was asked.
    pub(crate) fn take_line_and_result(&self) -> (Option<usize>, Option<usize>) {
        (self.line.take(), self.result.take())
    }

    /// Call when its objects have been removed from the world.
    pub(crate) fn forget(&self) {
        self.core.scene.borrow_mut().fields = super::Fields::default();
        self.take_line_and_result();
    }
}
