//! Other people's programs read what we write.

use std::process::Command;

use super::{quietly, run_tool};
use crate::support::{Folder, Server, assert_has, locales};

const MANY_SCRIPTS: &str = "{title: 'Fest & <lek>', language: sv, duplex: true, tables: 2, \
    logo: firm.png, \
    players: [Åsa, 王小明, {name: محمد, language: ar}, שרה, अर्जुन, \
    {name: Bo 🎉, language: de}, สมชาย]}";

const LARGER_EVENINGS: [(&str, &str); 3] = [
    (
        "groups-and-finals",
        "{players: 9, groups: 3, finals: 4, logo: firm.jpg}",
    ),
    (
        "groups",
        "{players: 10, groups: 3, tables: 2, duplex: true}",
    ),
    ("matches-each", "{players: 4, matches_each: 10, finals: 2}"),
];

const ODD_RULES: &str = "\
#### A low heading

-
- a
  1. b

| | x |
|-|-|
| y | |

###### Lower

> boxed
";

/// A folder with every kind of PDF in `out`.
fn every_kind() -> Folder {
    let folder = Folder::empty()
        .with("mixed.yaml", MANY_SCRIPTS)
        .with("firm.png", include_bytes!("../images/alpha.png"))
        .with("tournament.yaml", "logo: firm.png")
        .with("locales/ar.ftl", locales::in_alphabet(locales::ARABIC));
    folder.write(
        "own/large.yaml",
        "{language: en, players: 3, grid: 26, targets: 60, shots: 200, board: glasses}",
    );
    folder.write("own/templates/rules.md", ODD_RULES);
    Server::start(&folder).enter_results(&[[1, 1]; 6]);
    for command in [
        "build mixed.yaml",
        "build own/large.yaml",
        "build --only spare --only diplomas",
        "results --pdf",
    ] {
        folder.run(command).succeeds();
    }
    std::fs::rename(folder.path("out/kit-sv.pdf"), folder.path("out/mixed.pdf")).unwrap();
    std::fs::rename(folder.path("out/kit-en.pdf"), folder.path("out/large.pdf")).unwrap();
    folder.run("build --lang sv,en,de").succeeds();
    for (name, config) in LARGER_EVENINGS {
        let larger =
            Folder::with_config(config).with("firm.jpg", include_bytes!("../images/cmyk.jpg"));
        larger.run("build --lang en").succeeds();
        folder.write(&format!("out/{name}.pdf"), larger.bytes("out/kit-en.pdf"));
    }
    folder
}

fn pdfs_in(folder: &Folder) -> Vec<String> {
    let mut paths = Vec::new();
    for name in folder.files_in("out") {
        paths.push(folder.path("out").join(name).to_str().unwrap().to_owned());
    }
    paths
}

#[test]
fn every_pdf_passes_verapdf_as_pdf_ua_1() {
    let folder = every_kind();
    let files = pdfs_in(&folder);
    let output = run_tool(
        Command::new("verapdf")
            .args(["--flavour", "ua1", "--format", "text", "--verbose"])
            .args(&files),
        "verapdf from conda-forge",
    );
    let report = String::from_utf8_lossy(&output.stdout);
    assert_eq!(
        report
            .lines()
            .filter(|line| line.starts_with("PASS"))
            .count(),
        files.len(),
        "{report}{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn qpdf_poppler_and_mupdf_have_no_complaint() {
    let folder = every_kind();
    for file in &pdfs_in(&folder) {
        quietly(Command::new("qpdf").args(["--check", file]), "qpdf");
        quietly(
            Command::new("pdftoppm")
                .args(["-r", "20", "-gray", file])
                .arg(folder.path("page")),
            "poppler-utils",
        );
        quietly(
            Command::new("pdfinfo").args(["-struct-text", file]),
            "poppler-utils",
        );
        quietly(
            Command::new("pdftops").arg(file).arg(folder.path("kit.ps")),
            "poppler-utils",
        );
        let drawn = run_tool(
            Command::new("mutool")
                .args(["draw", "-q", "-r", "20", "-o"])
                .arg(folder.path("page-%d.pgm"))
                .arg(file),
            "mupdf-tools",
        );
        // Debian's build says this of any file at all.
        let complaints = String::from_utf8_lossy(&drawn.stderr)
            .replace("warning: ICC support is not available\n", "");
        assert!(
            drawn.status.success() && complaints.is_empty(),
            "{file}: {complaints}"
        );
    }
}

#[test]
fn text_can_be_searched_and_copied() {
    let folder = every_kind();
    let text = quietly(
        Command::new("pdftotext")
            .arg(folder.path("out/mixed.pdf"))
            .arg("-"),
        "poppler-utils",
    );
    assert_has(
        &text,
        &[
            "”träff”",
            "fler",
            "Protokollförare",
            "6 × 6",
            "Åsa",
            "王小明",
            "محمد",
            "שרה",
            "अर्जुन",
            "🎉",
            "สมชาย",
        ],
    );
}
