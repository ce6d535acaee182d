//! Large print: nothing under 16 points, one sans serif, and every page still whole and tidy.

use std::collections::BTreeSet;

use crate::support::{Folder, Page, Pdf, Server, assert_has, assert_lacks, locales};

const SEVEN: &str = "players: [Margareta, Bo, Cia, Dan, Eva, Åke, Gun]";
const ALL_PARTS: &str = "--only host --only finals --only rules --only protocol --only player:A --only spare --only duel";

/// Sizes are read back from rounded numbers.
fn is_large(page: &Page) -> bool {
    page.runs.iter().all(|run| run.size > 15.99)
}

fn font_names(pdf: &[u8]) -> BTreeSet<String> {
    let document = lopdf::Document::load_mem(pdf).unwrap();
    let dictionaries = document
        .objects
        .values()
        .filter_map(|object| object.as_dict().ok());
    let names = dictionaries.filter_map(|font| font.get(b"FontName").ok()?.as_name().ok());
    let names = names.map(|name| String::from_utf8_lossy(name).into_owned());
    names
        .map(|name| name.rsplit('+').next().unwrap().to_owned())
        .collect()
}

/// Runs `command`, and checks the one PDF that it writes.
#[track_caller]
fn printed(folder: &Folder, command: &str) -> Pdf {
    let run = folder.run(command).succeeds();
    assert_lacks(&run.stderr, &["cut short"]);
    let files = folder.files_in("out");
    let file = format!(
        "out/{}",
        files.iter().find(|file| file.ends_with(".pdf")).unwrap()
    );
    assert_eq!(
        Vec::from_iter(font_names(&folder.bytes(&file))),
        ["DejaVuSans", "DejaVuSans-Bold"]
    );
    let pdf = folder.pdf(&file);
    pdf.assert_tidy();
    for page in &pdf.pages {
        assert!(is_large(page), "{}", page.text());
        let cut_short = page.runs.iter().find(|run| run.text.ends_with('…'));
        assert_eq!(cut_short.map(|run| &run.text), None);
    }
    pdf
}

#[track_caller]
fn large(settings: &str, arguments: &str) -> Pdf {
    let folder = Folder::with_config(format!("{{large_print: true, {settings}}}"));
    printed(&folder, &format!("build {arguments}"))
}

#[test]
fn every_kind_of_page_is_large_and_whole_in_every_language() {
    let settings = [
        "grid: 12, targets: 8, shots: 40, page_size: letter",
        "page_size: letter, tables: 1, starters: planned",
        "board: glasses, page_size: letter",
        "page_size: letter, date: 2027-09-29",
        "grid: 10, ships: classic, shots: unlimited",
        "ships: [3, 2, 2], duplex: true",
    ];
    for (language, settings) in locales::built_in().iter().zip(settings.iter().cycle()) {
        let settings = format!("{SEVEN}, groups: 2, finals: 4, bronze: true, {settings}");
        large(&settings, &format!("--lang {language} {ALL_PARTS}"));
    }
}

#[test]
fn diplomas_are_large_and_flush_left() {
    let diplomas = large("players: [Anna, Bo]", "--lang en --only diplomas");
    let start = |text| diplomas.pages[0].run(text).origin.x;
    assert!((start("Diploma") - start("Anna")).abs() < 0.1);
}

#[test]
fn a_side_has_one_match_with_large_cells_and_its_secrets_behind_the_screen() {
    let sheets = large("players: [Anna, Bo, Cia, Dan]", "--lang en --only player:A");
    assert_eq!(sheets.pages.len(), 3);
    for page in &sheets.pages {
        let cell = page.run("3").origin.y - page.run("2").origin.y;
        assert!(cell > 12.0, "{cell}");
        let fold = page
            .lines
            .iter()
            .find(|line| line.is_dashed)
            .unwrap()
            .area
            .y0;
        // From eyes 45 cm above the table and 70 cm away.
        let hidden_to = fold + fold * 700.0 / (450.0 - fold);
        let own_half = page
            .shapes
            .iter()
            .filter(|shape| shape.x1 < page.width / 2.0);
        let foot = own_half.map(|shape| shape.y1).fold(0.0, f64::max);
        assert!(fold + 6.0 * cell < foot && foot < hidden_to, "{foot}");
    }
}

#[test]
fn one_guest_gets_sheets_a_rule_sheet_and_a_diploma_in_large_print() {
    let folder = Folder::with_config(
        "{language: en, players: [Anna, {name: Ulla, large_print: true}, Cia, Dan]}",
    );
    let kit = folder.kit("en");
    kit.assert_tidy();
    let (hers, others): (Vec<&Page>, Vec<&Page>) =
        kit.pages.iter().partition(|page| is_large(page));
    assert_eq!(others.len(), 5);
    let (rules, sheets) = hers.split_at(hers.len() - 3);
    assert_has(&rules[0].text(), &["Rules"]);
    assert!(sheets.iter().all(|page| page.text().starts_with("B Ulla")));
    let check = folder.run("check").succeeds();
    assert_has(&check.stdout, &[&format!("{} sheets", kit.pages.len())]);

    folder.run("build --only diplomas").succeeds();
    let diplomas = folder.pdf("out/diplomas-en.pdf");
    assert_eq!(
        Vec::from_iter(diplomas.pages.iter().map(is_large)),
        [false, true, false, false]
    );
}

#[test]
fn one_guest_can_keep_standard_print_in_a_large_kit() {
    let folder =
        Folder::with_config("{large_print: true, players: [{name: Anna, large_print: false}, Bo]}");
    let kit = folder.kit("en");
    let standard = kit.pages.iter().filter(|page| !is_large(page));
    assert_eq!(standard.count(), 2, "her rule sheet and her own sheet");
}

#[test]
fn a_grid_that_has_no_room_is_told_the_largest_that_has() {
    for config in [
        "{grid: 20, large_print: true}",
        "{grid: 20, players: [Bo, {large_print: yes}]}",
    ] {
        let run = Folder::with_config(config).run("check");
        run.fails_with(&["20", "no room in large print", "17 columns and 14 rows"]);
    }
    large("grid: 17x14", "--lang en --only player:A --only duel");
}

#[test]
fn too_many_players_and_a_mistyped_value_are_told_what_to_do() {
    let check = |config| Folder::with_config(config).run("check");
    check("{players: 26, large_print: true}").fails_with(&["26 players", "holds 25", "groups"]);
    check("large_print: perhaps").fails_with(&["perhaps", "large_print: true"]);
}

#[test]
fn the_results_and_their_diplomas_are_large_and_whole() {
    for (language, settings) in [
        ("de", "players: [Margareta, Bo, Cia, Dan]".to_owned()),
        ("fi", format!("{SEVEN}, groups: 2, finals: 4, bronze: true")),
    ] {
        let config =
            format!("{{large_print: true, language: {language}, date: 2027-09-29, {settings}}}");
        let folder = Folder::with_config(config);
        Server::start(&folder).enter_results(&[[2, 2], [1, 0], [3, 1], [3, 0], [1, 0], [1, 0]]);
        assert_has(&printed(&folder, "results --pdf").text(), &["Margareta"]);
    }
}
