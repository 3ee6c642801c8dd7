//! Made-up sets under the names that MAME knows. None holds anything of a real game.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde_json::{Value, json};

pub type Files = Vec<(String, Vec<u8>)>;

static TABLE: LazyLock<Vec<Value>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../src/cartridge/mame/handhelds.json")).unwrap());

pub fn handhelds() -> &'static [Value] {
    &TABLE
}

pub fn handheld(set: &str) -> &'static Value {
    TABLE.iter().find(|handheld| handheld["set"] == set).unwrap()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// Every name that a segment of that chip's family can have.
pub fn segment_names(chip: &str) -> Vec<String> {
    let [xs, ys, zs] = if matches!(chip, "sm5a" | "sm530") { [12, 4, 2] } else { [4, 16, 4] };
    (0..xs * ys * zs).map(|n| format!("{}.{}.{}", n / (ys * zs), n / zs % ys, n % zs)).collect()
}

/// A white page with a black square for each segment.
pub fn drawing(chip: &str) -> Vec<u8> {
    let square = |(n, name): (usize, &String)| {
        format!(
            "<rect x='{}' y='{}' width='8' height='8'><title>{name}</title></rect>",
            n % 20 * 10 + 1,
            n / 20 * 10 + 1
        )
    };
    let squares: String = segment_names(chip).iter().enumerate().map(square).collect();
    let page = "<rect width='200' height='130' fill='#fff'/>";
    format!("<svg xmlns='http://www.w3.org/2000/svg' width='200' height='130'>{page}{squares}</svg>").into_bytes()
}

/// Each file has the size that MAME expects, unless it is a drawing that needs more.
pub fn files(set: &str, program: &[u8], melody: &[u8]) -> Files {
    let handheld = handheld(set);
    let file = |file: &Value| {
        let (mut bytes, filler) = match text(&file["role"]) {
            "program" => (program.to_vec(), 0),
            "melody" => (melody.to_vec(), 0),
            "effects" => (Vec::new(), 0),
            _ => (drawing(text(&handheld["chip"])), b' '),
        };
        bytes.resize(bytes.len().max(file["size"].as_u64().unwrap() as usize), filler);
        (text(&file["name"]).to_owned(), bytes)
    };
    items(&handheld["files"]).iter().map(file).collect()
}

pub fn write_a_folder(folder: &Path, files: &Files) -> PathBuf {
    for (name, bytes) in files {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    folder.to_owned()
}

/// Gives each file the CRC-32 that the table lists, by turning some of its last bytes from spaces into tabs.
pub fn as_known_dumps(set: &str, mut files: Files) -> Files {
    for (file, (_, bytes)) in items(&handheld(set)["files"]).iter().zip(&mut files) {
        let (end, now) = (bytes.len(), crc32fast::hash(bytes));
        // A CRC is linear, so this is Gaussian elimination: each row is a change of the CRC,
        // and the bytes that make it.
        let mut rows: Vec<(u32, u64)> = Vec::new();
        let reduced = |rows: &[(u32, u64)], row: (u32, u64)| {
            rows.iter().fold(row, |row, by| if row.0 ^ by.0 < row.0 { (row.0 ^ by.0, row.1 ^ by.1) } else { row })
        };
        let flip = |bytes: &mut [u8], places: u64| {
            (0..64).filter(|at| places >> at & 1 == 1).for_each(|at| bytes[end - 1 - at] ^= b' ' ^ b'\t')
        };
        for place in (0..64).map(|at| 1 << at) {
            flip(bytes, place);
            rows.extend(Some(reduced(&rows, (crc32fast::hash(bytes) ^ now, place))).filter(|row| row.0 != 0));
            flip(bytes, place);
        }
        let wanted = u32::from_str_radix(text(&file["crc32"]), 16).unwrap();
        flip(bytes, reduced(&rows, (wanted ^ now, 0)).1);
        assert_eq!((crc32fast::hash(bytes), json!(end)), (wanted, file["size"].clone()));
    }
    files
}

pub fn zip(files: &Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn seven_zip(files: &Files) -> Vec<u8> {
    let mut archive = sevenz_rust2::ArchiveWriter::new(Cursor::new(Vec::new())).unwrap();
    let entries = files.iter().map(|(name, _)| sevenz_rust2::ArchiveEntry::new_file(name)).collect();
    archive.push_archive_entries(entries, files.iter().map(|(_, bytes)| bytes.as_slice().into()).collect()).unwrap();
    archive.finish().unwrap().into_inner()
}

/// As `docs/authors/chips.md` gives it.
pub fn name_of(button: &Value) -> String {
    let signs = [
        ("+", "plus"),
        ("-", "minus"),
        ("×", "times"),
        ("÷", "divide"),
        ("=", "equals"),
        ("%", "percent"),
        (".", "point"),
    ];
    let label =
        signs.iter().fold(text(&button["label"]).replace(" / ", " "), |label, (sign, word)| label.replace(sign, word));
    match text(&button["role"]) {
        "action-1" => "a".to_owned(),
        "action-2" => "b".to_owned(),
        "key" => format!("key-{:.12}", label.replace(' ', "-")).trim_end_matches('-').to_owned(),
        role => role.to_owned(),
    }
}
