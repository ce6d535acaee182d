//! What the scorer's templates and the setup page's have in common.

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Kwargs;
use minijinja::{Environment, UndefinedBehavior, Value};

use crate::i18n::{Argument, Locale};

/// It has no templates or messages yet.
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

/// A whole number stays a number, so that it can choose a plural form.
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
