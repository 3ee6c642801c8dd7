//! Reads a story's glossary, or makes one for a story that has none.

use super::element::Element;
use super::names::{Context, Names};
use super::reader::Reader;
use super::vocabulary::{Vocabulary, in_english};
use crate::cores::adventure::name::plain;
use crate::cores::adventure::story::{
    Action, Article, Condition, Glossary, Kind, Role, Scene, Story, Text, Thing, Verb, words,
};
use crate::diagnostics::Fault;
use crate::machine::dot_matrix;

const MOST_ARTICLES: usize = 200;

impl Reader<'_> {
    pub(super) fn glossary(&mut self, root: &Element, things: &[Thing]) -> Glossary {
        let (mut glossary, mut ids) = (
            Glossary::default(),
            Names::new(if root.vocabulary == Vocabulary::English { "glossary entry" } else { "`<verbete>`" }),
        );
        self.allow(root, "", "entry");
        if let Some(past) = root.all("entry").nth(MOST_ARTICLES) {
            self.findings.fault(past.past_the_limit(MOST_ARTICLES, "entries of the glossary"));
            return glossary;
        }
        self.each(root, "entry", |reader, element| {
            let article = reader.article(element, things)?;
            ids.add(&article.id, Context::default(), (), element)?;
            let name = article.name.clone();
            match element.get("terms") {
                Some(terms) => glossary.add(article, terms.split(',')),
                None => glossary.add(article, name.0.iter().map(String::as_str)),
            }
            Ok(())
        });
        glossary
    }

    fn article(&mut self, element: &Element, things: &[Thing]) -> Result<Article, Fault> {
        self.allow(element, "id kind who scene terms portrait", "name text more conditions");
        let (name, text) =
            (self.needed_text(element, "name", Some(words::NAME)), self.needed_text(element, "text", None));
        let mut paragraphs = vec![(Condition::default(), text)];
        for more in element.all("more") {
            self.allow(more, "", "conditions text");
            paragraphs.push((self.conditions(more), self.needed_text(more, "text", None)));
        }
        for language in 0..self.languages.len() {
            let whole = Vec::from_iter(paragraphs.iter().map(|(_, text)| text.of(language))).join("\n\n");
            self.proofread(element, &whole, Some(words::ARTICLE));
        }
        let (scene, character) =
            (self.scenes.find_if_given(element, "scene")?, self.things.find_if_given(element, "who")?);
        // Somebody who is in several scenes has a file in each.
        let namesakes =
            character.into_iter().flat_map(|one| (0..things.len()).filter(move |&it| things[it].id == things[one].id));
        let likeliest = match (character, scene) {
            (Some(_), _) => Kind::People,
            (_, Some(_)) => Kind::Places,
            _ => Kind::Words,
        };
        let picture = self.with_figures(|figures| figures.find_if_given(element, "portrait")).flatten();
        Ok(Article {
            id: element.id("id")?,
            kind: kind_of(element)?.unwrap_or(likeliest),
            name,
            picture: picture.or_else(|| things[character?].face()),
            paragraphs,
            scene,
            things: namesakes.filter(|&thing| things[thing].role != Role::Item).collect(),
            condition: element.all("conditions").next().map(|_| self.conditions(element)),
        })
    }
}

fn kind_of(entry: &Element) -> Result<Option<Kind>, Fault> {
    let Some(kind) = entry.get("kind") else { return Ok(None) };
    Ok(Some(match in_english(&plain(kind)) {
        "person" => Kind::People,
        "place" => Kind::Places,
        "word" => Kind::Words,
        _ => {
            return Err(entry.fault(entry.vocabulary.unknown(
                &entry.phrase("`[kind]` called"),
                kind,
                "person place word",
            )));
        }
    }))
}

/// A character has what the hero says on looking at them, and a scene what is always in it.
pub(super) fn of_the_cast_and_scenes(story: &Story) -> Glossary {
    let mut articles: Vec<Article> = Vec::new();
    for (number, scene) in story.scenes.iter().enumerate() {
        let characters = scene.things.clone().filter(|&thing| story.things[thing].role == Role::Character);
        for (number, thing) in characters.map(|number| (number, &story.things[number])) {
            let is_the_same = |other: &&mut Article| other.kind == Kind::People && other.id == thing.id;
            let has_room = articles.len() < MOST_ARTICLES;
            match articles.iter_mut().find(is_the_same) {
                Some(known) => known.things.push(number),
                None if has_room => articles.push(Article { things: vec![number], ..person(story, thing, scene) }),
                None => {}
            }
        }
        articles.push(Article { scene: Some(number), ..place(story, scene) });
    }
    let mut glossary = Glossary::default();
    articles.into_iter().take(MOST_ARTICLES).for_each(|article| glossary.add(article, []));
    glossary
}

fn person(story: &Story, thing: &Thing, scene: &Scene) -> Article {
    let look = thing.interactions.iter().find(|one| one.verb == Verb::Look && one.condition.always_holds());
    let description = look.and_then(|look| match story.scripts[look.script].actions.first()? {
        Action::Say(_, text) => Some(text),
        _ => None,
    });
    let paragraphs = in_each_language(story, |language| {
        let place = format!("{} {}", story.word("seen-in", language), scene.name.of(language));
        let whole = description.map(|text| format!("{}\n\n{place}", text.of(language)));
        whole.filter(|whole| fits(whole)).unwrap_or(place)
    });
    let (id, name) = (thing.id.clone(), thing.name.clone());
    Article { id, kind: Kind::People, name, picture: thing.face(), paragraphs, ..Article::default() }
}

fn place(story: &Story, scene: &Scene) -> Article {
    let lasting = |thing: &&Thing| thing.role != Role::Decoration && thing.condition.always_holds();
    let paragraphs = in_each_language(story, |language| {
        let names = story.things[scene.things.clone()].iter().filter(lasting).map(|thing| thing.name.of(language));
        let mut whole = story.word("seen-here", language).to_owned();
        for name in names.take(words::ARTICLE[1]) {
            whole = Some(format!("{whole}\n- {name}")).filter(|longer| fits(longer)).unwrap_or(whole);
        }
        if whole.contains('\n') { whole } else { String::new() }
    });
    let id = format!("cena.{}", scene.id);
    Article { id, kind: Kind::Places, name: scene.name.clone(), paragraphs, ..Article::default() }
}

fn in_each_language(story: &Story, text: impl Fn(usize) -> String) -> Vec<(Condition, Text)> {
    vec![(Condition::default(), Text((0..story.languages.len()).map(text).collect()))]
}

fn fits(text: &str) -> bool {
    dot_matrix::wrap(text, words::ARTICLE[0]).len() <= words::ARTICLE[1]
}
