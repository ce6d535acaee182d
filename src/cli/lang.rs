//! `lang`: a translator's three commands.

use std::path::PathBuf;

use super::config_path::ConfigPath;
use super::{lang_check, output};
use crate::base::diagnostic::{Checked, Message, Warned};
use crate::base::language::Language;
use crate::i18n::Catalog;
use crate::i18n::review::starter_file;
use crate::kit::translating;
use crate::native::writing;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The config that the locales folder is beside
    #[arg(long, global = true)]
    config: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Write locales/L.ftl with every sentence, to translate, reword or remove; never overwrites
    New {
        /// A code such as et or pt-BR, or a built-in language to reword
        #[arg(value_name = "L")]
        language: String,
        /// The language to translate from [default: the nearest that there is, or en]
        #[arg(long, value_name = "L")]
        from: Option<String>,
    },
    /// Report what can be printed already, what is left, and what would print wrongly
    Check {
        /// The languages [default: those in the locales folder]
        #[arg(value_name = "L")]
        languages: Vec<String>,
        /// List all that is left to translate, and not only what comes next
        #[arg(long)]
        all: bool,
    },
    /// Show the languages, and how far each has come
    List,
}

pub fn run(arguments: Arguments) -> Checked<()> {
    let config_path = ConfigPath::of(arguments.config.as_deref());
    let catalog = Catalog::beside(&config_path.surroundings());
    match arguments.command {
        Command::New { language, from } => new(&config_path, &catalog, &language, from.as_deref()),
        Command::Check { languages, all } => {
            lang_check::run(&config_path, &catalog, &languages, all)
        }
        Command::List => list(&config_path, &catalog),
    }
}

fn new(config_path: &ConfigPath, catalog: &Catalog, code: &str, from: Option<&str>) -> Checked<()> {
    let language = Language::parse(code)?;
    let from = match from {
        Some(code) => Language::parse(code)?,
        None => catalog.nearest(&language).unwrap_or_else(Language::english),
    };
    let path = catalog.own_path(&language);
    // A file that is already there is refused below, and that is the error to give, even if the
    // source has errors too.
    let text = if path.exists() {
        String::new()
    } else {
        let stages = translating::stages(&config_path.surroundings().world)?;
        starter_file::write(catalog, &language, &from, stages)?
    };
    writing::create_new(&path, &text)?;
    let is_rewording = from == language;
    let wrote = if is_rewording {
        "wrote-rewording"
    } else {
        "wrote-translation"
    };
    let wrote = Message::new(wrote)
        .with("file", path.display().to_string())
        .with("language", language.to_string());
    output::tell(&wrote)?;
    Ok(Warned::clean(()))
}

fn list(config_path: &ConfigPath, catalog: &Catalog) -> Checked<()> {
    let stages = translating::stages(&config_path.surroundings().world)?;
    for language in catalog.languages() {
        output::say(&lang_check::status_line(catalog, &language, stages))?;
    }
    Ok(Warned::clean(()))
}
