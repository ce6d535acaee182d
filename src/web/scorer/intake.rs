//! The only path by which the scores change: an entry is checked, stored, and only then applied.
//!
//! An entry with an id gets the same answer however often it arrives, so a phone can send it until
//! it hears back.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::Duration;

use super::entries::{self, Refusal, Subject};
use super::log::{Contents, EventLog, Logged};
use super::questions::{self, Question, Tap};
use crate::base::limits;
use crate::game::scores::{Event, Scores};
use crate::web::Platform;
use crate::web::exchange::Fields;

/// By this many refusals later, no delayed copy of a request is still on its way.
const REFUSALS_REMEMBERED: usize = 1_000;

pub struct Submission<'a> {
    pub subject: Subject,
    pub action: &'a str,
    pub form: &'a Fields,
    pub phone: Option<&'a str>,
}

pub struct Intake {
    log: Box<dyn EventLog>,
    evening_id: u32,
    saved_ids: HashSet<String>,
    /// Remembered so that a delayed copy is not accepted after the phone was told that it was
    /// refused.
    refused_ids: VecDeque<(String, Refusal)>,
    latest_taps: HashMap<Subject, Tap>,
}

impl Intake {
    pub fn new(log: Box<dyn EventLog>, contents: Contents, now: Duration) -> Self {
        let mut latest_taps = HashMap::new();
        for Logged { event, .. } in &contents.events {
            // Other events need no such guard: a repeat of one is refused, or changes nothing.
            let subject = match *event {
                Event::Match { number, .. } => Subject::Match(number),
                Event::Join { .. } => Subject::Evening,
                _ => continue,
            };
            latest_taps.insert(subject, Tap::from_log(event.clone(), now));
        }
        Self {
            log,
            evening_id: contents.evening_id,
            saved_ids: contents
                .events
                .into_iter()
                .filter_map(|logged| logged.id)
                .collect(),
            refused_ids: VecDeque::new(),
            latest_taps,
        }
    }

    /// The new scores, once the entry is stored. `None` if it was stored before.
    pub fn take(
        &mut self,
        submission: &Submission,
        scores: &Scores,
        platform: &dyn Platform,
    ) -> Result<Option<Scores>, Refusal> {
        let id = submission.form.get("entry");
        if id.is_empty() {
            return self.take_new(submission, None, scores, platform);
        }
        if id.len() > limits::ENTRY_ID_BYTES {
            return Err(Refusal::Form);
        }
        if self.saved_ids.contains(id) {
            return Ok(None);
        }
        if let Some((_, refusal)) = self.refused_ids.iter().find(|(refused, _)| refused == id) {
            return Err(*refusal);
        }
        let taken = self.take_new(submission, Some(id), scores, platform);
        match taken {
            Ok(_) => _ = self.saved_ids.insert(id.to_owned()),
            // This refusal is not remembered, because the disk may have space on the next try.
            Err(Refusal::NotSaved) => {}
            Err(refusal) => self.remember_refusal(id, refusal),
        }
        taken
    }

    fn remember_refusal(&mut self, id: &str, refusal: Refusal) {
        if self.refused_ids.len() == REFUSALS_REMEMBERED {
            self.refused_ids.pop_front();
        }
        self.refused_ids.push_back((id.to_owned(), refusal));
    }

    fn take_new(
        &mut self,
        submission: &Submission,
        id: Option<&str>,
        scores: &Scores,
        platform: &dyn Platform,
    ) -> Result<Option<Scores>, Refusal> {
        let Submission {
            subject,
            action,
            form,
            phone,
        } = *submission;
        if form.has("evening") && form.get("evening").parse() != Ok(self.evening_id) {
            return Err(Refusal::OtherEvening);
        }
        let freshness = entries::check_fresh(scores, subject, form);
        let event = match entries::event(scores, subject, action, form, platform) {
            Ok(event) => event,
            Err(Refusal::NotFound) => return Err(Refusal::NotFound),
            // A stale form may be why the entry makes no sense, so report that first.
            Err(refusal) => return Err(freshness.err().unwrap_or(refusal)),
        };
        let tap = Tap {
            event,
            phone: phone.map(str::to_owned),
            at: platform.now(),
            waited: Duration::from_millis(form.get("waited").parse().unwrap_or(0)),
            is_by_script: id.is_some(),
            form: form.clone(),
        };
        let asking = Asking::of(form);
        let latest = self.latest_taps.get(&subject);
        if latest.is_some_and(|earlier| tap.is_copy_of(earlier)) {
            return Ok(None);
        }
        let is_repeat = latest.is_some_and(|earlier| tap.repeats(earlier));
        if is_repeat && asking == Asking::Everything {
            return Err(Refusal::Ask(Question::Repeat));
        }
        freshness?;
        let after = scores.after(&tap.event).map_err(Refusal::Foul)?;
        if asking != Asking::Nothing
            && let Some(question) = questions::about_loss(&tap.event, scores, &after)
        {
            return Err(Refusal::Ask(question));
        }

        let logged = Logged {
            id: id.map(str::to_owned),
            event: tap.event.clone(),
        };
        if let Err(error) = self.log.append(scores.version, &logged) {
            platform.report(&error);
            return Err(Refusal::NotSaved);
        }
        self.latest_taps.insert(subject, tap);
        Ok(Some(after))
    }
}

/// Which confirmations a form wants, from its field `ask`.
#[derive(Clone, Copy, PartialEq)]
pub enum Asking {
    Everything,
    Losses,
    Nothing,
}

impl Asking {
    fn of(form: &Fields) -> Self {
        let named = [Self::Everything, Self::Losses]
            .into_iter()
            .find(|asking| asking.name() == form.get("ask"));
        named.unwrap_or(Self::Nothing)
    }

    /// What is left to ask once a question has been answered.
    pub fn after(question: Question) -> Self {
        if question == Question::Repeat {
            Self::Losses
        } else {
            Self::Nothing
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Everything => "all",
            Self::Losses => "losses",
            Self::Nothing => "",
        }
    }
}
