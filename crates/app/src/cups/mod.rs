//! Drafts, auctions and cups. All three are a cup: named teams that last, with a bracket or without.

mod cap;
mod captains;
mod change;
mod create;
mod fixtures;
mod open;
mod players;
mod results;
mod share;
mod tonight;
mod unsettle;
mod view;
mod wording;

use evenmatch_import::name;
use evenmatch_league::EventId;
use evenmatch_league::cup::Cup;
pub use evenmatch_league::cup::{Format as CupFormat, PickOrder, TieBreak};
use evenmatch_ops::names::quoted;
use evenmatch_words::{Action, Catalog, Result, catalog};
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

pub use self::cap::{CapCheck, CapReport, TeamRequest};
pub use self::captains::{Bid, CaptainLink, Pick};
pub use self::change::{BracketRequest, CupChange};
pub use self::create::{FormingKind, NewCup};
pub use self::fixtures::{
    BracketView, Contestant, CupFixtureView, CupGameView, CupStanding, CupTable, CupTableRow,
};
pub use self::results::{CupCorrection, CupResult};
pub use self::share::{CupShared, ShareCup, title_chance};
pub use self::tonight::PlayTonight;
pub use self::view::*;
use self::wording::title;
use crate::refusal::refusal;
use crate::session::Session;
use crate::{League, LeagueOperation, Privilege, timestamp};

static WORDS: Catalog = catalog!("cups");

/// A draft each night for five years.
pub(crate) const MAX_CUPS: u32 = 2000;
const CUPS_LISTED: u32 = 100;

/// A request about the cup with a number.
pub struct InCup<R> {
    /// Its number.
    pub cup: u32,
    /// The request.
    pub request: R,
}

/// Reads the cup with this number.
pub struct ReadCup(pub u32);

impl LeagueOperation for ReadCup {
    const NEEDS: Privilege = Privilege::Member;
    type Output = CupView;

    async fn run(self, league: League) -> Result<CupView> {
        Ok(league.read_cup(self.0).await?.into_view(Vec::new()).await)
    }
}

/// Lists the latest drafts, auctions and cups.
pub struct ListCups;

/// A league's latest drafts, auctions and cups.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Cups {
    /// The newest first, and a hundred at most.
    pub cups: Vec<CupSummary>,
}

/// One of them.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CupSummary {
    /// Its number.
    pub id: u32,
    /// Its name or, without one, its kind and number.
    pub title: String,
    /// When it was created.
    #[schema(value_type = String, format = DateTime)]
    pub created_at: Timestamp,
    /// How its teams come about.
    pub forming: FormingKind,
    /// How far it has come.
    pub phase: Phase,
    /// How many teams it has.
    pub teams: usize,
    /// The team that has won it.
    pub champion: Option<String>,
}

impl LeagueOperation for ListCups {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Cups;

    async fn run(self, league: League) -> Result<Cups> {
        let mut session = league.read().await?;
        let lang = session.call.voice.lang;
        let mut cups = Vec::new();
        for cup in session.db.cups(CUPS_LISTED).await? {
            let reckoning = cup.reckon(&session.db.matches(&cup.matches()).await?);
            let champion = reckoning.and_then(|reckoning| reckoning.bracket.champion(&reckoning.progress));
            cups.push(CupSummary {
                id: cup.id.0,
                title: title(&cup, lang),
                created_at: timestamp(cup.created_at),
                forming: cup.forming.into(),
                phase: Phase::of(&cup, champion.is_some()),
                teams: cup.teams.len(),
                champion: champion.map(|team| session.names(&cup).team(team)),
            });
        }
        Ok(Cups { cups })
    }
}

/// Finds the number of the cup that someone means, for a door at which they need not say.
pub struct ChooseCup {
    /// Its number or its name.
    pub said: Option<String>,
    /// Which to take if they have not said.
    pub usual: UsualCup,
}

/// The cup that is meant if none is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UsualCup {
    /// The newest whose teams come about this way.
    Formed(FormingKind),
    /// The newest of all.
    Newest,
    /// The one that is being played, or else the newest that has a winner, or else the newest.
    Running,
    /// The one that is being played or prepared, or else the newest. A night's draft does not rival a cup.
    Current,
    /// The only one.
    Only,
}

impl LeagueOperation for ChooseCup {
    const NEEDS: Privilege = Privilege::Member;
    type Output = u32;

    async fn run(self, league: League) -> Result<u32> {
        let cups = ListCups.run(league).await?.cups;
        if let Some(said) = self.said {
            let called = cups.iter().find(|cup| name::key(&cup.title) == name::key(&said)).map(|cup| cup.id);
            // A cup may be called by a year, which is then no cup's number.
            let is_meant = |id: &u32| called.is_none() || cups.iter().any(|cup| cup.id == *id);
            let numbered = said.trim().parse().ok().filter(is_meant);
            return numbered
                .or(called)
                .ok_or_else(|| refusal!(NoSuchCup, "no-such-cup", name = quoted(&said)));
        }
        let is_playing = |cup: &&CupSummary| cup.phase == Phase::Playing;
        let playing = cups.iter().filter(is_playing);
        let (candidates, fallback): (Vec<_>, _) = match self.usual {
            UsualCup::Formed(kind) => (Vec::new(), cups.iter().find(|cup| cup.forming == kind)),
            UsualCup::Newest => (Vec::new(), cups.first()),
            UsualCup::Running => {
                (playing.collect(), cups.iter().find(|cup| cup.champion.is_some()).or(cups.first()))
            }
            UsualCup::Current if playing.clone().next().is_none() => (Vec::new(), cups.first()),
            UsualCup::Current => {
                let mut newer = cups.iter().take_while(|cup| !is_playing(cup));
                let next = newer.find(|cup| cup.forming != FormingKind::Draft && cup.champion.is_none());
                (next.into_iter().chain(playing).collect(), None)
            }
            UsualCup::Only => (cups.iter().collect(), None),
        };
        if candidates.len() > 1 {
            let choices = candidates.iter().map(|cup| format!("{} ({})", cup.id, cup.title));
            return Err(refusal!(WhichCup, "which-cup").with(Action::ChooseCup.among(choices)));
        }
        let missing = match self.usual {
            UsualCup::Formed(FormingKind::Draft) => "no-draft-yet",
            UsualCup::Formed(FormingKind::Auction) => "no-auction-yet",
            _ => "no-cup-yet",
        };
        candidates.first().copied().or(fallback).map(|cup| cup.id).ok_or_else(|| refusal!(NoSuchCup, missing))
    }
}

/// Deletes the cup with this number. Its matches stay in the league.
pub struct DeleteCup(pub u32);

impl LeagueOperation for DeleteCup {
    const NEEDS: Privilege = Privilege::Organiser;
    type Output = ();

    async fn run(self, league: League) -> Result<()> {
        let mut session = league.write().await?;
        let cup = session.cup(self.0).await?;
        session.db.delete_cup(cup.id).await?;
        session.may_exceed_storage = true;
        session.commit().await
    }
}

impl Session {
    async fn cup(&mut self, number: u32) -> Result<Cup> {
        self.db.cup(EventId(number)).await?.ok_or_else(|| refusal!(NoSuchCup, "no-such-cup", name = number))
    }
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
