//! What a scorer hands over: the whole of it as a link, and in parts that a camera can read.

use std::collections::BTreeMap;

use super::bytes::{self, Writer};
use super::format;
use crate::game::Answer;
use crate::game::history::{Account, Fact, Story, Topic};
use crate::game::scores::{Entry, Record, Scores, Status};

/// A QR code of 105 modules a side, which leaves each three pixels on a small phone.
const CODE_BYTES: usize = 1_000;
/// What a code holds of matches even where the evening's link and names take all the room.
const LEAST_MATCH_BYTES: usize = 200;

pub struct Offer<'a> {
    scores: &'a Scores,
    /// The site's scorer with this evening in its fragment.
    site_link: Option<&'a str>,
    pub account: Account,
}

/// Some matches. Each part has all that is not a match, so they can be taken in any order.
pub struct Part {
    /// `None` if it has every table's.
    pub table: Option<usize>,
    pub stories: Vec<Story>,
}

impl<'a> Offer<'a> {
    pub fn of(scores: &'a Scores, site_link: Option<&'a str>) -> Self {
        let mut account = scores.account();
        for story in &mut account.stories {
            if !bytes::is_within_limits(&story.history) {
                story.history = match story.topic {
                    Topic::Match { number, .. } => shortest_history(scores.record_numbered(number)),
                    _ => vec![story.latest().clone()],
                };
            }
        }
        Self {
            scores,
            site_link,
            account,
        }
    }

    pub fn whole(&self) -> String {
        self.text(&self.account)
    }

    pub fn text_of(&self, part: &Part) -> String {
        self.text(&self.account_with(&part.stories))
    }

    /// One if all fits a code. Otherwise one for each table, or as many as a table needs.
    pub fn parts(&self) -> Vec<Part> {
        let mut by_table: BTreeMap<usize, Vec<Story>> = BTreeMap::new();
        for story in &self.account.stories {
            if let Topic::Match { number, .. } = story.topic
                && let Some(matchup) = self.scores.matchup(number)
            {
                by_table
                    .entry(matchup.table)
                    .or_default()
                    .push(story.clone());
            }
        }
        if by_table.is_empty() || self.whole().len() <= CODE_BYTES {
            let stories = by_table.into_values().flatten().collect();
            return vec![Part {
                table: None,
                stories,
            }];
        }
        let characters_left = CODE_BYTES.saturating_sub(self.text(&self.account_with(&[])).len());
        // Four characters of base64 hold three bytes.
        let room = (characters_left * 3 / 4).max(LEAST_MATCH_BYTES);
        let mut parts = Vec::new();
        for (table, stories) in by_table {
            for stories in self.in_batches(stories, room) {
                let table = (self.scores.tournament.tables > 1).then_some(table);
                parts.push(Part { table, stories });
            }
        }
        parts
    }

    fn in_batches(&self, stories: Vec<Story>, room: usize) -> Vec<Vec<Story>> {
        let mut batches: Vec<Vec<Story>> = Vec::new();
        let mut used = 0;
        for story in stories {
            let mut writer = Writer::new(self.scores.tournament.game.grid);
            writer.story(&story);
            used += writer.bytes.len();
            match batches.last_mut() {
                Some(batch) if used <= room => batch.push(story),
                _ => {
                    batches.push(vec![story]);
                    used = writer.bytes.len();
                }
            }
        }
        batches
    }

    fn account_with(&self, matches: &[Story]) -> Account {
        let all = self.account.stories.iter();
        let others = all.filter(|story| !matches!(story.topic, Topic::Match { .. }));
        Account {
            late_guests: self.account.late_guests.clone(),
            stories: others.chain(matches).cloned().collect(),
        }
    }

    fn text(&self, account: &Account) -> String {
        let results = format::write(self.scores, account);
        match self.site_link {
            Some(link) => format!("{link}&{results}"),
            None => results,
        }
    }
}

/// How the match stands, without the way there.
fn shortest_history(record: &Record) -> Vec<Fact> {
    let mut entries = Vec::new();
    match (record.play(), record.status()) {
        (Some(play), _) => {
            entries.push(Entry::Start { side: play.starter });
            entries.extend(play.shots().iter().map(|shot| Entry::Shot {
                cell: shot.cell,
                hit: shot.answer.is_hit(),
                sunk: shot.answer == Answer::Sunk,
            }));
        }
        (None, Status::Done(hits)) => entries.push(Entry::Result { hits }),
        (None, Status::Walkover(side)) => entries.push(Entry::Walkover { side }),
        (None, _) => {}
    }
    entries.into_iter().map(Fact::Entry).collect()
}
