//! Attachments, which Discord serves from another host and without a token.

use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};

use super::{answer, hang_up};
use crate::Fault;
use crate::state::Shared;

pub(super) async fn download(
    State(shared): State<Shared>,
    Path((id, _name)): Path<(u64, String)>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let (response, fault) = {
        let mut state = shared.lock();
        if headers.contains_key("authorization") {
            state.violations.push(format!("GET {}: a download must not carry the bot's token", uri.path()));
        }
        let is_signed = uri.query() == Some(&format!("hm={id:x}"));
        let Some(file) = state.files.get_mut(&id).filter(|_| is_signed) else {
            return StatusCode::NOT_FOUND.into_response();
        };
        file.downloads += 1;
        let response = match &file.redirect {
            Some(location) => (StatusCode::FOUND, [("location", location.clone())]).into_response(),
            None => file.bytes.clone().into_response(),
        };
        (response, state.faults.take("GET", uri.path()))
    };
    match fault {
        None => response,
        Some(Fault::Delay(delay)) => {
            tokio::time::sleep(delay).await;
            response
        }
        Some(Fault::Status(status)) => answer::outage(status),
        Some(Fault::RateLimit(_) | Fault::BareRateLimit(_)) => answer::outage(429),
        Some(Fault::DropBefore | Fault::DropAfter) => hang_up(),
    }
}
