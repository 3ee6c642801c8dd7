//! A connection from the hand page. Its seat's news goes to a handset, and the page is sent what that makes of it.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::Arc;
use std::{future, mem};

use serde_json::value::to_raw_value;

use super::library::Library;
use super::painter::Scene;
use super::refusal::Refusal;
use crate::cores::tabletop::hosted::Handset;
use crate::cores::tabletop::news::{Arrival, Seating, Step};
use crate::diagnostics::{Fault, terminal};
use crate::language::Language;
use crate::protocol::{Choice, Reply, Welcome};

/// About as many as the log on the glass has room for.
const STEPS_IN_A_PICTURE: usize = 6;

type Painting = Pin<Box<dyn Future<Output = Result<String, Fault>> + Send>>;

pub(super) struct Phone {
    library: Arc<Library>,
    language: Language,
    seat: Option<(Welcome, Box<dyn Handset>)>,
    seating: Seating,
    last_steps: VecDeque<Step>,
    /// Whether the page has yet to be sent a change.
    is_behind: bool,
    painting: Option<Painting>,
}

fn no_seat() -> Refusal {
    Refusal::bad_request("it needs `handset`, and then a seat")
}

impl Phone {
    pub(super) fn new(library: &Arc<Library>, language: Language) -> Self {
        let (library, (seating, last_steps)) = (Arc::clone(library), Default::default());
        Self { library, language, seat: None, seating, last_steps, is_behind: false, painting: None }
    }

    /// Gives back what the page is to be sent as it is.
    pub(super) async fn hear(&mut self, news: Reply) -> Result<Option<Reply>, Refusal> {
        match (news, &mut self.seat) {
            (Reply::Welcome(welcome), seat) => {
                let game = self.library.game(&welcome.cartridge, self.language).await?.game;
                *seat = Some((welcome.clone(), game.handset(welcome.seat)));
                return Ok(Some(Reply::Welcome(welcome)));
            }
            (Reply::Seating(seating), Some((_, handset))) => {
                self.seating = Seating { seconds_left: None, ..seating.clone() };
                Fault::contain(|| handset.hear_of_the_seating(seating))?;
            }
            (Reply::Step(step), Some((_, handset))) => {
                self.last_steps.push_back(Step { is_old: true, seconds_left: None, ..step.clone() });
                self.last_steps.drain(..self.last_steps.len().saturating_sub(STEPS_IN_A_PICTURE));
                Fault::contain(|| handset.hear_of_a_step(step))?;
                // One who comes back may have hundreds to read, and must not keep the thread from the tables.
                tokio::task::yield_now().await;
            }
            (other, _) => return Ok(Some(other)),
        }
        self.is_behind = true;
        Ok(None)
    }

    /// Gives what the venue is to be told of it.
    pub(super) fn choose(phone: Option<&mut Self>, wanted: Choice) -> Result<Option<Choice>, Refusal> {
        let Some(Self { seat: Some((_, handset)), is_behind, .. }) = phone else { return Err(no_seat()) };
        *is_behind = true;
        Ok(Fault::contain(|| Ok(handset.choose(wanted)))?)
    }

    /// `None` unless something has changed.
    pub(super) fn new_sheet(&mut self) -> Result<Option<Reply>, Refusal> {
        let Some((_, handset)) = self.seat.as_mut().filter(|_| mem::take(&mut self.is_behind)) else { return Ok(None) };
        let sheet = Fault::contain(|| handset.sheet().as_ref().map(to_raw_value).transpose().map_err(Fault::new))?;
        Ok(sheet.map(Reply::Sheet))
    }

    /// A connection has one picture drawn at a time, so that none can fill the painter's queue.
    pub(super) fn ask_for_the_glass(phone: Option<&mut Self>) -> Result<(), Refusal> {
        let Some(phone) = phone else { return Err(no_seat()) };
        let ((welcome, _), first) = phone.seat.as_ref().zip(phone.last_steps.front()).ok_or_else(no_seat)?;
        if phone.painting.is_none() {
            let arrival = Arrival {
                table: 0,
                seat: welcome.seat,
                seating: phone.seating.clone(),
                step: first.clone(),
                coming: Vec::new(),
            };
            let scene = Scene { arrival, later: phone.last_steps.iter().skip(1).cloned().collect() };
            let (library, id, language) = (Arc::clone(&phone.library), welcome.cartridge.clone(), phone.language);
            phone.painting = Some(Box::pin(async move { library.paint(&id, language, scene).await }));
        }
        Ok(())
    }

    /// Waits for the picture that has been asked for, if any.
    pub(super) async fn glass(phone: Option<&mut Self>) -> Reply {
        let Some(phone) = phone else { return future::pending().await };
        let Some(painting) = &mut phone.painting else { return future::pending().await };
        let painted = painting.await;
        phone.painting = None;
        Reply::Glass(painted.inspect_err(|fault| terminal::tell(fault)).ok())
    }
}
