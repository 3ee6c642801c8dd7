//! The law that every board game's lesson is held to.

use super::Table;
use crate::cartridge::Cartridge;
use crate::cores::tabletop::view::Mode;
use crate::cores::tabletop::{Cell, OnPress, Presentation};
use crate::diagnostics::Findings;
use crate::machine::{Button, Core, Event, Lcd, Seat, World};

/// The left, top, right and bottom of each lit cell that is in sight, and whose grid and glyph are those wanted.
fn boxes(cartridge: &Cartridge, lcd: &Lcd, is_wanted: impl Fn(&str, &str) -> bool) -> Vec<[f32; 4]> {
    let mut boxes = Vec::new();
    for grid in cartridge.art.glasses[0].grids.iter().filter(|grid| grid.is_on(lcd.overrides.backdrop.as_deref())) {
        let (block, placing) = (&grid.block, grid.placing(lcd.overrides.sizes.get(&grid.block.first).copied()));
        for (index, place) in block.places().enumerate() {
            if lcd.faces[place]
                .is_some_and(|it| is_wanted(&block.name, cartridge.catalogue.cells.glyph_name(place, it)))
            {
                let ([x, y], cell) = (placing.offset(index % block.columns, index / block.columns), placing.first_cell);
                boxes.push([cell.left() + x, cell.top() + y, cell.right() + x, cell.bottom() + y]);
            }
        }
    }
    boxes
}

/// Whatever has been picked, the mark is clear of the coach. Where a pick hides the hand, a mark is always in sight.
pub(crate) fn nothing_hides_the_coachs_mark<G: Presentation>(id: &str) {
    let (cartridge, world, mut marks_seen) = (Cartridge::bundled(id).unwrap(), &mut World::default(), 0);
    world.options = cartridge.resolve_options(&Default::default()).unwrap();
    let mut table = Findings::first_fault(|findings| Table::<G>::read(&cartridge, &world.options, findings)).unwrap();
    table.handle(world, Event::PowerOn).unwrap();
    table.handle(world, Event::Press(Seat::FIRST, Button::GameB)).unwrap();
    while let Some(words) = table.view.situation.coach_says.clone() {
        let mut waiting: Vec<Vec<Cell>> = Vec::from_iter((table.mode() == Some(Mode::Deciding)).then(Vec::new));
        while let Some(picked) = waiting.pop() {
            let picks = table.view.spots(&picked).into_iter().filter(|spot| spot.on_press == OnPress::Pick);
            waiting.extend(picks.filter(|_| picked.len() < 2).map(|spot| [&picked[..], &[spot.cell]].concat()));
            table.view.state.cursor.picked = picked.clone();
            table.view.settle_the_cursor();
            table.redraw(world).unwrap();
            let lcd = Lcd::of(world, &cartridge.catalogue);
            let coach = boxes(&cartridge, &lcd, |grid, _| grid == "coach")[0];
            let marks = boxes(&cartridge, &lcd, |_, glyph| glyph == "mark");
            let is_clear =
                |mark: &[f32; 4]| (0..2).any(|axis| mark[axis + 2] <= coach[axis] || coach[axis + 2] <= mark[axis]);
            assert!(marks.iter().all(is_clear), "{words} after {picked:?}");
            assert!(!marks.is_empty() || !table.content.game.style().choices_hide_the_hand, "{words} after {picked:?}");
            marks_seen += marks.len();
        }
        table.view.state.cursor.picked.clear();
        match table.mode() {
            Some(Mode::Deciding | Mode::Thinking) => table.play(world, &table.game.taught_move().unwrap()),
            _ => table.go_on(world),
        }
    }
    assert!(marks_seen > 5, "{marks_seen}");
}
