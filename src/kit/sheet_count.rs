//! How much paper a kit takes: quickly, with no fonts and no layout, or exactly for one host's plan.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::language::Language;
use crate::config::{Evening, PrintSettings};
use crate::game::Tournament;
use crate::kit::geometry::Arrangement;
use crate::kit::geometry::style::{self, Paging};
use crate::kit::pile::{Pile, has_table_sheets};
use crate::kit::plan::Plan;
use crate::kit::print_run::Contexts;
use crate::kit::sheets::rules::Extent;
use crate::kit::stack::Kit;
use crate::kit::widgets::{Context, scorer_code};
use crate::kit::{ScorerLink, WHOLE_KIT, sheets};
use crate::share::link::Opening;
use crate::template;
use crate::typeset::layout::{Length, Measure, Print, measure};

const RULES_PAGES: Measure<usize> = measure(1, 4);

/// The sheets of the whole kit in one language, with the built-in texts and the usual QR code.
/// In large print it is an estimate.
pub fn sheet_count(tournament: &Tournament, print_settings: &PrintSettings) -> usize {
    let sheets_for = |pages| print_settings.sheets_for(pages);
    let format = tournament.format;
    let arrangement = Arrangement::choose(tournament, print_settings);

    let code = Some(scorer_code::USUAL_HEIGHT[print_settings.print()]);

    let mut count = 0;
    if format.has_groups() {
        count += sheets_for(sheets::host::page_count(tournament, print_settings));
    }
    if let Some(finalists) = format.finals {
        let stages = tournament.stage_sizes().len();
        let arrangement = Arrangement::for_finalists(tournament, print_settings);
        count += sheets_for(sheets::bracket::page_count(
            tournament.finals().len(),
            print_settings,
        )) + finalists * arrangement.sheets_for(stages);
    }
    for group in tournament.groups() {
        let pile = Pile::of(tournament, group);
        let players = pile.players.len();
        let shares = pile.by_table();
        count += shares.len().max(1) * sheets_for(RULES_PAGES[print_settings.print()]);
        for share in shares.values() {
            count += sheets_for(sheets::table::page_count(share, print_settings, code));
        }
        count += sheets_for(protocol_pages(&pile, print_settings, code));
        count += players * arrangement.sheets_for(format.matches_each_in(players));
    }
    count
}

/// The rules that have been measured, by language, print and whether each table has a protocol.
type Extents = BTreeMap<(Language, Print, bool), Extent>;

impl Plan {
    /// The sheets of the whole kit in `language`, if these guests played `tournament`. It is exact,
    /// and lays out only what arithmetic cannot count: the rules, the words beside each QR code, and
    /// in large print the host's page and the bracket.
    pub(crate) fn sheets_with(
        &self,
        tournament: &Tournament,
        language: &Language,
        link: Option<&ScorerLink>,
    ) -> Result<usize, Diagnostics> {
        let own = &self.renderer.evening;
        let evening = Evening {
            tournament: tournament.clone(),
            title: own.title.clone(),
            date: own.date.clone(),
            absent: own.absent.clone(),
        };
        let template = template::load(&self.folder)?;
        let kit = Kit::new(self, &evening, template, language, &WHOLE_KIT, link);
        let mut contexts = self
            .renderer
            .contexts(&evening, &kit.all_editions, &kit.mixing)?;
        for context in contexts.values_mut() {
            context.locale = Arc::new(context.locale.for_tournament(tournament));
        }
        let context = &contexts[&kit.edition];

        let mut count = kit.sheets_for_host(context) + kit.sheets_for_finals(context)?;
        let mut extents = Extents::new();
        for pile in &kit.piles {
            let shares = pile.by_table();
            count += kit.sheets_of_rules(&contexts, pile, &shares, &mut extents)?;
            count += kit.sheets_of_protocols(context, pile, &shares)?;
            count += kit.sheets_for_players(pile);
        }
        Ok(count)
    }
}

impl Kit<'_> {
    fn sheets_for_host(&self, context: &Context) -> usize {
        let (tournament, print_settings) = (&self.evening.tournament, &context.print_settings);
        if !tournament.format.has_groups() {
            return 0;
        }
        print_settings.sheets_for(match style::PAGING[context.print] {
            Paging::Fitted => sheets::host::page_count(tournament, print_settings),
            Paging::Flowing => sheets::host::pages(context).len(),
        })
    }

    fn sheets_for_finals(&self, context: &Context) -> Result<usize, Diagnostic> {
        let (tournament, print_settings) = (&self.evening.tournament, &context.print_settings);
        let Some(finalists) = tournament.format.finals else {
            return Ok(0);
        };
        let bracket = match style::PAGING[context.print] {
            Paging::Fitted => {
                sheets::bracket::page_count(tournament.finals().len(), print_settings)
            }
            Paging::Flowing => {
                let destination = self.destination(Opening::Finals).value;
                sheets::bracket::pages(context, destination.as_ref())?.len()
            }
        };
        let arrangement = Arrangement::for_finalists(tournament, print_settings);
        let for_each = arrangement.sheets_for(tournament.stage_sizes().len());
        Ok(print_settings.sheets_for(bracket) + finalists * for_each)
    }

    fn sheets_of_rules(
        &self,
        contexts: &Contexts,
        pile: &Pile,
        shares: &BTreeMap<usize, Pile>,
        extents: &mut Extents,
    ) -> Result<usize, Diagnostic> {
        extents.retain(|_, extent| extent.suits_any_names);
        let mut count = 0;
        for (_, edition) in self.copies_of_rules(pile, shares) {
            let key = (edition.language.clone(), edition.print, !shares.is_empty());
            let extent = match extents.entry(key) {
                Entry::Occupied(entry) => *entry.get(),
                Entry::Vacant(entry) => *entry.insert(sheets::rules::extent(
                    &*self.plan.folder.world,
                    &contexts[&edition],
                    &self.template,
                    &self.arrangements[&edition.print],
                    pile.group,
                )?),
            };
            count += self.plan.print_settings().sheets_for(extent.pages);
        }
        Ok(count)
    }

    fn sheets_of_protocols(
        &self,
        context: &Context,
        pile: &Pile,
        shares: &BTreeMap<usize, Pile>,
    ) -> Result<usize, Diagnostic> {
        let code_height = |opening| -> Result<Option<Length>, Diagnostic> {
            let destination = self.destination(opening).value;
            destination
                .map(|to| scorer_code::height(context, &to))
                .transpose()
        };
        let print_settings = &context.print_settings;
        let code = code_height(self.opening_for(pile))?;
        let mut count = print_settings.sheets_for(protocol_pages(pile, print_settings, code));
        for (&table, share) in shares {
            let code = code_height(Opening::Table(table))?;
            count +=
                print_settings.sheets_for(sheets::table::page_count(share, print_settings, code));
        }
        Ok(count)
    }

    fn sheets_for_players(&self, pile: &Pile) -> usize {
        let matches = pile.tournament.format.matches_each_in(pile.players.len());
        let mut count = 0;
        for player in self.present_in(pile) {
            let edition = self.plan.renderer.edition_of(player.id, self.edition);
            count += self.arrangements[&edition.print].sheets_for(matches);
        }
        count
    }
}

/// The pages of a pile's protocol, or of the short standings that take its place.
fn protocol_pages(pile: &Pile, print_settings: &PrintSettings, code: Option<Length>) -> usize {
    if has_table_sheets(pile.tournament, pile.group) {
        sheets::totals::page_count(pile, print_settings, code)
    } else {
        sheets::protocol::page_count(pile, print_settings, code)
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::Config;
    use crate::base::memory::MemoryWorld;
    use crate::base::seeded::seeded;

    #[track_caller]
    fn assert_count_is_what_is_printed(settings: &str) {
        let config = Config::parse(format!("{{{settings}}}")).unwrap();
        let plan = config.check().unwrap();
        let link = ScorerLink::Served("http://sankaskepp.local:8642/0123456789abcdef".to_owned());
        let language = Language::parse("en").unwrap();
        let kit = plan.lay_out_kit(&language, &WHOLE_KIT, Some(&link));
        let pages = kit.unwrap().value.pages.len();
        let sides = if plan.print_settings().duplex { 2 } else { 1 };
        let count = sheet_count(plan.tournament(), plan.print_settings());
        assert_eq!(count * sides, pages, "{settings}");
    }

    #[test]
    fn the_count_is_exact_as_the_protocol_grows_from_page_to_page() {
        for players in 2..=16 {
            assert_count_is_what_is_printed(&format!("players: {players}"));
            assert_count_is_what_is_printed(&format!(
                "players: {}, groups: 2, page_size: letter",
                2 * players + 3
            ));
        }
    }

    #[test]
    fn the_count_is_exact_for_every_format_and_fold() {
        for format in [
            "players: 9, groups: 3, finals: 4",
            "players: 8, groups: 2, finals: 8, bronze: true",
            "players: 9, matches_each: 4, tables: 3",
            "players: 31, matches_each: 4, tables: 6",
            "players: 17, groups: 2, tables: 3",
            "players: 66, groups: 22",
            "players: 17, groups: 4, matches_each: 2, tables: 2, finals: 16",
            "players: 2, matches_each: 25, finals: 2",
        ] {
            for paper in [
                "duplex: false",
                "duplex: true",
                "grid: 10, board: glasses",
                "grid: 26, duplex: true",
            ] {
                assert_count_is_what_is_printed(&format!("{format}, {paper}"));
            }
        }
    }

    /// Guests, some of whom are absent or have a language or a print of their own.
    fn guests() -> impl Strategy<Value = String> {
        let wishes = prop_oneof![
            20 => Just(""),
            1 => Just(", absent: true"),
            1 => Just(", language: fi"),
            1 => Just(", large_print: true"),
            1 => Just(", language: de, absent: true"),
        ];
        let names = select(&["Kim", "Anna-Karin Abrahamsson Gyllenhammar"][..]);
        prop::collection::vec((names, wishes), 4..=28).prop_map(|guests| {
            let mut lines = "players:\n".to_owned();
            for (index, (name, wishes)) in guests.into_iter().enumerate() {
                lines += &format!("- {{name: {name} {index}{wishes}}}\n");
            }
            lines
        })
    }

    fn paper() -> impl Strategy<Value = String> {
        let lines = [
            select(&["", "page_size: letter"][..]),
            select(&["", "", "duplex: true"][..]),
            select(&["", "", "large_print: true"][..]),
            select(&["", "", "grid: 10\nships: classic"][..]),
        ];
        (lines, select(&[0, 0, 6, 12, 20][..])).prop_map(|(lines, house_rules)| {
            let rule = "Whoever wins a match fetches the next pot of coffee for the whole table.";
            let lines = lines.join("\n");
            format!("{lines}\nhouse_rules: {:?}\n", vec![rule; house_rules])
        })
    }

    fn formats() -> impl Strategy<Value = String> {
        let lines = [
            select(&["", "groups: 2", "groups: 3"][..]),
            select(&["", "matches_each: 2", "matches_each: 4"][..]),
            select(&["", "finals: 2", "finals: 8"][..]),
            select(&["", "tables: 2", "tables: 4", "tables: 7"][..]),
        ];
        lines.prop_map(|lines| lines.join("\n"))
    }

    /// `None` if the config is not valid.
    fn plan_of(config: &str, has_own_template: bool) -> Option<Plan> {
        let template = "# Rules\n{% for _ in range(finalists * 20) %}\nBe fair.\n\n{% endfor %}";
        let mut files = vec![("t.yaml", config)];
        if has_own_template {
            files.push(("templates/rules.md", template));
        }
        let config = Config::read_file(MemoryWorld::with(&files), Path::new("t.yaml"));
        config.ok()?.check().ok()
    }

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn a_plan_counts_exactly_the_sheets_of_another_format(
            guests in guests(),
            paper in paper(),
            format in formats(),
            has_own_template in prop::bool::weighted(0.2),
            language in select(&["sv", "de"][..]),
            scorer in 0..3,
        ) {
            let asking = format!("{guests}{paper}matches_each: 2");
            let printing = format!("{guests}{paper}{format}");
            let plans = [asking, printing].map(|config| plan_of(&config, has_own_template));
            let [Some(asking), Some(printing)] = plans else {
                return Err(TestCaseError::reject("not a valid config"));
            };
            let link = match scorer {
                0 => None,
                1 => Some(ScorerLink::Served("http://sankaskepp.local:8642/key".to_owned())),
                _ => Some(ScorerLink::Site("https://example.org".to_owned())),
            };
            let language = Language::parse(language).unwrap();
            let kit = printing.lay_out_kit(&language, &WHOLE_KIT, link.as_ref()).unwrap();
            let printed = printing.print_settings().sheets_for(kit.value.pages.len());
            let counted = asking.sheets_with(printing.tournament(), &language, link.as_ref());
            prop_assert_eq!(counted.unwrap(), printed);
        }
    }
}
