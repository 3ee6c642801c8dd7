//! Pages for the files and folders outside `docs` that the manual links to, since a site has no repository around it.

use std::path::Path;
use std::{fs, io};

const PICTURES: [&str; 4] = [".gif", ".jpg", ".png", ".svg"];

/// Writes a page for a file, or for a folder and all that is in it. Gives its address from the top of the site.
pub fn publish(path: &str, site: &Path) -> io::Result<String> {
    // Web hosts leave out hidden folders.
    let address = format!("source/{path}").replace("/.", "/");
    fs::create_dir_all(site.join(&address).parent().unwrap_or(site))?;
    let to_the_top = "../".repeat(address.matches('/').count());
    let body = if Path::new(path).is_dir() {
        let mut list = String::new();
        for name in names_in(path)? {
            let address = publish(&format!("{path}/{name}"), site)?;
            list += &format!("<li><a href=\"{to_the_top}{}\">{}</a>\n", escaped(&address), escaped(&name));
        }
        format!("<ul>\n{list}</ul>")
    } else {
        match fs::read_to_string(path) {
            Ok(text) if !PICTURES.iter().any(|ending| path.ends_with(ending)) => {
                format!("<pre>{}</pre>", escaped(&text))
            }
            _ => return fs::copy(path, site.join(&address)).map(|_| address),
        }
    };
    let title = escaped(path);
    let page = format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<meta name=\"color-scheme\" content=\"light dark\">\n\
         <link rel=\"icon\" href=\"data:,\">\n<title>{title}</title>\n<body style=\"font-family: sans-serif\">\n\
         <p><a href=\"{to_the_top}index.html\">The manual</a> / {title}</p>\n{body}\n"
    );
    fs::write(site.join(format!("{address}.html")), page)?;
    Ok(format!("{address}.html"))
}

pub fn names_in(folder: &str) -> io::Result<Vec<String>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
