//! The pages' files, which are part of the binary.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::LazyLock;

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use evenmatch_words::{Lang, Part};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

static SCRIPT: LazyLock<File> = LazyLock::new(|| {
    let script = evenmatch_bundle::bundle("js/main.js", text).expect("the pages' modules can be joined");
    File::made("text/javascript; charset=utf-8", script)
});
static ENGLISH: LazyLock<File> = LazyLock::new(|| File::of_words(Lang::En));
static KOREAN: LazyLock<File> = LazyLock::new(|| File::of_words(Lang::Ko));

#[derive(Clone)]
struct File {
    kind: String,
    digest: String,
    content: Cow<'static, [u8]>,
}

impl File {
    fn at(path: &str) -> Option<Self> {
        Some(match path {
            "app.js" => SCRIPT.clone(),
            "words/en.json" => ENGLISH.clone(),
            "words/ko.json" => KOREAN.clone(),
            _ => {
                let file = Assets::get(if path.is_empty() { "index.html" } else { path })?;
                let kind = format!("{}; charset=utf-8", file.metadata.mimetype());
                Self { kind, digest: hex::encode(&file.metadata.sha256_hash()[..12]), content: file.data }
            }
        })
    }

    /// One that is made once, and kept for as long as the embedded ones.
    fn made(kind: &str, text: String) -> Self {
        let digest = format!("{:x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(&text));
        Self { kind: kind.to_owned(), digest, content: text.leak().as_bytes().into() }
    }

    fn of_words(lang: Lang) -> Self {
        Self::made("application/json", serde_json::json!(words(lang)).to_string())
    }
}

pub(crate) async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Response {
    let is_read = method == Method::GET || method == Method::HEAD;
    let Some(file) = File::at(uri.path().trim_start_matches('/')).filter(|_| is_read) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let tag = format!("\"{}\"", file.digest);
    let is_known = headers.get(IF_NONE_MATCH).is_some_and(|known| *known == *tag);
    let headers = [(CONTENT_TYPE, file.kind), (ETAG, tag), (CACHE_CONTROL, "no-cache".to_owned())];
    if is_known {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, file.content).into_response()
    }
}

fn text(path: &str) -> Option<String> {
    Assets::get(path).map(|file| String::from_utf8_lossy(&file.data).into_owned())
}

/// The text of every file whose name ends so.
fn sources(ending: &str) -> String {
    let texts = Assets::iter().filter(|path| path.ends_with(ending)).filter_map(|path| text(&path));
    texts.collect::<Vec<_>>().join("\n")
}

fn words(lang: Lang) -> BTreeMap<String, Vec<Part>> {
    evenmatch_words::templates(&sources(&format!(".{}.ftl", lang.code()))).into_iter().collect()
}

#[cfg(test)]
mod tests {
    use evenmatch_words::Catalog;
    use itertools::Itertools;

    use super::*;

    #[test]
    fn both_languages_have_each_word_once_and_in_a_form_that_a_page_can_fill_in() {
        let catalog = Catalog::new(sources(".en.ftl").leak(), sources(".ko.ftl").leak());
        assert_eq!(catalog.faults(), [""; 0]);
        for lang in [Lang::En, Lang::Ko] {
            let all = evenmatch_words::templates(&sources(&format!(".{}.ftl", lang.code())));
            assert_eq!(all.iter().map(|(id, _)| id).duplicates().collect_vec(), [""; 0]);
            assert_eq!(words(lang).into_keys().collect_vec(), catalog.ids().collect_vec());
        }
    }

    #[test]
    fn the_pages_have_every_word_that_they_use_and_no_other() {
        let words = words(Lang::En);
        let scripts = sources(".js");
        let calls =
            scripts.match_indices("t(\"").filter(|(at, _)| !scripts[..*at].ends_with(char::is_alphabetic));
        let used = calls.filter_map(|(at, _)| scripts[at + 3..].split('"').next());
        assert_eq!(used.filter(|id| !words.contains_key(*id)).collect_vec(), [""; 0]);
        let is_used = |id: &str| {
            let mut families = id.match_indices('-').map(|(at, _)| &id[..at]);
            scripts.contains(&format!("\"{id}\""))
                || families.any(|family| scripts.contains(&format!("`{family}-$")))
        };
        assert_eq!(words.keys().filter(|id| !is_used(id)).collect_vec(), [""; 0]);
    }
}
