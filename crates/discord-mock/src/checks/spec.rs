//! Discord's published OpenAPI spec. It is not ours to ship, so it is read from the reference data.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};
use std::{env, fs};

use jsonschema::error::ValidationErrorKind;
use jsonschema::{ValidationError, Validator};
use serde_json::{Map, Value, json};

use super::Problems;
use crate::Request;
use crate::json::{list, number, text};

const SCHEMAS: &str = "#/components/schemas/";
const LONGEST_COMPLAINT: usize = 300;

pub(crate) struct Spec {
    document: Value,
    /// By operation. Each is compiled at its first use, while the others stay usable.
    validators: Mutex<BTreeMap<String, Arc<OnceLock<Validator>>>>,
}

/// Panics if the variable names a directory without the spec, since the checks would be skipped unnoticed.
pub(crate) fn spec() -> Option<&'static Spec> {
    static SPEC: LazyLock<Option<Spec>> = LazyLock::new(|| {
        let directory = env::var_os("EVENMATCH_REFERENCE_DATA").filter(|directory| !directory.is_empty())?;
        let path = Path::new(&directory).join("discord/openapi.json");
        let bytes = fs::read(&path).unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()));
        let document = serde_json::from_slice(&bytes).expect("Discord's spec is JSON");
        Some(Spec { document, validators: Mutex::default() })
    });
    SPEC.as_ref()
}

impl Spec {
    pub(super) fn check(&self, problems: &mut Problems, path: &str, request: &Request) {
        let Some((item, in_path)) = self.find(path) else { return problems.add("the spec has no such path") };
        let operation = &item[request.method.to_lowercase()];
        let Some(name) = operation["operationId"].as_str() else {
            return problems.add("the spec has no such method for this path");
        };
        let query: Map<_, _> =
            request.query.iter().map(|(name, value)| (name.clone(), query_value(value))).collect();
        let whole = json!({ "path": in_path, "query": query, "body": as_the_spec_has_it(&request.body) });

        let slot = self
            .validators
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(name.into())
            .or_default()
            .clone();
        let validator = slot.get_or_init(|| self.compile(item, operation));
        // Collecting errors is slow, and seldom needed.
        if !validator.is_valid(&whole) {
            for error in validator.iter_errors(&whole) {
                let (_, complaint) = most_specific(&error);
                let complaint: String = complaint.chars().take(LONGEST_COMPLAINT).collect();
                problems.add(format_args!("the spec's {name} refuses {complaint}"));
            }
        }
    }

    /// The path's entry and parameters. A literal word, such as `@original`, wins over a parameter.
    fn find(&self, path: &str) -> Option<(&Value, Map<String, Value>)> {
        let words: Vec<&str> = path.split('/').collect();
        let matches = self.document["paths"].as_object()?.iter().filter_map(|(template, item)| {
            let mut parameters = Map::new();
            for (expected, &word) in template.split('/').zip(&words) {
                match expected.strip_prefix('{').and_then(|name| name.strip_suffix('}')) {
                    Some(name) => drop(parameters.insert(name.into(), word.into())),
                    None if expected == word => {}
                    None => return None,
                }
            }
            (template.split('/').count() == words.len()).then_some((item, parameters))
        });
        matches.min_by_key(|(_, parameters)| parameters.len())
    }

    /// One schema for the path's parameters, the query and the body.
    fn compile(&self, item: &Value, operation: &Value) -> Validator {
        let closed = json!({ "properties": {}, "additionalProperties": false });
        let mut schema = json!({ "properties": { "path": closed, "query": closed } });
        for parameter in list(&item["parameters"]).iter().chain(list(&operation["parameters"])) {
            let place = &mut schema["properties"][text(&parameter["in"])];
            place["properties"][text(&parameter["name"])] = parameter["schema"].clone();
        }
        if let Some(body) = operation.pointer("/requestBody/content/application~1json/schema") {
            schema["properties"]["body"] = body.clone();
        }
        // Only what it refers to, since compiling walks all that it is given.
        let mut used = Map::new();
        self.gather(&schema, &mut used);
        schema["components"] = json!({ "schemas": used });
        jsonschema::draft202012::new(&schema).expect("Discord's schemas compile")
    }

    fn gather(&self, schema: &Value, used: &mut Map<String, Value>) {
        if let Some(name) =
            text(&schema["$ref"]).strip_prefix(SCHEMAS).filter(|name| !used.contains_key(*name))
        {
            let target = &self.document["components"]["schemas"][name];
            used.insert(name.into(), target.clone());
            self.gather(target, used);
        }
        for child in list(schema).iter().chain(schema.as_object().into_iter().flat_map(Map::values)) {
            self.gather(child, used);
        }
    }
}

/// The queries of these routes hold only booleans and ids, and an id is a string.
fn query_value(value: &str) -> Value {
    value.parse::<bool>().map_or_else(|_| value.into(), Value::Bool)
}

/// The docs, which win, give a command's permissions as a string. The spec wants a number.
fn as_the_spec_has_it(body: &Value) -> Value {
    let mut body = body.clone();
    for command in body.as_array_mut().into_iter().flatten() {
        if let Some(permissions) = number(&command["default_member_permissions"]) {
            command["default_member_permissions"] = permissions.into();
        }
    }
    body
}

/// A union fails as a whole. The branch that got deepest into the value says best what is wrong.
fn most_specific(error: &ValidationError<'_>) -> (usize, String) {
    let place = error.instance_path().to_string();
    let own = (place.matches('/').count(), format!("{place}: {error}"));
    let (ValidationErrorKind::AnyOf { context } | ValidationErrorKind::OneOfNotValid { context }) =
        error.kind()
    else {
        return own;
    };
    let is_other_type =
        |error: &ValidationError<'_>| error.instance_path().to_string() == format!("{place}/type");
    let branches = context.iter().filter(|errors| !errors.iter().any(is_other_type));
    branches.flatten().map(most_specific).max_by_key(|(depth, _)| *depth).unwrap_or(own)
}
