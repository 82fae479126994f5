//! The flags that every command that balances has.

use clap::{Args, ValueEnum};
use evenmatch_balance::{Lean, NextGame};
use evenmatch_ops::balance::Steering;

use crate::arguments::one_of;

pub(super) const LEANS: [&str; 3] = ["totals", "lanes", "roles"];

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Chat,
    Csv,
    Json,
}

#[derive(Args)]
pub(crate) struct SteeringFlags {
    /// How many teams [default: as many full teams as there are players for]
    #[arg(long, value_name = "K")]
    teams: Option<usize>,

    /// Players in a team, for football and games without roles
    #[arg(long, value_name = "N")]
    team_size: Option<usize>,

    /// How many splits to show, each with different teams [default: 3; 1 for chat]
    #[arg(long, value_name = "N")]
    top: Option<usize>,

    /// List every valid game
    #[arg(long, conflicts_with_all = ["top", "keep_teams", "swap_sides"])]
    all: bool,

    /// Put first the closest totals, the closest lanes (without roles, best against best) or main roles
    #[arg(long, value_name = "TOWARD", value_parser = one_of::<Lean, _>(LEANS), ignore_case = true)]
    lean: Option<Lean>,

    /// Breaks ties and picks the sides [default: random, and printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Search a large lobby for this long, in place of a fixed amount of work
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<f64>,

    /// Give each team one of the strongest players
    #[arg(long, help_heading = "Players")]
    split_best: bool,

    /// Keep the last game's teams. If someone has left, move as few others as a fair split allows
    #[arg(long, help_heading = "Next game")]
    keep_teams: bool,

    /// Keep the last game's teams, on the other sides
    #[arg(long, help_heading = "Next game")]
    swap_sides: bool,

    #[command(flatten)]
    amendments: Amendments,
}

#[derive(Args)]
#[command(next_help_heading = "Players")]
struct Amendments {
    /// Put these players in one team
    #[arg(long, value_name = "A,B")]
    together: Vec<String>,

    /// Put these players in different teams
    #[arg(long, value_name = "A,B")]
    apart: Vec<String>,

    /// Put these players in one team if it costs little
    #[arg(long, value_name = "A,B")]
    wish: Vec<String>,

    /// Put these players in different teams if it costs little
    #[arg(long, value_name = "A,B")]
    wish_apart: Vec<String>,

    /// Pin a player to a role (A=mid) or a side (A=blue, A=3)
    #[arg(long, value_name = "A=PLACE")]
    pin: Vec<String>,

    /// Hold a player in a seat, as --pin does, without counting the role as one of theirs
    #[arg(long, value_name = "A=PLACE")]
    lock: Vec<String>,

    /// Say what tier a player plays like (A=G3)
    #[arg(long, value_name = "A=TIER")]
    tier: Vec<String>,

    /// Add points to a player or take some away (A=+2)
    #[arg(long, value_name = "A=POINTS")]
    adjust: Vec<String>,

    /// These players must play
    #[arg(long, value_name = "A,B")]
    play: Vec<String>,

    /// These players must sit out
    #[arg(long, value_name = "A,B")]
    sit: Vec<String>,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.trim_end_matches('s').parse().ok().filter(|&seconds| seconds > 0.0).ok_or("0 < SECONDS")
}

impl SteeringFlags {
    pub(crate) fn steering(self, format: Format) -> Steering {
        let Amendments { together, apart, wish, wish_apart, pin, lock, tier, adjust, play, sit } =
            self.amendments;
        Steering {
            teams: self.teams,
            team_size: self.team_size,
            // A chat shows one split unless more are asked for.
            top: self.top.or((format == Format::Chat).then_some(1)),
            lean: self.lean,
            seed: self.seed,
            all: self.all,
            time_limit: self.time_limit,
            split_best: self.split_best,
            next_game: match (self.swap_sides, self.keep_teams) {
                (true, _) => NextGame::SwapSides,
                (_, true) => NextGame::KeepTeams,
                _ => NextGame::Fresh,
            },
            together,
            apart,
            pin,
            lock,
            tier,
            adjust,
            play,
            sit,
            wish,
            wish_apart,
        }
    }
}
