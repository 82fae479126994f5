//! The frame knows no model, and the models do not know each other.
#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use itertools::Itertools;

fn entries(folder: &Path) -> Vec<PathBuf> {
    std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn source(path: &Path) -> String {
    if path.is_dir() {
        entries(path).iter().map(|entry| source(entry)).join("\n")
    } else {
        std::fs::read_to_string(path).unwrap()
    }
}

/// The words in every path that starts with `crate::`, in a file or in a model's folder.
fn imports(module: &Path) -> BTreeSet<String> {
    let source = source(module);
    let paths = source.split("crate::").skip(1).map(|rest| rest.split([';', '(']).next().unwrap());
    let words = paths.flat_map(|path| path.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.map(str::to_owned).collect()
}

#[test]
fn only_the_catalog_imports_a_model_and_no_modules_form_a_circle() {
    let modules = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let name = |path: &PathBuf| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let models = modules.iter().filter(|path| path.is_dir()).map(name).collect_vec();
    let mut graph: BTreeMap<_, _> = modules.iter().map(|path| (name(path), imports(path))).collect();
    for model in &models {
        let users = graph.iter().filter(|(user, used)| *user != model && used.contains(model));
        assert_eq!(users.map(|(user, _)| user).collect_vec(), ["catalog"], "{model}");
    }
    while !graph.is_empty() {
        let is_leaf =
            |module: &&String| graph[*module].iter().all(|used| used == *module || !graph.contains_key(used));
        let leaf = graph.keys().find(is_leaf).unwrap_or_else(|| panic!("a circle among {:?}", graph.keys()));
        graph.remove(&leaf.clone());
    }
}
