//! The English and Portuguese names of a story's files, tags, attributes and fixed values. The reader uses the English.

use crate::diagnostics::spelling;

/// `id`, `x`, `y`, `area`, `item` and `minigame` are the same in both.
const PAIRS: &[(&str, &str)] = &[
    // Files, folders and the story
    ("story", "historia"),
    ("format", "formato"),
    ("languages", "idiomas"),
    ("scene", "cena"),
    ("cover", "capa"),
    ("title", "titulo"),
    ("hero", "heroi"),
    ("standing", "parado"),
    ("walking", "andando"),
    ("reaching", "alcancando"),
    ("portrait", "retrato"),
    ("name", "nome"),
    ("voice", "voz"),
    ("goal", "objetivo"),
    ("text", "texto"),
    ("hint", "dica"),
    ("start", "inicio"),
    ("dialogue", "dialogo"),
    ("word", "palavra"),
    ("objects", "objetos"),
    ("characters", "personagens"),
    ("items", "itens"),
    // Scenes
    ("art", "arte"),
    ("width", "largura"),
    ("height", "altura"),
    ("mask", "mascara"),
    ("columns", "colunas"),
    ("rows", "linhas"),
    ("file", "arquivo"),
    ("free", "livre"),
    ("blocked", "bloqueado"),
    ("points", "pontos"),
    ("scale", "escala"),
    ("size", "tamanho"),
    ("scenery", "cenario"),
    ("entrance", "entrada"),
    ("mirror", "espelhar"),
    ("exit", "saida"),
    ("to", "para"),
    ("barrier", "barreira"),
    ("decoration", "enfeite"),
    ("places", "lugares"),
    ("music", "musica"),
    ("sounds", "sons"),
    ("pause", "pausa"),
    // Things
    ("object", "objeto"),
    ("character", "personagem"),
    ("figure", "segmento"),
    ("ticks", "passo"),
    ("depth", "profundidade"),
    ("stand", "parar"),
    ("animation", "animacao"),
    ("repeat", "repetir"),
    ("take", "pegar"),
    ("look", "observar"),
    ("talk", "falar"),
    ("combine", "combinar"),
    ("with", "com"),
    // Conditions
    ("conditions", "condicoes"),
    ("variable", "variavel"),
    ("value", "valor"),
    ("min", "minimo"),
    ("max", "maximo"),
    ("has", "tem"),
    ("in", "em"),
    ("not", "nao"),
    ("or", "ou"),
    ("and", "e"),
    // Actions
    ("actions", "acoes"),
    ("say", "fala"),
    ("who", "quem"),
    ("narrate", "narrar"),
    ("add", "somar"),
    ("add_item", "adicionar_inventario"),
    ("remove_item", "remover_inventario"),
    ("change_scene", "mudar_cena"),
    ("start_animation", "iniciar_animacao"),
    ("target", "alvo"),
    ("start_dialogue", "iniciar_dialogo"),
    ("choice", "escolha"),
    ("option", "opcao"),
    ("leave", "sair"),
    ("if", "se"),
    ("else", "senao"),
    ("result", "resultado"),
    ("sound", "som"),
    ("end", "fim"),
    // The glossary and the questions
    ("glossary", "glossario"),
    ("entry", "verbete"),
    ("terms", "termos"),
    ("more", "mais"),
    ("kind", "tipo"),
    ("person", "pessoa"),
    ("place", "lugar"),
    ("questions", "perguntas"),
    ("question", "pergunta"),
    ("answer", "resposta"),
    ("correct", "certa"),
    ("explanation", "explicacao"),
    // Switches
    ("yes", "sim"),
    ("no", "nao"),
];

/// Which of the two sets of names an author uses.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Vocabulary {
    #[default]
    English,
    Portuguese,
}

/// Any other word stays as it is.
pub(super) fn in_english(name: &str) -> &str {
    PAIRS.iter().find(|&&(_, portuguese)| portuguese == name).map_or(name, |(english, _)| english)
}

impl Vocabulary {
    /// `None` for a word that is in both or in neither.
    pub(super) fn of(name: &str) -> Option<Self> {
        PAIRS.iter().find_map(|&(english, portuguese)| {
            (english == name).then_some(Self::English).or((portuguese == name).then_some(Self::Portuguese))
        })
    }

    pub(crate) fn spell(self, english: &str) -> &str {
        let pair = PAIRS.iter().find(|&&(known, _)| known == english).filter(|_| self == Self::Portuguese);
        pair.map_or(english, |(_, portuguese)| portuguese)
    }

    /// Says that there is no such name. It offers this vocabulary's, unless the slip is plainly for one of the other's.
    pub(super) fn unknown(self, what: &str, name: &str, known: &str) -> String {
        let names = |vocabulary: Self| known.split_whitespace().map(move |known| vocabulary.spell(known));
        let is_near = |&vocabulary: &Self| spelling::nearest(name, names(vocabulary)).is_some();
        let meant = [self, Self::English, Self::Portuguese].into_iter().find(is_near);
        spelling::unknown(what, name, names(meant.unwrap_or(self)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_has_two_meanings() {
        for &(english, portuguese) in PAIRS.iter().filter(|&&pair| pair != ("no", "nao")) {
            assert_eq!([in_english(portuguese), in_english(english)], [english; 2]);
            assert_eq!(Vocabulary::Portuguese.spell(english), portuguese);
        }
    }

    #[test]
    fn the_manual_lists_every_pair_and_no_other() {
        let rows = include_str!("../../../../docs/authors/story-names.md").lines().filter(|it| it.starts_with("| `"));
        let mut listed = Vec::from_iter(rows.map(|row| Vec::from_iter(row.split('`').skip(1).step_by(2).take(2))));
        let mut known = Vec::from_iter(PAIRS.iter().map(|&(english, portuguese)| vec![english, portuguese]));
        listed.sort();
        known.sort();
        assert_eq!(listed, known);
    }
}
