//! The page tree, which gives each page its size, content and links.

use super::content::in_points;
use super::file::{File, Id};
use super::syntax;
use crate::typeset::layout::Page;

/// What the pages refer to. Each list has an entry for every page.
pub struct PageObjects<'a> {
    /// Reserved for the pages themselves.
    pub ids: &'a [Id],
    pub contents: &'a [Id],
    pub links: &'a [Vec<Id>],
    pub resources: Id,
}

/// Returns the tree's root.
pub fn write(file: &mut File, pages: &[Page], objects: &PageObjects) -> Id {
    let root = file.reserve();
    let resources = objects.resources;
    for (index, page) in pages.iter().enumerate() {
        let size = [page.frame.width, page.frame.height];
        let [width, height] = size.map(|side| in_points(side.to_hundredths()));
        let contents = objects.contents[index];
        let links = &objects.links[index];
        let annotations = if links.is_empty() {
            String::new()
        } else {
            format!("/Annots[{}]", syntax::list(links))
        };
        let dictionary = format_args!(
            "<</Type/Page/Parent {root}/MediaBox[0 0 {width} {height}]\
             /Resources {resources}/Contents {contents}\
             /StructParents {index}/Tabs/S{annotations}>>"
        );
        file.set(objects.ids[index], dictionary);
    }
    let (count, kids) = (pages.len(), syntax::list(objects.ids));
    file.set(
        root,
        format_args!("<</Type/Pages/Count {count}/Kids[{kids}]>>"),
    );
    root
}
