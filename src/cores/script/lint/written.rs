//! The strings that an expression can stand for, as far as they are written out.

use std::collections::BTreeMap;

use rhai::{ASTNode, Dynamic, Expr, Position, Stmt};

use crate::cores::script::kind::Kind;
use crate::cores::script::kinds::Constants;

/// A constant may be a large table that is used many times.
const MOST_FROM_A_CONSTANT: usize = 256;

pub(super) struct Written<'a> {
    kind: &'a Kind,
    constants: &'a Constants,
    /// What is put into each local array, by its function and its name.
    items: BTreeMap<(Option<&'a str>, String), Vec<Expr>>,
}

impl<'a> Written<'a> {
    pub(super) fn in_file(kind: &'a Kind, constants: &'a Constants) -> Self {
        let mut items: BTreeMap<_, Vec<Expr>> = BTreeMap::new();
        let mut add = |name: &str, item: &Expr| {
            items.entry((kind.function_at(item.position()), name.to_owned())).or_default().push(item.clone())
        };
        // A string that a variable starts as may be only the start of a name.
        let is_array = |value: &Expr| {
            !matches!(
                value,
                Expr::StringConstant(..)
                    | Expr::InterpolatedString(..)
                    | Expr::Stmt(..)
                    | Expr::Variable(..)
                    | Expr::Index(..)
            )
        };
        kind.ast.walk(&mut |path| {
            match path.last() {
                Some(ASTNode::Stmt(Stmt::Var(declared, ..))) if is_array(&declared.1) => {
                    add(&declared.0.name, &declared.1)
                }
                Some(ASTNode::Stmt(Stmt::Assignment(assigned))) => match (&assigned.1.lhs, &assigned.1.rhs) {
                    (Expr::Variable(variable, ..), value) if is_array(value) => add(&variable.1, value),
                    _ => {}
                },
                Some(ASTNode::Expr(Expr::Dot(dot, ..))) => match (&dot.lhs, &dot.rhs) {
                    (Expr::Variable(variable, ..), Expr::MethodCall(call, _)) if call.name == "push" => {
                        call.args.iter().for_each(|item| add(&variable.1, item))
                    }
                    _ => {}
                },
                _ => {}
            }
            true
        });
        Self { kind, constants, items }
    }

    pub(super) fn strings(&self, argument: &Expr) -> Vec<(String, Position)> {
        let mut strings = Vec::new();
        for part in self.parts(argument) {
            match part {
                Expr::StringConstant(string, at) => strings.push((string.to_string(), *at)),
                Expr::Variable(variable, _, at) if variable.0.is_none() => {
                    let mut found = Vec::new();
                    self.constants
                        .get(variable.1.as_str())
                        .into_iter()
                        .for_each(|constant| gather(constant, &mut found));
                    strings.extend(found.into_iter().map(|string| (string, *at)));
                }
                _ => {}
            }
        }
        strings
    }

    /// The starts of names like `` `worm.${step}` ``.
    pub(super) fn stems(&self, argument: &Expr) -> Vec<(String, Position)> {
        let stems = self.parts(argument).into_iter().filter_map(|part| match part {
            Expr::InterpolatedString(pieces, at) => match pieces.first()? {
                Expr::StringConstant(stem, _) => Some((stem.to_string(), *at)),
                _ => None,
            },
            _ => None,
        });
        stems.collect()
    }

    /// Looks into local arrays, but only one deep, since one may hold itself.
    fn parts<'e>(&'e self, argument: &'e Expr) -> Vec<&'e Expr> {
        let looked_into = parts(argument).into_iter().flat_map(|part| match part {
            Expr::Variable(variable, _, at) if variable.0.is_some() => {
                let items = self.items.get(&(self.kind.function_at(*at), variable.1.to_string()));
                items.into_iter().flatten().flat_map(parts).collect()
            }
            other => vec![other],
        });
        looked_into.collect()
    }
}

/// The expression itself, or the items of the arrays and the ends of the branches that make it.
fn parts(expression: &Expr) -> Vec<&Expr> {
    match expression {
        Expr::Array(items, _) => items.iter().flat_map(parts).collect(),
        Expr::FnCall(sum, _) if sum.name == "+" => {
            sum.args.iter().filter(|side| matches!(side, Expr::Array(..) | Expr::FnCall(..))).flat_map(parts).collect()
        }
        Expr::Stmt(block) => ends(block.statements()),
        other => vec![other],
    }
}

fn ends(statements: &[Stmt]) -> Vec<&Expr> {
    match statements.last() {
        Some(Stmt::Expr(value)) => parts(value),
        Some(Stmt::Block(block)) => ends(block.statements()),
        Some(Stmt::If(choice, _)) => [ends(choice.body.statements()), ends(choice.branch.statements())].concat(),
        Some(Stmt::Switch(switch, _)) => switch.1.expressions.iter().flat_map(|case| parts(&case.rhs)).collect(),
        _ => Vec::new(),
    }
}

fn gather(constant: &Dynamic, strings: &mut Vec<String>) {
    if let Ok(string) = constant.as_immutable_string_ref() {
        strings.extend((strings.len() < MOST_FROM_A_CONSTANT).then(|| string.to_string()));
    } else if let Ok(items) = constant.as_array_ref() {
        items.iter().take(MOST_FROM_A_CONSTANT).for_each(|item| gather(item, strings));
    }
}
