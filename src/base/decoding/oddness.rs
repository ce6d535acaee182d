//! How unlike written words a text is, as it becomes when it is read in the wrong code page.

use unicode_script::{Script, UnicodeScript};

const UNUSUAL: usize = 1;
const UNLIKELY: usize = 4;

const COMMON_LETTERS: &str = "åäöæøüßéèëáíóúñçãšžÅÄÖÆØÜÉÁÍÓÚÇŠŽ";
const VOWELS: &str = "aeiouyáéíóúýāēīūėAEIOUY";
/// The signs that may stand between two letters, before a word, and after one.
const SIGNS_WITHIN: &str = "’´–—\u{a0}\u{ad}";
const SIGNS_BEFORE: &str = "“”‘«»•·\u{feff}";
const SIGNS_AFTER: &str = "“”‘«»…ªº";
/// Signs that may stand anywhere but beside a letter.
const SIGNS_APART: &str = "€£§°";
/// Letters to Unicode, but not to a reader.
const LETTERLIKE_SIGNS: &str = "ªºµƒˆˇﬁﬂ";

/// For a host in western Europe, where some letters are less usual than others.
pub fn oddness(text: &str) -> usize {
    let is_unusual = |&c: &char| {
        !c.is_ascii() && is_letter(c) && c.script() == Script::Latin && !COMMON_LETTERS.contains(c)
    };
    oddness_in_any_language(text) + UNUSUAL * text.chars().filter(is_unusual).count()
}

pub fn oddness_in_any_language(text: &str) -> usize {
    let padded: Vec<char> = format!("  {text} ").chars().collect();
    let mut total = 0;
    for &[earlier, before, this, after] in padded.array_windows() {
        if this.is_ascii() {
            continue;
        }
        if is_letter(this) {
            total += oddness_of_letter(earlier, before, this, after);
        } else {
            total += oddness_of_sign(before, this, after);
        }
    }
    total
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() && !LETTERLIKE_SIGNS.contains(character)
}

fn oddness_of_sign(before: char, sign: char, after: char) -> usize {
    let is_among = |sets: &[&str]| sets.iter().any(|set| set.contains(sign));
    let is_in_place = match (is_letter(before), is_letter(after)) {
        (true, true) => is_among(&[SIGNS_WITHIN]),
        (false, true) => is_among(&[SIGNS_WITHIN, SIGNS_BEFORE]),
        (true, false) => is_among(&[SIGNS_WITHIN, SIGNS_AFTER]),
        (false, false) => is_among(&[SIGNS_WITHIN, SIGNS_BEFORE, SIGNS_AFTER, SIGNS_APART]),
    };
    if !is_in_place {
        return UNLIKELY;
    }
    // Before a small letter, it stands where a letter could.
    UNUSUAL * usize::from(after.is_lowercase())
}

fn oddness_of_letter(earlier: char, before: char, letter: char, after: char) -> usize {
    if letter.script() != Script::Latin {
        let is_among_latin = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
        let is_misplaced_capital = letter.is_uppercase() && before.is_lowercase();
        return UNLIKELY * usize::from(is_among_latin || is_misplaced_capital);
    }
    let is_misplaced_capital = letter.is_uppercase()
        && is_letter(before)
        && (before.is_lowercase() || after.is_lowercase());
    let is_before_capital = letter.is_lowercase() && after.is_uppercase();
    // Ã and Â before a sign are how UTF-8 looks in Windows-1252.
    let is_first_half = "ÃÂ".contains(letter) && !after.is_ascii();
    if is_misplaced_capital || is_before_capital || is_first_half {
        return UNLIKELY;
    }
    // Mac Roman has ä and ö where Windows-1252 has Š and š.
    let lacks_vowel = "šŠ".contains(letter)
        && is_letter(before)
        && before.is_ascii()
        && !VOWELS.contains(before)
        && !VOWELS.contains(after);
    // Another alphabet, read as Latin, is nothing but accented letters.
    let is_in_long_run = [earlier, before, after].iter().all(|c| !c.is_ascii());
    let is_small_initial = letter.is_lowercase() && !is_letter(before);
    let doubts = [lacks_vowel, is_in_long_run, is_small_initial];
    UNUSUAL * doubts.into_iter().filter(|&holds| holds).count()
}
