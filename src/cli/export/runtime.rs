//! The web runtime: the console compiled for a browser, and the page's scripts. `scripts/build-web` makes it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::diagnostics::Fault;

const VARIABLE: &str = "GLASSHOUSE_WEB_RUNTIME";
/// From the program's folder: as it is in a zip, in a checkout, and in a package.
const PLACES: [&str; 3] = ["web-runtime", "../web-runtime", "../share/glasshouse/web-runtime"];
const ADVICE: &str = "In Glasshouse's source, `scripts/play export …` builds it and exports in one go, and \
    `scripts/build-web` only builds it. The .deb and the zips of a release have it. To use one from elsewhere, \
    put its folder, `web-runtime`, beside the program, or name it in GLASSHOUSE_WEB_RUNTIME";

pub(super) struct Runtime(PathBuf);

impl Runtime {
    pub(super) fn find() -> Result<Self, Fault> {
        let program = env::current_exe().and_then(fs::canonicalize).unwrap_or_default();
        let usual =
            PLACES.map(|place| program.with_file_name(place)).into_iter().find(|it| it.join("version").is_file());
        let folder = env::var_os(VARIABLE).filter(|it| !it.is_empty()).map(PathBuf::from).or(usual);
        let lacking =
            || Fault::new(format!("a page needs the web runtime, which this program does not have. {ADVICE}"));
        let runtime = Self(folder.ok_or_else(lacking)?);
        let version = runtime.read_text("version")?;
        match version.trim() {
            env!("CARGO_PKG_VERSION") => Ok(runtime),
            other => Err(Fault::in_file(
                runtime.0.display(),
                format!("this is the web runtime of Glasshouse {other:.20}. {ADVICE}"),
            )),
        }
    }

    pub(super) fn read(&self, name: impl AsRef<Path>) -> Result<Vec<u8>, Fault> {
        let path = self.0.join(name);
        fs::read(&path).map_err(|error| unreadable(&path, &error))
    }

    pub(super) fn read_text(&self, name: impl AsRef<Path>) -> Result<String, Fault> {
        let path = self.0.join(name);
        fs::read_to_string(&path).map_err(|error| unreadable(&path, &error))
    }

    /// The names of the page's modules, without their ending, in order.
    pub(super) fn modules(&self) -> Result<Vec<String>, Fault> {
        let folder = self.0.join("page/modules");
        let entries = fs::read_dir(&folder).map_err(|error| Fault::in_file(folder.display(), error))?.flatten();
        let mut names =
            Vec::from_iter(entries.filter_map(|it| Some(it.file_name().to_str()?.strip_suffix(".js")?.to_owned())));
        names.sort();
        Ok(names)
    }
}

fn unreadable(path: &Path, error: &std::io::Error) -> Fault {
    Fault::in_file(path.display(), format!("{error}; this is no web runtime, or not all of one. {ADVICE}"))
}
