//! A static site: the page, its parts, and what a browser needs to install it and to open it offline.

use std::fs;
use std::path::Path;

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::Tree;
use serde_json::json;

use super::earlier::{INDEX, is_an_export};
use super::page::{self, ICON, Page};
use crate::cli::outputs::Outputs;
use crate::cli::parcel::Files;
use crate::console::play_script::Output;
use crate::diagnostics::Fault;
use crate::host::{Disk, Storage};

const ICON_SIDES: [u32; 2] = [192, 512];
/// A phone may cut an icon to a circle, which leaves a square of about this much of it.
const SAFE_SHARE: f32 = 0.7;

/// The page comes last, so that it is never there before what it needs.
pub(super) fn files(page: &Page<'_>) -> Result<Files, Fault> {
    let (mut extras, mut icons) = (Files::new(), Vec::new());
    for side in ICON_SIDES {
        let name = format!("icon-{side}.png");
        icons.push(
            json!({ "src": name, "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": "any maskable" }),
        );
        extras.push((name, icon(side).ok_or_else(|| Fault::new("the icon cannot be drawn"))?));
    }
    let manifest = json!({
        "name": page.title,
        "description": page.about,
        "start_url": ".",
        "display": "standalone",
        "background_color": page.background,
        "theme_color": page.background,
        "icons": icons,
    });
    extras.push(("app.webmanifest".into(), manifest.to_string().into()));
    let html = page.html()?;
    let urls = page.parts.iter().map(page::url_of).chain(extras.iter().map(|(name, _)| name.clone()));
    let site = json!({ "version": format!("{:08x}", crc32fast::hash(html.as_bytes())), "urls": Vec::from_iter(urls) });
    let worker = format!("const SITE = {site};\n{}", page.runtime.read_text("page/service-worker.js")?);
    extras.extend([("service-worker.js".into(), worker.into()), (INDEX.into(), html.into())]);
    Ok([page.parts.clone(), extras].concat())
}

/// It replaces an earlier site's files, asks before any others, and leaves the rest of the folder alone.
/// Gives its size.
pub(super) fn write(files: &Files, folder: &Path, outputs: &Outputs) -> Result<usize, Fault> {
    if folder.exists() && !folder.is_dir() {
        return Err(Fault::in_file(
            folder.display(),
            "this is a file; name a folder, or a file that ends in .html or .zip",
        ));
    }
    let was_a_site = is_an_export(&folder.join(INDEX));
    for path in files.iter().map(|(name, _)| folder.join(name)) {
        if was_a_site { outputs.spare_the_inputs(&path)? } else { outputs.allow(&path, Output::Page)? }
    }
    fs::create_dir_all(folder).map_err(|error| Fault::in_file(folder.display(), error))?;
    files.iter().try_for_each(|(name, contents)| Disk.write(&folder.join(name), contents))?;
    Ok(files.iter().map(|(_, contents)| contents.len()).sum())
}

fn icon(side: u32) -> Option<Vec<u8>> {
    let (tree, mut pixmap) =
        (Tree::from_str(ICON, &Default::default(), &Default::default()).ok()?, Pixmap::new(side, side)?);
    let (scale, margin) = (SAFE_SHARE * side as f32 / tree.size().width(), (1.0 - SAFE_SHARE) * side as f32 / 2.0);
    pixmap.fill(Color::from_rgba8(0xE9, 0xE2, 0xCC, 0xFF));
    resvg::render(&tree, Transform::from_scale(scale, scale).post_translate(margin, margin), &mut pixmap.as_mut());
    pixmap.encode_png().ok()
}
