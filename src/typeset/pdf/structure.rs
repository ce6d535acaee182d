//! The structure tree: what a screen reader reads, and in which order.

use std::fmt::Write as _;
use std::io::Write as _;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::file::{File, Id, OBJECTS_PER_STREAM, Objects};
use super::syntax;
use super::tags::{self, Bounds, Event};
use crate::typeset::layout::{Role, Tag};

/// The index of the element that holds all others.
const DOCUMENT: usize = 0;

/// Kept small, as a large kit has a hundred thousand.
pub struct Element<'a> {
    id: Id,
    /// `None` for the document as a whole.
    role: Option<&'a Role>,
    /// For a heading, in place of its role's.
    heading_level: u8,
    parent: Id,
    /// Where it starts.
    page: u32,
    /// A figure's attributes.
    layout: Option<Id>,
    kids: SmallVec<[Kid; 1]>,
}

enum Kid {
    Element(u32),
    Content { page: u32, number: u32 },
    Link(Id),
}

pub struct Tree<'a> {
    pub root: Id,
    page_ids: &'a [Id],
    /// In reading order. They name each other by their index here.
    elements: Vec<Element<'a>>,
    pub links_by_page: Vec<Vec<Id>>,
    // PDF's "parent tree" leads back to the elements from each page's content and from each link.
    // Its keys are the pages' indices, and after them come the links'.
    page_parents: String,
    link_parents: String,
    next_link_key: usize,
    /// Of the latest heading.
    heading_level: u8,
    /// By their edges. Page after page has its figures in the same places.
    figure_layouts: FxHashMap<[i32; 4], Id>,
}

impl<'a> Tree<'a> {
    /// Adds all to the file but the elements, which are left for [`Self::write`].
    pub fn new(file: &mut File, events_by_page: Vec<Vec<Event<'a>>>, page_ids: &'a [Id]) -> Self {
        let mut tree = Self::empty(file, page_ids);
        // Each element opens and closes.
        let events: usize = events_by_page.iter().map(Vec::len).sum();
        tree.elements.reserve(events / 2);
        for (page, events) in events_by_page.into_iter().enumerate() {
            tree.add_page(file, page, &events);
        }
        tree.write_root(file);
        tree
    }

    fn empty(file: &mut File, page_ids: &'a [Id]) -> Self {
        let pages = page_ids.len();
        let root = file.reserve();
        let document = Element {
            id: file.reserve(),
            role: None,
            heading_level: 0,
            parent: root,
            page: 0,
            layout: None,
            kids: SmallVec::new(),
        };
        Self {
            root,
            page_ids,
            elements: vec![document],
            links_by_page: vec![Vec::new(); pages],
            page_parents: String::new(),
            link_parents: String::new(),
            next_link_key: pages,
            heading_level: 0,
            figure_layouts: FxHashMap::default(),
        }
    }

    fn add_page(&mut self, file: &mut File, page: usize, events: &[Event<'a>]) {
        let mut open = Vec::new();
        let mut content_owners = Vec::new();
        for event in events {
            let current = open.last().copied().unwrap_or(DOCUMENT);
            match *event {
                Event::Open(tag, bounds) => {
                    let index = self.open_element(file, current, tag, page, bounds);
                    if let Role::Link { address } = &tag.role {
                        self.add_link(file, index, address, page, bounds);
                    }
                    open.push(index);
                }
                Event::Content => {
                    let element = &mut self.elements[current];
                    let (page, number) = (page as u32, content_owners.len() as u32);
                    element.kids.push(Kid::Content { page, number });
                    content_owners.push(element.id);
                }
                Event::Close => _ = open.pop(),
            }
        }
        let owners = file.reserve();
        let list = file.start(owners);
        list.push(b'[');
        for owner in content_owners {
            owner.push_to(list);
            list.push(b' ');
        }
        list.push(b']');
        _ = write!(self.page_parents, "{page} {owners} ");
    }

    /// The element that the tag continues, or else a new one.
    fn open_element(
        &mut self,
        file: &mut File,
        parent: usize,
        tag: &'a Tag,
        page: usize,
        bounds: Bounds,
    ) -> usize {
        if tag.continued
            && let Some(earlier) = self.latest_kid_with_role(parent, &tag.role)
        {
            return earlier;
        }
        if let Role::Heading(level) = tag.role {
            // A host's template may skip a level, which PDF/UA does not allow.
            self.heading_level = level.min(self.heading_level + 1);
        }
        let is_figure = matches!(tag.role, Role::Figure { .. });
        let layout = is_figure.then(|| self.figure_layout(file, bounds));
        let index = self.elements.len();
        self.elements.push(Element {
            id: file.reserve(),
            role: Some(&tag.role),
            heading_level: self.heading_level,
            parent: self.elements[parent].id,
            page: page as u32,
            layout,
            kids: SmallVec::new(),
        });
        self.elements[parent].kids.push(Kid::Element(index as u32));
        index
    }

    fn figure_layout(&mut self, file: &mut File, bounds: Bounds) -> Id {
        let edges = [bounds.left, bounds.bottom, bounds.right, bounds.top];
        let edges = edges.map(|edge| edge.round() as i32);
        *self.figure_layouts.entry(edges).or_insert_with(|| {
            let edges = syntax::list(&edges);
            file.add(format_args!("<</O/Layout/Placement/Block/BBox[{edges}]>>"))
        })
    }

    fn latest_kid_with_role(&self, parent: usize, role: &Role) -> Option<usize> {
        for kid in self.elements[parent].kids.iter().rev() {
            if let Kid::Element(index) = *kid
                && self.elements[index as usize].role == Some(role)
            {
                return Some(index as usize);
            }
        }
        None
    }

    fn add_link(
        &mut self,
        file: &mut File,
        owner: usize,
        address: &str,
        page: usize,
        bounds: Bounds,
    ) {
        let key = self.next_link_key;
        self.next_link_key += 1;
        let ascii_address = percent_encode_non_ascii(address);
        let (contents, uri) = (syntax::text(address), syntax::text(&ascii_address));
        let Bounds {
            left,
            bottom,
            right,
            top,
        } = bounds;
        let link = file.add(format_args!(
            "<</Type/Annot/Subtype/Link/Rect[{left} {bottom} {right} {top}]/Border[0 0 0]/F 4\
             /Contents{contents}/StructParent {key}/A<</S/URI/URI{uri}>>>>"
        ));
        let owner = &mut self.elements[owner];
        owner.kids.push(Kid::Link(link));
        _ = write!(self.link_parents, "{key} {} ", owner.id);
        self.links_by_page[page].push(link);
    }

    /// The elements, in groups that fill an object stream.
    pub fn groups(&self) -> Vec<&[Element<'a>]> {
        self.elements.chunks(OBJECTS_PER_STREAM).collect()
    }

    pub fn write(&self, group: &[Element]) -> Objects {
        let mut objects = Objects::default();
        for element in group {
            self.write_element(objects.start(element.id), element);
        }
        objects
    }

    /// What neighbours share comes first, which packs best. `/Type` is optional, and left out.
    fn write_element(&self, out: &mut Vec<u8>, element: &Element) {
        let name = match element.role {
            None => "Document",
            Some(Role::Heading(_)) => tags::heading_name(element.heading_level),
            Some(role) => tags::name(role),
        };
        out.extend_from_slice(b"<</Pg ");
        self.page_ids[element.page as usize].push_to(out);
        out.extend_from_slice(b"/P ");
        element.parent.push_to(out);
        out.extend_from_slice(b"/S/");
        out.extend_from_slice(name.as_bytes());
        if let Some(layout) = element.layout {
            out.extend_from_slice(b"/A ");
            layout.push_to(out);
        }
        write_attributes(out, element);
        out.extend_from_slice(b"/K[");
        for (index, kid) in element.kids.iter().enumerate() {
            if index > 0 {
                out.push(b' ');
            }
            match *kid {
                Kid::Element(index) => self.elements[index as usize].id.push_to(out),
                Kid::Content { page, number } if page == element.page => {
                    syntax::push_integer(out, number as usize)
                }
                Kid::Content { page, number } => {
                    let page = self.page_ids[page as usize];
                    _ = write!(out, "<</Type/MCR/Pg {page}/MCID {number}>>");
                }
                Kid::Link(link) => _ = write!(out, "<</Type/OBJR/Obj {link}>>"),
            }
        }
        out.extend_from_slice(b"]>>");
    }

    fn write_root(&self, file: &mut File) {
        let (pages, links) = (&self.page_parents, &self.link_parents);
        let parents = file.add(format_args!("<</Nums[{pages}{links}]>>"));
        let (document, next_key) = (self.elements[DOCUMENT].id, self.next_link_key);
        let dictionary = format_args!(
            "<</Type/StructTreeRoot/K {document}/ParentTree {parents}\
             /ParentTreeNextKey {next_key}>>"
        );
        file.set(self.root, dictionary);
    }
}

fn write_attributes(out: &mut Vec<u8>, element: &Element) {
    _ = match element.role {
        Some(Role::Part(language)) => write!(out, "/Lang({language})"),
        Some(Role::List { numbered }) => {
            let numbering = if *numbered { "Decimal" } else { "Disc" };
            write!(out, "/A<</O/List/ListNumbering/{numbering}>>")
        }
        Some(Role::ColumnHeader) => write!(out, "/A<</O/Table/Scope/Column>>"),
        Some(Role::RowHeader) => write!(out, "/A<</O/Table/Scope/Row>>"),
        Some(Role::Figure { description }) => write!(out, "/Alt{}", syntax::text(description)),
        _ => Ok(()),
    };
}

fn percent_encode_non_ascii(address: &str) -> String {
    percent_encoding::utf8_percent_encode(address, &percent_encoding::AsciiSet::EMPTY).to_string()
}
