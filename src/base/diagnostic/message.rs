//! A message to the host, before it is translated: an id in `locales/host`, and arguments.

use std::io::{self, ErrorKind};

use super::user_text::shortened;

/// The Fluent message says what is wrong, and its `.help` attribute how to fix it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub(super) id: &'static str,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Argument {
    Number(i64),
    /// Text that is not translated, such as a path or a key.
    Text(String),
    Message(Message),
    /// "A, B and C"
    AllOf(Vec<Argument>),
    /// "A, B or C"
    OneOf(Vec<Argument>),
    /// Items with a separator that is the same in every language.
    Joined(Vec<Argument>, &'static str),
}

impl Message {
    pub fn new(id: &'static str) -> Self {
        Self {
            id,
            arguments: Vec::new(),
        }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }
}

impl Argument {
    /// A user's text in quotation marks, cut short enough for a message.
    pub fn quoted(text: &str) -> Self {
        Message::new("quoted").with("text", shortened(text)).into()
    }

    pub fn all_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::AllOf(items.into_iter().map(Into::into).collect())
    }

    pub fn one_of(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::OneOf(items.into_iter().map(Into::into).collect())
    }

    pub fn joined(items: impl IntoIterator<Item = impl Into<Self>>, between: &'static str) -> Self {
        Self::Joined(items.into_iter().map(Into::into).collect(), between)
    }
}

impl From<i64> for Argument {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<u64> for Argument {
    fn from(number: u64) -> Self {
        Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::from(number as u64)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// Common errors get a translated message. Others keep the operating system's text, which may be in
/// another language.
impl From<&io::Error> for Argument {
    fn from(error: &io::Error) -> Self {
        let id = match error.kind() {
            ErrorKind::NotFound => "system-not-found",
            ErrorKind::PermissionDenied => "system-permission-denied",
            ErrorKind::AlreadyExists | ErrorKind::NotADirectory => "system-file-in-the-way",
            ErrorKind::IsADirectory => "system-is-folder",
            ErrorKind::ReadOnlyFilesystem => "system-read-only",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "system-no-space",
            ErrorKind::FileTooLarge => "system-file-too-large",
            ErrorKind::ResourceBusy => "system-busy",
            ErrorKind::InvalidFilename => "system-invalid-name",
            _ => return Self::Text(error.to_string()),
        };
        Message::new(id).into()
    }
}
