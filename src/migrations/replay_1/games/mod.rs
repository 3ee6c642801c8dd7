//! The spots, places and lengths of events of 0.1.0's three board games.

mod evolution;
mod robots;
mod skirmish;
