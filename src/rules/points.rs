//! The points for a win, a draw and a loss.

use super::checked;
use crate::base::diagnostic::{Diagnostic, Message, Warned};
use crate::base::limits;
use crate::config::Settings;
use crate::game::Points;

pub fn points(settings: &Settings) -> Warned<Option<Points>> {
    let points = settings.points.or(Points::STANDARD);
    checked(points, settings.points.span(), check_points)
}

fn check_points(points: Points) -> Result<Points, Diagnostic> {
    let Points { win, draw, loss } = points;
    let is_in_limits = |value: &i64| limits::POINTS.contains(value);
    let message = if ![win, draw, loss].iter().all(is_in_limits) {
        let (least, most) = limits::POINTS.into_inner();
        Message::new("points-outside-limit")
            .with("least", least)
            .with("most", most)
    } else if win <= loss {
        Message::new("win-not-above-loss")
            .with("win", win)
            .with("loss", loss)
    } else if !(loss..=win).contains(&draw) {
        Message::new("draw-not-between")
            .with("win", win)
            .with("draw", draw)
            .with("loss", loss)
    } else {
        return Ok(points);
    };
    let error = message.error().with_help(Message::new("help-usual-points"));
    Err(error.fixed_without("points"))
}
