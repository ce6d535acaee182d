//! What one kit holds: its piles, its editions, and which copies of a sheet are wanted.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::base::diagnostic::{Source, Warned};
use crate::base::language::Language;
use crate::config::Evening;
use crate::game::Player;
use crate::i18n::Mixing;
use crate::kit::codes::ScorerLink;
use crate::kit::geometry::Arrangement;
use crate::kit::parts::{Part, Wanted};
use crate::kit::pile::{Pile, has_table_sheets};
use crate::kit::plan::Plan;
use crate::kit::print_run::Edition;
use crate::kit::widgets::Destination;
use crate::share::link::Opening;
use crate::typeset::layout::Print;

/// What is to be printed, and what all its sections need.
pub struct Kit<'a> {
    pub plan: &'a Plan,
    /// The plan's own, or one with another tournament whose sheets are to be counted.
    pub evening: &'a Evening,
    pub edition: Edition<'a>,
    /// The kit's edition and the players' own.
    pub all_editions: BTreeSet<Edition<'a>>,
    pub(super) wanted: Wanted<'a>,
    pub piles: Vec<Pile<'a>>,
    link: Option<&'a ScorerLink>,
    pub arrangements: BTreeMap<Print, Arrangement>,
    pub template: Arc<Source>,
    pub mixing: Mixing,
}

impl<'a> Kit<'a> {
    pub fn new(
        plan: &'a Plan,
        evening: &'a Evening,
        template: Arc<Source>,
        language: &'a Language,
        parts: &'a [Part],
        link: Option<&'a ScorerLink>,
    ) -> Self {
        let tournament = &evening.tournament;
        let piles = tournament.groups().map(|group| Pile::of(tournament, group));
        let edition = plan.renderer.edition(language);
        let all_editions = plan.renderer.editions_in(tournament, edition);
        let mut arrangements = BTreeMap::new();
        for &Edition { print, .. } in &all_editions {
            let choose = || Arrangement::choose(tournament, &plan.print_settings().in_print(print));
            arrangements.entry(print).or_insert_with(choose);
        }
        Self {
            plan,
            evening,
            edition,
            all_editions,
            wanted: Wanted(parts),
            piles: piles.collect(),
            link,
            arrangements,
            template,
            mixing: Mixing::default(),
        }
    }

    /// The players who are coming.
    pub(super) fn present(&self) -> impl Iterator<Item = &Player> {
        let players = self.evening.tournament.players().iter();
        players.filter(|player| !self.evening.absent.contains(&player.id))
    }

    pub fn present_in(&self, pile: &Pile) -> impl Iterator<Item = &Player> {
        let group = pile.group;
        self.present().filter(move |player| player.group == group)
    }

    pub(super) fn player_pages(&self) -> usize {
        let format = self.evening.tournament.format;
        let mut pages = 0;
        for pile in &self.piles {
            let matches = format.matches_each_in(pile.players.len());
            let players = self.present_in(pile);
            for player in players.filter(|player| self.wanted.has_sheets_of(player)) {
                let edition = self.plan.renderer.edition_of(player.id, self.edition);
                pages += self.arrangements[&edition.print].pages_for(matches);
            }
        }
        pages
    }

    pub(super) fn has_groups(&self) -> bool {
        self.evening.tournament.format.has_groups()
    }

    /// `None` in a kit without QR codes.
    pub fn destination(&self, opening: Opening) -> Warned<Option<Destination>> {
        match self.link {
            Some(link) => self
                .plan
                .destination(self.evening, link, opening, self.edition.language)
                .map(Some),
            None => Warned::clean(None),
        }
    }

    /// The wanted copies of a pile's rules, each with whom it is for: one in the kit's edition for
    /// the pile or for each of its `shares`, and one in each other edition that a player has. Those
    /// belong to no table, as the players move.
    pub fn copies_of_rules<'p>(
        &self,
        pile: &'p Pile<'p>,
        shares: &'p BTreeMap<usize, Pile<'p>>,
    ) -> Vec<(&'p Pile<'p>, Edition<'_>)> {
        let mut copies = Vec::new();
        for share in shares.values() {
            if self.wanted.has_on_tables_of(Part::Rules, share) {
                copies.push((share, self.edition));
            }
        }
        if self.wants_of_whole_pile(Part::Rules, pile) {
            if shares.is_empty() {
                copies.push((pile, self.edition));
            }
            for edition in self.other_editions_in(pile) {
                copies.push((pile, edition));
            }
        }
        copies
    }

    /// What belongs to a whole pile lies on its tables only if they have no paper of their own.
    pub(super) fn wants_of_whole_pile(&self, part: Part, pile: &Pile) -> bool {
        if has_table_sheets(pile.tournament, pile.group) {
            self.wanted.has_in_pile(part, pile.group)
        } else {
            self.wanted.has_on_tables_of(part, pile)
        }
    }

    /// The editions that players in `pile` have, apart from the kit's.
    fn other_editions_in(&self, pile: &Pile) -> BTreeSet<Edition<'_>> {
        let mut others = BTreeSet::new();
        for player in self.present_in(pile) {
            others.insert(self.plan.renderer.edition_of(player.id, self.edition));
        }
        others.remove(&self.edition);
        others
    }

    /// The scorer's page for a whole pile.
    pub fn opening_for(&self, pile: &Pile) -> Opening {
        if self.has_groups() {
            Opening::Group(pile.group)
        } else {
            Opening::Overview
        }
    }
}
