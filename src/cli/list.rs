//! `glasshouse list`

use std::io::{self, Write};

use super::flags::installed;
use crate::diagnostics::Fault;
use crate::diagnostics::terminal::{self, one_line};

pub(super) fn execute() -> Result<(), Fault> {
    let mut rows = Vec::new();
    let installed = installed();
    for origin in installed.cartridges().iter().cloned().chain(installed.sets().into_iter().map(|(origin, _)| origin)) {
        match origin.manifest() {
            Ok(manifest) => {
                let place = origin.path().map(|path| format!(" ({})", path.display())).unwrap_or_default();
                let about = one_line(&format!("{}{place}", manifest.about));
                rows.push((manifest.id.into_inner(), one_line(manifest.title.get_ref()), about));
            }
            Err(fault) => terminal::tell(&fault),
        }
    }
    let id_width = rows.iter().map(|(id, ..)| id.len()).max().unwrap_or(0);
    let title_width = rows.iter().map(|(_, title, _)| title.chars().count()).max().unwrap_or(0).min(40);
    let mut output = io::stdout().lock();
    let print = |(id, title, about)| writeln!(output, "{id:id_width$}  {title:title_width$}  {about}");
    match rows.into_iter().try_for_each(print) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Fault::in_file("standard output", error)),
        _ => Ok(()),
    }
}
