//! The flags that every command that balances has.

use std::time::Duration;

use clap::{Args, ValueEnum};
use evenmatch_balance::{Budget, Lean, Listing, NextGame, Options, Rules};
use evenmatch_import::roster::Amendment;

const MAX_TIME_LIMIT: Duration = Duration::from_secs(3600);

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Chat,
    Csv,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
enum Toward {
    Totals,
    Lanes,
    Roles,
}

#[derive(Args)]
pub(crate) struct SearchFlags {
    /// How many teams [default: as many full teams as there are players for]
    #[arg(long, value_name = "K")]
    teams: Option<usize>,

    /// Players in a team, for games without roles
    #[arg(long, value_name = "N")]
    team_size: Option<usize>,

    /// How many splits to show, each with different teams [default: 3; 1 for chat]
    #[arg(long, value_name = "N")]
    top: Option<usize>,

    /// List every valid game
    #[arg(long, conflicts_with_all = ["top", "keep_teams", "swap_sides"])]
    all: bool,

    /// Put first the closest totals, the closest lanes or main roles
    #[arg(long, value_enum, value_name = "TOWARD", ignore_case = true)]
    lean: Option<Toward>,

    /// Breaks ties and picks the sides [default: random, and printed]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Search a large lobby for this long, in place of a fixed amount of work
    #[arg(long, value_name = "SECONDS", value_parser = time_limit)]
    time_limit: Option<Duration>,

    /// Give each team one of the strongest players
    #[arg(long, help_heading = "Players")]
    split_best: bool,

    /// Keep the last game's teams. If someone has left, move as few others as a fair split allows
    #[arg(long, help_heading = "Next game")]
    keep_teams: bool,

    /// Keep the last game's teams, on the other sides
    #[arg(long, help_heading = "Next game")]
    swap_sides: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Players")]
pub(crate) struct Amendments {
    /// Put these players in one team
    #[arg(long, value_name = "A,B")]
    together: Vec<String>,

    /// Put these players in different teams
    #[arg(long, value_name = "A,B")]
    apart: Vec<String>,

    /// Pin a player to a role (A=mid) or a side (A=blue, A=3)
    #[arg(long, value_name = "A=PLACE")]
    pin: Vec<String>,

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

fn time_limit(text: &str) -> Result<Duration, String> {
    let limit =
        text.trim_end_matches('s').parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit
        .filter(|limit| !limit.is_zero() && *limit <= MAX_TIME_LIMIT)
        .ok_or_else(|| format!("0 < SECONDS <= {}", MAX_TIME_LIMIT.as_secs()))
}

impl SearchFlags {
    pub(crate) fn lean(&self, rules: &mut Rules) {
        match self.lean {
            Some(Toward::Totals) => rules.lean(Lean::Totals),
            Some(Toward::Lanes) => rules.lean(Lean::Lanes),
            Some(Toward::Roles) => rules.lean(Lean::Roles),
            None => {}
        }
    }

    /// Everything but the earlier games. Without `--seed`, each call draws a new one.
    pub(crate) fn options(&self, format: Format) -> Options {
        let mut options = Options::default();
        options.teams = self.teams;
        options.team_size = self.team_size;
        options.split_best = self.split_best;
        // Six digits are enough to vary the sides, and few enough to type again.
        options.seed = self.seed.unwrap_or_else(|| getrandom::u64().unwrap_or_default() % 1_000_000);
        options.budget = self.time_limit.map(Budget::time).unwrap_or_default();
        options.listing = match self.top {
            _ if self.all => Listing::All,
            Some(count) => Listing::Top(count),
            None if format == Format::Chat => Listing::Top(1),
            None => Listing::default(),
        };
        options.next_game = match (self.swap_sides, self.keep_teams) {
            (true, _) => NextGame::SwapSides,
            (_, true) => NextGame::KeepTeams,
            _ => NextGame::Fresh,
        };
        options
    }
}

impl Amendments {
    pub(crate) fn each<'a>(&'a self) -> impl Iterator<Item = Amendment<'a>> {
        type Kind<'a> = fn(&'a str) -> Amendment<'a>;
        let kinds: [(&Vec<String>, Kind<'a>); 7] = [
            (&self.together, Amendment::Together),
            (&self.apart, Amendment::Apart),
            (&self.pin, Amendment::Pin),
            (&self.tier, Amendment::Tier),
            (&self.adjust, Amendment::Adjust),
            (&self.play, Amendment::Play),
            (&self.sit, Amendment::Sit),
        ];
        kinds.into_iter().flat_map(|(texts, kind)| texts.iter().map(move |text| kind(text)))
    }
}
