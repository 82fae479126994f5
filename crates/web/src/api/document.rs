//! What the OpenAPI document needs beyond what the routes declare.

use evenmatch_ops::schema;
use utoipa::openapi::path::{Operation, Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::schema::AdditionalProperties;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{Content, Object, OpenApi, Ref, RefOr, Required, ResponseBuilder, Schema, Type};
use utoipa::{IntoParams, PartialSchema};

/// The requests that have the fields of `Steering` among their own.
const STEERED: [&str; 2] = ["RosterBalanceRequest", "BalanceRequest"];
/// The fields of `Steering` that are newer than the parameters after it, and so must be moved past them.
const LATER_STEERING: [&str; 2] = ["wish", "wish_apart"];

#[derive(utoipa::OpenApi)]
#[openapi(
    info(
        title = "evenmatch",
        description = "Fair teams, ratings and leagues. Words follow `Accept-Language`, and keys never do. \
                       A parameter or a key that a route does not have is refused."
    ),
    components(schemas(
        evenmatch_words::ProblemView,
        schema::Lean,
        schema::NextGame,
        evenmatch_app::Sheet,
        evenmatch_app::FileKind,
        evenmatch_app::Linking
    ))
)]
struct Document;

/// Says where a league's number stands among a route's parameters. A generated client passes them by
/// position, so those that were added later must come after it.
#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[allow(dead_code, reason = "only the document reads it")]
pub(super) struct LeagueNumber {
    league: i64,
}

/// The options of a match sheet that were added later, and so come last for the same reason.
#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[allow(dead_code, reason = "only the document reads it")]
pub(super) struct LaterSheetOptions {
    /// Whether rows with one match number, and a player of either side each, are one game.
    join_rows: Option<bool>,
}

/// As [`LeagueNumber`], for a match.
#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[allow(dead_code, reason = "only the document reads it")]
pub(super) struct MatchNumber {
    #[param(rename = "match")]
    number: u32,
}

pub(super) fn start() -> OpenApi {
    <Document as utoipa::OpenApi>::openapi()
}

pub(super) fn complete(document: &mut OpenApi) {
    let components = document.components.get_or_insert_default();
    components.add_security_scheme("link", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    for name in STEERED {
        if let Some(schema) = components.schemas.get_mut(name) {
            *schema = as_one_object(schema).into();
        }
    }
    for (path, item) in &mut document.paths.paths {
        for operation in [&mut item.get, &mut item.post, &mut item.put, &mut item.patch, &mut item.delete]
            .into_iter()
            .flatten()
        {
            complete_operation(operation, path);
        }
    }
}

/// An operation's parameters, of which none is a reference.
pub(super) fn parameters(operation: &Operation) -> impl Iterator<Item = &Parameter> {
    operation.parameters.iter().flatten().filter_map(|parameter| match parameter {
        RefOr::T(parameter) => Some(parameter),
        RefOr::Ref(_) => None,
    })
}

/// An `allOf` cannot say that its parts together have no other keys.
fn as_one_object(request: &RefOr<Schema>) -> Schema {
    let mut whole = Object::with_type(Type::Object);
    whole.additional_properties = Some(Box::new(AdditionalProperties::FreeForm(false)));
    if let RefOr::T(Schema::AllOf(parts)) = request {
        whole.description.clone_from(&parts.description);
        for part in parts.items.iter().chain([&evenmatch_ops::balance::Steering::schema()]) {
            if let RefOr::T(Schema::Object(part)) = part {
                whole.properties.extend(part.properties.clone());
            }
        }
    }
    Schema::Object(whole)
}

/// Adds what every operation shares: its path's parameters, the error, and a league's link.
fn complete_operation(operation: &mut Operation, path: &str) {
    for name in path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}')) {
        if parameters(operation).any(|known| known.name == name && known.parameter_in == ParameterIn::Path) {
            continue;
        }
        let schema =
            Object::with_type(if ["season", "name"].contains(&name) { Type::String } else { Type::Integer });
        let parameter =
            ParameterBuilder::new().name(name).parameter_in(ParameterIn::Path).required(Required::True);
        operation.parameters.get_or_insert_default().push(parameter.schema(Some(schema)).build().into());
    }
    if let Some(parameters) = &mut operation.parameters {
        parameters.sort_by_key(
            |parameter| matches!(parameter, RefOr::T(known) if LATER_STEERING.contains(&known.name.as_str())),
        );
    }
    let error = ResponseBuilder::new()
        .description("An error")
        .content("application/json", Content::new(Some(Ref::from_schema_name("Error"))));
    operation.responses.responses.insert("default".to_owned(), error.build().into());
    if path.contains("{league}") {
        operation.security = Some(vec![SecurityRequirement::new("link", [""; 0])]);
    }
}
