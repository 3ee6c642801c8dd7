//! Printing a figure beside its target.
#![allow(dead_code, reason = "each benchmark uses a part")]

pub enum Target {
    AtLeast(f64),
    Under(f64),
    Within(f64, f64),
}

pub fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Prints the median and the range of a figure, and says whether the median meets its target.
pub fn report(name: &str, mut figures: Vec<f64>, target: Target) -> bool {
    figures.sort_by(f64::total_cmp);
    let (least, median, most) = (figures[0], figures[figures.len() / 2], figures[figures.len() - 1]);
    let (met, wanted) = match target {
        Target::AtLeast(limit) => (median >= limit, format!("at least {limit}")),
        Target::Under(limit) => (median < limit, format!("under {limit}")),
        Target::Within(low, high) => ((low..=high).contains(&median), format!("{low} to {high}")),
    };
    let places = if median < 1000.0 { 2 } else { 0 };
    let verdict = if met { "met" } else { "MISSED" };
    println!("{name:<42}{median:>9.places$}  ({least:.places$} to {most:.places$})  target {wanted}: {verdict}");
    met
}
