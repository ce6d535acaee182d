//! The structure tree as lopdf's objects.

use std::collections::BTreeMap;

use lopdf::{Dictionary, Document, Object, ObjectId, dictionary, text_string};
use rayon::prelude::*;

use super::{DOCUMENT, Element, Kid, Tree};
use crate::typeset::layout::Role;
use crate::typeset::pdf::tags::{self, Bounds};

/// The flag that lets an annotation be printed.
const PRINTABLE: i64 = 4;

/// The objects that elements refer to.
struct Ids {
    root: ObjectId,
    elements: Vec<ObjectId>,
    pages: Vec<ObjectId>,
    links: Vec<ObjectId>,
    /// Page after page has its figures in the same places, so they share their attributes.
    figure_layouts: BTreeMap<Bounds, ObjectId>,
}

impl Tree<'_> {
    /// Returns the tree's root.
    pub fn add_to(self, file: &mut Document) -> lopdf::Result<ObjectId> {
        let pages: Vec<ObjectId> = file.page_iter().collect();
        let ids = Ids {
            links: self.tag_pages(file, &pages)?,
            figure_layouts: self.add_figure_layouts(file),
            root: file.new_object_id(),
            elements: self.elements.iter().map(|_| file.new_object_id()).collect(),
            pages,
        };
        let elements = self.elements.par_iter().zip(&ids.elements);
        let objects = elements.map(|(element, &id)| (id, ids.element(element).into()));
        file.objects.par_extend(objects);

        let root = dictionary! {
            "Type" => "StructTreeRoot",
            "K" => ids.elements[DOCUMENT],
            "ParentTree" => self.add_parent_tree(file, &ids),
            "ParentTreeNextKey" => self.key_of_link(self.links.len()),
        };
        file.set_object(ids.root, root);
        Ok(ids.root)
    }

    /// Gives each page and link its key in the parent tree, and returns the links. printpdf writes
    /// a link inside its page, but an element can refer only to an object of its own.
    fn tag_pages(&self, file: &mut Document, pages: &[ObjectId]) -> lopdf::Result<Vec<ObjectId>> {
        let mut annotations = Vec::new();
        for (index, &id) in pages.iter().enumerate() {
            let page = file.get_dictionary_mut(id)?;
            page.set("StructParents", index as i64);
            page.set("Tabs", "S");
            if let Some(Object::Array(on_page)) = page.remove(b"Annots") {
                annotations.extend(on_page);
            }
        }
        let mut ids = Vec::new();
        let mut by_page: BTreeMap<usize, Vec<Object>> = BTreeMap::new();
        for (index, (link, mut annotation)) in self.links.iter().zip(annotations).enumerate() {
            let entries = annotation.as_dict_mut()?;
            entries.set("F", PRINTABLE);
            entries.set("Contents", text_string(link.address));
            entries.set("StructParent", self.key_of_link(index));
            let id = file.add_object(annotation);
            ids.push(id);
            by_page.entry(link.page).or_default().push(id.into());
        }
        for (page, links) in by_page {
            file.get_dictionary_mut(pages[page])?.set("Annots", links);
        }
        Ok(ids)
    }

    fn add_figure_layouts(&self, file: &mut Document) -> BTreeMap<Bounds, ObjectId> {
        let mut layouts = BTreeMap::new();
        for element in &self.elements {
            if let Some(Role::Figure { .. }) = element.role {
                layouts.entry(element.bounds).or_insert_with(|| {
                    file.add_object(dictionary! {
                        "O" => "Layout",
                        "Placement" => "Block",
                        "BBox" => element.bounds.map(Object::from).to_vec(),
                    })
                });
            }
        }
        layouts
    }

    /// PDF's parent tree leads back to the elements from each page's content and from each link.
    fn add_parent_tree(&self, file: &mut Document, ids: &Ids) -> ObjectId {
        let mut entries: Vec<Object> = Vec::new();
        for (page, owners) in self.content_owners.iter().enumerate() {
            let owners = owners.iter().map(|&owner| ids.elements[owner].into());
            let owners = file.add_object(Object::Array(owners.collect()));
            entries.extend([(page as i64).into(), owners.into()]);
        }
        for (index, link) in self.links.iter().enumerate() {
            entries.extend([
                self.key_of_link(index).into(),
                ids.elements[link.owner].into(),
            ]);
        }
        file.add_object(dictionary! { "Nums" => entries })
    }

    /// The pages' indices are the first keys, and the links' come after them.
    fn key_of_link(&self, index: usize) -> i64 {
        (self.content_owners.len() + index) as i64
    }
}

impl Ids {
    /// A large kit has a hundred thousand, so all that is optional is left out, `/Type` included.
    fn element(&self, element: &Element) -> Dictionary {
        let (name, parent) = match element.role {
            None => ("Document", self.root),
            Some(Role::Heading(_)) => (
                tags::heading_name(element.heading_level),
                self.elements[element.parent],
            ),
            Some(role) => (tags::name(role), self.elements[element.parent]),
        };
        let mut entries = Dictionary::new();
        if element
            .kids
            .iter()
            .any(|kid| !matches!(kid, Kid::Element(_)))
        {
            entries.set("Pg", self.pages[element.page]);
        }
        entries.set("P", parent);
        entries.set("S", name);
        self.add_attributes(&mut entries, element);
        let kid = |kid| self.kid(kid, element.page);
        match &element.kids[..] {
            [] => {}
            [only] => entries.set("K", kid(only)),
            several => entries.set("K", Object::Array(several.iter().map(kid).collect())),
        }
        entries.as_hashmap_mut().shrink_to_fit();
        entries
    }

    fn kid(&self, kid: &Kid, own_page: usize) -> Object {
        match *kid {
            Kid::Element(index) => self.elements[index].into(),
            Kid::Content { page, number } if page == own_page => (number as i64).into(),
            Kid::Content { page, number } => Object::Dictionary(dictionary! {
                "Type" => "MCR",
                "Pg" => self.pages[page],
                "MCID" => number as i64,
            }),
            Kid::Link(index) => Object::Dictionary(dictionary! {
                "Type" => "OBJR",
                "Obj" => self.links[index],
            }),
        }
    }

    fn add_attributes(&self, entries: &mut Dictionary, element: &Element) {
        match element.role {
            Some(Role::Part(language)) => {
                entries.set("Lang", Object::string_literal(language.to_string()));
            }
            Some(Role::List { numbered }) => {
                let numbering = if *numbered { "Decimal" } else { "Disc" };
                entries.set(
                    "A",
                    dictionary! { "O" => "List", "ListNumbering" => numbering },
                );
            }
            Some(Role::ColumnHeader) => {
                entries.set("A", dictionary! { "O" => "Table", "Scope" => "Column" });
            }
            Some(Role::RowHeader) => {
                entries.set("A", dictionary! { "O" => "Table", "Scope" => "Row" });
            }
            Some(Role::Figure { description }) => {
                entries.set("A", self.figure_layouts[&element.bounds]);
                entries.set("Alt", text_string(description));
            }
            _ => {}
        }
    }
}
