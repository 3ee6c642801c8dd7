//! What a view may cost to draw. It is counted from the layout, before any picture is decoded.

use resvg::tiny_skia::Rect;

use super::view::{Drawing, Item, State, View, bounds_of, on_the_page, share};
use crate::diagnostics::Fault;

/// The boxes of all that is drawn, in pages.
const MOST_AREA: f32 = 64.0;
/// What changes is drawn again under all that lies on it. This is in pages too.
const MOST_REPAINTING: f32 = 1024.0;
const MOST_THAT_CHANGE: usize = 512;
const MOST_SCREENS: usize = 12;
const MOST_PARTS: usize = 8192;
const MOST_TEXTS: usize = 512;
/// In pages. The rasteriser's arithmetic breaks down far beyond this.
const FURTHEST: f32 = 1000.0;

pub(super) fn weigh(view: &View) -> Result<(), Fault> {
    let parts = || view.items.iter().flat_map(|item| item.parts().map(move |part| (item, part)));
    let changes = |item: &Item| item.is_a_screen() || !matches!(item.state, State::Fixed(_));
    let is_near = |bounds: Rect| [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()].map(f32::abs);
    let is_near = |item: &Item| bounds_of(item.place).is_some_and(|it| is_near(it).iter().all(|&at| at <= FURTHEST));
    // An element of one part is drawn in one go.
    let area = || {
        let of_parts = parts().map(|(item, part)| share(item.place.pre_concat(part.place)));
        let of_items = view.items.iter().filter(|item| item.parts().count() != 1).map(|item| share(item.place));
        of_parts.chain(of_items).sum::<f32>()
    };
    let repainting = || {
        let boxes = Vec::from_iter(view.items.iter().map(|item| on_the_page(item.place)));
        let changing = view.items.iter().enumerate().filter(|(_, item)| changes(item)).map(|(at, _)| &boxes[at..]);
        let overlaps = changing.flat_map(|from| from.iter().filter_map(move |over| from[0]?.intersect(&(*over)?)));
        overlaps.map(|shared| shared.width() * shared.height()).sum::<f32>()
    };
    let cause = if !view.items.iter().all(is_near) {
        "an item reaches more than 1,000 times the view's size beyond it".to_owned()
    } else if view.items.iter().filter(|item| item.is_a_screen()).count() > MOST_SCREENS {
        format!("a view shows at most {MOST_SCREENS} screens")
    } else if view.items.iter().filter(|item| changes(item)).count() > MOST_THAT_CHANGE {
        format!("a view has at most {MOST_THAT_CHANGE} items that follow a button or a segment")
    } else if parts().nth(MOST_PARTS).is_some()
        || parts().filter(|(_, part)| matches!(part.drawing, Drawing::Text(..))).count() > MOST_TEXTS
    {
        format!("a view draws at most 8,192 parts, of which {MOST_TEXTS} may be text")
    } else if area() > MOST_AREA || repainting() > MOST_REPAINTING {
        format!("this would take too long to draw: its pictures may cover it at most {MOST_AREA} times over")
    } else {
        return Ok(());
    };
    Err(Fault::at(view.location.clone(), cause))
}
