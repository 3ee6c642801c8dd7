//! Runs `rules.rhai`. A position may go to any thread and Rhai's values may not, so each thread compiles the script
//! for itself, and a position holds only JSON.

use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;
use std::sync::{Arc, Weak};

use rhai::{AST, CallFnOptions, Dynamic, Engine, FuncArgs, Scope};
use serde_json::{Map, Value};

use super::FILE;
use super::api::{self, Context};
use super::position::Record;
use crate::cartridge::{Cartridge, Messages};
use crate::cores::sandbox::budget::{Budget, stop};
use crate::cores::sandbox::{self, ScriptFile, values};
use crate::cores::tabletop::Badge;
use crate::diagnostics::{Fault, Findings, spelling};
use crate::machine::{Holds, Names};

const LARGEST_SCRIPT_KIB: usize = 1024;
/// As [`values::size_of_fields`] counts. A seat is sent several copies with each move.
const LARGEST_STATE_KIB: usize = 256;
/// Of what a function returns. A full board is about half of it.
const LARGEST_ANSWER_KIB: usize = 1024;
/// Copying so many bytes of the state in and out takes about as long as a step.
const BYTES_IN_A_STEP: usize = 48;
/// Work is not counted alike on every computer, so it stands in for steps only where it far outweighs them.
const WORK_IN_A_STEP: u64 = 2048;
/// The constant that lists the fields of `this` which are no secret, though they are not shown.
pub(super) const OPEN: &str = "OPEN";
/// The functions that the kit calls, each with its parameters, and whether a script must have it.
pub(super) const FUNCTIONS: [(&str, &[&str], bool); 10] = [
    ("set_up", &[], true),
    ("moves", &[], true),
    ("apply", &["move"], true),
    ("winners", &[], true),
    ("show", &[], true),
    ("view", &["seat"], false),
    ("hand", &["seat"], false),
    ("score", &["seat"], false),
    ("standing", &["seat"], false),
    ("about", &["move"], false),
];

/// The script, and all of its cartridge that it can name.
pub(super) struct Script {
    pub(super) file: ScriptFile,
    /// Those of [`FUNCTIONS`] that it has.
    functions: Vec<&'static str>,
    pub(super) open_fields: Vec<String>,
    pub(super) messages: Arc<Messages>,
    pub(super) pictures: Arc<Names>,
    pub(super) badges: Vec<Badge>,
    sounds: Names,
}

struct Interpreter {
    engine: Engine,
    ast: AST,
    budget: Rc<Budget>,
    context: Rc<RefCell<Context>>,
}

/// Some calls on one copy of a state, within one budget.
pub(super) struct Session<'a> {
    pub(super) script: &'a Script,
    interpreter: &'a Interpreter,
    pub(super) this: Dynamic,
}

thread_local! {
    static INTERPRETERS: RefCell<Vec<(Weak<Script>, Rc<Interpreter>)>> = const { RefCell::new(Vec::new()) };
    static EFFORT: Cell<u64> = const { Cell::new(0) };
}

/// What this thread's sessions have cost, in steps. Only differences mean anything.
pub(super) fn effort() -> u64 {
    EFFORT.get()
}

impl Script {
    pub(super) fn read(cartridge: &Cartridge, badges: Vec<Badge>, findings: &mut Findings) -> Option<Arc<Self>> {
        let (source, catalogue) = (&cartridge.source, &cartridge.catalogue);
        let file = ScriptFile { label: source.label(FILE), text: findings.keep(source.read_text(FILE))? };
        if file.text.len() > LARGEST_SCRIPT_KIB << 10 {
            return findings
                .keep(Err(Fault::in_file(file.label, format!("over the limit of {LARGEST_SCRIPT_KIB} KiB"))));
        }
        for other in source.names_in("", ".rhai").map(|name| source.label(name)).filter(|it| *it != file.label) {
            findings.warn(|| Fault::in_file(other, format!("this is never run: a board game's script is `{FILE}`")));
        }
        let pictures = match catalogue.cells.grid("hand-picture").map(|block| &block.holds) {
            Ok(Holds::Glyphs(names)) => names.iter().map(str::to_owned).collect(),
            _ => Vec::new(),
        };
        let (pictures, messages) = (Arc::new(Names::new("picture", pictures)), Arc::clone(&cartridge.messages));
        let ((functions, open_fields), sounds) = (Default::default(), catalogue.sounds.clone());
        let script = Self { file, functions, open_fields, messages, pictures, badges, sounds };
        let interpreter = findings.keep(Interpreter::new(&script))?;
        let found = Vec::from_iter(FUNCTIONS.map(|function| findings.keep(script.find(function, &interpreter.ast))));
        let functions = found.into_iter().collect::<Option<Vec<_>>>()?.into_iter().flatten().collect();
        let script = Arc::new(Self { functions, open_fields: interpreter.open_fields(), ..script });
        script.keep(Rc::new(interpreter));
        Some(script)
    }

    /// Gives its name, if the script has it.
    fn find(
        &self,
        (name, parameters, is_needed): (&'static str, &[&str], bool),
        ast: &AST,
    ) -> Result<Option<&'static str>, Fault> {
        let (namesakes, wanted) = (|| ast.iter_functions().filter(|it| it.name == name), parameters.join(", "));
        let others = Vec::from_iter(
            ast.iter_functions().map(|it| it.name).filter(|it| FUNCTIONS.iter().all(|known| known.0 != *it)),
        );
        match spelling::nearest(name, others) {
            _ if namesakes().any(|it| it.params.len() == parameters.len()) => Ok(Some(name)),
            _ if namesakes().next().is_some() => {
                Err(self.file.fault_at("fn", name, &format!("this must be written `fn {name}({wanted})`")))
            }
            // A misspelt `view` would leave every hand in sight.
            _ if !is_needed && (name != "view" || !self.file.text.contains(".hide(")) => Ok(None),
            Some(other) => {
                Err(self.file.fault_at("fn", other, &format!("there is no `fn {name}({wanted})`; is this it?")))
            }
            None => Err(Fault::in_file(&self.file.label, format!("a board game needs `fn {name}({wanted})`"))),
        }
    }

    pub(super) fn has(&self, function: &str) -> bool {
        self.functions.contains(&function)
    }

    pub(super) fn ast(self: &Arc<Self>) -> Result<AST, Fault> {
        Ok(self.interpreter()?.ast.clone())
    }

    fn keep(self: &Arc<Self>, interpreter: Rc<Interpreter>) {
        INTERPRETERS.with_borrow_mut(|kept| {
            kept.retain(|(script, _)| script.strong_count() > 0);
            kept.push((Arc::downgrade(self), interpreter));
        });
    }

    fn interpreter(self: &Arc<Self>) -> Result<Rc<Interpreter>, Fault> {
        let is_ours = |(script, _): &&(Weak<Self>, _)| script.as_ptr() == Arc::as_ptr(self);
        match INTERPRETERS.with_borrow(|kept| kept.iter().find(is_ours).map(|(_, found)| Rc::clone(found))) {
            Some(found) => Ok(found),
            None => Interpreter::new(self).map(Rc::new).inspect(|made| self.keep(Rc::clone(made))),
        }
    }

    /// `this` is a copy of the record's state.
    pub(super) fn run<R>(
        self: &Arc<Self>,
        record: &Record,
        work: impl FnOnce(&mut Session<'_>) -> Result<R, Fault>,
    ) -> Result<R, Fault> {
        let interpreter = &*self.interpreter()?;
        let this = values::from_json(&record.state).map_err(Fault::new)?.into();
        interpreter.context.replace(Context::of(record));
        interpreter.budget.refill();
        interpreter.budget.is_silent.set(true);
        let outcome = work(&mut Session { script: self, interpreter, this });
        let (steps, work) = interpreter.budget.spent();
        EFFORT.set(effort() + u64::from(steps).max(work / WORK_IN_A_STEP));
        outcome
    }
}

impl Interpreter {
    fn new(script: &Script) -> Result<Self, Fault> {
        let (budget, context) = (Rc::<Budget>::default(), Rc::default());
        let mut engine = sandbox::engine(&budget);
        api::register(&mut engine, &context, &script.messages, script.sounds.clone());
        let ast = engine.compile(&script.file.text).map_err(|error| script.file.failure(error.into(), None))?;
        let mut interpreter = Self { engine, ast, budget, context };
        interpreter.share_the_constants(&script.file).map(|()| interpreter)
    }

    fn open_fields(&self) -> Vec<String> {
        let listed = self.engine.eval_expression::<Dynamic>(OPEN).unwrap_or_default();
        let fields = listed.try_cast_result().unwrap_or_else(|one: Dynamic| vec![one]);
        fields.into_iter().filter_map(|field: Dynamic| field.into_string().ok()).collect()
    }

    /// A function sees only those that have been shared, and one may be called to work out the next. So the lines
    /// outside the functions are run again for as long as they get further.
    fn share_the_constants(&mut self, file: &ScriptFile) -> Result<(), Fault> {
        self.budget.refill();
        self.budget.is_silent.set(true);
        let mut shared = 0;
        loop {
            let mut scope = Scope::new();
            let outcome = self.engine.run_ast_with_scope(&mut scope, &self.ast);
            sandbox::share_constants(&scope, file, &mut self.engine)?;
            match outcome {
                Err(_) if scope.len() > shared && self.budget.overrun().is_none() => shared = scope.len(),
                outcome => return outcome.map_err(|error| file.failure(*error, None)),
            }
        }
    }
}

impl Session<'_> {
    pub(super) fn context(&self) -> RefMut<'_, Context> {
        self.interpreter.context.borrow_mut()
    }

    /// Lets `print` through, which is dropped while a move is only imagined or played again.
    pub(super) fn listen(&self) {
        self.interpreter.budget.is_silent.set(false);
    }

    pub(super) fn call(&mut self, function: &str, arguments: impl FuncArgs) -> Result<Dynamic, Fault> {
        let Interpreter { engine, ast, budget, .. } = self.interpreter;
        let options = CallFnOptions::new().eval_ast(false).bind_this_ptr(&mut self.this);
        let returned = engine.call_fn_with_options(options, &mut Scope::new(), ast, function, arguments);
        let returned = returned.and_then(|value| budget.overrun().map_or(Ok(value), |cause| Err(stop(cause))));
        returned.map_err(|error| self.script.file.failure(*error, Some(function)))
    }

    /// For a function that only answers: whatever it does to `this` is thrown away.
    pub(super) fn ask(&mut self, function: &str, arguments: impl FuncArgs) -> Result<Dynamic, Fault> {
        let before = self.this.clone();
        let answer = self.call(function, arguments)?;
        self.this = before;
        fits([&answer]).map(|()| answer).map_err(|cause| self.fault(function, format!("what it returns {cause}")))
    }

    /// On the line where the function begins.
    pub(super) fn fault(&self, function: &str, cause: impl AsRef<str>) -> Fault {
        self.script.file.fault_in(function, cause.as_ref())
    }

    /// `this`, as `function` has left it.
    pub(super) fn state(&self, function: &str) -> Result<Map<String, Value>, Fault> {
        state_of(&self.this).map_err(|cause| self.fault(function, cause))
    }
}

pub(super) fn state_of(this: &Dynamic) -> Result<Map<String, Value>, String> {
    let fields = this.as_map_ref().map_err(|_| "`this` must stay a map")?;
    let bytes = values::size_of_fields(&fields)?;
    EFFORT.set(effort() + (bytes / BYTES_IN_A_STEP) as u64);
    if bytes > LARGEST_STATE_KIB << 10 {
        return Err(format!("`this` is over the limit of {LARGEST_STATE_KIB} KiB; does something grow without end?"));
    }
    Ok(values::to_json(&fields))
}

/// Call before copying or quoting values. Rhai shares a text among its copies, so they may be larger than its memory.
pub(super) fn fits<'a>(values: impl IntoIterator<Item = &'a Dynamic>) -> Result<(), String> {
    let bytes = values.into_iter().map(|value| values::size_of_value(value, 0)).sum::<Result<usize, _>>()?;
    if bytes > LARGEST_ANSWER_KIB << 10 {
        Err(format!("is over the limit of {LARGEST_ANSWER_KIB} KiB"))
    } else {
        Ok(())
    }
}
