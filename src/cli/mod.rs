//! The command line, with one file for each command. May depend on every folder but `browser`, and
//! is not compiled for wasm.

mod build;
mod changed;
mod check;
mod config_path;
mod evening_list;
mod given_players;
mod init;
mod lang;
mod lang_check;
mod locale;
mod no_arguments;
mod open;
mod output;
mod parts;
mod printing;
mod progress;
mod recording;
mod report;
mod results;
mod serve;
mod suggest;
mod template;
mod usage;
mod watch;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::base::diagnostic::{Checked, Warned};
use crate::config;

const LICENCES: [&str; 3] = [
    include_str!("../../LICENSE-MIT"),
    include_str!("../../LICENSE-APACHE"),
    include_str!("../../NOTICE"),
];

/// Prints the kit for an evening's Battleships tournament, and keeps the score on the guests'
/// phones.
#[derive(Parser)]
#[command(
    version,
    after_help = "With no CONFIG, tournament.yaml is used if it is there, \
                  and else the standard tournament."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Set up the evening on a page in the browser, with the kit in view
    Open(open::Arguments),
    /// Write the kit as a PDF for each language
    Build(build::Arguments),
    /// Do everything that build does and say what it would print, but write nothing
    Check(check::Arguments),
    /// Offer evenings that fit a number of guests, minutes and tables
    Suggest(suggest::Arguments),
    /// Write a commented config to start from
    Init(init::Arguments),
    /// Run the scorer that the QR code leads to
    Serve(serve::Arguments),
    /// Show the scorer's results, or write them with diplomas
    Results(results::Arguments),
    /// Reword or remove the kit's sentences, or translate them
    Lang(lang::Arguments),
    /// Give the rule sheet another structure; to change its sentences, use open or lang
    Template(template::Arguments),
    /// Print the config's JSON Schema, for editors
    Schema,
    /// Print a script that completes commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Print the licences of this program and of the fonts in it
    Licences,
}

/// Runs the `sankaskepp` command. The first argument is the program's name.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    if arguments.len() == 1 && no_arguments::is_in_terminal() {
        return no_arguments::run();
    }
    match Arguments::try_parse_from(&arguments) {
        Ok(Arguments { command }) => output::conclude(command.wants_json(), command.run()),
        Err(error) if !error.use_stderr() => {
            output::conclude(false, print_text(&error.to_string()))
        }
        Err(error) => usage::refuse(
            &error,
            arguments.iter().any(|argument| argument == "--json"),
        ),
    }
}

impl Command {
    fn wants_json(&self) -> bool {
        match self {
            Self::Build(arguments) => arguments.json,
            Self::Check(arguments) => arguments.json,
            Self::Suggest(arguments) => arguments.json,
            Self::Results(arguments) => arguments.json,
            _ => false,
        }
    }

    fn run(self) -> Checked<()> {
        match self {
            Self::Build(arguments) if arguments.watch => watch::run(&arguments),
            Self::Build(arguments) => build::run(&arguments),
            Self::Open(arguments) => open::run(&arguments),
            Self::Check(arguments) => check::run(&arguments),
            Self::Suggest(arguments) => suggest::run(&arguments),
            Self::Init(arguments) => init::run(arguments),
            Self::Serve(arguments) => serve::run(&arguments),
            Self::Results(arguments) => results::run(&arguments),
            Self::Lang(arguments) => lang::run(arguments),
            Self::Template(arguments) => template::run(&arguments),
            Self::Schema => print_text(&format!("{:#}", config::schema::schema())),
            Self::Completions { shell } => print_completions(shell),
            Self::Licences => print_text(&LICENCES.join("\n\n")),
        }
    }
}

fn print_text(text: &str) -> Checked<()> {
    output::say(text)?;
    Ok(Warned::clean(()))
}

fn print_completions(shell: clap_complete::Shell) -> Checked<()> {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut Arguments::command(),
        env!("CARGO_PKG_NAME"),
        &mut script,
    );
    output::write(&script)?;
    Ok(Warned::clean(()))
}
