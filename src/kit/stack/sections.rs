//! Lays out each kind of sheet in a kit, and gives it its depth in the stack.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use rayon::prelude::*;

use super::kit::Kit;
use crate::base::diagnostic::{Checked, Diagnostic, Diagnostics, Warned};
use crate::kit::contents::{BatchId, Contents, Station};
use crate::kit::geometry::Arrangement;
use crate::kit::parts::Part;
use crate::kit::print_run::{self, Batch, Depth, Layer, PrintRun};
use crate::kit::sheets;
use crate::kit::sheets::player::{Owner, Sheets, duel};
use crate::kit::sheets::rules::Rules;
use crate::share::link::Opening;
use crate::typeset::layout::Page;

/// Sections share nothing that changes, so they can be laid out at the same time. Pages of one
/// depth in the stack are printed in this order.
#[derive(Clone, Copy)]
enum Section {
    Host,
    Rules,
    Protocols,
    Players,
}

const SECTIONS: [Section; 4] = [
    Section::Host,
    Section::Rules,
    Section::Protocols,
    Section::Players,
];

impl Kit<'_> {
    /// Lays out every section, and reports the errors of them all.
    pub(super) fn pages(&self) -> (Warned<Vec<Page>>, Contents) {
        let lay_out = |&section| self.lay_out(section);
        let sections: Vec<_> = SECTIONS.par_iter().map(lay_out).collect();

        let mut batches = Vec::new();
        let mut diagnostics = Diagnostics::default();
        for section in sections {
            match section {
                Ok(laid_out) => batches.extend(laid_out.gather(&mut diagnostics)),
                Err(errors) => diagnostics.append(errors),
            }
        }
        let (pages, contents) = print_run::stacked(batches);
        (Warned::new(pages, diagnostics), contents)
    }

    fn lay_out(&self, section: Section) -> Checked<Vec<Batch>> {
        let contexts =
            self.plan
                .renderer
                .contexts(self.evening, &self.all_editions, &self.mixing)?;
        let mut run = PrintRun::new(&contexts);
        let mut warnings = Diagnostics::default();
        match section {
            Section::Host => {
                self.add_host_page(&mut run);
                self.add_finals(&mut run)?.gather(&mut warnings);
            }
            Section::Rules => self.add_rules(&mut run)?.gather(&mut warnings),
            Section::Protocols => self.add_protocols(&mut run)?.gather(&mut warnings),
            Section::Players => {
                self.add_player_sheets(&mut run);
                self.add_diplomas(&mut run);
                self.add_duel(&mut run);
            }
        }
        warnings.followed_by(Ok(run.into_batches(Some(&self.template))))
    }

    fn add_host_page(&self, run: &mut PrintRun) {
        if self.wanted.has(Part::Host) && self.has_groups() {
            let pages = sheets::host::pages(run.context(self.edition));
            run.add_at(BatchId::Host, Depth::Top, self.edition, pages);
        }
    }

    /// The bracket, and a blank set of sheets for each finalist.
    fn add_finals(&self, run: &mut PrintRun) -> Result<Warned<()>, Diagnostic> {
        let tournament = &self.evening.tournament;
        let Some(finalists) = tournament.format.finals else {
            return Ok(Warned::clean(()));
        };
        if !self.wanted.has(Part::Finals) {
            return Ok(Warned::clean(()));
        }
        let depth = if self.has_groups() {
            Depth::Top
        } else {
            Depth::Bottom
        };
        let context = run.context(self.edition);
        let Warned {
            value: destination,
            diagnostics: warnings,
        } = self.destination(Opening::Finals);
        let bracket = sheets::bracket::pages(context, destination.as_ref())?;
        run.add_at(BatchId::Bracket, depth, self.edition, bracket);

        let arrangement = Arrangement::for_finalists(tournament, &context.print_settings);
        let sheets = Sheets::new(context, &arrangement);
        for copy in 1..=finalists {
            let mut pages = sheets.pages(Owner::Finalist);
            // They are all alike, so one bookmark will do.
            if copy > 1 {
                pages[0].bookmark = None;
            }
            run.add_at(BatchId::Finalist(copy), depth, self.edition, pages);
        }
        Ok(Warned::new((), warnings))
    }

    fn add_rules(&self, run: &mut PrintRun) -> Result<Warned<()>, Diagnostic> {
        let mut warnings = Diagnostics::default();
        let mut rules_by_edition = BTreeMap::new();
        let mut page_count = 0;
        for pile in &self.piles {
            let shares = pile.by_table();
            for (share, edition) in self.copies_of_rules(pile, &shares) {
                let rules = match rules_by_edition.entry(edition) {
                    Entry::Occupied(entry) => entry.into_mut(),
                    Entry::Vacant(entry) => {
                        let (world, context) = (&*self.plan.folder.world, run.context(edition));
                        let rules = Rules::new(
                            world,
                            context,
                            &self.template,
                            &self.arrangements[&edition.print],
                        )?;
                        entry.insert(rules.gather(&mut warnings))
                    }
                };
                let pages = rules.pages(share);
                page_count += pages.len();
                self.plan.check_page_count(page_count)?;
                let (station, layer) = match share.table {
                    Some(table) => (Station::Table(table), Layer::Table(table)),
                    None => (Station::Group(pile.group), Layer::Rest),
                };
                let id = BatchId::Rules {
                    station,
                    language: edition.language.clone(),
                    print: edition.print,
                };
                run.add_at(id, Depth::Pile(pile.group, layer), edition, pages);
            }
        }
        Ok(Warned::new((), warnings))
    }

    fn add_protocols(&self, run: &mut PrintRun) -> Result<Warned<()>, Diagnostic> {
        let mut warnings = Diagnostics::default();
        let context = run.context(self.edition);
        for pile in &self.piles {
            let shares = pile.by_table();
            for (&table, share) in &shares {
                if self.wanted.has_on_tables_of(Part::Protocol, share) {
                    let destination = self
                        .destination(Opening::Table(table))
                        .gather(&mut warnings);
                    let pages = sheets::table::pages(context, table, share, destination.as_ref())?;
                    let depth = Depth::Pile(pile.group, Layer::Table(table));
                    run.add_at(BatchId::Table(table), depth, self.edition, pages);
                }
            }
            if !self.wants_of_whole_pile(Part::Protocol, pile) {
                continue;
            }
            let destination = self
                .destination(self.opening_for(pile))
                .gather(&mut warnings);
            let pages = if shares.is_empty() {
                sheets::protocol::pages(context, pile, destination.as_ref())?
            } else {
                sheets::totals::pages(context, pile, destination.as_ref())?
            };
            let depth = if shares.is_empty() || self.has_groups() {
                Depth::Pile(pile.group, Layer::Rest)
            } else {
                Depth::Top
            };
            run.add_at(BatchId::Protocol(pile.group), depth, self.edition, pages);
        }
        Ok(Warned::new((), warnings))
    }

    /// Adds the players' own sheets, and then the spare one.
    fn add_player_sheets(&self, run: &mut PrintRun) {
        let mut sheets_by_edition = BTreeMap::new();
        let mut add = |edition, owner| {
            let context = run.context(edition);
            let sheets = sheets_by_edition
                .entry(edition)
                .or_insert_with(|| Sheets::new(context, &self.arrangements[&context.print]));
            let pages = sheets.pages(owner);
            match owner {
                Owner::Player(player) => {
                    let depth = Depth::Pile(context.tournament.group_of(player), Layer::Rest);
                    run.add_at(BatchId::Player(player), depth, edition, pages);
                }
                Owner::Finalist | Owner::Nobody => run.add(edition, pages),
            }
        };
        for player in self.present() {
            if self.wanted.has_sheets_of(player) {
                let edition = self.plan.renderer.edition_of(player.id, self.edition);
                add(edition, Owner::Player(player.id));
            }
        }
        if self.wanted.has(Part::Spare) {
            add(self.edition, Owner::Nobody);
        }
    }

    fn add_duel(&self, run: &mut PrintRun) {
        if !self.wanted.has(Part::Duel) {
            return;
        }
        let context = run.context(self.edition);
        let arrangement = Arrangement::for_duel(context.tournament, &context.print_settings);
        if let Some(rules) = duel::rule_pages(context, &arrangement) {
            run.add(self.edition, rules);
        }
        for player in 1..=duel::PLAYERS {
            run.add(self.edition, duel::pages(context, &arrangement, player));
        }
    }

    fn add_diplomas(&self, run: &mut PrintRun) {
        if !self.wanted.has(Part::Diplomas) {
            return;
        }
        for player in self.present() {
            let edition = self.plan.renderer.edition_of(player.id, self.edition);
            run.add_diploma(edition, player.id, None);
        }
    }
}
