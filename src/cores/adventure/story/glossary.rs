//! The people, places and words that a story explains, and what makes each of them known.

use std::collections::BTreeMap;

use super::script::{Condition, Text};
use crate::cores::adventure::name::plain;

/// In words.
const LONGEST_TERM: usize = 8;

#[derive(Default)]
pub(crate) struct Glossary {
    pub(crate) articles: Vec<Article>,
    /// The articles that each term names, in any language.
    terms: BTreeMap<String, Vec<usize>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    People,
    Places,
    #[default]
    Words,
}

#[derive(Default)]
pub(crate) struct Article {
    pub(crate) id: String,
    pub(crate) kind: Kind,
    pub(crate) name: Text,
    pub(crate) picture: Option<usize>,
    /// Each is shown while its condition holds.
    pub(crate) paragraphs: Vec<(Condition, Text)>,
    /// It is met in that scene, in sight of one of those things, or once that condition holds.
    pub(crate) scene: Option<usize>,
    pub(crate) things: Vec<usize>,
    pub(crate) condition: Option<Condition>,
}

impl Glossary {
    /// It is also met in any line that has one of the terms.
    pub(crate) fn add<'a>(&mut self, article: Article, terms: impl IntoIterator<Item = &'a str>) {
        for term in terms.into_iter().map(|term| words_of(term).join(" ")) {
            let (named, number) = (self.terms.entry(term).or_default(), self.articles.len());
            named.extend((named.last() != Some(&number)).then_some(number));
        }
        self.articles.push(article);
    }

    /// Every language is searched, so that all readers meet a word at the same moment, however theirs inflects it.
    pub(crate) fn named_in(&self, line: &Text) -> Vec<usize> {
        let mut found: BTreeMap<&String, &Vec<usize>> = BTreeMap::new();
        for words in line.0.iter().filter(|_| !self.terms.is_empty()).map(|text| words_of(text)) {
            let phrases = (1..=LONGEST_TERM).flat_map(|count| words.windows(count));
            found.extend(phrases.filter_map(|phrase| self.terms.get_key_value(&phrase.join(" "))));
        }
        found.into_values().flatten().copied().collect()
    }
}

fn words_of(text: &str) -> Vec<String> {
    let text = plain(text);
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_is_found_as_whole_words_in_any_language_case_or_accent() {
        let mut glossary = Glossary::default();
        glossary.add(Article::default(), ["búzio"]);
        glossary.add(Article::default(), ["Palace square"]);
        let found = |line: [&str; 2]| glossary.named_in(&Text(line.map(str::to_owned).to_vec()));
        assert_eq!(found(["A shell!", "Um BUZIO!"]), [0]);
        assert_eq!(found(["In the palace square, then.", ""]), [1]);
        assert_eq!(found(["A square palace", "Os búzios"]), [0; 0]);
    }
}
