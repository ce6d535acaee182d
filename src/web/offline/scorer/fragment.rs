//! Parses the page's URL fragment: an optional link and evening's id, followed by a path and a query.

use http::header;

use super::evening_id::{EveningId, SEPARATOR};
use crate::base::language::Language;
use crate::i18n::Catalog;
use crate::share::link::{Link, LinkFault};
use crate::web::exchange::Fields;
use crate::web::offline::Call;
use crate::web::scorer::chosen_language;

/// The address of the page that lists the evenings. Its forms and files lie under it.
pub const START: &str = "#/";
/// The path of a hand-over's review. The query has the hand-over.
pub const REVIEW: &str = "review";

pub struct Fragment {
    pub place: Place,
    /// All that follows the link, such as `/matches/3?lang=sv`.
    pub rest: String,
}

pub enum Place {
    Start,
    Evening(Box<Link>, EveningId),
    Fault(LinkFault),
}

/// What a fragment with a link asks for. Only a scan can lead to a question, and every page's own
/// address has a query, so a reload or Back never does.
pub enum Intent {
    /// The link alone, as on the paper.
    Scan,
    /// The link, with the hand-over that another scorer has appended.
    ScanHandOver,
    /// A hand-over is pasted or chosen.
    Receive,
    Review,
    PlayAgain,
    /// The evening is to have the link's names and title.
    Adopt,
    /// One of the scorer's own routes.
    Page,
}

impl Fragment {
    pub fn of(call: &Call) -> Self {
        let bytes = call.files.get("fragment").map_or(&[][..], |bytes| bytes);
        let text = String::from_utf8_lossy(bytes);
        let text = text.strip_prefix('#').unwrap_or(&text);
        // A second `#` names a place in the page.
        let text = text.split('#').next().unwrap_or_default();
        let (link, rest) = text.split_at(text.find(['/', '?', '&']).unwrap_or(text.len()));
        let (link, id) = link.split_once(SEPARATOR).unwrap_or((link, ""));
        let place = match Link::parse(link) {
            Ok(link) => match EveningId::parse(id) {
                Some(id) => Place::Evening(Box::new(link), id),
                None if id.is_empty() => {
                    let id = EveningId::first_of(&link);
                    Place::Evening(Box::new(link), id)
                }
                None => Place::Fault(LinkFault::Damaged),
            },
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

    pub fn intent(&self) -> Intent {
        match self.path() {
            _ if self.rest.is_empty() => Intent::Scan,
            _ if self.rest.starts_with('&') => Intent::ScanHandOver,
            "receive" => Intent::Receive,
            REVIEW => Intent::Review,
            "again" => Intent::PlayAgain,
            "adopt" => Intent::Adopt,
            _ => Intent::Page,
        }
    }

    pub fn wants_pdf(&self) -> bool {
        matches!(self.place, Place::Evening(..)) && self.path().ends_with(".pdf")
    }

    /// The first built-in language among the one that the guest has chosen, that of the query, that
    /// of the link and those of the browser.
    pub fn language(&self, call: &Call) -> Language {
        let query = Fields::parse(self.query().as_bytes());
        let chosen = chosen_language(&call.request).unwrap_or_default();
        let mut preferred = Vec::from_iter(Language::parse(chosen));
        preferred.extend(Language::parse(query.get("lang")));
        if let Place::Evening(link, _) = &self.place {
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
