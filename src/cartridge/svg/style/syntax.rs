//! Style sheets and `style` attributes, cut into rules and declarations.

use cssparser::{CowRcStr, Delimiter, ParseError, Parser, Token, parse_important};
use svgtypes::FontShorthand;

use crate::diagnostics::case;
use crate::formats::colour;

#[derive(Clone)]
pub(super) struct Declaration<'a> {
    pub(super) name: CowRcStr<'a>,
    pub(super) value: &'a str,
    pub(super) is_important: bool,
}

/// What is before a rule's braces, and what is between them.
pub(super) struct Rule<'a> {
    pub(super) prelude: &'a str,
    pub(super) body: &'a str,
}

type Parsed<T> = Result<T, ParseError<()>>;

pub(super) fn rules(sheet: &str) -> impl Iterator<Item = Rule<'_>> {
    let mut parser = Parser::new(sheet);
    std::iter::from_fn(move || {
        while parser.try_parse(|parser| parser.next().ok().filter(is_comment_mark).map(drop).ok_or(())).is_ok() {}
        parser.skip_whitespace();
        let is_at_rule = sheet[parser.position().byte_index()..].starts_with('@');
        let end =
            if is_at_rule { Delimiter::Semicolon | Delimiter::CurlyBracketBlock } else { Delimiter::CurlyBracketBlock };
        let prelude = parser.parse_until_before(end, rest).ok()?;
        let has_body = *parser.next().ok()? == Token::CurlyBracketBlock;
        Some(Rule { prelude, body: if has_body { parser.parse_nested_block(rest).ok()? } else { "" } })
    })
}

/// Old files wrap their sheets in `<!--` and `-->`.
fn is_comment_mark(token: &&Token<'_>) -> bool {
    matches!(token, Token::CDO | Token::CDC)
}

/// The parts of a list that has commas.
pub(super) fn list(text: &str) -> Vec<&str> {
    Parser::new(text).parse_comma_separated(rest).unwrap_or_default()
}

/// A faulty one is passed over, as in a browser. Shorthands come as the properties that they set.
pub(super) fn declarations(body: &str) -> Vec<Declaration<'_>> {
    let (mut parser, mut found) = (Parser::new(body), Vec::new());
    while !parser.is_exhausted() {
        if let Ok(declaration) = parser.parse_until_after(Delimiter::Semicolon, declaration) {
            expand(declaration, &mut found);
        }
    }
    found
}

fn declaration<'a>(parser: &mut Parser<'a>) -> Parsed<Declaration<'a>> {
    let mut name = parser.expect_ident_cloned()?;
    if !name.starts_with("--") && name.contains(|letter: char| letter.is_ascii_uppercase()) {
        name = case::fold(&name).into();
    }
    parser.expect_colon()?;
    let value = parser.parse_until_before(Delimiter::Bang, rest)?;
    Ok(Declaration { name, value, is_important: parser.try_parse(parse_important).is_ok() })
}

fn expand<'a>(declaration: Declaration<'a>, found: &mut Vec<Declaration<'a>>) {
    let Declaration { value, is_important, .. } = declaration;
    let mut set = |name: &'static str, value| found.push(Declaration { name: name.into(), value, is_important });
    match &*declaration.name {
        "marker" => ["marker-start", "marker-mid", "marker-end"].into_iter().for_each(|name| set(name, value)),
        "background" if colour::parse_css(value).is_some() => set("background-color", value),
        "font" if let Ok(font) = FontShorthand::from_str(value) => {
            set("font-style", font.font_style.unwrap_or("normal"));
            set("font-variant", font.font_variant.unwrap_or("normal"));
            set("font-weight", font.font_weight.unwrap_or("normal"));
            set("font-stretch", font.font_stretch.unwrap_or("normal"));
            set("font-size", font.font_size);
            set("font-family", font.font_family);
        }
        _ => found.push(declaration),
    }
}

/// The first `var(…)` in a value, and what is before and after it.
pub(super) fn split_at_variable(value: &str) -> Option<[&str; 3]> {
    let (before, call) = value.split_at(value.find("var(")?);
    let mut parser = Parser::new(call);
    parser.next().ok()?;
    let arguments = parser.parse_nested_block(rest).ok()?;
    Some([before, arguments, &call[parser.position().byte_index()..]])
}

/// The text of all that is left, without the spaces and comments around it.
fn rest<'a>(parser: &mut Parser<'a>) -> Parsed<&'a str> {
    parser.skip_whitespace();
    let start = parser.position();
    let mut end = start;
    while let Ok(token) = parser.next() {
        if matches!(
            token,
            Token::Function(_) | Token::ParenthesisBlock | Token::SquareBracketBlock | Token::CurlyBracketBlock
        ) {
            let _: Parsed<()> = parser.parse_nested_block(|_| Ok(()));
        }
        end = parser.position();
    }
    Ok(parser.slice(start..end))
}
