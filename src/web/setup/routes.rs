//! The page's routes. All of them are under its secret token.

use bytes::Bytes;
use http::{Method, StatusCode, header};

use super::downloads::Download;
use super::draft::Draft;
use super::dropped_kind::Kind;
use super::form::Form;
use super::notes::Note;
use super::words::host_language;
use super::{SetupApp, assets};
use crate::base::diagnostic::{Diagnostics, Message};
use crate::base::language::Language;
use crate::typeset::svg;
use crate::web::exchange::{self, Fields, Request, Response};

impl SetupApp {
    /// Answers a request that has passed the access checks in `gate`.
    pub fn answer(&self, request: &Request) -> Response {
        let Some(path) = request.uri().path().strip_prefix(&self.path_prefix) else {
            return exchange::empty(StatusCode::NOT_FOUND);
        };
        let query = Fields::parse(request.uri().query().unwrap_or_default().as_bytes());
        let segments: Vec<&str> = path.split('/').collect();
        match (request.method(), &segments[..]) {
            (&Method::GET, [""] | ["", ""]) => {
                self.page(&self.fresh_draft(self.language(request, query.get("lang"))))
            }
            (&Method::POST, [""] | ["", ""]) => {
                let form = Form::parse(request.body());
                let language = self.language(request, form.get("page_language"));
                self.page(&self.posted_draft(form, language))
            }
            (&Method::POST, ["", "wording"]) => self.wording(request),
            (&Method::POST, ["", "identify"]) => self.identify(request),
            (&Method::POST, ["", "uploads", kind]) if Kind::from_verb(kind).is_some() => {
                self.upload(query.get("name"), request.body())
            }
            (&Method::GET, ["", "pages", name]) => self.drawn_page(query.get("kit"), name),
            // The shared script is imported by the path that it has among the templates.
            (&Method::GET, ["", "setup" | "scorer", name]) => match assets::served(name) {
                Some(asset) => exchange::content(StatusCode::OK, asset.kind, asset.bytes),
                None => exchange::empty(StatusCode::NOT_FOUND),
            },
            (&Method::GET, ["", name]) => match Download::named(name, &query) {
                Some(download) => self.download(request, &download, query.get("kit")),
                None => exchange::empty(StatusCode::NOT_FOUND),
            },
            _ => exchange::empty(StatusCode::NOT_FOUND),
        }
    }

    /// An error response in plain text, for a request that has no page to show it on.
    pub(super) fn failure(
        &self,
        request: &Request,
        status: StatusCode,
        errors: &Diagnostics,
    ) -> Response {
        let language = host_language(&self.language(request, ""));
        let errors = errors.iter().filter(|diagnostic| diagnostic.is_error());
        let lines: String = errors
            .map(|error| Note::of(error, language).as_line())
            .collect();
        exchange::content(status, exchange::PLAIN_TEXT, lines)
    }

    /// The page's language: the one that was chosen, or else the browser's.
    pub(super) fn language(&self, request: &Request, chosen: &str) -> Language {
        let accepted = request.headers().get(header::ACCEPT_LANGUAGE);
        let accepted = accepted
            .and_then(|list| list.to_str().ok())
            .unwrap_or_default();
        self.words().choose(&format!("{chosen},{accepted}"))
    }

    fn page(&self, draft: &Draft) -> Response {
        match self
            .words()
            .render(&draft.language, "page.html", &self.view(draft))
        {
            Ok(html) => exchange::content(StatusCode::OK, exchange::HTML, html),
            Err(error) => {
                let status = StatusCode::INTERNAL_SERVER_ERROR;
                exchange::content(status, exchange::PLAIN_TEXT, format!("{error:#}"))
            }
        }
    }

    /// Answers with the id that the form's next action names it by. Nothing is written.
    fn upload(&self, name: &str, bytes: &Bytes) -> Response {
        let id = self.uploads.new_id();
        self.receive(&id, name, bytes);
        exchange::content(StatusCode::OK, exchange::PLAIN_TEXT, id)
    }

    /// `kit` is the id of the draft's kit, whose config and language the file gets.
    fn download(&self, request: &Request, download: &Download, kit: &str) -> Response {
        let Some(kit) = self.kits.get(kit) else {
            let error = Message::new("download-outdated").error();
            return self.failure(request, StatusCode::GONE, &error.into());
        };
        download
            .make(&*self.workspace, &kit)
            .unwrap_or_else(|errors| self.failure(request, StatusCode::CONFLICT, &errors))
    }

    /// One page of the preview. `name` is its file name, such as `1.svg`.
    fn drawn_page(&self, kit: &str, name: &str) -> Response {
        let Some(kit) = self.kits.get(kit) else {
            return exchange::empty(StatusCode::GONE);
        };
        let number = name
            .strip_suffix(".svg")
            .and_then(|number| number.parse::<usize>().ok());
        match number.and_then(|number| kit.printout.pages.get(number.checked_sub(1)?)) {
            Some(page) => exchange::content(StatusCode::OK, exchange::SVG, svg::page(page)),
            None => exchange::empty(StatusCode::NOT_FOUND),
        }
    }
}
