//! Turns clap's errors, which are only in English, into translated diagnostics.

use std::error::Error;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::output;
use crate::base::diagnostic::{Argument, Diagnostic, Diagnostics, Message};

const WRONG_USAGE: u8 = 2;

pub fn refuse(error: &clap::Error, wants_json: bool) -> ExitCode {
    let diagnostics = explain(error);
    if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        output::note(&error.to_string());
    } else {
        output::report_all(&diagnostics);
    }
    if wants_json {
        output::failure_as_json(&diagnostics);
    }
    ExitCode::from(WRONG_USAGE)
}

fn explain(error: &clap::Error) -> Diagnostics {
    let from_own_parser = error.source().and_then(|cause| cause.downcast_ref());
    match from_own_parser {
        Some(diagnostics) => Diagnostics::clone(diagnostics),
        None => translated(error).into(),
    }
}

fn translated(error: &clap::Error) -> Diagnostic {
    let arguments = context(error, ContextKind::InvalidArg);
    let argument = arguments.join(" ");
    let value = context(error, ContextKind::InvalidValue).concat();
    let others = context(error, ContextKind::PriorArg);
    let message = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let command = context(error, ContextKind::InvalidSubcommand).concat();
            Message::new("usage-unknown-command").with("command", command)
        }
        ErrorKind::UnknownArgument => {
            Message::new("usage-unknown-argument").with("argument", argument)
        }
        ErrorKind::MissingRequiredArgument => Message::new("usage-missing-arguments")
            .with("arguments", Argument::all_of(as_code(&arguments))),
        ErrorKind::InvalidValue if value.is_empty() => {
            Message::new("usage-missing-value").with("argument", argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            Message::new("usage-invalid-value")
                .with("argument", argument)
                .with("value", value)
        }
        ErrorKind::ArgumentConflict if others == arguments => {
            Message::new("usage-repeated").with("argument", argument)
        }
        ErrorKind::ArgumentConflict if !others.is_empty() => Message::new("usage-conflict")
            .with("argument", argument)
            .with("others", Argument::one_of(as_code(&others))),
        _ => Message::new("usage-wrong").with("cause", first_paragraph(error)),
    };
    message.error().with_help(help_for(error))
}

fn help_for(error: &clap::Error) -> Message {
    for kind in [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
    ] {
        // The likeliest comes last.
        if let Some(meant) = context(error, kind).pop() {
            return Message::new("help-usage-meant").with("meant", meant);
        }
    }
    let values = context(error, ContextKind::ValidValue);
    if !values.is_empty() {
        return Message::new("help-usage-values").with("values", Argument::one_of(values));
    }
    if error
        .source()
        .is_some_and(|cause| cause.is::<std::num::ParseIntError>())
    {
        return Message::new("help-usage-number");
    }
    Message::new("help-usage")
}

fn context(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        _ => Vec::new(),
    }
}

fn as_code(arguments: &[String]) -> impl Iterator<Item = String> {
    arguments.iter().map(|argument| format!("`{argument}`"))
}

fn first_paragraph(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines = text.trim_start_matches("error: ").lines().map(str::trim);
    let paragraph: Vec<&str> = lines.take_while(|line| !line.is_empty()).collect();
    paragraph.join(" ")
}
