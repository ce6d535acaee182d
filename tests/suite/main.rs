//! The product from outside: the binary is run, its PDFs are read back and its scorer is used.

mod bronze;
mod changes;
mod commands;
mod configs;
#[cfg(unix)]
mod connections;
mod duel;
mod durability;
mod font_licences;
mod format_errors;
mod formats;
mod given_players;
mod handover;
mod host_messages;
mod host_pages;
mod keepers;
mod languages;
mod larger_scorer;
mod layouts;
mod limits;
mod logo;
mod mangled_input;
mod markdown;
mod name_lists;
#[cfg(target_os = "linux")]
mod no_arguments;
mod paper_evening;
mod piles;
mod places;
mod player_sheets;
mod protocols;
mod released_routes;
mod reprints;
mod results;
mod room;
mod rule_sheet;
mod schedules;
mod scorer;
mod scorer_access;
mod setup_access;
mod setup_files;
mod setup_scorer;
mod ships;
mod ships_scorer;
mod site_codes;
mod standard_kit;
mod suggestions;
mod support;
#[cfg(feature = "system-tests")]
mod system;
mod tags;
mod templates;
mod terminal_language;
mod translating;
mod watch;
mod yaml_slips;
