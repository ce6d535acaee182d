//! The kit as a stack of paper that the host can split without sorting it.
//!
//! With groups, what the host keeps is on top: their own page, the bracket and the finalists'
//! sheets. Then comes a pile for each group: the rules, the protocol and the players' sheets.
//! Without groups the one pile comes first, and the finals after it.
//!
//! Where each table has its own paper, a pile starts with the rules and the protocol of each table.
//! The short standings follow them, or without groups go on top for the host.

mod kit;
mod sections;

use std::sync::Arc;

pub(super) use kit::Kit;

use super::codes::ScorerLink;
use super::contents::LaidOutKit;
use super::parts::{DUEL, Part};
use crate::base::diagnostic::{Checked, Diagnostic, Message, Source};
use crate::base::language::Language;
use crate::base::limits;
use crate::kit::plan::Plan;
use crate::template;
use crate::typeset::layout::Printout;

impl Plan {
    pub(crate) fn lay_out_kit(
        &self,
        language: &Language,
        parts: &[Part],
        link: Option<&ScorerLink>,
    ) -> Checked<Printout> {
        let kit = self.lay_out_kit_with_contents(language, parts, link)?;
        Ok(kit.map(|kit| kit.printout))
    }

    /// As `lay_out_kit`, and says which pages are what.
    pub(crate) fn lay_out_kit_with_contents(
        &self,
        language: &Language,
        parts: &[Part],
        link: Option<&ScorerLink>,
    ) -> Checked<LaidOutKit> {
        // A duel has rules of its own, so a fault in the host's template must not stop it.
        let template = if parts == DUEL {
            template::built_in()
        } else {
            template::load(&self.folder)?
        };
        self.stack(template, language, parts, link)
    }

    /// As `lay_out_kit`, with the rules from `template`.
    pub(crate) fn lay_out_kit_from(
        &self,
        template: Arc<Source>,
        language: &Language,
        parts: &[Part],
        link: Option<&ScorerLink>,
    ) -> Checked<Printout> {
        let kit = self.stack(template, language, parts, link)?;
        Ok(kit.map(|kit| kit.printout))
    }

    fn stack(
        &self,
        template: Arc<Source>,
        language: &Language,
        parts: &[Part],
        link: Option<&ScorerLink>,
    ) -> Checked<LaidOutKit> {
        self.check_nobody_is_absent_from(parts)?;
        let kit = Kit::new(
            self,
            &self.renderer.evening,
            template,
            language,
            parts,
            link,
        );
        self.check_page_count(kit.player_pages())?;
        let title_id = if parts == DUEL {
            "duel-file-title"
        } else {
            "kit-title"
        };
        let (pages, contents) = kit.pages();
        if kit.mixing.is_mixed() {
            kit.mixing
                .put_in_order(super::translating::stages(&self.folder.world)?);
        }
        let printout = self
            .renderer
            .printout(pages, &kit.mixing, language, title_id)?;
        self.check_page_count(printout.value.pages.len())?;
        Ok(printout.map(|printout| LaidOutKit { printout, contents }))
    }

    fn check_nobody_is_absent_from(&self, parts: &[Part]) -> Result<(), Diagnostic> {
        for &player in &self.renderer.evening.absent {
            if parts.contains(&Part::Player(player)) {
                let message = Message::new("part-absent-player").with("letter", player.to_string());
                return Err(message.error());
            }
        }
        Ok(())
    }

    fn check_page_count(&self, pages: usize) -> Result<(), Diagnostic> {
        if pages <= limits::PAGES {
            return Ok(());
        }
        let message = Message::new("too-many-pages")
            .with("pages", pages)
            .with("limit", limits::PAGES);
        let span = self.settings.grid.span().or(self.settings.players.span());
        Err(message.error().at(span))
    }
}
