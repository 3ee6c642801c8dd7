//! Draws a map as SVG. Each graph is a column of boxes, with its arrows on the left and its dead ends on the right, so
//! that no line crosses any words.

use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;

use super::map::{DeadEnd, Kind, Map, Node};
use crate::formats::xml;
use crate::machine::dot_matrix::wrap;

/// How every map starts, by which a later one knows that it may replace it.
const MARK: &str = "<!-- Drawn by glasshouse solve -->\n";
const KEY: [&str; 2] = [
    "Each box lists the moves that matter there. A move with a dot leads along its arrow to another box.",
    "A dead end is a move after which the story can no longer be finished.",
];

const MARGIN: usize = 28;
const LINE: usize = 18;
const PADDING: usize = 10;
const GAP: usize = 30;
const LANE: usize = 16;
const WIDTH: usize = 360;
const LEAST_PAGE_WIDTH: usize = 840;
/// The letters that fit across a box, in the monospaced type of moves and in that of titles.
const COLUMNS: usize = 42;
const TITLE_COLUMNS: usize = 36;
const MOST_INNER: usize = 12;
const MOST_OF_AN_EDGE: usize = 4;
const MOST_DEAD_ENDS: usize = 8;
const MOST_OF_A_WAY: usize = 10;

const INK: &str = "#1F2624";
const GREY: &str = "#5E6864";
const RED: &str = "#B3201A";
const GREEN: &str = "#1E6B3A";
/// An arrow has the colour of the box that it leads to.
const COLOURS: [&str; 5] = ["#27488F", "#8A5A00", "#0F6E74", "#7A3B8F", "#5F7300"];

pub(in crate::cli) fn is_a_map(mut file: File) -> bool {
    let mut head = [0; MARK.len()];
    file.read_exact(&mut head).is_ok() && head == MARK.as_bytes()
}

pub(super) fn svg(map: &Map) -> String {
    let mut page = Page::default();
    page.text([MARGIN, 46], "title", INK, &format!("{:.58}", map.title));
    page.text([MARGIN, 74], "heading", if map.is_sound { GREEN } else { RED }, &map.summary);
    KEY.iter().zip([98, 116]).for_each(|(line, y)| page.text([MARGIN, y], "note", GREY, line));
    let (mut left, mut bottom) = (MARGIN, 0);
    for (heading, nodes) in &map.graphs {
        let [right, end] = page.graph(heading, nodes, [left, 160]);
        (left, bottom) = (right + 2 * MARGIN, bottom.max(end));
    }
    let width = (left - MARGIN).max(LEAST_PAGE_WIDTH);
    let size = format!(r#"width="{width}" height="{bottom}" viewBox="0 0 {width} {bottom}""#);
    format!(
        r##"{MARK}<svg xmlns="http://www.w3.org/2000/svg" {size}>
<title>{}</title>
<style>
text {{ font-family: "DejaVu Sans", Verdana, sans-serif; font-size: 13px }}
.title {{ font-size: 24px; font-weight: bold }}
.heading {{ font-size: 14px; font-weight: bold }}
.move {{ font-family: "DejaVu Sans Mono", Menlo, Consolas, monospace }}
</style>
<rect width="100%" height="100%" fill="#F7F5EC"/>
{}</svg>
"##,
        as_xml(&map.title),
        page.elements
    )
}

#[derive(Default)]
struct Page {
    elements: String,
}

/// A line of a box: its class, colour and words.
type Line = (&'static str, &'static str, String);

impl Page {
    /// Gives its right and bottom edges.
    fn graph(&mut self, heading: &str, nodes: &[Node], [left, top]: [usize; 2]) -> [usize; 2] {
        let lanes = lanes(nodes);
        let x = left + LANE * lanes.iter().flatten().map(|lane| lane + 2).max().unwrap_or(0);
        self.text([x, top], "title", GREY, heading);
        let (mut y, mut tops, mut arrows) = (top + LINE, Vec::new(), Vec::new());
        for (number, node) in nodes.iter().enumerate() {
            tops.push(y);
            let (lines, starts) = lines_of(nodes, number);
            let middle = |line: usize| y + PADDING + line * LINE + LINE / 2;
            let bottom = self.frame([x, y], node.kind, colour_of(nodes, number), &lines);
            arrows.extend(node.edges.keys().zip(&starts).map(|(&target, &line)| (middle(line), target)));
            // Each starts level with its move, or as soon below as there is room.
            let (mut below, mistakes) = (y, &starts[node.edges.len()..]);
            for (order, (dead_end, &line)) in node.dead_ends.iter().zip(mistakes).enumerate() {
                let (from, beside) = ([x + WIDTH, middle(line)], x + WIDTH + 2 * GAP);
                let level = below.max(from[1] - PADDING - LINE / 2);
                let bend = from[0] + 6 + 5 * (MOST_DEAD_ENDS - order);
                self.arrow(from, bend, [beside, level + PADDING + LINE / 2], RED);
                below = self.frame([beside, level], Kind::Dead, RED, &lines_of_a_dead_end(dead_end)) + PADDING;
            }
            y = bottom.max(below) + GAP;
        }
        for (from, target) in arrows {
            let bend = x - LANE * (lanes[target].unwrap_or(0) + 2);
            self.arrow([x, from], bend, [x, tops[target] + PADDING + LINE / 2], colour_of(nodes, target));
        }
        let has_dead_ends = nodes.iter().any(|node| !node.dead_ends.is_empty());
        [x + WIDTH + if has_dead_ends { 2 * GAP + WIDTH } else { 0 }, y]
    }

    /// A box with its lines. Gives its bottom edge.
    fn frame(&mut self, [x, y]: [usize; 2], kind: Kind, colour: &str, lines: &[Line]) -> usize {
        let (class, fill, dashes) = match kind {
            Kind::Usual => ("node", "#FFFFFF", "none"),
            Kind::End => ("end", "#DDF0DC", "none"),
            Kind::Dead => ("dead-end", "#FBE1DD", "none"),
            Kind::Unreached => ("unreached", "none", "6 4"),
        };
        let height = 2 * PADDING + lines.len() * LINE;
        self.elements += &format!(
            "<g class=\"{class}\">\n<rect x=\"{x}\" y=\"{y}\" width=\"{WIDTH}\" height=\"{height}\" rx=\"8\" \
             fill=\"{fill}\" stroke=\"{colour}\" stroke-width=\"2\" stroke-dasharray=\"{dashes}\"/>\n"
        );
        for (number, (class, colour, words)) in lines.iter().enumerate() {
            self.text([x + PADDING + 4, y + PADDING + number * LINE + 14], class, colour, words);
        }
        self.elements += "</g>\n";
        y + height
    }

    /// Across to `bend`, up or down, and then to the right.
    fn arrow(&mut self, [x, y]: [usize; 2], bend: usize, [tip, level]: [usize; 2], colour: &str) {
        let neck = tip - 10;
        self.elements += &format!(
            "<g fill=\"{colour}\"><circle cx=\"{x}\" cy=\"{y}\" r=\"5\"/><path d=\"M{x} {y}H{bend}V{level}H{neck}\" \
             fill=\"none\" stroke=\"{colour}\" stroke-width=\"2\" stroke-linejoin=\"round\"/>\
             <path d=\"M{tip} {level}l-11 -6v12z\"/></g>\n"
        );
    }

    fn text(&mut self, [x, y]: [usize; 2], class: &str, colour: &str, words: &str) {
        let x = x + 8 * (words.len() - words.trim_start_matches(' ').len());
        let words = as_xml(words.trim_start());
        self.elements += &format!("<text x=\"{x}\" y=\"{y}\" class=\"{class}\" fill=\"{colour}\">{words}</text>\n");
    }
}

/// With the line at which each of its edges starts, and then each of its dead ends.
fn lines_of(nodes: &[Node], number: usize) -> (Vec<Line>, Vec<usize>) {
    let (node, mut starts) = (&nodes[number], Vec::new());
    let title = wrap(&node.title, TITLE_COLUMNS).into_iter().map(|line| ("heading", colour_of(nodes, number), line));
    let mut lines = Vec::from_iter(title.chain(note(&node.note)));
    lines.extend(moves(&node.inner, MOST_INNER, INK));
    for (&target, names) in &node.edges {
        starts.push(lines.len());
        let names = names.iter().zip(0..).map(|(name, at)| if at == 0 { name.clone() } else { format!("or {name}") });
        lines.extend(moves(&Vec::from_iter(names), MOST_OF_AN_EDGE, colour_of(nodes, target)));
    }
    for dead_end in node.dead_ends.iter().take(MOST_DEAD_ENDS) {
        starts.push(lines.len());
        lines.extend(moves(std::slice::from_ref(&dead_end.mistake), 1, RED));
    }
    lines.extend(more(node.dead_ends.len(), MOST_DEAD_ENDS, RED));
    (lines, starts)
}

fn lines_of_a_dead_end(DeadEnd { mistake, scene, way }: &DeadEnd) -> Vec<Line> {
    let mut lines = vec![("heading", RED, "Dead end".to_owned())];
    lines.extend(moves(std::slice::from_ref(mistake), 1, RED));
    lines.extend(note(&format!("leaves the player stuck. Scene: {scene}")));
    let skipped = way.len().saturating_sub(MOST_OF_A_WAY);
    lines.extend(note(&match (way.len(), skipped) {
        (0, _) => "It can be the very first move.".to_owned(),
        (_, 0) => "The shortest way to that move:".to_owned(),
        (all, _) => format!("The last {MOST_OF_A_WAY} of {all} moves before it:"),
    }));
    lines.extend(moves(&way[skipped..], MOST_OF_A_WAY, INK));
    lines
}

fn note(words: &str) -> Vec<Line> {
    wrap(words, COLUMNS).into_iter().map(|line| ("note", GREY, line)).collect()
}

fn moves(names: &[String], most: usize, colour: &'static str) -> Vec<Line> {
    let lines = names.iter().take(most).flat_map(|name| wrap(name, COLUMNS - 2).into_iter().enumerate());
    let indented = lines.map(|(number, line)| ("move", colour, if number == 0 { line } else { format!("  {line}") }));
    indented.chain(more(names.len(), most, colour)).collect()
}

fn more(all: usize, shown: usize, colour: &'static str) -> Option<Line> {
    (all > shown).then(|| ("note", colour, format!("and {} more", all - shown)))
}

fn colour_of(nodes: &[Node], number: usize) -> &'static str {
    match nodes[number].kind {
        Kind::Usual => COLOURS[number % COLOURS.len()],
        Kind::End => GREEN,
        Kind::Dead => RED,
        Kind::Unreached => GREY,
    }
}

/// By node: the lane that all the arrows to it share. The shortest are nearest to the boxes, where they cross least.
fn lanes(nodes: &[Node]) -> Vec<Option<usize>> {
    // A node has two levels: its title, where arrows end, and its moves, where they start.
    let mut spans: Vec<Option<RangeInclusive<usize>>> = vec![None; nodes.len()];
    for (source, node) in nodes.iter().enumerate() {
        for &target in node.edges.keys() {
            let span = spans[target].take().unwrap_or(2 * target..=2 * target);
            spans[target] = Some(*span.start().min(&(2 * source + 1))..=*span.end().max(&(2 * source + 1)));
        }
    }
    let mut spans = Vec::from_iter(spans.into_iter().enumerate().filter_map(|(node, span)| Some((node, span?))));
    spans.sort_by_key(|(_, span)| span.end() - span.start());
    let mut lanes = vec![None; nodes.len()];
    for (placed, (node, span)) in spans.iter().enumerate() {
        let meeting =
            spans[..placed].iter().filter(|(_, other)| other.start() <= span.end() && span.start() <= other.end());
        let taken = Vec::from_iter(meeting.map(|&(other, _)| lanes[other]));
        lanes[*node] = (0..=taken.len()).find(|&lane| !taken.contains(&Some(lane)));
    }
    lanes
}

/// A letter that XML does not allow becomes a space.
fn as_xml(words: &str) -> String {
    let allowed = words.replace(|letter: char| letter.is_control() || matches!(letter, '\u{FFFE}' | '\u{FFFF}'), " ");
    xml::escaped(&allowed).into_owned()
}
