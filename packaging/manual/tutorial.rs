//! Reads a page of `docs/tutorials` as a list of steps, and takes them as a reader would.
//! The tests and the manual's site both use it, so the game on the site is the one that was tested.
//!
//! | fenced block | step |
//! | --- | --- |
//! | `sh` | Each line is run, and must succeed. It is `glasshouse …` or `echo … \| glasshouse …`. |
//! | `console` | Each `$ glasshouse …` must print the lines below it. A line of `...` stands for any lines. |
//! | `diff` | Changes the file that was last named in backticks. A line of `@@` parts two changes. |
//! | any other | Is written as the file whose name, with a colon, ends the paragraph before it. |
//! | the same, after the words `end of` | Is added to that file. |
//! | one marked `illustration`, after its language | None. |

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const FILE_ENDINGS: [&str; 8] = [".asm", ".ftl", ".json", ".play", ".rhai", ".svg", ".toml", ".xml"];

pub struct Step {
    /// Where its block starts in the page.
    pub line: usize,
    pub action: Action,
}

pub enum Action {
    Run { words: Vec<String>, input: String, prints: Option<String> },
    Write { file: String, text: String },
    Append { file: String, text: String },
    Change { file: String, old: String, new: String },
}

/// An error begins with the line of the page.
pub fn steps(page: &str) -> Result<Vec<Step>, String> {
    let (mut steps, mut prose, mut last_file) = (Vec::new(), String::new(), None);
    let mut lines = (1..).zip(page.lines());
    while let Some((line, text)) = lines.next() {
        let Some(info) = text.trim_start().strip_prefix("```") else {
            prose += &format!("{text}\n");
            continue;
        };
        let body = Vec::from_iter(lines.by_ref().map(|(_, text)| text).take_while(|text| text.trim() != "```"));
        let paragraph = prose.trim_end().rsplit("\n\n").next().unwrap_or_default().to_owned();
        prose.clear();
        let named = paragraph.split('`').skip(1).step_by(2).filter(|word| is_a_file(word)).last();
        last_file = named.map(str::to_owned).or(last_file);
        let actions = match (info, named) {
            _ if info.ends_with(" illustration") => Ok(Vec::new()),
            _ if !text.starts_with("```") => Err("an indented block cannot be followed".to_owned()),
            ("sh", _) => body.iter().filter(|text| !is_a_comment(text)).map(|text| command(text, None)).collect(),
            ("console", _) => session(&body),
            ("diff", _) => changes(last_file.as_deref(), &body),
            (_, Some(file)) if paragraph.replace('\n', " ").ends_with(&format!("end of `{file}`:")) => {
                Ok(vec![Action::Append { file: file.to_owned(), text: joined(&body) }])
            }
            (_, Some(file)) if paragraph.ends_with(&format!("`{file}`:")) => {
                Ok(vec![Action::Write { file: file.to_owned(), text: joined(&body) }])
            }
            _ => Err(format!("name this block's file just before it, or mark it as ```{info} illustration")),
        };
        let actions = actions.map_err(|cause| format!("{line}: {cause}"))?;
        steps.extend(actions.into_iter().map(|action| Step { line, action }));
    }
    Ok(steps)
}

fn is_a_file(word: &str) -> bool {
    !word.contains([' ', '*']) && FILE_ENDINGS.iter().any(|ending| word.ends_with(ending) && word != *ending)
}

fn is_a_comment(line: &str) -> bool {
    line.trim().is_empty() || line.starts_with('#')
}

fn joined(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn command(line: &str, prints: Option<String>) -> Result<Action, String> {
    let (input, rest) = match line.strip_prefix("echo ").and_then(|rest| rest.split_once(" | ")) {
        Some((echoed, rest)) => (words(echoed)?.join(" ") + "\n", rest),
        None => (String::new(), line),
    };
    let arguments = rest.strip_prefix("glasshouse ").ok_or(format!("`{line}` is not a command of glasshouse"))?;
    let words = words(arguments)?;
    if words.first().is_some_and(|word| word == "serve") {
        return Err("`serve` never ends, so it can only be an illustration".to_owned());
    }
    Ok(Action::Run { words, input, prints })
}

/// Only double quotes are known, since they alone mean the same in every shell that a reader may have.
fn words(line: &str) -> Result<Vec<String>, String> {
    let mut words = Vec::new();
    for (index, piece) in line.split(" #").next().unwrap_or_default().split('"').enumerate() {
        match index % 2 {
            1 => words.push(piece.to_owned()),
            _ if piece.contains(['|', '<', '>', '&', ';', '$', '\'']) => return Err(format!("`{line}` needs a shell")),
            _ => words.extend(piece.split_whitespace().map(str::to_owned)),
        }
    }
    Ok(words)
}

fn session(body: &[&str]) -> Result<Vec<Action>, String> {
    let exchanges = body.chunk_by(|_, next| !next.starts_with("$ ")).map(|lines| {
        let line = lines[0].strip_prefix("$ ").ok_or("a console block starts with `$ `")?;
        command(line, Some(joined(&lines[1..])))
    });
    exchanges.collect()
}

fn changes(file: Option<&str>, body: &[&str]) -> Result<Vec<Action>, String> {
    let file = file.ok_or("no file is named before this diff")?;
    if let Some(line) = body.iter().find(|line| !line.is_empty() && !line.starts_with([' ', '+', '-', '@'])) {
        return Err(format!("`{line}` starts with none of a space, + and -"));
    }
    let hunks = body.split(|line| line.starts_with("@@")).filter(|hunk| !hunk.is_empty());
    let side = |hunk: &[&str], other: char| {
        let lines = hunk.iter().filter(|line| !line.starts_with(other));
        joined(&Vec::from_iter(lines.map(|line| line.get(1..).unwrap_or_default())))
    };
    Ok(hunks.map(|hunk| Action::Change { file: file.to_owned(), old: side(hunk, '+'), new: side(hunk, '-') }).collect())
}

/// The folder that a line of `<!-- play: FOLDER -->` names.
pub fn game_to_show(line: &str) -> Option<&str> {
    line.strip_prefix("<!-- play: ")?.strip_suffix(" -->")
}

/// Takes every step in a folder, but for those that open a window. An error begins with the line of the page.
pub fn follow(page: &str, folder: &Path, program: impl Fn() -> Command) -> Result<(), String> {
    let steps = steps(page)?;
    steps.iter().filter(|step| !step.is_command("play")).try_for_each(|step| step.take(folder, program()))
}

impl Step {
    pub fn is_command(&self, name: &str) -> bool {
        matches!(&self.action, Action::Run { words, .. } if words.first().is_some_and(|word| word == name))
    }

    /// `program` is `glasshouse`, with no arguments yet.
    pub fn take(&self, folder: &Path, mut program: Command) -> Result<(), String> {
        let done = match &self.action {
            Action::Run { words, input, prints } => {
                program.args(words).current_dir(folder).env("GLASSHOUSE_HOME", folder.join("home"));
                run(program, input, prints.as_deref()).map_err(|cause| format!("`{}` {cause}", words.join(" ")))
            }
            Action::Write { file, text } => write(&folder.join(file), text),
            Action::Append { file, text } => fs::read_to_string(folder.join(file))
                .map_err(|error| format!("{file}: {error}"))
                .and_then(|before| write(&folder.join(file), &format!("{before}{text}"))),
            Action::Change { file, old, new } => {
                change(&folder.join(file), old, new).map_err(|cause| format!("{file}: {cause}"))
            }
        };
        done.map_err(|cause| format!("{}: {cause}", self.line))
    }
}

fn run(mut program: Command, input: &str, prints: Option<&str>) -> Result<(), String> {
    let started = program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let output = started.and_then(|mut child| {
        child.stdin.take().map_or(Ok(()), |mut pipe| pipe.write_all(input.as_bytes()))?;
        child.wait_with_output()
    });
    let output = output.map_err(|error| format!("could not be run: {error}"))?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let lines = |text| Vec::from_iter(str::lines(text).map(str::trim_end));
    match prints {
        None if !output.status.success() => Err(format!("failed:\n{printed}")),
        Some(shown) if !fits(&lines(shown), &lines(&printed)) => Err(format!("printed something else:\n{printed}")),
        _ => Ok(()),
    }
}

fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && fits(rest, &printed[1..]),
    }
}

fn write(file: &Path, text: &str) -> Result<(), String> {
    let written = file.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(file, text));
    written.map_err(|error| format!("{}: {error}", file.display()))
}

/// The old lines must be whole lines, and be there once, or a reader could not tell where to type.
fn change(file: &Path, old: &str, new: &str) -> Result<(), String> {
    let text = format!("\n{}", fs::read_to_string(file).map_err(|error| error.to_string())?);
    match text.matches(&format!("\n{old}")).count() {
        1 => write(file, &text.replace(&format!("\n{old}"), &format!("\n{new}"))[1..]),
        count => Err(format!("these lines are there {count} times:\n{old}")),
    }
}
