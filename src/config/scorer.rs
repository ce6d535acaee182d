//! The `scorer` key: where the QR code leads.

use oxiri::IriRef;

use super::fields::Fields;
use super::keys;
use super::values::Read;
use super::yaml::{Node, Value};
use crate::base::diagnostic::{Argument, Message, Warned};
use crate::base::limits;

const FIRST_PAGE: &str = "/index.html";

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Scorer {
    /// On the host's laptop.
    #[default]
    Local,
    Off,
    /// `serve` is reached at this address, which has no slash at its end.
    Url(String),
    /// Printed as it is.
    Link(String),
    /// On the phones, from the site at this address, which has no slash at its end.
    Site(String),
}

impl Scorer {
    /// The port that a plain `http://` address names. With `https://`, a proxy has the port.
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    pub fn port(&self) -> Option<u16> {
        let url = self.url()?;
        if url.scheme() != Some("http") {
            return None;
        }
        let (_host, port) = url.authority()?.rsplit_once(':')?;
        port.parse().ok()
    }

    /// The path that the scorer is served under, as `/skepp`, or else nothing.
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    pub fn path_prefix(&self) -> String {
        match self.url() {
            Some(url) => url.path().to_owned(),
            None => String::new(),
        }
    }

    fn url(&self) -> Option<IriRef<&str>> {
        match self {
            Self::Url(url) => Some(split(url)),
            Self::Local | Self::Off | Self::Link(_) | Self::Site(_) => None,
        }
    }
}

pub fn read(node: &Node) -> Warned<Option<Scorer>> {
    let Value::Map(entries) = &node.value else {
        return Warned::from_result(on_or_off(node));
    };
    Fields::read_with(entries, keys::SCORER, |fields| {
        Warned::from_result(one_address(node, fields))
    })
}

fn on_or_off(node: &Node) -> Read<Scorer> {
    let Some(is_on) = node.as_flag() else {
        return Err(Message::new("expected-scorer")
            .with("found", node.found())
            .error()
            .at(&node.span));
    };
    Ok(if is_on { Scorer::Local } else { Scorer::Off })
}

fn one_address(node: &Node, fields: &Fields) -> Read<Scorer> {
    match (fields.get("url"), fields.get("link"), fields.get("site")) {
        (Some(url), None, None) => Ok(Scorer::Url(base_url(url)?.to_owned())),
        (None, Some(link), None) => Ok(Scorer::Link(address(link)?.to_owned())),
        (None, None, Some(site)) => Ok(Scorer::Site(site_url(site)?.to_owned())),
        _ => Err(Message::new("url-or-link").error().at(&node.span)),
    }
}

fn address(node: &Node) -> Read<&str> {
    let text = node.text("address")?;
    let most = limits::URL_BYTES;
    if text.len() > most {
        return Err(Message::new("address-too-long")
            .with("most", most)
            .error()
            .at(&node.span));
    }
    if !is_web_address(text) {
        return Err(Message::new("expected-address")
            .with("found", node.found())
            .error()
            .at(&node.span));
    }
    Ok(text)
}

fn is_web_address(text: &str) -> bool {
    if text.contains(|c: char| c.is_whitespace() || c.is_control()) {
        return false;
    }
    let url = split(text);
    let scheme = url.scheme().unwrap_or_default().to_lowercase();
    if scheme != "http" && scheme != "https" {
        return false;
    }
    let authority = url.authority().unwrap_or_default();
    let host_and_port = authority.rsplit('@').next().unwrap_or_default();
    !host_and_port.is_empty() && !host_and_port.starts_with(':')
}

/// An address that the scorer's key and routes can be added to.
fn base_url(node: &Node) -> Read<&str> {
    let text = address(node)?.trim_end_matches('/');
    let url = split(text);
    let mut segments = url.path().split('/').skip(1);
    if has_query_or_fragment(&url) || !segments.all(is_plain_segment) {
        let error = Message::new("address-takes-no-key")
            .with("address", Argument::quoted(text))
            .error();
        return Err(error.at(&node.span));
    }
    Ok(text)
}

/// The site's folder. A host is likely to copy it from a browser that shows the first page.
fn site_url(node: &Node) -> Read<&str> {
    let text = address(node)?;
    let url = split(text);
    if has_query_or_fragment(&url) {
        let error = Message::new("site-is-no-folder")
            .with("address", Argument::quoted(text))
            .error();
        return Err(error.at(&node.span));
    }
    let folder = match text.strip_suffix(FIRST_PAGE) {
        Some(folder) if url.path().ends_with(FIRST_PAGE) => folder,
        _ => text,
    };
    Ok(folder.trim_end_matches('/'))
}

fn has_query_or_fragment(url: &IriRef<&str>) -> bool {
    url.query().is_some() || url.fragment().is_some()
}

fn is_plain_segment(segment: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~".contains(c);
    !matches!(segment, "" | "." | "..") && segment.chars().all(is_plain)
}

/// Splits the address without validating it, as browsers open some that the standard forbids.
fn split(address: &str) -> IriRef<&str> {
    IriRef::parse_unchecked(address)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn url(address: &str) -> Scorer {
        Scorer::Url(address.to_owned())
    }

    #[test]
    fn only_a_plain_url_gives_the_port() {
        assert_eq!(url("http://sjöbod.example:9000/skepp").port(), Some(9000));
        assert_eq!(url("http://[::1]:9000").port(), Some(9000));
        assert_eq!(url("http://[::1]").port(), None);
        assert_eq!(url("https://example.org:9000").port(), None);
        assert_eq!(Scorer::Link("http://example.org:9000".into()).port(), None);
    }

    #[test]
    fn an_address_needs_only_a_web_scheme_and_a_host() {
        for good in ["HTTPS://sjöbod.example", "http://example.org/a|b?c={d}%"] {
            assert!(is_web_address(good), "{good}");
        }
        for bad in [
            "",
            "example.org",
            "ftp://a",
            "http:a",
            "http://",
            "http:///a",
            "http://?x",
            "http://#x",
            "http://:80",
            "http://a@/b",
            "http://a b",
        ] {
            assert!(!is_web_address(bad), "{bad}");
        }
    }

    #[test]
    fn the_prefix_is_the_path_of_the_url() {
        assert_eq!(url("https://example.org/a/b").path_prefix(), "/a/b");
        assert_eq!(url("http://example.org:9000").path_prefix(), "");
        assert_eq!(Scorer::Local.path_prefix(), "");
    }
}
