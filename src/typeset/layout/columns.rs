//! Distributes slices of text over columns and pages.

use super::{Align, Frame, Length, Typesetter};

/// What it costs to start the second column at a slice, in lines of difference between the two.
/// Starting at a heading is free.
const COST_INSIDE_PARAGRAPH: f32 = 2.9;
const COST_BETWEEN_PARAGRAPHS: f32 = 2.0;
/// Breaks a tie in favour of a taller first column.
const COST_OF_TALLER_SECOND: f32 = 0.01;
/// Text that is taller than this many columns cannot fit in two, whatever space the break drops.
const MOST_TO_BALANCE: f32 = 2.2;

/// A line, a table row or a figure: the smallest thing that can move to the next column.
#[derive(Clone)]
pub struct Slice {
    pub frame: Frame,
    /// Dropped at the top of a column.
    pub space_before: Length,
    pub keeps_with_next: bool,
    /// Whether a column that starts here starts inside a paragraph.
    pub is_continuation: bool,
}

/// Consecutive slices that are set in the same number of columns.
pub struct Band {
    pub columns: usize,
    pub slices: Vec<Slice>,
}

pub struct Pages<'a> {
    pub typesetter: &'a Typesetter,
    pub width: Length,
    pub gutter: Length,
    pub first_height: Length,
    pub later_height: Length,
}

/// What is left of a page.
#[derive(Clone, Copy)]
struct Room {
    height: Length,
    /// Whether the page is still empty. If it is, the next page would have no more room.
    is_whole_page: bool,
}

impl Pages<'_> {
    pub fn column_width(&self, columns: usize) -> Length {
        (self.width + self.gutter).split(columns) - self.gutter
    }

    /// A frame for each page, as tall as its content. Bands have one column or two.
    pub fn pour(&self, bands: &[Band]) -> Vec<Frame> {
        let mut pages = Vec::new();
        let mut page = self.empty_frame();
        let mut page_height = self.first_height;
        for band in bands {
            let mut rest = &band.slices[..];
            while let Some(first) = rest.first() {
                let is_whole_page = page.height == Length::ZERO;
                let gap = if is_whole_page {
                    Length::ZERO
                } else {
                    first.space_before
                };
                let room = Room {
                    height: page_height - page.height - gap,
                    is_whole_page,
                };
                let columns = self.take_columns(&mut rest, band.columns, room);
                if columns.height > Length::ZERO {
                    page.append(gap, Align::Start, columns);
                }
                if !rest.is_empty() {
                    pages.push(page);
                    page = self.empty_frame();
                    page_height = self.later_height;
                }
            }
        }
        pages.push(page);
        pages
    }

    /// Fills columns side by side from the start of `rest`, and leaves there what did not fit.
    fn take_columns(&self, rest: &mut &[Slice], columns: usize, room: Room) -> Frame {
        let width = self.column_width(columns);
        let mut frame = self.empty_frame();
        for index in 0..columns {
            let is_first_of_two = columns == 2 && index == 0;
            let count = if is_first_of_two {
                balance(rest, room.height).unwrap_or_else(|| fill(rest, room))
            } else {
                fill(rest, room)
            };
            let column = stack(self.typesetter, width, &rest[..count]);
            frame.height = frame.height.max(column.height);
            frame.place((width + self.gutter).times(index), Length::ZERO, column);
            *rest = &rest[count..];
        }
        frame
    }

    fn empty_frame(&self) -> Frame {
        self.typesetter.frame(self.width, Length::ZERO)
    }
}

/// Stacks the slices as one column.
pub fn stack(typesetter: &Typesetter, width: Length, slices: &[Slice]) -> Frame {
    let mut frame = typesetter.frame(width, Length::ZERO);
    for (index, slice) in slices.iter().enumerate() {
        let gap = if index == 0 {
            Length::ZERO
        } else {
            slice.space_before
        };
        frame.append(gap, Align::Start, slice.frame.clone());
    }
    frame
}

/// The height of the slices as one column.
pub fn height(slices: &[Slice]) -> Length {
    let with_every_space: Length = slices.iter().map(height_with_space).sum();
    with_every_space - dropped_space(slices)
}

fn height_with_space(slice: &Slice) -> Length {
    slice.space_before + slice.frame.height
}

fn dropped_space(column: &[Slice]) -> Length {
    column
        .first()
        .map_or(Length::ZERO, |first| first.space_before)
}

fn may_end_after(slices: &[Slice], count: usize) -> bool {
    count == slices.len() || !slices[count - 1].keeps_with_next
}

/// How many slices go in a column. An empty page takes at least one, even if that separates slices
/// that should stay together.
fn fill(slices: &[Slice], room: Room) -> usize {
    let mut used = -dropped_space(slices);
    let mut fitting = 0;
    for slice in slices {
        used += height_with_space(slice);
        if !used.fits(room.height) {
            break;
        }
        fitting += 1;
    }
    match (1..=fitting).rfind(|&count| may_end_after(slices, count)) {
        Some(count) => count,
        None if room.is_whole_page => fitting.max(1).min(slices.len()),
        None => 0,
    }
}

/// How many slices go in the first of two even columns, if all of them fit in the two.
fn balance(slices: &[Slice], room: Length) -> Option<usize> {
    if !height(slices).fits(room * MOST_TO_BALANCE) {
        return None;
    }
    let mut best_count = None;
    let mut least_cost = Length::ZERO;
    for count in 1..=slices.len() {
        if may_end_after(slices, count)
            && let Some(cost) = cost_of_break(slices, count, room)
            && (best_count.is_none() || cost < least_cost)
        {
            best_count = Some(count);
            least_cost = cost;
        }
    }
    best_count
}

/// `None` if either column would be too tall.
fn cost_of_break(slices: &[Slice], count: usize, room: Length) -> Option<Length> {
    let first = height(&slices[..count]);
    let second = height(&slices[count..]);
    let taller = first.max(second);
    if !taller.fits(room) {
        return None;
    }
    let awkwardness = match slices.get(count) {
        Some(next) => next.frame.height.min(slices[0].frame.height) * cost_of_starting_at(next),
        None => Length::ZERO,
    };
    Some(taller + awkwardness + (second - first).max(Length::ZERO) * COST_OF_TALLER_SECOND)
}

fn cost_of_starting_at(slice: &Slice) -> f32 {
    if slice.is_continuation {
        COST_INSIDE_PARAGRAPH
    } else if slice.space_before == Length::ZERO {
        COST_BETWEEN_PARAGRAPHS
    } else {
        0.0
    }
}
