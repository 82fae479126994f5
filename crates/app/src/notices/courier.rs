//! Making a chat show what it should, with as few requests as that takes.

use std::sync::Arc;

use evenmatch_discord_http::{Address, Client, Error, Message};
use evenmatch_league::{DAY, LeagueId};
use evenmatch_store::{Due, Outbox, Outlet, Posted};
use evenmatch_words::{Code, Problem, Result, problem, text};
use serde_json::Value;

use super::{RESULT_KEY, RESULTS_KEPT, result_key};
use crate::{Call, League, MatchView, Operation, WORDS, blocking, digest};

const MAX_NONCE_CHARS: usize = 25;

/// A message that stands in a channel for as long as it is wanted.
pub struct Panel {
    /// What it is about. A panel is edited while this stays, and posted anew when it changes.
    pub key: String,
    /// What it says.
    pub message: Message,
}

/// The controls that go under a result.
type ResultRows = Box<dyn Fn(&MatchView) -> Vec<Value> + Send + Sync>;

/// Brings a league's channel up to date: its results, and exactly these panels. Only the owner runs it.
pub struct ShowChannel {
    /// Which league.
    pub league: LeagueId,
    /// The id of the channel that the panels were made for.
    pub channel: u64,
    /// With the bot's token.
    pub client: Arc<Client>,
    /// New ones are posted in this order, below any new result.
    pub panels: Vec<Panel>,
    /// The controls of a result.
    pub result_rows: ResultRows,
}

impl Operation for ShowChannel {
    type Output = ();

    async fn run(self, call: Call) -> Result<()> {
        let Self { league, channel, client, panels, result_rows } = self;
        let courier = Courier { league, call: call.for_owner()?, client, address: Address::Channel(channel) };
        let outbox = courier.outbox().await?;
        let is_wanted = |post: &&Posted| is_result(post) || panels.iter().any(|panel| panel.key == post.key);
        let is_shown = |panel: &&Panel| {
            outbox.posts.iter().any(|post| post.key == panel.key && post.digest == digest_of(&panel.message))
        };
        let mut refusals = Refusals::default();
        refusals.bear(courier.post_results(&result_rows).await)?;
        for Panel { key, message } in panels.iter().filter(|panel| !is_shown(panel)) {
            refusals.bear(courier.show(key, message, None).await)?;
        }
        for post in outbox.posts.iter().filter(|post| !is_wanted(post)) {
            refusals.bear(courier.take_down(post).await)?;
        }
        refusals.first()
    }
}

/// A message that is refused for what it says must not hold up the others.
#[derive(Default)]
struct Refusals(Option<Problem>);

impl Refusals {
    /// Passes on any other failure, and says whether this was such a refusal.
    fn bear(&mut self, outcome: Result<()>) -> Result<bool> {
        match outcome {
            Err(problem) if problem.code == Code::PostRefused => {
                self.0.get_or_insert(problem);
                Ok(true)
            }
            outcome => outcome.map(|()| false),
        }
    }

    fn first(self) -> Result<()> {
        self.0.map_or(Ok(()), Err)
    }
}

/// Carries one league's messages to one address.
pub(super) struct Courier {
    pub(super) league: LeagueId,
    pub(super) call: Call,
    pub(super) client: Arc<Client>,
    pub(super) address: Address,
}

impl Courier {
    fn league(&self) -> League {
        self.call.as_organiser(self.league)
    }

    fn outlet(&self) -> Outlet {
        match self.address {
            Address::Channel(_) => Outlet::Channel,
            Address::Webhook(_) => Outlet::Webhook,
        }
    }

    async fn outbox(&self) -> Result<Outbox> {
        Ok(self.league().read_bare().await?.outbox(self.outlet()).await?)
    }

    /// Changes the outbox, unless the league has been given another address meanwhile.
    pub(super) async fn update<T>(&self, change: impl FnOnce(&mut Outbox) -> T) -> Result<T> {
        let mut db = self.league().write_bare().await?;
        let is_current = match &self.address {
            Address::Channel(id) => db.channel().await?.is_some_and(|channel| channel.id == *id),
            Address::Webhook(webhook) => db.webhook().await? == Some(webhook.stored()),
        };
        if !is_current {
            return Err(problem!(ChangedMeanwhile));
        }
        let mut outbox = db.outbox(self.outlet()).await?;
        let outcome = change(&mut outbox);
        db.put_outbox(self.outlet(), &outbox).await?;
        db.commit().await?;
        Ok(outcome)
    }

    /// Posts or edits each result that is due.
    pub(super) async fn post_results(&self, rows: &(impl Fn(&MatchView) -> Vec<Value> + Sync)) -> Result<()> {
        let outbox = self.outbox().await?;
        let mut refusals = Refusals::default();
        for &due in &outbox.due {
            let key = result_key(due.number);
            let (mut session, _) = self.league().read_derived().await?;
            let record = session.record(due.number).await?;
            let game = session.match_view(record).await?;
            let text = session.result_text(&game).await?;
            drop(session);
            let is_news = !game.void && due.since + DAY > self.call.now;
            let is_wanted = is_news || outbox.posts.iter().any(|post| post.key == key);
            let message = Message { rows: rows(&game), ..Message::plain(text) };
            if !is_wanted || refusals.bear(self.show(&key, &message, Some(due)).await)? {
                self.update(|outbox| outbox.due.retain(|other| *other != due)).await?;
            }
        }
        refusals.first()
    }

    /// Has the post with this key say this, and notes that it does.
    async fn show(&self, key: &str, message: &Message, settles: Option<Due>) -> Result<()> {
        let outbox = self.outbox().await?;
        let old = outbox.posts.iter().find(|post| post.key == key).cloned().unwrap_or_default();
        let post = Posted { key: key.to_owned(), digest: digest_of(message), ..old.clone() };
        // It is the same after a restart, in case the message was sent and not noted.
        let nonce = format!("{} {key} {} {:?}", self.league.0, outbox.removals, old.messages);
        let pieces = message.pieces();
        let post = match post == old {
            true => post,
            false => self.talk(move |client, address| put(client, address, post, &pieces, &nonce)).await?,
        };
        self.update(|outbox| {
            outbox.due.retain(|due| Some(*due) != settles);
            keep(&mut outbox.posts, post);
        })
        .await
    }

    async fn take_down(&self, post: &Posted) -> Result<()> {
        let Posted { messages, thread, .. } = post.clone();
        self.talk(move |client, address| {
            messages.iter().try_for_each(|&id| client.delete(address, id, thread))
        })
        .await?;
        self.update(|outbox| {
            outbox.posts.retain(|other| other.key != post.key);
            outbox.removals = outbox.removals.wrapping_add(1);
        })
        .await
    }

    /// Posts something that is never changed.
    pub(super) async fn say(&self, text: String) -> Result<()> {
        let pieces = Message::plain(text).pieces();
        self.talk(move |client, address| put(client, address, Posted::default(), &pieces, "").map(drop)).await
    }

    async fn talk<T: Send + 'static>(
        &self,
        requests: impl FnOnce(&Client, &Address) -> std::result::Result<T, Error> + Send + 'static,
    ) -> Result<T> {
        let (client, address) = (self.client.clone(), self.address.clone());
        let error = match blocking(move || requests(&client, &address)).await {
            Ok(answer) => return Ok(answer),
            Err(error) => error,
        };
        if let Error::Refused { status: 400, code, .. } = error {
            return Err(problem!(PostRefused, code));
        }
        Err(match (self.outlet(), error.status()) {
            (Outlet::Webhook, Some(401 | 404)) => problem!(WebhookGone),
            (Outlet::Channel, Some(403 | 404)) => {
                let name = self.league().read_bare().await?.league().name.clone();
                Problem::new(Code::ChannelRefused, text!(WORDS, "channel-refused", name))
            }
            _ => problem!(DiscordFailed),
        })
    }
}

fn is_result(post: &Posted) -> bool {
    post.key.starts_with(RESULT_KEY)
}

fn digest_of(message: &Message) -> String {
    digest(&message.body(0).to_string())
}

/// Edits the messages that a post has, sends those that it lacks, and deletes any that are left over.
fn put(
    client: &Client,
    address: &Address,
    mut post: Posted,
    pieces: &[Message],
    nonce: &str,
) -> std::result::Result<Posted, Error> {
    let mut old = std::mem::take(&mut post.messages).into_iter();
    for (index, piece) in pieces.iter().enumerate() {
        // A result that a moderator has deleted stays so, but a queue is needed.
        if let Some(id) = old.next()
            && (client.edit(address, id, post.thread, piece)? || is_result(&post))
        {
            post.messages.push(id);
            continue;
        }
        let channel = if let Address::Channel(id) = address { *id } else { 0 };
        let nonce = digest(&format!("{channel} {nonce} {index}"));
        let sent = client.send(address, piece, post.thread, &nonce[..MAX_NONCE_CHARS])?;
        post.messages.extend(sent.id);
        post.thread = sent.thread;
    }
    old.try_for_each(|id| client.delete(address, id, post.thread))?;
    Ok(post)
}

/// Puts a post in the place of the one with its key, and forgets the results that are too old to follow.
fn keep(posts: &mut Vec<Posted>, post: Posted) {
    match posts.iter_mut().find(|old| old.key == post.key) {
        Some(old) => *old = post,
        None => posts.push(post),
    }
    if posts.iter().filter(|post| is_result(post)).count() > RESULTS_KEPT
        && let Some(oldest) = posts.iter().position(is_result)
    {
        posts.remove(oldest);
    }
}
