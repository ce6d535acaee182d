//! An edited text back to bytes, in the manner of the file that it came from.

use std::collections::{HashMap, VecDeque};

use encoding_rs::UTF_16BE;

use super::{
    BYTE_ORDER_MARK, code_page, decode, decode_eight_bit, lines, normalised, utf16_encoding,
};

/// With `original`'s encoding, byte order mark and line endings. Where that encoding cannot hold
/// the text, or would be read back as another, it gives way to UTF-8.
pub fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let meant = normalised(text);
    let utf16 = utf16_encoding(original);
    let as_written = match utf16 {
        Some(encoding) => encoding
            .decode_without_bom_handling(original)
            .0
            .into_owned(),
        None => decode_eight_bit(original).0,
    };
    let text = in_the_manner_of(&as_written, &meant);

    let encoded = if let Some(encoding) = utf16 {
        let to_bytes = if encoding == UTF_16BE {
            u16::to_be_bytes
        } else {
            u16::to_le_bytes
        };
        Some(text.encode_utf16().flat_map(to_bytes).collect())
    } else if str::from_utf8(original).is_ok() {
        Some(text.clone().into_bytes())
    } else {
        let older_lines = lines(original).filter(|line| str::from_utf8(line).is_err());
        code_page::guess(older_lines).code_page.encode(&text)
    };
    match encoded {
        Some(bytes) if decode("", &bytes).is_ok_and(|read_back| read_back == meant) => bytes,
        _ => text.into_bytes(),
    }
}

/// Lines that stay are as they were written, and new ones end as the first line does.
fn in_the_manner_of(as_written: &str, meant: &str) -> String {
    let mut text = String::new();
    if as_written.starts_with(BYTE_ORDER_MARK) {
        text.push(BYTE_ORDER_MARK);
    }
    let as_written = as_written.trim_start_matches(BYTE_ORDER_MARK);
    let ending = match as_written.split_once('\n') {
        Some((first_line, _)) if first_line.ends_with('\r') => "\r\n",
        None if as_written.contains('\r') => "\r",
        _ => "\n",
    };
    let mut earlier: HashMap<String, VecDeque<&str>> = HashMap::new();
    // A line that ends in a lone carriage return could run into the next one's line feed.
    for line in as_written
        .split_inclusive('\n')
        .filter(|line| !line.ends_with('\r'))
    {
        earlier.entry(normalised(line)).or_default().push_back(line);
    }
    for line in meant.split_inclusive('\n') {
        match earlier.get_mut(line).and_then(VecDeque::pop_front) {
            Some(written) => text.push_str(written),
            None => text.push_str(&line.replace('\n', ending)),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_line_added(original: &[u8], line: &str) -> Vec<u8> {
        encode_like(original, &(decode("", original).unwrap() + line))
    }

    #[test]
    fn a_file_keeps_its_manner() {
        let cases: [(&[u8], &[u8]); 7] = [
            (b"a: 1\n", b"b: \xc3\x85sa\n"),
            (b"\xef\xbb\xbfa: 1\r\n", b"b: \xc3\x85sa\r\n"),
            (b"a: 1\r", b"b: \xc3\x85sa\r"),
            (b"a: Bjo\xcc\x88rn\nc: 2\r\n", b"b: \xc3\x85sa\n"),
            (b"a: Bj\xf6rn\r\n", b"b: \xc5sa\r\n"),
            (b"\xff\xfea\0\n\0", b"b\0:\0 \0\xc5\0s\0a\0\n\0"),
            (b"\xfe\xff\0a\0\n", b"\0b\0:\0 \0\xc5\0s\0a\0\n"),
        ];
        for (original, added) in cases {
            assert_eq!(
                with_line_added(original, "b: Åsa\n"),
                [original, added].concat()
            );
        }
    }

    #[test]
    fn a_code_page_that_lacks_a_letter_gives_way() {
        let bytes = with_line_added(b"a: Bj\xf6rn\r\n", "b: 山田\n");
        assert_eq!(bytes, "a: Björn\r\nb: 山田\r\n".as_bytes());
    }
}
