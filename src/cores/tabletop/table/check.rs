//! For `check`: shows a stretch of a game with each choice of the set-up menu, to find what the glass lacks.

use super::Table;
use crate::cartridge::Cartridge;
use crate::cores::tabletop::settings::set_option;
use crate::cores::tabletop::view::Mode;
use crate::cores::tabletop::{Level, Presentation};
use crate::diagnostics::{Fault, Findings};
use crate::machine::World;

const MOVES_TO_TRY: u32 = 12;

pub(crate) fn check<G: Presentation>(cartridge: &Cartridge, findings: &mut Findings) {
    let options = findings.keep(cartridge.resolve_options(&Default::default()));
    let table = options.and_then(|options| Table::<G>::read(cartridge, &options, findings));
    if let Some(table) = table.as_ref().filter(|_| cartridge.art.is_whole && findings.faults.is_empty()) {
        table.content.game.proofread(&table.options, findings);
    }
    if let Some(table) = table.filter(|_| cartridge.art.is_whole && findings.faults.is_empty()) {
        findings.keep(try_each_choice(table));
    }
}

fn try_each_choice<G: Presentation>(mut table: Table<G>) -> Result<(), Fault> {
    let (world, defaults) = (&mut World::default(), table.options.clone());
    for choice in table.content.game.choices() {
        for value in choice.values {
            table.options = defaults.clone();
            set_option(&mut table.options, &choice.option, &value);
            table.open_the_menu(world, 0).and_then(|()| table.redraw(world))?;
            table.begin(world, 0, None, None)?;
            while table.game.moves_made() < MOVES_TO_TRY && table.mode() != Some(Mode::Over) {
                match table.view.state.showing {
                    Some(_) => table.show_the_next_event(world),
                    None => table.play(world, &Level::Easy.choose(table.game.position(), 0, table.game.moves_made())),
                }
                table.redraw(world)?;
            }
        }
    }
    Ok(())
}
