//! Packs the static app: `evenmatch-site ENGINE.wasm FOLDER TYPES.d.ts`, from the repository's root.
//!
//! The page, its scripts and its words are the served ones. Only `files` is the app's own.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use regex_lite::Regex;
use wasm_bindgen_cli_support::Bindgen;

const ASSETS: &str = "crates/web/assets";
const OWN_FILES: &str = "bindings/wasm/site/files";
/// No league's page is among what it imports.
const FIRST_MODULE: &str = "js/device.js";
const SERVICE_WORKER: &str = "service-worker.js";

/// By their address within the app.
type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<()> {
    let [engine, folder, types] = &std::env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..]
    else {
        bail!("usage: evenmatch-site ENGINE.wasm FOLDER TYPES.d.ts");
    };
    let mut files = Files::new();
    for path in paths_in(OWN_FILES)? {
        files.insert(path.file_name().unwrap_or_default().display().to_string(), fs::read(&path)?);
    }
    add_page(&mut files)?;
    let script = evenmatch_bundle::bundle(FIRST_MODULE, |address| asset(address).ok())?;
    files.insert("app.js".to_owned(), script.into());
    add_words(&mut files)?;
    write(types, add_engine(&mut files, engine)?.as_bytes())?;
    list_for_offline_use(&mut files)?;
    files.iter().try_for_each(|(address, content)| write(&folder.join(address), content))
}

/// The served page with the app's own head, and the styles and the icon that it links to.
fn add_page(files: &mut Files) -> Result<()> {
    let served = asset("index.html")?;
    let (top, script) = served.split_at(served.find("<script").context("index.html has no script")?);
    for link in Regex::new(r#"href="([^"]+)""#)?.captures_iter(&served) {
        files.insert(link[1].to_owned(), asset(&link[1])?.into());
    }
    let head = String::from_utf8(files.remove("head.html").context("head.html is missing")?)?;
    files.insert("index.html".to_owned(), [top, &head, script].concat().into());
    Ok(())
}

fn add_words(files: &mut Files) -> Result<()> {
    for lang in ["en", "ko"] {
        let mut words = BTreeMap::new();
        for path in paths_in(&format!("{ASSETS}/words"))? {
            if path.display().to_string().ends_with(&format!(".{lang}.ftl")) {
                words.extend(evenmatch_words::templates(&fs::read_to_string(path)?));
            }
        }
        files.insert(format!("words/{lang}.json"), serde_json::to_vec(&words)?);
    }
    Ok(())
}

/// Gives the types of the script that loads it.
fn add_engine(files: &mut Files, engine: &Path) -> Result<String> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(engine).out_name("engine").web(true)?.typescript(true).omit_default_module_path(false);
    let mut output = bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;
    files.insert("engine_bg.wasm".to_owned(), output.wasm_mut().emit_wasm());
    files.insert("engine.js".to_owned(), output.js().into());
    Ok(output.ts().unwrap_or_default().to_owned())
}

/// A browser fetches the app anew when the service worker's text changes, so that has a digest of all the rest.
fn list_for_offline_use(files: &mut Files) -> Result<()> {
    let mut digest = DefaultHasher::new();
    files.hash(&mut digest);
    let script = files.remove(SERVICE_WORKER).context("the service worker is missing")?;
    let release = serde_json::json!({
        "digest": format!("{:016x}", digest.finish()),
        "files": files.keys().collect::<Vec<_>>(),
    });
    files
        .insert(SERVICE_WORKER.to_owned(), [format!("const RELEASE = {release};\n").into(), script].concat());
    Ok(())
}

fn asset(address: &str) -> Result<String> {
    fs::read_to_string(Path::new(ASSETS).join(address)).with_context(|| format!("reading {address}"))
}

fn paths_in(folder: &str) -> Result<Vec<PathBuf>> {
    fs::read_dir(folder)
        .with_context(|| format!("reading {folder}"))?
        .map(|entry| Ok(entry?.path()))
        .collect()
}

fn write(path: &Path, content: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, content).with_context(|| format!("writing {}", path.display()))
}
