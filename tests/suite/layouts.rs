//! Kits for any valid config, measured on the printed page.

use hayro::kurbo::Rect;
use proptest::prelude::*;
use proptest::sample::select;
use sankaskepp::{Config, Player, Tournament};
use serde_json::{Value, json};

use crate::support::{Folder, Page, Pdf, TextRun, assert_has, assert_lacks, seeded};

const LINK: &str = "http://sankaskepp.local:8642/0123456789abcdef?lang=en";
const ARABIC_NAME: &str = "محمد بن عبد الله";
const SEARCH_GRID: &str = "Search grid";
const OWN_GRID: &str = "Own grid";
const COORDINATES: &str = "My target";
const SHIPS: &str = "My ships";
const DIVIDE: &str = "Keep your secrets above";
const FINALIST: &str = "Finalist’s sheet";

fn name() -> impl Strategy<Value = String> {
    prop_oneof![
        4 => "[A-ZÅÖ][a-zåäö]{1,9}",
        2 => Just(String::new()),
        2 => "([A-ZÅ][a-zåjg]{1,12}[ -]){2,14}Ek",
        1 => "[WMÅ]{30,200}",
        1 => Just(ARABIC_NAME.to_owned()),
    ]
}

fn side() -> impl Strategy<Value = usize> {
    prop_oneof![3 => 2..=9usize, 1 => 10..=26usize]
}

/// Mostly small, but up to every cell.
fn share_of_cells() -> impl Strategy<Value = f64> {
    prop_oneof![3 => 0.0..0.3, 1 => 0.0..1.0f64]
}

prop_compose! {
    fn config()(
        players in prop::collection::vec(name(), 2..=7),
        title in name(),
        (columns, rows) in (side(), side()),
        (targets, shots) in (share_of_cells(), share_of_cells()),
        tables in 1..=3usize,
        board in select(&["paper", "glasses"]),
        starters in select(&["lot", "planned"]),
        page_size in select(&["a4", "letter"]),
        duplex in any::<bool>(),
        ships in prop::option::weighted(0.3, prop::collection::vec(1..=26usize, 1..=10)),
    ) -> Value {
        let cells = (columns * rows) as f64;
        let mut config = json!({
            "players": players, "title": title, "date": "2027-09-30", "tables": tables,
            "grid": {"columns": columns, "rows": rows},
            "targets": 1 + (targets * (cells - 1.0)) as usize,
            "shots": 1 + (shots * cells) as usize,
            "board": board, "starters": starters, "page_size": page_size, "duplex": duplex,
        });
        if let Some(lengths) = ships {
            config.as_object_mut().unwrap().remove("targets");
            config["ships"] = fleet_that_fits(&lengths, columns, rows).into();
        }
        config
    }
}

fn fleet_that_fits(lengths: &[usize], columns: usize, rows: usize) -> Vec<usize> {
    let mut free = columns * rows / 2;
    let mut fleet = Vec::new();
    for length in lengths {
        let length = (1 + length % columns.max(rows)).min(free);
        if length > 0 {
            fleet.push(length);
            free -= length;
        }
    }
    fleet
}

prop_compose! {
    /// With groups, finals or a fixed number of matches, alone or together.
    fn larger_config()(
        mut config in config(),
        more_players in prop::collection::vec(name(), 1..=5),
        groups in 1..=4usize,
        matches_each in prop::option::of(1..=4usize),
        finals in prop::option::weighted(0.6, select(&[2usize, 4, 8])),
    ) -> Value {
        let players = config["players"].as_array_mut().unwrap();
        players.extend(more_players.into_iter().map(Value::from));
        let count = players.len();
        let groups = groups.min(count / 3);
        config["groups"] = groups.into();
        if let Some(matches) = matches_each {
            // An odd number works only where every group is even.
            let are_even = count % (2 * groups) == 0;
            let step = if are_even { 1 } else { 2 };
            config["matches_each"] = matches.next_multiple_of(step).into();
        }
        if let Some(finalists) = finals {
            config["finals"] = finalists.min(1 << count.ilog2()).into();
        }
        config
    }
}

/// The letter on the large flag at the head of a player's page.
fn owner(page: &Page) -> Option<&str> {
    let first = page.runs.first()?;
    let is_flag = first.size > 20.0 && first.origin.y < 22.0 && first.text.len() <= 2;
    is_flag.then_some(&first.text)
}

fn assert_playable(config: &Value) {
    let plan = Config::parse(config.to_string()).unwrap().check().unwrap();
    let kit = Pdf::read(plan.render_kit("en", Some(LINK)).unwrap());
    kit.assert_tidy();
    let tournament = plan.tournament();
    for player in tournament.players() {
        let letter = player.id.to_string();
        let is_own = |page: &&Page| owner(page) == Some(&letter);
        let pages: Vec<&Page> = kit.pages.iter().filter(is_own).collect();
        assert_name_and_matches(&pages, player, tournament);
        let matches = tournament.matches().iter();
        let own_matches = matches.filter(|matchup| matchup.players.contains(&player.id));
        assert_room_to_play(&pages, own_matches.count(), config);
    }
    if let Some(finalists) = config["finals"].as_u64() {
        let is_finalists = |page: &&Page| page.runs[0].text == FINALIST;
        let pages: Vec<&Page> = kit.pages.iter().filter(is_finalists).collect();
        let stages = finalists.ilog2() as usize;
        assert_room_to_play(&pages, finalists as usize * stages, config);
    }
    let is_duplex = config["duplex"] == true;
    for page in &kit.pages {
        let is_blank_back = is_duplex && page.text() == "This page is meant to be blank.";
        assert!(page.shapes.len() > 8 || is_blank_back, "{}", page.text());
    }
    if is_duplex {
        for sheet in kit.pages.chunks(2) {
            let (front, back) = (owner(&sheet[0]), owner(&sheet[1]));
            assert!(back.is_none() || back == front);
        }
    }
}

fn assert_room_to_play(pages: &[&Page], matches: usize, config: &Value) {
    assert_labels_for_every_match(pages, matches, config);
    for page in pages {
        assert_cells_are_wide_enough(page);
        assert_screen_hides_targets(page);
    }
}

fn assert_name_and_matches(pages: &[&Page], player: &Player, tournament: &Tournament) {
    let text: String = pages
        .iter()
        .map(|page| page.text().replace(' ', ""))
        .collect();
    for matchup in tournament.matches() {
        let opponent = match matchup.players {
            [own, other] | [other, own] if own == player.id => other,
            _ => continue,
        };
        assert_has(
            &text,
            &[&format!("Match{}against{opponent}", matchup.number)],
        );
    }
    match player.name.as_deref() {
        // It is read back in the order that it is drawn, so only its letters can be compared.
        Some(ARABIC_NAME) => assert_has(&text, &["م", "ح", "ع"]),
        Some(name) => assert_has(&text, &[&name.replace(' ', "")]),
        None => assert_has(&text, &["Name"]),
    }
}

/// The ink of each text that starts so.
fn labels(page: &Page, start: &str) -> Vec<Rect> {
    // "My target" alone stands by a sample of a mark.
    let is_label = |run: &&TextRun| run.text.starts_with(start) && run.text != COORDINATES;
    page.runs
        .iter()
        .filter(is_label)
        .map(TextRun::ink)
        .collect()
}

/// The checks of each page go by these labels, and would pass if they found none.
fn assert_labels_for_every_match(pages: &[&Page], matches: usize, config: &Value) {
    let has_ships = config["ships"].is_array();
    let mut wanted = vec![SEARCH_GRID, if has_ships { SHIPS } else { COORDINATES }];
    if config["board"] != "glasses" {
        wanted.push(OWN_GRID);
    }
    for label in wanted {
        let found: usize = pages.iter().map(|page| labels(page, label).len()).sum();
        assert!(
            found >= matches,
            "{found} of {label:?} for {matches} matches"
        );
    }
}

/// Measured between the letters over each grid's first two columns.
fn assert_cells_are_wide_enough(page: &Page) {
    let mut measured = 0;
    for pair in page.runs.windows(2) {
        let (left, right) = (&pair[0], &pair[1]);
        if left.text == "A" && right.text == "B" && left.origin.y == right.origin.y {
            let cell = right.origin.x - left.origin.x;
            assert!(cell > 4.99, "a cell of {cell} mm");
            measured += 1;
        }
    }
    let grids = labels(page, SEARCH_GRID).len() + labels(page, OWN_GRID).len();
    assert_eq!(measured, grids, "not every grid's letters were found");
}

/// The secrets start below the fold, and the line under them is within the wall's shadow.
fn assert_screen_hides_targets(page: &Page) {
    let secrets = [OWN_GRID, COORDINATES, SHIPS].map(|start| labels(page, start));
    let secrets = secrets.concat();
    let is_fold = |area: &Rect| area.width() > 40.0;
    let dashed = page.lines.iter().filter(|line| line.is_dashed);
    let Some(fold) = dashed.map(|line| line.area).find(is_fold) else {
        assert!(secrets.is_empty() || page.text().contains("open book"));
        return;
    };
    let wall = fold.center().y;
    let hidden_to = wall + wall * 700.0 / (450.0 - wall);
    assert!(!secrets.is_empty(), "nothing to hide");
    assert!(secrets.iter().all(|it| it.y0 > wall && it.y1 < hidden_to));

    // The line is left out only where the search grid is beside the secrets, or on another sheet.
    let search_grids = labels(page, SEARCH_GRID);
    let is_below_secrets = |grid: &Rect| secrets.iter().any(|secret| secret.y1 < grid.y0);
    if !search_grids.iter().any(is_below_secrets) {
        return;
    }
    let [divide] = labels(page, DIVIDE)[..] else {
        panic!("not exactly one {DIVIDE:?} in {:?}", page.text());
    };
    assert!(divide.y0 < hidden_to);
    assert!(secrets.iter().all(|label| label.y1 < divide.y0));
    assert!(search_grids.iter().all(|grid| grid.y0 > divide.y1));
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn any_valid_config_gives_a_tidy_playable_kit(config in config()) {
        assert_playable(&config);
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn any_format_gives_a_tidy_playable_kit(config in larger_config()) {
        assert_playable(&config);
    }
}

#[test]
fn the_extremes_give_tidy_playable_kits() {
    for page_size in ["a4", "letter"] {
        for (grid, targets, shots) in [
            ("2x2", 3, 4),
            ("26x2", 51, 52),
            ("2x26", 51, 52),
            ("26x26", 675, 676),
        ] {
            assert_playable(&json!({
                "players": 2, "grid": grid, "targets": targets, "shots": shots,
                "page_size": page_size,
            }));
        }
    }
    assert_playable(&json!({"players": 28, "tables": 5, "starters": "planned"}));
}

#[test]
fn the_extreme_formats_give_tidy_playable_kits() {
    for config in [
        json!({"players": 100, "groups": 33, "finals": 16, "page_size": "letter"}),
        json!({"players": 2, "matches_each": 30, "finals": 2}),
        json!({"players": 2, "finals": 2, "grid": "2x2", "targets": 3, "shots": 1}),
    ] {
        assert_playable(&config);
    }
}

#[test]
fn a_long_protocol_repeats_its_header_and_holds_everyone() {
    for (players, tables, matches) in [(16, 1, 120), (40, 8, 780), (100, 50, 4950)] {
        let folder = Folder::with_config(format!(
            "{{players: {players}, tables: {tables}, language: en}}"
        ));
        folder.run("build --only protocol").succeeds();
        let protocol = folder.pdf("out/protocol-en.pdf");
        protocol.assert_tidy();
        let header = if tables > 1 {
            "Match Round Players"
        } else {
            "Match Players"
        };
        for text in protocol.pages.iter().map(Page::text) {
            let has_matches = text.contains(" / ");
            assert_eq!(text.contains(header), has_matches, "{text}");
        }
        assert_eq!(protocol.text().matches(" / ").count(), matches);
    }
}

#[test]
fn no_heading_is_left_at_the_foot_of_a_column_with_a_line_or_two() {
    for config in [
        "players: 2",
        "players: 3",
        "{players: 6, tables: 3}",
        "{board: glasses, starters: planned}",
    ] {
        let kit = Folder::with_config(config).kit("sv");
        let [heading, later] =
            ["Om något blir fel", "Är någon sen?"].map(|text| kit.pages[0].run(text).origin);
        assert!(later.y > heading.y, "{config}");
    }
}

#[test]
fn glasses_have_no_own_grid_and_planned_starters_are_printed() {
    let kit = Folder::with_config(
        "{board: glasses, starters: planned, page_size: letter, scorer: false}",
    )
    .kit("en");
    assert_eq!(kit.pages.len(), 6);
    assert_eq!(kit.pages[0].width.round(), 216.0);
    assert_eq!(kit.qr_code(1), None);
    assert_has(&kit.pages[0].text(), &["empty glasses", "its own manual"]);
    let text = kit.text();
    assert_lacks(
        &text.to_lowercase(),
        &["own grid:", "your own grid", "draw lots"],
    );
    assert_eq!(text.matches("You start").count(), 6);
    assert_eq!(text.matches("You go second").count(), 6);
}
