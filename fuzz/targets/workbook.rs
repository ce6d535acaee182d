//! The data is a workbook. If it begins with `<`, it is instead the XML of a sheet, and is
//! compressed into an `.xlsx` and an `.ods`: few mutations of a whole archive get past its
//! checksums.
#![no_main]

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

const XLSX: &[u8] = include_bytes!("../../tests/suite/workbooks/guests.xlsx");
const ODS: &[u8] = include_bytes!("../../tests/suite/workbooks/guests.ods");

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if data.starts_with(b"<") {
        build(&with_part(XLSX, "xl/worksheets/sheet1.xml", data));
        build(&with_part(ODS, "content.xml", data));
    } else {
        build(data);
    }
});

fn build(workbook: &[u8]) {
    sankaskepp_fuzz::build(b"players: {file: list.xlsx}", "list.xlsx", workbook);
}

fn with_part(sample: &[u8], name: &str, content: &[u8]) -> Vec<u8> {
    let mut sample = ZipArchive::new(Cursor::new(sample)).unwrap();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..sample.len() {
        let part = sample.by_index_raw(index).unwrap();
        if part.name_raw() != name.as_bytes() {
            zip.raw_copy_file(part).unwrap();
        }
    }
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    zip.start_file(name, options).unwrap();
    zip.write_all(content).unwrap();
    zip.finish().unwrap().into_inner()
}
