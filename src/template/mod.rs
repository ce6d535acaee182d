//! Runs the rule sheet's template with minijinja, and reads the resulting Markdown into a document.
//! Values that are put into the template are escaped, and never become markup.
//!
//! Depends on `base` and `i18n`.

mod depth;
pub mod document;
pub mod markdown;
mod output;
mod removal;
mod tags;
mod text;
mod traced;
mod warnings;

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, LazyLock, mpsc};

use minijinja::syntax::SyntaxConfig;
use minijinja::value::{Kwargs, Serde};
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value};
use serde::Serialize;

use self::depth::check_depth;
use self::traced::Traced;
use crate::base::diagnostic::{Diagnostic, Diagnostics, Message, Source, Warned};
use crate::base::limits;
use crate::base::world::{self, Folder, World};
use crate::i18n::Locale;
use crate::i18n::renamed;

pub const BUILT_IN: &str = include_str!("../../templates/rules.md");
pub const FOLDER: &str = "templates";
pub const FILE: &str = "rules.md";

const RECURSION_LIMIT: usize = 50;
/// A minijinja error may quote any amount of the template, so it is cut to this length.
const CAUSE_CHARS: usize = 200;

/// The host's own template, or else the built-in one.
pub fn load(folder: &Folder) -> Result<Arc<Source>, Diagnostic> {
    if let Some(folder_path) = &folder.path {
        let path = folder_path.join(FOLDER).join(FILE);
        if folder.world.exists(&path) {
            let text = world::read_text(&*folder.world, &path)?;
            return Ok(Source::new(path.display().to_string(), text));
        }
    }
    Ok(built_in())
}

/// The template that comes with the program.
pub fn built_in() -> Arc<Source> {
    Source::new(format!("{FILE} (built in)"), BUILT_IN)
}

/// The built-in template is compiled once, however many kits are made.
static COMPILED_BUILT_IN: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let prepared = tags::prepare(&built_in()).value;
    compile(&prepared).expect("the built-in template is well formed")
});

pub struct Inputs<Variables> {
    pub variables: Variables,
    /// Arguments for the messages that the template prints.
    pub arguments: Vec<(&'static str, String)>,
    /// The variables that the template ought to use.
    pub expected: Vec<&'static str>,
}

pub struct Rendered {
    pub markdown: Traced,
    /// The expected variables that the template does not name.
    pub unused: Vec<&'static str>,
}

pub fn render(
    world: &dyn World,
    template: &Arc<Source>,
    locale: &Arc<Locale>,
    inputs: Inputs<impl Serialize>,
) -> Result<Warned<Rendered>, Diagnostic> {
    let inputs = Inputs {
        variables: Value::from(Serde(&inputs.variables)),
        arguments: inputs.arguments,
        expected: inputs.expected,
    };
    if template.text == BUILT_IN {
        return evaluate(template, locale, inputs);
    }
    check_depth(template)?;
    // minijinja's fuel does not limit the walk through a deeply nested value, so the template runs
    // with a large stack and a time limit.
    let (sender, receiver) = mpsc::channel();
    let job = {
        let template = template.clone();
        let locale = locale.clone();
        move || _ = sender.send(evaluate(&template, &locale, inputs))
    };
    let outcome = world.run_guarded(limits::TEMPLATE_TIME, Box::new(job));
    if let Ok(result) = receiver.try_recv() {
        return result;
    }
    let fault = match outcome {
        Err(error) if error.kind() != io::ErrorKind::TimedOut => {
            Message::new("template-cannot-run").with("cause", error.to_string())
        }
        _ => Message::new("template-too-slow")
            .with("most", limits::TEMPLATE_TIME.as_millis().to_string()),
    };
    Err(fault.error().in_file(&template.name))
}

fn evaluate(
    template: &Arc<Source>,
    locale: &Arc<Locale>,
    inputs: Inputs<Value>,
) -> Result<Warned<Rendered>, Diagnostic> {
    let Inputs {
        variables,
        arguments,
        expected,
    } = inputs;
    let mut context = BTreeMap::new();
    for number in &locale.numbers {
        context.insert(number.name.to_owned(), Value::from(number.value));
    }
    context.insert("language".to_owned(), locale.language.to_string().into());
    for name in variables.try_iter().into_iter().flatten() {
        context.insert(
            name.to_string(),
            variables.get_item(&name).unwrap_or_default(),
        );
    }
    let names: Vec<String> = context.keys().cloned().collect();
    let given = texts_in(&variables, &arguments);

    let mut warnings = Diagnostics::default();
    let prepared = tags::prepare(template).gather(&mut warnings);
    let explained = |error| explain(&prepared, &error, &names);
    let mut environment = if template.text == BUILT_IN {
        COMPILED_BUILT_IN.clone()
    } else {
        compile(&prepared).map_err(explained)?
    };
    add_messages(&mut environment, locale.clone(), arguments);
    let compiled = environment.get_template(FILE).map_err(explained)?;
    // Fuel keeps the output to a few megabytes.
    let (output, pieces) = compiled
        .render_with_spans(Value::from(context))
        .map_err(explained)?;
    if output.len() > limits::RULES_BYTES {
        let error = Message::new("rules-too-large").with("most", limits::RULES_BYTES.to_string());
        let span = pieces
            .iter()
            .find(|piece| piece.output_range().end > limits::RULES_BYTES)
            .map(|piece| prepared.span(piece.source_range()));
        return Err(error.error().in_file(&template.name).at(span.as_ref()));
    }
    let markdown = output::trace(&prepared, &output, &pieces, &given);

    let mut unused = expected;
    if !unused.is_empty() {
        let used = compiled.undeclared_variables(false);
        unused.retain(|&name| !used.contains(name));
    }
    if template.text != BUILT_IN {
        warnings.append(markdown.diagnostics);
    }
    let markdown = markdown.value;
    Ok(Warned::new(Rendered { markdown, unused }, warnings))
}

/// All the variables and arguments, as text.
fn texts_in(variables: &Value, arguments: &[(&str, String)]) -> Vec<String> {
    let mut texts = vec![variables.to_string()];
    texts.extend(arguments.iter().map(|(_, text)| text.clone()));
    texts
}

fn compile(prepared: &Traced) -> Result<Environment<'static>, Error> {
    let syntax = SyntaxConfig::builder()
        .trim_blocks(true)
        .lstrip_blocks(true)
        .build()?;
    let mut environment = Environment::new();
    environment.set_syntax(syntax);
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_fuel(Some(limits::TEMPLATE_FUEL));
    environment.set_recursion_limit(RECURSION_LIMIT);
    // A namespace can contain itself, and printing it would then never end.
    environment.remove_global("namespace");
    environment.set_formatter(|output, _, value| Ok(output.write_str(&text::as_markdown(value))?));
    environment.add_template_owned(FILE, prepared.text().to_owned())?;
    Ok(environment)
}

/// Gives the template the function `t`.
fn add_messages(
    environment: &mut Environment<'static>,
    locale: Arc<Locale>,
    arguments: Vec<(&'static str, String)>,
) {
    environment.add_function("t", move |id: &str, own: Kwargs| {
        let printed = renamed::successor(id).unwrap_or(id);
        text::message(&locale, printed, &own, &arguments)
    });
}

fn explain(prepared: &Traced, error: &Error, variables: &[String]) -> Diagnostic {
    let compare = Message::new("help-compare-template").with("variables", variables.join(", "));
    let diagnostic = match error.kind() {
        ErrorKind::OutOfFuel => Message::new("template-too-many-steps")
            .with("most", limits::TEMPLATE_FUEL.to_string())
            .error(),
        ErrorKind::UndefinedError => Message::new("template-name-undefined")
            .error()
            .with_help(compare),
        kind => {
            let cause = match error.detail() {
                Some(detail) => detail.chars().take(CAUSE_CHARS).collect(),
                None => kind.to_string(),
            };
            let fault = Message::new("template-broken").with("cause", cause);
            fault.error().with_help(compare)
        }
    };
    let line_start = |line: usize| {
        let earlier = prepared
            .text()
            .split_inclusive('\n')
            .take(line.saturating_sub(1));
        let start = earlier.map(str::len).sum();
        start..start
    };
    let range = error.range().or(error.line().map(line_start));
    let span = range.map(|range| prepared.span(range));
    diagnostic
        .in_file(&prepared.template().name)
        .at(span.as_ref())
}
