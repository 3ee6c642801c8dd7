//! One phone's seat: its link, its device, its connections, its recent steps and the move that it has sent.

use std::collections::VecDeque;

use tokio::sync::{mpsc, oneshot};

use crate::cores::tabletop::news::{Cause, Step};
use crate::cores::tabletop::phones::Signal;
use crate::diagnostics::Fault;
use crate::language::{Message, message};
use crate::net::connection::Feed;
use crate::net::limits::MOST_UNSENT;
use crate::net::random::{self, Hash};
use crate::net::refusal::Refusal;
use crate::protocol::{Choice, Reason, Reply, Secret};

/// For the log of a phone that comes back.
const STEPS_TO_RECALL: usize = 60;
const MOST_CONNECTIONS: usize = 4;

/// It comes once the move has been shown or refused.
pub(super) type Verdict = oneshot::Receiver<Result<(), Refusal>>;

pub(super) struct Seat {
    pub(super) link: Secret,
    pub(super) device: Option<Hash>,
    pub(super) name: Option<String>,
    pub(super) wants_a_rematch: bool,
    /// Only the latest matters.
    pub(super) choice: Option<Choice>,
    /// Oldest first.
    pub(super) steps: VecDeque<Step>,
    connections: Vec<mpsc::Sender<Result<Reply, Refusal>>>,
    sent: Option<SentMove>,
    /// The last that was played, with the step that it came after.
    played: Option<(u32, String)>,
}

struct SentMove {
    after: u32,
    text: String,
    is_with_the_console: bool,
    senders: Vec<oneshot::Sender<Result<(), Refusal>>>,
}

fn too_late() -> Refusal {
    Refusal::not_allowed(message!("server-too-late"))
}

impl Seat {
    pub(super) fn new() -> Result<Self, Fault> {
        Ok(Self {
            link: random::secret()?,
            device: None,
            name: None,
            wants_a_rematch: false,
            choice: None,
            steps: VecDeque::new(),
            connections: Vec::new(),
            sent: None,
            played: None,
        })
    }

    pub(super) fn is_here(&self) -> bool {
        self.connections.iter().any(|connection| !connection.is_closed())
    }

    /// Its owner always gets in, since the connections that are there may be dead ones of their own.
    pub(super) fn connect(&mut self) -> (Feed, mpsc::WeakSender<Result<Reply, Refusal>>) {
        if self.connections.len() >= MOST_CONNECTIONS {
            let _ =
                self.connections.remove(0).try_send(Err(Refusal(Reason::Full, message!("server-too-many-windows"))));
        }
        let (connection, feed) = mpsc::channel(MOST_UNSENT);
        (feed, self.connections.push_mut(connection).downgrade())
    }

    pub(super) fn disconnect(&mut self, gone: &mpsc::Sender<Result<Reply, Refusal>>) {
        self.connections.retain(|connection| !connection.same_channel(gone));
    }

    /// A connection that has fallen too far behind is dropped, and catches up when it comes back.
    pub(super) fn tell(&mut self, news: &Reply) {
        self.connections.retain(|connection| connection.try_send(Ok(news.clone())).is_ok());
    }

    pub(super) fn say_goodbye(&mut self, why: Message) {
        let goodbye = Refusal(Reason::WrongLink, why);
        self.connections.drain(..).for_each(|connection| drop(connection.try_send(Err(goodbye.clone()))));
        self.answer(&Err(goodbye));
    }

    /// Its phone comes back by itself, and finds no game.
    pub(super) fn forget_the_game(&mut self) {
        self.answer(&Err(too_late()));
        (self.steps, self.connections, self.wants_a_rematch) = Default::default();
    }

    pub(super) fn take_a_step(&mut self, own: usize, step: Step) {
        self.steps.retain(|earlier| earlier.dealt_at == step.dealt_at);
        self.steps.drain(..self.steps.len().saturating_sub(STEPS_TO_RECALL));
        self.tell(&Reply::Step(step.clone()));
        let is_its_move = |sent: &&SentMove| sent.is_with_the_console && step.cause == Cause::Move { seat: own };
        let played = self.sent.as_ref().filter(is_its_move).map(|sent| (sent.after, sent.text.clone()));
        let answer = played.map(|played| self.played = Some(played)).ok_or_else(too_late);
        self.answer(&answer);
        (self.choice, self.wants_a_rematch) = (None, false);
        self.steps.push_back(step);
    }

    /// One that is sent twice counts once, and both senders get its answer.
    pub(super) fn send_a_move(&mut self, own: usize, after: u32, text: String, is_paused: bool) -> Verdict {
        let (sender, verdict) = oneshot::channel();
        let refuse = |why| Err(Refusal::not_allowed(why));
        let answer = match (self.steps.back(), &mut self.sent) {
            _ if self.played.as_ref().is_some_and(|played| (played.0, &played.1) == (after, &text)) => Ok(()),
            (_, Some(sent)) if (sent.after, &sent.text) == (after, &text) => {
                sent.senders.push(sender);
                return verdict;
            }
            (None, _) => refuse(message!("phones-not-begun")),
            (Some(Step { to_move: None, .. }), _) => refuse(message!("server-game-over")),
            (Some(step), sent) if step.number != after || sent.is_some() => Err(too_late()),
            (Some(step), _) if step.to_move != Some(own) => refuse(message!("server-not-your-turn")),
            _ if is_paused => refuse(message!("phones-paused")),
            _ => {
                self.sent = Some(SentMove { after, text, is_with_the_console: false, senders: vec![sender] });
                return verdict;
            }
        };
        let _ = sender.send(answer);
        verdict
    }

    pub(super) fn answer(&mut self, answer: &Result<(), Refusal>) {
        self.sent.take().into_iter().flat_map(|sent| sent.senders).for_each(|it| drop(it.send(answer.clone())));
    }

    pub(super) fn take_the_signals(&mut self, seat: usize) -> impl Iterator<Item = Signal> + use<> {
        let choice = self.choice.take().map(|choice| Signal::Choice { seat, choice });
        let sent = self.sent.as_mut().filter(|sent| !sent.is_with_the_console).map(|sent| {
            sent.is_with_the_console = true;
            Signal::Move { seat, text: sent.text.clone() }
        });
        choice.into_iter().chain(sent)
    }
}
