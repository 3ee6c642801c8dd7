//! What comes over a socket or a serial line. A message is one line of JSON.

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::Value;

use super::rig::{MACHINES, assert_no_bug, bundled, game_in, is_accepted, press_and_move};
use crate::cores::tabletop::news::{Arrival, News};
use crate::cores::{self, Setup};
use crate::machine::{Input, Machine};
use crate::protocol::{Address, Link, Reply};

/// What a client says to a server, about the first game that it names. It is accepted if a move is made.
#[cfg(feature = "net")]
pub fn requests(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    crate::net::server::fuzzing::hear(&text, &bundled(game_in(&text)), assert_no_bug)
}

/// What a server says to a seat: a welcome, a seating, a step, and then any news. A line may also be a link.
pub fn replies(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    text.lines().for_each(|line| _ = (line.parse::<Link>(), line.parse::<Address>()));
    let mut replies = text.lines().filter_map(read_a_reply).filter(|reply| !reply.is_an_answer());
    let [Some(Reply::Welcome(welcome)), Some(Reply::Seating(seating)), Some(Reply::Step(step))] =
        [(); 3].map(|()| replies.next())
    else {
        return false;
    };
    let arrival = Some(Arrival { table: welcome.table.into(), seat: welcome.seat, seating, step, coming: Vec::new() });
    let machine = Machine::power_on(&bundled(game_in(&welcome.cartridge)), &Setup { arrival, ..Setup::default() });
    let Ok(mut machine) = machine.inspect_err(assert_no_bug) else { return false };
    let news = replies.filter_map(|reply| match reply {
        Reply::Seating(seating) => serde_json::to_string(&News::Seating(seating)).ok(),
        Reply::Step(step) => serde_json::to_string(&News::Step(step)).ok(),
        _ => None,
    });
    is_accepted(machine.tick(&Input { actions: news.collect(), ..Input::default() }))
        && press_and_move(&mut machine, bytes.len())
}

/// A step's `view` may be written out, since few changes to a packed one would leave its checksum right.
fn read_a_reply(line: &str) -> Option<Reply> {
    let mut reply: Value = serde_json::from_str(line).ok()?;
    if let Some(view) = reply.pointer_mut("/step/view").filter(|view| view.is_object()) {
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::none());
        packer.write_all(view.to_string().as_bytes()).ok()?;
        *view = BASE64_STANDARD.encode(packer.finish().ok()?).into();
    }
    serde_json::from_str(&reply.to_string()).ok()
}

pub fn board_packets(bytes: &[u8]) -> bool {
    let start = || Machine::power_on(&bundled("cat-arena"), &Setup::default().option("menus", "off"));
    let wanted = MACHINES.with_borrow_mut(|machines| {
        cores::mirror(machines.entry("board").or_insert_with(|| start().expect("it starts")))
    });
    crate::light_board::fuzzing::hear(bytes, &wanted.expect("it has a mirror"))
}
