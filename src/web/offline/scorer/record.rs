//! An evening as a phone stores it, and as it is saved to a file. The two are the same JSON,
//! but that a file also has the results as a hand-over.

use std::collections::BTreeSet;
use std::time::Duration;

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use crate::base::limits;
use crate::base::names::is_respelling;
use crate::config::{Evening, clean_name};
use crate::game::scores::Scores;
use crate::game::{PlayerId, Tournament};
use crate::share::began::Began;
use crate::share::kit_id::{KitId, KitSignature};
use crate::share::link::{Link, LinkFault, Names};
use crate::web::scorer::log::{self, Logged};
use crate::web::scorer::sender::is_play;

const FORMAT: &str = "sankaskepp evening";
const VERSION: u32 = 2;
/// Enough for every group's code, and as many reprints.
const MOST_LINKS: usize = *limits::PLAYERS.end() + 1;

/// The fields that every version of the format has.
#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
}

/// The JSON of a record, so its fields are a file format. It needs no plan, because a link always
/// gives the same one.
#[derive(Serialize, Deserialize)]
struct RecordJson<Events> {
    #[serde(flatten)]
    header: Header,
    links: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<Option<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    began: Option<Began>,
    changed: u64,
    events: Events,
    /// Only in a file, and last, where any scorer's hand-over page finds it.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    handover: Option<String>,
}

#[derive(Clone)]
pub struct Record {
    /// A link of the latest print, and then each other link that has added something.
    links: Vec<Link>,
    /// Printed names that fitted in no link here, and came with a hand-over.
    names: Vec<Option<String>>,
    /// `None` until a match has an entry.
    pub began: Option<Began>,
    /// When the latest entry was made, or else when the evening was opened, in seconds since 1970.
    pub changed: u64,
    pub events: Vec<Logged>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecordFault {
    /// Some other kind of file.
    Foreign,
    Damaged,
    Newer,
}

impl Record {
    pub fn new(link: &Link, now: Duration) -> Self {
        Self {
            links: vec![link.clone()],
            names: Vec::new(),
            began: None,
            changed: now.as_secs(),
            events: Vec::new(),
        }
    }

    /// Migrates version 1, whose events are those of a log of format 2. Whether the events make
    /// sense is left to [`Self::scores`].
    pub fn read(bytes: &[u8]) -> Result<Self, RecordFault> {
        let header = match serde_json::from_slice::<Header>(bytes) {
            Ok(header) if header.format == FORMAT => header,
            Err(_) if String::from_utf8_lossy(bytes).contains(FORMAT) => {
                return Err(RecordFault::Damaged);
            }
            _ => return Err(RecordFault::Foreign),
        };
        if header.version > VERSION {
            return Err(RecordFault::Newer);
        }
        let written: RecordJson<Vec<Logged>> =
            serde_json::from_slice(bytes).map_err(|_| RecordFault::Damaged)?;
        if written.links.is_empty() || written.links.len() > MOST_LINKS {
            return Err(RecordFault::Damaged);
        }
        let mut links = Vec::new();
        for fragment in &written.links {
            links.push(Link::parse(fragment).map_err(|fault| match fault {
                LinkFault::Newer => RecordFault::Newer,
                _ => RecordFault::Damaged,
            })?);
        }
        let signature = |link: &Link| KitSignature::of_evening(&link.evening);
        let mut reprints = links
            .iter()
            .filter(|link| link.kit_id() != links[0].kit_id());
        if reprints.any(|link| !signature(link).has_plan_of(&signature(&links[0]))) {
            return Err(RecordFault::Damaged);
        }
        // Version 1 only says when its last entry was made.
        let first_play = written.events.iter().find(|logged| is_play(logged));
        let began = first_play.map(|logged| Began {
            at: logged.at.unwrap_or(written.changed),
            utc_offset: None,
        });
        let mut record = Self {
            links,
            names: written.names,
            began: written.began.or(began),
            changed: written.changed,
            events: written.events,
        };
        if header.version < VERSION {
            log::migrate_events(record.tournament(), &mut record.events)
                .map_err(|_| RecordFault::Damaged)?;
        }
        Ok(record)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Logged> {
        self.events.iter().filter(|logged| logged.event.is_entry())
    }

    pub fn has_entries(&self) -> bool {
        self.entries().next().is_some()
    }

    /// Whether it has every entry of the other. The two may have been migrated at different points.
    pub fn continues(&self, other: &Self) -> bool {
        let mut own = self.entries();
        other.entries().all(|logged| own.next() == Some(logged))
    }

    /// Whether the two have the same first entry, and so are copies of one evening.
    pub fn starts_like(&self, other: &Self) -> bool {
        self.has_entries() && self.entries().next() == other.entries().next()
    }

    pub fn write(&self) -> Bytes {
        self.write_with(None)
    }

    pub fn write_with(&self, handover: Option<String>) -> Bytes {
        let written = RecordJson {
            header: Header {
                format: FORMAT.to_owned(),
                version: VERSION,
            },
            links: self.links.iter().map(Link::to_string).collect(),
            names: self.names.clone(),
            began: self.began,
            changed: self.changed,
            events: &self.events,
            handover,
        };
        let json = serde_json::to_vec(&written).expect("a record is plain data");
        json.into()
    }

    pub fn link(&self) -> &Link {
        &self.links[0]
    }

    /// Of each print that the evening has been opened with, the latest first.
    pub fn kit_ids(&self) -> impl Iterator<Item = KitId> {
        self.links.iter().map(Link::kit_id)
    }

    pub fn signature(&self) -> KitSignature {
        KitSignature::of_evening(&self.evening())
    }

    /// Whether the evening has been played with this very print.
    pub fn knows(&self, link: &Link) -> bool {
        self.kit_ids().any(|own| own == link.kit_id())
    }

    /// Whether the link is of the latest print.
    pub fn is_printed_as(&self, link: &Link) -> bool {
        self.link().kit_id() == link.kit_id()
    }

    /// The link, unless a reprint has replaced it.
    pub fn latest_print<'a>(&'a self, link: &'a Link) -> &'a Link {
        if self.is_printed_as(link) {
            link
        } else {
            self.link()
        }
    }

    /// The record with what the link adds. A print that is new to it gives it its names and its
    /// title, so old paper never brings an old spelling back. `None` for another kit's link.
    pub fn with_link(&self, link: &Link) -> Option<Self> {
        let mut record = self.clone();
        if self.knows(link) {
            if self.lacks_something_of(link) && self.links.len() < MOST_LINKS {
                // Before the links of older prints, whose names count for less.
                let is_same_print = |own: &Link| own.kit_id() == link.kit_id();
                let last = self.links.iter().rposition(is_same_print)?;
                record.links.insert(last + 1, link.clone());
            }
            return Some(record);
        }
        self.signature()
            .compare(&KitSignature::of_evening(&link.evening))?;
        record.links.insert(0, link.clone());
        record.links.truncate(MOST_LINKS);
        record.scores().is_ok().then_some(record)
    }

    /// The record with this known print as the latest, as after a correction that was taken back.
    pub fn with_latest(mut self, link: &Link) -> Option<Self> {
        self.links.sort_by_key(|own| own.kit_id() != link.kit_id());
        self.scores().is_ok().then_some(self)
    }

    /// Whether the link has a name or an absent guest that no link of its print has here.
    fn lacks_something_of(&self, link: &Link) -> bool {
        let same_print = self
            .links
            .iter()
            .filter(|own| own.kit_id() == link.kit_id());
        let known: Vec<&Evening> = same_print.map(|own| &own.evening).collect();
        link.evening.tournament.players().iter().any(|player| {
            let has_name = known
                .iter()
                .any(|own| own.tournament.name(player.id).is_some());
            let is_absent = known.iter().any(|own| own.absent.contains(&player.id));
            (player.name.is_some() && !has_name)
                || (link.evening.absent.contains(&player.id) && !is_absent)
        })
    }

    /// Fills in the names that fitted in no link. A blank kit stays blank.
    pub fn learn_names(&mut self, names: &[Option<String>]) {
        if !self.lacks_names() {
            return;
        }
        self.names
            .resize(self.link().evening.tournament.players().len(), None);
        for (own, name) in self.names.iter_mut().zip(names) {
            if own.is_none() {
                own.clone_from(name);
            }
        }
    }

    /// A later copy of this evening, with the prints and the names that only this one knows.
    pub fn continued_by(&self, saved: &Self) -> Self {
        let (mut record, other) = if self.knows(saved.link()) {
            (self.clone(), saved)
        } else {
            (saved.clone(), self)
        };
        for link in &other.links {
            if record.knows(link) {
                record = record.with_link(link).unwrap_or(record);
            } else if record.links.len() < MOST_LINKS {
                record.links.push(link.clone());
            }
        }
        record.learn_names(&other.names);
        record.events.clone_from(&saved.events);
        (record.began, record.changed) = (saved.began, saved.changed);
        if record.scores().is_ok() {
            record
        } else {
            saved.clone()
        }
    }

    /// With every name that is known, as the latest print that has it spells it.
    pub fn tournament(&self) -> Tournament {
        let mut players = self.link().evening.tournament.players().to_vec();
        for player in &mut players {
            player.name = self.printed_name(player.id).map(str::to_owned);
        }
        self.link().evening.tournament.with_players(players)
    }

    fn printed_name(&self, player: PlayerId) -> Option<&str> {
        let mut links = self.links.iter();
        let name = links.find_map(|link| link.evening.tournament.name(player));
        name.or_else(|| self.names.get(player.index())?.as_deref())
    }

    /// A code does not say when it was printed, so no code brings an absent guest back. A newcomer
    /// in that guest's place is not absent.
    fn absent(&self) -> BTreeSet<PlayerId> {
        let mut absent = BTreeSet::new();
        for Link { evening, .. } in &self.links {
            absent.extend(evening.absent.iter().filter(|&&guest| {
                match (evening.tournament.name(guest), self.printed_name(guest)) {
                    (Some(then), Some(now)) => is_respelling(then, now),
                    _ => true,
                }
            }));
        }
        absent
    }

    /// Whether the paper may have names that fitted in none of the links.
    pub fn lacks_names(&self) -> bool {
        let tournament = self.tournament();
        let mut players = tournament.players().iter();
        self.links.iter().all(|link| link.names != Names::All)
            && players.any(|player| player.name.is_none())
    }

    /// With every name that any of the links has.
    pub fn evening(&self) -> Evening {
        let printed = &self.link().evening;
        Evening {
            tournament: self.tournament(),
            title: printed.title.clone(),
            date: printed.date.clone(),
            absent: self.absent(),
        }
    }

    /// Fails if an event makes no sense, or leaves a name that nobody could have entered.
    pub fn scores(&self) -> Result<Scores, RecordFault> {
        let mut scores = Scores::new(self.tournament());
        for logged in &self.events {
            scores = scores
                .replay(&logged.event, &logged.decided)
                .map_err(|_| RecordFault::Damaged)?;
        }
        for player in scores.named_players() {
            let name = player.name.unwrap_or_default();
            if name.chars().count() > limits::NAME_CHARS || clean_name(&name) != name {
                return Err(RecordFault::Damaged);
            }
        }
        Ok(scores)
    }
}
