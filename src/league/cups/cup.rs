//! The steps of a cup.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use evenmatch_app::{
    BracketRequest, CapCheck, CupChange, CupCorrection, CupFormat, CupResult, DeleteCup, FormingKind,
    GameResult, ListCups, MatchNumber, NewCup, ReadCup, ShareCup, TeamRequest, UsualCup, Who,
};
use evenmatch_words::say;
use serde_json::json;

use super::{Done, Entry, Target, TeamStep, WORDS, names, price_table};
use crate::arguments::seats;
use crate::console::Failure;
use crate::league::matches::seat;

#[derive(Subcommand)]
pub(in crate::league) enum Step {
    /// Make a cup's teams: by the balancer, or as you list them
    New {
        #[command(flatten)]
        entry: Box<Entry>,
        #[command(flatten)]
        own: OwnTeams,
        /// Take an unknown name in a team for a new player
        #[arg(long, requires = "team")]
        new_players: bool,
    },
    /// Price teams of your own against a cap, and change nothing
    #[command(mut_arg("team", |team| team.required(true)))]
    Check(OwnTeams),
    /// Draw the bracket, for the latest draft, auction or cup
    Start(BracketFlags),
    /// Take back a bracket that has no result
    Undraw,
    /// Record the winner of a fixture's next game
    Record {
        #[command(flatten)]
        outcome: Outcome,
        /// Which fixture, if they have several to play
        #[arg(long, value_name = "N")]
        fixture: Option<u32>,
        /// Or else their opponent
        #[arg(long, value_name = "TEAM")]
        against: Option<String>,
        /// The other team gave up. No rating moves
        #[arg(long)]
        walkover: bool,
        /// In place of a winner: count a match that the league has already
        #[arg(long = "match", value_name = "N")]
        number: Option<MatchNumber>,
        /// It is another game, though a file has brought one of these teams tonight
        #[arg(long)]
        another: bool,
    },
    /// Put a result right, and see what that unsettles
    Correct {
        /// The fixture's number
        fixture: u32,
        #[command(flatten)]
        outcome: Outcome,
        /// Which of its games [default: the last]
        #[arg(long, value_name = "N")]
        game: Option<usize>,
        /// In place of a winner: remove the result
        #[arg(long)]
        remove: bool,
        /// Go on although later results then no longer count
        #[arg(long)]
        yes: bool,
    },
    /// Say which champions a game has used, for fearless picks
    Champions {
        /// The fixture's number
        fixture: u32,
        /// All of that game's. With none, what was typed before is cleared
        champions: Vec<String>,
        /// Which of its games [default: the last]
        #[arg(long, value_name = "N")]
        game: Option<usize>,
    },
    /// Save the bracket as a picture
    Picture {
        /// An SVG file, which any browser opens
        #[arg(value_parser = svg_path)]
        output: PathBuf,
    },
    /// List the drafts, auctions and cups
    List,
    /// Delete one. Its matches stay in the league
    Delete {
        /// Do it
        #[arg(long)]
        yes: bool,
    },
    #[command(flatten)]
    Teams(TeamStep),
}

#[derive(Args)]
pub(in crate::league) struct OwnTeams {
    /// A team of your own. Repeat it for each. A name may have its role, as in A=mid
    #[arg(long, value_name = "[NAME:]A,B")]
    team: Vec<String>,
    /// The most that such a team may be worth
    #[arg(long, value_name = "POINTS")]
    cap: Option<f64>,
    /// A table of prices by tier and role [default: a player's price is their strength]
    #[arg(long, value_name = "FILE")]
    prices: Option<PathBuf>,
}

#[derive(Args)]
pub(in crate::league) struct Outcome {
    /// The team that won, by its number, its name or one of its players
    winner: Option<String>,
    /// That team drew instead
    #[arg(long)]
    draw: bool,
    /// Its score, and the other team's
    #[arg(long, value_name = "3-1", value_parser = two_scores)]
    score: Option<[f64; 2]>,
}

#[derive(Args)]
pub(in crate::league) struct BracketFlags {
    /// Single or double elimination, a round robin, or groups and then single elimination
    #[arg(long, value_name = "single|double|round-robin|groups", default_value = "single", value_parser = format)]
    bracket: CupFormat,
    /// The most games in a fixture [default: 1]
    #[arg(long, value_name = "N")]
    best_of: Option<u8>,
    /// The same for the final [default: as for the others]
    #[arg(long, value_name = "N")]
    final_best_of: Option<u8>,
    /// How many groups [default: each has about four teams]
    #[arg(long, value_name = "N")]
    groups: Option<usize>,
    /// How many teams go on from each group [default: 2]
    #[arg(long, value_name = "N")]
    advance: Option<usize>,
    /// The beaten semi-finalists meet
    #[arg(long)]
    third_place: bool,
    /// A champion may be played only once in a series
    #[arg(long)]
    fearless: bool,
    /// The top seeds, in order. The other teams follow, the strongest first
    #[arg(long, value_name = "TEAM,TEAM")]
    seeds: Vec<String>,
    /// Draw lots for the order of those others instead
    #[arg(long)]
    by_lot: bool,
}

fn format(text: &str) -> Result<CupFormat, &'static str> {
    match evenmatch_import::name::key(text).replace(['-', '_'], "").as_str() {
        "single" | "토너먼트" => Ok(CupFormat::Single),
        "double" | "더블" => Ok(CupFormat::Double),
        "roundrobin" | "풀리그" => Ok(CupFormat::RoundRobin),
        "groups" | "조별" => Ok(CupFormat::Groups),
        _ => Err("single, double, round-robin, groups"),
    }
}

fn two_scores(text: &str) -> Result<[f64; 2], &'static str> {
    GameResult::from_scores(text).and_then(|(_, scores)| scores.try_into().ok()).ok_or("3-1")
}

fn svg_path(text: &str) -> Result<PathBuf, &'static str> {
    let is_svg = |path: &PathBuf| {
        text == "-" || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"))
    };
    Some(PathBuf::from(text)).filter(is_svg).ok_or("*.svg")
}

impl Step {
    pub(super) fn about_teams(&self) -> Option<&TeamStep> {
        if let Self::Teams(step) = self { Some(step) } else { None }
    }

    /// A draft that was begun since must not take a running cup's results, or its substitutes.
    pub(super) fn usual_cup(&self) -> UsualCup {
        match self {
            Self::Start(_) | Self::Undraw | Self::Teams(TeamStep::Undo | TeamStep::Trade { .. }) => {
                UsualCup::Newest
            }
            Self::Record { .. } | Self::Correct { .. } | Self::Champions { .. } => UsualCup::Running,
            Self::Delete { .. } => UsualCup::Only,
            _ => UsualCup::Current,
        }
    }

    pub(super) async fn run(self, target: &Target<'_>) -> Done {
        let league = &target.league;
        let context = league.context;
        match self {
            Self::New { entry, own, new_players } => {
                let forming = if own.team.is_empty() { FormingKind::Balanced } else { FormingKind::ByHand };
                let request = NewCup {
                    own_teams: own.teams(),
                    cap: own.cap,
                    prices: price_table(own.prices, context)?,
                    create_players: new_players,
                    ..entry.request(forming, context)?
                };
                target.create(request).await
            }
            Self::Check(own) => {
                let cup = if target.said.is_some() { Some(target.number().await?) } else { None };
                let request = CapCheck {
                    teams: own.teams(),
                    cap: own.cap,
                    prices: price_table(own.prices, context)?,
                    cup,
                };
                let report = league.run(request).await?;
                context
                    .show(&report, || context.priced_teams(&report.teams, report.cap, &league.view.game))?;
                if report.teams.iter().any(|team| team.over_cap.is_some()) {
                    Err(Failure::NoAnswer)
                } else {
                    Ok(())
                }
            }
            Self::Start(flags) => target.change(CupChange::Draw(flags.request())).await,
            Self::Undraw => target.change(CupChange::Undraw {}).await,
            Self::Record {
                outcome: Outcome { winner, draw, score },
                fixture,
                against,
                walkover,
                number,
                another,
            } => {
                let [winner, against] = [winner, against].map(|team| team.map(Who::Name));
                let request = CupResult {
                    winner,
                    draw,
                    fixture,
                    against,
                    game: None,
                    scores: score,
                    walkover,
                    number,
                    another,
                };
                target.change(request).await
            }
            Self::Correct { fixture, outcome: Outcome { winner, draw, score }, game, remove, yes } => {
                let winner = winner.map(Who::Name);
                target
                    .change(CupCorrection {
                        fixture,
                        game,
                        winner,
                        draw,
                        scores: score,
                        remove,
                        confirm: yes,
                        revision: None,
                    })
                    .await
            }
            Self::Champions { fixture, champions, game } => {
                target.change(CupChange::Champions { fixture, game, champions: champions.join(" ") }).await
            }
            Self::Picture { output } => {
                let shared = league.run(ShareCup(target.number().await?)).await?;
                if output.as_os_str() == "-" {
                    return context.show(&shared, || shared.picture.clone());
                }
                context.console.save(&output, &shared.picture)?;
                context.show(&shared, || say!(WORDS, context.lang, "picture-saved", path = output.display()))
            }
            Self::List => {
                let cups = league.run(ListCups).await?;
                context.show(&cups, || context.cups(&cups.cups))
            }
            Self::Delete { yes } => {
                let cup = league.run(ReadCup(target.number().await?)).await?;
                if !yes {
                    return Err(Failure::BadInput(crate::league::tell!(
                        context,
                        "confirm-delete",
                        name = cup.title
                    )));
                }
                league.run(DeleteCup(cup.id)).await?;
                context.show(&json!({ "deleted": cup.id }), || {
                    crate::league::tell!(context, "deleted", name = &cup.title)
                })
            }
            Self::Teams(step) => step.run(target).await,
        }
    }
}

impl OwnTeams {
    fn teams(&self) -> Vec<TeamRequest> {
        let read = |text: &String| {
            let (name, players) = text.split_once(':').unwrap_or(("", text));
            TeamRequest { name: name.to_owned(), players: seats(players, seat) }
        };
        self.team.iter().map(read).collect()
    }
}

impl BracketFlags {
    fn request(self) -> BracketRequest {
        let Self { bracket, best_of, final_best_of, groups, advance, third_place, fearless, seeds, by_lot } =
            self;
        BracketRequest {
            format: bracket,
            best_of,
            final_best_of,
            groups,
            advance,
            third_place,
            fearless,
            seeds: names(&seeds),
            by_lot,
        }
    }
}
