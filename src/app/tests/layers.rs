//! Each part of the app imports only those listed before it in `mod.rs`, so none lie on a cycle.

use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// The parts that a file this many modules below `app` names, by either kind of path.
fn parts_named(code: &str, depth: usize) -> Vec<String> {
    let code: String = code.split_whitespace().collect();
    let prefixes = ["crate::app::".to_owned(), "super::".repeat(depth)];
    let paths = prefixes.iter().flat_map(|prefix| code.split(prefix).skip(1));
    let heads = paths.flat_map(|path| match path.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').collect(),
        None => vec![path],
    });
    heads
        .map(|head| head.chars().take_while(|&c| c == '_' || c.is_alphanumeric()).collect())
        .collect()
}

#[test]
fn no_part_imports_one_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    let lines = include_str!("../mod.rs").lines();
    let parts: Vec<_> =
        lines.filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    let (mut imports, mut faults) = (0, Vec::new());
    for (level, part) in parts.iter().enumerate() {
        for file in sources(&root.join(part)) {
            let path = file.strip_prefix(&root).unwrap();
            let depth = path.components().count() - usize::from(path.ends_with("mod.rs"));
            for named in parts_named(&std::fs::read_to_string(&file).unwrap(), depth) {
                imports += 1;
                if parts[level + 1..].contains(&named.as_str()) {
                    faults.push(format!("{} imports {named}", path.display()));
                }
            }
        }
    }
    assert!(imports > 100 && faults.is_empty(), "{faults:#?}");
    assert_eq!(parts.len() + 1, root.read_dir().unwrap().count(), "every part is listed");
}

#[test]
fn imports_are_found_however_they_are_written() {
    let code =
        "use crate::app::{ui, board::Pit};\nuse super::super::input::x; crate::app::sound::y()";
    assert_eq!(parts_named(code, 2), ["ui", "board", "sound", "input"]);
}
