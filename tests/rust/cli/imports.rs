//! The layout of `src`: the simulator never imports the debugger, and the debugger's imports run
//! one way.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only those before it.
const LAYERS: [&str; 9] =
    ["model", "source", "evidence", "explain", "locate", "repair", "judge", "words", "wasm"];

/// The path of a module or of an item, from the crate's root.
type RustPath = Vec<String>;

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|it| it == "rs")).collect()
}

fn module_of(file: &Path) -> RustPath {
    let path = file.strip_prefix("src").unwrap().with_extension("");
    path.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|it| it != "mod").collect()
}

/// Every path in a file that starts with `crate` or `super`, up to any brace. Unit tests are left out.
fn imports_of(file: &Path) -> Vec<RustPath> {
    let source = fs::read_to_string(file).unwrap();
    let code = source.split("#[cfg(test)]").next().unwrap().lines();
    let code = code.filter(|line| !line.trim_start().starts_with("//"));
    let words =
        code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)));
    let paths = words.filter(|word| word.starts_with("crate::") || word.starts_with("super::"));
    let resolve = |path: &str| {
        let mut resolved = module_of(file);
        for part in path.split("::").filter(|part| !part.is_empty()) {
            match part {
                "crate" => resolved.clear(),
                "super" => drop(resolved.pop()),
                _ => resolved.push(part.into()),
            }
        }
        resolved
    };
    paths.map(resolve).collect()
}

#[test]
fn the_simulator_never_imports_the_debugger() {
    for folder in ["src/sim", "src/input", "src/render", "src/wasm"] {
        for file in rust_files(Path::new(folder)) {
            for import in imports_of(&file) {
                let is_allowed = import
                    .first()
                    .is_some_and(|it| it != "debugger" && it != "decode" && it != "internal");
                assert!(is_allowed, "{file:?} imports {import:?}");
            }
        }
    }
}

#[test]
fn each_layer_of_the_debugger_imports_only_those_below_it() {
    let layer_of =
        |path: &RustPath| LAYERS.iter().position(|it| path.get(1).is_some_and(|name| name == it));
    let mut crossings = 0;
    for file in rust_files(Path::new("src/debugger")) {
        let own = layer_of(&module_of(&file));
        assert!(own.is_some() || file.ends_with("debugger/mod.rs"), "{file:?} is in no layer");
        // A path that ends early, as `crate::{…}` does, could hide any import in its braces.
        for import in
            imports_of(&file).iter().filter(|it| it.first().is_none_or(|it| it == "debugger"))
        {
            assert!(
                layer_of(import).is_some() && layer_of(import) <= own,
                "{file:?} imports {import:?}"
            );
            crossings += usize::from(layer_of(import) < own);
        }
    }
    assert!(crossings > 0, "no import was found");
}

#[test]
fn no_modules_side_by_side_in_the_debugger_import_each_other_in_a_circle() {
    let mut arrows = BTreeSet::<(RustPath, RustPath)>::new();
    for file in rust_files(Path::new("src/debugger")) {
        let module = module_of(&file);
        for import in imports_of(&file) {
            let shared = module.iter().zip(&import).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(to)) = (module.get(..=shared), import.get(..=shared)) {
                arrows.insert((from.into(), to.into()));
            }
        }
    }
    assert!(!arrows.is_empty(), "no import was found");
    // Taking away the imports of modules that import nothing leaves only circles in the end.
    while let Some(last) =
        arrows.iter().find(|(_, to)| arrows.iter().all(|(from, _)| from != to)).cloned()
    {
        arrows.remove(&last);
    }
    let left =
        arrows.iter().map(|(from, to)| format!("{} imports {}", from.join("::"), to.join("::")));
    assert!(arrows.is_empty(), "{:#?}", left.collect::<Vec<_>>());
}
