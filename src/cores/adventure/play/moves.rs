//! The story as a game of moves, for play scripts.

use crate::cores::adventure::decision::Decision;
use crate::cores::adventure::floor::Point;
use crate::cores::adventure::name::plain;
use crate::cores::adventure::quiz::Stage;
use crate::cores::adventure::state::{Activity, Menu, State};
use crate::cores::adventure::story::Story;
use crate::diagnostics::spelling;

#[derive(Clone, Copy)]
pub(super) enum Move {
    Decide(Decision),
    Walk(Point),
    /// Turns the page.
    Next,
    Skip,
    Hint,
    /// Begins the questions at the end.
    Quiz,
    /// From 0.
    Answer(usize),
}

impl Move {
    /// Each with its name. Walks are left out, and so is `quiz`: a story that is over has no moves.
    pub(super) fn legal(story: &Story, state: &State) -> Vec<(String, Self)> {
        let named = |decision| (state.progress.name_of(story, decision), Self::Decide(decision));
        let decisions = state.progress.decisions(story).into_iter().map(named);
        match state.activity(story) {
            _ if state.menu == Some(Menu::Title) => Vec::new(),
            Activity::Reading(..) => vec![("next".to_owned(), Self::Next), ("skip".to_owned(), Self::Skip)],
            Activity::Exploring => decisions.chain([("hint".to_owned(), Self::Hint)]).collect(),
            Activity::Over => match state.quiz.as_ref().map(|quiz| quiz.stage(story)) {
                Some(Stage::Asking(question)) => {
                    (0..question.answers.len()).map(|at| (format!("answer {}", at + 1), Self::Answer(at))).collect()
                }
                Some(Stage::Explaining(..)) => vec![("next".to_owned(), Self::Next)],
                _ => Vec::new(),
            },
            _ => decisions.collect(),
        }
    }

    pub(super) fn read(story: &Story, state: &State, text: &str) -> Result<Self, String> {
        let (moves, wanted) = (Self::legal(story, state), plain(text));
        let exact = moves.iter().find(|(name, _)| name == text);
        if let Some(&(_, found)) = exact.or_else(|| moves.iter().find(|(name, _)| plain(name) == wanted)) {
            return Ok(found);
        }
        let cause = match state.activity(story) {
            _ if state.menu == Some(Menu::Title) => "the title screen is waiting for `press a`",
            Activity::Over if wanted == "quiz" && !story.quiz.is_empty() => return Ok(Self::Quiz),
            Activity::Over if moves.is_empty() => "the story is over",
            Activity::Reading(..) => "a line is being read; play `next` or `skip` first",
            Activity::Exploring if wanted.starts_with("walk") => match place_in(text) {
                Some(point) => return Ok(Self::Walk(point)),
                None => "write a place as in `walk 600,450`",
            },
            _ => return Err(spelling::unknown("move, here and now,", text, moves.iter().map(|it| it.0.as_str()))),
        };
        Err(format!("cannot play `{}`: {cause}", spelling::quotable(text)))
    }
}

fn place_in(text: &str) -> Option<Point> {
    let (x, y) = text.trim().split_once(char::is_whitespace)?.1.split_once(',')?;
    Some([x.trim().parse::<i16>().ok()?.into(), y.trim().parse::<i16>().ok()?.into()])
}
