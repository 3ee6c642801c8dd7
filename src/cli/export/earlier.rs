//! Knowing an earlier export, which a later one may replace and must not hold.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::cli::parcel::Files;

pub(super) const INDEX: &str = "index.html";
/// What a site has beside its page.
const SITE: [&str; 7] = [
    "app.webmanifest",
    "cartridges.bin",
    "console.bin",
    "icon-192.png",
    "icon-512.png",
    "service-worker.js",
    "unpacker.bin",
];
/// Near the top of every page, by which a later export knows that it may replace it.
const MARK: &[u8] = br#"<meta name="generator" content="Glasshouse">"#;
const BYTES_BEFORE_THE_MARK: usize = 200;

/// Authors export into their cartridge's folder, and a page or a site there is no part of the game.
pub(in crate::cli) fn without_exports(mut files: Files) -> Files {
    let pages = files.iter().filter(|(_, contents)| is_a_page(contents));
    let sites = Vec::from_iter(pages.filter_map(|(name, _)| name.strip_suffix(INDEX).map(str::to_owned)));
    files.retain(|(name, contents)| {
        let is_of_a_site = sites.iter().any(|site| name.strip_prefix(site).is_some_and(|rest| SITE.contains(&rest)));
        !is_of_a_site && !is_a_page(contents)
    });
    files
}

fn is_a_page(contents: &[u8]) -> bool {
    contents.windows(MARK.len()).take(BYTES_BEFORE_THE_MARK).any(|it| it == MARK)
}

/// Whether it is a page, or a site's zip, as `export` writes them.
pub(in crate::cli) fn is_an_export(path: &Path) -> bool {
    let starts_as_a_page = |file: &mut dyn Read| {
        let mut start = Vec::new();
        file.take((BYTES_BEFORE_THE_MARK + MARK.len()) as u64).read_to_end(&mut start).is_ok() && is_a_page(&start)
    };
    let Ok(mut file) = File::open(path) else { return false };
    starts_as_a_page(&mut file)
        || zip::ZipArchive::new(file)
            .is_ok_and(|mut zip| zip.by_name(INDEX).is_ok_and(|mut it| starts_as_a_page(&mut it)))
}
