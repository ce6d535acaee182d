//! What a guest list may hide from a host who trusts it: a total, a no in a remark, an old encoding.

use serde_json::json;

use crate::support::{Folder, Run, assert_has};

fn read(list: impl AsRef<[u8]>) -> Run {
    Folder::with_config("{language: en, players: {file: g.csv}}")
        .with("g.csv", list)
        .run("check --json")
}

#[test]
fn a_total_is_left_out_whatever_its_label() {
    for list in [
        "Name;Fee\nKofi;50\nMei;50\nNoor;70\nGrand Total;170",
        "Name;Fee\nKofi Ade;50,50 kr\nMei Tan;950 kr\nNoor Aziz;70 kr\nBetalt;1 070,5 kr",
        "Kofi\nMei\nNoor\n3 osoby",
        "Name\nKofi\nMei\nNoor\nBooked: 3",
    ] {
        let run = read(list).warns_of(&["is taken for a total"]);
        assert_eq!(run.names().len(), 3, "{list}");
    }
}

#[test]
fn a_last_row_that_may_be_a_guest_or_a_total_is_named() {
    for label in ["Kassa", "Amount Due"] {
        let run = read(format!("Name;Fee\nKofi;50\nMei;50\nNoor;70\n{label};170"));
        assert_eq!(run.names().len(), 4);
        run.warns_of(&[label, "the sum of those above"]);
    }
    for clean in [
        "Name;Seat\nKofi;1\nMei;2\nNoor;3",
        "Name;Fee\nKofi;50\nMei;50\nNoor;50",
    ] {
        assert_eq!(read(clean).stderr, "");
    }
}

#[test]
fn a_no_in_a_remark_is_named_once_and_an_allergy_is_not() {
    for list in [
        "Name;Comment\nKofi;Great idea\nMei;REMARK\nNoor;",
        "Name;Coming;Comment\nKofi;yes;vegan\nMei;yes;REMARK\nNoor;yes;vegan",
    ] {
        for remark in [
            "Sorry, I can't come after all",
            "Kan tyvärr inte komma",
            "Sjuk, kan inte",
        ] {
            let run = read(list.replace("REMARK", remark));
            assert_eq!(json!(run.names()), json!(["Kofi", "Mei", "Noor"]));
            assert_has(
                &run.stderr,
                &[&format!("\"Mei\" (\"{remark}\")"), "may mean no"],
            );
            assert_eq!(run.json()["diagnostics"].as_array().unwrap().len(), 1);
        }
        for remark in ["Kan inte äta nötter", "Can't wait!"] {
            assert_eq!(read(list.replace("REMARK", remark)).stderr, "");
        }
    }
}

#[test]
fn a_csv_from_a_polish_excel_is_read_right() {
    let run = read(b"Ma\xb3gorzata W\xb9s\r\nPawe\xb3 \xafak\r\n");
    assert_eq!(json!(run.names()), json!(["Małgorzata Wąs", "Paweł Żak"]));
    let run = read(b"Micha\xb3\r\nAnna\r\n");
    assert_eq!(json!(run.names()), json!(["Michał", "Anna"]));
    let run = read(b"Namn;Rum\r\n\xc5sa St\xe5hl;9 m\xb3\r\nM\xe5ns \xd6berg;\r\n");
    assert_eq!(json!(run.names()), json!(["Åsa Ståhl", "Måns Öberg"]));
}
