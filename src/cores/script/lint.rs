//! Finds misspelt names in scripts without running them, wherever a name is written out.

use std::collections::BTreeSet;

use rhai::{ASTNode, Dynamic, Engine, Expr, FnCallExpr, Position, Stmt};

use super::digits;
use super::kind::{Kind, Kinds};
use crate::findings::Findings;
use crate::machine::Button;
use crate::{Cartridge, Fault, dot_matrix, spelling};

const MACHINE_EVENTS: [&str; 6] = ["press", "release", "point", "pointer_down", "pointer_up", "minute"];
/// The language's own, which the engine does not list.
const KEYWORDS: [&str; 7] = ["print", "debug", "type_of", "is_def_fn", "is_def_var", "call", "contains"];

struct Lint<'a> {
    cartridge: &'a Cartridge,
    kinds: &'a Kinds,
    built_in: BTreeSet<String>,
    findings: &'a mut Findings,
}

pub(super) fn check(cartridge: &Cartridge, kinds: &Kinds, engine: &Engine, findings: &mut Findings) {
    let registered = engine.collect_fn_metadata(None, |function| Some(function.metadata.name.to_string()), true);
    let built_in = registered.into_iter().chain(KEYWORDS.map(str::to_owned)).collect();
    let mut lint = Lint { cartridge, kinds, built_in, findings };
    let mut words = BTreeSet::new();
    for kind in kinds.all() {
        kind.ast.walk(&mut |path| {
            match path.last() {
                Some(ASTNode::Expr(Expr::FnCall(call, at)) | ASTNode::Stmt(Stmt::FnCall(call, at))) => {
                    lint.call(kind, call, *at, false)
                }
                Some(ASTNode::Expr(Expr::MethodCall(call, at))) => lint.call(kind, call, *at, true),
                Some(ASTNode::Expr(Expr::StringConstant(word, _))) => drop(words.insert(word.to_string())),
                _ => {}
            }
            !lint.findings.has_enough()
        });
    }
    for kind in kinds.all() {
        for (event, function) in
            kind.handlers().filter(|(event, _)| !words.contains(*event) && !MACHINE_EVENTS.contains(event))
        {
            if let Some(meant) = spelling::nearest(event, MACHINE_EVENTS) {
                lint.findings.warn(|| {
                    kind.fault_in(function, &format!("nothing sends the event `{event}`; did you mean `{meant}`?"))
                });
            }
        }
    }
}

impl Lint<'_> {
    fn call(&mut self, kind: &Kind, call: &FnCallExpr, at: Position, is_method: bool) {
        let name = call.name.as_str();
        let own = || kind.ast.iter_functions().map(|function| function.name);
        if !name.starts_with(|letter: char| letter.is_alphabetic() || letter == '_') || own().any(|own| own == name) {
            return;
        }
        if !self.built_in.contains(name) {
            let cause = spelling::unknown("function", name, own().chain(self.built_in.iter().map(String::as_str)));
            return self.report(kind, at, Err(cause));
        }
        let Some(first) = call.args.first().filter(|_| !is_method) else { return };
        let (cartridge, kinds) = (self.cartridge, self.kinds);
        let (catalogue, knows_the_art) = (&cartridge.catalogue, cartridge.art.is_whole);
        let second = call.args.get(1).map(|second| self.names_in(second)).unwrap_or_default();
        if name == "show" && knows_the_art {
            self.stems(kind, first);
        }
        if name == "after" {
            second.iter().for_each(|(event, at)| self.report(kind, *at, kind.require_event(event)));
        }
        for (word, at) in self.names_in(first) {
            let outcome = match name {
                "show" if knows_the_art => catalogue.segments.index_of(&word).map(drop),
                "digits" if knows_the_art => digits::places(&catalogue.segments, &word).map(drop),
                "wipe" if knows_the_art => catalogue.cells.grid(&word).map(drop),
                "put" if knows_the_art => catalogue.cells.place(&word).and_then(|place| {
                    second.iter().try_for_each(|(glyph, _)| catalogue.cells.face(place, glyph, None).map(drop))
                }),
                "write" if knows_the_art => catalogue.cells.text(&word).map(|block| {
                    for (text, at) in &second {
                        let lines = dot_matrix::wrap(text, block.columns);
                        let missing =
                            lines.iter().flat_map(|line| line.chars()).find(|&letter| !dot_matrix::has(letter));
                        let warning = missing.map(|letter| format!("the dot matrix has no `{letter}`"));
                        let warning = warning.or_else(|| {
                            (lines.len() > block.rows)
                                .then(|| format!("this is too long for `{word}`, and is cut short"))
                        });
                        warning.into_iter().for_each(|warning| self.findings.warn(|| fault(kind, *at, warning)));
                    }
                }),
                "sound" => catalogue.sounds.index_of(&word).map(drop),
                "become" => kind.require_state(&word),
                "create" | "every" | "first" => kinds.get(&word).map(drop),
                "remove" if call.args.len() == 1 => kinds.get(&word).map(drop),
                "tell" => {
                    kinds.get(&word).and_then(|told| second.iter().try_for_each(|(event, _)| told.require_event(event)))
                }
                "held" => word.parse::<Button>().map(drop).map_err(|fault| fault.to_string()),
                "option" if cartridge.manifest.option_names().all(|known| known != word) => {
                    Err(spelling::unknown("option", &word, cartridge.manifest.option_names()))
                }
                _ => Ok(()),
            };
            self.report(kind, at, outcome);
        }
    }

    /// The strings that an argument is made of, as far as they are written out.
    fn names_in(&self, argument: &Expr) -> Vec<(String, Position)> {
        let mut names = Vec::new();
        for part in parts(argument) {
            match part {
                Expr::StringConstant(name, at) => names.push((name.to_string(), *at)),
                Expr::Variable(variable, _, at) if variable.0.is_none() => {
                    let constant: Option<Dynamic> = self.kinds.constants.get_var(&variable.1);
                    names.extend(constant.and_then(|constant| constant.into_string().ok()).map(|name| (name, *at)));
                }
                _ => {}
            }
        }
        names
    }

    /// Of a name like `` `worm.${step}` ``, only the start can be checked.
    fn stems(&mut self, kind: &Kind, argument: &Expr) {
        let segments = &self.cartridge.catalogue.segments;
        for part in parts(argument) {
            let Expr::InterpolatedString(pieces, at) = part else { continue };
            let Some(Expr::StringConstant(stem, _)) = pieces.first() else { continue };
            let starts = |length: usize| segments.iter().filter_map(move |name| name.get(..length));
            if !starts(stem.len()).any(|start| start.eq_ignore_ascii_case(stem)) {
                let near: BTreeSet<&str> = (stem.len().saturating_sub(1)..=stem.len() + 1).flat_map(starts).collect();
                self.report(kind, *at, Err(spelling::unknown("segment that starts with", stem, near)));
            }
        }
    }

    fn report(&mut self, kind: &Kind, at: Position, outcome: Result<(), String>) {
        self.findings.keep(outcome.map_err(|cause| fault(kind, at, cause)));
    }
}

/// The argument itself, or the items of the arrays that it is put together from.
fn parts(argument: &Expr) -> Vec<&Expr> {
    match argument {
        Expr::Array(items, _) => items.iter().flat_map(parts).collect(),
        Expr::FnCall(sum, _) if sum.name == "+" => {
            sum.args.iter().filter(|side| matches!(side, Expr::Array(..) | Expr::FnCall(..))).flat_map(parts).collect()
        }
        other => vec![other],
    }
}

fn fault(kind: &Kind, at: Position, cause: String) -> Fault {
    Fault::at_line(&kind.file, at.line().unwrap_or(1), cause)
}
