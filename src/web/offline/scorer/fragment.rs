//! Parses the page's URL fragment: an optional link, followed by a path and a query.

use http::header;

use crate::base::language::Language;
use crate::i18n::Catalog;
use crate::share::link::{Link, LinkFault};
use crate::web::exchange::Fields;
use crate::web::offline::Call;

/// The address of the page that lists the evenings. Its forms and files lie under it.
pub const START: &str = "#/";

pub struct Fragment {
    pub place: Place,
    /// All that follows the link, such as `/matches/3?lang=sv`.
    pub rest: String,
}

pub enum Place {
    Start,
    Evening(Box<Link>),
    Fault(LinkFault),
}

impl Fragment {
    pub fn of(call: &Call) -> Self {
        let bytes = call.files.get("fragment").map_or(&[][..], |bytes| bytes);
        let text = String::from_utf8_lossy(bytes);
        let text = text.strip_prefix('#').unwrap_or(&text);
        // A second `#` names a place in the page.
        let text = text.split('#').next().unwrap_or_default();
        let (link, rest) = text.split_at(text.find(['/', '?', '&']).unwrap_or(text.len()));
        let place = match Link::parse(link) {
            Ok(link) => Place::Evening(Box::new(link)),
            Err(LinkFault::Missing) => Place::Start,
            Err(fault) => Place::Fault(fault),
        };
        Self {
            place,
            rest: rest.to_owned(),
        }
    }

    /// The path, with no slash at either end.
    pub fn path(&self) -> &str {
        let path = self.rest.split('?').next().unwrap_or_default();
        path.trim_matches('/')
    }

    pub fn query(&self) -> &str {
        self.rest.split_once('?').map_or("", |(_, query)| query)
    }

    /// The hand-over that another scorer has appended to the link, if any.
    pub fn hand_over(&self) -> Option<&str> {
        self.rest.strip_prefix('&')
    }

    pub fn wants_pdf(&self) -> bool {
        matches!(self.place, Place::Evening(_)) && self.path().ends_with(".pdf")
    }

    /// The first built-in language among that of the query, that of the link and those of the
    /// browser.
    pub fn language(&self, call: &Call) -> Language {
        let query = Fields::parse(self.query().as_bytes());
        let mut preferred = Vec::from_iter(Language::parse(query.get("lang")));
        if let Place::Evening(link) = &self.place {
            preferred.push(link.language.clone());
        }
        let accepted = call.request.headers().get(header::ACCEPT_LANGUAGE);
        let accepted = accepted.and_then(|tags| tags.to_str().ok());
        for entry in accepted.unwrap_or_default().split(',') {
            let (tag, _weight) = entry.split_once(';').unwrap_or((entry, ""));
            preferred.extend(Language::parse(tag));
        }
        let mut lineages = preferred.iter().flat_map(Language::lineage);
        lineages
            .find(Catalog::is_built_in)
            .unwrap_or_else(Language::english)
    }
}
