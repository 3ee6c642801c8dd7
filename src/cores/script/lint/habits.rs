//! What is right in other languages, and here does nothing or fails.

use rhai::{ASTNode, Expr, FnCallExpr, Position, Stmt};

use super::Lint;
use crate::cores::script::kind::FIRST_STATE;

impl Lint<'_> {
    pub(super) fn habits(&mut self, node: &ASTNode<'_>) {
        match node {
            ASTNode::Stmt(Stmt::FnCall(call, at)) => self.unused_shuffle(call, *at),
            ASTNode::Stmt(Stmt::Expr(expression)) => {
                let last = if let Expr::Dot(dot, ..) = &**expression { &dot.rhs } else { &**expression };
                if let Expr::FnCall(call, at) | Expr::MethodCall(call, at) = last {
                    self.unused_shuffle(call, *at);
                }
            }
            ASTNode::Expr(Expr::Dot(dot, ..)) => {
                if let (Expr::ThisPtr(_), Expr::Property(property, at)) = (&dot.lhs, &dot.rhs)
                    && property.2 == "state"
                    && self.kind.function_at(*at).is_some_and(|function| self.is_called_on_the_object(function))
                {
                    self.warn(*at, "an object's state is not in `this`; ask for it with `state()`".to_owned());
                }
            }
            _ => {}
        }
    }

    /// A helper may be called on any map.
    fn is_called_on_the_object(&self, function: &str) -> bool {
        function == FIRST_STATE || self.kind.handlers().any(|(.., handler)| handler == function)
    }

    /// For a call that is a whole statement. With no `;` after it, it may be its block's value.
    fn unused_shuffle(&mut self, call: &FnCallExpr, at: Position) {
        const NAME: &str = "shuffle";
        if call.name != NAME || self.own.contains_key(NAME) || self.shared.contains_key(NAME) {
            return;
        }
        if self.findings.has_room_for_warnings() && self.statement_ends.contains(&at.line().unwrap_or_default()) {
            self.warn(at, "`shuffle` gives a shuffled copy; keep it, as in `deck = shuffle(deck)`".to_owned());
        }
    }
}

/// The numbers of the lines that end in a call and a `;`, and close no block.
pub(super) fn statement_ends(script: &str) -> impl Iterator<Item = usize> {
    let ends = |line: &str| line.trim_end().ends_with(");") && !line.contains('}');
    (1..).zip(script.lines()).filter_map(move |(number, line)| ends(line).then_some(number))
}
