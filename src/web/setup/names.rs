//! Compares guests' names, and takes a pair's name apart.

pub const JOINER: &str = " & ";

/// The name without regard to case, punctuation and the order of its words.
pub fn key(name: &str) -> String {
    let lowercase = name.to_lowercase();
    let mut words: Vec<&str> = lowercase.split(|c: char| !c.is_alphanumeric()).collect();
    words.retain(|word| !word.is_empty());
    if words.is_empty() {
        return name.trim().to_owned();
    }
    words.sort_unstable();
    words.join(" ")
}

/// The two names of a pair.
pub fn halves(name: &str) -> Option<[&str; 2]> {
    let (first, second) = name.split_once(JOINER)?;
    Some([first.trim(), second.trim()])
}

/// Which of a pair's names is `name`.
pub fn half_of(pair: &str, name: &str) -> Option<usize> {
    halves(pair)?.iter().position(|half| key(half) == key(name))
}

/// One half of a pair's name and the other. `None` for somebody who plays alone.
pub fn split(name: &str, half: Option<usize>) -> Option<(&str, &str)> {
    let [first, second] = halves(name)?;
    Some(if half? == 0 {
        (first, second)
    } else {
        (second, first)
    })
}

/// The reverse of [`split`].
pub fn join(own: &str, partner: &str, half: Option<usize>) -> String {
    if half == Some(0) {
        [own, partner]
    } else {
        [partner, own]
    }
    .join(JOINER)
}
