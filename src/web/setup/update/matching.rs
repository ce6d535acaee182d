//! Finds the people of an earlier reading in a new one, and among guests who came another way.

use crate::base::names::is_respelling;
use crate::web::setup::baseline::Person;
use crate::web::setup::names;

/// Pairs off the items of two lists. Each is used once, and the first pairing stands.
pub struct Matching {
    /// For each item on the left, its partner on the right.
    pub partners: Vec<Option<usize>>,
    pub is_used: Vec<bool>,
}

impl Matching {
    pub fn new(left: usize, right: usize) -> Self {
        Self {
            partners: vec![None; left],
            is_used: vec![false; right],
        }
    }

    /// Gives each item that is still free the first free one that fits.
    pub fn first(&mut self, fits: impl Fn(usize, usize) -> bool) {
        for left in self.free_left() {
            if let Some(right) = self.free_right().find(|&right| fits(left, right)) {
                self.partners[left] = Some(right);
                self.is_used[right] = true;
            }
        }
    }

    /// Pairs off only those free items that fit each other and no other.
    pub fn only(&mut self, fits: impl Fn(usize, usize) -> bool) {
        let mut fitting = Vec::new();
        for left in self.free_left() {
            let rights = self.free_right().filter(|&right| fits(left, right));
            fitting.extend(rights.take(2).map(|right| (left, right)));
        }
        for &(left, right) in &fitting {
            let rivals = fitting.iter().filter(|own| own.0 == left || own.1 == right);
            if rivals.count() == 1 {
                self.partners[left] = Some(right);
                self.is_used[right] = true;
            }
        }
    }

    fn free_left(&self) -> Vec<usize> {
        let all = 0..self.partners.len();
        all.filter(|&left| self.partners[left].is_none()).collect()
    }

    fn free_right(&self) -> impl Iterator<Item = usize> + use<> {
        let all = 0..self.is_used.len();
        Vec::from_iter(all.filter(|&right| !self.is_used[right])).into_iter()
    }
}

pub fn keys(people: &[Person]) -> Vec<String> {
    people.iter().map(|one| names::key(&one.name)).collect()
}

/// For each of the earlier people, their index among the new ones. The surest signs come first.
pub fn find(earlier: &[Person], new: &[Person]) -> Vec<Option<usize>> {
    let (earlier_keys, new_keys) = (keys(earlier), keys(new));
    let name = |e: usize, n: usize| earlier_keys[e] == new_keys[n];
    let row = |e: usize, n: usize| earlier[e].row == new[n].row;
    let address =
        |e: usize, n: usize| new[n].address.is_some() && earlier[e].address == new[n].address;
    let mut matching = Matching::new(earlier.len(), new.len());
    // Somebody who has replied again has two rows, and is the one of them that counts.
    let counts = |e: usize, n: usize| new[n].is_taken || !earlier[e].is_taken;
    matching.first(|e, n| name(e, n) && row(e, n) && counts(e, n));
    matching.first(|e, n| name(e, n) && address(e, n) && counts(e, n));
    matching.first(|e, n| name(e, n) && counts(e, n));
    matching.first(|e, n| name(e, n) && row(e, n));
    matching.first(|e, n| name(e, n) && address(e, n));
    matching.first(name);
    // The name is read from another column, or has been corrected in the list.
    matching.first(row);
    matching.only(address);
    matching.only(|e, n| {
        let has_other_address = earlier[e].address.is_some() && new[n].address.is_some();
        !has_other_address && is_respelling(&earlier[e].name, &new[n].name)
    });
    matching.partners
}

/// How many of these keys are also the key of one of `people`.
pub fn count_among(wanted: &[String], people: &[Person]) -> usize {
    let known = keys(people);
    let mut matching = Matching::new(wanted.len(), known.len());
    matching.first(|left, right| wanted[left] == known[right]);
    matching.partners.iter().flatten().count()
}
