//! The slow part, shared between threads: subsetting fonts, and painting and packing content.

use super::file::Stream;
use super::fonts::Embedding;
use super::inventory::{Inventory, UsedFont};
use super::paint::{self, Named};
use super::tags::Event;
use crate::base::diagnostic::Diagnostic;
use crate::typeset::layout::Page;
use rayon::prelude::*;

/// Few enough for the threads to finish at about the same time.
const FORMS_PER_JOB: usize = 4;

/// Ready to go into the file, in the order of the inventory.
#[derive(Default)]
pub struct Resources {
    pub fonts: Vec<Embedding>,
    pub forms: Vec<EncodedForm>,
}

pub struct EncodedForm {
    /// In the inventory.
    pub index: usize,
    pub stream: Stream,
    pub named: Named,
}

/// Each page's content, and how that nests in the structure tree.
pub fn pages<'a>(
    pages: &'a [Page],
    inventory: &Inventory<'a>,
    progress: &(dyn Fn() + Sync),
) -> (Vec<Stream>, Vec<Vec<Event<'a>>>) {
    let encode = |page: &'a Page| {
        let painted = paint::page(&page.frame, inventory);
        let content = Stream::packed(&painted.content);
        progress();
        (content, painted.events)
    };
    pages.par_iter().map(encode).unzip()
}

/// The fonts and forms, while one thread first does `other`.
pub fn resources_beside<Other: Send>(
    inventory: &Inventory,
    other: impl FnOnce() -> Other + Send,
) -> Result<(Resources, Other), Diagnostic> {
    let is_object = |index: &usize| inventory.forms[*index].is_object();
    let forms: Vec<usize> = (0..inventory.forms.len()).filter(is_object).collect();
    // The heaviest first, so that no core is left waiting.
    let mut jobs: Vec<Job> = inventory.fonts.iter().map(Job::Font).collect();
    jobs.extend(forms.chunks(FORMS_PER_JOB).map(Job::Forms));

    let (other, parts): (_, Vec<_>) = rayon::join(other, || {
        jobs.par_iter().map(|job| job.run(inventory)).collect()
    });
    let mut all = Resources::default();
    for part in parts {
        let part = part?;
        all.fonts.extend(part.fonts);
        all.forms.extend(part.forms);
    }
    Ok((all, other))
}

enum Job<'a> {
    Font(&'a UsedFont<'a>),
    /// By their indices.
    Forms(&'a [usize]),
}

impl Job<'_> {
    fn run(&self, inventory: &Inventory) -> Result<Resources, Diagnostic> {
        let mut encoded = Resources::default();
        match *self {
            Self::Font(font) => encoded.fonts.push(Embedding::new(font)?),
            Self::Forms(forms) => {
                for &index in forms {
                    let painted = paint::form(inventory.forms[index].frame, inventory);
                    encoded.forms.push(EncodedForm {
                        index,
                        stream: Stream::packed(&painted.content),
                        named: painted.named,
                    });
                }
            }
        }
        Ok(encoded)
    }
}
