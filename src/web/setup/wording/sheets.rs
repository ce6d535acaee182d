//! The lists that the editor offers: one for each kind of sheet in the kit, and two for the rest.

use std::collections::BTreeSet;

use crate::base::language::Language;
use crate::game::PlayerId;
use crate::i18n::{Area, reference};
use crate::kit::contents::BatchId;
use crate::kit::sentences::Sentence;
use crate::kit::{Part, ScorerLink};
use crate::typeset::layout::Point;
use crate::web::setup::kit::Kit;
use crate::web::setup::occasion::Occasion;
use crate::web::setup::workspace::{LinkUse, Workspace};

#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Printed(Part),
    /// What only other evenings print, and the results.
    RestOfPaper,
    Scorer,
}

impl Sheet {
    /// As the page knows it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Printed(Part::Rules) => "rules",
            Self::Printed(Part::Protocol | Part::Table(_) | Part::Group(_)) => "protocol",
            Self::Printed(Part::Player(_) | Part::Players | Part::Spare) => "player",
            Self::Printed(Part::Host) => "host",
            Self::Printed(Part::Finals) => "finals",
            Self::Printed(Part::Diplomas) => "diplomas",
            Self::Printed(Part::Duel) => "duel",
            Self::RestOfPaper => "rest",
            Self::Scorer => "scorer",
        }
    }
}

pub struct List {
    pub sheet: Sheet,
    pub sentences: Vec<Sentence>,
}

/// Worked out once for a kit, so that the fields keep their order while they are typed in.
pub struct KitSheets {
    /// The rules come first.
    pub lists: Vec<List>,
    pub link: Option<ScorerLink>,
}

impl KitSheets {
    pub fn of(workspace: &dyn Workspace, kit: &Kit) -> Self {
        let link = workspace
            .scorer_link(&kit.plan, LinkUse::Preview)
            .unwrap_or_default();
        let mut lists: Vec<List> = Vec::new();
        for part in parts_of(kit) {
            let sheet = Sheet::Printed(part);
            if lists.iter().any(|list| list.sheet.name() == sheet.name()) {
                continue;
            }
            let laid_out = kit
                .plan
                .lay_out_sheet(&kit.printout.language, part, link.as_ref());
            let sentences = laid_out
                .map(|sheet| sheet.value.sentences)
                .unwrap_or_default();
            lists.push(List { sheet, sentences });
        }
        lists.sort_by_key(|list| list.sheet != Sheet::Printed(Part::Rules));

        let mut sheets = Self { lists, link };
        let rest = [
            (Sheet::RestOfPaper, Area::Paper),
            (Sheet::Scorer, Area::Scorer),
        ];
        let rest = rest.map(|(sheet, area)| sheets.not_in_kit(sheet, area));
        sheets.lists.extend(rest);
        sheets
    }

    fn not_in_kit(&self, sheet: Sheet, area: Area) -> List {
        let in_kit = self.ids_in_kit();
        let mut sentences = Vec::new();
        for message in reference::file().messages() {
            if Area::of(message.id()) == area && !in_kit.contains(message.id()) {
                sentences.push(Sentence {
                    id: message.id().to_owned(),
                    arguments: Default::default(),
                    places: Vec::new(),
                });
            }
        }
        List { sheet, sentences }
    }

    pub fn ids_in_kit(&self) -> BTreeSet<&str> {
        let printed = self
            .lists
            .iter()
            .filter(|list| matches!(list.sheet, Sheet::Printed(_)));
        printed.flat_map(List::ids).collect()
    }

    pub fn named(&self, name: &str) -> Option<Sheet> {
        self.list_named(name).map(|list| list.sheet)
    }

    pub fn list_named(&self, name: &str) -> Option<&List> {
        self.lists.iter().find(|list| list.sheet.name() == name)
    }

    /// The sheet that a page of the kit is of, and its language. `page` counts from 1.
    pub fn on_page(&self, kit: &Kit, page: usize) -> (Sheet, Language) {
        let (part, language) = part_on(kit, page);
        let sheet = self.named(Sheet::Printed(part).name());
        (sheet.unwrap_or(self.lists[0].sheet), language)
    }

    pub fn message_at(&self, kit: &Kit, page: usize, point: Point) -> Option<String> {
        let (part, language) = part_on(kit, page);
        let sheet = kit
            .plan
            .lay_out_sheet(&language, part, self.link.as_ref())
            .ok()?;
        sheet
            .value
            .message_at(kit.printout.pages.get(page.checked_sub(1)?)?, point)
    }
}

impl List {
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.sentences.iter().map(|sentence| &*sentence.id)
    }
}

fn parts_of(kit: &Kit) -> Vec<Part> {
    match kit.recipe.occasion {
        Occasion::Duel => vec![Part::Duel],
        Occasion::Tournament => kit
            .contents
            .iter()
            .map(|(batch, _)| part_of(batch))
            .collect(),
    }
}

fn part_of(batch: &BatchId) -> Part {
    match batch {
        BatchId::Host => Part::Host,
        BatchId::Bracket | BatchId::Finalist(_) => Part::Finals,
        BatchId::Rules { .. } => Part::Rules,
        BatchId::Protocol(_) | BatchId::Table(_) => Part::Protocol,
        BatchId::Player(player) => Part::Player(*player),
    }
}

fn part_on(kit: &Kit, page: usize) -> (Part, Language) {
    let kit_language = &kit.printout.language;
    let own_language = |player: &PlayerId| kit.plan.renderer.own_languages.get(player);
    let mut batches = kit.contents.iter();
    match batches.find(|(_, pages)| pages.contains(&page.saturating_sub(1))) {
        Some((BatchId::Rules { language, .. }, _)) => (Part::Rules, language.clone()),
        Some((BatchId::Player(player), _)) => {
            let language = own_language(player).unwrap_or(kit_language);
            (Part::Player(*player), language.clone())
        }
        Some((batch, _)) => (part_of(batch), kit_language.clone()),
        // A duel's pages are not listed.
        None => (Part::Duel, kit_language.clone()),
    }
}
