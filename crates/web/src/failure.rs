//! The one shape of error, and the one place where a problem becomes a status.

use std::convert::Infallible;
use std::fmt::Display;

use axum::body::to_bytes;
use axum::extract::FromRequestParts;
use axum::extract::multipart::MultipartError;
use axum::http::header::{ACCEPT_LANGUAGE, CONTENT_LENGTH, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use evenmatch_words::{Code, Kind, Lang, Problem, problem};

/// How much of a parser's complaint is repeated.
const QUOTED_CHARS: usize = 300;

/// What a handler answers.
pub(crate) type Answer<T> = Result<axum::Json<T>, Failure>;

/// A problem on its way out, until [`shape`] puts it into a language.
#[derive(Clone)]
pub(crate) struct Failure {
    status: StatusCode,
    problem: Problem,
}

impl Failure {
    /// A request that a parser has refused.
    pub(crate) fn unreadable(complaint: impl Display) -> Self {
        problem!(BadRequest, detail = complaint.to_string().chars().take(QUOTED_CHARS).collect::<String>())
            .into()
    }

    #[must_use]
    pub(crate) fn with_status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }
}

impl From<Problem> for Failure {
    fn from(mut problem: Problem) -> Self {
        let status = match (problem.code.kind(), problem.code) {
            (Kind::BadInput, _) => StatusCode::BAD_REQUEST,
            (Kind::NotFound, _) => StatusCode::NOT_FOUND,
            (Kind::Conflict, _) => StatusCode::CONFLICT,
            (Kind::NoAnswer, _) => StatusCode::UNPROCESSABLE_ENTITY,
            (Kind::Unidentified, _) => StatusCode::UNAUTHORIZED,
            (Kind::Forbidden, _) => StatusCode::FORBIDDEN,
            (Kind::Transport, Code::TooLarge) => StatusCode::PAYLOAD_TOO_LARGE,
            (Kind::Transport, Code::TimedOut | Code::Stalled) => StatusCode::REQUEST_TIMEOUT,
            (Kind::Transport, Code::TooManyRequests) => StatusCode::TOO_MANY_REQUESTS,
            (Kind::Transport, _) => StatusCode::MISDIRECTED_REQUEST,
            (Kind::Service, _) => StatusCode::BAD_GATEWAY,
            (Kind::Unavailable, _) => StatusCode::SERVICE_UNAVAILABLE,
            (Kind::Internal, _) => StatusCode::INTERNAL_SERVER_ERROR,
        };
        if matches!(
            problem.code,
            Code::Storage | Code::DatabaseLocked | Code::DiskFull | Code::DatabaseUnreachable
        ) {
            tracing::error!(error = problem.text.say(Lang::En), "the database failed");
        }
        if problem.code == Code::Storage {
            // Its words may name a path or a host, which are the operator's affair.
            problem = problem!(Storage);
        }
        Self { status, problem }
    }
}

impl From<MultipartError> for Failure {
    fn from(error: MultipartError) -> Self {
        Self::from_status(error.status(), &error.body_text())
    }
}

impl Failure {
    /// For a refusal by an extractor or a layer, which has only a status and some English.
    fn from_status(status: StatusCode, complaint: &str) -> Self {
        let problem = match status {
            StatusCode::FORBIDDEN => problem!(CrossSite),
            StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED => problem!(NoSuchRoute),
            StatusCode::PAYLOAD_TOO_LARGE => problem!(TooLarge),
            StatusCode::UNPROCESSABLE_ENTITY => return Self::unreadable(complaint),
            _ if status.is_server_error() => problem!(Internal),
            _ => Self::unreadable(complaint).problem,
        };
        Self { status, problem }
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
    let Failure { status, problem } = match parts.extensions.remove::<Failure>() {
        Some(failure) => failure,
        None => Failure::from_status(
            status,
            &String::from_utf8_lossy(&to_bytes(body, 1 << 22).await.unwrap_or_default()),
        ),
    };
    parts.status = status;
    parts.headers.remove(CONTENT_LENGTH);
    parts.headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    (parts, axum::Json(problem.view(lang))).into_response()
}

/// The most wanted language of `Accept-Language` that is one of ours.
pub(crate) struct Language(pub(crate) Lang);

pub(crate) fn language(headers: &HeaderMap) -> Lang {
    let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    accept_language::parse(accepted).iter().find_map(|tag| Lang::from_locale(tag)).unwrap_or_default()
}

impl<S: Sync> FromRequestParts<S> for Language {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(language(&parts.headers)))
    }
}
