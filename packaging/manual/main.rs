//! Copies `docs` for mdBook, with each tutorial's game exported and every link made to work on a site.
//! `scripts/build-manual` runs it from the top of the repository. It uses no crate, so that `rustc` alone builds it.

mod links;
mod source;
mod tutorial;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// mdBook colours none of these languages, so each borrows one that looks like it.
const COLOURED_AS: [(&str, &str); 4] = [("rhai", "js"), ("svg", "xml"), ("asm", "x86asm"), ("ftl", "text")];

struct Book {
    program: PathBuf,
    pages: PathBuf,
    scratch: PathBuf,
}

fn main() -> ExitCode {
    let Ok([program, work]) = <[PathBuf; 2]>::try_from(Vec::from_iter(env::args_os().skip(1).map(PathBuf::from)))
    else {
        eprintln!("usage: manual PROGRAM EMPTY_FOLDER, both as absolute paths; scripts/build-manual does this");
        return ExitCode::from(2);
    };
    match (Book { program, pages: work.join("pages"), scratch: work.join("tutorials") }).add("docs") {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

impl Book {
    fn add(&self, path: &str) -> Outcome {
        let copy = self.pages.join(Path::new(path).strip_prefix("docs")?);
        if Path::new(path).is_dir() {
            fs::create_dir_all(copy)?;
            source::names_in(path)?.iter().try_for_each(|name| self.add(&format!("{path}/{name}")))
        } else if path.ends_with(".md") {
            Ok(fs::write(copy, self.page(path).map_err(|error| format!("{path}: {error}"))?)?)
        } else {
            Ok(fs::copy(path, copy).map(drop)?)
        }
    }

    fn page(&self, path: &str) -> Outcome<String> {
        let (page, mut copy) = (fs::read_to_string(path)?, String::new());
        for (line, is_code) in links::lines(&page) {
            copy += &match tutorial::game_to_show(line) {
                _ if is_code => with_a_known_language(line),
                Some(game) => self.player(path, &page, game)?,
                None => self.with_links_for_a_site(path, line)?,
            };
            copy.push('\n');
        }
        Ok(copy)
    }

    fn with_links_for_a_site(&self, path: &str, line: &str) -> Outcome<String> {
        let mut copy = line.to_owned();
        for target in links::relative_targets(line).into_iter().rev() {
            let file = links::file_meant(path, &line[target.clone()]);
            if !file.starts_with("docs/") {
                let address = source::publish(&file, &self.pages).map_err(|error| format!("{file}: {error}"))?;
                copy.replace_range(target, &(to_the_top(path) + &address));
            } else if file == "docs/README.md" && path != "docs/SUMMARY.md" {
                // mdBook renames this page, but not the links to it.
                copy.replace_range(target.clone(), &line[target].replace("README.md", "index.md"));
            }
        }
        Ok(copy)
    }

    /// Follows a tutorial, and exports its game. `manual.js` opens the link's page in a frame.
    fn player(&self, path: &str, page: &str, game: &str) -> Outcome<String> {
        let name = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
        let (folder, address) = (self.scratch.join(&*name), format!("play/{name}.html"));
        fs::create_dir_all(&folder)?;
        fs::create_dir_all(self.pages.join("play"))?;
        tutorial::follow(page, &folder, || Command::new(&self.program))?;
        let mut export = Command::new(&self.program);
        export.current_dir(&folder).args(["export", game, "-o"]).arg(self.pages.join(&address));
        if !export.output().inspect(|output| eprint!("{}", String::from_utf8_lossy(&output.stderr)))?.status.success() {
            return Err(format!("`{game}` could not be exported").into());
        }
        Ok(format!("<p class=\"play\"><a href=\"{}{address}\">Play the finished game</a></p>\n", to_the_top(path)))
    }
}

fn to_the_top(page: &str) -> String {
    "../".repeat(page.matches('/').count() - 1)
}

fn with_a_known_language(line: &str) -> String {
    let Some(language) = line.strip_prefix("```").map(|info| info.trim_end_matches(" illustration")) else {
        return line.to_owned();
    };
    format!("```{}", COLOURED_AS.iter().find(|(ours, _)| *ours == language).map_or(language, |(_, theirs)| theirs))
}
