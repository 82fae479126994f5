//! Leaving a long refit to a process of its own, so that the command that called for it can end.

use std::ffi::OsString;
use std::process::{Command, Stdio};

use evenmatch_app::{App, LeagueId, Location};

use super::Done;

/// Starts `league prepare-refits`, and does not wait. If that fails, the refit is done when it is due.
pub(super) fn start(database: &Location, league: LeagueId) {
    let Ok(program) = std::env::current_exe() else { return };
    let address = match database {
        Location::File(path) => OsString::from_iter(["sqlite:".as_ref(), path.as_os_str()]),
        Location::Postgres(address) => address.into(),
    };
    let mut command = Command::new(program);
    // Other users can see arguments, and an address may hold a password.
    command.args(["league", "prepare-refits", &league.0.to_string()]).env("EVENMATCH_DB", address);
    drop(command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn());
}

pub(super) async fn run(database: Option<&str>, league: LeagueId) -> Done {
    let database = App::locate(database)?;
    // Opening a file that has just been moved or deleted would leave an empty one in its place.
    if matches!(&database, Location::File(path) if !path.exists()) {
        return Ok(());
    }
    let app = App::open(&database, Default::default()).await?;
    let prepared = app.prepare_refits(league).await;
    app.close().await;
    Ok(prepared?)
}
