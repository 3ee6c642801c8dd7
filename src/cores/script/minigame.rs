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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cartridge::Origin;
    use crate::cores::sandbox::definitions::{added_to, assert_defines};

    #[test]
    fn editors_are_told_of_every_function_of_scripts_and_minigames_and_no_other() {
        let (cartridge, findings) = (Cartridge::load(Origin::template("blank")).unwrap(), &mut Findings::default());
        let mut of_scripts = added_to(&ScriptCore::compile(&cartridge, "", findings).engine);
        let minigame = Minigame::compile(&cartridge, "", Vec::new(), Vec::new(), str::to_owned, findings);
        assert_defines(
            include_str!("../../../editors/minigame.d.rhai"),
            &(&added_to(&minigame.core.engine) - &of_scripts),
        );
        // It only says that a delay needs a unit.
        assert!(of_scripts.remove("after(int, String)"));
        assert_defines(include_str!("../../../editors/script.d.rhai"), &of_scripts);
    }
}
