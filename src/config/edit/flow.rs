//! Edits a list or a mapping in YAML's flow style (in brackets), keeping its layout and comments.

use serde_yaml::{Mapping, Value};

use super::lines::{self, Line};
use super::{meaning, write};
use crate::config::yaml::{self, Node};

/// An item or an entry: the text between two commas.
#[derive(Clone, Default)]
struct Piece {
    text: String,
    /// Its text is joined from several lines, so it cannot be used as it is.
    is_folded: bool,
    /// The indentation of its line, if it is the first there.
    margin: Option<String>,
    above: Vec<Line>,
    /// The line whose comment is about it.
    beside: Option<Line>,
}

#[derive(Default)]
struct Brackets {
    /// The lines above the opening bracket's.
    before: Vec<Line>,
    /// The opening line up to the first piece. It keeps the line's comment only if no piece takes
    /// that.
    opening: Line,
    pieces: Vec<Piece>,
    /// The comments below the last piece.
    below: Vec<Line>,
    /// The text from the end of the last piece to the end of the code.
    closer: String,
    /// The closing bracket's line, if its comment is about no piece.
    closing: Line,
    closes_on_own_line: bool,
    ends_in_comma: bool,
}

/// `None` unless `old` is typed in brackets, and `new` is of its kind.
pub fn edit(typed: &[Line], old: &Node, new: &Value) -> Option<Vec<Line>> {
    let brackets = read(typed)?;
    let count = brackets.pieces.len();
    let texts = match (&old.value, new) {
        (yaml::Value::List(old), Value::Sequence(new)) if old.len() == count && count > 0 => {
            items(&brackets.pieces, old, new)
        }
        (yaml::Value::Map(old), Value::Mapping(new)) if old.len() == count => {
            entries(&brackets.pieces, old, new)
        }
        _ => return None,
    };
    Some(lay_out(brackets, texts, typed[0].margin()))
}

/// A new piece's text, and which of the old ones it is.
type Text = (String, Option<usize>);

fn items(pieces: &[Piece], old: &[Node], new: &[Value]) -> Vec<Text> {
    let mut texts = Vec::new();
    for (value, origin) in new.iter().zip(meaning::origins(old, new)) {
        let piece = &pieces[origin.unwrap_or(0)];
        let is_same = origin.is_some_and(|index| meaning::reads_as(&old[index], value));
        if is_same && !piece.is_folded {
            texts.push((piece.text.clone(), origin));
        } else {
            texts.push((write::in_place_of(&piece.text, value), origin));
        }
    }
    texts
}

fn entries(pieces: &[Piece], old: &[(Node, Node)], new: &Mapping) -> Vec<Text> {
    let mut texts = Vec::new();
    for (index, (piece, (key, node))) in pieces.iter().zip(old).enumerate() {
        let Some(value) = meaning::wanted_for(key, new) else {
            continue;
        };
        if meaning::reads_as(node, value) && !piece.is_folded {
            texts.push((piece.text.clone(), Some(index)));
        } else {
            let (key, typed) = piece.text.split_once(':').unwrap_or((&piece.text, ""));
            let text = format!("{key}: {}", write::in_place_of(typed, value));
            texts.push((text, Some(index)));
        }
    }
    for (key, value) in meaning::added(old, new) {
        texts.push((write::pair((&key.into(), value)), None));
    }
    texts
}

fn read(typed: &[Line]) -> Option<Brackets> {
    let start = typed.iter().position(|line| line.brackets.is_some())?;
    let (before, within) = typed.split_at(start);
    let opener = &within[0];
    let open_at = *opener.brackets.as_ref()?.first()?;
    // Brackets after a second key or dash are those of something further in.
    let is_outermost = opener
        .code
        .get(opener.head.len()..open_at)?
        .trim()
        .is_empty()
        && (start == 0 || opener.head.is_empty())
        && !before.iter().skip(1).any(Line::is_code);
    if !is_outermost {
        return None;
    }

    let mut brackets = Brackets {
        before: before.to_vec(),
        ..Brackets::default()
    };
    let mut piece = Piece::default();
    for (row, line) in within.iter().enumerate() {
        let mut marks = line.brackets.clone()?;
        if !line.is_code() {
            piece.above.push(line.clone());
            continue;
        }
        let mut from = 0;
        if row == 0 {
            from = marks.remove(0) + 1;
            let padding = line.code.len() - from - line.code.get(from..)?.trim_start().len();
            brackets.opening = Line::new(line.code[..from + padding].to_owned());
        }
        let mut has_piece = false;
        for to in marks.into_iter().chain([line.code.len()]) {
            let text = line.code.get(from..to)?.trim();
            if !text.is_empty() {
                piece.add(text, (from == 0).then(|| line.margin()));
                has_piece = true;
            }
            let rest = &line.code[to..];
            if rest.starts_with([']', '}']) {
                brackets.ends_in_comma = piece.text.is_empty();
                brackets.closes_on_own_line = line.code.trim_start() == rest;
                let end_of_pieces = line.code[..to].trim_end().len();
                brackets.closer = line.code[end_of_pieces..].to_owned();
            }
            if !rest.is_empty() && !piece.text.is_empty() {
                brackets.pieces.push(std::mem::take(&mut piece));
            }
            from = (to + 1).min(line.code.len());
        }
        brackets.give_comment(line, &mut piece, has_piece && within.len() > 1, row == 0);
    }
    brackets.below = piece.above;
    Some(brackets)
}

impl Piece {
    fn add(&mut self, text: &str, margin: Option<&str>) {
        if self.text.is_empty() {
            self.margin = margin.map(str::to_owned);
        } else {
            self.is_folded = true;
            self.text.push(' ');
        }
        self.text += text;
    }
}

impl Brackets {
    /// Attaches the line's comment to the last piece on the line, or else to the line's bracket.
    fn give_comment(&mut self, line: &Line, open: &mut Piece, to_piece: bool, is_first: bool) {
        if line.comment.is_empty() {
            return;
        }
        if to_piece {
            let piece = match self.pieces.last_mut() {
                Some(last) if open.text.is_empty() => last,
                _ => open,
            };
            if let Some(earlier) = piece.beside.replace(line.clone()) {
                let margin = earlier.margin().to_owned();
                piece.above.extend(lines::comments_of(&[earlier], &margin));
            }
        } else if !self.closer.is_empty() {
            self.closing = line.clone();
        } else if is_first {
            self.opening = line.clone();
        } else {
            let commented_out = lines::comments_of(std::slice::from_ref(line), line.margin());
            open.above.extend(commented_out);
        }
    }
}

/// Lines break at the places where they did, and around comments.
fn lay_out(brackets: Brackets, texts: Vec<Text>, key_margin: &str) -> Vec<Line> {
    let Brackets { pieces, .. } = &brackets;
    let own_margin = pieces.iter().find_map(|piece| piece.margin.clone());
    let margin = own_margin.unwrap_or_else(|| format!("{key_margin}  "));
    let mut written = brackets.before.clone();
    let mut code = brackets.opening.code.clone();
    let mut commented = brackets.opening.clone();
    let mut stays = vec![false; pieces.len()];
    let no_piece = Piece::default();
    for (place, (text, origin)) in texts.iter().enumerate() {
        let piece = origin.map_or(&no_piece, |index| &pieces[index]);
        if let Some(index) = origin {
            stays[*index] = true;
        }
        let was_here = pieces.get(place).or(pieces.last());
        let began_line = was_here.is_some_and(|piece| piece.margin.is_some());
        if began_line || !commented.comment.is_empty() || !piece.above.is_empty() {
            written.push(commented.with_code(code.trim_end().to_owned()));
            written.extend_from_slice(&piece.above);
            code = margin.clone();
        } else if place > 0 {
            code.push(' ');
        }
        code += text;
        if place + 1 < texts.len() || (brackets.ends_in_comma && brackets.closes_on_own_line) {
            code.push(',');
        }
        commented = piece.beside.clone().unwrap_or_default();
    }

    let mut left = Vec::new();
    for (piece, _) in pieces.iter().zip(stays).filter(|(_, stays)| !stays) {
        left.extend(lines::comments_of(&piece.above, &margin));
        if let Some(line) = &piece.beside {
            left.push(line.with_code(format!("{margin}# {}", piece.text)));
        }
    }
    left.extend(brackets.below);
    if brackets.closes_on_own_line {
        written.push(commented.with_code(code));
        written.extend(left);
        written.push(brackets.closing.with_code(brackets.closer));
    } else {
        if commented.comment.is_empty() {
            commented = brackets.closing;
        } else {
            left.extend(lines::comments_of(&[brackets.closing], &margin));
        }
        written.push(commented.with_code(code + &brackets.closer));
        written.extend(left);
    }
    written
}
