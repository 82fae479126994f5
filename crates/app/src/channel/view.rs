//! All that a channel shows beside its results.

use evenmatch_league::cup::{Cup, Forming};
use evenmatch_league::queue::{Claim, GameKey, Hold, Motion, NewsKind, Poll, Queue, ReadyCheck, Stage};
use evenmatch_league::{Account, HOUR, PlayerId, Seconds};
use evenmatch_ops::names::role_name;
use evenmatch_words::{Lang, Result};
use itertools::Itertools;

use super::desk::Desk;
use crate::{CupView, League, LeagueOperation, LeagueView, PlayerRef, ProposalView, ReadCup, TierView};

/// A draft that another door began is shown for so long.
const DRAFT_SHOWN: Seconds = 8 * HOUR;

/// A league's channel.
pub struct ChannelView {
    /// Its id.
    pub id: u64,
    /// Its server's id.
    pub server: u64,
    /// The language that it is spoken to in.
    pub lang: Lang,
    /// Its league.
    pub league: LeagueView,
    /// Who waits.
    pub queue: QueueView,
    /// The ready check that is on.
    pub check: Option<CheckView>,
    /// The draft that is on.
    pub draft: Option<ChannelDraft>,
    /// The teams on offer, if any game is open.
    pub proposal: Option<ProposalView>,
    /// The games of those that are open.
    pub games: Vec<OpenGame>,
    /// What waits for an organiser.
    pub claims: Vec<ClaimView>,
    /// The latest notices.
    pub news: Vec<NewsView>,
    /// When the passing of time next changes something.
    pub due_at: Option<Seconds>,
}

/// Who waits for a game.
pub struct QueueView {
    /// Changes when the queue is to be shown anew.
    pub showing: u32,
    /// How many make a game.
    pub needed: usize,
    /// Whether captains pick the teams.
    pub captains: bool,
    /// The most games of each series.
    pub best_of: u8,
    /// How long a silent player stays, unless it is for good.
    pub expiry_minutes: Option<Seconds>,
    /// In the order of arrival.
    pub waiting: Vec<QueueEntry>,
    /// Those on the list who come later, or only watch.
    pub aside: Vec<PlayerRef>,
    /// How many are in a game.
    pub playing: usize,
    /// Those who share a team.
    pub parties: Vec<Vec<PlayerRef>>,
    /// Those who would like to, with whoever wished first.
    pub wishes: Vec<Vec<PlayerRef>>,
    /// Why it has not started, though it is full.
    pub hold: Option<Hold>,
}

/// A player, with what they play.
pub struct QueueEntry {
    /// Their name.
    pub name: String,
    /// Their tier.
    pub tier: Option<TierView>,
    /// The names of their roles, the main ones first. With none, they take any.
    pub roles: Vec<String>,
    /// Whether the game has roles at all.
    pub uses_roles: bool,
}

/// A ready check.
pub struct CheckView {
    /// Its number.
    pub id: u32,
    /// When it closes.
    pub closes_at: Seconds,
    /// Those who have answered.
    pub ready: Vec<PlayerRef>,
    /// Those who have not.
    pub silent: Vec<Account>,
}

/// A draft.
pub struct ChannelDraft {
    /// The draft.
    pub cup: CupView,
    /// The captain whose turn it is, if they are in the chat.
    pub on_turn: Option<Account>,
    /// When a pick is made for them. A draft that another door began has no clock.
    pub turn_ends_at: Option<Seconds>,
}

/// A game that awaits its result.
pub struct OpenGame {
    /// What a vote names it by.
    pub key: GameKey,
    /// Stays the same through a substitution, and changes with the teams or the game of their series.
    pub id: String,
    /// Its place among the games on offer.
    pub table: usize,
    /// What can be voted for, and how that stands.
    pub polls: Vec<Poll>,
    /// Whether its teams have voice channels.
    pub has_rooms: bool,
}

/// A request for an organiser's consent.
pub struct ClaimView {
    /// Its number.
    pub id: u32,
    /// Who asks.
    pub account: Account,
    /// Whom they say they are.
    pub player: QueueEntry,
    /// The tier that they ask for.
    pub tier: Option<TierView>,
    /// The user who acts as that player now.
    pub holder: Option<Account>,
    /// Another player as whom they act now, who would be merged into that one.
    pub former: Option<PlayerRef>,
}

/// A notice.
pub struct NewsView {
    /// Its number.
    pub id: u32,
    /// What has happened.
    pub kind: NewsKind,
    /// To whom.
    pub players: Vec<PlayerRef>,
}

impl ChannelView {
    pub(super) async fn read(league: League, listening_since: Seconds) -> Result<Self> {
        let mut desk = league.read_desk().await?;
        let deadline = desk.queue().deadline(listening_since);
        let games =
            desk.evening.open_tables().into_iter().filter_map(|table| desk.open_game(table)).collect_vec();
        let proposal = match games.is_empty() {
            true => None,
            false => Some(desk.session.proposal(&desk.evening).await?),
        };
        let draft = desk.draft().await?;
        let queue = desk.queue();
        let news = queue.news.iter().map(|news| NewsView {
            id: news.id,
            kind: news.kind,
            players: desk.named(&news.players),
        });
        let mut view = Self {
            id: desk.channel.id,
            server: desk.channel.server,
            lang: league.call.voice.lang,
            league: LeagueView::of(desk.session.db.league())?,
            queue: desk.queue_view(),
            check: match (&queue.stage, deadline) {
                (Stage::Checking(check), Some(closes_at)) => Some(desk.check_view(check, closes_at)),
                _ => None,
            },
            draft: None,
            proposal,
            games,
            claims: queue.claims.iter().map(|claim| desk.claim_view(claim)).collect(),
            news: news.collect(),
            due_at: queue.expiries(&desk.evening).map(|(_, at)| at).chain(deadline).min(),
        };
        if let Some(cup) = draft {
            let on_turn = cup.turns().first().and_then(|&team| cup.team(team)?.captain);
            let people = &desk.session.people;
            let on_turn = on_turn.and_then(|captain| people.roster().account(people.current(captain)));
            let turn_ends_at = deadline.filter(|_| matches!(queue.stage, Stage::Drafting(_)));
            drop(desk);
            view.draft =
                Some(ChannelDraft { cup: ReadCup(cup.id.0).run(league).await?, on_turn, turn_ends_at });
        }
        Ok(view)
    }
}

impl Desk {
    /// The queue's own draft or else the league's latest, while there are picks to make.
    async fn draft(&mut self) -> Result<Option<Cup>> {
        let cup = match self.queue().stage {
            Stage::Drafting(turn) => self.session.db.cup(turn.cup).await?,
            _ => self.session.db.cups(1).await?.pop().filter(|cup| cup.created_at + DRAFT_SHOWN > self.now()),
        };
        Ok(cup.filter(|cup| matches!(cup.forming, Forming::Draft(_)) && !cup.is_formed()))
    }

    fn named(&self, players: &[PlayerId]) -> Vec<PlayerRef> {
        let people = &self.session.people;
        players.iter().map(|&player| people.reference(people.current(player))).collect()
    }

    pub(super) fn entry(&self, id: PlayerId, queued_roles: &[String]) -> QueueEntry {
        let (people, rules) = (&self.session.people, self.session.rules());
        let player = people.roster().get(id).map(|player| player.queued_for(queued_roles));
        let roles = player.into_iter().flat_map(|player| [player.main_roles, player.other_roles]).flatten();
        let fills = !queued_roles.is_empty() && queued_roles.len() == rules.roles().len();
        let roles = roles.filter(|_| !fills).filter_map(|role| rules.role_id(&role));
        QueueEntry {
            name: people.name(id).to_owned(),
            tier: people.tier_view(id),
            uses_roles: rules.uses_roles(),
            roles: roles
                .map(|role| role_name(rules, role, self.session.call.voice.lang).to_owned())
                .collect(),
        }
    }

    fn queue_view(&self) -> QueueView {
        let (queue, evening) = (self.queue(), &self.evening);
        let waiting = Queue::waiting(evening);
        let idle = evening.entrants.iter().filter(|entrant| !queue.playing.contains(&entrant.player));
        let (waiting, aside): (Vec<_>, Vec<_>) = idle.partition(|entrant| waiting.contains(&entrant.player));
        let wishes = evening.wishes_on_the_list().into_iter().filter(|wish| !wish.apart);
        QueueView {
            showing: queue.showing,
            needed: self.needed(),
            captains: queue.terms.captains,
            best_of: queue.terms.best_of,
            expiry_minutes: queue.terms.expiry.map(|seconds| seconds / 60),
            waiting: waiting
                .iter()
                .map(|entrant| self.entry(entrant.player, &entrant.queued_roles))
                .collect(),
            aside: self.named(&aside.iter().map(|entrant| entrant.player).collect_vec()),
            playing: queue.playing.len(),
            parties: evening.on_the_list(&evening.parties).iter().map(|party| self.named(party)).collect(),
            wishes: wishes.map(|wish| self.named(&wish.players)).collect(),
            hold: queue.hold(evening, self.needed()),
        }
    }

    fn check_view(&self, check: &ReadyCheck, closes_at: Seconds) -> CheckView {
        let mut ready = Queue::waiting(&self.evening);
        ready.retain(|player| !check.silent.contains(player));
        let silent = check.silent.iter().filter_map(|&player| self.session.people.roster().account(player));
        CheckView { id: check.id, closes_at, ready: self.named(&ready), silent: silent.collect() }
    }

    fn open_game(&self, table: usize) -> Option<OpenGame> {
        let fixture = *self.evening.tables().get(table)?;
        let poll = |motion| self.queue().poll(&self.evening, self.session.people.roster(), table, motion);
        Some(OpenGame {
            key: self.evening.game_key(table)?,
            id: format!("{}/{}/{}", self.evening.id.0, fixture.id.0, fixture.games.len()),
            table,
            polls: [Motion::BlueWon, Motion::RedWon, Motion::Drawn, Motion::Reroll]
                .into_iter()
                .filter_map(poll)
                .collect(),
            has_rooms: self.queue().terms.rooms.len() / 2 > table,
        })
    }

    fn claim_view(&self, claim: &Claim) -> ClaimView {
        let people = &self.session.people;
        let former = people.roster().holder_of(claim.account).filter(|former| former.id != claim.player);
        ClaimView {
            id: claim.id,
            account: claim.account,
            player: self.entry(claim.player, &[]),
            tier: people.read_tier(claim.tier.as_deref()).unwrap_or_default(),
            holder: people.roster().account(claim.player),
            former: former.map(|former| people.reference(former.id)),
        }
    }
}
