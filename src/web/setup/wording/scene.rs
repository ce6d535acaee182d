//! What the editor's views are made from.

use super::proof::Proof;
use super::sheets::KitSheets;
use super::subject::Subject;
use crate::base::diagnostic::Diagnostics;
use crate::base::language::Language;
use crate::web::setup::kit::Kit;

/// All that a response shows.
pub struct Scene<'a> {
    pub kit: &'a Kit,
    pub sheets: &'a KitSheets,
    pub subject: &'a Subject,
    /// The subject's, or the kit's while there is none.
    pub language: &'a Language,
    pub proof: &'a Proof,
    /// After an edit, only that message is sent.
    pub only: Option<&'a str>,
    /// Why the edit was not saved.
    pub refusal: &'a Diagnostics,
    pub focus: Option<String>,
}
