//! What the pages use: each font's glyphs with the text that they stand for, each stamp and
//! each image.

use std::sync::Arc;

use printpdf::{FontId, XObjectId};
use rustc_hash::{FxHashMap, FxHashSet};
use subsetter::GlyphRemapper;

use crate::typeset::image::Image;
use crate::typeset::layout::{Font, Frame, Glyph, GlyphRun, Item, Printout, SOFT_HYPHEN};

/// A form's own object takes about as many bytes as this many operations do when compressed.
const OPERATIONS_IN_A_FORM_OBJECT: usize = 24;
const GLYPHS_IN_AN_OPERATION: usize = 4;

#[derive(Default)]
pub struct Inventory<'a> {
    /// In the order of first use, which is the same on every run.
    pub fonts: Vec<UsedFont<'a>>,
    /// Each after those that it holds.
    pub stamps: Vec<Stamp<'a>>,
    pub images: Vec<&'a Arc<Image>>,
    stamp_by_address: FxHashMap<usize, usize>,
    /// By address, as a run is shared by all the places that show it.
    runs_seen: FxHashSet<usize>,
}

pub struct UsedFont<'a> {
    pub font: &'a Arc<Font>,
    pub glyphs: GlyphRemapper,
    /// The same by the font's own glyph id, which is quicker to look in. 0 where it is not in use.
    subset_ids: Vec<u16>,
    /// By the subset's glyph id.
    pub texts: Vec<GlyphText<'a>>,
    /// By the same id, in thousandths of an em, rounded down as printpdf states them.
    pub widths: Vec<u16>,
}

/// What the font's ToUnicode map says that a glyph stands for.
#[derive(Clone, Copy)]
pub struct GlyphText<'a> {
    pub text: &'a str,
    /// Until the glyph has been seen to stand alone for its text, a later use may replace it.
    is_settled: bool,
}

impl GlyphText<'_> {
    /// PDF/UA wants a text for every glyph.
    const BLANK: Self = Self {
        text: " ",
        is_settled: false,
    };
}

impl<'a> UsedFont<'a> {
    /// For a glyph that is on one of the pages.
    pub fn subset_id(&self, glyph: &Glyph) -> u16 {
        self.subset_ids[usize::from(glyph.id)]
    }

    pub fn text_of(&self, glyph: &Glyph) -> &'a str {
        self.texts[usize::from(self.subset_id(glyph))].text
    }

    /// Returns its id in the subset.
    fn add_glyph(&mut self, glyph: &Glyph) -> u16 {
        let index = usize::from(glyph.id);
        if index >= self.subset_ids.len() {
            self.subset_ids.resize(index + 1, 0);
        }
        if self.subset_ids[index] == 0 {
            self.subset_ids[index] = self.glyphs.remap(glyph.id);
        }
        self.subset_ids[index]
    }

    fn add_glyphs(&mut self, run: &'a GlyphRun) {
        for cluster in run.clusters() {
            let text = run.text_of(&cluster[0]);
            for glyph in cluster {
                let id = usize::from(self.add_glyph(glyph));
                if id >= self.texts.len() {
                    self.texts.resize(id + 1, GlyphText::BLANK);
                }
                if !self.texts[id].is_settled && !text.is_empty() {
                    // The hyphen's glyph had better be mapped to a real hyphen, if there is one.
                    let is_soft_hyphen = text.chars().eq([SOFT_HYPHEN]);
                    let is_settled = cluster.len() == 1 && !is_soft_hyphen;
                    self.texts[id] = GlyphText { text, is_settled };
                }
            }
        }
    }
}

pub struct Stamp<'a> {
    pub frame: &'a Frame,
    pub has_text: bool,
    /// About how many operations it takes to draw.
    operations: usize,
    /// How many times it is placed.
    uses: usize,
}

impl Stamp<'_> {
    /// Whether it becomes a form XObject. If not, it is drawn anew wherever it is placed, which
    /// makes a smaller file.
    pub fn is_form(&self) -> bool {
        (self.uses - 1) * self.operations > OPERATIONS_IN_A_FORM_OBJECT
    }
}

// printpdf's own names are random, so these go by the index in the inventory.

pub fn font_id(index: usize) -> FontId {
    // Not `F1` and so on, which printpdf keeps for the fonts that every PDF reader has.
    FontId(format!("T{index}"))
}

pub fn form_id(stamp_index: usize) -> XObjectId {
    XObjectId(format!("X{stamp_index}"))
}

pub fn image_id(index: usize) -> XObjectId {
    XObjectId(format!("I{index}"))
}

impl<'a> Inventory<'a> {
    pub fn of(printout: &'a Printout) -> Self {
        let mut inventory = Self::default();
        for page in &printout.pages {
            inventory.visit(&page.frame, None);
        }
        for used in &mut inventory.fonts {
            used.widths = used.font.widths(used.glyphs.remapped_gids());
        }
        inventory
    }

    /// The stamps that become forms, with their indices. Each comes after those that it draws.
    pub fn forms(&self) -> impl Iterator<Item = (usize, &'a Frame)> {
        let stamps = self.stamps.iter().enumerate();
        stamps
            .filter(|(_, stamp)| stamp.is_form())
            .map(|(index, stamp)| (index, stamp.frame))
    }

    pub fn stamp_index(&self, stamp: &Arc<Frame>) -> usize {
        self.stamp_by_address[&Arc::as_ptr(stamp).addr()]
    }

    pub fn image_index(&self, image: &Arc<Image>) -> Option<usize> {
        self.images.iter().position(|used| Arc::ptr_eq(used, image))
    }

    pub fn font_index(&self, font: &Arc<Font>) -> Option<usize> {
        self.fonts
            .iter()
            .position(|used| Arc::ptr_eq(used.font, font))
    }

    /// `within` is the stamp that the frame is part of, unless it lies on a page.
    fn visit(&mut self, frame: &'a Frame, mut within: Option<&mut Stamp<'a>>) {
        for (_, item) in frame.items() {
            match item {
                Item::Text(text) => {
                    self.add_run(&text.run);
                    if let Some(outer) = &mut within {
                        outer.has_text = true;
                        outer.operations += 1 + text.run.glyphs.len() / GLYPHS_IN_AN_OPERATION;
                    }
                }
                Item::Group(group) => self.visit(&group.frame, within.as_deref_mut()),
                Item::Stamp(stamp) => {
                    let index = self.add_stamp(stamp);
                    self.stamps[index].uses += 1;
                    if let Some(outer) = &mut within {
                        outer.has_text |= self.stamps[index].has_text;
                        outer.operations += self.stamps[index].operations;
                    }
                }
                Item::Picture(picture) => self.add_image(&picture.image),
                Item::Shape(shape) => {
                    if let Some(outer) = &mut within {
                        outer.operations += shape.path.0.len();
                    }
                }
            }
        }
    }

    fn add_stamp(&mut self, stamp: &'a Arc<Frame>) -> usize {
        let address = Arc::as_ptr(stamp).addr();
        if let Some(&index) = self.stamp_by_address.get(&address) {
            return index;
        }
        let mut entry = Stamp {
            frame: stamp,
            has_text: false,
            operations: 0,
            uses: 0,
        };
        self.visit(stamp, Some(&mut entry));
        let index = self.stamps.len();
        self.stamp_by_address.insert(address, index);
        self.stamps.push(entry);
        index
    }

    fn add_image(&mut self, image: &'a Arc<Image>) {
        if self.image_index(image).is_none() {
            self.images.push(image);
        }
    }

    fn add_run(&mut self, run: &'a Arc<GlyphRun>) {
        let is_new = self.runs_seen.insert(Arc::as_ptr(run).addr());
        if is_new {
            let index = self.add_font(&run.font);
            self.fonts[index].add_glyphs(run);
        }
    }

    fn add_font(&mut self, font: &'a Arc<Font>) -> usize {
        if let Some(index) = self.font_index(font) {
            return index;
        }
        self.fonts.push(UsedFont {
            font,
            glyphs: GlyphRemapper::new(),
            subset_ids: Vec::new(),
            texts: Vec::new(),
            widths: Vec::new(),
        });
        self.fonts.len() - 1
    }
}
