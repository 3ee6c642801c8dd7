//! The addresses that people pass around.
//! Each secret comes after a `#`, which no browser puts in a request or a referrer.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::diagnostics::case;

/// The page that a seat's link opens.
const TABLE: &str = "t";
/// With those that it leads to, whose addresses get copied too.
const PAGES_OF_A_SEAT: [&str; 3] = [TABLE, "table", "hand"];
const KEY: &str = "key=";
const LONGEST: usize = 256;

/// 128 random bits.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secret(#[serde(with = "hex")] pub(crate) [u8; 16]);

/// Where a server is, as in `https://example.org/games/`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Server {
    is_secure: bool,
    /// With its port, in lower case.
    host: String,
    /// It starts and ends with a slash.
    path: String,
}

/// A server, perhaps with the key that opens tables there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Address {
    pub(crate) server: Server,
    pub(crate) key: Option<Secret>,
}

/// To a seat, or to watch.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) server: Server,
    pub(crate) secret: Secret,
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret")
    }
}

impl FromStr for Secret {
    type Err = hex::FromHexError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        hex::FromHex::from_hex(text.trim()).map(Self)
    }
}

impl Server {
    pub(crate) fn host(&self) -> &str {
        &self.host
    }

    pub(crate) fn socket(&self) -> String {
        format!("{}://{}{}socket", if self.is_secure { "wss" } else { "ws" }, self.host, self.path)
    }

    /// Whether only the port or the folder differs, or the way that this computer is named.
    pub(crate) fn shares_a_machine_with(&self, other: &Self) -> bool {
        (self.is_secure, self.machine()) == (other.is_secure, other.machine())
    }

    /// No other device can then open its links.
    pub(crate) fn is_this_computer(&self) -> bool {
        self.machine() == "localhost"
    }

    fn machine(&self) -> &str {
        match self.host.rsplit_once(':').filter(|(_, port)| !port.ends_with(']')).map_or(&*self.host, |it| it.0) {
            "127.0.0.1" | "[::1]" => "localhost",
            name => name,
        }
    }

    /// As a browser names it.
    pub(crate) fn origin(&self) -> String {
        format!("{}://{}", if self.is_secure { "https" } else { "http" }, self.host)
    }
}

impl fmt::Display for Server {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.origin(), self.path)
    }
}

impl FromStr for Server {
    type Err = String;

    /// No fault quotes the text, which may have a secret in it.
    fn from_str(text: &str) -> Result<Self, String> {
        let (scheme, rest) = text.trim().split_once("://").unwrap_or_default();
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_secure = case::same(scheme, "https");
        let is_plain =
            |text: &str, marks: &str| text.chars().all(|it| it.is_ascii_alphanumeric() || marks.contains(it));
        if !is_secure && !case::same(scheme, "http") {
            return Err("a server's address starts with http:// or https://".to_owned());
        }
        if host.is_empty() || text.len() > LONGEST || !is_plain(host, "-._:[]") || !is_plain(path, "-._~%/") {
            return Err("that is not a server's address, which is like https://example.org/".to_owned());
        }
        let host = case::fold(host.strip_suffix(if is_secure { ":443" } else { ":80" }).unwrap_or(host));
        let folders = path.split('/').filter(|folder| !folder.is_empty());
        Ok(Self { is_secure, host, path: folders.fold("/".to_owned(), |path, folder| path + folder + "/") })
    }
}

impl TryFrom<String> for Server {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Server> for String {
    fn from(server: Server) -> Self {
        server.to_string()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.server.fmt(formatter)?;
        self.key.iter().try_for_each(|key| write!(formatter, "#{KEY}{}", hex::encode(key.0)))
    }
}

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (server, fragment) = text.split_once('#').unwrap_or((text, ""));
        let (server, fragment) = (server.parse()?, case::fold(fragment.trim()));
        let key = match fragment.strip_prefix(KEY) {
            Some(key) => {
                Some(key.parse().map_err(|_| "the key in that address is not whole; it has 32 letters and digits")?)
            }
            None if fragment.is_empty() => None,
            None => return Err("that is a seat's link, and not the address that the server printed".to_owned()),
        };
        Ok(Self { server, key })
    }
}

impl Link {
    /// Whether a cartridge's name is meant as a link, sound or not.
    pub(crate) fn is_meant_by(text: &str) -> bool {
        let is_on_the_web = |(scheme, _)| ["http", "https"].iter().any(|it| case::same(it, scheme));
        let has_a_secret = |(_, fragment): (_, &str)| fragment.parse::<Secret>().is_ok();
        text.trim().split_once("://").is_some_and(is_on_the_web) || text.split_once("/t#").is_some_and(has_a_secret)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{TABLE}#{}", self.server, hex::encode(self.secret.0))
    }
}

impl FromStr for Link {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (page, fragment) = text.split_once('#').unwrap_or((text, ""));
        if case::fold(fragment).starts_with(KEY) {
            return Err("that is a server's address, and not a seat's link; open a table there first".to_owned());
        }
        // Chat programs add their own queries to a link.
        let page = page.split('?').next().unwrap_or(page).trim_end_matches('/');
        let not_whole = || "that link is not whole; a seat's ends in /t# and 32 letters and digits".to_owned();
        let is_a_page = |name: &str| case::find(name, PAGES_OF_A_SEAT).is_some();
        let (server, _) = page.rsplit_once('/').filter(|(_, name)| is_a_page(name)).ok_or_else(not_whole)?;
        Ok(Self { server: server.parse()?, secret: fragment.parse().map_err(|_| not_whole())? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECRET: &str = "00112233445566778899aabbccddeeff";

    #[test]
    fn a_link_is_the_same_however_it_is_pasted() {
        let clean = format!("https://example.org/games/t#{SECRET}");
        let pasted = [
            format!("  {clean}\r\n"),
            format!("HTTPS://Example.ORG:443/games/T#{}", SECRET.to_uppercase()),
            format!("https://example.org/games/t/?utm=chat#{SECRET}"),
        ];
        for text in pasted {
            assert_eq!(text.parse::<Link>().unwrap().to_string(), clean);
        }
        assert_eq!(clean.parse::<Link>().unwrap().server.socket(), "wss://example.org/games/socket");
    }

    #[test]
    fn a_wrong_link_or_address_is_refused_without_being_quoted() {
        let links =
            ["http://a/t", "http://a/t#0011", "http://a/#key=00112233", "http://user@a/t#SECRET", "ftp://a/t#SECRET"];
        for text in links.map(|text| text.replace("SECRET", SECRET)) {
            assert!(!text.parse::<Link>().unwrap_err().contains("0011"));
        }
        for text in
            ["a:80", "http://", "http://a/#key=0011", "http://a/t#SECRET"].map(|it| it.replace("SECRET", SECRET))
        {
            assert!(!text.parse::<Address>().unwrap_err().contains("0011"));
        }
    }

    #[test]
    fn an_address_keeps_its_key() {
        let text = format!("http://[::1]:8080/#key={SECRET}");
        assert_eq!(text.parse::<Address>().unwrap().to_string(), text);
    }
}
