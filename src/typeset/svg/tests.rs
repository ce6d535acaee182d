//! What the document is made of. `likeness` holds what it looks like to the PDF.

#[cfg(feature = "system-tests")]
mod likeness;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use data_encoding::BASE64;
use quick_xml::events::Event;

use super::path_data::{PathData, Position};
use crate::base::language::Language;
use crate::config::Config;
use crate::kit::{Part, ScorerLink, WHOLE_KIT};
use crate::native::Computer;
use crate::typeset::layout::{Frame, Length, Page, Point, Printout, Shape, Size, pt};

fn picture(name: &str) -> Vec<u8> {
    let images = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/suite/images");
    fs::read(images.join(name)).unwrap()
}

/// `logo` is the content of the file `logo`.
fn laid_out(config: &str, logo: &[u8], parts: &[Part]) -> Printout {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tournament.yaml");
    fs::write(&path, config).unwrap();
    fs::write(folder.path().join("logo"), logo).unwrap();
    let config = Config::read_file(Arc::new(Computer::default()), &path).unwrap();
    let plan = config.check().unwrap_or_else(|errors| panic!("{errors}"));
    let link = ScorerLink::Own("https://example.org/?a=<b>&c".to_owned());
    let printout = plan.lay_out_kit(&Language::english(), parts, Some(&link));
    printout.unwrap().value
}

struct Element {
    name: String,
    attributes: BTreeMap<String, String>,
}

/// The document must be well formed, and have nothing but elements.
fn elements_of(page: &Page) -> Vec<Element> {
    let document = super::page(page);
    let mut reader = quick_xml::Reader::from_str(&document);
    let mut elements = Vec::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => {
                let mut attributes = BTreeMap::new();
                for attribute in tag.attributes() {
                    let attribute = attribute.unwrap();
                    attributes.insert(attribute.key.0.to_owned(), attribute.value.into_owned());
                }
                let name = tag.name().0.to_owned();
                elements.push(Element { name, attributes });
            }
            Event::End(_) => {}
            Event::Eof => return elements,
            other => panic!("{other:?}"),
        }
    }
}

fn values<'a>(elements: &'a [Element], name: &str, attribute: &str) -> Vec<&'a str> {
    let named = elements.iter().filter(|element| element.name == name);
    named
        .filter_map(|element| element.attributes.get(attribute))
        .map(String::as_str)
        .collect()
}

#[test]
fn nothing_that_a_user_wrote_is_in_the_markup() {
    let config = r#"
        title: '"><script>Zebra</script>'
        players: ['</g><a>Zebra', 'Zebra &amp; ]]>', '<!--Zebra']
        house_rules: Zebra & co
    "#;
    let drawing = ["svg", "defs", "rect", "g", "path", "use"];
    for page in laid_out(config, &[], &WHOLE_KIT).pages {
        for element in elements_of(&page) {
            assert!(drawing.contains(&element.name.as_str()), "{}", element.name);
        }
        let document = super::page(&page);
        assert!(!document.contains("Zebra") && !document.contains("example.org"));
    }
}

#[test]
fn a_page_defines_just_what_it_uses_and_stays_small() {
    for page in laid_out("{players: 8, groups: 2, finals: 4}", &[], &WHOLE_KIT).pages {
        let elements = elements_of(&page);
        let mut defined = values(&elements, "path", "id");
        defined.extend(values(&elements, "g", "id"));
        defined.sort_unstable();
        let references = values(&elements, "use", "href");
        let used: BTreeSet<&str> = references.iter().map(|href| &href[1..]).collect();
        assert_eq!(defined, Vec::from_iter(used));
        assert!(references.len() > defined.len());
        let bytes = super::page(&page).len();
        assert!(bytes < 200_000, "{bytes}");
    }
}

#[test]
fn a_stamp_is_drawn_once_however_often_it_is_placed() {
    let block = Shape::blocks([(Point::default(), Size::new(pt(1.0), pt(2.0)))]);
    let stamp = Frame::new(pt(1.0), pt(2.0)).with(block).stamp();
    let mut frame = Frame::new(pt(10.0), pt(10.0));
    for x in [1.0, 2.5, 4.0] {
        frame.place(pt(x), Length::ZERO, stamp.clone());
    }
    let elements = elements_of(&Page {
        frame,
        bookmark: None,
    });
    assert_eq!(values(&elements, "path", "d"), ["m0 0h100v200h-100z"]);
    assert_eq!(values(&elements, "use", "x"), ["100", "250", "400"]);
}

#[test]
fn a_path_is_measured_from_its_start_again_once_it_is_closed() {
    let at = |x, y| Position { x, y };
    let mut data = PathData::default();
    data.move_to(at(10, 10));
    data.line_to(at(20, 5));
    data.quadratic([at(30, 5), at(30, 20)]);
    data.close();
    data.move_to(at(11, 12));
    data.cubic([at(12, 12), at(10, 13), at(11, 14)]);
    assert_eq!(data.to_string(), "m10 10l10-5q10 0 10 15zm1 2c1 0-1 1 0 2");
}

#[test]
fn a_large_logo_is_cut_down_to_what_a_screen_shows() {
    let kit = laid_out("logo: logo", &picture("large.jpg"), &[Part::Rules]);
    let elements = elements_of(&kit.pages[0]);
    let [address] = values(&elements, "image", "href")[..] else {
        panic!("there is one logo");
    };
    let encoded = address.strip_prefix("data:image/png;base64,").unwrap();
    let file = Cursor::new(BASE64.decode(encoded.as_bytes()).unwrap());
    let (width, height) = png::Decoder::new(file).read_info().unwrap().info().size();
    assert!((250..600).contains(&width), "{width}");
    assert!(width.abs_diff(height * 2) <= 2, "{width} by {height}");
}
