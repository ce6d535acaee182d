//! The file that a translator starts from. Each message quotes its source, so that a change shows.

use super::source_text;
use super::starter_forms::with_every_form;
use crate::base::diagnostic::Diagnostics;
use crate::base::language::Language;
use crate::i18n::area::Area;
use crate::i18n::catalog::Catalog;
use crate::i18n::plurals::{self, Counting};
use crate::i18n::usage::Patterns;
use crate::i18n::{locale_file, reference};

/// How many numbers are shown for each plural form.
const EXAMPLES: usize = 4;

pub fn write(
    catalog: &Catalog,
    language: &Language,
    from: &Language,
) -> Result<String, Diagnostics> {
    catalog.check_known(from)?;
    let layers = catalog.layers(from);
    if layers.diagnostics.has_errors() {
        return Err(layers.diagnostics);
    }
    let english = reference::file();
    let sources = locale_file::in_force(std::iter::once(english).chain(&layers.value));

    let patterns = Patterns::of(&layers.value);

    let mut text = introduction(language);
    let mut area = None;
    // English gives the order, the headings and the comments.
    let mut rest = after_first_paragraph(&english.source.text);
    for message in english.messages() {
        let written = format!("\n{}", message.written());
        let (before, after) = rest.split_once(&written).unwrap_or(("", rest));
        let source = sources[message.id()];
        let quote = source_text::comment_above(source, language);
        let mut before = before.to_owned();
        let own_area = Area::of(message.id());
        if area.replace(own_area) != Some(own_area) {
            let heading = heading_of(own_area);
            before = before.replacen("\n\n", &format!("\n\n{heading}\n\n"), 1);
        }
        let to_translate = with_every_form(source, &patterns, language);
        text += &format!("{before}\n{quote}\n{to_translate}");
        rest = after;
    }
    Ok(text + "\n")
}

fn heading_of(area: Area) -> String {
    let (title, note) = match area {
        Area::Paper => (
            "PART 1 OF 3: THE PAPER",
            "With this part done, everything that is printed is in your language.",
        ),
        Area::Scorer => (
            "PART 2 OF 3: THE SCORER",
            "The paper ends here. This part is what the guests read on their phones.",
        ),
        Area::Setup => (
            "PART 3 OF 3: THE SETUP PAGE",
            "The scorer ends here. Only the host reads this part, and you may leave it as it is.",
        ),
    };
    let rule = "=".repeat(title.len());
    format!("### {rule}\n### {title}\n### {rule}\n### {note}")
}

/// A file's first paragraph says which language it is in, and the introduction takes its place.
fn after_first_paragraph(file: &str) -> &str {
    file.split_once("###\n").map_or("", |(_, rest)| rest)
}

fn introduction(language: &Language) -> String {
    let mut forms = String::new();
    for form in plurals::forms(language, Counting::Cardinal) {
        let numbers = form.numbers.iter().take(EXAMPLES);
        let examples: Vec<String> = numbers.map(u32::to_string).collect();
        forms += &format!("###   [{}] for {}\n", form.name, examples.join(", "));
    }
    format!(
        "### The kit and the scorer in the language whose code is `{language}`.\n\
         ###\n\
         ### Translate the text after each = sign. \
             Leave the ids, the $variables and the [forms] as they are,\n\
         ### and the comments too: the one with a > keeps the source, \
             so that a change in it can be reported.\n\
         ### `sankaskepp lang check {language}` says what is left, \
             and `sankaskepp build --lang {language}` prints the kit.\n\
         ###\n\
         ### Where a text depends on a number, it has a line for each of this language's forms, \
             with a * before the last:\n\
         ###\n\
         {forms}\
         ###\n"
    )
}
