//! The one way in which a guest's name is shortened, on paper and on screens.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

/// What stands between the people who share a name, as in "Anna & Bo".
const JOINERS: [&str; 9] = ["&", "+", "/", ",", "and", "och", "og", "und", "ja"];

/// The forms of each name, from the whole name to the shortest: "Anna-Karin Andersson",
/// "Anna-Karin A.", "Anna-Karin".
///
/// No shorter form could stand for another of the `names`, so each guest may be shown in any of
/// their forms. A first name is never cut, and nobody is left out of "Anna & Bo".
pub fn short_forms(names: &[&str]) -> Vec<Vec<String>> {
    let names: Vec<Name> = names.iter().map(|text| Name::new(text)).collect();
    let mut all_forms = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let is_distinct = |beginnings: &Vec<Beginning>| {
            let lowercase: Vec<String> = beginnings.iter().map(|kept| folded(kept.text)).collect();
            let mut others = names[..index].iter().chain(&names[index + 1..]);
            !others.any(|other| other.begins_with(&lowercase))
        };
        let mut candidates = Vec::new();
        for words in (1..name.most_words()).rev() {
            let mut cuts = (1..=name.longest_word(words)).map(|letters| name.cut(words, letters));
            candidates.extend(cuts.find(is_distinct));
        }
        candidates.extend(Some(name.cut(1, 0)).filter(is_distinct));

        let mut forms = vec![name.text.to_owned()];
        for beginnings in candidates {
            let form = name.written_with(&beginnings);
            let is_shorter = |longer: &String| form.chars().count() < longer.chars().count();
            if forms.last().is_some_and(is_shorter) {
                forms.push(form);
            }
        }
        all_forms.push(forms);
    }
    all_forms
}

/// Without what a reader would not tell two names apart by.
fn folded(text: &str) -> String {
    let characters = text.chars().filter(|&c| c != '.' && !c.is_whitespace());
    characters.flat_map(char::to_lowercase).collect()
}

struct Name<'a> {
    text: &'a str,
    people: Vec<Person>,
}

struct Person {
    /// Where each word is in the name's text. There is at least one.
    words: Vec<Range<usize>>,
    folded: String,
}

/// What is kept of one person's name.
struct Beginning<'a> {
    text: &'a str,
    ends_inside_a_word: bool,
}

impl<'a> Name<'a> {
    fn new(text: &'a str) -> Self {
        let mut people = Vec::new();
        let mut words: Vec<Range<usize>> = Vec::new();
        for (start, piece) in text.split_word_bound_indices() {
            let end = start + piece.len();
            if JOINERS.contains(&piece) {
                people.extend(Person::new(text, std::mem::take(&mut words)));
            } else if !piece.trim().is_empty() {
                match words.last_mut() {
                    Some(word) if word.end == start => word.end = end,
                    _ => words.push(start..end),
                }
            }
        }
        people.extend(Person::new(text, words));
        Self { text, people }
    }

    fn most_words(&self) -> usize {
        let counts = self.people.iter().map(|person| person.words.len());
        counts.max().unwrap_or(0)
    }

    /// The most letters that anybody has in the word with this index.
    fn longest_word(&self, index: usize) -> usize {
        let people = self.people.iter();
        let words = people.filter_map(|person| person.words.get(index));
        let lengths = words.map(|word| self.text[word.clone()].graphemes(true).count());
        lengths.max().unwrap_or(0)
    }

    fn begins_with(&self, beginnings: &[String]) -> bool {
        let mut pairs = self.people.iter().zip(beginnings);
        beginnings.len() <= self.people.len()
            && pairs.all(|(person, beginning)| person.folded.starts_with(beginning))
    }

    /// Of each person, so many whole `words`, and so many `letters` of the next.
    fn cut(&self, words: usize, letters: usize) -> Vec<Beginning<'a>> {
        let people = self.people.iter();
        people
            .map(|person| person.cut(self.text, words, letters))
            .collect()
    }

    fn written_with(&self, beginnings: &[Beginning]) -> String {
        let mut form = String::new();
        let mut done = 0;
        for (person, beginning) in self.people.iter().zip(beginnings) {
            form += &self.text[done..person.range().start];
            form += beginning.text;
            if beginning.ends_inside_a_word {
                form.push('.');
            }
            done = person.range().end;
        }
        form + &self.text[done..]
    }
}

impl Person {
    fn new(text: &str, words: Vec<Range<usize>>) -> Option<Self> {
        let folded = folded(&text[words.first()?.start..words.last()?.end]);
        Some(Self { words, folded })
    }

    fn range(&self) -> Range<usize> {
        self.words[0].start..self.words[self.words.len() - 1].end
    }

    fn cut<'a>(&self, text: &'a str, words: usize, letters: usize) -> Beginning<'a> {
        let up_to = |end, ends_inside_a_word| Beginning {
            text: &text[self.range().start..end],
            ends_inside_a_word,
        };
        let Some(next) = self.words.get(words) else {
            return up_to(self.range().end, false);
        };
        if letters == 0 {
            return up_to(self.words[words - 1].end, false);
        }
        // A number or a remark in brackets makes no sense without its end.
        let is_plain = |word: &Range<usize>| text[word.clone()].starts_with(char::is_alphabetic);
        if !self.words[1..=words].iter().all(is_plain) {
            return up_to(self.range().end, false);
        }
        let clusters: Vec<&str> = text[next.clone()].graphemes(true).collect();
        let kept = &clusters[..letters.min(clusters.len())];
        // A full stop in place of one letter saves nothing.
        let saves_room = kept.len() + 1 < clusters.len();
        let is_letter = |cluster: &&str| cluster.starts_with(char::is_alphabetic);
        if saves_room && kept.last().is_some_and(is_letter) {
            up_to(next.start + kept.concat().len(), true)
        } else {
            up_to(next.end, false)
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::seeded::seeded;

    fn shortest(names: &[&str]) -> Vec<String> {
        let forms = short_forms(names).into_iter();
        forms.map(|mut forms| forms.pop().unwrap()).collect()
    }

    #[test]
    fn a_name_loses_its_end_step_by_step() {
        assert_eq!(
            short_forms(&["Anna Maria Lind", "Bo Ek", "Cia (Bos mamma)"]),
            [
                vec!["Anna Maria Lind", "Anna Maria L.", "Anna M.", "Anna"],
                vec!["Bo Ek", "Bo"],
                vec!["Cia (Bos mamma)", "Cia"],
            ]
        );
    }

    #[test]
    fn as_much_is_kept_as_tells_two_guests_apart() {
        for (names, expected) in [
            (
                ["Anna-Karin Andersson", "Anna-Karin Berg"],
                ["Anna-Karin A.", "Anna-Karin B."],
            ),
            (["Åsa Almgren", "åsa Axelsson"], ["Åsa Al.", "åsa Ax."]),
            (["Anna B.", "Anna Berglund"], ["Anna B.", "Anna Be."]),
            (["Anna", "Anna Berg"], ["Anna", "Anna B."]),
            (["Bo Lind", "Bo Lind"], ["Bo Lind", "Bo Lind"]),
            (["Lag 1234", "Lag 2234"], ["Lag 1234", "Lag 2234"]),
        ] {
            assert_eq!(shortest(&names), expected);
        }
    }

    #[test]
    fn nobody_is_left_out_of_a_pair() {
        assert_eq!(
            shortest(&["Anna & Bo", "Cia Lind och Dan Berg", "Eva Holm/Finn"]),
            ["Anna & Bo", "Cia och Dan", "Eva/Finn"]
        );
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn no_shorter_form_looks_like_any_form_of_another_name(
            names in prop::collection::vec("[Aaå]{1,2}(( | & |-|, )[AabÅ.2]{1,4}){0,3}", 1..8)
        ) {
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            let all = short_forms(&names);
            for (index, forms) in all.iter().enumerate() {
                prop_assert_eq!(&forms[0], names[index]);
                prop_assert!(forms.is_sorted_by(|a, b| a.chars().count() > b.chars().count()));
                for form in &forms[1..] {
                    prop_assert_eq!(form.matches('&').count(), forms[0].matches('&').count());
                    let mut others = all[..index].iter().chain(&all[index + 1..]).flatten();
                    prop_assert!(others.all(|other| other.to_lowercase() != form.to_lowercase()));
                }
            }
        }
    }
}
