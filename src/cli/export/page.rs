//! The page's HTML. Its scripts are always inside it; the console and the cartridges are too, if it is one file.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use regex_lite::{Captures, Regex};
use serde::Serialize;
use serde_json::{Value, json};

use super::runtime::Runtime;
use crate::cartridge::{Layout, bundled};
use crate::cli::pack;
use crate::cli::parcel::{Files, Parcel};
use crate::diagnostics::{Fault, terminal};
use crate::formats::colour::Colour;
use crate::formats::xml::escaped;
use crate::language::{Language, message};

pub(super) const ICON: &str = include_str!("../../../packaging/glasshouse.svg");
/// Each is unpacked while the next is arriving. It is a multiple of 13.
const BYTES_IN_A_PIECE: usize = 48_100;
const SITE_LINKS: &str =
    r#"<link rel="manifest" href="app.webmanifest"><link rel="apple-touch-icon" href="icon-192.png">"#;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Delivery {
    OneFile,
    Site,
    /// By a server, as its full table. The parts are in the folder `parts`.
    Served,
}

pub(super) struct Page<'a> {
    pub(super) runtime: &'a Runtime,
    pub(super) title: String,
    pub(super) about: String,
    pub(super) background: Colour,
    /// The unpacker, the console, and the cartridges.
    pub(super) parts: Files,
    delivery: Delivery,
}

impl<'a> Page<'a> {
    pub(super) fn new(runtime: &'a Runtime, parcels: &'a [Parcel], delivery: Delivery) -> Result<Self, Fault> {
        let files = parcels.iter().flat_map(|parcel| {
            let folders =
                [(if parcel.is_bundled() { "bundled" } else { "roms" }, &parcel.files), ("artwork", &parcel.artwork)];
            folders.into_iter().flat_map(|(folder, files)| {
                let id = parcel.id();
                files.iter().map(move |(name, contents)| (format!("{folder}/{id}/{name}"), contents.clone()))
            })
        });
        // Fonts are large, so one file has them all only if its games have text. The console has the first in it.
        let needs_all = delivery == Delivery::Site || parcels.iter().any(Parcel::needs_fonts);
        let fonts = bundled::fonts().into_iter().enumerate().skip(1).filter(|_| needs_all);
        let fonts = fonts.map(|(number, font)| (format!("fonts/{number}.ttf"), font.to_vec()));
        let cartridges = pack::zip(files.chain(fonts).collect()).map_err(Fault::new)?;
        let part = |name: &str| runtime.read(name).map(|bytes| (name.to_owned(), bytes));
        let parts = vec![part("unpacker.bin")?, part("console.bin")?, ("cartridges.bin".into(), cartridges)];
        let (title, about, background) = match parcels {
            [only @ Parcel { cartridge, .. }] => {
                (only.title(), terminal::one_line(&cartridge.manifest.about), cartridge.art.bezel.layout.table)
            }
            _ => ("Glasshouse".into(), env!("CARGO_PKG_DESCRIPTION").into(), Layout::SURROUND),
        };
        Ok(Self { runtime, title, about, background, parts, delivery })
    }

    pub(super) fn html(&self) -> Result<String, Fault> {
        let delivery = self.delivery;
        let read = |name: &str| self.runtime.read_text(name);
        let mut imports = BTreeMap::new();
        for name in self.runtime.modules()? {
            imports.insert(format!("#{name}"), data_url("text/javascript", &read(&format!("page/modules/{name}.js"))?));
        }
        let folder = if delivery == Delivery::Served { "parts/" } else { "" };
        let url = |part| format!("{folder}{}", url_of(part));
        let parts = self.parts.iter().map(|part| json!({ "name": part.0, "url": url(part), "size": part.1.len() }));
        let words = BTreeMap::from_iter(Language::ALL.map(|language| (language.code(), words(language))));
        let contents = json!({ "delivery": delivery, "parts": Vec::from_iter(parts), "words": words });
        let no_script = Language::ALL
            .map(|it| format!(r#"<p lang="{}">{}</p>"#, it.code(), it.text(&message!("page-needs-scripts"))));
        let blanks = BTreeMap::from([
            ("title", escaped(&self.title).into_owned()),
            ("about", escaped(&self.about).into_owned()),
            ("background", self.background.to_string()),
            ("ink", if self.background.is_dark() { "#DDE5C8" } else { "#17201C" }.to_owned()),
            ("icon", data_url("image/svg+xml", ICON)),
            ("links", if delivery == Delivery::Site { SITE_LINKS } else { "" }.to_owned()),
            ("style", read("page/style.css")?),
            ("no-script", no_script.concat()),
            ("contents", in_a_script(&contents)),
            ("imports", in_a_script(&json!({ "imports": imports }))),
            ("bindings", read("bindings.js")?),
            ("worker", read("page/worker.js")?),
            ("unpacking", read("page/unpacking.js")?),
            ("loading", read("page/loading.js")?),
            ("greeting", read("page/greeting.js")?),
            ("licences", escaped(&read("licences.txt")?).into_owned()),
            ("pieces", if delivery == Delivery::OneFile { self.pieces() } else { String::new() }),
        ]);
        // In one pass, so that a title which looks like a blank stays as it is.
        let fill = |found: &Captures<'_>| blanks.get(&found[1]).cloned().unwrap_or_default();
        Ok(Regex::new(r"\{\{([a-z-]+)\}\}")
            .map_err(Fault::new)?
            .replace_all(&read("page/index.html")?, fill)
            .into_owned())
    }

    fn pieces(&self) -> String {
        let pieces =
            self.parts.iter().flat_map(|(name, bytes)| bytes.chunks(BYTES_IN_A_PIECE).map(move |piece| (name, piece)));
        let element = |(name, piece)| format!("<template data-part=\"{name}\">{}</template>\n", in_base_91(piece));
        pieces.map(element).collect()
    }
}

/// It changes with the contents, so that no cache can mix two exports.
pub(super) fn url_of((name, contents): &(String, Vec<u8>)) -> String {
    format!("{name}?{:08x}", crc32fast::hash(contents))
}

/// What the page says when the console cannot say it.
fn words(language: Language) -> Value {
    let words = [
        ("loading", message!("console-loading")),
        ("tooOld", message!("page-browser-is-too-old")),
        ("notLoaded", message!("page-did-not-load")),
        ("notWhole", message!("page-is-not-whole")),
        ("stopped", message!("page-has-stopped")),
        ("reload", message!("page-reload")),
        ("menu", message!("page-menu")),
        ("back", message!("page-back")),
        ("previous", message!("page-previous")),
        ("next", message!("page-next")),
        ("log", message!("page-log")),
        ("typing", message!("page-typing")),
    ];
    words.into_iter().map(|(name, message)| (name, language.text(&message))).collect()
}

/// Two letters for 13 bits, and so 16 for 13 bytes. They are those from `!` to `}` but for `&` and `<`, so none means
/// anything in HTML. `page/unpacking.js` reads it.
fn in_base_91(bytes: &[u8]) -> String {
    let alphabet = Vec::from_iter(('!'..='}').filter(|letter| !matches!(letter, '&' | '<')));
    let digits = |group: &[u8]| {
        let bits = group.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
        (0..8).map(move |place| (bits >> (13 * place)) as usize % (1 << 13)).flat_map(|it| [it % 91, it / 91])
    };
    bytes.chunks(13).flat_map(digits).map(|digit| alphabet[digit]).collect()
}

fn data_url(kind: &str, text: &str) -> String {
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(text))
}

fn in_a_script(value: &Value) -> String {
    terminal::escape_json_and(&value.to_string(), |letter| letter == '<')
}
