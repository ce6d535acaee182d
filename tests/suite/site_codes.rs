//! `scorer: {site: …}`: the printed codes are read from pixels, by a reader of the link that knows
//! only `docs/link.md`.

use proptest::prelude::*;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::support::{Folder, Pdf, assert_has, assert_lacks, seeded};

const SITE: &str = "https://example.org/skepp";
const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

#[derive(Debug)]
struct Scanned {
    fingerprint: Vec<u8>,
    language: String,
    opening: usize,
    title: String,
    names: Vec<String>,
}

struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    fn bytes(&mut self, count: usize) -> Vec<u8> {
        self.0.split_off(..count).unwrap().to_vec()
    }

    fn number(&mut self) -> usize {
        match usize::from(self.bytes(1)[0]) {
            low @ ..128 => low,
            low => low - 128 + 128 * self.number(),
        }
    }

    fn skip_numbers(&mut self, count: usize) {
        for _ in 0..count {
            self.number();
        }
    }

    fn text(&mut self) -> String {
        let length = self.number();
        String::from_utf8(self.bytes(length)).unwrap()
    }
}

fn read_link(fragment: &str) -> Scanned {
    let values = fragment.chars().map(|c| ALPHABET.find(c).unwrap());
    let bits: String = values.map(|value| format!("{value:05b}")).collect();
    let byte = |index: usize| u8::from_str_radix(&bits[8 * index..][..8], 2).unwrap();
    let bytes = Vec::from_iter((0..bits.len() / 8).map(byte));
    let (checked, checksum) = bytes.split_at(bytes.len() - 4);
    assert_eq!(checksum, &Sha256::digest(checked)[..4]);

    let mut fields = Fields(checked);
    assert_eq!(fields.bytes(1), [1]);
    let fingerprint = fields.bytes(5);
    fields.skip_numbers(5);
    let ships = fields.number();
    fields.skip_numbers(ships + 10);
    let (language, opening, title) = (fields.text(), fields.number(), fields.text());
    match fields.number() {
        0 => {}
        1 => fields.skip_numbers(3),
        _ => _ = fields.text(),
    }
    fields.skip_numbers(1);
    let mut names = Vec::new();
    while !fields.0.is_empty() {
        names.push(fields.text());
    }
    Scanned {
        fingerprint,
        language,
        opening,
        title,
        names,
    }
}

/// Every page that speaks of a code must have one that can be read.
fn scan(pdf: &Pdf, site: &str) -> Vec<Scanned> {
    let mut codes = Vec::new();
    for (index, page) in pdf.pages.iter().enumerate() {
        if page.text().contains("Scorer on your phone") {
            let address = pdf.qr_code(index).expect("a code that scans");
            let fragment = address.strip_prefix(&format!("{site}/score/#")).unwrap();
            codes.push(read_link(fragment));
        }
    }
    codes
}

fn evening(site: &str, names: &[String], more: &str) -> Folder {
    let names = Value::from(names);
    Folder::with_config(format!("scorer:\n  site: {site}\nplayers: {names}\n{more}"))
}

fn guests(count: usize, length: usize) -> Vec<String> {
    let letters = || "Åsa-Britt Öberg Lindqvist".chars().cycle();
    let name = |index: usize| {
        format!(
            "{}{index:02}",
            String::from_iter(letters().take(length - 2))
        )
    };
    (0..count).map(name).collect()
}

fn longest_site() -> String {
    format!("{SITE}/{}", "a1B-".repeat(100))[..300].to_owned()
}

const CODED_PAGES: &str = "build --lang en --only protocol";

#[test]
fn a_usual_kit_has_every_name_in_its_code_and_true_words_beside_it() {
    let names = guests(4, 8);
    let folder = evening(&format!("{SITE}/index.html"), &names, "title: Jul");
    let run = folder.run("build --lang en").succeeds();
    assert_eq!(run.stderr, "");
    assert_has(&run.stdout, &[SITE, "no laptop"]);
    assert!(!folder.path("tournament.key").exists());

    let kit = folder.pdf("out/kit-en.pdf");
    assert_eq!(kit.pages.len(), 6);
    let [code] = &scan(&kit, SITE)[..] else {
        panic!("not one code");
    };
    assert_eq!((&code.names, code.opening), (&names, 0));
    assert_eq!([&code.title, &code.language], ["Jul", "en"]);
    assert_has(&kit.text(), &["The scores stay on that phone"]);
    let untrue = [
        "example.org",
        "same network",
        "type the address",
        "shows letters",
    ];
    assert_lacks(&kit.text(), &untrue);
    assert_has(&folder.run("check").succeeds().stdout, &["QR code", SITE]);
    folder.run("build --lan").warns_of(&["changes nothing"]);
}

#[test]
fn where_all_names_do_not_fit_each_group_has_its_own() {
    let names = guests(24, 40);
    let folder = evening(SITE, &names, "groups: 3\nfinals: 4\nmatches_each: 1");
    let run = folder.run("build --lang en");
    run.warns_of(&["each group's code", "for the finals"]);
    let kit = folder.pdf("out/kit-en.pdf");
    assert_has(&kit.text(), &["Only this group’s names", "shows letters"]);
    let codes = scan(&kit, SITE);
    assert_eq!(
        Vec::from_iter(codes.iter().map(|code| code.opening)),
        [1, 2, 3, 4]
    );
    assert!(codes[0].names.is_empty());
    for (code, group) in codes[1..].iter().zip(names.chunks(8)) {
        assert_eq!(code.names, group);
        assert_eq!(code.fingerprint, codes[0].fingerprint);
    }
}

#[test]
fn the_longest_of_everything_still_scans() {
    let (site, long) = (longest_site(), "Ж".repeat(200));
    let more = format!("title: {long}\ndate: {long}\nmatches_each: 1\npage_size: letter");
    let folder = evening(&site, &guests(100, 200), &more);
    let run = folder.run(CODED_PAGES);
    run.warns_of(&["shows letters", "whole title", "whole date"]);
    let codes = scan(&folder.pdf("out/protocol-en.pdf"), &site);
    assert!(codes[0].names.is_empty());
    assert_eq!(codes[0].title, "Ж".repeat(30) + "…");
}

#[test]
fn a_site_is_one_plain_address() {
    let check = |scorer: &str| Folder::with_config(format!("scorer: {scorer}")).run("check");
    check("{site: 'https://example.org/#top'}").fails_with(&["no ? or #"]);
    check("{site: example.org}").fails_with(&["web address"]);
    check("{site: 'https://a.example', url: 'https://b.example'}").fails_with(&["one of"]);
    check(&format!("{{site: '{}x'}}", longest_site())).fails_with(&["300"]);
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn every_code_scans_and_has_the_names_unless_the_host_is_warned(
        pairs in prop_oneof![3 => 1..=8_usize, 1 => 1..=25_usize],
        name_length in prop_oneof![4 => 3..=30_usize, 1 => 3..=200_usize],
        site_length in prop_oneof![27..=60_usize, 27..=300_usize],
        groups in 1..=2_usize,
        page_size in prop::sample::select(&["a4", "letter"][..]),
    ) {
        let site = &longest_site()[..site_length];
        let names = guests(4 * pairs, name_length);
        let more = format!("groups: {}\nmatches_each: 1\npage_size: {page_size}", groups.min(pairs));
        let folder = evening(site, &names, &more);
        let run = folder.run(CODED_PAGES).succeeds();
        let codes = scan(&folder.pdf("out/protocol-en.pdf"), site);
        assert_eq!(codes.len(), groups.min(pairs));
        let is_whole = codes.iter().all(|code| code.names == names);
        assert_eq!(is_whole, !run.stderr.contains("QR code"), "{}", run.stderr);
        for (code, group) in codes.iter().zip(names.chunks(names.len() / codes.len())) {
            assert!(code.names == names || code.names == group || code.names.is_empty());
        }
    }
}
