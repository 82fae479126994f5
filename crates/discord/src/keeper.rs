//! Keeping each league's channel up to date, whichever door or process has changed the league.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use evenmatch_app::channel::{BoundLeagues, NoteNotMoved, TendQueue, Tended, VoiceMove};
use evenmatch_app::{Actor, LeagueId, ShowChannel};
use evenmatch_discord_http::{Method, code};
use evenmatch_words::{Code, Lang, Result};
use serde_json::json;
use tokio::sync::Notify;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{sleep, timeout};

use crate::door::{Door, backoff, caller, lock, now, off_thread};
use crate::panels;

/// How soon a change at another door is noticed.
const POLL: Duration = Duration::from_secs(1);
/// The clicks of this long become one edit.
const GATHER: Duration = Duration::from_millis(400);
/// An evening lapses without anyone changing anything.
const LONGEST_REST: Duration = Duration::from_secs(600);

/// A way to wake each league's keeper.
#[derive(Default)]
pub(crate) struct Keepers(Mutex<HashMap<LeagueId, Arc<Bell>>>);

#[derive(Default)]
struct Bell {
    rung: Notify,
    /// The id of its league's server, once that has been read.
    server: AtomicU64,
}

impl Keepers {
    pub(crate) fn wake(&self, league: LeagueId) {
        if let Some(bell) = lock(&self.0).get(&league) {
            bell.rung.notify_one();
        }
    }

    pub(crate) fn wake_server(&self, server: u64) {
        for bell in lock(&self.0).values().filter(|bell| bell.server.load(Ordering::SeqCst) == server) {
            bell.rung.notify_one();
        }
    }
}

/// Gives each bound league a keeper, and wakes it at each change. It never ends.
pub(crate) async fn keep_all(door: Arc<Door>) {
    let mut tasks = JoinSet::new();
    let mut kept: HashMap<LeagueId, (Vec<u8>, AbortHandle)> = HashMap::new();
    loop {
        while tasks.try_join_next().is_some() {}
        // If the database is away, each keeper says so.
        if let Ok(bound) = door.app.run(caller(Actor::Owner, Lang::En), BoundLeagues).await {
            let bound: HashMap<_, _> = bound.into_iter().collect();
            for (league, (_, task)) in
                kept.extract_if(|league, (_, task)| !bound.contains_key(league) || task.is_finished())
            {
                task.abort();
                lock(&door.keepers.0).remove(&league);
            }
            for (league, mark) in bound {
                let begin = || (mark.clone(), tasks.spawn(Keeper::new(&door, league).run()));
                let (seen, _) = kept.entry(league).or_insert_with(begin);
                if std::mem::replace(seen, mark.clone()) != mark {
                    door.keepers.wake(league);
                }
            }
        }
        sleep(POLL).await;
    }
}

struct Keeper {
    door: Arc<Door>,
    league: LeagueId,
    bell: Arc<Bell>,
    /// When the channel last could not be drawn. A ready check that nobody saw must not run out.
    blind_at: i64,
}

impl Keeper {
    fn new(door: &Arc<Door>, league: LeagueId) -> Self {
        let bell = lock(&door.keepers.0).entry(league).or_default().clone();
        Self { door: door.clone(), league, bell, blind_at: 0 }
    }

    async fn run(mut self) {
        let mut failures = 0;
        loop {
            let rest = match self.draw(failures > 0).await {
                Ok(due_at) => {
                    failures = 0;
                    let until = |at: i64| Duration::from_secs((at - now()).try_into().unwrap_or(0));
                    due_at.map_or(LONGEST_REST, until).min(LONGEST_REST)
                }
                Err(problem) => {
                    let is_unbound =
                        matches!(problem.code, Code::NoChannel | Code::NoSuchLeague | Code::ChangedMeanwhile);
                    if failures == 0 && !is_unbound {
                        self.door.reporter.trouble(problem);
                    }
                    failures += 1;
                    backoff(failures - 1)
                }
            };
            sleep(GATHER).await;
            let _ = timeout(rest.saturating_sub(GATHER), self.bell.rung.notified()).await;
        }
    }

    /// Takes the steps that are due, and shows the outcome. Says when time next changes something.
    async fn draw(&mut self, has_failed: bool) -> Result<Option<i64>> {
        let (door, league) = (self.door.clone(), self.league);
        let connected_at = door.listening_since().await;
        if has_failed {
            self.blind_at = now();
        }
        let voice = {
            let (door, bell) = (door.clone(), self.bell.clone());
            move |server| {
                bell.server.store(server, Ordering::SeqCst);
                door.servers.voice(server)
            }
        };
        let turn = door.turn(league).await;
        let tend = TendQueue { league, voice, listening_since: connected_at.max(self.blind_at) };
        let Some(Tended { moves, view }) =
            Box::pin(door.app.run(caller(Actor::Owner, Lang::En), tend)).await?
        else {
            return Ok(None);
        };
        drop(turn);
        let (lang, server) = (view.lang, view.server);
        let show = ShowChannel {
            league,
            channel: view.id,
            client: door.client.clone(),
            panels: panels::of(&view),
            result_rows: Box::new(move |game| panels::result_rows(game, league, lang)),
        };
        let (shown, moved) =
            tokio::join!(door.app.run(caller(Actor::Owner, lang), show), self.move_all(server, moves));
        shown.and(moved).map(|()| view.due_at)
    }

    async fn move_all(&self, server: u64, moves: Vec<VoiceMove>) -> Result<()> {
        let mut refused = Vec::new();
        for VoiceMove { account, room } in moves {
            let path = format!("guilds/{server}/members/{}", account.0);
            let body = json!({ "channel_id": room.0.to_string() });
            let moved = off_thread(&self.door.client, move |client| {
                client.request(Method::PATCH, &path, Some(&body))
            });
            if moved.await.is_err_and(|error| !error.has_code(code::NOT_IN_VOICE)) {
                refused.push(account);
            }
        }
        if refused.is_empty() {
            return Ok(());
        }
        let permit = self.door.app.permit(caller(Actor::Owner, Lang::En), self.league).await?;
        permit.run(NoteNotMoved(refused)).await
    }
}
