//! The figures in `docs/performance.md`.
//! `cargo bench -- kits`, `preview`, `browser`, `first-visit`, `scorer` or `refusals` runs one part.

mod browser;
mod hostile;
mod kits;
mod preview;
mod process;
mod refusals;
mod scorer;
mod server;
mod support;

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, but without the flag.
    if !asked.iter().any(|argument| argument == "--bench") {
        return;
    }
    let parts: [(&str, fn()); 6] = [
        ("kits", kits::run),
        ("preview", preview::run),
        ("browser", browser::run),
        ("first-visit", browser::first_visit),
        ("scorer", scorer::run),
        ("refusals", refusals::run),
    ];
    let names_no_part = asked.len() == 1;
    for (name, run) in parts {
        if names_no_part || asked.iter().any(|argument| argument == name) {
            run();
        }
    }
}
