//! The one shape of error, and the one place where an error becomes a status.

use std::convert::Infallible;

use axum::body::to_bytes;
use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT_LANGUAGE, CONTENT_LENGTH, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use evenmatch_app::Error;
use evenmatch_report::{Lang, Localize, say};
use serde::Serialize;
use utoipa::ToSchema;

use crate::WORDS;

/// What a handler answers.
pub(crate) type Answer<T> = Result<axum::Json<T>, Failure>;

/// The body of every error.
#[derive(Serialize, ToSchema)]
#[schema(as = Error)]
pub(crate) struct ErrorBody {
    /// What went wrong, for programs.
    code: &'static str,
    /// The same for people, in the language of `Accept-Language`.
    message: String,
}

/// An error in both languages, until [`shape`] picks one.
#[derive(Clone)]
pub(crate) struct Failure {
    status: StatusCode,
    code: &'static str,
    words: [String; 2],
}

impl Failure {
    fn with(status: StatusCode, code: &'static str, words: impl Fn(Lang) -> String) -> Self {
        Self { status, code, words: [Lang::En, Lang::Ko].map(words) }
    }

    /// A failure whose message has its code for an id.
    pub(crate) fn new(status: StatusCode, code: &'static str) -> Self {
        Self::with(status, code, |lang| say!(WORDS, lang, code))
    }

    /// Bad input, whose message quotes something.
    pub(crate) fn quoting(code: &'static str, text: impl ToString) -> Self {
        let text: String = text.to_string().chars().take(300).collect();
        Self::with(StatusCode::BAD_REQUEST, code, |lang| say!(WORDS, lang, code, text = &text))
    }

    /// Bad input that a reader has explained.
    pub(crate) fn bad(code: &'static str, fault: &impl Localize) -> Self {
        Self::with(StatusCode::BAD_REQUEST, code, |lang| fault.localize(lang))
    }

    #[must_use]
    pub(crate) fn status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match (&error, error.code()) {
            (Error::NotFound(_), _) => StatusCode::NOT_FOUND,
            (Error::BadInput(_), _) => StatusCode::BAD_REQUEST,
            (Error::Conflict(_), _) => StatusCode::CONFLICT,
            (Error::Service(_), _) => StatusCode::BAD_GATEWAY,
            (Error::Storage(_), code) => {
                tracing::error!(%error, "the database failed");
                if code == "storage" {
                    // Its words may name a path or a host, which are the operator's affair.
                    return Self::new(StatusCode::INTERNAL_SERVER_ERROR, code);
                }
                StatusCode::SERVICE_UNAVAILABLE
            }
        };
        Self::bad(error.code(), &error).status(status)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, axum::Extension(self)).into_response()
    }
}

/// Gives an error its body, whether it came from a handler, an extractor or a layer.
pub(crate) async fn shape(response: Response, lang: Lang) -> Response {
    let status = response.status();
    if !status.is_client_error() && !status.is_server_error() {
        return response;
    }
    let (mut parts, body) = response.into_parts();
    let failure = match (parts.extensions.remove::<Failure>(), status) {
        (Some(failure), _) => failure,
        (None, StatusCode::FORBIDDEN) => Failure::new(status, "cross-site"),
        (None, StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED) => {
            Failure::new(status, "no-such-route")
        }
        (None, StatusCode::PAYLOAD_TOO_LARGE) => Failure::new(status, "too-large"),
        (None, StatusCode::REQUEST_TIMEOUT) => Failure::new(status, "timed-out"),
        (None, _) if status.is_server_error() => Failure::new(status, "internal"),
        (None, _) => {
            parts.status =
                if status == StatusCode::UNPROCESSABLE_ENTITY { StatusCode::BAD_REQUEST } else { status };
            Failure::quoting(
                "bad-request",
                String::from_utf8_lossy(&to_bytes(body, 1 << 22).await.unwrap_or_default()),
            )
        }
    };
    parts.headers.remove(CONTENT_LENGTH);
    parts.headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    let body = ErrorBody { code: failure.code, message: failure.words[lang as usize].clone() };
    (parts, axum::Json(body)).into_response()
}

/// The first language of `Accept-Language` that is one of ours.
pub(crate) struct Language(pub(crate) Lang);

pub(crate) fn language(headers: &HeaderMap) -> Lang {
    let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    accepted.split(',').find_map(Lang::from_locale).unwrap_or_default()
}

impl<S: Sync> FromRequestParts<S> for Language {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(language(&parts.headers)))
    }
}
