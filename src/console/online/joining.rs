//! The way to a seat. It is taken last of all, so that one who cannot play here can still open the link elsewhere.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::connection::{Call, Dialler, not_understood};
use super::seat::{DistantSeat, Report};
use super::visit::Visit;
use crate::cartridge::{Cartridge, Origin};
use crate::console::store::{Installed, KeptSeat, Store};
use crate::cores::tabletop::news::{self, Arrival};
use crate::diagnostics::Fault;
use crate::host::Job;
use crate::language::{Message, message};
use crate::protocol::{Address, Holder, Link, Reply, Request, Secret, Server, Summary, Ticket};

const RETRIES: u32 = 4;
const LONGEST_OUTAGE: Duration = Duration::from_secs(10);

pub(super) struct Joining {
    pub(super) server: Server,
    /// The key that a page has made for the link.
    device: Option<Secret>,
    /// `None` only while it changes.
    stage: Option<Stage>,
}

enum Stage {
    /// With the server's key and the cartridge's id.
    Opening(Call, Option<Secret>, String),
    Peeking(Call, Secret),
    /// A stranger's cartridge is tried in the host's sandbox first.
    Trying(Job<()>, Found),
    /// With whether the link adds a device.
    Sitting(Box<DistantSeat>, Rc<Cartridge>, Option<KeptSeat>, bool),
}

struct Found {
    call: Call,
    link: Secret,
    summary: Summary,
    origin: Origin,
}

/// Who is joining.
pub(super) struct Guest<'a> {
    pub(super) store: &'a Store,
    pub(super) dialler: &'a Dialler,
    pub(super) name: Option<&'a str>,
    /// The live options that they have asked for.
    pub(super) switches: &'a [(String, String)],
}

pub(crate) struct Joined {
    pub(crate) cartridge: Rc<Cartridge>,
    pub(crate) arrival: Arrival,
    pub(crate) visit: Visit,
    /// Whether it has just been added to a seat that another device holds. A guest may have been sent such a link.
    pub(crate) is_added: bool,
}

enum Progress {
    Waits(Stage),
    GoesOn(Stage),
    Ends(Box<Joined>),
}

impl Joining {
    pub(super) fn by_a_link(Link { server, secret }: Link, device: Option<Secret>, dialler: &Dialler) -> Self {
        Self { stage: Some(peeking(&server, secret, dialler)), server, device }
    }

    /// It opens a table, and takes the first person's seat.
    pub(super) fn a_new_table(address: Address, id: &str, options: Vec<(String, String)>, dialler: &Dialler) -> Self {
        let Address { server, key } = address;
        let call = dialler.call(&server, Request::Open { key, cartridge: id.to_owned(), options }, 0);
        Self { stage: Some(Stage::Opening(call, key, id.to_owned())), server, device: None }
    }

    /// Blocks until there is something to hear, or for that long.
    pub(super) fn wait(&mut self, patience: Duration) {
        match &mut self.stage {
            Some(Stage::Opening(call, ..) | Stage::Peeking(call, _) | Stage::Trying(_, Found { call, .. })) => {
                call.connection.wait(patience)
            }
            Some(Stage::Sitting(seat, ..)) => seat.wait(patience),
            None => {}
        }
    }

    pub(super) fn poll(&mut self, guest: &Guest<'_>) -> Result<Option<Box<Joined>>, Message> {
        while let Some(stage) = self.stage.take() {
            match self.advance(stage, guest)? {
                Progress::GoesOn(next) => self.stage = Some(next),
                Progress::Ends(joined) => return Ok(Some(joined)),
                Progress::Waits(stage) => {
                    self.stage = Some(stage);
                    break;
                }
            }
        }
        Ok(None)
    }

    fn advance(&self, mut stage: Stage, guest: &Guest<'_>) -> Result<Progress, Message> {
        let answer = match &mut stage {
            Stage::Opening(call, ..) | Stage::Peeking(call, _) => call.poll().transpose()?,
            _ => None,
        };
        Ok(Progress::GoesOn(match (stage, answer) {
            (Stage::Opening(_, key, id), Some(Reply::Opened { seats, watch })) => {
                let link = self.keep_the_links(key, id, seats, watch, guest)?;
                peeking(&self.server, link, guest.dialler)
            }
            (Stage::Peeking(call, link), Some(Reply::Tables(mut tables))) => {
                let summary = tables.pop().flatten().ok_or(message!("server-wrong-link"))?;
                let lacking = message!("online-no-cartridge", id = format!("{:.40}", summary.cartridge));
                let origin = Installed::find(Arc::clone(&guest.store.host.storage)).by_id(&summary.cartridge);
                let found = Found { call, link, summary, origin: origin.ok_or(lacking)? };
                match found.origin.path().map(ToOwned::to_owned).zip(guest.store.host.sandbox) {
                    Some((path, sandbox)) => {
                        Stage::Trying(Job::whole(&guest.store.host.jobs, move || (sandbox.try_out)(&path)), found)
                    }
                    None => self.sit(found, guest)?,
                }
            }
            (_, Some(_)) => return Err(not_understood()),
            (Stage::Trying(job, found), _) => match job.poll() {
                Some(tried) => tried.map_err(in_words).and_then(|()| self.sit(found, guest))?,
                None => return Ok(Progress::Waits(Stage::Trying(job, found))),
            },
            (Stage::Sitting(mut seat, cartridge, kept, is_added), _) => {
                return match (seat.poll(), &seat.outage) {
                    (Some(Report::Ended(why)), _) => Err(why),
                    (Some(_), _) => arrive(*seat, cartridge, kept, is_added, guest).map(Progress::Ends),
                    (None, Some(outage)) if outage.began.elapsed() > LONGEST_OUTAGE => Err(outage.cause.clone()),
                    (None, _) => Ok(Progress::Waits(Stage::Sitting(seat, cartridge, kept, is_added))),
                };
            }
            (stage, None) => return Ok(Progress::Waits(stage)),
        }))
    }

    /// They are on the shelf from now on, whatever comes of sitting down. Gives the first person's.
    fn keep_the_links(
        &self,
        key: Option<Secret>,
        cartridge: String,
        mut seats: Vec<Option<Secret>>,
        watch: Secret,
        guest: &Guest<'_>,
    ) -> Result<Secret, Message> {
        let secret = seats.iter_mut().find_map(Option::take).ok_or_else(not_understood)?;
        let keep = || {
            let (keyring, server) = (guest.store.keyring()?, self.server.clone());
            let kept = keyring.seat_for(&Link { server: server.clone(), secret }, new_key(guest)?)?;
            keyring.keep(&KeptSeat { cartridge: Some(cartridge), invitations: seats, watch: Some(watch), ..kept })?;
            keyring.remember(&Address { server, key })
        };
        keep().map(|()| secret).map_err(in_words)
    }

    fn sit(&self, Found { call, link, summary, origin }: Found, guest: &Guest<'_>) -> Result<Stage, Message> {
        let cartridge = Cartridge::load_in(guest.dialler.language, origin).map_err(in_words)?;
        let (fingerprint, link) = (news::fingerprint(&cartridge), Link { server: self.server.clone(), secret: link });
        if summary.fingerprint.is_some_and(|servers| servers != fingerprint) {
            return Err(message!("online-another-version"));
        }
        for (name, text) in guest.switches {
            cartridge.read_option(name, text, None).map_err(in_words)?;
        }
        let fresh = self.device.map_or_else(|| new_key(guest), Ok).map_err(in_words)?;
        // A key that was sent and then lost would lock its seat for good.
        let kept = summary.seat.map(|_| guest.store.keyring()?.seat_for(&link, fresh)).transpose();
        // A page has seen to its own.
        let kept = kept.or_else(|fault| self.device.map(|_| None).ok_or(fault));
        let kept = kept.map_err(|fault| message!("online-key-not-kept", cause = fault.to_string()))?;
        let device = self.device.or(kept.as_ref().map(|kept| kept.device)).unwrap_or(fresh);
        // One who has opened the table has named its seats in the set-up menu.
        let name = guest.name.filter(|_| kept.as_ref().is_none_or(|kept| kept.watch.is_none())).map(str::to_owned);
        let seat = DistantSeat::take((guest.dialler.clone(), call.connection), (link, device), name, fingerprint);
        let is_taken = summary.seat.and_then(|seat| summary.seating.seats.get(seat)).is_some_and(|it| it.is_taken);
        Ok(Stage::Sitting(Box::new(seat), Rc::new(cartridge), kept, is_taken && summary.holder == Holder::Nobody))
    }
}

fn peeking(server: &Server, link: Secret, dialler: &Dialler) -> Stage {
    // Whose the seat is will be told when it is asked for, so no key is needed yet.
    let ticket = Ticket { link, device: Secret([0; 16]) };
    Stage::Peeking(dialler.call(server, Request::Peek(vec![ticket]), RETRIES), link)
}

fn arrive(
    mut seat: DistantSeat,
    cartridge: Rc<Cartridge>,
    kept: Option<KeptSeat>,
    is_added: bool,
    Guest { store, dialler, .. }: &Guest<'_>,
) -> Result<Box<Joined>, Message> {
    let arrival = seat.arrival().ok_or_else(not_understood)?;
    let kept = kept.map(|kept| KeptSeat {
        server: seat.link.server.clone(),
        device: seat.device,
        // A play script is nobody's in particular.
        player: if store.keeps_anything() { store.player.get() } else { kept.player },
        cartridge: (!seat.is_in_a_room()).then(|| cartridge.catalogue.id.clone()),
        ..kept
    });
    if let Some(kept) = &kept {
        store.or_report(store.keyring().and_then(|keyring| keyring.keep(kept)), "the table will not be on the shelf");
    }
    Ok(Box::new(Joined { cartridge, arrival, visit: Visit::new(seat, kept, dialler.stopwatch()), is_added }))
}

fn new_key(guest: &Guest<'_>) -> Result<Secret, Fault> {
    guest.dialler.network.random_bytes().map(Secret)
}

fn in_words(fault: Fault) -> Message {
    Message::verbatim(fault.to_string())
}
