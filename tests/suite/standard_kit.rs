//! `build` in an empty folder.

use std::fmt::Write;

use hayro::kurbo::{Point, Rect};

use crate::support::{Folder, Page, assert_has};

#[test]
fn one_command_writes_six_a4_sheets_in_swedish_and_english() {
    let folder = Folder::empty();
    let run = folder.run("build").succeeds();
    assert_has(
        &run.stdout,
        &["kit-sv.pdf: 6 sheets", "kit-en.pdf: 6 sheets", "6 matches"],
    );
    assert_eq!(run.stderr, "");
    assert_eq!(folder.files_in("out"), ["kit-en.pdf", "kit-sv.pdf"]);
    for name in ["out/kit-sv.pdf", "out/kit-en.pdf"] {
        let kit = folder.pdf(name);
        assert_eq!(kit.pages.len(), 6);
        for page in &kit.pages {
            assert_eq!([page.width.round(), page.height.round()], [210.0, 297.0]);
        }
        kit.assert_tidy();
    }
}

#[test]
fn the_first_page_has_every_rule() {
    let rules = Folder::empty().kit("en").pages[0].text();
    assert_has(
        &rules,
        &[
            "6 × 6",
            "Hide three targets",
            "may touch",
            "both have as many",
            "Draw lots",
            "no extra shot",
            "Mark the shot in your own grid",
            "the match ends at once",
            "show each other",
            "H for a hit",
            "ten shots each",
            "one more shot",
            "even 0–0",
            "A calls B3",
            "B calls D2",
            "2 points 1 point 0 points",
            "share the place",
            "referee",
            "No shot is lost",
            "written coordinates decide",
            "later",
            "each missing one counts as a draw",
            "Fold",
            "Nobody has to drink",
            "empty ones can be the targets",
        ],
    );
}

#[test]
fn numbers_and_plurals_follow_the_config() {
    assert_has(
        &Folder::empty().kit("sv").pages[0].text(),
        &[
            "Göm tre mål",
            "tio skott var",
            "”träff”",
            "T för träff",
            "6 matcher",
        ],
    );
    let smallest = Folder::with_config(
        "{players: 2, grid: 2, targets: 1, shots: 1, points: {win: 3, draw: 0, loss: -1}}",
    );
    assert_has(
        &smallest.kit("sv").text(),
        &[
            "Göm ett mål",
            "ett skott var",
            "1 match ·",
            "A säger B2",
            "B säger A1",
            "−1 poäng",
            "Målets koordinat",
        ],
    );
    assert_has(
        &smallest.kit("en").text(),
        &[
            "Hide one target: ring",
            "1 shot each",
            "3 points 0 points −1 point",
        ],
    );
}

#[test]
fn the_protocol_has_the_standard_order() {
    let protocol = Folder::empty().kit("sv").pages[1].text();
    let places = [
        "1 A – B",
        "2 C – D",
        "3 A – C",
        "4 B – D",
        "5 A – D",
        "6 B – C",
        "Ställning",
        "Turneringens vinnare",
    ]
    .map(|row| protocol.find(row).expect(row));
    assert!(places.is_sorted(), "{protocol}");
}

#[test]
fn the_qr_code_survives_a_cheap_printer_and_leads_to_the_key() {
    let folder = Folder::empty();
    for language in ["sv", "en"] {
        let kit = folder.kit(language);
        let address = format!(
            "http://sankaskepp.local:8642/{}?lang={language}",
            folder.key()
        );
        assert_eq!(kit.qr_code(1).as_ref(), Some(&address));
        assert_has(&kit.pages[1].text(), &[&address]);
        assert!(!kit.text().contains("sankaskepp serve"));
    }
}

#[test]
fn the_key_is_random_private_and_kept() {
    let (folder, other) = (Folder::empty(), Folder::empty().with("party.yaml", ""));
    folder.kit("sv");
    other.run("build party.yaml").succeeds();
    let key = folder.text("tournament.key");
    assert_eq!(key.trim().len(), 16);
    assert_ne!(key, other.text("party.key"));
    folder.kit("en");
    assert_eq!(folder.text("tournament.key"), key);
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let file = folder.path("tournament.key").metadata().unwrap();
        assert_eq!(file.permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn the_same_config_and_key_give_the_same_bytes_from_any_folder() {
    let config =
        "{title: Fest, players: [Åsa, {name: Kim, language: de}, محمد, '', Bo, Cia, Dan, Eva]}";
    let first = Folder::with_config(config);
    first.run("build").succeeds();
    let second = Folder::empty()
        .with("deep/party.yaml", config)
        .with("deep/party.key", first.bytes("tournament.key"));
    second
        .run("build deep/party.yaml --lang en --out there")
        .succeeds();
    assert!(first.bytes("out/kit-en.pdf") == second.bytes("there/kit-en.pdf"));
}

/// `INSTA_UPDATE=always cargo test` accepts a change.
#[test]
fn the_layout_is_as_it_was_reviewed() {
    let folder = Folder::empty().with("tournament.key", "0123456789abcdef");
    for language in ["sv", "en", "de", "da", "nb"] {
        let mut layout = String::new();
        for (index, page) in folder.kit(language).pages.iter().take(3).enumerate() {
            writeln!(layout, "page {}", index + 1).unwrap();
            describe(page, &mut layout).unwrap();
        }
        insta::assert_snapshot!(language, layout);
    }
}

/// Where each line of text and each long stroke is.
fn describe(page: &Page, layout: &mut String) -> std::fmt::Result {
    for runs in page
        .runs
        .chunk_by(|a, b| a.origin.y == b.origin.y && a.size == b.size)
    {
        let Point { x, y } = runs[0].origin;
        let size = runs[0].size;
        let texts: Vec<&str> = runs.iter().map(|run| run.text.trim()).collect();
        writeln!(layout, "{x:5.1} {y:5.1} {size:4.1} pt  {}", texts.join("|"))?;
    }
    for line in &page.lines {
        if line.area.width().max(line.area.height()) > 40.0 {
            let Rect { x0, y0, x1, y1 } = line.area;
            writeln!(layout, "{x0:5.1} {y0:5.1} line to {x1:.1} {y1:.1}")?;
        }
    }
    Ok(())
}
