//! What the scorer's templates and the setup page's have in common.

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Kwargs;
use minijinja::{Environment, UndefinedBehavior, Value};

use crate::i18n::{Argument, Locale};

/// An environment in which an undefined variable is an error. The caller adds the templates.
pub fn strict_environment() -> Environment<'static> {
    let mut environment = Environment::new();
    let syntax = SyntaxConfig::builder()
        .trim_blocks(true)
        .lstrip_blocks(true)
        .build();
    environment.set_syntax(syntax.unwrap_or_default());
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment
}

/// Formats a message with a template's arguments. Integers are passed as numbers, so that they can
/// select a plural form.
pub fn label(locale: &Locale, id: &str, given: &Kwargs) -> String {
    let mut arguments: Vec<Argument> = Vec::new();
    for name in given.args() {
        let value: Value = given.get(name).unwrap_or_default();
        if value.is_integer() {
            arguments.push((name, value.as_i64().into()));
        } else {
            arguments.push((name, value.to_string().into()));
        }
    }
    locale.text(id, &arguments)
}
