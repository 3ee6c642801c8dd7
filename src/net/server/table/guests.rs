//! The connections at a table. The table never waits for one: whoever falls too far behind is dropped.

use tokio::sync::mpsc;

use crate::cores::tabletop::MOST_SEATS;
use crate::cores::tabletop::hosted::Referee;
use crate::cores::tabletop::news::{PackedView, Step};
use crate::language::message;
use crate::net::connection::Feed;
use crate::net::limits::MOST_UNSENT;
use crate::net::refusal::Refusal;
use crate::protocol::{Reason, Reply};

const MOST_WATCHERS: usize = 50;
const MOST_AT_A_SEAT: usize = 4;

pub(in crate::net::server) type GuestId = u64;

#[derive(Default)]
pub(super) struct Guests {
    /// Oldest first.
    present: Vec<Guest>,
    arrivals: GuestId,
}

struct Guest {
    id: GuestId,
    seat: Option<usize>,
    feed: mpsc::Sender<Result<Reply, Refusal>>,
}

impl Guests {
    pub(super) fn is_empty(&self) -> bool {
        self.present.is_empty()
    }

    pub(super) fn count_at(&self, seat: Option<usize>) -> usize {
        self.present.iter().filter(|guest| guest.seat == seat).count()
    }

    /// A seat's owner always gets in, since the connections that are there may be dead ones of their own.
    pub(super) fn admit(&mut self, seat: Option<usize>) -> Result<(GuestId, Feed), Refusal> {
        if seat.is_none() && self.count_at(None) >= MOST_WATCHERS {
            return Err(Refusal(Reason::Full, message!("server-too-many-watchers", most = MOST_WATCHERS)));
        }
        let is_crowded = seat.is_some() && self.count_at(seat) >= MOST_AT_A_SEAT;
        if let Some(oldest) = self.present.iter().position(|guest| is_crowded && guest.seat == seat) {
            let _ = self
                .present
                .remove(oldest)
                .feed
                .try_send(Err(Refusal(Reason::Full, message!("server-too-many-windows"))));
        }
        let (feed, news) = mpsc::channel(MOST_UNSENT);
        self.arrivals += 1;
        self.present.push(Guest { id: self.arrivals, seat, feed });
        Ok((self.arrivals, news))
    }

    pub(super) fn dismiss(&mut self, id: GuestId) {
        self.present.retain(|guest| guest.id != id);
    }

    /// `news_for` is given each guest and their seat.
    pub(super) fn tell(&mut self, mut news_for: impl FnMut(GuestId, Option<usize>) -> Option<Reply>) {
        self.present
            .retain(|guest| news_for(guest.id, guest.seat).is_none_or(|news| guest.feed.try_send(Ok(news)).is_ok()));
    }

    /// Each gets the step with the view of their own seat in it.
    pub(super) fn tell_of_a_step(&mut self, step: &Step, referee: &dyn Referee) {
        let mut views = [const { None }; MOST_SEATS + 1];
        self.tell(|_, seat| {
            let viewer = seat.filter(|_| referee.has_secret_hands());
            let view: &mut PackedView = views[viewer.unwrap_or(MOST_SEATS)].get_or_insert_with(|| referee.view(viewer));
            Some(Reply::Step(Step { view: view.clone(), ..step.clone() }))
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_who_never_reads_is_dropped_and_the_others_miss_nothing() {
        let mut guests = Guests::default();
        let [(_, _deaf), (_, mut player)] = [None, Some(0)].map(|seat| guests.admit(seat).unwrap());
        for _ in 0..=MOST_UNSENT {
            assert_eq!(guests.count_at(None), 1);
            guests.tell(|_, _| Some(Reply::Done));
            assert!(player.try_recv().is_ok());
        }
        assert_eq!([None, Some(0)].map(|seat| guests.count_at(seat)), [0, 1]);
    }
}
