//! A guest list as it was dropped, pasted or named by the config, before it is read.

use bytes::Bytes;

use crate::guest_list::{self, Choice, Input, Reading};

#[derive(Clone)]
pub struct List {
    /// `None` for pasted text.
    pub file_name: Option<String>,
    pub bytes: Bytes,
}

impl List {
    pub fn file(name: &str, bytes: Bytes) -> Self {
        Self {
            file_name: Some(name.to_owned()),
            bytes,
        }
    }

    pub fn read(&self, choice: &Choice) -> Reading {
        let Some(name) = &self.file_name else {
            let text = String::from_utf8_lossy(&self.bytes);
            return guest_list::read("", Input::Pasted(&text), choice);
        };
        guest_list::read(name, Input::File(&self.bytes), choice)
    }
}
