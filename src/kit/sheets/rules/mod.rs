//! The rule sheet: a masthead, a lead, and two columns with a box across them.

mod example;
mod example_figure;
mod fleet_figure;
mod text;

use crate::kit::geometry::style::Paging;
use std::cell::OnceCell;
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Diagnostics, Message, Source, Warned};
use crate::base::world::World;
use crate::kit::geometry::arrangement::Cover;
use crate::kit::geometry::rules_setting::Setting;
use crate::kit::geometry::{Arrangement, style};
use crate::kit::pile::Pile;
use crate::kit::widgets::{Context, fold_figure, page_parts};
use crate::template;
use crate::template::document::{self, Block, Figure};
use crate::typeset::layout::columns::{Band, Pages};
use crate::typeset::layout::flow::Flow;
use crate::typeset::layout::{Align, Face, Frame, Length, Measure, Page, Print, Size, measure, mm};

/// The size of the opening paragraph, relative to the body's.
const LEAD_SIZE: f32 = 1.12;
/// A page is filled only to this share, so that rounding cannot push its last line onto the next.
const FULLEST: f32 = 0.999;
const COLUMNS: Measure<usize> = measure(2, 1);

/// The most height that other names can add to the built-in example: a line to each of its steps.
const ROOM_FOR_NAMES: Length = mm(16.0);

/// One language's rules. Each group's example has two of its own players.
pub struct Rules<'a> {
    context: &'a Context<'a>,
    cover: Cover,
    title: String,
    /// For each group, what follows the title.
    texts: Vec<Vec<Block>>,
    /// For each group, the body of each page. The first leaves room for the masthead.
    bodies: Vec<OnceCell<Vec<Frame>>>,
}

impl<'a> Rules<'a> {
    pub fn new(
        world: &dyn World,
        context: &'a Context<'a>,
        template: &Arc<Source>,
        arrangement: &Arrangement,
    ) -> Result<Warned<Self>, Diagnostic> {
        let cover = arrangement.cover();
        let mut rules = Self {
            context,
            cover,
            title: context.title(),
            texts: Vec::new(),
            bodies: vec![OnceCell::new(); context.tournament.format.groups],
        };
        let mut warnings = Diagnostics::default();
        for group in context.tournament.groups() {
            let text = text::render(world, context, template, cover, group)?;
            let mut blocks = text.value;
            if let Some(title) = take_title(&mut blocks) {
                rules.title = title;
            }
            rules.texts.push(blocks);
            // The template's faults are the same for every group.
            warnings = text.diagnostics;
        }
        if overflows(context, rules.bodies(1)) {
            return Err(row_too_tall(template));
        }
        Ok(Warned::new(rules, warnings))
    }

    pub fn pages(&self, pile: &Pile) -> Vec<Page> {
        let context = self.context;
        let mut bodies = self.bodies(pile.group).to_vec();
        let mut first = self.masthead(pile);
        first.append(Length::ZERO, Align::Start, std::mem::take(&mut bodies[0]));
        bodies[0] = first;
        let bookmark = pile.caption(context, context.locale.word("rules-title"));
        page_parts::pages(context, bookmark, bodies)
    }

    fn bodies(&self, group: usize) -> &[Frame] {
        let sheet = Sheet {
            context: self.context,
            blocks: &self.texts[group - 1],
            cover: self.cover,
            group,
        };
        self.bodies[group - 1].get_or_init(|| sheet.best_fit())
    }

    fn masthead(&self, pile: &Pile) -> Frame {
        let (context, locale) = (self.context, &self.context.locale);
        let game_name = locale.word("game-name");
        let overline = context.dotted([
            (game_name != self.title).then_some(game_name),
            Some(locale.word("rules-title")),
            context.date(),
        ]);
        let facts = facts(context);
        page_parts::pile_masthead(context, pile, &overline, &self.title, |room| {
            wrapped_between_facts(context, &facts, room).unwrap_or_else(|| {
                context.worded_label("fact-grid", &facts, style::SUBTITLE, room, Align::Start)
            })
        })
    }
}

/// The paper that a group's rules take.
#[derive(Clone, Copy)]
pub struct Extent {
    pub pages: usize,
    /// Whether it is the same whoever plays in the example.
    pub suits_any_names: bool,
}

/// Measures a group's rules. Where they keep to one, that is found with a single trial.
pub fn extent(
    world: &dyn World,
    context: &Context,
    template: &Arc<Source>,
    arrangement: &Arrangement,
    group: usize,
) -> Result<Extent, Diagnostic> {
    let cover = arrangement.cover();
    let mut blocks = text::render(world, context, template, cover, group)?.value;
    take_title(&mut blocks);
    let sheet = Sheet {
        context,
        blocks: &blocks,
        cover,
        group,
    };
    let Some(spare) = sheet.most_spare_room() else {
        return Ok(Extent {
            pages: sheet.best_fit().len(),
            suits_any_names: false,
        });
    };
    // A host's own template may use the names anywhere.
    let is_built_in = template.text == template::BUILT_IN;
    Ok(Extent {
        pages: 1,
        suits_any_names: is_built_in && ROOM_FOR_NAMES.fits(spare),
    })
}

/// Removes the heading that a text opens with, which goes in the masthead.
fn take_title(blocks: &mut Vec<Block>) -> Option<String> {
    let Some(Block::Heading(1, title)) = blocks.first() else {
        return None;
    };
    let title = document::plain(title);
    blocks.remove(0);
    Some(title)
}

fn overflows(context: &Context, bodies: &[Frame]) -> bool {
    let room = page_parts::body(context).height;
    let first_fits = (bodies[0].height + style::MASTHEAD_HEIGHT[context.print]).fits(room);
    !first_fits || bodies[1..].iter().any(|body| !body.height.fits(room))
}

/// The error for a table row that is taller than a page. It points at the template's first table.
fn row_too_tall(template: &Arc<Source>) -> Diagnostic {
    let first_bar = match template.text.find('|') {
        Some(start) => start..start + 1,
        None => 0..0,
    };
    Message::new("table-row-too-tall")
        .error()
        .at(&template.span(first_bar))
}

/// The line under the title.
fn facts(context: &Context) -> String {
    let (locale, format) = (&context.locale, context.tournament.format);
    let word = |id| Some(locale.word(id));
    let matches = match format.matches_each {
        _ if format.has_groups() => locale.word("fact-groups"),
        Some(count) => locale.text("fact-matches-each", &[("count", count.into())]),
        None => locale.word("fact-matches"),
    };
    let game = context.tournament.game;
    let hidden = match game.fleet {
        Some(fleet) => locale.text("fact-ships", &[("count", fleet.lengths().len().into())]),
        None => locale.word("fact-targets"),
    };
    let shots = if game.has_unlimited_shots() {
        word("fact-shots-unlimited")
    } else {
        word("fact-shots")
    };
    context.dotted([
        word("fact-players"),
        Some(matches),
        format.finals.and_then(|_| word("fact-finalists")),
        word("fact-grid"),
        Some(hidden),
        shots,
    ])
}

/// In large print the facts take several lines. `None` if there is no room to keep each one whole.
fn wrapped_between_facts(context: &Context, facts: &str, room: Size) -> Option<Frame> {
    if context.print != Print::Large {
        return None;
    }
    let unbroken = facts.replace(' ', "\u{a0}").replace("·\u{a0}", "· ");
    context
        .typesetter
        .at_full_size(&unbroken, style::SUBTITLE, room)
}

struct Sheet<'a> {
    context: &'a Context<'a>,
    blocks: &'a [Block],
    cover: Cover,
    group: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    /// Finds only the heights, which is much quicker.
    Trial,
    Final,
}

impl Sheet<'_> {
    /// The roomiest setting that keeps to one page, with its lines spread to fill it.
    fn best_fit(&self) -> Vec<Frame> {
        let tightest = self.tightest_leading();
        let loosest = style::RULES_LOOSEST_LEADING.max(tightest);

        let on_one_page = match style::PAGING[self.context.print] {
            Paging::Fitted => self.roomiest_on_one_page(&Setting::all(tightest)),
            Paging::Flowing => None,
        };
        let Some((setting, height)) = on_one_page else {
            return self.set(Setting::flowing(tightest, self.context.print), Pass::Final);
        };

        let room = self.first_page_room();
        let filling = setting.leading * (room / height) * FULLEST;
        let leading = filling.min(loosest);
        let spread = self.set(Setting { leading, ..setting }, Pass::Final);
        if spread.len() == 1 {
            spread
        } else {
            self.set(setting, Pass::Final)
        }
    }

    /// What the densest setting leaves of one page. `None` if the text needs more.
    fn most_spare_room(&self) -> Option<Length> {
        if style::PAGING[self.context.print] == Paging::Flowing {
            return None;
        }
        let densest = *Setting::all(self.tightest_leading()).last()?;
        Some(self.first_page_room() - self.one_page_height(densest)?)
    }

    fn tightest_leading(&self) -> f32 {
        let sample = self.context.locale.word("rules-before");
        let script_leading = self.context.typesetter.least_leading(&sample, Face::Bold);
        script_leading.max(style::RULES_TIGHTEST_LEADING)
    }

    /// Finds the roomiest setting that fits on one page, and its height, by binary search.
    /// `settings` must be ordered roomiest first.
    fn roomiest_on_one_page(&self, mut settings: &[Setting]) -> Option<(Setting, Length)> {
        let mut roomiest = None;
        while !settings.is_empty() {
            let middle = settings.len() / 2;
            if let Some(height) = self.one_page_height(settings[middle]) {
                roomiest = Some((settings[middle], height));
                settings = &settings[..middle];
            } else {
                settings = &settings[middle + 1..];
            }
        }
        roomiest
    }

    fn first_page_room(&self) -> Length {
        page_parts::body(self.context).height - style::MASTHEAD_HEIGHT[self.context.print]
    }

    /// `None` if the text does not keep to one page.
    fn one_page_height(&self, setting: Setting) -> Option<Length> {
        match &self.set(setting, Pass::Trial)[..] {
            [page] if page.height.fits(self.first_page_room()) => Some(page.height),
            _ => None,
        }
    }

    fn set(&self, setting: Setting, pass: Pass) -> Vec<Frame> {
        let typesetter = &self.context.typesetter;
        let body = page_parts::body(self.context);
        let pages = Pages {
            typesetter,
            width: body.width,
            gutter: style::RULES_GUTTER,
            first_height: self.first_page_room(),
            later_height: body.height,
        };
        let mut bands = Vec::new();
        for Passage {
            blocks,
            columns,
            weight,
        } in passages(self.blocks, self.context.print)
        {
            let size = match weight {
                Weight::Lead => setting.size * LEAD_SIZE,
                Weight::Body => setting.size,
                Weight::Small => setting.small_size,
            };
            let flow = Flow {
                typesetter,
                size,
                leading: size * setting.leading,
                step_gap: size * setting.leading * setting.step_gap,
                is_trial: pass == Pass::Trial,
                draw: &|figure, room| self.figure(figure, room),
            };
            let mut slices = flow.blocks(blocks, pages.column_width(columns));
            if let Some(first) = slices.first_mut() {
                first.space_before = setting.size * setting.leading;
            }
            bands.push(Band { columns, slices });
        }
        pages.pour(&bands)
    }

    fn figure(&self, figure: Figure, room: Size) -> Frame {
        match figure {
            Figure::Example => example_figure::draw(self.context, self.group, room),
            Figure::Fleet => match self.context.tournament.game.fleet {
                Some(fleet) => fleet_figure::draw(fleet, room),
                None => Frame::default(),
            },
            // The rest of the column is for the text beside the figure.
            Figure::Fold => {
                let room = Size::new(room.width * 0.38, room.height);
                fold_figure::in_reading_order(self.context, self.cover, room)
            }
        }
    }
}

/// Blocks that are set in the same columns and type.
struct Passage<'a> {
    blocks: &'a [Block],
    columns: usize,
    weight: Weight,
}

#[derive(Clone, Copy)]
enum Weight {
    Lead,
    Body,
    Small,
}

/// An opening paragraph, a box and a divider go across the page, and the rest in two columns.
fn passages(blocks: &[Block], print: Print) -> Vec<Passage<'_>> {
    let goes_across = |block: &Block| matches!(block, Block::Panel(_) | Block::Divider);
    let mut passages = Vec::new();
    let mut weight = Weight::Body;
    let mut rest = blocks;
    while let Some(first) = rest.first() {
        let is_lead = passages.is_empty() && matches!(first, Block::Paragraph(_));
        let (count, columns) = if is_lead || goes_across(first) {
            (1, 1)
        } else {
            (
                rest.iter().position(goes_across).unwrap_or(rest.len()),
                COLUMNS[print],
            )
        };
        passages.push(Passage {
            blocks: &rest[..count],
            columns,
            weight: if is_lead { Weight::Lead } else { weight },
        });
        if matches!(first, Block::Panel(_)) {
            weight = Weight::Small;
        }
        rest = &rest[count..];
    }
    passages
}
