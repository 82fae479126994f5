//! The one shape of error, and the one place where a problem becomes a status.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::fmt::Display;

use axum::body::to_bytes;
use axum::extract::FromRequestParts;
use axum::extract::multipart::MultipartError;
use axum::http::header::{ACCEPT_LANGUAGE, CONTENT_LENGTH, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use evenmatch_words::{Action, Code, Kind, Lang, Problem, Remedy, SheetColumn, problem};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa::openapi::{Object, ObjectBuilder, Type};

/// How much of a parser's complaint is repeated.
const QUOTED_CHARS: usize = 300;

/// What a handler answers.
pub(crate) type Answer<T> = Result<axum::Json<T>, Failure>;

/// The body of every error.
#[derive(Serialize, ToSchema)]
#[schema(as = Error)]
pub(crate) struct ErrorBody<'a> {
    #[schema(schema_with = codes)]
    code: &'static str,
    /// The same for people, in the language of `Accept-Language`.
    message: String,
    /// The values in the message, as text. Where the code covers several causes, `cause` says which.
    arguments: BTreeMap<&'static str, String>,
    #[schema(schema_with = remedy)]
    remedy: Option<&'a Remedy>,
}

fn text(about: &str) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::String).description(Some(about))
}

fn codes() -> Object {
    let about = "What went wrong, for programs. Later versions may add codes.";
    text(about).enum_values(Some(Code::ALL.iter().map(|code| code.name()))).build()
}

fn remedy() -> Object {
    let or_null = |kind| utoipa::openapi::schema::SchemaType::from_iter([kind, Type::Null]);
    ObjectBuilder::new()
        .schema_type(or_null(Type::Object))
        .description(Some("What can be done about it, if anything in particular."))
        .property(
            "action",
            text("What to do.").enum_values(Some(Action::ALL.iter().map(|action| action.name()))),
        )
        .property(
            "field",
            text("The parameter or key that does it, if one does.").schema_type(or_null(Type::String)),
        )
        .property(
            "values",
            text("What that could be set to, where it is a choice among a few.").to_array_builder(),
        )
        .property("columns", utoipa::openapi::Ref::from_schema_name(SheetColumn::name()).to_array_builder())
        .required("action")
        .required("values")
        .build()
}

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
    let body = ErrorBody {
        code: problem.code.name(),
        message: problem.text.say(lang),
        arguments: problem.arguments(lang),
        remedy: problem.remedy(),
    };
    (parts, axum::Json(body)).into_response()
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
