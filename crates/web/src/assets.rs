//! The pages' files, which are part of the binary.

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

pub(crate) async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Response {
    let path =
        Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or("index.html");
    let Some(file) = Assets::get(path).filter(|_| method == Method::GET || method == Method::HEAD) else {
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

#[test]
fn the_pages_have_every_word_that_they_use_in_both_languages() {
    use itertools::Itertools;
    let text = |path: &str| String::from_utf8(Assets::get(path).unwrap().data.into_owned()).unwrap();
    let words: std::collections::BTreeMap<String, [String; 2]> =
        serde_json::from_str(&text("words.json")).unwrap();
    let scripts = Assets::iter().filter(|path| path.ends_with(".js")).map(|path| text(&path)).join("\n");
    let calls =
        scripts.match_indices("t(\"").filter(|(at, _)| !scripts[..*at].ends_with(char::is_alphabetic));
    let used = calls.filter_map(|(at, _)| scripts[at + 3..].split('"').next());
    assert_eq!(used.filter(|id| !words.contains_key(*id)).collect_vec(), [""; 0]);
    let slots = |text: &str| {
        text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap().to_owned()).sorted().collect_vec()
    };
    for (id, [en, ko]) in &words {
        assert_eq!(slots(en), slots(ko), "{id}");
        let family = id.rsplit_once('.').map_or(id.as_str(), |(family, _)| family);
        assert!(
            scripts.contains(&format!("\"{id}\"")) || scripts.contains(&format!("`{family}.$")),
            "{id} is unused"
        );
    }
}
