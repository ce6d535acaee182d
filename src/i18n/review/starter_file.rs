//! The file that a translator starts from. Each message quotes its source, so that a change shows.

use super::source_text;
use super::stages::{Goal, Stages};
use super::starter_forms::with_every_form;
use crate::base::diagnostic::Diagnostics;
use crate::base::language::Language;
use crate::i18n::catalog::Catalog;
use crate::i18n::locale_file::Definition;
use crate::i18n::plurals::{self, Counting};
use crate::i18n::usage::Patterns;
use crate::i18n::{locale_file, reference};

/// How many numbers are shown for each plural form.
const EXAMPLES: usize = 4;
/// With one of these words, an English comment goes on from the comment before it.
const POINTING_BACK: [&str; 10] = [
    "The same",
    "the same",
    "Instead,",
    "Its ",
    "In its place",
    "ter that",
    "fore that",
    "Below that",
    "Under that",
    "Beside that",
];

#[cfg_attr(target_family = "wasm", expect(dead_code))]
pub fn write(
    catalog: &Catalog,
    language: &Language,
    from: &Language,
    stages: &Stages,
) -> Result<String, Diagnostics> {
    catalog.check_known(from)?;
    let layers = catalog.layers(from);
    if layers.diagnostics.has_errors() {
        return Err(layers.diagnostics);
    }
    let english = reference::file();
    let sources = locale_file::in_force(std::iter::once(english).chain(&layers.value));

    let patterns = Patterns::of(&layers.value);

    let mut text = introduction(language) + &about_variables(&english.source.text);
    let in_english: Vec<Definition> = english.messages().collect();
    let order = stages.order();
    let parts: Vec<_> = order.chunk_by(|a, b| a.0 == b.0).collect();
    let mut previous = "";
    for (index, part) in parts.iter().enumerate() {
        let goal = part[0].0;
        text += &heading(goal, index + 1, parts.len());
        let mut section = None;
        for &(_, id) in *part {
            let Some(place) = in_english.iter().position(|message| message.id() == id) else {
                continue;
            };
            // The standard sheets are in reading order, which goes back and forth among sections.
            let own_section = section_of(in_english[place]);
            if goal >= Goal::Paper && section.replace(own_section) != Some(own_section) {
                text += &format!("\n{own_section}\n");
            }
            let comment = comment(&in_english[..=place], previous);
            let quote = source_text::comment_above(sources[id], language);
            let to_translate = with_every_form(sources[id], &patterns, language);
            text += &format!("\n{comment}{quote}\n{to_translate}\n");
            previous = id;
        }
    }
    Ok(text)
}

/// The comment of the last of `so_far`, which are English messages. If it goes on from one that is
/// not `above` it in the new file, it says which.
fn comment(so_far: &[Definition], above: &str) -> String {
    let [earlier @ .., message] = so_far else {
        return String::new();
    };
    let lines = message.comment();
    let points_back = |line: &&str| POINTING_BACK.iter().any(|words| line.contains(words));
    let mut comment = String::new();
    if let Some(before) = earlier.last().filter(|before| before.id() != above)
        && lines.first().is_some_and(points_back)
    {
        comment += &format!("# (Goes on from the comment of `{}`.)\n", before.id());
    }
    for line in lines {
        comment += format!("# {line}").trim_end();
        comment.push('\n');
    }
    comment
}

/// The heading that an English message stands under.
fn section_of(english: Definition<'_>) -> &str {
    let mut lines = english.file.source.text[..english.start()].lines();
    lines.rfind(|line| line.starts_with("## ")).unwrap_or("")
}

fn heading(goal: Goal, number: usize, count: usize) -> String {
    let (title, note) = match goal {
        Goal::RuleSheet => (
            "THE STANDARD RULE SHEET",
            "In the order that it is read. With this part done, it can be printed.\n\
             ### In the rules, **two stars** make text bold and *one star* makes it italic.",
        ),
        Goal::StandardKit | Goal::OwnKit => (
            "THE REST OF THE STANDARD KIT",
            "The protocol and the player sheets. With this part done, the kit can be printed.",
        ),
        Goal::Paper => (
            "THE REST OF THE PAPER",
            "What only other evenings need, such as groups, finals, ships and duels, \
             and then the results.",
        ),
        Goal::Scorer => (
            "THE SCORER",
            "The paper ends here. This part is what the guests read on their phones.",
        ),
        Goal::Setup => (
            "THE SETUP PAGE",
            "The scorer ends here. Only the host reads this part: you may leave it, or delete it.",
        ),
    };
    let title = format!("PART {number} OF {count}: {title}");
    let rule = "=".repeat(title.len());
    format!("\n### {rule}\n### {title}\n### {rule}\n### {note}\n")
}

/// The head of the English file, less its first paragraph, which says what language it is in.
fn about_variables(english: &str) -> String {
    let lines = english.split_inclusive('\n');
    let head = lines.take_while(|line| line.starts_with("###"));
    head.skip_while(|line| *line != "###\n").skip(1).collect()
}

fn introduction(language: &Language) -> String {
    let mut forms = String::new();
    for form in plurals::forms(language, Counting::Cardinal) {
        let zero = (plurals::form_of_zero(language) == form.name).then_some(&0);
        let numbers = zero.into_iter().chain(&form.numbers).take(EXAMPLES);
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
         ### To leave a sentence out of the kit, make its text {{ \"\" }}.\n\
         ###\n\
         ### Where a text depends on a number, it has a line for each of this language's forms, \
             with a * before the last:\n\
         ###\n\
         {forms}\
         ###\n"
    )
}
