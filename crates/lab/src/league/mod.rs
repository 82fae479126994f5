//! A real group's lobbies, split in four ways: as they were, by the balancer, by captains and at random.
//!
//! Nobody's true strength is known. A run draws one for every player many times, from the league's strength and its
//! uncertainty, and judges all four by each draw. The balancer sees only the league's strengths, so it is never flattered.

mod settings;

use itertools::Itertools;

use self::settings::{PickOrder, Settings};
use crate::figure::{Figure, Mark, Scale};
use crate::luck::{Purpose, Stream};
use crate::model::{Cost, Model, Run};
use crate::outcome::{Metric, Outcome, Series};
use crate::settings::Reader;
use crate::statistics::mean;
use crate::teams::{Splitter, Ties};
use crate::text::Text;
use crate::text::Unit::{Decimals, Percent};

const WAYS: [&str; 4] = ["played", "balanced", "captains", "random"];
/// Of everyone's true strength, in one run.
const DRAWS: usize = 50;
/// With fewer games, the figures say more about the first guesses than about the group.
const FEW_GAMES: usize = 20;

pub(crate) fn read(reader: &mut Reader<'_>) -> Box<dyn Model> {
    Box::new(Settings::read(reader))
}

/// One lobby, split in one way.
#[derive(Clone, Copy)]
struct Judged {
    /// Between the teams' true totals.
    gap: f64,
    /// The stronger team's true chance.
    favourite: f64,
}

impl Settings {
    fn judge(&self, seats: &[usize], truth: &[f64]) -> Judged {
        let (first, second) = seats.split_at(seats.len() / 2);
        let total = |team: &[usize]| team.iter().map(|&player| truth[player]).sum::<f64>();
        let gap = (total(first) - total(second)).abs();
        let log_odds = gap * self.group.slope / (first.len() as f64).sqrt();
        Judged { gap, favourite: 1.0 / (1.0 + libm::exp(-log_odds)) }
    }

    /// Captains are dealt as the first two picks, the stronger first, so the weaker has the first real pick.
    fn drafted(&self, seats: &[usize], seems: impl Fn(usize) -> f64) -> Vec<usize> {
        let best_first = seats.iter().copied().sorted_by(|&a, &b| seems(b).total_cmp(&seems(a)));
        let is_first_teams = |pick: usize| match self.captains.order {
            _ if pick < 2 => pick == 0,
            PickOrder::Snake => matches!(pick % 4, 0 | 3),
            PickOrder::Alternate => pick % 2 == 1,
        };
        best_first
            .enumerate()
            .sorted_by_key(|&(pick, _)| !is_first_teams(pick))
            .map(|(_, player)| player)
            .collect()
    }

    /// Each lobby as the balancer would split it.
    fn balanced(&self, stream: &mut Stream) -> Vec<Vec<usize>> {
        let mut splitter = Splitter::new(2, 1);
        let split = |seats: &Vec<usize>| {
            if splitter.seats() != seats.len() {
                splitter = Splitter::new(2, seats.len() / 2);
            }
            splitter.split(seats, |&player| self.group.strengths[player], Ties::default(), stream.bits())
        };
        self.games.iter().map(split).collect()
    }

    /// Every game in each of the [`WAYS`], draw after draw.
    fn play(&self, seed: u64) -> Vec<[Judged; 4]> {
        let mut skills = Stream::new(seed, Purpose::Skills);
        let mut stream = Stream::new(seed, Purpose::Opponents);
        let (known, balanced) = (&self.group.strengths, self.balanced(&mut stream));
        let mut judged = Vec::with_capacity(DRAWS * self.games.len());
        for _ in 0..DRAWS {
            let beliefs = known.iter().zip(&self.group.uncertainties);
            let truth =
                beliefs.map(|(strength, uncertainty)| strength + uncertainty * skills.normal()).collect_vec();
            let seems =
                |player: usize| known[player] + self.captains.insight * (truth[player] - known[player]);
            for (played, balanced) in self.games.iter().zip(&balanced) {
                let mut random = played.clone();
                stream.shuffle(&mut random);
                let ways = [played, balanced, &self.drafted(&random, seems), &random];
                judged.push(ways.map(|seats| self.judge(seats, &truth)));
            }
        }
        judged
    }

    /// The favourite's chance in each game, over the draws.
    fn series(&self, judged: &[[Judged; 4]]) -> Series {
        let rows = (0..self.games.len()).map(|game| {
            let draws = || judged[game..].iter().step_by(self.games.len());
            let [played, balanced, captains, random] =
                [0, 1, 2, 3].map(|way| mean(draws().map(|ways| ways[way].favourite)));
            [game as f64 + 1.0, played, balanced, captains, random]
        });
        Series::new(["game", WAYS[0], WAYS[1], WAYS[2], WAYS[3]], rows)
    }

    fn metrics(&self, games: &[[Judged; 4]]) -> Vec<Metric> {
        let of =
            |way: usize, measure: &dyn Fn(Judged) -> f64| mean(games.iter().map(|game| measure(game[way])));
        let by_way = |key, unit, measure: &dyn Fn(Judged) -> f64| {
            Metric::list(key, unit, (0..WAYS.len()).map(|way| (way_name(way), of(way, measure))))
        };
        vec![
            by_way("favourite_by_way", Percent(1), &|game| game.favourite).headline(),
            by_way("lopsided_by_way", Percent(1), &|game| (game.favourite >= self.measure.lopsided).into())
                .headline(),
            by_way("close_by_way", Percent(1), &|game| (game.favourite <= self.measure.close).into()),
            by_way("gap_by_way", Decimals(1), &|game| game.gap),
        ]
    }
}

fn way_name(way: usize) -> Text {
    Text::id(format!("way-{}", WAYS[way]))
}

fn tails(games: &[[Judged; 4]]) -> Figure {
    let mut tails = Figure::new(
        "figure-favourite-tails",
        Scale::Percent.of("metric-favourite"),
        Scale::Percent.of("axis-share-of-games"),
    )
    .about("about-favourite-tails");
    for way in 0..WAYS.len() {
        let chances = (50..=100).step_by(2).map(|percent| f64::from(percent) / 100.0);
        let shares =
            chances.map(|chance| (chance, mean(games.iter().map(|game| game[way].favourite >= chance))));
        tails = tails.plot(Mark::Line, way_name(way), shares);
    }
    tails
}

impl Model for Settings {
    fn cost(&self) -> Cost {
        let seconds = self
            .games
            .iter()
            .map(|seats| Splitter::seconds(2, seats.len() / 2) + 1e-7 * (DRAWS * seats.len()) as f64);
        Cost {
            seconds: seconds.sum(),
            bytes: 1e6 + ((DRAWS + 4) * self.games.len() * size_of::<[Judged; 4]>()) as f64,
        }
    }

    fn run(&self, run: &Run<'_>) -> Outcome {
        let games = self.play(run.seed);
        let metrics = self.metrics(&games);
        Outcome {
            figures: if run.charts { vec![tails(&games)] } else { Vec::new() },
            series: if run.series { self.series(&games) } else { Series::default() },
            metrics,
            ..Outcome::default()
        }
    }

    fn caveat(&self) -> Option<Text> {
        self.group.made_up.then(|| "caveat-made-up".into())
    }

    fn conclude(&self, outcome: &mut Outcome) {
        let sentence = |id: &'static str, key: &str| {
            let metric = outcome.metric(key).expect("every run has it");
            let values = metric.readings.iter().map(|reading| Text::Number(reading.value, metric.unit));
            WAYS.into_iter().zip(values).fold(Text::id(id), |text, (way, value)| text.with(way, value))
        };
        let players = self.games.iter().flatten().unique().count();
        let lopsided = Text::Number(self.measure.lopsided, Percent(0));
        let mut answer = vec![
            sentence("answer-ways", "favourite_by_way")
                .with("games", self.games.len())
                .with("players", players),
            sentence("answer-ways-lopsided", "lopsided_by_way").with("chance", lopsided),
        ];
        if self.games.iter().all(|seats| seats.len() == 2) {
            answer.push("answer-only-duels".into());
        } else if self.group.slope == 0.0 || self.group.strengths.iter().all_equal() {
            answer.push("answer-all-alike".into());
        } else if self.games.len() < FEW_GAMES {
            answer.push("answer-few-games".into());
        }
        if self.captains.insight == 0.0 {
            answer.push("answer-plain-captains".into());
        }
        outcome.answer = answer;
        outcome.assumptions =
            ["assume-group", "assume-hindsight", "assume-captains", "assume-no-roles"].map(Text::id).into();
    }
}
