//! Gathers a set's files, from its own zip and its parent's, into the source of a cartridge.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::handheld::Handheld;
use super::identify::{Holdings, find};
use super::manifest;
use crate::cartridge::{FileSystem, MANIFEST, Source, is_clutter};
use crate::diagnostics::{Fault, case};

pub(in crate::cartridge) fn cartridge_or_set(files: &Arc<dyn FileSystem>, path: &Path) -> Result<Source, Fault> {
    match Source::open_any(files, path) {
        Ok(source) if source.has(MANIFEST) => Ok(source),
        Ok(source) => open(files, path, source),
        Err(fault) if files.exists(path) => Err(fault),
        Err(fault) => open_merged(files, path).unwrap_or(Err(fault)),
    }
}

/// `own` is what is at `path`, and has no manifest.
fn open(files: &Arc<dyn FileSystem>, path: &Path, own: Source) -> Result<Source, Fault> {
    let (own, stem) = (Holdings::of(own), stem_of(files, path));
    let handheld = own.identify(&stem);
    let cause = match handheld {
        _ if own.is_artwork() && !handheld.is_some_and(|handheld| own.has_the_program(handheld)) => {
            "this is a handheld's artwork; keep it in a folder called `artwork`, beside the folder \
            of sets, and open the set of the same name"
                .to_owned()
        }
        _ if files.is_folder(path) && Handheld::called(&stem).is_none() && holds_a_set(files, path) => {
            "this is a folder of MAME sets; name one of them, or use Add a folder, under Open on the shelf".to_owned()
        }
        Some(handheld) => return gather(files, path, handheld, own),
        None if files.is_folder(path) => format!("not a cartridge: it has no {MANIFEST}"),
        None => format!(
            "not a cartridge: it has no {MANIFEST}. It is not damaged, but nor is it a MAME set of one of the {} \
            handhelds that Glasshouse plays; it may be an arcade game",
            Handheld::all().len()
        ),
    };
    Err(Fault::in_file(path.display(), cause))
}

/// In a merged collection there is nothing at `path`, and the set is inside its parent's zip.
fn open_merged(files: &Arc<dyn FileSystem>, path: &Path) -> Option<Result<Source, Fault>> {
    let handheld = Handheld::called(&stem_of(files, path))?;
    beside(files, path, handheld.parent?)?;
    Some(gather(files, path, handheld, Holdings::of(Source::empty(path))))
}

fn gather(
    files: &Arc<dyn FileSystem>,
    path: &Path,
    handheld: &'static Handheld,
    own: Holdings,
) -> Result<Source, Fault> {
    let mut places = vec![own];
    let is_whole = handheld.needed_files().all(|file| find(&places, handheld, file).is_some());
    if let Some(parent) = handheld.parent.filter(|_| !is_whole).and_then(|parent| beside(files, path, parent)) {
        places.push(Holdings::of(Source::open_any(files, &parent)?));
    }
    let (mut source, mut is_the_known_program, mut missing) = (Source::empty(path), false, Vec::new());
    for file in handheld.needed_files() {
        let Some(found) = find(&places, handheld, file) else {
            missing.push(file);
            continue;
        };
        source.borrow(file.name, &found.holdings.source, found.name)?;
        is_the_known_program |= found.is_known && file.role == "program";
        if !found.is_known {
            let cause = format!("this is not the {} that MAME knows for {}, but it is played", file.role, handheld.set);
            source.notes.push(Fault::in_file(source.label(file.name), cause));
        }
    }
    if !missing.is_empty() {
        let parent = handheld.parent.and_then(Handheld::called);
        let is_shared =
            |parent: &&Handheld| missing.iter().any(|file| parent.files.iter().any(|it| it.is_the_same_dump(file)));
        let advice = match parent.filter(|parent| is_shared(parent) || !files.exists(path)) {
            Some(parent) if places.len() > 1 => format!(", and so does its parent, {}", parent.set),
            Some(parent) => format!("; it shares files with its parent, so put {}.zip beside it", parent.set),
            None => String::new(),
        };
        let names = Vec::from_iter(missing.iter().map(|file| format!("`{}`", file.name))).join(" and ");
        return Err(Fault::in_file(
            path.display(),
            format!("this is MAME's set {}, but it lacks {names}{advice}", handheld.set),
        ));
    }
    (source.file_system, source.handheld) = (Some(Arc::clone(files)), Some(handheld));
    if handheld.screens.is_empty() {
        source.hold(manifest::OUR_DRAWING.0, manifest::OUR_DRAWING.1.into())?;
    }
    source.hold(MANIFEST, manifest::write(handheld, is_the_known_program).into_bytes())?;
    Ok(source)
}

/// Whether it holds a handheld's artwork, and is neither a set nor a cartridge.
pub(crate) fn is_artwork(files: &Arc<dyn FileSystem>, path: &Path) -> bool {
    let has_a_layout = Source::open_any(files, path).is_ok_and(|source| Holdings::of(source).is_artwork());
    has_a_layout && cartridge_or_set(files, path).is_err()
}

pub(crate) fn is_an_archive(path: &Path) -> bool {
    let is_packed = case::has_extension(path, "zip") || case::has_extension(path, "7z");
    is_packed && !is_clutter(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn holds_a_set(files: &Arc<dyn FileSystem>, folder: &Path) -> bool {
    Handheld::all().iter().any(|handheld| set_in(&**files, folder, handheld.set).is_some())
}

fn stem_of(files: &Arc<dyn FileSystem>, path: &Path) -> String {
    // A folder may be given as `.`.
    let whole = path.file_stem().is_none().then(|| files.real_path(path).ok()).flatten();
    case::fold(&whole.as_deref().unwrap_or(path).file_stem().unwrap_or_default().to_string_lossy())
}

/// The zip, 7z or folder of that set, in the same folder as `path`.
fn beside(files: &Arc<dyn FileSystem>, path: &Path, set: &str) -> Option<PathBuf> {
    let folder = if path.file_name().is_some() { path.with_file_name("") } else { path.join("..") };
    let is_meant = |path: &PathBuf| stem_of(files, path) == set && (is_an_archive(path) || files.is_folder(path));
    let in_another_case =
        || files.list(&Path::new(".").join(&folder)).ok()?.flatten().map(|(path, _)| path).find(is_meant);
    set_in(&**files, &folder, set).or_else(in_another_case)
}

pub(super) fn set_in(files: &dyn FileSystem, folder: &Path, set: &str) -> Option<PathBuf> {
    ["zip", "7z", ""].into_iter().map(|ending| folder.join(set).with_extension(ending)).find(|it| files.exists(it))
}
