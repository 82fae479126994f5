//! The connection on which Discord tells the bot what happens. twilight resumes it by itself.

use std::sync::Arc;
use std::time::Duration;

use evenmatch_app::App;
use evenmatch_words::{Code, Problem, problem, text};
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use twilight_gateway::{
    CloseFrame, ConfigBuilder, Event, EventTypeFlags, Intents, Shard, ShardId, ShardState, StreamExt,
};
use twilight_model::gateway::CloseCode;

use crate::door::{Door, backoff};
use crate::{Identity, Reporter, Status, Token, WORDS, answers, keeper, login};

/// Neither is privileged.
const INTENTS: Intents = Intents::GUILDS.union(Intents::GUILD_VOICE_STATES);
/// For the clicks in hand when the bot is stopped.
const GRACE: Duration = Duration::from_secs(3);

/// Runs until it is `stopped`, or until Discord refuses it for good.
pub(crate) async fn run(app: App, token: Token, reporter: Reporter, mut stopped: oneshot::Receiver<()>) {
    let client = token.client(&app);
    let (identity, url) = tokio::select! {
        _ = &mut stopped => return,
        outcome = keep_logging_in(&client, &reporter) => match outcome {
            Ok(login) => login,
            Err(problem) => return reporter.set(Status::Refused(problem)),
        },
    };
    // twilight takes only the process's provider. It is no error if an earlier token has installed it.
    #[allow(deprecated, reason = "the alternative needs NASM to build for Windows")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let config = ConfigBuilder::new(token.reveal().to_owned(), INTENTS).proxy_url(url).build();
    let mut shard = Shard::with_config(ShardId::ONE, config);
    let door = Arc::new(Door::new(app, client, identity, reporter));
    let mut clicks = JoinSet::new();
    tokio::select! {
        _ = stopped => {}
        () = keeper::keep_all(door.clone()) => {}
        problem = listen(&mut shard, &door, &mut clicks) => return door.reporter.set(Status::Refused(problem)),
    }
    shard.close(CloseFrame::NORMAL);
    let close = async {
        while shard.state().is_identified() && shard.next_event(EventTypeFlags::empty()).await.is_some() {}
    };
    let _ = timeout(GRACE, async { tokio::join!(close, clicks.join_all()) }).await;
}

/// A home PC may start before its network does, so only a bad token is a reason to give up.
async fn keep_logging_in(
    client: &Arc<evenmatch_discord_http::Client>,
    reporter: &Reporter,
) -> Result<(Identity, String), Problem> {
    let mut failures = 0;
    loop {
        match login::log_in(client).await {
            Err(problem) if problem.code != Code::BadBotToken => reporter.set(Status::Offline),
            outcome => return outcome,
        }
        sleep(backoff(failures)).await;
        failures += 1;
    }
}

/// Ends only when Discord closes the connection for good. It must never wait, as the shard sends heartbeats only
/// while it is polled.
async fn listen(shard: &mut Shard, door: &Arc<Door>, clicks: &mut JoinSet<()>) -> Problem {
    let mut close_code = 0;
    while let Some(event) = shard.next_event(EventTypeFlags::all()).await {
        while clicks.try_join_next().is_some() {}
        let Ok(event) = event else {
            if let ShardState::Disconnected { .. } = shard.state() {
                // A connection that simply ends gives no close event.
                door.set_listening(false);
                door.reporter.set(Status::Offline);
            }
            continue;
        };
        if let Some(server) = door.servers.follow(&event) {
            door.keepers.wake_server(server);
        }
        match event {
            Event::InteractionCreate(click) => _ = clicks.spawn(answers::answer(door.clone(), click.0)),
            Event::Ready(_) | Event::Resumed => {
                door.set_listening(true);
                door.reporter.set(Status::Online(door.identity.clone()));
            }
            Event::GatewayClose(frame) => {
                door.set_listening(false);
                close_code = frame.map_or(close_code, |frame| frame.code);
            }
            _ => {}
        }
    }
    match close_code == CloseCode::AuthenticationFailed as u16 {
        true => problem!(BadBotToken),
        false => Problem::new(Code::DiscordFailed, text!(WORDS, "closed-for-good", code = close_code)),
    }
}
