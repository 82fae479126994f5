//! The steps that a queue takes by itself.

use std::collections::BTreeMap;
use std::pin::Pin;

use evenmatch_league::cup::Cup;
use evenmatch_league::queue::{NewsKind, Queue, Room, Stage, Turn, VoiceMove};
use evenmatch_league::{Account, PlayerId, Seconds};
use evenmatch_ops::balance::Steering;
use evenmatch_store::Access;
use evenmatch_words::{Code, Kind, Lang, Problem, Result};
use itertools::Itertools;

use super::ChannelView;
use super::desk::Desk;
use crate::draft::VERSION;
use crate::{
    BalanceRequest, Call, CupChange, FormingKind, Games, InCup, League, LeagueId, LeagueOperation, NewCup,
    Operation, Pick, PlayTonight, Privilege, ReadCup, Who,
};

/// A reroll goes round so many of the best splits.
const SPLITS: usize = 5;
/// More than a queue takes from a ready check to its game. Each change wakes the bot again anyway.
const MOST_STEPS: usize = 8;

/// Lists the leagues that have a channel, each with a mark that changes whenever it does. Only the owner runs it.
pub struct BoundLeagues;

impl Operation for BoundLeagues {
    type Output = Vec<(LeagueId, Vec<u8>)>;

    async fn run(self, call: Call) -> Result<Self::Output> {
        Ok(call.for_owner()?.app.store.begin(Access::Read).await?.bound_leagues(VERSION).await?)
    }
}

/// Takes the steps that are due in a league's channel, and says what it then has to show. Only the owner runs it.
pub struct TendQueue<F> {
    /// Which league.
    pub league: LeagueId,
    /// Who is in which voice channel of a server, or `None` if the bot is not there.
    pub voice: F,
    /// Since when the bot has heard every click.
    pub listening_since: Seconds,
}

/// A queue that has been tended.
pub struct Tended {
    /// Who is to be moved. They are not given again.
    pub moves: Vec<VoiceMove>,
    /// The channel.
    pub view: ChannelView,
}

/// What a queue needs beyond the passing of time.
enum Work {
    Balance(BalanceRequest),
    BeginDraft(NewCup),
    StandIn(InCup<CupChange>),
    EndDraft(Turn, Vec<PlayerId>),
    PickFor(Turn),
    PlayDraft(InCup<PlayTonight>),
}

type Voice = BTreeMap<Account, Room>;

impl<F: Fn(u64) -> Option<Voice> + Send + Sync + 'static> Operation for TendQueue<F> {
    /// `None` if the bot is not in the channel's server.
    type Output = Option<Tended>;

    async fn run(self, call: Call) -> Result<Option<Tended>> {
        let mut call = call.for_owner()?;
        let channel = call.as_organiser(self.league).read_desk().await?.channel;
        let Some(voice) = (self.voice)(channel.server) else { return Ok(None) };
        call.voice = Lang::from_locale(&channel.language).unwrap_or_default().into();
        let league = || call.as_organiser(self.league);
        for _ in 0..MOST_STEPS {
            let mut desk = league().read_desk().await?;
            desk.pass_time(&voice, self.listening_since).await?;
            if desk.has_changed() {
                drop(desk);
                desk = league().write_desk().await?;
                desk.pass_time(&voice, self.listening_since).await?;
                desk.commit().await?;
                continue;
            }
            let (stage, work) = (desk.queue().stage.clone(), desk.work(self.listening_since).await?);
            drop(desk);
            let Some(work) = work else { break };
            if let Err(problem) = work.run(&stage, league()).await {
                stall(problem, &stage, league()).await?;
            }
        }
        let view = ChannelView::read(league(), self.listening_since).await?;
        Ok(Some(Tended { moves: take_moves(&voice, league()).await?, view }))
    }
}

impl Desk {
    async fn pass_time(&mut self, voice: &Voice, listening_since: Seconds) -> Result<()> {
        let now = self.now();
        let queue = &mut self.channel.queue;
        if let Stage::Drafting(turn) = queue.stage {
            match self.session.db.cup(turn.cup).await? {
                None => queue.rest(None),
                // An organiser has put its teams, or others, on offer at another door.
                Some(cup)
                    if cup.entrants.iter().any(|entrant| self.evening.is_in_open_game(entrant.player)) =>
                {
                    queue.start([]);
                }
                Some(cup) if cup.revision != turn.revision => {
                    queue.stage = Stage::Drafting(Turn { revision: cup.revision, since: now, ..turn });
                }
                Some(_) => {}
            }
        }
        if queue.is_overdue(listening_since, now) {
            queue.close_check(&mut self.evening);
        }
        queue.expire(
            &mut self.evening,
            self.session.people.roster(),
            |account| voice.contains_key(&account),
            now,
        );
        self.follow();
        Ok(())
    }

    async fn work(&mut self, listening_since: Seconds) -> Result<Option<Work>> {
        let terms = self.queue().terms.clone();
        let open = self.evening.open_tables();
        let games = Some(Games::Only(
            (0..self.evening.tables().len()).filter(|table| !open.contains(table)).collect(),
        ));
        let (best_of, team_size) = (Some(terms.best_of), terms.own_team_size(self.session.rules()));
        Ok(match self.queue().stage {
            Stage::Open | Stage::Checking(_) => None,
            Stage::Ready if terms.captains => {
                let records = self.session.db.matches(&self.evening.games()).await?;
                let entrants = Queue::next_to_play(&self.evening, &records, self.needed());
                let captains = entrants.iter().filter(|entrant| entrant.captain).take(2);
                Some(Work::BeginDraft(NewCup {
                    forming: FormingKind::Draft,
                    players: Some(entrants.iter().map(|entrant| Who::Id(entrant.player.0)).collect()),
                    captains: captains.map(|entrant| Who::Id(entrant.player.0)).collect(),
                    teams: Some(2),
                    team_size,
                    ..NewCup::default()
                }))
            }
            Stage::Ready => {
                let steering = Steering { team_size, top: Some(SPLITS), ..Steering::default() };
                Some(Work::Balance(BalanceRequest { games, best_of, steering, ..BalanceRequest::default() }))
            }
            Stage::Drafting(turn) => {
                let is_late = self.queue().is_overdue(listening_since, self.now());
                let Some(cup) = self.session.db.cup(turn.cup).await? else { return Ok(None) };
                if let Some(work) = self.follow_list(&cup, turn).await? {
                    Some(work)
                } else if cup.is_formed() {
                    Some(Work::PlayDraft(InCup { cup: cup.id.0, request: PlayTonight { best_of, games } }))
                } else {
                    (is_late || cup.turns().iter().all_equal()).then_some(Work::PickFor(turn))
                }
            }
        })
    }

    /// Whoever waits next takes the place of a drafted player who waits no more. With nobody, the draft is off.
    async fn follow_list(&mut self, cup: &Cup, turn: Turn) -> Result<Option<Work>> {
        let (people, waiting) = (&self.session.people, Queue::waiting(&self.evening));
        let drafted = cup.entrants.iter().map(|entrant| people.current(entrant.player)).collect_vec();
        let gone = drafted.iter().copied().filter(|player| !waiting.contains(player)).collect_vec();
        let Some(old) = gone.first() else { return Ok(None) };
        let records = self.session.db.matches(&self.evening.games()).await?;
        let mut spares = Queue::next_to_play(&self.evening, &records, waiting.len());
        spares.retain(|entrant| !drafted.contains(&entrant.player));
        if spares.len() < gone.len() {
            return Ok(Some(Work::EndDraft(turn, gone)));
        }
        let (old, new) = (Who::Id(old.0), Who::Id(spares[0].player.0));
        let request = CupChange::Substitute { old, new, create_players: false, tier: None, roles: None };
        Ok(Some(Work::StandIn(InCup { cup: cup.id.0, request })))
    }
}

impl Work {
    /// It does nothing if the queue is no longer at this stage. Each kind is boxed on its own, as one future for
    /// them all overflows a worker's stack in a debug build.
    fn run(self, stage: &Stage, league: League) -> Pin<Box<dyn Future<Output = Result<()>> + Send + '_>> {
        match self {
            Self::Balance(request) => Box::pin(offer_teams(request, stage, league)),
            Self::BeginDraft(request) => Box::pin(begin_draft(request, stage, league)),
            Self::StandIn(change) => Box::pin(async { change.run(league).await.map(drop) }),
            Self::EndDraft(turn, gone) => Box::pin(end_draft(turn, gone, league)),
            Self::PickFor(turn) => Box::pin(pick_for(turn, league)),
            Self::PlayDraft(draft) => Box::pin(async {
                Self::Balance(draft.balance_request(&league).await?).run(stage, league).await
            }),
        }
    }
}

async fn begin_draft(request: NewCup, stage: &Stage, league: League) -> Result<()> {
    let (session, cup, _) = request.begin(league).await?;
    let mut desk = Desk::open(session).await?;
    if desk.queue().stage != *stage {
        return Ok(());
    }
    desk.channel.queue.stage =
        Stage::Drafting(Turn { cup: cup.id, revision: cup.revision, since: desk.now() });
    desk.session.db.put_cup(&cup).await?;
    desk.commit().await
}

async fn end_draft(turn: Turn, gone: Vec<PlayerId>, league: League) -> Result<()> {
    let mut desk = league.write_desk().await?;
    if desk.queue().stage != Stage::Drafting(turn) {
        return Ok(());
    }
    desk.cancel_draft(turn).await?;
    desk.channel.queue.tell(NewsKind::LeftTheDraft, gone);
    desk.commit().await
}

async fn offer_teams(request: BalanceRequest, stage: &Stage, league: League) -> Result<()> {
    let round = request.plan(&league).await?;
    let mut desk = league.write_desk().await?;
    if desk.queue().stage != *stage {
        return Ok(());
    }
    let waiting = Queue::waiting(&desk.evening);
    if let Some(problem) = round.save(&mut desk.session).await?.teams.no_split() {
        return Err(problem);
    }
    desk.reload_evening().await?;
    desk.channel.queue.start(waiting);
    desk.commit().await
}

/// A captain who is away, or has no choice left, gets a pick that keeps the fairest game within reach.
async fn pick_for(turn: Turn, league: League) -> Result<()> {
    let cup = ReadCup(turn.cup.0).run(league.call.as_organiser(league.id)).await?;
    let fairest = cup.draft.as_ref().and_then(|draft| {
        let team = cup.teams.iter().position(|team| Some(&team.id) == draft.turns.first())?;
        draft.fairest.as_ref()?.picks.get(team)
    });
    let mut free = cup.free.iter().map(|free| &free.player);
    let Some(player) = free.find(|player| fairest.is_none_or(|picks| picks.contains(player))) else {
        return Ok(());
    };
    let request = Pick { player: player.id.into(), revision: Some(turn.revision) };
    InCup { cup: cup.id, request }.run(league).await.map(drop)
}

/// Has the queue say why it has not started, unless trying again may help.
async fn stall(problem: Problem, stage: &Stage, league: League) -> Result<()> {
    if problem.code == Code::ChangedMeanwhile {
        return Ok(());
    }
    if matches!(problem.code.kind(), Kind::Unavailable | Kind::Internal) {
        return Err(problem);
    }
    let mut desk = league.write_desk().await?;
    if desk.queue().stage == *stage {
        desk.channel.queue.rest(Some(problem.text.say(desk.session.call.voice)));
    }
    desk.commit().await
}

async fn take_moves(voice: &Voice, league: League) -> Result<Vec<VoiceMove>> {
    let take =
        |desk: &mut Desk| desk.channel.queue.take_moves(&desk.evening, desk.session.people.roster(), voice);
    let mut desk = league.read_desk().await?;
    take(&mut desk);
    if !desk.has_changed() {
        return Ok(Vec::new());
    }
    drop(desk);
    let mut desk = league.write_desk().await?;
    let moves = take(&mut desk);
    desk.commit().await?;
    Ok(moves)
}

/// Tells the channel that the chat did not let these users be moved.
pub struct NoteNotMoved(pub Vec<Account>);

impl LeagueOperation for NoteNotMoved {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = ();

    async fn run(self, league: League) -> Result<()> {
        let mut desk = league.write_desk().await?;
        let roster = desk.session.people.roster();
        let players =
            self.0.into_iter().filter_map(|account| Some(roster.holder_of(account)?.id)).collect_vec();
        desk.channel.queue.tell(NewsKind::NotMoved, players);
        desk.commit().await
    }
}
