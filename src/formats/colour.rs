//! A colour as authors write it.

use std::fmt;
use std::str::FromStr;

use color::{ColorSpaceTag, DynamicColor, HueDirection, Srgb};
use cssparser::{ParseError, Parser, Token};
use serde::{Deserialize, Serialize};

use crate::diagnostics::case;
use crate::formats::text::string_conversions;

/// `0xRRGGBB`. It parses from any opaque CSS colour, and prints as `#RRGGBB`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Colour(pub(crate) u32);

impl Colour {
    /// As a pixel, `0xFFRRGGBB`.
    pub(crate) fn opaque(self) -> u32 {
        0xFF00_0000 | self.0
    }

    pub(crate) fn halfway_to(self, other: Self) -> Self {
        let [one, other] = [self, other].map(|colour| colour.0.to_be_bytes());
        Self(u32::from_be_bytes(std::array::from_fn(|channel| one[channel].midpoint(other[channel]))))
    }

    pub(crate) fn is_dark(self) -> bool {
        self.lightness() < 130
    }

    pub(crate) fn is_pale(self) -> bool {
        self.lightness() > 210
    }

    fn lightness(self) -> u32 {
        let [_, red, green, blue] = self.0.to_be_bytes().map(u32::from);
        (3 * red + 6 * green + blue) / 10
    }
}

impl FromStr for Colour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match parse_css(text) {
            Some([red, green, blue, u8::MAX]) => Ok(Self(u32::from_be_bytes([0, red, green, blue]))),
            _ => Err(format!("`{text:.40}` is not a colour like #0A7A62")),
        }
    }
}

string_conversions!(Colour);

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:06X}", self.0)
    }
}

/// The red, green, blue and opacity of a CSS colour, as a browser with a light theme shows it in sRGB.
pub(crate) fn parse_css(text: &str) -> Option<[u8; 4]> {
    let colour = Parser::new(text).parse_entirely(css_colour).ok()?;
    Some(colour.to_alpha_color::<Srgb>().to_rgba8().to_u8_array())
}

type Parsed<T> = Result<T, ParseError<()>>;

fn css_colour(parser: &mut Parser<'_>) -> Parsed<DynamicColor> {
    parser.skip_whitespace();
    let start = parser.position();
    if let Token::Function(name) = parser.next()? {
        match case::fold(name).as_str() {
            "light-dark" => return parser.parse_nested_block(light_one),
            "color-mix" => return parser.parse_nested_block(mixture),
            _ => drop::<Parsed<()>>(parser.parse_nested_block(|_| Ok(()))),
        }
    }
    color::parse_color(parser.slice_from(start)).map_err(|_| ParseError::unexpected_token())
}

fn light_one(parser: &mut Parser<'_>) -> Parsed<DynamicColor> {
    let light = css_colour(parser)?;
    parser.expect_comma()?;
    css_colour(parser).map(|_| light)
}

fn mixture(parser: &mut Parser<'_>) -> Parsed<DynamicColor> {
    parser.expect_ident_matching("in")?;
    let space = match &**parser.expect_ident()? {
        "hsl" => ColorSpaceTag::Hsl,
        "hwb" => ColorSpaceTag::Hwb,
        other => other.parse().map_err(|_| ParseError::unexpected_token())?,
    };
    let mut ingredient = || -> Parsed<(DynamicColor, Option<f32>)> {
        parser.expect_comma()?;
        let share = parser.try_parse(Parser::expect_percentage).ok();
        Ok((css_colour(parser)?, share.or_else(|| parser.try_parse(Parser::expect_percentage).ok())))
    };
    let ((first, of_first), (second, of_second)) = (ingredient()?, ingredient()?);
    let of_first = of_first.or(of_second.map(|share| 1.0 - share)).unwrap_or(0.5);
    let of_second = of_second.unwrap_or(1.0 - of_first);
    let whole = of_first + of_second;
    if whole <= 0.0 || of_first.min(of_second) < 0.0 {
        return Err(ParseError::unexpected_token());
    }
    Ok(first.interpolate(second, space, HueDirection::Shorter).eval(of_second / whole).multiply_alpha(whole.min(1.0)))
}
