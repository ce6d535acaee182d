//! Reading files as people save them, and writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};
use tempfile::NamedTempFile;
use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::Diagnostic;
use crate::limits;

pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Diagnostic> {
    let unreadable = |error: io::Error| {
        let help = match error.kind() {
            ErrorKind::NotFound => "check the spelling and the folder; paths in a config are relative to the config",
            ErrorKind::IsADirectory => "name a file, not a folder",
            _ => "check that the file is yours to read, and close any program that has it open",
        };
        Diagnostic::error(format!("cannot read {}: {error}", path.display()), help).in_file(path.display())
    };
    let file = File::open(path).map_err(unreadable)?;
    let stated_size = file.metadata().map_err(unreadable)?.len();
    let mut bytes = Vec::new();
    if stated_size <= limit {
        file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if stated_size.max(bytes.len() as u64) > limit {
        return Err(too_large(&path.display().to_string(), limit));
    }
    Ok(bytes)
}

fn too_large(name: &str, limit: u64) -> Diagnostic {
    let message = format!("{name} is larger than the limit of {} MB", limit / 1_000_000);
    Diagnostic::error(message, "check that this is the right file, or shorten it").in_file(name)
}

pub fn read_text(path: &Path) -> Result<String, Diagnostic> {
    decode(&path.display().to_string(), &read_bytes(path, limits::INPUT_BYTES)?)
}

/// Composed Unicode with plain line feeds, from whatever an editor or a spreadsheet saved.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    if bytes.len() as u64 > limits::INPUT_BYTES {
        return Err(too_large(name, limits::INPUT_BYTES));
    }
    let text = match Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(bytes)) {
        Some(encoding) if encoding != encoding_rs::UTF_8 => encoding.decode(bytes).0.into_owned(),
        _ => decode_eight_bit(bytes),
    };
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    let is_document =
        [&b"PK\x03\x04"[..], b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF"].iter().any(|magic| bytes.starts_with(magic));
    if is_document || text.contains('\0') {
        let help = "save it as plain text, or from a spreadsheet as CSV";
        return Err(Diagnostic::error(format!("{name} is not a plain text file"), help).in_file(name));
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
    Ok(if text.is_ascii() { text } else { text.nfc().collect() })
}

/// UTF-16 without its mark still shows in the zero half of every Latin letter.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros_from = |start: usize| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    match (even * 8 > bytes.len(), odd * 8 > bytes.len()) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

/// Line by line, as a list that was pasted together may mix UTF-8 with an older code page.
fn decode_eight_bit(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let legacy: Vec<u8> = lines().filter(|line| str::from_utf8(line).is_err()).flatten().copied().collect();
    // Mac Roman has å, ä, ö and é where Windows-1252 has rare signs or nothing.
    let count = |wanted: fn(&u8) -> bool| legacy.iter().filter(|byte| wanted(byte)).count();
    let mac_letters = count(|byte| matches!(byte, 0x81 | 0x86..=0x89 | 0x8c | 0x8d | 0x8f | 0x90 | 0x9d | 0x9f));
    let windows_letters = count(|byte| *byte >= 0xc0);
    let encoding = if mac_letters > windows_letters { MACINTOSH } else { WINDOWS_1252 };
    lines()
        .map(|line| str::from_utf8(line).map_or_else(|_| encoding.decode_without_bom_handling(line).0, Into::into))
        .collect()
}

const STAGED_PREFIX: &str = ".sankaskepp-";

/// Removes what a killed run has left. Anything recent may be another run's.
pub fn sweep_staged(folder: &Path) {
    let is_stale = |entry: &fs::DirEntry| {
        entry
            .metadata()
            .and_then(|file| file.modified())
            .is_ok_and(|time| time.elapsed().is_ok_and(|age| age.as_secs() > 600))
    };
    let is_staged = |entry: &fs::DirEntry| {
        entry.file_name().to_str().is_some_and(|name| name.starts_with(STAGED_PREFIX) && name.ends_with(".tmp"))
    };
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter(is_staged)
        .filter(is_stale)
        .for_each(|entry| _ = fs::remove_file(entry.path()));
}

/// A file written beside its place, which `replace` or `create` then moves in.
pub struct Staged<'a> {
    file: NamedTempFile,
    path: &'a Path,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Readers {
    Anyone,
    Owner,
}

impl<'a> Staged<'a> {
    pub fn write(path: &'a Path, bytes: &[u8], readers: Readers) -> Result<Self, Diagnostic> {
        let stage = || {
            let folder = folder_of(path);
            fs::create_dir_all(folder)?;
            let mut builder = tempfile::Builder::new();
            builder.prefix(STAGED_PREFIX).suffix(".tmp");
            if readers == Readers::Anyone {
                open_to_anyone(&mut builder);
            }
            let mut file = builder.tempfile_in(folder)?;
            file.as_file_mut().write_all(bytes)?;
            Ok(file)
        };
        stage().map(|file| Self { file, path }).map_err(|error| unwritable(path, &error))
    }

    pub fn replace(self) -> Result<(), Diagnostic> {
        self.file.persist(self.path).map(drop).map_err(|failed| unwritable(self.path, &failed.error))
    }

    /// Moves the file in unless one is there already, and says whether it did.
    pub fn create(self) -> Result<bool, Diagnostic> {
        // Unlike a kit, such a file cannot be made again after a power cut.
        self.file.as_file().sync_all().map_err(|error| unwritable(self.path, &error))?;
        match self.file.persist_noclobber(self.path) {
            Ok(_) => Ok(true),
            Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => Ok(false),
            Err(failed) => Err(unwritable(self.path, &failed.error)),
        }
    }
}

/// Temporary files are private on Unix; a kit should get the mode of any other new file.
#[cfg(unix)]
fn open_to_anyone(builder: &mut tempfile::Builder) {
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
}

#[cfg(not(unix))]
fn open_to_anyone(_: &mut tempfile::Builder) {}

/// Writes a file for the user to edit, and never over an earlier one.
pub fn create_new(path: &Path, text: &str) -> Result<(), Diagnostic> {
    if !path.exists() && Staged::write(path, text.as_bytes(), Readers::Anyone)?.create()? {
        return Ok(());
    }
    let message = format!("{} is already there, and was left as it is", path.display());
    Err(Diagnostic::error(message, "edit it, or rename it and run this again").in_file(path.display()))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn unwritable(path: &Path, error: &io::Error) -> Diagnostic {
    let help = match error.kind() {
        _ if is_held_open(path, error, cfg!(windows)) => {
            "another program has the file locked: close it in your PDF viewer and try again"
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            "the disk is full: free some room and try again; earlier files are whole"
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            "the folder is read-only: work in a folder that you may write to"
        }
        _ => "check that the path names a place for a file; earlier files are whole",
    };
    Diagnostic::error(format!("cannot write {}: {error}", path.display()), help).in_file(path.display())
}

fn is_held_open(path: &Path, error: &io::Error, on_windows: bool) -> bool {
    // Access denied, sharing violation, lock violation and a mapped file.
    const WINDOWS_LOCKS: [i32; 4] = [5, 32, 33, 1224];
    let is_windows_lock = on_windows && error.raw_os_error().is_some_and(|code| WINDOWS_LOCKS.contains(&code));
    path.is_file() && (is_windows_lock || error.kind() == ErrorKind::ResourceBusy)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "Åsa\nBjörn\nPär\n";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let mixed = [&b"\xc5sa\r\n"[..], "Björn\r\nPär\r\n".as_bytes()].concat();
        for bytes in [&utf16[..], &WINDOWS_1252.encode(text).0, &MACINTOSH.encode("Åsa\rBjörn\rPär\r").0, &mixed] {
            assert_eq!(decode("list", bytes).unwrap(), text);
        }
    }

    #[test]
    fn a_sharing_violation_on_windows_is_a_locked_file() {
        let kit = NamedTempFile::new().unwrap();
        let violation = io::Error::from_raw_os_error(32);
        assert!(is_held_open(kit.path(), &violation, true));
        assert!(!is_held_open(&kit.path().with_extension("absent"), &violation, true));
    }
}
