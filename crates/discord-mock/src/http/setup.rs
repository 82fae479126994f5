//! What the bot asks and registers when it starts.

use serde_json::{Value, json};

use super::answer::{Failure, Outcome};
use super::found;
use crate::json::{list, number};
use crate::state::{BOT, State};

pub(super) fn gateway(state: &State) -> Value {
    json!({
        "url": state.gateway_url(), "shards": 1,
        "session_start_limit": { "total": 1000, "remaining": 1000, "reset_after": 86_400_000, "max_concurrency": 1 },
    })
}

pub(super) fn set_commands(state: &mut State, application: u64, body: &Value) -> Outcome {
    if application != BOT {
        return Err(Failure::Violation(403, 20012, "the commands are for another application".into()));
    }
    let before = state.commands.take().unwrap_or_default();
    let mut commands = list(body).to_vec();
    for command in &mut commands {
        // A command keeps its id for as long as it keeps its name.
        let known = before.iter().find(|known| known["name"] == command["name"]);
        command["id"] = known.map_or_else(|| state.new_id().to_string().into(), |known| known["id"].clone());
        command["version"] = state.new_id().to_string().into();
        command["application_id"] = BOT.to_string().into();
        command["type"] = command["type"].as_u64().unwrap_or(1).into();
        command["default_member_permissions"] =
            number(&command["default_member_permissions"]).map(|bits| bits.to_string()).into();
    }
    state.commands = Some(commands.clone());
    found(commands.into())
}
