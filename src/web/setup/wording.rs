//! The editor for the kit's words, in which a host rewords a sheet and a translator translates it.
//!
//! It has no draft. Each request carries at most one edit, which is tried on the sheet in view and
//! then written to the language's file. So the file is the only state, and what somebody has written
//! there by hand in the meantime stays.

mod entry_view;
mod proof;
mod scene;
mod sheets;
mod subject;
mod view;

pub use sheets::KitSheets;

use std::sync::PoisonError;

use http::StatusCode;

use self::proof::Proof;
use self::scene::Scene;
use self::subject::{Subject, has_built_in};
use super::SetupApp;
use super::draft::Draft;
use super::kit::Kit;
use crate::base::diagnostic::{Diagnostic, Diagnostics, Message};
use crate::base::language::Language;
use crate::base::{limits, world};
use crate::i18n::editing::{Edit, Forms, Kind, Messages, Piece, Text};
use crate::i18n::{Catalog, OWN_NAME};
use crate::typeset::layout::Point;
use crate::web::exchange::{self, Fields, Request, Response};

impl SetupApp {
    pub(super) fn wording(&self, request: &Request) -> Response {
        let fields = Fields::parse(request.body());
        let Some(kit) = self.kits.get(fields.get("kit")) else {
            return exchange::empty(StatusCode::GONE);
        };
        let page_language = self.language(request, "");
        self.answer_wording(&kit, &fields, &page_language)
            .unwrap_or_else(|errors| self.failure(request, StatusCode::CONFLICT, &errors))
    }

    fn answer_wording(
        &self,
        kit: &Kit,
        fields: &Fields,
        page_language: &Language,
    ) -> Result<Response, Diagnostics> {
        let _editing = self.editing.lock().unwrap_or_else(PoisonError::into_inner);
        let sheets = self
            .kit_sheets
            .get_or_make(&kit.id, || KitSheets::of(&*self.workspace, kit));
        let catalog = Catalog::beside(&self.workspace.folder());
        let page = fields.get("page").parse::<usize>().ok();
        let subject = Subject::of(fields, kit, &sheets, &catalog, page_language, page)?;

        let mut focus = None;
        if let Some(page) = page
            && let Some(point) = point_in(fields, kit, page)
        {
            focus = sheets.message_at(kit, page, point);
            if focus.is_none() {
                return Ok(exchange::content(StatusCode::OK, exchange::PLAIN_TEXT, ""));
            }
        }

        let language = subject.language.as_ref().unwrap_or(&kit.printout.language);
        let try_text = |text| Proof::of(kit, &sheets, &catalog, &subject, language, text);
        let saved = match catalog.own_file(language) {
            Some(path) => world::read_text(&*self.workspace.folder().world, path)?,
            None => String::new(),
        };
        let mut refusal = Diagnostics::default();
        let edit = edit_in(fields)?;
        let only = edit.is_some().then(|| fields.get("id"));
        let mut proof = match edit {
            Some(edit) => {
                let edited = edited_text(&catalog, language, &subject, &saved, fields, edit);
                let accepted = edited
                    .map(try_text)
                    .and_then(|proof| proof.unless_worse_than(|| try_text(saved.clone())))
                    .and_then(|proof| self.save_wording(&catalog, language, proof, &saved));
                accepted.unwrap_or_else(|errors| {
                    refusal = errors;
                    try_text(saved.clone())
                })
            }
            None => try_text(saved),
        };
        if fields.has("thorough") {
            proof.try_every_sheet(kit, self.workspace.folder(), language);
        }
        let scene = Scene {
            kit,
            sheets: &sheets,
            subject: &subject,
            language,
            proof: &proof,
            only,
            refusal: &refusal,
            focus,
        };
        Ok(self.show_wording(&scene, page_language))
    }

    fn save_wording(
        &self,
        catalog: &Catalog,
        language: &Language,
        proof: Proof,
        saved: &str,
    ) -> Result<Proof, Diagnostics> {
        if proof.text == saved {
            return Ok(proof);
        }
        let is_new = catalog.own_file(language).is_none();
        if is_new && catalog.own_languages().len() >= limits::LANGUAGES {
            let message = Message::new("dropped-too-many").with("most", limits::LANGUAGES);
            return Err(message.error().into());
        }
        // A config may name a language that has nothing but its file, so that one stays.
        let is_needed = !proof.text.trim().is_empty() || !has_built_in(language);
        let text = is_needed.then_some(&*proof.text);
        self.workspace
            .save_translation(&catalog.own_path(language), text)?;
        if is_new {
            self.reload_words();
        }
        Ok(proof)
    }

    /// Called when the editor is closed. The kit is then printed in the language `translated`, if
    /// that is a code.
    pub(super) fn take_new_wording(&self, draft: &mut Draft, translated: &str) {
        let catalog = Catalog::beside(&self.workspace.folder());
        if let Ok(language) = Language::parse(translated)
            && catalog.check_known(&language).is_ok()
        {
            draft.form.set("language", language.to_string());
        }
        self.reload_translations(draft);
    }
}

/// Where the host has clicked. The fields give it as fractions of the page.
fn point_in(fields: &Fields, kit: &Kit, page: usize) -> Option<Point> {
    let frame = &kit.printout.pages.get(page.checked_sub(1)?)?.frame;
    let [x, y] = ["x", "y"].map(|name| fields.get(name).parse::<f32>().ok());
    Some(Point::new(frame.width * x?, frame.height * y?))
}

fn edit_in(fields: &Fields) -> Result<Option<Edit>, Diagnostic> {
    let not_understood = || Message::new("wording-not-understood").error();
    let text = fields.get("text");
    Ok(Some(match fields.get("edit") {
        "" => return Ok(None),
        "forms" => Edit::Type(Text::Forms(
            serde_json::from_str(text).map_err(|_| not_understood())?,
        )),
        "fluent" => Edit::Type(Text::Fluent(text.to_owned())),
        "copy" => Edit::CopySource,
        "remove" => Edit::Remove,
        "put-back" => Edit::PutBack,
        _ => return Err(not_understood()),
    }))
}

/// A new language's file starts with its name, which the browser knows, for the menus to show.
fn edited_text(
    catalog: &Catalog,
    language: &Language,
    subject: &Subject,
    saved: &str,
    fields: &Fields,
    edit: Edit,
) -> Result<String, Diagnostics> {
    let edited = |text: &str, id, edit| {
        Messages::new(catalog, language, text, &subject.source).edited(id, edit)
    };
    let mut text = saved.to_owned();
    if catalog.nearest(language).is_none() {
        let name = Forms::single(vec![Piece::new(Kind::Text, fields.get("language_name"))]);
        text = edited(&text, OWN_NAME, Edit::Type(Text::Forms(name)))?;
    }
    edited(&text, fields.get("id"), edit)
}
