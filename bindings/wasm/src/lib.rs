//! The routes that the Balance page calls, answered on the device with the server's own JSON.

use evenmatch_ops::balance::{RosterBalanceRequest, Seating};
use evenmatch_ops::draft::DraftRequest;
use evenmatch_ops::roster::RosterRequest;
use evenmatch_ops::rules::{RuleSets, RulesChoice};
use evenmatch_ops::{Document, Host, RIOT_NOTICE};
use evenmatch_report::balance::{Balance, Evaluated};
use evenmatch_words::{Lang, Result, problem};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RosterQuery {
    rules: Option<RulesChoice>,
    #[serde(deserialize_with = "evenmatch_ops::between_commas")]
    column: Vec<String>,
    known: Vec<String>,
}

/// The JSON that a route such as `post /balance` answers. `query` is JSON too, and `entropy` stands in for a seed that
/// the request lacks. A refusal is thrown, as the JSON of an error.
#[wasm_bindgen]
pub fn answer(
    route: &str,
    query: &str,
    body: Vec<u8>,
    language: &str,
    entropy: u32,
) -> std::result::Result<String, String> {
    let lang = Lang::from_locale(language).unwrap_or_default();
    let host = Host { entropy: entropy.into(), ..Host::default() };
    run(route, query, body, lang, &host).map_err(|problem| json(&problem.view(lang)))
}

fn run(route: &str, query: &str, body: Vec<u8>, lang: Lang, host: &Host) -> Result<String> {
    Ok(match route {
        "get /session" => json(&serde_json::json!({
            "leagues": [], "local": false, "may_create": false, "sharing": true, "riot_notice": RIOT_NOTICE,
        })),
        "get /rules" => json(&RuleSets::list(lang)?),
        "post /roster" => {
            let RosterQuery { rules, column, known } = parse(query.as_bytes())?;
            let roster = Document { known, ..Document::new(body) }.with_columns(&column)?;
            json(&RosterRequest { roster, rules }.run(lang.into())?)
        }
        "post /balance" => {
            json(&Balance::of(&parse::<RosterBalanceRequest>(&body)?.read(host)?.run()?, lang))
        }
        "post /evaluate" => json(&Evaluated::of(&parse::<Seating>(&body)?.run()?, lang)),
        "post /draft" => json(&parse::<DraftRequest>(&body)?.run()?),
        _ => return Err(problem!(NoSuchRoute)),
    })
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_slice(json).map_err(|detail| problem!(BadRequest, detail))
}

fn json(view: &impl Serialize) -> String {
    serde_json::to_string(view).expect("a view has only string keys")
}
