//! The work of parsing XML, counted before it is done. The parser compares each attribute with
//! every other of its element, and with every namespace.

use std::collections::HashSet;

use resvg::usvg::roxmltree::Document;

use super::{DEEPEST_NESTING, Stop};
use crate::cartridge::allowance::Allowance;

// In steps of `Allowances::reading`.
const BYTE: f64 = 0.5;
const TAG: f64 = 30.0;
const ATTRIBUTE: f64 = 20.0;

pub(super) fn weigh(text: &str, steps: &mut Allowance) -> Result<(), Stop> {
    let (mut prefixes, mut start) = (HashSet::new(), 0);
    // No value may hold a `<`, so each piece has one tag at most.
    for piece in text.split('<') {
        let (mut count, mut name_bytes) = (0.0, 0.0);
        for name in attribute_names(piece) {
            prefixes.extend(name.strip_prefix("xmlns:"));
            (count, name_bytes) = (count + 1.0, name_bytes + name.len() as f64);
        }
        let comparisons = (1.0 + count + name_bytes / 64.0) * (count + prefixes.len() as f64);
        let advice = if comparisons > 1e4 { "use fewer attributes and namespaces" } else { "use smaller files" };
        steps
            .spend(BYTE * piece.len() as f64 + TAG + ATTRIBUTE * count + comparisons)
            .map_err(|cause| Stop { offset: start, cause: format!("{cause}; {advice}") })?;
        start += piece.len() + 1;
    }
    Ok(())
}

/// All that walks a drawing may then do so by recursion.
pub(super) fn limit_depth(document: &Document<'_>) -> Result<(), Stop> {
    let mut depths = Vec::new();
    for node in document.descendants() {
        let depth = node.parent().map_or(0, |parent| depths[parent.id().get_usize()] + 1);
        if node.is_element() && depth > DEEPEST_NESTING {
            return Err(Stop::too_deep(node));
        }
        depths.push(depth);
    }
    Ok(())
}

/// `tag` starts just after its `<`.
fn attribute_names(tag: &str) -> impl Iterator<Item = &str> {
    let mut rest = if tag.starts_with(['!', '?']) { "" } else { tag };
    std::iter::from_fn(move || {
        let (before, quoted) = rest.split_at(rest.bytes().position(|byte| matches!(byte, b'"' | b'\'' | b'>'))?);
        let quote = quoted.chars().next().filter(|&quote| quote != '>')?;
        rest = quoted[1..].split_once(quote)?.1;
        Some(before.trim_end().trim_end_matches('=').split_ascii_whitespace().next_back().unwrap_or_default())
    })
}
