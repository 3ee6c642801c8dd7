//! A connection from the hand page. Its seat's news goes to a handset, and the page is sent what that makes of it.

use std::collections::VecDeque;
use std::future;
use std::pin::Pin;
use std::sync::Arc;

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
        match news {
            Reply::Welcome(welcome) => {
                let game = self.library.game(&welcome.cartridge, self.language).await?.game;
                self.seat = Some((welcome.clone(), game.handset(welcome.seat)));
                return Ok(Some(Reply::Welcome(welcome)));
            }
            Reply::Seating(seating) => {
                self.seating = Seating { seconds_left: None, ..seating.clone() };
                self.with_the_handset(|handset| handset.hear_of_the_seating(seating)).await?;
            }
            Reply::Step(step) => {
                self.last_steps.push_back(Step { is_old: true, seconds_left: None, ..step.clone() });
                self.last_steps.drain(..self.last_steps.len().saturating_sub(STEPS_IN_A_PICTURE));
                self.with_the_handset(|handset| handset.hear_of_a_step(step)).await?;
            }
            other => return Ok(Some(other)),
        }
        self.is_behind = true;
        Ok(None)
    }

    /// Gives what the venue is to be told of it.
    pub(super) async fn choose(phone: Option<&mut Self>, wanted: Choice) -> Result<Option<Choice>, Refusal> {
        let phone = phone.ok_or_else(no_seat)?;
        let choice = phone.with_the_handset(|handset| Ok(handset.choose(wanted))).await?;
        phone.is_behind = true;
        Ok(choice)
    }

    /// `None` unless something has changed.
    pub(super) async fn new_sheet(phone: Option<&mut Self>) -> Result<Option<Reply>, Refusal> {
        let Some(phone) = phone.filter(|phone| phone.is_behind) else { return Ok(None) };
        phone.is_behind = false;
        let write =
            |handset: &mut dyn Handset| handset.sheet().as_ref().map(to_raw_value).transpose().map_err(Fault::new);
        Ok(phone.with_the_handset(write).await?.map(Reply::Sheet))
    }

    /// Away from the threads that pass moves on.
    async fn with_the_handset<R: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut dyn Handset) -> Result<R, Fault> + Send + 'static,
    ) -> Result<R, Refusal> {
        let (welcome, mut handset) = self.seat.take().ok_or_else(no_seat)?;
        let job = move |(): &mut _| Ok((Fault::contain(|| work(&mut *handset)), handset));
        let (outcome, handset) = self.library.sheets.run(job).await?;
        self.seat = Some((welcome, handset));
        Ok(outcome?)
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
