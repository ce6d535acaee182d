//! Checks `matches_each`, `groups`, `finals` and `bronze` against the number of players, and
//! suggests values that would work.

use super::Change;
use crate::base::diagnostic::{Argument, Diagnostic, Diagnostics, Message, Warned};
use crate::base::limits;
use crate::config::{Setting, Settings};
use crate::game::Format;

/// `None` if a setting is wrong, or was unreadable and so is reported already.
pub fn check(settings: &Settings, players: usize) -> Warned<Option<Format>> {
    let mut format = Format::ROUND_ROBIN;
    let mut errors = Diagnostics::default();
    if let Some(&groups) = settings.groups.get() {
        match check_groups(groups, players, settings.matches_each.get().copied()) {
            Ok(groups) => format.groups = groups,
            Err(error) => errors.push(error.at(settings.groups.span())),
        }
    }
    // Whether everybody can play that many matches depends on the sizes of the groups.
    let are_groups_known = !errors.has_errors() && !settings.groups.is_unreadable();
    if are_groups_known && let Some(&count) = settings.matches_each.get() {
        match check_matches_each(count, format, players) {
            Ok(count) => format.matches_each = Some(count),
            Err(error) => errors.push(error.at(settings.matches_each.span())),
        }
    }
    let wants_bronze = settings.bronze.get() == Some(&true);
    if let Some(&finalists) = settings.finals.get() {
        match check_finals(finalists, players, wants_bronze) {
            Ok(finalists) => format.finals = Some(finalists),
            Err(error) => errors.push(error.at(settings.finals.span())),
        }
    }
    let are_finals_known = format.finals.is_some() || matches!(settings.finals, Setting::Unset);
    if wants_bronze && are_finals_known {
        match check_bronze(format.finals, players) {
            Ok(()) => format.bronze = true,
            Err(error) => errors.push(error.at(settings.bronze.span())),
        }
    }
    let numbers = [&settings.groups, &settings.matches_each, &settings.finals];
    let is_unreadable =
        numbers.iter().any(|setting| setting.is_unreadable()) || settings.bronze.is_unreadable();
    if errors.has_errors() || is_unreadable {
        return Warned::failed(errors);
    }
    Warned::clean(Some(format))
}

fn check_groups(
    groups: i64,
    players: usize,
    matches_each: Option<i64>,
) -> Result<usize, Diagnostic> {
    if groups < 1 {
        return Err(Message::new("no-groups").error().fixed_without("groups"));
    }
    let most = Format::most_groups(players);
    if groups <= most as i64 {
        return Ok(groups as usize);
    }
    let smallest = Format::SMALLEST_GROUP;
    let error = Message::new("too-many-groups")
        .with("players", players)
        .with("groups", groups)
        .with("smallest", smallest)
        .error();
    Err(match nearest_groups(players, matches_each)[..] {
        [] if most == 1 => error
            .with_help(Message::new("help-too-few-for-groups").with("players", 2 * smallest))
            .fixed_without("groups"),
        [] => error.fixed_without("groups"),
        [only] => error
            .with_help(Message::new("help-groups-or-none").with("choice", Change::Groups(only)))
            .fixed_by(&[Change::Groups(only)])
            .fixed_without("groups"),
        [first, second, ..] => error.offering(&[Change::Groups(first), Change::Groups(second)]),
    })
}

/// The possible numbers of groups, largest first. Only those that suit `matches_each` are kept,
/// unless that is wrong even without groups.
fn nearest_groups(players: usize, matches_each: Option<i64>) -> Vec<usize> {
    let matches_each = matches_each.and_then(|count| usize::try_from(count).ok());
    let matches_each = matches_each.filter(|count| limits::MATCHES_EACH.contains(count));
    let suits = |groups: usize| {
        let format = Format {
            matches_each,
            groups,
            finals: None,
            bronze: false,
        };
        format.works_for(players)
    };
    let mut counts: Vec<usize> = (2..=Format::most_groups(players)).rev().collect();
    if suits(1) {
        counts.retain(|&groups| suits(groups));
    }
    counts
}

fn check_matches_each(count: i64, format: Format, players: usize) -> Result<usize, Diagnostic> {
    let (least, most) = limits::MATCHES_EACH.into_inner();
    let (message, nearest) = if count < least as i64 {
        (Message::new("no-matches"), [least, least + 1])
    } else if count > most as i64 {
        (
            Message::new("too-many-matches")
                .with("count", count)
                .with("most", most),
            [most - 1, most],
        )
    } else {
        let count = count as usize;
        let Some(size) = with_matches_each(format, count).uneven_group(players) else {
            return Ok(count);
        };
        (uneven_matches(size, count, format), [count - 1, count + 1])
    };
    let mut choices = Vec::new();
    for other in nearest {
        if limits::MATCHES_EACH.contains(&other)
            && with_matches_each(format, other).works_for(players)
        {
            choices.push(Change::MatchesEach(other));
        }
    }
    Err(message.error().offering(&choices))
}

fn with_matches_each(format: Format, count: usize) -> Format {
    Format {
        matches_each: Some(count),
        ..format
    }
}

fn uneven_matches(size: usize, count: usize, format: Format) -> Message {
    let message = if format.has_groups() {
        Message::new("uneven-matches-in-group")
    } else {
        Message::new("uneven-matches")
    };
    message.with("players", size).with("count", count)
}

fn check_finals(finalists: i64, players: usize, wants_bronze: bool) -> Result<usize, Diagnostic> {
    let possible: Vec<usize> = Format::FINALISTS
        .into_iter()
        .filter(|&size| size <= players)
        .collect();
    if let Some(&size) = possible.iter().find(|&&size| size as i64 == finalists) {
        return Ok(size);
    }
    let message = if Format::FINALISTS
        .iter()
        .any(|&size| size as i64 == finalists)
    {
        Message::new("too-many-finalists").with("players", players)
    } else {
        Message::new("odd-finalists")
    };
    let fewer = possible.iter().rfind(|&&size| (size as i64) < finalists);
    let more = possible.iter().find(|&&size| size as i64 > finalists);
    let nearest: Vec<usize> = fewer.into_iter().chain(more).copied().collect();
    let choices = Argument::one_of(nearest.iter().map(|&size| Change::Finals(size)));
    let help = Message::new("help-finals-or-none").with("choices", choices);
    let mut error = message.with("finalists", finalists).error().with_help(help);
    for size in nearest.into_iter().map(Some).chain([None]) {
        let mut remedy = vec![("finals", size.map(|size| size.to_string()))];
        if wants_bronze && !has_semi_finals(size) {
            remedy.push(("bronze", None));
        }
        error = error.with_remedy(remedy);
    }
    Err(error)
}

fn has_semi_finals(finalists: Option<usize>) -> bool {
    finalists >= Some(Format::FEWEST_FINALISTS_FOR_BRONZE)
}

fn check_bronze(finalists: Option<usize>, players: usize) -> Result<(), Diagnostic> {
    if has_semi_finals(finalists) {
        return Ok(());
    }
    let least = Format::FEWEST_FINALISTS_FOR_BRONZE;
    let error = Message::new("bronze-without-semi-finals")
        .with("least", least)
        .error();
    let error = if players < least {
        error.with_help(Message::new("help-too-few-for-bronze").with("players", players))
    } else {
        let choice = Change::Finals(least);
        error
            .with_help(Message::new("help-finals-for-bronze").with("choice", choice))
            .fixed_by(&[choice])
    };
    Err(error.fixed_without("bronze"))
}
