//! Scripts that an adventure hosts for a while. They say its lines, and end with one of its results.

use std::cell::Cell;
use std::rc::Rc;

use rhai::EvalAltResult;

use super::api::HostFunction;
use super::fields::Fields;
use super::{ScriptCore, lint};
use crate::cartridge::Cartridge;
use crate::diagnostics::Findings;
use crate::machine::Core;

pub(crate) struct Minigame {
    core: ScriptCore,
    /// Indexes into the results and the lines that minigame.xml declares.
    result: Rc<Cell<Option<usize>>>,
    line: Rc<Cell<Option<usize>>>,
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
        let hosted =
            [("finish", "result in minigame.xml called", results), ("say", "text in minigame.xml called", lines)]
                .map(|(name, what, names)| HostFunction { name, what, names, as_a_name });
        let [result, line] = hosted.clone().map(|function| {
            let chosen = Rc::new(Cell::new(None));
            let shared = Rc::clone(&chosen);
            core.engine.register_fn(function.name, move |name: &str| -> Result<(), Box<EvalAltResult>> {
                shared.set(Some(function.find(name)?));
                Ok(())
            });
            chosen
        });
        if findings.thorough {
            lint::check(cartridge, &core, &hosted, findings);
        }
        Self { core, result, line }
    }

    pub(crate) fn core(&self) -> &dyn Core {
        &self.core
    }

    pub(crate) fn core_mut(&mut self) -> &mut dyn Core {
        &mut self.core
    }

    /// The last line and the last result that the scripts gave since this was last called.
    pub(crate) fn take_line_and_result(&self) -> (Option<usize>, Option<usize>) {
        (self.line.take(), self.result.take())
    }

    /// Call when its objects have been removed from the world.
    pub(crate) fn forget(&self) {
        self.core.context.borrow_mut().fields = Fields::default();
        self.take_line_and_result();
    }
}
