//! `league draft`, `league auction` and `league cup`.

mod bracket_text;
mod cup;
mod forming;
mod text;

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use evenmatch_app::{
    CaptainLink, ChooseCup, CupChange, CupView, FormingKind, Games, InCup, LeagueOperation, NewCup,
    PlayTonight, ReadCup, ShareCup, Substitution, UsualCup, Who,
};
use evenmatch_import::prices;
use evenmatch_ops::Document;
use evenmatch_words::{Catalog, catalog, say};
use serde_json::json;

use self::forming::{AuctionStep, DraftStep};
use super::evening::{Substitute, file_among, games};
use super::show::names;
use super::{Chosen, Context, Done};
use crate::balance::flags::Format;
use crate::balance::roster::RosterColumns;

pub(crate) static WORDS: Catalog = catalog!("cups");

#[derive(Subcommand)]
pub(super) enum Action {
    /// Let captains pick their teams, and see at each pick how fair the game can still be
    #[command(after_help = "Examples:
  evenmatch league draft start signup.txt
  evenmatch league draft pick Sparrow
  evenmatch league draft trade
  evenmatch league draft play --best-of 3")]
    Draft(Box<About<DraftStep>>),
    /// Let captains bid for their players
    #[command(after_help = "Examples:
  evenmatch league auction start roster.xlsx --teams 8
  evenmatch league auction bid 3 120
  evenmatch league auction sell
  evenmatch league cup start")]
    Auction(Box<About<AuctionStep>>),
    /// Run a cup: teams that last, and a bracket
    #[command(after_help = "Examples:
  evenmatch league cup new roster.xlsx --name \"March cup\" --teams 8
  evenmatch league cup start --bracket double --final-best-of 3
  evenmatch league cup record \"Team 3\"
  evenmatch league cup picture bracket.svg")]
    Cup(Box<About<cup::Step>>),
}

#[derive(Args)]
pub(super) struct About<Step: Subcommand> {
    /// Which one, by its number or name [default: the latest]
    #[arg(long, global = true, value_name = "N|NAME")]
    cup: Option<String>,
    #[command(subcommand)]
    step: Option<Step>,
}

/// Who takes part, and in how many teams.
#[derive(Args)]
pub(super) struct Entry {
    /// Who takes part: names, or a roster; - for standard input [default: tonight's list]
    players: Vec<String>,
    #[command(flatten)]
    columns: RosterColumns,
    /// What to call it
    #[arg(long)]
    name: Option<String>,
    /// The captains, in the order in which they pick [default: those whom the roster marks, or else the fairest]
    #[arg(long, value_name = "A,B")]
    captains: Vec<String>,
    /// How many teams
    #[arg(long, value_name = "K")]
    teams: Option<usize>,
    /// Players in a team, for games that leave it open [default: everybody plays]
    #[arg(long, value_name = "N")]
    team_size: Option<usize>,
    /// Draws the lots and breaks ties [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

/// What can be done with teams, however they were formed.
#[derive(Subcommand)]
pub(super) enum TeamStep {
    /// Show how it stands
    Show,
    /// Take back the latest pick, bid, sale or trade
    Undo,
    /// Have two players change teams
    Trade {
        /// The two [default: those of the trade that helps most]
        #[arg(num_args = 2, value_names = ["A", "B"])]
        pair: Vec<String>,
    },
    /// Put someone in a player's place from now on
    Substitute(Substitute),
    /// Take someone out who has no team yet
    Withdraw {
        /// Who
        player: String,
    },
    /// Fix a player's role in their team
    Role {
        /// Who
        player: String,
        /// Their role [default: whichever makes the team strongest]
        role: Option<String>,
    },
    /// Name a team, or the whole
    Rename {
        /// The new name
        name: String,
        /// The team, by its number, its name or one of its players
        #[arg(long)]
        team: Option<String>,
    },
    /// Make a link for each captain, with which they pick or bid on a phone
    Links {
        /// For this team's captain alone
        team: Option<String>,
        /// The address at which others reach the server. Without it, bare tokens are printed
        #[arg(long, value_name = "URL", env = "EVENMATCH_PUBLIC_URL")]
        public_url: Option<String>,
    },
    /// Make these teams tonight's, without a bracket
    Play {
        /// Make each game a series
        #[arg(long, value_name = "N")]
        best_of: Option<u8>,
        /// Which of tonight's games they replace [default: none that has begun]
        #[arg(long, value_name = "all|1,2", value_parser = games)]
        games: Option<Games>,
    },
}

/// The command's league, and what it says of which cup is meant.
struct Target<'a> {
    league: Chosen<'a>,
    said: Option<String>,
    usual: UsualCup,
}

impl Action {
    pub(super) fn public_url(&self) -> Option<&str> {
        let step = match self {
            Self::Draft(about) => about.step.as_ref().and_then(DraftStep::about_teams),
            Self::Auction(about) => about.step.as_ref().and_then(AuctionStep::about_teams),
            Self::Cup(about) => about.step.as_ref().and_then(cup::Step::about_teams),
        };
        if let Some(TeamStep::Links { public_url, .. }) = step { public_url.as_deref() } else { None }
    }

    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        let league = context.league().await?;
        match self {
            Self::Draft(about) => {
                let target = Target { league, said: about.cup, usual: UsualCup::Formed(FormingKind::Draft) };
                about.step.unwrap_or(DraftStep::Teams(TeamStep::Show)).run(&target).await
            }
            Self::Auction(about) => {
                let target =
                    Target { league, said: about.cup, usual: UsualCup::Formed(FormingKind::Auction) };
                about.step.unwrap_or(AuctionStep::Teams(TeamStep::Show)).run(&target).await
            }
            Self::Cup(about) => {
                let step = about.step.unwrap_or(cup::Step::Teams(TeamStep::Show));
                let target = Target { league, said: about.cup, usual: step.usual_cup() };
                step.run(&target).await
            }
        }
    }
}

impl Target<'_> {
    async fn number(&self) -> Done<u32> {
        self.league.run(ChooseCup { said: self.said.clone(), usual: self.usual }).await
    }

    async fn change<R>(&self, request: R) -> Done
    where
        InCup<R>: LeagueOperation<Output = CupView>,
    {
        self.show(&self.league.run(InCup { cup: self.number().await?, request }).await?).await
    }

    async fn create(&self, request: NewCup) -> Done {
        let created = self.league.run(request).await;
        let context = self.league.context;
        context.watch.finish(context.console);
        self.show(&created?).await
    }

    async fn show(&self, cup: &CupView) -> Done {
        let context = self.league.context;
        cup.notes.iter().for_each(|note| context.console.note(note));
        if context.format == Format::Chat {
            return context.console.print(self.league.run(ShareCup(cup.id)).await?.chat);
        }
        context.show(cup, || context.cup(cup, &self.league.view.game))
    }

    async fn links(&self, team: Option<Who>) -> Done {
        let context = self.league.context;
        let cup = self.league.run(ReadCup(self.number().await?)).await?;
        let teams =
            team.map_or_else(|| cup.teams.iter().map(|team| team.id.into()).collect(), |team| vec![team]);
        let mut links = Vec::new();
        for team in teams {
            links.push(self.league.run(InCup { cup: cup.id, request: CaptainLink { team } }).await?);
        }
        context.console.note(say!(WORDS, context.lang, "links-made"));
        let lines = links
            .iter()
            .map(|made| format!("{}: {}\n", made.link.label, made.url.as_ref().unwrap_or(&made.token)));
        context.show(&json!({ "links": links }), || lines.collect())
    }
}

impl TeamStep {
    async fn run(self, target: &Target<'_>) -> Done {
        let change = match self {
            Self::Show => {
                return target.show(&target.league.run(ReadCup(target.number().await?)).await?).await;
            }
            Self::Links { team, .. } => return target.links(team.map(Who::Name)).await,
            Self::Play { best_of, games } => {
                let request = InCup { cup: target.number().await?, request: PlayTonight { best_of, games } };
                return target.league.context.show_teams(&target.league.run(request).await?);
            }
            Self::Undo => CupChange::Undo { revision: None },
            Self::Trade { pair } => {
                let players = <[String; 2]>::try_from(pair).ok().map(|pair| pair.map(Who::Name));
                CupChange::Trade { players, revision: None }
            }
            Self::Substitute(substitute) => {
                let Substitution { old, new, create_players, tier, roles } = substitute.request();
                CupChange::Substitute { old, new, create_players, tier, roles }
            }
            Self::Withdraw { player } => CupChange::Withdraw(Who::Name(player)),
            Self::Role { player, role } => CupChange::Role { player: Who::Name(player), role },
            Self::Rename { name, team } => CupChange::Rename { team: team.map(Who::Name), name },
        };
        target.change(change).await
    }
}

impl Entry {
    fn request(self, forming: FormingKind, context: &Context<'_>) -> Done<NewCup> {
        let roster =
            file_among(&self.players).map(|path| self.columns.read(&path, context.console)).transpose()?;
        Ok(NewCup {
            name: self.name.unwrap_or_default(),
            forming,
            players: (roster.is_none() && !self.players.is_empty()).then(|| names(&self.players)),
            roster,
            teams: self.teams,
            team_size: self.team_size,
            captains: names(&self.captains),
            seed: self.seed,
            ..NewCup::default()
        })
    }
}

fn price_table(path: Option<PathBuf>, context: &Context<'_>) -> Done<Option<Document>> {
    path.as_deref().map(|path: &Path| context.console.read(path, prices::MAX_BYTES)).transpose()
}

#[test]
fn both_languages_have_every_message() {
    assert_eq!(WORDS.faults(), [""; 0]);
}
