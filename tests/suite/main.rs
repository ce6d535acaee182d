//! The product from outside: the binary is run, its PDFs are read back and its scorer is used.

mod commands;
mod configs;
mod durability;
mod formats;
mod languages;
mod layouts;
mod limits;
mod mangled_input;
mod results;
mod scorer;
mod scorer_access;
mod standard_kit;
mod support;
#[cfg(feature = "system-tests")]
mod system;
mod tags;
mod templates;
mod watch;
