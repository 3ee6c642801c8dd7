//! Reads the questions that follow the end of a story.

use super::element::Element;
use super::reader::Reader;
use crate::cores::adventure::story::{PAGE, Question, words};

const MOST_QUESTIONS: usize = 12;
const ANSWERS: std::ops::RangeInclusive<usize> = 2..=4;

impl Reader<'_> {
    pub(super) fn quiz(&mut self, root: &Element) -> Vec<Question> {
        self.allow(root, "", "pergunta");
        if let Some(past) = root.all("pergunta").nth(MOST_QUESTIONS) {
            self.findings.fault(past.past_the_limit(MOST_QUESTIONS, "questions"));
        }
        self.each(root, "pergunta", |reader, question| {
            reader.allow(question, "", "texto resposta explicacao");
            let text = reader.needed_text(question, "texto", Some(PAGE));
            let explanation = reader.needed_text(question, "explicacao", Some(PAGE));
            let (mut answers, mut right) = (Vec::new(), Vec::new());
            for answer in question.all("resposta") {
                answer.allow_attributes("certa")?;
                right.extend(answer.switch("certa", false)?.then_some(answers.len()));
                answers.push(reader.text(answer, Some(words::OPTION)));
            }
            match right[..] {
                _ if !ANSWERS.contains(&answers.len()) => {
                    Err(question.fault("a question has from 2 to 4 `<resposta>`"))
                }
                [right] => Ok(Question { text, answers, right, explanation }),
                _ => Err(question.fault("just one `<resposta>` must have `certa=\"sim\"`")),
            }
        })
    }
}
