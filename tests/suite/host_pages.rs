//! The host's page and the bracket, measured on the printed page.

use hayro::kurbo::{Point, Rect};
use lopdf::{Dictionary, Document, Object};
use serde_json::{Value, json};

use crate::support::{Folder, Page, Pdf, assert_has, assert_lacks};

const LONG_NAME: &str = "Ann-Charlotte Gyllenhammar af Ålöv";
/// In millimetres: a box that a digit can be written in.
const LOWEST_ROW: f64 = 5.4;

/// Without a warning that something was cut short.
#[track_caller]
fn print_part(config: &Value, part: &str, language: &str) -> Vec<u8> {
    let folder = Folder::with_config(config.to_string());
    let run = folder.run(&format!("build --only {part} --lang {language}"));
    assert_lacks(&run.succeeds().stderr, &["cut short"]);
    folder.bytes(&format!("out/{part}-{language}.pdf"))
}

#[track_caller]
fn host_pages(config: &Value, language: &str) -> Pdf {
    let pdf = Pdf::read(print_part(config, "host", language));
    pdf.assert_tidy();
    pdf
}

#[track_caller]
fn host_page(config: &Value, language: &str) -> Page {
    let mut pdf = host_pages(config, language);
    assert_eq!(pdf.pages.len(), 1, "{config}");
    pdf.pages.remove(0)
}

/// The finalists' sheets follow it.
#[track_caller]
fn bracket(config: &Value, language: &str) -> Page {
    let mut pdf = Pdf::read(print_part(config, "finals", language));
    pdf.pages.truncate(1);
    pdf.assert_tidy();
    pdf.pages.remove(0)
}

/// The tags' roles in reading order, each with its children in brackets.
fn roles(pdf: &[u8]) -> String {
    fn describe(document: &Document, element: &Dictionary) -> String {
        let mut children = Vec::new();
        let kids = match element.get(b"K") {
            Ok(Object::Array(kids)) => kids.as_slice(),
            Ok(only) => std::slice::from_ref(only),
            Err(_) => &[],
        };
        for kid in kids {
            if let Ok(id) = kid.as_reference() {
                children.push(describe(document, document.get_dictionary(id).unwrap()));
            }
        }
        let role = element.get(b"S").and_then(Object::as_name).unwrap();
        let role = String::from_utf8_lossy(role);
        if children.is_empty() {
            return role.into_owned();
        }
        format!("{role}({})", children.join(" "))
    }
    let document = Document::load_mem(pdf).unwrap();
    let root = document.get_dict_in_dict(document.catalog().unwrap(), b"StructTreeRoot");
    let top = document.get_dict_in_dict(root.unwrap(), b"K").unwrap();
    describe(&document, top)
}

#[track_caller]
fn assert_in_order(text: &str, wanted: &[impl AsRef<str>]) {
    let mut rest = text;
    for part in wanted.iter().map(AsRef::as_ref) {
        let Some((_, after)) = rest.split_once(part) else {
            panic!("{part:?} is missing or out of order in {text}");
        };
        rest = after;
    }
}

#[test]
fn the_host_sees_who_sits_where_and_how_the_seeds_are_found() {
    let players = ["Anna", "Bo", "Cia", "Dan", "Eva", "Filip", "Gun", "Hans"];
    let page = host_page(&json!({"players": players, "groups": 2, "finals": 4}), "en");
    assert_in_order(
        &page.text(),
        &[
            "Group 1 Table 1 Place Points Hits Seed A Anna B Bo C Cia D Dan",
            "Group 2 Table 2 Place Points Hits Seed E Eva F Filip G Gun H Hans",
            "Who goes on",
            "gets a draw’s points for each one missing",
            "cross out anyone who has left",
            "all who came first in a group",
            "both are first and the next is third",
            "most points comes first, then most hits",
            "The first four go on",
            "Draw lots",
            "the lower swaps seeds with the nearest in the lower half",
            "hand out the finalists’ sheets",
            "Upper half Seed 1 Seed 2 Lower half Seed 4 Seed 3 After swaps Seed 4 Seed 3",
        ],
    );
}

#[test]
fn seeds_are_swapped_only_with_groups_and_semi_finals() {
    let lone_final = json!({"players": 8, "groups": 2, "finals": 2});
    assert_lacks(&host_page(&lone_final, "en").text(), &["swap"]);
    assert_lacks(&bracket(&lone_final, "en").text(), &["swap"]);
    let no_groups = json!({"players": 6, "finals": 4});
    assert_lacks(&bracket(&no_groups, "en").text(), &["swap"]);
    let crowded = json!({"players": 100, "groups": 25, "finals": 16});
    assert_has(&bracket(&crowded, "en").text(), &["the lower swaps seeds"]);
}

#[test]
fn without_finals_the_host_works_out_the_winner() {
    let text = host_page(&json!({"players": 9, "groups": 3}), "en").text();
    assert_has(&text, &["Who wins the tournament", "Overall", "Winner"]);
    assert_lacks(&text, &["Seed", "lots"]);
}

#[test]
fn groups_of_two_sizes_are_compared_per_match_and_have_boxes_for_that() {
    for (players, groups, larger, smaller) in [(9, 2, 4, 3), (23, 6, 3, 2), (100, 30, 3, 2)] {
        let config = json!({"players": players, "groups": groups, "finals": 4});
        let text = host_pages(&config, "en").text();
        assert_has(&text, &["Points per match Hits per match Seed"]);
        assert_in_order(
            &text,
            &[
                &format!("{larger} matches each"),
                &format!("{smaller} matches each"),
                "by the most matches that anyone in the group has",
            ],
        );
    }
}

#[test]
fn a_group_is_given_only_tables_that_it_stays_at() {
    let at_tables = |players: usize, groups: usize, tables: usize| {
        let config = json!({"players": players, "groups": groups, "tables": tables});
        host_page(&config, "en").text()
    };
    assert_has(
        &at_tables(8, 2, 4),
        &["Group 1 Tables 1–2", "Group 2 Tables 3–4"],
    );
    assert_has(&at_tables(8, 2, 1), &["Group 1 Table 1", "Group 2 Table 1"]);
    let shared = at_tables(12, 3, 2);
    assert_has(&shared, &["Tables as in the protocol"]);
    assert_lacks(&shared, &["Table 1", "Table 2"]);
}

#[test]
fn up_to_a_hundred_guests_have_room_to_write_on_one_page_or_two() {
    let evenings = [
        (6, 2, "sv"),
        (24, 6, "de"),
        (40, 13, "en"),
        (48, 12, "de"),
        (60, 20, "de"),
        (71, 5, "sv"),
        (100, 2, "en"),
        (100, 9, "sv"),
        (100, 17, "de"),
        (100, 25, "de"),
        (100, 33, "de"),
    ];
    for (players, groups, language) in evenings {
        let names: Vec<String> = (0..players).map(|index| format!("Guest{index}")).collect();
        let config =
            json!({"players": names, "groups": groups, "finals": 4, "page_size": "letter"});
        let pdf = host_pages(&config, language);
        assert_eq!(
            pdf.pages.len(),
            if players <= 48 { 1 } else { 2 },
            "{players} in {groups}"
        );
        assert_in_order(&pdf.text(), &names);
        let page = &pdf.pages[0];
        let row_height = page.run("Guest1").origin.y - page.run("Guest0").origin.y;
        assert!(row_height >= LOWEST_ROW, "{row_height} mm in {groups}");
    }
}

#[test]
fn the_names_are_in_one_size_of_at_least_8_points() {
    let surnames = [
        "Ek",
        "Gustafsson",
        "Leutheusser-Schnarrenberger",
        "Abrahamsson",
    ];
    for players in [40, 100] {
        let name = |index: usize| format!("Guest{index} {}", surnames[index % 4]);
        let names: Vec<String> = (0..players).map(name).collect();
        let pdf = host_pages(&json!({"players": names, "groups": players / 4}), "sv");
        let runs = pdf.pages.iter().flat_map(|page| &page.runs);
        let names = runs.filter(|run| run.text.starts_with("Guest"));
        let sizes: Vec<f64> = names.map(|run| run.size).collect();
        assert_eq!(sizes.len(), players);
        assert!(
            sizes
                .iter()
                .all(|&size| size > 7.99 && (size - sizes[0]).abs() < 0.01),
            "{sizes:?}"
        );
        assert_lacks(&pdf.text(), &["…"]);
    }
}

#[test]
fn a_hundred_guests_have_boxes_for_two_decimals() {
    let pdf = host_pages(&json!({"players": 100, "groups": 24}), "en");
    let upright = pdf.pages[0].lines.iter().map(|line| line.area);
    let dividers = upright.filter(|area| area.height() > 20.0 && area.x0 < 75.0);
    let mut edges: Vec<f64> = dividers.map(|area| area.center().x).collect();
    edges.sort_by(f64::total_cmp);
    edges.dedup_by(|a, b| (*a - *b).abs() < 0.5);
    let widths: Vec<f64> = edges.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let least = [5.0, 8.0, 8.0, 5.0];
    assert_eq!(widths.len(), least.len());
    assert!(
        widths
            .iter()
            .zip(least)
            .all(|(width, least)| *width >= least),
        "{widths:?}"
    );
}

#[test]
fn long_and_blank_names_stay_clear_of_the_boxes() {
    for (players, groups) in [(9, 2), (24, 6), (100, 30)] {
        let name = |index| match index % 3 {
            0 => String::new(),
            _ => format!("{LONG_NAME} {index}"),
        };
        let names: Vec<String> = (0..players).map(name).collect();
        let pdf = host_pages(&json!({"players": names, "groups": groups}), "sv");
        let named = pdf.text().matches("Ann-").count();
        assert_eq!(named, players * 2 / 3);
    }
}

#[test]
fn the_bracket_has_every_seed_in_its_place_in_each_language() {
    let brackets: [(&[usize], _, _, _); 4] = [
        (&[1, 2], "sv", "Seedad", "a4"),
        (&[1, 4, 2, 3], "de", "Setzplatz", "a4"),
        (&[1, 8, 4, 5, 2, 7, 3, 6], "en", "Seed", "letter"),
        (
            &[1, 16, 8, 9, 4, 13, 5, 12, 2, 15, 7, 10, 3, 14, 6, 11],
            "de",
            "Setzplatz",
            "letter",
        ),
    ];
    for (seeds, language, word, paper) in brackets {
        let config = json!({"players": 16, "tables": 4, "finals": seeds.len(),
            "matches_each": 2, "starters": "planned", "page_size": paper});
        let page = bracket(&config, language);
        let top_of = |seed| page.run(&format!("{word} {seed}")).origin.y;
        assert!(seeds.iter().map(top_of).is_sorted(), "{}", page.text());
    }
}

#[test]
fn the_bronze_match_stands_under_the_winner_in_every_size_of_bracket() {
    for finalists in [4, 8, 16] {
        for paper in ["a4", "letter"] {
            let config = json!({"players": 16, "groups": 4, "finals": finalists,
                "bronze": true, "starters": "planned", "page_size": paper});
            let page = bracket(&config, "en");
            let bronze = 24 + finalists - 1;
            let seats = [bronze - 2, bronze - 1].map(|semi| format!("Loser of match {semi}"));
            let runs = ["Final", "Bronze match", &seats[0], &seats[1]];
            let tops = runs.map(|text| page.run(text).origin.y);
            assert!(tops.is_sorted(), "{config}");
            assert_has(&page.text(), &["the bronze match 3 and 4"]);
        }
    }
}

#[test]
fn the_bracket_says_where_each_final_is_played_and_how_a_level_one_ends() {
    let page = bracket(&json!({"players": 24, "groups": 6, "finals": 8}), "en");
    assert_in_order(
        &page.text(),
        &[
            "Quarter-final Match 37 Round 7, table 1 Seed 1 Hits Seed 8",
            "Match 40 Round 7, table 4 Seed 3 Hits Seed 6",
            "Semi-final Match 41 Round 8, table 1 Winner of match 37 Hits Winner of match 38",
            "Final Match 43 Round 9, table 1 Winner of match 41 Hits Winner of match 42",
            "Winner",
            "the better seed (the lower number) wins",
        ],
    );
}

/// Where the line that leaves `area` on its right ends, after a step across, along and across.
fn end_of_line_from(page: &Page, area: Rect) -> Option<Point> {
    let is_at = |a: Point, b: Point| a.distance(b) < 0.05;
    let ends = |line: Rect| [line.origin(), Point::new(line.x1, line.y1)];
    let lines = || page.lines.iter().map(|line| line.area);
    let mut from = lines().find(|line| {
        (line.x0 - area.x1).abs() < 0.5
            && line.width() > 1.0
            && (area.y0..area.y1).contains(&line.y0)
    })?;
    let mut point = ends(from)[1];
    for _ in 0..2 {
        from = lines()
            .find(|&line| line != from && ends(line).iter().any(|&end| is_at(end, point)))?;
        point = ends(from).into_iter().find(|&end| !is_at(end, point))?;
    }
    Some(point)
}

#[test]
fn a_line_leads_from_each_final_to_its_winners_next_seat() {
    let page = bracket(&json!({"players": 24, "groups": 6, "finals": 16}), "en");
    for number in 37..51 {
        let heading = page.run(&format!("Match {number}")).origin;
        let around = page.shapes.iter().filter(|shape| shape.contains(heading));
        let outline = around.min_by(|a, b| a.area().total_cmp(&b.area())).unwrap();
        let end = end_of_line_from(&page, *outline).expect("a line leaves the match");
        let seat = page.run(&format!("Winner of match {number}")).origin;
        let to_label = seat - end;
        assert!(
            (0.0..3.0).contains(&to_label.x) && (-5.0..0.0).contains(&to_label.y),
            "match {number} leads to {end:?}, not to {seat:?}"
        );
    }
}

#[test]
fn the_brackets_code_opens_the_finals() {
    let folder = Folder::with_config("{players: 6, finals: 2, language: en}");
    folder.run("build --only finals").succeeds();
    let pdf = folder.pdf("out/finals-en.pdf");
    let path = format!("/{}/finals", folder.key());
    assert_has(&pdf.qr_code(0).unwrap(), &[&path]);
    assert_has(&pdf.pages[0].text(), &["The first two in the standings"]);
}

#[test]
fn both_pages_are_tagged_in_reading_order() {
    let config = json!({"players": 6, "groups": 2, "finals": 4});
    let rows = " TR(TH TD TD TD TD)".repeat(3);
    let group = format!("H3 P Table(TR(TH TH TH TH TH){rows})");
    let steps = ["LI(Lbl LBody)"; 8].join(" ");
    assert_has(
        &roles(&print_part(&config, "host", "en")),
        &[&format!("H2 {group} {group} H2 L({steps})")],
    );
    assert_has(
        &roles(&print_part(&config, "finals", "en")),
        &["H2 Div(P P P) Div(P P P) H2 Div(P P P) H2 L(LI(Lbl LBody)"],
    );
}

#[test]
fn a_crowded_host_page_still_has_one_table_with_headings_for_each_group() {
    let config = json!({"players": 100, "groups": 2, "finals": 4});
    let rows = " TR(TH TD TD TD TD)".repeat(50);
    let headings = " TH(Figure)".repeat(4);
    let group = format!("H3 P Table(TR(TH{headings}){rows})");
    assert_has(
        &roles(&print_part(&config, "host", "en")),
        &[&format!("{group} P {group} H2")],
    );
}
