//! The setup page in a browser. `frontend/site/setup/calls.js` is the other end.
//!
//! Its addresses lie under `/setup`, and a call's files are the config's folder. A file that the
//! host has just chosen comes with the form that acts on it, since a worker that is ended in
//! between would forget it.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use bytes::Bytes;

use super::{Call, Outcome};
use crate::web::setup::SetupApp;
use crate::web::setup::workspace::{Browser, MemoryWorkspace};

/// Has the address of the site's folder. The single file sends none.
const SITE_HEADER: &str = "site";
/// The name of a file that has just been chosen starts so. Its id and its own name follow, a line
/// each, which no config can name.
const UPLOAD: &str = "upload\n";

type Files = BTreeMap<PathBuf, Bytes>;

/// What spares the next call from reading the translations and laying out the kit again.
struct Session {
    workspace: Arc<MemoryWorkspace>,
    app: SetupApp,
}

pub fn answer(call: Call) -> Outcome {
    static LAST: Mutex<Option<Session>> = Mutex::new(None);
    answer_in(
        &mut LAST.lock().unwrap_or_else(PoisonError::into_inner),
        call,
    )
}

fn answer_in(last: &mut Option<Session>, call: Call) -> Outcome {
    let site = call.request.headers().get(SITE_HEADER);
    let site = site.and_then(|site| site.to_str().ok());
    let mut files = Files::new();
    let mut uploads = Vec::new();
    for (name, bytes) in &call.files {
        match name
            .strip_prefix(UPLOAD)
            .and_then(|rest| rest.split_once('\n'))
        {
            Some((id, own_name)) => uploads.push((id, own_name, bytes)),
            None => _ = files.insert(name.into(), bytes.clone()),
        }
    }

    last.take_if(|session| !session.goes_on_with(site, &files));
    let session = last.get_or_insert_with(|| Session::new(site, files.clone()));
    // Equal as they are, the call's own bytes are the quicker to recognise next time.
    session.workspace.files().clone_from(&files);
    for (id, name, bytes) in uploads {
        session.app.receive(id, name, bytes);
    }
    let response = session.app.answer(&call.request);
    let files = changes(&files, &session.workspace.files());
    Outcome { response, files }
}

impl Session {
    fn new(site: Option<&str>, files: Files) -> Self {
        let workspace = Arc::new(MemoryWorkspace::in_browser(site.map(str::to_owned), files));
        Self {
            app: SetupApp::new(workspace.clone(), "setup"),
            workspace,
        }
    }

    fn goes_on_with(&self, site: Option<&str>, files: &Files) -> bool {
        self.workspace.site() == site && changes(&self.workspace.files(), files).is_empty()
    }
}

fn changes(before: &Files, after: &Files) -> BTreeMap<String, Option<Bytes>> {
    let mut changes = BTreeMap::new();
    for path in before.keys() {
        if !after.contains_key(path) {
            changes.insert(path.display().to_string(), None);
        }
    }
    for (path, bytes) in after {
        // A font is too large to be compared at every key stroke.
        let is_same = |earlier: &Bytes| std::ptr::eq(&earlier[..], &bytes[..]) || earlier == bytes;
        if !before.get(path).is_some_and(is_same) {
            changes.insert(path.display().to_string(), Some(bytes.clone()));
        }
    }
    changes
}
