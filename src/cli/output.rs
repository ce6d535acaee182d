//! Writes text, JSON and diagnostics to the terminal.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use annotate_snippets::Renderer;
use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use serde::Serialize;

use super::locale;
use crate::base::diagnostic::{
    Checked, Diagnostic, Diagnostics, Message, printable, steers_terminal,
};
use crate::config::PrintSettings;

/// Writes to stdout. A closed pipe, as after `head`, is not an error.
pub fn write(bytes: &[u8]) -> Result<(), Diagnostic> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Message::new("output-unwritable")
                .with("cause", &error)
                .error())
        }
        _ => Ok(()),
    }
}

/// A message in the terminal's language.
pub fn words(message: &Message) -> String {
    locale::language().say(message)
}

/// A line in the terminal's language, on stdout.
pub fn tell(message: &Message) -> Result<(), Diagnostic> {
    say(&words(message))
}

/// Lines for people, on stdout.
pub fn say(text: &str) -> Result<(), Diagnostic> {
    let safe: String = text.lines().map(|line| printable(line) + "\n").collect();
    write(safe.as_bytes())
}

/// Lines for people, on stderr.
pub fn note(text: &str) {
    for line in text.lines() {
        _ = writeln!(io::stderr(), "{}", printable(line));
    }
}

pub fn json(value: &impl Serialize) -> Result<(), Diagnostic> {
    let text = serde_json::to_string(value).expect("reports are plain data");
    let mut safe = String::with_capacity(text.len() + 1);
    for character in text.chars() {
        // serde_json escapes only the controls that JSON forbids.
        if steers_terminal(character) {
            safe += &format!("\\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    safe.push('\n');
    write(safe.as_bytes())
}

pub fn failure_as_json(diagnostics: &Diagnostics) {
    #[derive(Serialize)]
    struct Failure<'a> {
        ok: bool,
        diagnostics: &'a Diagnostics,
    }
    _ = json(&Failure {
        ok: false,
        diagnostics,
    });
}

pub fn has_colour(stream: &impl RawStream) -> bool {
    AutoStream::choice(stream) != ColorChoice::Never
}

pub fn report(diagnostic: &Diagnostic) {
    // The stream takes the colours out where they would not show.
    _ = writeln!(
        anstream::stderr(),
        "{}\n",
        diagnostic.render(&Renderer::styled(), locale::language())
    );
}

pub fn report_all(diagnostics: &Diagnostics) {
    for diagnostic in diagnostics.iter() {
        report(diagnostic);
    }
}

/// Shows a command's warnings or errors.
pub fn conclude(as_json: bool, result: Checked<()>) -> ExitCode {
    match result {
        Ok(done) => {
            report_all(&done.diagnostics);
            ExitCode::SUCCESS
        }
        Err(errors) => {
            report_all(&errors);
            if as_json {
                failure_as_json(&errors);
            }
            ExitCode::FAILURE
        }
    }
}

/// "6 sheets", or "6 sheets (12 pages, printed on both sides)".
pub fn sheets(pages: usize, print_settings: &PrintSettings) -> Message {
    if print_settings.duplex {
        Message::new("paper-both-sides")
            .with("sheets", print_settings.sheets_for(pages))
            .with("pages", pages)
    } else {
        Message::new("paper-one-side").with("sheets", pages)
    }
}
