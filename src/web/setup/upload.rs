//! A file that the page has sent, kept in memory until the form says what it is for.

use bytes::Bytes;

use super::SetupApp;
use crate::base::limits;
use crate::config::clean_name;

pub struct Upload {
    pub name: String,
    pub bytes: Bytes,
}

impl SetupApp {
    /// Holds a file for the action that has its `id`.
    pub fn receive(&self, id: &str, name: &str, bytes: &Bytes) {
        let upload = Upload {
            name: clean_name(name).chars().take(limits::NAME_CHARS).collect(),
            bytes: bytes.clone(),
        };
        self.uploads.keep(id, upload);
    }
}
