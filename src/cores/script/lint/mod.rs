//! Finds mistakes in scripts without running them.

mod unreachable;
mod written;

use std::collections::{BTreeMap, BTreeSet};

use rhai::{ASTNode, Expr, FnCallExpr, Position, Stmt};

use self::unreachable::warn_of_unreachable_functions;
use self::written::Written;
use super::api::{self, HostFunction};
use super::kind::{FIRST_STATE, Kind};
use super::kinds::Kinds;
use super::{ScriptCore, digits};
use crate::cartridge::Cartridge;
use crate::cores::sandbox::lint::{SHUFFLE, warn_of_unused_shuffles};
use crate::diagnostics::{Findings, case, spelling};
use crate::machine::{Block, Button, dot_matrix};

/// The language's own, which the engine does not list.
const KEYWORDS: [&str; 6] = ["print", "debug", "type_of", "is_def_fn", "is_def_var", "call"];

/// How many values each function can take.
type Signatures = BTreeMap<String, BTreeSet<usize>>;

/// The checking of one file.
struct Lint<'a> {
    cartridge: &'a Cartridge,
    kinds: &'a Kinds,
    kind: &'a Kind,
    built_in: &'a Signatures,
    hosted: &'a [HostFunction],
    own: Signatures,
    shared: &'a Signatures,
    written: Written<'a>,
    findings: &'a mut Findings,
    /// The line and cause of each finding. To quote a line is slow, and one line can repeat a slip a million times.
    told: BTreeSet<(Option<usize>, String)>,
}

pub(super) fn check(cartridge: &Cartridge, core: &ScriptCore, hosted: &[HostFunction], findings: &mut Findings) {
    let ScriptCore { kinds, engine, .. } = core;
    let registered = engine.collect_fn_metadata(
        None,
        |function| {
            function.script.is_none().then(|| (function.metadata.name.to_string(), function.metadata.num_params))
        },
        true,
    );
    let built_in = signatures(registered);
    let shared = signatures(kinds.all().filter(|kind| kind.is_shared).flat_map(functions_of));
    let mut words = BTreeSet::new();
    for kind in kinds.all() {
        kind.file.warn_of_new_lines_in_backticks(findings);
        let (own, shared) = (signatures(functions_of(kind)), &shared);
        let written = Written::in_file(kind, &kinds.constants);
        if !shared.contains_key(SHUFFLE) {
            warn_of_unused_shuffles(&kind.file, &kind.ast, findings);
        }
        let mut lint = Lint {
            cartridge,
            kinds,
            kind,
            built_in: &built_in,
            hosted,
            own,
            shared,
            written,
            findings,
            told: BTreeSet::new(),
        };
        kind.ast.walk(&mut |path| {
            match path.last() {
                Some(ASTNode::Expr(Expr::FnCall(call, at)) | ASTNode::Stmt(Stmt::FnCall(call, at))) => {
                    words.insert(call.name.to_string());
                    lint.call(call, *at, false);
                }
                Some(ASTNode::Expr(Expr::MethodCall(call, at))) => {
                    words.insert(call.name.to_string());
                    lint.call(call, *at, true);
                }
                Some(ASTNode::Expr(Expr::Variable(variable, _, at))) if variable.0.is_none() => {
                    words.insert(variable.1.to_string());
                    lint.global(&variable.1, *at);
                }
                Some(ASTNode::Expr(Expr::Dot(dot, ..))) => lint.field(&dot.lhs, &dot.rhs),
                Some(ASTNode::Expr(Expr::StringConstant(word, _))) => drop(words.insert(word.to_string())),
                _ => {}
            }
            !lint.findings.has_enough()
        });
    }
    kinds.all().for_each(|kind| warn_of_unreachable_functions(kind, &words, findings));
}

impl Lint<'_> {
    fn call(&mut self, call: &FnCallExpr, at: Position, is_method: bool) {
        let (name, count) = (call.name.as_str(), call.args.len());
        self.compared_buttons(call, at);
        if !name.starts_with(|letter: char| letter.is_alphabetic() || letter == '_') || KEYWORDS.contains(&name) {
            return;
        }
        let scripted = [&self.own, self.shared].map(|functions| functions.get(name));
        let (own, built_in) = (scripted[0].or(scripted[1]), self.built_in.get(name));
        // What a built-in method is called on counts as its first value, but `this` does not.
        let built_in_counts = built_in.into_iter().flatten().filter_map(|count| count.checked_sub(is_method.into()));
        let counts: BTreeSet<usize> =
            scripted.into_iter().flatten().flatten().copied().chain(built_in_counts).collect();
        let known = self.own.keys().chain(self.shared.keys()).chain(self.built_in.keys());
        let outcome = match (own, built_in) {
            // It may be in a shared file that did not compile.
            (None, None) if self.kinds.all().any(|kind| kind.is_shared && !kind.is_known) => Ok(()),
            (None, None) => Err(spelling::unknown("function", name, known.map(String::as_str))),
            _ if counts.is_empty() => Err(format!("`{name}` is not a method; call it as `{name}()`")),
            _ if !counts.contains(&count) => {
                let counts = Vec::from_iter(counts.iter().map(usize::to_string)).join(" or ");
                Err(format!("`{name}` takes {counts} {}, not {count}", if counts == "1" { "value" } else { "values" }))
            }
            (None, _) if !is_method => return self.names_in(call),
            _ => Ok(()),
        };
        self.report(at, outcome);
    }

    /// A name that is no local variable must be a constant or a function.
    fn global(&mut self, name: &str, at: Position) {
        let constants = &self.kinds.constants;
        if self.kinds.has_every_constant
            && !constants.contains_key(name)
            && !self.own.contains_key(name)
            && !self.shared.contains_key(name)
            && !self.built_in.contains_key(name)
        {
            self.report(at, Err(spelling::unknown("variable or constant", name, constants.keys().map(String::as_str))));
        }
    }

    /// Other engines keep an object's state among its fields.
    fn field(&mut self, owner: &Expr, field: &Expr) {
        // Any other function may be called on any map.
        let is_the_objects =
            |function: &str| function == FIRST_STATE || self.kind.handlers().any(|(.., handler)| handler == function);
        if let (Expr::ThisPtr(_), Expr::Property(property, at)) = (owner, field)
            && property.2 == "state"
            && self.kind.function_at(*at).is_some_and(is_the_objects)
        {
            self.warn(*at, "an object's state is not in `this`; ask for it with `state()`".to_owned());
        }
    }

    /// `button == "lefft"` is never true, and so never fails in play.
    fn compared_buttons(&mut self, call: &FnCallExpr, at: Position) {
        let ("==" | "!=" | "contains", [one, other]) = (call.name.as_str(), &call.args[..]) else { return };
        let takes_a_button = |function: &&str| function.ends_with("on_press") || function.ends_with("on_release");
        let Some(name) = self.kind.function_at(at).filter(takes_a_button) else { return };
        let function = self.kind.ast.iter_functions().find(|found| found.name == name);
        let parameter = function.and_then(|found| found.params.first().copied());
        for (side, other) in [(one, other), (other, one)] {
            if matches!(side, Expr::Variable(variable, ..) if Some(variable.1.as_str()) == parameter) {
                let buttons = Vec::from_iter(self.cartridge.catalogue.buttons.iter().map(Button::name));
                for (word, at) in
                    self.written.strings(other).into_iter().filter(|(word, _)| !buttons.contains(&word.as_str()))
                {
                    self.warn(at, spelling::unknown("button", &word, buttons.iter().copied()));
                }
            }
        }
    }

    /// Checks the names that are given to the console's own functions.
    fn names_in(&mut self, call: &FnCallExpr) {
        let (name, Some(first)) = (call.name.as_str(), call.args.first()) else { return };
        let (cartridge, kinds, kind) = (self.cartridge, self.kinds, self.kind);
        let (catalogue, knows_the_art) = (&cartridge.catalogue, cartridge.art.is_whole);
        let second = call.args.get(1).map(|second| self.written.strings(second)).unwrap_or_default();
        if name == "show" && knows_the_art {
            self.written.stems(first).into_iter().for_each(|(stem, at)| self.stem(&stem, at));
        }
        if name == "after" {
            // A shared function runs for objects of any kind.
            let events = second.iter().filter(|_| !kind.is_shared);
            events.for_each(|(event, at)| self.report(*at, kind.require_event(event)));
            if let Expr::IntegerConstant(count, at) = first {
                self.report(*at, Err(api::no_unit(*count)));
            }
        }
        let firsts = self.written.strings(first);
        // With a choice on both sides, there is no telling which goes with which.
        let paired = if firsts.len() == 1 || second.len() == 1 { &second[..] } else { &[] };
        for (word, at) in firsts {
            let outcome = match name {
                "show" if knows_the_art => catalogue.segments.index_of(&word).map(drop),
                "digits" if knows_the_art => digits::places(&catalogue.segments, &word).map(drop),
                "wipe" if knows_the_art => catalogue.cells.grid(&word).map(drop),
                "put" if knows_the_art => catalogue.cells.place(&word).and_then(|place| {
                    paired.iter().try_for_each(|(glyph, _)| catalogue.cells.face(place, glyph, None).map(drop))
                }),
                "write" if knows_the_art => catalogue
                    .cells
                    .text(&word)
                    .map(|block| paired.iter().for_each(|(text, at)| self.text(block, text, *at))),
                "sound" | "music" => catalogue.sounds.index_of(&word).map(drop),
                "message" if cartridge.messages.are_all_known => cartridge.messages.named(&word).map(drop),
                "become" if !kind.is_shared => kind.require_state(&word),
                "create" | "every" | "first" => kinds.get(&word).map(drop),
                "remove" if call.args.len() == 1 => kinds.get(&word).map(drop),
                "tell" => {
                    kinds.get(&word).and_then(|told| paired.iter().try_for_each(|(event, _)| told.require_event(event)))
                }
                "held" => catalogue.button(&word).map(drop).map_err(|fault| fault.to_string()),
                "option" if cartridge.manifest.option_names().all(|known| known != word) => {
                    Err(spelling::unknown("option", &word, cartridge.manifest.option_names()))
                }
                _ => self
                    .hosted
                    .iter()
                    .filter(|function| function.name == name)
                    .try_for_each(|function| function.find(&word).map(drop)),
            };
            self.report(at, outcome);
        }
    }

    fn stem(&mut self, stem: &str, at: Position) {
        let segments = &self.cartridge.catalogue.segments;
        let starts = |length: usize| segments.iter().filter_map(move |name| name.get(..length));
        if !starts(stem.len()).any(|start| case::same(start, stem)) {
            let near: BTreeSet<&str> = (stem.len().saturating_sub(1)..=stem.len() + 1).flat_map(starts).collect();
            self.report(at, Err(spelling::unknown("segment that starts with", stem, near)));
        }
    }

    fn text(&mut self, block: &Block, text: &str, at: Position) {
        let lines = dot_matrix::wrap(text, block.columns);
        if let Some(cause) = dot_matrix::warning_about(&lines) {
            self.warn(at, cause);
        }
        if lines.len() > block.rows {
            self.warn(at, format!("this is too long for `{}`, and is cut short", block.name));
        }
    }

    fn report(&mut self, at: Position, outcome: Result<(), String>) {
        if let Err(cause) = outcome
            && !self.findings.has_enough()
            && self.told.insert((at.line(), cause.clone()))
        {
            self.findings.fault(self.kind.file.fault(at, cause));
        }
    }

    fn warn(&mut self, at: Position, cause: String) {
        if self.findings.has_room_for_warnings() && self.told.insert((at.line(), cause.clone())) {
            self.findings.warn(|| self.kind.file.fault(at, cause));
        }
    }
}

fn functions_of(kind: &Kind) -> impl Iterator<Item = (String, usize)> {
    kind.ast.iter_functions().map(|function| (function.name.to_owned(), function.params.len()))
}

fn signatures(functions: impl IntoIterator<Item = (String, usize)>) -> Signatures {
    let mut signatures = Signatures::new();
    for (name, count) in functions {
        signatures.entry(name).or_default().insert(count);
    }
    signatures
}
