//! Reads the questions that follow the end of a story.

use super::element::Element;
use super::reader::Reader;
use crate::cores::adventure::story::{PAGE, Question, words};

const MOST_QUESTIONS: usize = 12;
const ANSWERS: std::ops::RangeInclusive<usize> = 2..=4;

impl Reader<'_> {
    pub(super) fn quiz(&mut self, root: &Element) -> Vec<Question> {
        self.allow(root, "", "question");
        if let Some(past) = root.all("question").nth(MOST_QUESTIONS) {
            self.findings.fault(past.past_the_limit(MOST_QUESTIONS, "questions"));
        }
        self.each(root, "question", |reader, question| {
            reader.allow(question, "", "text answer explanation");
            let text = reader.needed_text(question, "text", Some(PAGE));
            let explanation = reader.needed_text(question, "explanation", Some(PAGE));
            let (mut answers, mut right) = (Vec::new(), Vec::new());
            for answer in question.all("answer") {
                answer.allow_attributes("correct")?;
                right.extend(answer.switch("correct", false)?.then_some(answers.len()));
                answers.push(reader.text(answer, Some(words::OPTION)));
            }
            match right[..] {
                _ if !ANSWERS.contains(&answers.len()) => {
                    Err(question.refuse("a question has from 2 to 4 `<[answer]>`"))
                }
                [right] => Ok(Question { text, answers, right, explanation }),
                _ => Err(question.refuse("just one `<[answer]>` must have `[correct]=\"[yes]\"`")),
            }
        })
    }
}
