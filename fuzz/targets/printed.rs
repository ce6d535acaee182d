//! The data is a record of what was printed, which is compared with the sample's config and record.
#![no_main]

use std::sync::LazyLock;

use sankaskepp::fuzzing::{Changes, Record};
use sankaskepp::{Config, Plan};

static PLAN: LazyLock<Plan> = LazyLock::new(|| {
    let config = Config::parse(include_str!("../../tests/formats/3/tournament.yaml")).unwrap();
    config.check().unwrap()
});
static SAMPLE: LazyLock<Record> = LazyLock::new(|| {
    Record::parse(include_bytes!("../../tests/formats/3/tournament.printed")).unwrap()
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some(record) = Record::parse(data) else {
        return;
    };
    _ = record.latest().evening.differences(PLAN.tournament());
    for language in record.languages() {
        let changes = Changes::between(record.replaced_by(&language), SAMPLE.latest());
        let listed = changes.to_print.iter().map(|batch| batch.sheets.len());
        assert_eq!(changes.sheet_count(), listed.sum::<usize>());
    }
    assert_eq!(Record::parse(&record.to_bytes()), Some(record));
});
