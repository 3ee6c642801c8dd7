//! Finds the links in a page of Markdown.

use std::ops::Range;

/// Each line, and whether it belongs to a fenced block, as the fences themselves do.
pub fn lines(page: &str) -> impl Iterator<Item = (&str, bool)> {
    page.lines().scan(false, |is_inside, line| {
        let is_a_fence = line.trim_start().starts_with("```");
        *is_inside ^= is_a_fence;
        Some((line, *is_inside || is_a_fence))
    })
}

/// Where a line has the target of a link or a picture, unless that is on another site.
pub fn relative_targets(line: &str) -> Vec<Range<usize>> {
    let mut targets = Vec::new();
    for (opening, closing) in [("](", ')'), ("src=\"", '"'), ("href=\"", '"')] {
        for (place, _) in line.match_indices(opening) {
            let is_code = line[..place].matches('`').count() % 2 == 1 && line[place..].contains('`');
            let start = place + opening.len();
            let target = line[start..].split(closing).next().unwrap_or_default();
            if !is_code && !target.contains(':') {
                targets.push(start..start + target.len());
            }
        }
    }
    targets.sort_by_key(|target| target.start);
    targets
}

/// The file that a page's link means. Both it and the page are named from the top of the repository.
pub fn file_meant(page: &str, target: &str) -> String {
    let path = target.split('#').next().unwrap_or_default();
    let mut parts = Vec::from_iter(page.split('/'));
    if !path.is_empty() {
        parts.pop();
    }
    for part in path.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part != ".." || parts.pop().is_none() {
            parts.push(part);
        }
    }
    parts.join("/")
}
