//! The Green House rules that one play script cannot show: odds, sweeps of timing, and fairness.

mod bot;
mod fairness;
mod machine;
mod rules;
mod toy;
