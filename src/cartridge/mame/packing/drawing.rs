//! A glass as an SVG that MAME draws rightly. Its parser knows no copies, clips or text, and has no white holes, so
//! every segment is drawn here and traced into one plain path.

use std::fmt::Write;

use resvg::tiny_skia::{FilterQuality, IntSize, Path, PathSegment, Pixmap, PixmapPaint, Point, Rect, Transform};

use super::contours::{outlines, simplified};
use crate::cartridge::svg::Flattened;
use crate::cartridge::{Figure, Glass, Segment, coverage_of_a_picture};
use crate::formats::xml::escaped;

/// By this a packed set is told from a dump.
pub(super) const HEAD: &str = "<!-- Packed by Glasshouse -->\n";
/// Of the page, in pixels.
const HEIGHT: f32 = 1080.0;
/// Places are whole numbers, which are short to write, of this many to a pixel.
const UNITS: f32 = 4.0;
/// How many pixels an outline may stray. Each is tried in turn, until the file is small enough.
const TOLERANCES: [f32; 3] = [0.25, 0.5, 1.0];
/// In all outlines, before they are thinned.
/// No set has room for more, and a glass of noise could fill memory with them.
const MOST_POINTS: usize = 2_000_000;

pub(super) struct Drawing {
    width: f32,
    /// Where the glass is on the page.
    area: Option<Rect>,
    is_inverted: bool,
    pub(super) print: Flattened,
    /// Each one's name and outlines.
    segments: Vec<(String, Vec<Vec<Point>>)>,
}

impl Drawing {
    /// The glass is put in the middle of a page that is `shape` times as wide as it is high.
    /// With none, the page is blank.
    /// `None` if it has too much detail.
    pub(super) fn of(glass: Option<&Glass>, shape: f32, is_inverted: bool) -> Option<Self> {
        let width = (HEIGHT * shape).round();
        let blank = Self { width, area: None, is_inverted, print: Flattened::default(), segments: Vec::new() };
        let Some(glass) = glass else { return Some(blank) };
        let scale = (width / glass.page.width()).min(HEIGHT / glass.page.height());
        let (across, down) = (glass.page.width() * scale, glass.page.height() * scale);
        let (left, top) = ((width - across) / 2.0, (HEIGHT - down) / 2.0);
        let (view, area) =
            (Transform::from_row(scale, 0.0, 0.0, scale, left, top), Rect::from_xywh(left, top, across, down));
        let print =
            glass.backdrop.as_ref().filter(|_| !is_inverted).map(|it| it.flattened(view.post_scale(UNITS, UNITS)));
        let segments = glass.segments.iter().filter_map(|it| Some((it.name.clone(), traced(it, view, area?)?)));
        let mut points = 0;
        let counted = segments.map(|(name, outlines)| {
            points += outlines.iter().map(Vec::len).sum::<usize>();
            (points <= MOST_POINTS).then_some((name, outlines))
        });
        Some(Self { area, print: print.unwrap_or_default(), segments: counted.collect::<Option<_>>()?, ..blank })
    }

    /// The best that takes no more than `room` bytes, and whether it has the printed backdrop.
    pub(super) fn svg_within(&self, room: usize) -> Option<(String, bool)> {
        let ways = [true, false].into_iter().flat_map(|has_print| TOLERANCES.map(|tolerance| (tolerance, has_print)));
        ways.map(|(tolerance, has_print)| (self.svg(tolerance, has_print), has_print))
            .find(|(svg, _)| svg.len() <= room)
    }

    fn svg(&self, tolerance: f32, has_print: bool) -> String {
        let (paper, ink) = if self.is_inverted { ("#000", "#fff") } else { ("#fff", "#000") };
        let (width, [across, down]) = (self.width, [self.width * UNITS, HEIGHT * UNITS]);
        let page = format!("M0 0H{across}V{down}H0z");
        let size = format!(r#"width="{width}" height="{HEIGHT}" viewBox="0 0 {across} {down}""#);
        let mut lines = vec![
            format!(r#"{HEAD}<svg xmlns="http://www.w3.org/2000/svg" {size}>"#),
            format!(r#"<path fill="{paper}" d="{page}"/>"#),
        ];
        if let Some(area) = self.area.filter(|_| has_print && !self.print.patches.is_empty()) {
            lines.extend(self.print.patches.iter().map(|patch| {
                let rule = if patch.is_even_odd { r#" fill-rule="evenodd""# } else { "" };
                let opacity = if patch.opacity < 1.0 {
                    format!(r#" fill-opacity="{:.2}""#, patch.opacity)
                } else {
                    String::new()
                };
                format!(r#"<path fill="{}"{opacity}{rule} d="{}"/>"#, patch.colour, curves(&patch.outline))
            }));
            // This hides whatever reaches past the edge of the glass.
            let [left, top, right, bottom] =
                [area.left(), area.top(), area.right(), area.bottom()].map(|it| (it * UNITS).round());
            let opening = format!("M{left} {top}H{right}V{bottom}H{left}z");
            lines.push(format!(r#"<path fill="{paper}" fill-rule="evenodd" d="{page}{opening}"/>"#));
        }
        for (name, outlines) in &self.segments {
            let mut pen = Pen::default();
            outlines.iter().for_each(|outline| pen.polygon(&simplified(outline, tolerance)));
            let (name, path) = (escaped(name), pen.path);
            lines.push(format!(r#"<path fill="{ink}" fill-rule="evenodd" d="{path}"><title>{name}</title></path>"#));
        }
        lines.join("\n") + "\n</svg>\n"
    }
}

/// The edges of its ink, in the page's pixels.
fn traced(segment: &Segment, view: Transform, area: Rect) -> Option<Vec<Vec<Point>>> {
    let view = segment.transform.post_concat(view);
    let bounds = segment.figure.bounds(view)?.intersect(&area)?.round_out()?;
    let (left, top) = (bounds.left() as f32, bounds.top() as f32);
    let (mut picture, view) = (Pixmap::new(bounds.width(), bounds.height())?, view.post_translate(-left, -top));
    match &*segment.figure {
        Figure::Drawn(shapes) => shapes.iter().for_each(|shape| shape.draw(view, &mut picture.as_mut())),
        Figure::Stencil(stencil) => {
            let black = stencil.coverage.iter().flat_map(|&coverage| [0, 0, 0, coverage]).collect();
            let ink = Pixmap::from_vec(black, IntSize::from_wh(stencil.width, stencil.height)?)?;
            let smoothly = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
            picture.draw_pixmap(
                0,
                0,
                ink.as_ref(),
                &smoothly,
                view.pre_translate(stencil.left as f32, stencil.top as f32),
                None,
            );
        }
    }
    let mut outlines = outlines(&coverage_of_a_picture(&picture), bounds.width() as usize);
    outlines.iter_mut().flatten().for_each(|point| *point += Point::from_xy(left, top));
    Some(outlines)
}

/// Writes a path in whole units, each place from the one before.
#[derive(Default)]
struct Pen {
    path: String,
    at: (i64, i64),
    start: (i64, i64),
    last: char,
}

impl Pen {
    fn command(&mut self, letter: char, points: &[Point]) {
        // A letter need not be repeated, and a minus sign parts two numbers as well as a space does.
        if std::mem::replace(&mut self.last, letter) != letter || letter == 'm' {
            self.path.push(letter);
        }
        let from = self.at;
        for point in points {
            self.at = (point.x.round() as i32 as i64, point.y.round() as i32 as i64);
            for distance in [self.at.0 - from.0, self.at.1 - from.1] {
                let gap = if distance >= 0 && self.path.ends_with(|it: char| it.is_ascii_digit()) { " " } else { "" };
                let _ = write!(self.path, "{gap}{distance}");
            }
        }
        match letter {
            'm' => self.start = self.at,
            'z' => self.at = self.start,
            _ => {}
        }
    }

    fn polygon(&mut self, pixels: &[Point]) {
        if pixels.len() > 2 {
            for (number, point) in pixels.iter().enumerate() {
                self.command(if number == 0 { 'm' } else { 'l' }, &[Point::from_xy(point.x * UNITS, point.y * UNITS)]);
            }
            self.command('z', &[]);
        }
    }
}

fn curves(outline: &Path) -> String {
    let mut pen = Pen::default();
    for piece in outline.segments() {
        match piece {
            PathSegment::MoveTo(to) => pen.command('m', &[to]),
            PathSegment::LineTo(to) => pen.command('l', &[to]),
            PathSegment::QuadTo(control, to) => pen.command('q', &[control, to]),
            PathSegment::CubicTo(first, second, to) => pen.command('c', &[first, second, to]),
            PathSegment::Close => pen.command('z', &[]),
        }
    }
    pen.path
}
