//! The pages' files, which are part of the binary.

use std::collections::BTreeMap;

use axum::Json;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use evenmatch_words::{Lang, Part};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

const LANGUAGES: [Lang; 2] = [Lang::En, Lang::Ko];

pub(crate) async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Response {
    let path =
        Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or("index.html");
    if method != Method::GET && method != Method::HEAD {
        return StatusCode::NOT_FOUND.into_response();
    }
    if let Some(lang) = LANGUAGES.into_iter().find(|lang| path == format!("words/{}.json", lang.code())) {
        return ([(CACHE_CONTROL, "no-cache")], Json(words(lang))).into_response();
    }
    let Some(file) = Assets::get(path) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let tag = format!("\"{}\"", hex::encode(&file.metadata.sha256_hash()[..12]));
    let is_known = headers.get(IF_NONE_MATCH).is_some_and(|known| *known == *tag);
    let kind = format!("{}; charset=utf-8", file.metadata.mimetype());
    let headers = [(CONTENT_TYPE, kind), (ETAG, tag), (CACHE_CONTROL, "no-cache".to_owned())];
    if is_known {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, file.data).into_response()
    }
}

/// The text of every file whose name ends so.
fn sources(ending: &str) -> String {
    let files = Assets::iter().filter(|path| path.ends_with(ending)).filter_map(|path| Assets::get(&path));
    files.map(|file| String::from_utf8_lossy(&file.data).into_owned()).collect::<Vec<_>>().join("\n")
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
        for lang in LANGUAGES {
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
