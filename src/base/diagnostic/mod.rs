//! Errors and warnings that say where the problem is, what it is and how to fix it.

mod host_language;
mod list;
mod message;
mod single;
mod source;
mod user_text;

pub(crate) use host_language::HostLanguage;
pub use list::Diagnostics;
pub(crate) use list::{Checked, Warned};
pub(crate) use message::{Argument, Message};
pub use single::Diagnostic;
pub(crate) use single::Remedy;
pub(crate) use source::{Source, Span, Spanned};
pub(crate) use user_text::{nearest, printable, steers_terminal};
