//! For `check`: a slip that any kind of script can make.

use std::collections::BTreeSet;

use rhai::{AST, ASTFlags, ASTNode, Expr, Position, Stmt};

use super::ScriptFile;
use crate::diagnostics::Findings;

pub(crate) const SHUFFLE: &str = "shuffle";

/// In other languages a shuffle changes the array itself.
pub(crate) fn warn_of_unused_shuffles(file: &ScriptFile, ast: &AST, findings: &mut Findings) {
    if ast.iter_functions().any(|function| function.name == SHUFFLE) {
        return;
    }
    // On any other line, the call may be its block's value.
    let ends_a_statement = |line: &str| {
        let code = line.split("//").next().unwrap_or(line);
        code.trim_end().ends_with(';') && !code.contains('}')
    };
    let mut lines = BTreeSet::new();
    lines.extend((1..).zip(file.text.lines()).filter_map(|(number, line)| ends_a_statement(line).then_some(number)));
    ast.walk(&mut |path| {
        if let Some(at) = path.last().and_then(lone_shuffle)
            && lines.remove(&at.line().unwrap_or_default())
        {
            let cause = "`shuffle` gives a shuffled copy; keep it, as in `deck = shuffle(deck)`";
            findings.warn(|| file.fault(at, cause.to_owned()));
        }
        true
    });
}

/// Where it is, if the node is a statement that only shuffles.
fn lone_shuffle(node: &ASTNode<'_>) -> Option<Position> {
    let (call, at) = match node {
        ASTNode::Stmt(Stmt::FnCall(call, at)) => (call, at),
        ASTNode::Stmt(Stmt::Expr(expression)) => match last_link(expression) {
            Expr::FnCall(call, at) | Expr::MethodCall(call, at) => (call, at),
            _ => return None,
        },
        _ => return None,
    };
    (call.name == SHUFFLE).then_some(*at)
}

/// Of a chain like `this.hands[0].shuffle()`.
fn last_link(chain: &Expr) -> &Expr {
    match chain {
        Expr::Dot(link, ..) => last_link(&link.rhs),
        Expr::Index(link, flags, _) if !flags.contains(ASTFlags::BREAK) => last_link(&link.rhs),
        last => last,
    }
}
