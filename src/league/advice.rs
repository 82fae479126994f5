//! Votes, predictions against results, tuning, and other ways to make teams.

use std::path::PathBuf;

use clap::{Subcommand, ValueEnum};
use evenmatch_app::{
    Feedback, LaneAdvice, MIN_GAMES_TO_TUNE, MatchNumber, OwnVote, Prediction, ReadFeedback, ReadOwnVotes,
    StudyTeams, Trust, TuneRequest, TuneView, Verdict, Vote, VoteCount, Weights, Who, period_name,
};
use evenmatch_balance::Rules;
use evenmatch_words::Lang;
use itertools::Itertools;

use super::matches::match_number;
use super::show::{figure, percent};
use super::{Context, Done, tell};
use crate::balance::flags::Format;
use crate::sim::run::{self as sim, MEMORY_LIMIT, WORK_LIMIT};

/// Whoever votes without giving a name is the one at the keyboard.
const ORGANISER: &str = "(organiser)";

#[derive(Subcommand)]
pub(super) enum Action {
    /// Say whether a game felt fair, or who was its MVP. With neither, show the votes
    Vote {
        /// How it felt
        #[arg(value_enum, ignore_case = true)]
        feeling: Option<Feeling>,
        /// Its best player
        #[arg(long, value_name = "NAME")]
        mvp: Option<String>,
        /// Which match [default: the last]
        #[arg(long = "match", value_name = "MATCH", value_parser = match_number)]
        number: Option<MatchNumber>,
        /// Who says so. Each has one vote on a match [default: you]
        #[arg(long, value_name = "A,B", value_delimiter = ',')]
        by: Vec<String>,
    },
    /// Compare the predictions with the results, and with how the games felt
    Feedback {
        /// A season's name, or all [default: all]
        #[arg(long)]
        season: Option<String>,
    },
    /// Fit tier points, role weights and the off-role factor to this league's games
    Tune {
        /// Adopt whatever is recommended
        #[arg(long)]
        apply: bool,
    },
    /// See how much fairer these players' games would be with balancing, with captains, or at random
    Study {
        /// Write the answer and charts to one HTML file
        #[arg(long, value_name = "OUT.html")]
        report: Option<PathBuf>,
        /// Print the study as a scenario for `evenmatch sim`, and run nothing
        #[arg(long, conflicts_with = "report")]
        print: bool,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Feeling {
    #[value(alias = "공정")]
    Fair,
    #[value(alias = "불공정")]
    Unfair,
}

impl Action {
    pub(super) async fn run(self, context: &Context<'_>) -> Done {
        let only_reads = matches!(self, Self::Feedback { .. } | Self::Study { .. });
        let league = if only_reads { context.league_to_read().await? } else { context.league().await? };
        match self {
            Self::Vote { feeling, mvp, number, by } => {
                let named = by.iter().map(|voter| voter.trim().to_owned()).collect_vec();
                let voters = if named.is_empty() { vec![ORGANISER.to_owned()] } else { named };
                let fair = feeling.map(|feeling| feeling == Feeling::Fair);
                let (number, votes) =
                    league.run(Vote { number, voters, fair, mvp: mvp.map(Who::Name) }).await?;
                let mut own = None;
                if by.is_empty() {
                    let all = league.run(ReadOwnVotes { voter: ORGANISER.to_owned() }).await?.votes;
                    own = all
                        .iter()
                        .find(|own| own.number == number)
                        .and_then(|own| context.own_vote(own, &votes));
                }
                context.show(&votes, || {
                    let fairness = tell!(context, "votes", fair = votes.fair, unfair = votes.unfair);
                    [format!("#{number}  {fairness}")]
                        .into_iter()
                        .chain(context.mvp(&votes))
                        .chain(own)
                        .join("\n")
                })
            }
            Self::Feedback { season } => {
                let feedback = league.run(ReadFeedback { season }).await?;
                context.show(&feedback, || context.feedback(&feedback))
            }
            Self::Tune { apply } => {
                let tuned = league.run(TuneRequest { apply }).await?;
                context.show(&tuned, || context.tuned(&tuned, &league.view.game))
            }
            Self::Study { report, print } => {
                let limit = sim::limit(WORK_LIMIT, MEMORY_LIMIT);
                let study = league.run(StudyTeams).await?.read(report.is_some(), limit)?;
                context.console.notes(&study.notes);
                if print {
                    return context.console.print(study.scenarios[0].to_toml());
                }
                let format =
                    if context.format == Format::Json { sim::Format::Json } else { sim::Format::Text };
                sim::show(&study, format, report.as_deref(), context.console)
            }
        }
    }
}

impl Context<'_> {
    fn own_vote(&self, own: &OwnVote, votes: &VoteCount) -> Option<String> {
        let feeling = own.fair.map(|fair| tell!(self, if fair { "felt-fair" } else { "felt-unfair" }));
        let nominee = votes.nominees.iter().find(|nominee| Some(nominee.id) == own.mvp);
        let mvp = nominee.map(|nominee| tell!(self, "own-mvp", name = self.name(&nominee.name)));
        let vote = feeling.into_iter().chain(mvp).join(", ");
        (!vote.is_empty()).then(|| tell!(self, "own-vote", vote))
    }

    fn feedback(&self, feedback: &Feedback) -> String {
        let Prediction { matches, predicted, favourite_won, .. } = feedback.overall;
        if matches == 0 {
            return self.no_matches(feedback.season.as_deref());
        }
        let mut table = self.table("feedback-headings", 1);
        let bands = feedback
            .bands
            .iter()
            .map(|band| (format!("{:.0}-{}", band.from * 100.0, percent(Some(band.to))), band));
        for (label, band) in bands.chain([(tell!(self, "overall"), &feedback.overall)]) {
            let votes = band.fair_votes + band.unfair_votes;
            let felt_fair = percent((votes > 0).then(|| band.fair_votes as f64 / votes as f64));
            table.row([
                label,
                band.matches.to_string(),
                percent(band.predicted),
                percent(band.favourite_won),
                votes.to_string(),
                felt_fair,
            ]);
        }
        let heading = tell!(
            self,
            "favourite-won",
            matches,
            won = percent(favourite_won),
            predicted = percent(predicted)
        );
        let period = period_name(feedback.season.as_deref(), self.lang);
        let Trust { tiers, scoreboard_matches: count, scoreboard_reliability } = feedback.trust;
        let remarks = [
            Some(tell!(self, "log-loss", loss = figure(feedback.overall.log_loss, 4))),
            (tiers < 1.0).then(|| tell!(self, "tiers-distrusted", share = percent(Some(tiers)))),
            scoreboard_reliability
                .map(|share| tell!(self, "scoreboards-trusted", count, share = percent(Some(share)))),
            feedback.lanes.map(|lanes| self.lane_advice(&lanes)),
        ];
        format!("{period}\n{heading}\n\n{table}\n{}", remarks.into_iter().flatten().join("\n"))
    }

    fn lane_advice(&self, advice: &LaneAdvice) -> String {
        let [lanes, totals] = [advice.with_lanes, advice.with_totals].map(|value| figure(Some(value), 2));
        match advice.suggested_lane_weight {
            Some(weight) => {
                tell!(self, "votes-follow-lanes", matches = advice.matches, lanes, totals, weight)
            }
            None => tell!(self, "votes-follow-no-lanes", matches = advice.matches, lanes, totals),
        }
    }

    fn tuned(&self, tuned: &TuneView, rules: &Rules) -> String {
        let tuning = &tuned.tuning;
        let [current, fitted, error] =
            [tuning.current_loss, tuning.fitted_loss, tuning.standard_error].map(|loss| figure(loss, 4));
        let mut parts = match (&tuning.fitted, tuning.verdict) {
            (None, _) => {
                vec![tell!(self, "too-few-to-fit", matches = tuning.matches, needed = MIN_GAMES_TO_TUNE)]
            }
            (_, Verdict::TooFewGames) => vec![
                tell!(self, "too-few-to-tell", matches = tuning.matches),
                tell!(self, "held-out", current, fitted, error),
            ],
            (Some(weights), Verdict::Recommended) => {
                let table = self.weights(&tuning.current, weights, rules);
                vec![
                    tell!(self, "recommended", matches = tuning.matches),
                    tell!(self, "held-out", current, fitted, error),
                    format!("\n{table}"),
                ]
            }
        };
        parts.extend(tuned.lanes.map(|lanes| self.lane_advice(&lanes)));
        let has_advice = tuning.verdict == Verdict::Recommended
            || tuned.lanes.is_some_and(|lanes| lanes.suggested_lane_weight.is_some());
        parts.extend(
            has_advice.then(|| tell!(self, if tuned.applied { "tuning-applied" } else { "how-to-apply" })),
        );
        parts.join("\n")
    }

    fn weights(&self, current: &Weights, fitted: &Weights, rules: &Rules) -> String {
        let rows = |weights: &Weights| {
            let roles =
                weights.roles.iter().map(|(role, weight)| (self.role(rules, role), weight.to_string()));
            let factors = [
                ("off-role-factor", weights.off_role_factor),
                ("autofill-factor", weights.autofill_factor),
                ("pool-points", weights.champion_pool),
            ];
            let tiers = rules.tiers().iter().zip(&weights.tiers).map(|(tier, (_, points))| {
                let name = tier.ko.as_ref().filter(|_| self.lang == Lang::Ko).unwrap_or(&tier.en);
                (name.clone(), points.iter().join(" / "))
            });
            roles
                .chain(factors.map(|(id, value)| (tell!(self, id), value.to_string())))
                .chain(tiers)
                .collect_vec()
        };
        let mut table = self.table("tune-headings", 1);
        rows(current)
            .into_iter()
            .zip(rows(fitted))
            .for_each(|((name, old), (_, new))| table.row([name, old, new]));
        table.to_string()
    }
}
