//! The structure tree: what a screen reader reads, and in which order. printpdf has none, so it is
//! built here from what the painter reports, and `objects` adds it to the file.

mod objects;

use super::tags::{Bounds, Event};
use crate::typeset::layout::{Role, Tag};

/// The index of the element that holds all others.
const DOCUMENT: usize = 0;

struct Element<'a> {
    /// `None` for the document as a whole.
    role: Option<&'a Role>,
    /// For a heading, in place of its role's.
    heading_level: u8,
    parent: usize,
    /// The page that it starts on, and its place there.
    page: usize,
    bounds: Bounds,
    kids: Vec<Kid>,
}

impl Element<'_> {
    /// As when its text has been removed. An empty cell still holds its place in a row.
    fn says_nothing(&self) -> bool {
        let is_cell = matches!(
            self.role,
            Some(Role::Cell | Role::ColumnHeader | Role::RowHeader)
        );
        self.kids.is_empty() && !is_cell
    }
}

enum Kid {
    Element(usize),
    Content {
        page: usize,
        number: usize,
    },
    /// By its index in [`Tree::links`].
    Link(usize),
}

struct Link<'a> {
    owner: usize,
    page: usize,
    address: &'a str,
}

pub struct Tree<'a> {
    /// In reading order. They name each other by their index here.
    elements: Vec<Element<'a>>,
    /// For each page, the element that owns each piece of its marked content.
    content_owners: Vec<Vec<usize>>,
    /// In the order that they were painted.
    links: Vec<Link<'a>>,
    /// Of the latest heading.
    heading_level: u8,
}

impl<'a> Tree<'a> {
    pub fn new(events_by_page: Vec<Vec<Event<'a>>>) -> Self {
        let document = Element {
            role: None,
            heading_level: 0,
            parent: DOCUMENT,
            page: 0,
            bounds: Bounds::default(),
            kids: Vec::new(),
        };
        let mut tree = Self {
            elements: vec![document],
            content_owners: Vec::new(),
            links: Vec::new(),
            heading_level: 0,
        };
        for (page, events) in events_by_page.into_iter().enumerate() {
            tree.add_page(page, &events);
        }
        tree
    }

    fn add_page(&mut self, page: usize, events: &[Event<'a>]) {
        let mut open = Vec::new();
        let mut content_owners = Vec::new();
        for event in events {
            let current = open.last().map_or(DOCUMENT, |&(owner, _)| owner);
            match *event {
                Event::Open(tag, bounds) => {
                    let level_before = self.heading_level;
                    let owner = self.open_element(current, tag, page, bounds);
                    if let Role::Link { address } = &tag.role {
                        self.elements[owner].kids.push(Kid::Link(self.links.len()));
                        self.links.push(Link {
                            owner,
                            page,
                            address,
                        });
                    }
                    open.push((owner, level_before));
                }
                Event::Content => {
                    let number = content_owners.len();
                    self.elements[current]
                        .kids
                        .push(Kid::Content { page, number });
                    content_owners.push(current);
                }
                Event::Close => {
                    if let Some((owner, level_before)) = open.pop()
                        && self.elements[owner].says_nothing()
                    {
                        // With no kids, it is the latest element, and its parent's latest kid.
                        let parent = self.elements[owner].parent;
                        self.elements.pop();
                        self.elements[parent].kids.pop();
                        self.heading_level = level_before;
                    }
                }
            }
        }
        self.content_owners.push(content_owners);
    }

    /// The element that the tag continues, or else a new one.
    fn open_element(&mut self, parent: usize, tag: &'a Tag, page: usize, bounds: Bounds) -> usize {
        if tag.continued
            && let Some(earlier) = self.latest_kid_with_role(parent, &tag.role)
        {
            return earlier;
        }
        if let Role::Heading(level) = tag.role {
            // A host's template may skip a level, which PDF/UA does not allow.
            self.heading_level = level.min(self.heading_level + 1);
        }
        let index = self.elements.len();
        self.elements.push(Element {
            role: Some(&tag.role),
            heading_level: self.heading_level,
            parent,
            page,
            bounds,
            kids: Vec::new(),
        });
        self.elements[parent].kids.push(Kid::Element(index));
        index
    }

    fn latest_kid_with_role(&self, parent: usize, role: &Role) -> Option<usize> {
        for kid in self.elements[parent].kids.iter().rev() {
            if let Kid::Element(index) = *kid
                && self.elements[index].role == Some(role)
            {
                return Some(index);
            }
        }
        None
    }
}
