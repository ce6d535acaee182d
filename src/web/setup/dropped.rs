//! Takes a file that the host has dropped on the page or chosen with a button.
//!
//! The script first sends the file's start, to learn what it is. It then uploads the file, and
//! posts the form with an action that names the upload.

use std::path::Path;

use data_encoding::BASE64;
use http::StatusCode;
use serde::Serialize;

use super::browser_files::has_name;
use super::draft::Draft;
use super::dropped_kind::{Dropped, Kind};
use super::filling::{self, KEYS};
use super::upload::{Upload, shown_name};
use super::{SetupApp, occasion};
use crate::base::diagnostic::{Diagnostic, Diagnostics, Message};
use crate::base::{decoding, limits};
use crate::config::Config;
use crate::config::as_typed::TypedKeys;
use crate::web::exchange::{self, Fields, Request, Response};

/// What the script needs to know before it uploads a file.
#[derive(Serialize)]
struct Identity {
    kind: Kind,
    most_bytes: u64,
    is_svg: bool,
    /// `None` unless it is a picture that can be printed as it is, within these limits.
    printable: Option<PictureLimits>,
}

#[derive(Serialize)]
struct PictureLimits {
    megapixels: usize,
    side: usize,
}

impl SetupApp {
    /// Answers with an [`Identity`], or with the reason why the page has no use for the file.
    pub(super) fn identify(&self, request: &Request) -> Response {
        let fields = Fields::parse(request.body());
        let name = shown_name(fields.get("name"));
        let start = BASE64.decode(fields.get("start").as_bytes());
        let start = start.unwrap_or_default();
        let size = fields.get("size").parse::<u64>().unwrap_or_default();
        let file = Dropped::new(&name, &start);
        let refuse = |error: Diagnostic| {
            self.failure(request, StatusCode::UNPROCESSABLE_ENTITY, &error.into())
        };
        let kind = match self.kind_of(&name, &file, Kind::from_verb(fields.get("asked"))) {
            Ok(kind) => kind,
            Err(error) => return refuse(error),
        };
        // The script makes a large picture smaller.
        if kind != Kind::Logo && size > kind.most_bytes() {
            return refuse(decoding::too_large(&name, kind.most_bytes()));
        }
        let identity = Identity {
            kind,
            most_bytes: kind.most_bytes(),
            is_svg: file.is_svg(),
            printable: file.is_png_or_jpeg().then_some(PictureLimits {
                megapixels: limits::IMAGE_MEGAPIXELS,
                side: limits::IMAGE_SIDE,
            }),
        };
        let json = serde_json::to_string(&identity).expect("it is plain data");
        exchange::content(StatusCode::OK, "application/json", json)
    }

    /// Returns whether the action was handled here. If not, it is left to the ordinary action.
    pub(super) fn act_on_files(&self, draft: &mut Draft, verb: &str, object: &str) -> bool {
        if verb == "reworded" {
            self.take_new_wording(draft, object);
            return true;
        }
        if verb == "no-wording" {
            self.remove_wording(draft, Path::new(object));
            return true;
        }
        let Some(asked) = Kind::from_verb(verb) else {
            return false;
        };
        let Some(upload) = self.uploads.get(object) else {
            draft.report(None, Message::new("upload-lost").error());
            return true;
        };
        let file = Dropped::new(&upload.name, &upload.bytes);
        let kind = match self.kind_of(&upload.name, &file, Some(asked)) {
            Ok(kind) => kind,
            Err(error) => {
                draft.report(None, error);
                return true;
            }
        };
        if kind == Kind::Config {
            self.open_config(draft, &upload);
            return true;
        }
        if self.take_in_browser(draft, kind, &upload) {
            return true;
        }
        if kind == Kind::Font {
            self.forget_missing_font(draft, &upload.name);
        }
        if kind == asked {
            return false;
        }
        self.act(draft, kind.verb(), object);
        true
    }

    fn kind_of(&self, name: &str, file: &Dropped, asked: Option<Kind>) -> Result<Kind, Diagnostic> {
        // A config may name a list with any ending.
        let saved = self.read_saved();
        let players = saved.typed.get("players");
        if let Some(list) = players.and_then(|players| players.get("file"))
            && has_name(Path::new(&list.text().replace('\\', "/")), name)
        {
            return Ok(Kind::List);
        }
        let kind = file.kind(asked)?;
        if kind != Kind::Wording || self.workspace.browser().is_some() {
            return Ok(kind);
        }
        // These would have to replace files of the host's own, which the page never does.
        let message = if file.is_translation() {
            Message::new("dropped-translation")
        } else {
            Message::new("dropped-template")
        };
        let config = self.workspace.config_name();
        Err(message.with("file", name).with("config", config).error())
    }

    /// Replaces the form with the uploaded config, unless that cannot be read.
    fn open_config(&self, draft: &mut Draft, upload: &Upload) {
        let (config, text) = match self.read_upload(upload) {
            Ok(read) => read,
            Err(faults) => {
                let refusal = Message::new("config-not-opened").with("file", upload.name.as_str());
                draft.report(None, refusal.error());
                for fault in faults.iter() {
                    draft.report(None, fault.clone());
                }
                return;
            }
        };
        // A duel would hide most of what was opened.
        draft.form.clear(occasion::FIELD);
        if let Some(browser) = self.workspace.browser() {
            let name = self.workspace.config_name();
            browser.store(Path::new(&name), upload.bytes.clone());
            draft.start_from(self.read_saved());
            return;
        }
        // The host's own file stays as it is. The opened settings are unsaved changes to it.
        draft.start_from(self.read_saved());
        let opened = filling::form_of(&config.settings, &TypedKeys::of(&text));
        for key in KEYS {
            filling::copy(&opened, &mut draft.form, key);
        }
        // The form cannot show every fault, such as a misspelt key or a list that is not there.
        for fault in config.diagnostics.iter() {
            draft.report(None, fault.clone());
        }
    }

    fn read_upload(&self, upload: &Upload) -> Result<(Config, String), Diagnostics> {
        let text = decoding::decode(&upload.name, &upload.bytes)?;
        let config = Config::read_bytes(&upload.name, &upload.bytes, self.workspace.folder())?;
        Ok((config, text))
    }

    /// An opened config may name a font that is not in the folder. The dropped one takes its place.
    fn forget_missing_font(&self, draft: &mut Draft, name: &str) {
        let folder = self.workspace.folder();
        let base = folder.path.unwrap_or_default();
        for font in draft.form.lines("fonts") {
            let path = base.join(font.replace('\\', "/"));
            if has_name(&path, name) && !folder.world.exists(&path) {
                draft.form.remove_line("fonts", &font);
            }
        }
    }
}
