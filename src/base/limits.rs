//! Limits on user input. `docs/configuration.md` lists those that a host may meet.
//!
//! A bound that belongs to one algorithm or file format, such as the length of the scorer's key, is
//! defined beside its code instead.

use std::ops::RangeInclusive;
use std::time::Duration;

pub const PLAYERS: RangeInclusive<usize> = 2..=100;
pub const MATCHES_EACH: RangeInclusive<usize> = 1..=99;
pub const GRID_SIDE: RangeInclusive<i64> = 2..=26;
pub const SHIPS: usize = 10;
pub const HOUSE_RULES: usize = 20;
pub const HOUSE_RULE_CHARS: usize = 500;
pub const POINTS: RangeInclusive<i64> = -1000..=1000;
pub const NAME_CHARS: usize = 200;
pub const URL_BYTES: usize = 300;
/// The fragment of a link to the site's scorer. The most players with the longest names need less.
pub const LINK_BYTES: usize = 140_000;
pub const LANGUAGES: usize = 20;
pub const LANGUAGE_TAG_BYTES: usize = 35;
/// Rows that are not empty, including those of people who declined.
pub const LIST_ROWS: usize = 1_000;
pub const LIST_COLUMNS: usize = 1_000;
/// Cells that are not empty.
pub const LIST_CELLS: usize = 25_000;
/// How many columns may be joined to make one name.
pub const NAME_PARTS: usize = 5;
pub const PAGES: usize = 5_000;

pub const INPUT_BYTES: u64 = 1_000_000;
pub const FONT_BYTES: u64 = 100_000_000;
pub const FONT_FILES: usize = 20;
/// After this many characters that no font has, only the system fonts that are already in use are
/// searched.
pub const MISSING_CHARACTERS: usize = 10;

pub const WORKBOOK_BYTES: u64 = 50_000_000;
pub const WORKBOOK_SHEETS: usize = 100;
/// A little more than Excel allows.
pub const WORKBOOK_STYLES: usize = 66_000;
/// The list of the files in the archive of an `.xlsx` or `.ods`.
pub const WORKBOOK_DIRECTORY_BYTES: usize = 2_000_000;
/// The texts and styles that the sheets of an `.xlsx` or `.xls` share, decompressed.
pub const WORKBOOK_SHARED_BYTES: usize = 24_000_000;
/// All the sheets of an `.ods`, decompressed. They are one file, which is skimmed to find them.
pub const ODS_CONTENT_BYTES: usize = 64_000_000;
/// All the sheets that are read in a search for the names, decompressed.
pub const WORKBOOK_SEARCH_BYTES: usize = 24_000_000;
/// One sheet, decompressed.
pub const SHEET_BYTES: usize = 16_000_000;
/// A sheet that is read even when the search has used up its limit.
pub const SMALL_SHEET_BYTES: usize = 100_000;
/// From A1 to the last filled row and column.
pub const SHEET_CELLS: usize = 100_000;
pub const SHEET_TEXT_BYTES: usize = INPUT_BYTES as usize;

pub const IMAGE_BYTES: u64 = 20_000_000;
pub const IMAGE_MEGAPIXELS: usize = 25;
/// In pixels.
pub const IMAGE_SIDE: usize = 16_000;

/// Counted with aliases expanded.
pub const YAML_VALUES: usize = 10_000;
/// Also with aliases expanded. It is more than a file's size, as decoding can make a text longer.
pub const YAML_TEXT_BYTES: usize = 2 * INPUT_BYTES as usize;
pub const YAML_DEPTH: usize = 16;
/// Each line's length times the brackets opened so far, which bounds the scanner's time.
pub const YAML_SCAN_STEPS: usize = 50_000_000;
/// Commas, colons and the like: a rough count of the values that the scanner keeps in memory.
pub const YAML_SEPARATORS: usize = 5 * YAML_VALUES;

pub const MESSAGES: usize = 2_000;
pub const MESSAGE_BYTES: usize = 8_000;
/// Opening braces and brackets in one message, which bounds the parser's recursion.
pub const MESSAGE_BRACKETS: usize = 100;
/// How long a chain of messages that refer to other messages may be.
pub const MESSAGE_DEPTH: usize = 10;

/// minijinja's fuel counts instructions, which bounds both time and memory.
pub const TEMPLATE_FUEL: u64 = 100_000;
pub const TEMPLATE_TIME: Duration = Duration::from_millis(700);
pub const TAG_BYTES: usize = 1_000;
pub const TEMPLATE_BRANCHES: usize = 100;
pub const RULES_BYTES: usize = 100_000;
pub const MARKDOWN_DEPTH: usize = 6;
pub const TABLE_COLUMNS: usize = 8;
pub const TABLE_CELLS: usize = 4_000;

/// More than anyone reads in one run.
pub const DIAGNOSTICS: usize = 500;

/// Rows in the setup page's guest list. It is more than can play, so that the host can choose whom
/// to remove.
pub const SETUP_ROWS: usize = 2 * *PLAYERS.end();

/// A form that is posted to the scorer.
pub const FORM_BYTES: usize = 8_192;
pub const ENTRY_ID_BYTES: usize = 64;
/// An evening that a phone has saved to a file.
pub const SAVED_EVENING_BYTES: usize = 20_000_000;
#[cfg_attr(target_family = "wasm", expect(dead_code))]
pub const OPEN_STREAMS: usize = 400;

/// Results that one scorer hands another, with the form that carries them.
pub const HAND_OVER_BYTES: usize = 500_000;
/// How many things (matches, names and the like) a hand-over may have a history for. The largest
/// evening has fewer.
pub const HAND_OVER_TOPICS: usize = 11_000;
/// Entries in one history. Of a longer one, only the present state is handed over.
pub const HAND_OVER_HISTORY: usize = 2_000;
/// Of those entries, the ones that are not shots.
pub const HAND_OVER_CORRECTIONS: usize = 60;

/// Files of one ending that may be dropped on the setup page.
pub const DROPPED_FILES: usize = 50;
/// The setup page's form, which may hold a pasted guest list.
#[cfg_attr(target_family = "wasm", expect(dead_code))]
pub const SETUP_FORM_BYTES: u64 = 4 * INPUT_BYTES;
