//! The QR code, with what it is for and its address in words.

use qrcode::{Color, EcLevel, QrCode};

use super::{Press, style};
use crate::diagnostic::Diagnostic;
use crate::language::Language;
use crate::layout::{Align, Frame, Ink, Length, Path, Point, Role, Size, mm};

/// In modules, on every side.
const QUIET_ZONE: usize = 4;
const SERVE_COMMAND: &str = "sankaskepp\u{a0}serve\u{a0}-\u{2060}-\u{2060}lan";
const ADDRESS_HEIGHT: Length = mm(16.0);

pub struct ScorerLink {
    pub address: String,
    /// Whether it leads to `sankaskepp serve`, rather than to something of the host's own.
    pub is_served: bool,
}

impl ScorerLink {
    /// The scorer opens in the language of the paper that was scanned.
    pub fn in_language(&self, language: &Language) -> Self {
        let address = if self.is_served { format!("{}?lang={language}", self.address) } else { self.address.clone() };
        Self { address, ..*self }
    }
}

/// The code's quiet zone reaches outside the frame, above and at the end.
pub fn block(press: &Press, link: &ScorerLink, width: Length) -> Result<Frame, Diagnostic> {
    let too_long = |error| {
        Diagnostic::error(format!("the scorer's address does not fit in a QR code: {error}"), "use a shorter address")
    };
    let code = QrCode::with_error_correction_level(&link.address, EcLevel::M).map_err(too_long)?;
    let module = style::QR_CODE.split(code.width() + 2 * QUIET_ZONE);
    let (side, quiet) = (module.times(code.width()), module.times(QUIET_ZONE));
    let role = Role::Link { address: link.address.as_str().into() };

    let text_width = width - side - quiet - mm(0.5);
    let mut frame = press.set.frame(width, side + quiet);
    let heading = press.label("protocol-scorer", style::HEADING, Size::new(text_width, mm(7.0)), Align::Start);
    let hint_top = heading.height + mm(0.6);
    frame.place(Length::ZERO, mm(-0.8), heading.tagged(Role::Heading(2)));
    let id = if link.is_served { "protocol-scorer-hint" } else { "protocol-link-hint" };
    let hint = press.locale.text(id, &[("command", SERVE_COMMAND.into())]);
    let hint = press
        .noting(id, press.set.wrap(&hint, style::TEXT, Size::new(text_width, side + quiet - hint_top), Align::Start));
    frame.place(Length::ZERO, hint_top, hint.tagged(Role::Paragraph));

    let description = press.locale.text("protocol-code-figure", &[("address", link.address.as_str().into())]);
    let picture = Frame::new(side, side).with(modules(&code, module).filled(Ink::Black));
    frame.place(width - side, Length::ZERO, picture.figure(&description).tagged(role.clone()).tagged(Role::Division));
    let address = press.own_text(&link.address, style::ADDRESS, Size::new(width, ADDRESS_HEIGHT), Align::Start);
    frame.append(Length::ZERO, Align::Start, address.tagged(role).tagged(Role::Paragraph));
    Ok(frame)
}

/// One path for all, so that no hairline shows between neighbours.
fn modules(code: &QrCode, module: Length) -> Path {
    let colours = code.to_colors();
    let mut runs = Vec::new();
    for (row, line) in colours.chunks(code.width()).enumerate() {
        let mut column = 0;
        for run in line.chunk_by(|a, b| a == b) {
            if run[0] == Color::Dark {
                runs.push(Path::rectangle(
                    Point::new(module.times(column), module.times(row)),
                    Size::new(module.times(run.len()), module),
                ));
            }
            column += run.len();
        }
    }
    runs.into_iter().collect()
}
