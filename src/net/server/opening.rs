//! Opening a table.

use std::sync::Arc;

use super::record::{self, DAY, Record, SECOND, Seat};
use super::registry::Registry;
use super::rows;
use crate::cartridge::{Cartridge, Choices};
use crate::cores::tabletop::Entropy;
use crate::cores::tabletop::hosted::{Entry, HostedGame, Referee};
use crate::cores::tabletop::settings::TIMER;
use crate::diagnostics::{Fault, case, spelling};
use crate::language::{Language, message};
use crate::machine::Options;
use crate::net::random;
use crate::net::refusal::Refusal;
use crate::protocol::Reply;

const LONGEST_LIMIT: u32 = (30 * DAY / SECOND) as u32;
const LONGEST_VALUE: usize = 200;

pub(super) async fn open(
    registry: &Arc<Registry>,
    cartridge: &str,
    mut written: Vec<(String, String)>,
) -> Result<Reply, Refusal> {
    let refuse = |fault: Fault| Refusal::not_allowed(message!("server-cannot-open", cause = fault.cause()));
    let limit = take_the_limit(&mut written).map_err(refuse)?;
    let resolve = |cartridge: &Cartridge| Ok((cartridge.catalogue.id.clone(), resolve(cartridge, written)?));
    let (cartridge, options) =
        registry.library.with_the_cartridge(cartridge, Language::English, resolve).await.map_err(refuse)?;
    let loaded = registry.library.game(&cartridge, Language::English).await?;
    let seats = loaded.game.seats(&options).map_err(refuse)?;
    let (entry, referee) = deal(&loaded.game, &options).map_err(refuse)?;

    let links = seats.iter().map(|seat| seat.bot.is_none().then(random::secret).transpose());
    let (links, watch) = (links.collect::<Result<Vec<_>, _>>()?, random::secret()?);
    let mut record = Record::default();
    record.seats = seats.into_iter().map(|sitter| Seat { sitter, ..Seat::default() }).collect();
    (record.cartridge, record.rules, record.mark) = (cartridge, loaded.rules, u32::from_le_bytes(random::bytes()?));
    (record.options, record.limit, record.changed) = (options, limit, record::now());
    record.enter(&entry, &*referee, record.changed);
    let seats = links.iter().enumerate().filter_map(|(seat, link)| Some((Some(seat), (*link)?)));
    let hashes = Vec::from_iter(seats.chain([(None, watch)]).map(|(seat, link)| (seat, random::hash(link))));
    let store = move |database: &_| {
        let table = rows::add_a_table(database, &record)?;
        rows::add_an_entry(database, table, record.step, &entry)?;
        hashes.into_iter().try_for_each(|(seat, hash)| rows::add_a_link(database, hash, table, seat, None))
    };
    registry.database.write(store).await?;
    Ok(Reply::Opened { seats: links, watch })
}

pub(super) fn deal(game: &Arc<dyn HostedGame>, options: &Options) -> Result<(Entry, Box<dyn Referee>), Fault> {
    Fault::contain(|| {
        let entry = game.deal(options, random::seed()?, Entropy(random::bytes()?))?;
        Arc::clone(game).referee(options, &entry).map(|referee| (entry, referee))
    })
}

/// The server keeps the clock, and so allows far longer turns than a handheld does.
fn take_the_limit(written: &mut Vec<(String, String)>) -> Result<u32, Fault> {
    let Some((_, text)) = written.extract_if(.., |(key, _)| case::same(key.trim(), TIMER)).last() else { return Ok(0) };
    let out_of_range =
        || format!("cannot set {TIMER}={}: it is from 0 to {LONGEST_LIMIT} seconds", spelling::quotable(&text));
    text.trim().parse().ok().filter(|&limit| limit <= LONGEST_LIMIT).ok_or_else(|| Fault::new(out_of_range()))
}

/// No value may name a file or hold one, not even a file of the cartridge's own.
pub(super) fn resolve(cartridge: &Cartridge, written: Vec<(String, String)>) -> Result<Options, Fault> {
    for (key, value) in &written {
        if key.len().max(value.len()) > LONGEST_VALUE {
            return Err(Fault::new(format!("an option is over the limit of {LONGEST_VALUE} bytes")));
        }
        let mut with_files = cartridge.manifest.declared_options().filter(|(_, option)| option.files.is_some());
        if let Some((name, _)) = with_files.find(|(name, _)| case::same(name, key.trim())) {
            let listed = cartridge.listed_values(name);
            let unknown = || spelling::unknown(name, value, listed.iter().map(String::as_str));
            case::find(value.trim(), &listed)
                .ok_or_else(|| Fault::new(format!("a server takes no files: {}", unknown())))?;
        }
    }
    cartridge.resolve_options(&Choices { written, files: None, skips_menus: true })
}
