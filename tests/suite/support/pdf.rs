//! A PDF as an independent reader sees it: text, ink and pixels.

use std::collections::HashMap;

use hayro::RenderCache;
use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax::object::{Dict, String as PdfString};
use hayro::kurbo::{Affine, BezPath, PathSeg, Point, Rect, Shape};
use hayro::vello_cpu::color::palette::css::{WHITE, YELLOW};
use hayro::vello_cpu::color::{AlphaColor, Srgb};
use hayro::vello_cpu::{Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit};

use super::with_single_spaces;

const SOFT_HYPHEN: &str = "\u{ad}";
const MM_PER_POINT: f64 = 25.4 / 72.0;
const CHEAP_PRINTER_DPI: f64 = 150.0;
/// A filled path with more elements than this may be a QR code.
const MOST_ELEMENTS_OF_A_PLAIN_SHAPE: usize = 300;
/// What a camera sees around a code, in millimetres: more than its quiet zone.
const AROUND_A_CODE: f64 = 10.0;

pub struct Pdf {
    document: hayro::hayro_syntax::Pdf,
    pub pages: Vec<Page>,
}

/// All measures are in millimetres from the top left.
#[derive(Default)]
pub struct Page {
    pub width: f64,
    pub height: f64,
    pub runs: Vec<TextRun>,
    pub lines: Vec<Line>,
    pub shapes: Vec<Rect>,
    pub images: Vec<Rect>,
    /// The box around all the shapes that may be QR codes.
    codes: Option<Rect>,
    /// For each marked content that is open, the text that it says it stands for.
    marks: Vec<Option<String>>,
    /// Of each glyph in the file so far, as outlines are slow to read. Handed on from page to page.
    outline_boxes: HashMap<u128, Rect>,
}

/// A stroke that runs straight across or down.
pub struct Line {
    pub area: Rect,
    pub is_dashed: bool,
}

pub struct TextRun {
    pub text: String,
    pub origin: Point,
    /// In points.
    pub size: f64,
    /// The ink of each glyph.
    pub glyphs: Vec<Rect>,
}

impl TextRun {
    pub fn ink(&self) -> Rect {
        self.glyphs
            .iter()
            .copied()
            .reduce(|all, next| all.union(next))
            .unwrap_or(Rect::from_origin_size(self.origin, (0.0, 0.0)))
    }

    /// Whether a reader sees no space between this and `next`.
    fn touches(&self, next: &Self) -> bool {
        let gap = next.origin.x - self.ink().x1;
        self.origin.y == next.origin.y && (-1.0..0.5).contains(&gap)
    }
}

impl Pdf {
    pub fn read(bytes: Vec<u8>) -> Self {
        let document = hayro::hayro_syntax::Pdf::new(bytes).unwrap();
        let cache = InterpreterCache::new();
        let mut pages = Vec::new();
        let mut outline_boxes = HashMap::new();
        for source in document.pages().iter() {
            let (width, height) = source.render_dimensions();
            let mut page = Page {
                width: f64::from(width) * MM_PER_POINT,
                height: f64::from(height) * MM_PER_POINT,
                outline_boxes,
                ..Page::default()
            };
            let to_mm = Affine::new([MM_PER_POINT, 0.0, 0.0, -MM_PER_POINT, 0.0, page.height]);
            let bounds = page.area();
            let settings = Default::default();
            let mut context = Context::new(to_mm, bounds, &cache, document.xref(), settings);
            interpret_page(source, &mut context, &mut page);
            outline_boxes = std::mem::take(&mut page.outline_boxes);
            pages.push(page);
        }
        drop(cache);
        assert!(!pages.is_empty(), "the PDF has no pages");
        Self { document, pages }
    }

    pub fn text(&self) -> String {
        self.pages
            .iter()
            .map(Page::text)
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// `area` is in millimetres. Its pixels lie as those of the whole page would.
    fn render(&self, page: usize, area: Rect, dpi: f64, paper: AlphaColor<Srgb>) -> Pixmap {
        let source = &self.document.pages()[page];
        let area = area.scale_from_origin(dpi / 25.4).expand();
        let transform = Affine::translate(-area.origin().to_vec2())
            * Affine::scale(dpi / 72.0)
            * source.initial_transform(true).to_kurbo();
        let (width, height) = (area.width() as u16, area.height() as u16);
        let mut context = RenderContext::new(width, height);
        hayro::render_into(
            source,
            &RenderCache::new(),
            &Default::default(),
            &Default::default(),
            &mut context,
            transform,
        );
        context.flush();
        let settings = RasterizerSettings {
            target_init: TargetInit::Clear(paper),
            ..Default::default()
        };
        let mut pixels = Pixmap::new(width, height);
        context.render_with(&mut pixels, &mut Resources::default(), settings);
        pixels
    }

    /// The red, green and blue at some points of a page, printed on yellow paper.
    pub fn colours_on_yellow(&self, page: usize, points: &[Point]) -> Vec<[u8; 3]> {
        let pixels = self.render(page, self.pages[page].area(), 72.0, YELLOW);
        let colour_at = |point: &Point| {
            let [x, y] = [point.x, point.y].map(|mm| (mm / MM_PER_POINT) as usize);
            let pixel = pixels.data()[y * usize::from(pixels.width()) + x];
            [pixel.r, pixel.g, pixel.b]
        };
        points.iter().map(colour_at).collect()
    }

    /// From pixels that are only black or white.
    pub fn qr_code(&self, page: usize) -> Option<String> {
        let area = self.pages[page].area_to_scan();
        let pixels = self.render(page, area, CHEAP_PRINTER_DPI, WHITE);
        let width = usize::from(pixels.width());
        let height = usize::from(pixels.height());
        let data = pixels.data();
        let is_black = |x: usize, y: usize| x < width && y < height && data[y * width + x].g < 128;
        let is_ink = |x, y| is_black(x, y) || is_chipped_corner(x, y, is_black);
        let mut image = rqrr::PreparedImage::prepare_from_bitmap(width, height, is_ink);
        image
            .detect_grids()
            .iter()
            .find_map(|grid| grid.decode().ok())
            .map(|(_, text)| text)
    }
}

/// A square's corner pixel may be less than half covered where its edges' are more. rqrr aims along
/// those corners, and then misses a large code that other readers have no trouble with.
fn is_chipped_corner(x: usize, y: usize, is_black: impl Fn(usize, usize) -> bool) -> bool {
    let black = |dx, dy| is_black(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
    // Most pixels have no ink beside them.
    if !black(1, 0) && !black(-1, 0) {
        return false;
    }
    let is_corner_towards = |(dx, dy): (isize, isize)| {
        let is_inside_black = black(dx, 0) && black(0, dy) && black(dx, dy);
        is_inside_black && !(black(-dx, 0) || black(0, -dy) || black(dx, -dy) || black(-dx, dy))
    };
    [(1, 1), (1, -1), (-1, 1), (-1, -1)]
        .into_iter()
        .any(is_corner_towards)
}

impl Page {
    fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    /// A whole page is slow to scan, so that is done only where no shape looks like a code.
    fn area_to_scan(&self) -> Rect {
        let around = |codes: Rect| codes.inset(AROUND_A_CODE).intersect(self.area());
        self.codes.map_or(self.area(), around)
    }

    /// In drawing order, with single spaces between what does not touch.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut previous: Option<&TextRun> = None;
        for run in &self.runs {
            let touches = previous.is_some_and(|before| before.touches(run));
            let is_hyphenated = text.ends_with(SOFT_HYPHEN) || run.text == SOFT_HYPHEN;
            if !touches && !is_hyphenated {
                text.push(' ');
            }
            text += &run.text;
            previous = Some(run);
        }
        with_single_spaces(&text.replace(SOFT_HYPHEN, ""))
    }

    #[track_caller]
    pub fn run(&self, text: &str) -> &TextRun {
        self.runs
            .iter()
            .find(|run| run.text.trim() == text)
            .unwrap_or_else(|| panic!("no {text:?} in {}", self.text()))
    }
}

impl Device<'_> for Page {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, '_>, props: DrawProps<'_>, _: &DrawMode) {
        let actual = self
            .marks
            .last_mut()
            .and_then(Option::as_mut)
            .map(std::mem::take);
        let mut pen = None;
        for glyph in run.glyphs() {
            assert_ne!(glyph.char_code(), 0, "an empty box is printed");
            let Glyph::Outline(shape) = &**glyph else {
                panic!("a glyph has no outline")
            };
            let transform = props.transform * glyph.transform();
            let (origin, em) = (transform * Point::ZERO, transform.as_coeffs()[0] * 1000.0);
            // One operator may show texts that stand far apart.
            let has_jumped = pen.is_some_and(|pen: f64| (origin.x - pen).abs() > em * 0.3);
            if pen.is_none() || (has_jumped && actual.is_none()) {
                self.runs.push(TextRun {
                    text: actual.clone().unwrap_or_default(),
                    origin,
                    size: em / MM_PER_POINT,
                    glyphs: Vec::new(),
                });
            }
            pen = Some(origin.x + em * f64::from(shape.advance_width().unwrap()) / 1000.0);
            let read = self.runs.last_mut().unwrap();
            let own_text = glyph.as_unicode().expect("every glyph has a text");
            if actual.is_none() {
                match own_text {
                    BfString::Char(character) => read.text.push(character),
                    BfString::String(text) => read.text += &text,
                }
            }
            let known = self.outline_boxes.entry(shape.identifier().cache_key());
            let outline = *known.or_insert_with(|| shape.outline().control_box());
            let ink = transform.transform_rect_bbox(outline);
            if ink.area() > 0.0 {
                read.glyphs.push(ink);
            }
        }
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'_>, mode: &DrawMode) {
        let path = props.transform * path.clone();
        let DrawMode::Stroke(stroke) = mode else {
            let area = path.bounding_box();
            self.shapes.push(area);
            if path.elements().len() > MOST_ELEMENTS_OF_A_PLAIN_SHAPE {
                self.codes = Some(self.codes.map_or(area, |codes| codes.union(area)));
            }
            return;
        };
        let half = f64::from(stroke.line_width) * MM_PER_POINT / 2.0;
        assert!(
            (0.4..=1.2).contains(&stroke.line_width),
            "a line of {} pt",
            stroke.line_width
        );
        self.shapes.push(path.bounding_box().inflate(half, half));
        let is_dashed = !stroke.dash_array.is_empty();
        for segment in path.segments() {
            let PathSeg::Line(line) = segment else {
                continue;
            };
            let area = line.bounding_box();
            if area.width().min(area.height()) < 0.01 {
                self.lines.push(Line { area, is_dashed });
            }
        }
    }

    fn begin_marked_content(&mut self, _: &[u8], properties: Option<&Dict<'_>>) {
        let actual = properties.and_then(|properties| properties.get::<PdfString>("ActualText"));
        let decoded = |text: PdfString| {
            lopdf::decode_text_string(&lopdf::Object::string_literal(text.as_bytes())).unwrap()
        };
        self.marks.push(actual.map(decoded));
    }

    fn end_marked_content(&mut self) {
        self.marks.pop();
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'_>>, _: BlendMode) {}
    fn pop_transparency_group(&mut self) {}
    fn draw_image(&mut self, image: Image<'_, '_>, props: ImageDrawProps<'_>) {
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        self.images
            .push(props.transform.transform_rect_bbox(pixels));
    }
}
