//! Which sheets go into a PDF, and in which order: the kit, a part of it, or the results.

use std::collections::{BTreeMap, BTreeSet};

use crate::diagnostic::{Diagnostic, Diagnostics, Source, quoted};
use crate::game::scores::Scores;
use crate::game::standings::standings;
use crate::game::{PlayerId, Tournament};
use crate::language::Language;
use crate::layout::{Page, Printout};
use crate::plan::{Plan, missing_character};
use crate::sheets::{self, Arrangement, Press, ScorerLink};
use crate::text::template;
use crate::{limits, pdf};

/// In the order that they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Rules,
    Protocol,
    Players,
    Player(PlayerId),
    Spare,
    Diplomas,
}

pub const WHOLE_KIT: [Part; 3] = [Part::Rules, Part::Protocol, Part::Players];

/// Pages that are laid out, and the messages that did not fit on them.
pub struct Proof {
    pub printout: Printout,
    pub too_long: Vec<Diagnostic>,
}

impl Plan {
    /// The whole kit as a PDF, in a language such as `"sv"`. With a `link`, the protocol gets a QR code that leads there.
    ///
    /// # Errors
    /// If the language is unknown, its translation or the template is broken, no font has one of its
    /// characters, or the kit has too many pages.
    pub fn render_kit(&self, language: &str, link: Option<&str>) -> Result<Vec<u8>, Diagnostics> {
        let link = link.map(|address| ScorerLink { address: address.to_owned(), is_served: false });
        Ok(pdf::write(&self.lay_out_kit(&Language::parse(language)?, &WHOLE_KIT, link.as_ref())?.printout, &|_| ())?)
    }

    pub(crate) fn lay_out_kit(
        &self,
        language: &Language,
        parts: &[Part],
        link: Option<&ScorerLink>,
    ) -> Result<Proof, Diagnostics> {
        let tournament = &self.tournament;
        let everyone = || tournament.players().iter().map(|player| player.id);
        let players: Vec<PlayerId> = everyone()
            .filter(|&player| parts.contains(&Part::Players) || parts.contains(&Part::Player(player)))
            .collect();
        let arrangement = Arrangement::choose(tournament, &self.evening);
        self.check_page_count(players.len() * arrangement.pages_for(tournament.players().len() - 1))?;

        let language_of = |player| self.own_language(player).unwrap_or(language);
        let languages: BTreeSet<&Language> = everyone().map(language_of).chain([language]).collect();
        let presses = self.presses(tournament, languages)?;
        let (main, template) = (&presses[language], template::load(self.folder.as_deref())?);
        let mut booklets = Booklets { pages: Vec::new(), duplex: self.evening.duplex };
        if parts.contains(&Part::Rules) {
            for press in std::iter::once(main)
                .chain(presses.iter().filter(|(other, _)| **other != language).map(|(_, press)| press))
            {
                booklets.add(press, sheets::rules::pages(press, &template, &arrangement)?);
            }
        }
        if parts.contains(&Part::Protocol) {
            booklets.add(main, sheets::protocol::pages(main, link)?);
        }
        let mut player_sheets = BTreeMap::new();
        for player in players.into_iter().map(Some).chain(parts.contains(&Part::Spare).then_some(None)) {
            let own = player.map_or(language, language_of);
            let sheets =
                player_sheets.entry(own).or_insert_with(|| sheets::player::Sheets::new(&presses[own], &arrangement));
            booklets.add(&presses[own], sheets.pages(player));
        }
        for player in everyone().filter(|_| parts.contains(&Part::Diplomas)) {
            let press = &presses[language_of(player)];
            booklets.add(press, vec![sheets::diploma::page(press, player, None)]);
        }
        self.check_page_count(booklets.pages.len())?;
        self.proof(booklets, "kit-title", language, &presses, Some(&template))
    }

    pub(crate) fn lay_out_results(&self, scores: &Scores, language: &Language) -> Result<Proof, Diagnostics> {
        let tournament = self.tournament.with_players(scores.named_players());
        let standings = standings(scores);
        let language_of = |player| self.own_language(player).unwrap_or(language);
        let presses =
            self.presses(&tournament, standings.iter().map(|row| language_of(row.player)).chain([language]).collect())?;
        let mut booklets = Booklets { pages: Vec::new(), duplex: self.evening.duplex };
        booklets.add(&presses[language], sheets::results::pages(&presses[language], scores, &standings));
        for row in standings.iter().filter(|_| scores.is_finished()) {
            let press = &presses[language_of(row.player)];
            booklets.add(press, vec![sheets::diploma::page(press, row.player, Some(&standings))]);
        }
        self.proof(booklets, "results-file-title", language, &presses, None)
    }

    fn presses<'a>(
        &'a self,
        tournament: &'a Tournament,
        languages: BTreeSet<&'a Language>,
    ) -> Result<BTreeMap<&'a Language, Press<'a>>, Diagnostics> {
        languages
            .into_iter()
            .map(|language| Ok((language, Press::new(&self.fonts, self.locale(language)?, tournament, &self.evening))))
            .collect()
    }

    fn check_page_count(&self, pages: usize) -> Result<(), Diagnostic> {
        if pages <= limits::PAGES {
            return Ok(());
        }
        let message = format!("the kit would have {pages} pages or more, past the limit of {}", limits::PAGES);
        let help = "use a smaller grid or fewer players, or print one player at a time with `--only player:A`";
        Err(Diagnostic::error(message, help).at(self.settings.grid.span().or(self.settings.players.span())))
    }

    fn proof(
        &self,
        booklets: Booklets,
        title_id: &str,
        language: &Language,
        presses: &BTreeMap<&Language, Press>,
        template: Option<&std::sync::Arc<Source>>,
    ) -> Result<Proof, Diagnostics> {
        let mut errors = Diagnostics::default();
        let mut too_long = Vec::new();
        for press in presses.values() {
            let missing = press.set.missing_characters().into_iter().take(limits::MISSING_CHARACTERS);
            missing.for_each(|character| errors.push(trace_missing(character, press, template)));
            for id in press.too_long.borrow().iter() {
                let warning = Diagnostic::warning(
                    format!("`{id}` is too long for its place, and is cut short"),
                    "find a shorter wording, or an abbreviation",
                );
                too_long.push(warning.at(press.locale.span_of(id).as_ref()));
            }
        }
        if errors.has_errors() {
            return Err(errors);
        }
        let locale = &presses[language].locale;
        let title = locale.text(title_id, &[("title", self.evening.title_in(locale).into())]);
        Ok(Proof {
            printout: Printout { title, language: language.clone(), duplex: booklets.duplex, pages: booklets.pages },
            too_long,
        })
    }
}

/// Says whose text a character is in.
fn trace_missing(character: char, press: &Press, template: Option<&std::sync::Arc<Source>>) -> Diagnostic {
    let in_name = press
        .tournament
        .players()
        .iter()
        .find_map(|player| Some((player.id, player.name.as_deref().filter(|name| name.contains(character))?)));
    let in_template =
        template.and_then(|template| template.text.find(character).map(|start| template.span(start..start + 1)));
    match (in_name, press.locale.message_with(character), in_template) {
        (Some((player, name)), ..) => {
            missing_character(character, &format!("the name of player {player}, {}", quoted(name)))
        }
        (_, Some((id, span)), _) => missing_character(character, &format!("the message `{id}`")).at(&span),
        (.., Some(span)) => missing_character(character, "the template").at(&span),
        _ => missing_character(character, "the config"),
    }
}

/// Parts that each start on a fresh sheet of paper.
struct Booklets {
    pages: Vec<Page>,
    duplex: bool,
}

impl Booklets {
    fn add(&mut self, press: &Press, pages: Vec<Page>) {
        self.pages.extend(pages);
        if self.duplex && self.pages.len() % 2 == 1 {
            self.pages.push(sheets::blank_back(press));
        }
    }
}
