//! Every kind of page looks the same as SVG, drawn by librsvg, and as PDF, drawn by hayro.

use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::process::Command;

use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};

use super::{laid_out, picture};
use crate::base::language::Language;
use crate::kit::{Part, WHOLE_KIT};
use crate::typeset::image::Image;
use crate::typeset::layout::{self, Frame, Ink, Page, Point, Printout, Shape, Size, Stroke, pt};
use crate::typeset::{pdf, svg};

const PIXELS_PER_POINT: f32 = 2.0;
/// Pages are compared in squares with this many pixels to a side, about a small letter's size.
/// In an average over the whole page, a lost letter would not show.
const SQUARE: usize = 8;
/// Of 255, on average in a square. Two renderers smooth their edges a little differently.
const MOST_DIFFERENCE: usize = 16;

const COLLECTION: &str = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";
const VARIABLE: &str = "/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf";

struct Raster {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 3]>,
}

fn drawn_from_pdf(pdf: &Pdf, page: usize) -> Raster {
    let settings = PixmapSettings {
        x_scale: PIXELS_PER_POINT,
        y_scale: PIXELS_PER_POINT,
        bg_color: WHITE,
    };
    // Hinting and caching both move glyphs towards whole pixels.
    let as_outlined = RenderSettings {
        hinting: false,
        glyph_caching: false,
        force_image_interpolation: true,
        ..Default::default()
    };
    let pixmap = hayro::render(
        &pdf.pages()[page],
        &RenderCache::new(),
        &Default::default(),
        &as_outlined,
        &settings,
    );
    let pixels = pixmap
        .data()
        .iter()
        .map(|pixel| [pixel.r, pixel.g, pixel.b]);
    Raster {
        width: pixmap.width().into(),
        height: pixmap.height().into(),
        pixels: pixels.collect(),
    }
}

fn drawn_from_svg(file: &Path, like: &Raster) -> Raster {
    // With no page size, the drawing would be stretched to a whole number of pixels.
    let output = Command::new("rsvg-convert")
        .arg(format!("--dpi-x={}", PIXELS_PER_POINT * 72.0))
        .arg(format!("--dpi-y={}", PIXELS_PER_POINT * 72.0))
        .arg(format!("--page-width={}", like.width))
        .arg(format!("--page-height={}", like.height))
        .arg(file)
        .output()
        .expect("rsvg-convert is installed (Debian: librsvg2-bin)");
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && complaint.is_empty(),
        "{complaint}"
    );

    let decoder = png::Decoder::new(Cursor::new(output.stdout));
    let mut reader = decoder.read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut samples).unwrap();
    let pixels = samples.chunks(frame.color_type.samples());
    Raster {
        width: frame.width as usize,
        height: frame.height as usize,
        pixels: pixels.map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect(),
    }
}

/// The difference in the square where it is greatest, and that square's corner.
fn worst_square(one: &Raster, other: &Raster) -> (usize, [usize; 2]) {
    assert_eq!((one.width, one.height), (other.width, other.height));
    let across = one.width.div_ceil(SQUARE);
    let mut sums = vec![0; across * one.height.div_ceil(SQUARE)];
    for (index, (a, b)) in one.pixels.iter().zip(&other.pixels).enumerate() {
        if a != b {
            let (x, y) = (index % one.width, index / one.width);
            let difference = (0..3).map(|channel| a[channel].abs_diff(b[channel])).max();
            sums[y / SQUARE * across + x / SQUARE] += usize::from(difference.unwrap());
        }
    }
    let (square, sum) = sums
        .iter()
        .enumerate()
        .max_by_key(|(_, sum)| **sum)
        .unwrap();
    let corner = [square % across * SQUARE, square / across * SQUARE];
    (sum / (SQUARE * SQUARE), corner)
}

#[track_caller]
fn assert_alike(printout: &Printout) {
    assert_within(printout, MOST_DIFFERENCE);
}

/// Leaves the files of a page that differs, to be looked at.
#[track_caller]
fn assert_within(printout: &Printout, most_difference: usize) {
    let folder = tempfile::tempdir().unwrap();
    let bytes = pdf::write(printout, &|| ()).unwrap();
    fs::write(folder.path().join("kit.pdf"), &bytes).unwrap();
    let pdf = Pdf::new(bytes).unwrap();
    assert!(!printout.pages.is_empty());
    for (index, page) in printout.pages.iter().enumerate() {
        let name = format!("{}.svg", index + 1);
        let file = folder.path().join(&name);
        fs::write(&file, svg::page(page)).unwrap();
        let printed = drawn_from_pdf(&pdf, index);
        let (difference, corner) = worst_square(&printed, &drawn_from_svg(&file, &printed));
        if difference > most_difference {
            let kept = folder.keep();
            panic!("{name} in {kept:?} differs from kit.pdf by {difference}, at pixel {corner:?}");
        }
    }
}

#[test]
fn the_standard_kit() {
    assert_alike(&laid_out("{}", &[], &WHOLE_KIT));
}

#[test]
fn the_host_pages_the_bracket_and_a_pile() {
    let config = "{players: 6, groups: 2, finals: 4, page_size: letter}";
    let parts = [Part::Host, Part::Finals, Part::Group(1)];
    assert_alike(&laid_out(config, &[], &parts));
}

#[test]
fn ships_and_glasses() {
    let ships = "{players: 2, grid: 10x10, ships: classic, shots: unlimited}";
    assert_alike(&laid_out(ships, &[], &WHOLE_KIT));
    assert_alike(&laid_out("{players: 2, board: glasses}", &[], &WHOLE_KIT));
}

#[test]
fn diplomas() {
    assert_alike(&laid_out("players: [Åsa, '']", &[], &[Part::Diplomas]));
}

#[test]
fn names_in_other_scripts() {
    let config = "players: [مُحَمَّد, 王小明, שרה, अर्जुन, Bo 🎉, น้ำผึ้ง, 김민준]";
    assert_alike(&laid_out(config, &[], &[Part::Protocol]));
}

#[test]
fn a_collection_and_a_variable_font_in_both_weights() {
    // With a third player there are scorekeepers, whose names are not bold.
    let config = format!("{{players: [王小明, ₿🄰, Bo], fonts: ['{VARIABLE}', '{COLLECTION}']}}");
    assert_alike(&laid_out(&config, &[], &[Part::Protocol]));
}

/// On black, so that what is transparent shows.
fn page_with_picture(file: Vec<u8>) -> Page {
    let image = Image::decode(file).unwrap().into();
    let paper = Size::new(pt(120.0), pt(120.0));
    let mut frame = Frame::new(paper.width, paper.height);
    frame.draw(Shape::blocks([(Point::default(), paper)]));
    let room = Size::new(pt(80.0), pt(80.0));
    frame.place(pt(10.0), pt(20.0), Frame::picture(&image, room));
    Page {
        frame,
        bookmark: None,
    }
}

fn printout_of(pages: Vec<Page>) -> Printout {
    Printout {
        title: "Trial".to_owned(),
        language: Language::english(),
        duplex: false,
        pages,
    }
}

#[test]
fn a_logo_with_or_without_colour_and_transparency() {
    let names = ["alpha.png", "grey.png", "grey.jpg", "large.jpg"];
    let pages = names.map(|name| page_with_picture(picture(name)));
    assert_alike(&printout_of(pages.into()));
}

#[test]
fn a_logo_in_its_place_on_a_sheet() {
    let protocol = laid_out("logo: logo", &picture("alpha.png"), &[Part::Protocol]);
    // One renderer may put a picture's edge on a whole pixel, and the other between two.
    let a_row_of_pixels = 256 / SQUARE;
    assert_within(&protocol, a_row_of_pixels);
}

#[test]
fn a_photo_whichever_way_its_camera_was_held() {
    let mut pages = Vec::new();
    for orientation in 1..=8 {
        let mut exif = b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01".to_vec();
        exif.extend([1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0]);
        let mut photo = picture("baseline.jpg");
        photo.splice(2..2, exif);
        pages.push(page_with_picture(photo));
    }
    assert_alike(&printout_of(pages));
}

/// On a sheet, lines are too thin for a wrong end or corner to show.
#[test]
fn thick_lines_with_their_ends_corners_and_dashes() {
    let solid = Stroke::solid(pt(8.0));
    let dashed = Stroke {
        dash: Some(pt(12.0)),
        ..solid
    };
    let spike = |left: f32| {
        let corners = [(left, 140.0), (left + 15.0, 40.0), (left + 30.0, 140.0)];
        layout::Path::through(corners.map(|(x, y)| Point::new(pt(x), pt(y))))
    };
    let frame = Frame::new(pt(240.0), pt(160.0))
        .with(spike(10.0).stroked(solid))
        .with(spike(60.0).stroked(Stroke::pen(pt(8.0))))
        .with(spike(110.0).stroked(dashed))
        .with(spike(160.0).filled(Ink::Black))
        .with(spike(175.0).closed().opaque(solid));
    assert_alike(&printout_of(vec![Page {
        frame,
        bookmark: None,
    }]));
}

#[test]
fn a_single_wrong_letter_would_be_noticed() {
    let diploma = |name: &str| laid_out(&format!("players: [{name}, Bo]"), &[], &[Part::Diplomas]);
    let bytes = pdf::write(&diploma("Anna"), &|| ()).unwrap();
    let printed = drawn_from_pdf(&Pdf::new(bytes).unwrap(), 0);
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, svg::page(&diploma("Änna").pages[0])).unwrap();
    let (difference, _) = worst_square(&printed, &drawn_from_svg(file.path(), &printed));
    assert!(difference > MOST_DIFFERENCE, "{difference}");
}
