//! Nothing costs paper that the host has not asked for, and what is said to save it is true.

use crate::support::{Folder, Setup, SetupPage, assert_has, assert_lacks};

fn format(page: &SetupPage) -> [&str; 4] {
    ["matches_each", "groups", "finals", "tables"].map(|key| page.fields[key].as_str())
}

#[test]
fn a_printed_format_stays_for_as_long_as_it_fits() {
    let folder = Folder::with_config("language: en\nplayers: [A, B, C, D, E, F, G, H]\n");
    let setup = Setup::open(&folder);
    let printed = setup.save(&[("minutes", "45"), ("most_tables", "2")]);
    assert_eq!(setup.download(&printed, "kit.pdf").status, 200);

    let longer = setup.submit(&printed, "", &[("minutes", "120")]);
    assert_eq!(format(&longer), format(&printed));
    let half_typed = setup.submit(&longer, "", &[("minutes", "15")]);
    assert_ne!(format(&half_typed), format(&printed));
    let typed = setup.submit(&half_typed, "", &[("minutes", "150")]);
    assert_eq!(format(&typed), format(&printed));
    assert_ne!(
        format(&setup.submit(&typed, "follow:", &[])),
        format(&printed)
    );
}

#[test]
fn a_duel_leaves_the_tournaments_game_as_it_was() {
    let folder = Folder::with_config("targets: 4\n");
    let setup = Setup::open(&folder);
    let duel = setup.submit(&setup.page(), "", &[("occasion", "duel")]);
    let duel = setup.submit(&duel, "game", &[("game", "classic")]);
    assert_eq!(duel.fields["columns"], "10");
    let back = setup.submit(&duel, "", &[("occasion", "tournament")]);
    assert_lacks(&back.html, &["data-unsaved"]);
    assert_eq!(
        [&back.fields["targets"], &back.fields["game"]],
        ["4", "own"]
    );
}

#[test]
fn a_thick_kits_fix_names_the_sheets_that_it_gives() {
    let own = "{name: U, large_print: true}, {name: K, language: sv}";
    let blank = ["\"\""; 22].join(", ");
    let config = format!("language: en\nplayers: [{own}, {blank}]\n");
    let said = Folder::with_config(&config).run("check").succeeds().stderr;
    let (_, help) = said.rsplit_once("help: with ").unwrap();
    let (settings, rest) = help.split_once(" it takes ").unwrap();
    let keys = Vec::from_iter(settings.split('`').skip(1).step_by(2)).join("\n");
    let fixed = Folder::with_config(config + &keys)
        .run("check --json")
        .json();
    assert!(
        rest.starts_with(&format!("{} sheets", fixed["kits"][0]["pages"])),
        "{said}{fixed}"
    );
}

#[test]
fn init_keeps_the_time_and_the_tables_so_that_an_overrun_is_a_warning() {
    let folder = Folder::empty();
    folder
        .run("init --players 4 --minutes 40 --tables 1")
        .succeeds();
    let config = folder.text("tournament.yaml");
    assert_has(&config, &["\nminutes: 40 ", "\nmost_tables: 1 "]);
    folder.write(
        "tournament.yaml",
        config.replace("players: 4", "players: 5"),
    );
    folder.run("check").warns_of(&["and you have 40"]);
}
