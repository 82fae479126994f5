//! The steps of a draft, and of an auction.

use std::path::PathBuf;

use clap::Subcommand;
use evenmatch_app::{Bid, CupChange, FormingKind, NewCup, Pick, PickOrder, Who};

use super::{Done, Entry, Target, TeamStep, price_table};
use crate::arguments::one_of;

#[derive(Subcommand)]
pub(in crate::league) enum DraftStep {
    /// Begin a draft
    Start {
        #[command(flatten)]
        entry: Box<Entry>,
        /// A, B, B, A in a snake, or A, B, A, B [default: snake]
        #[arg(long, ignore_case = true, value_parser = one_of::<PickOrder, 2>(["snake", "alternate"]))]
        order: Option<PickOrder>,
    },
    /// Pick a player for the captain whose turn it is
    Pick {
        /// Who
        player: String,
    },
    #[command(flatten)]
    Teams(TeamStep),
}

impl DraftStep {
    pub(super) fn about_teams(&self) -> Option<&TeamStep> {
        if let Self::Teams(step) = self { Some(step) } else { None }
    }

    pub(super) async fn run(self, target: &Target<'_>) -> Done {
        match self {
            Self::Start { entry, order } => {
                target
                    .create(NewCup { order, ..entry.request(FormingKind::Draft, target.league.context)? })
                    .await
            }
            Self::Pick { player } => target.change(Pick { player: Who::Name(player), revision: None }).await,
            Self::Teams(step) => step.run(target).await,
        }
    }
}

#[derive(Subcommand)]
pub(in crate::league) enum AuctionStep {
    /// Begin an auction
    Start {
        #[command(flatten)]
        entry: Box<Entry>,
        /// What a team has before its captain's price is taken off [default: 1000, or with a table an average team's worth]
        #[arg(long, value_name = "POINTS")]
        budget: Option<f64>,
        /// The lowest bid, and the least raise [default: a two-hundredth of the budget]
        #[arg(long, value_name = "POINTS")]
        step: Option<f64>,
        /// A table of prices by tier and role [default: prices come from strength]
        #[arg(long, value_name = "FILE")]
        prices: Option<PathBuf>,
    },
    /// Bid for the player who is up
    Bid {
        /// The team, by its number, its name or one of its players
        team: String,
        /// How much [default: the least that beats the standing bid]
        #[arg(value_parser = amount)]
        amount: Option<f64>,
    },
    /// Sell the player who is up, for the standing bid or for one that was made aloud
    Sell {
        /// The team that bid aloud
        #[arg(requires = "amount")]
        team: Option<String>,
        /// How much
        #[arg(value_parser = amount)]
        amount: Option<f64>,
    },
    /// Move on from a player for whom nobody bids. They come round once more
    Pass,
    /// Put a player up out of turn
    Call {
        /// Who
        player: String,
    },
    #[command(flatten)]
    Teams(TeamStep),
}

impl AuctionStep {
    pub(super) fn about_teams(&self) -> Option<&TeamStep> {
        if let Self::Teams(step) = self { Some(step) } else { None }
    }

    pub(super) async fn run(self, target: &Target<'_>) -> Done {
        let context = target.league.context;
        match self {
            Self::Start { entry, budget, step, prices } => {
                let prices = price_table(prices, context)?;
                target
                    .create(NewCup { budget, step, prices, ..entry.request(FormingKind::Auction, context)? })
                    .await
            }
            Self::Bid { team, amount } => {
                target.change(Bid { team: Some(Who::Name(team)), amount, player: None }).await
            }
            Self::Sell { team, amount } => {
                target.change(CupChange::Sell { team: team.map(Who::Name), amount, revision: None }).await
            }
            Self::Pass => target.change(CupChange::Pass { revision: None }).await,
            Self::Call { player } => target.change(CupChange::Call(Who::Name(player))).await,
            Self::Teams(step) => step.run(target).await,
        }
    }
}

/// The pages write a price as `120P`.
fn amount(text: &str) -> Result<f64, &'static str> {
    text.trim_end_matches(['P', 'p', '점']).parse().map_err(|_| "120")
}
