//! What the front page asks before it opens a table, and after.

use qrcodegen::{QrCode, QrCodeEcc};
use serde_json::value::to_raw_value;

use super::opening;
use crate::cartridge::Cartridge;
use crate::diagnostics::Fault;
use crate::language::{Language, message};
use crate::net::library::Library;
use crate::net::refusal::Refusal;
use crate::net::worker::Worker;
use crate::protocol::{Link, Reply};

pub(super) async fn form(
    library: &Library,
    cartridge: &str,
    written: Vec<(String, String)>,
    language: Language,
) -> Result<Reply, Refusal> {
    let form = async {
        let game = library.game(cartridge, language).await?.game;
        let work = move |cartridge: &Cartridge| game.form(&opening::resolve(cartridge, written)?, language);
        to_raw_value(&library.with_the_cartridge(cartridge, language, work).await?).map_err(Fault::new)
    };
    let form = form.await.map_err(|fault| Refusal::not_allowed(message!("server-cannot-open", cause = fault.cause())));
    form.map(Reply::Form)
}

pub(super) async fn code(coder: &Worker<()>, link: &str) -> Result<Reply, Refusal> {
    let link: Link = link.parse().map_err(Refusal::bad_request)?;
    let encode = move |(): &mut _| Ok(QrCode::encode_text(&link.to_string(), QrCodeEcc::Medium));
    let code = coder.run(encode).await?.map_err(Refusal::bad_request)?;
    let row = |y| (0..code.size()).map(|x| if code.get_module(x, y) { '#' } else { '.' }).collect();
    Ok(Reply::Code((0..code.size()).map(row).collect()))
}
