//! The stages of a translation. After each, something more can be used wholly in the language.

use std::collections::HashSet;

use crate::i18n::area::Area;
use crate::i18n::reference;

/// In the order to translate them in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    RuleSheet,
    StandardKit,
    /// The kit of the host's config.
    OwnKit,
    Paper,
    Scorer,
    Setup,
}

#[derive(Clone)]
pub struct Stage {
    pub goal: Goal,
    /// Every message that the goal needs, including those that an earlier one does.
    pub ids: Vec<&'static str>,
}

#[derive(Clone)]
pub struct Stages(Vec<Stage>);

impl Stages {
    /// Takes the messages of the standard rule sheet and of the standard kit, in reading order.
    /// The rest come in the order of the English file.
    pub fn new(rule_sheet: Vec<&'static str>, standard_kit: Vec<&'static str>) -> Self {
        let in_area = |area| {
            let all = reference::file().messages().map(|message| message.id());
            all.filter(|id| Area::of(id) == area).collect()
        };
        let stages = [
            (Goal::RuleSheet, rule_sheet),
            (Goal::StandardKit, standard_kit),
            (Goal::Paper, in_area(Area::Paper)),
            (Goal::Scorer, in_area(Area::Scorer)),
            (Goal::Setup, in_area(Area::Setup)),
        ];
        Self(stages.map(|(goal, ids)| Stage { goal, ids }).into())
    }

    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    pub fn add_own_kit(&mut self, ids: Vec<&'static str>) {
        let goal = Goal::OwnKit;
        self.0.push(Stage { goal, ids });
        self.0.sort_by_key(|stage| stage.goal);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Stage> {
        self.0.iter()
    }

    /// Every message once, with the first goal that needs it.
    pub fn order(&self) -> Vec<(Goal, &'static str)> {
        let mut seen = HashSet::new();
        let mut order = Vec::new();
        for stage in self.iter() {
            let new = stage.ids.iter().filter(|id| seen.insert(**id));
            order.extend(new.map(|id| (stage.goal, *id)));
        }
        order
    }
}
