#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| sankaskepp_fuzz::build(
    "{players: [สมชาย, น้ำผึ้ง], fonts: font.ttf}".as_bytes(),
    ("font.ttf", data)
));
