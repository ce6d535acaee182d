//! The one set-up of every property test. `tests/suite` includes this file too.

use std::env;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, unless `PROPTEST_CASES` or `PROPTEST_RNG_SEED` asks for others.
pub fn seeded(cases: u32) -> Config {
    let mut config = Config {
        failure_persistence: None,
        // A case may lay out a whole kit, so a failure would take minutes to shrink fully.
        max_shrink_iters: 60,
        // Many generated configs are invalid, and are passed over.
        max_global_rejects: u32::MAX,
        ..Config::default()
    };
    if env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if env::var_os("PROPTEST_RNG_SEED").is_none() {
        config.rng_seed = RngSeed::Fixed(8642);
    }
    config
}
