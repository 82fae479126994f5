//! Measures what the spreadsheet version is said to show, growing both by rule and by dice.

use itertools::Itertools;

use super::measures::{Week, swing};
use super::sector::Sector::{Commercial, Industrial, Residential};
use super::settings::{Engine, Growth, Settings};
use super::{pictures, simple};
use crate::model::{Cost, Model, Run};
use crate::outcome::{Metric, Outcome, Series, Table};
use crate::settings::Reader;
use crate::statistics::mean;
use crate::text::Unit::{Decimals, Percent};
use crate::text::{Text, Unit};

const GROWTHS: [(&str, Growth); 2] = [("rule", Growth::Rule), ("dice", Growth::Dice)];
/// The export factor and the shift along the tax table at the hardest difficulty.
const HARD: (f64, u8) = (0.98, 2);

struct Claim {
    key: &'static str,
    unit: Unit,
    measure: fn(&Runs) -> f64,
    /// The claim holds if its measure lies in here.
    holds: [f64; 2],
}

const CLAIMS: [Claim; 8] = [
    Claim { key: "lead_changes", unit: Decimals(1), measure: lead_changes, holds: [3.0, f64::INFINITY] },
    Claim { key: "early_industry", unit: Percent(0), measure: early_industry, holds: [0.5, 1.0] },
    Claim { key: "early_slack", unit: Percent(0), measure: early_slack, holds: [0.5, 1.0] },
    Claim { key: "late_homes", unit: Decimals(1), measure: late_homes, holds: [5.0, 20.0] },
    Claim { key: "swing_ratio", unit: Decimals(2), measure: swing_ratio, holds: [1.0, f64::INFINITY] },
    Claim { key: "both_rise", unit: Percent(1), measure: both_rise, holds: [0.0, 0.01] },
    Claim { key: "income_lost", unit: Percent(0), measure: income_lost, holds: [0.01, 1.0] },
    Claim { key: "commerce_gained", unit: Percent(1), measure: commerce_gained, holds: [0.01, 1.0] },
];

/// One scenario, and the same with one thing changed. All have the same luck.
struct Runs {
    settings: Settings,
    shocked: Vec<Week>,
    /// Without the events, as are the others.
    calm: Vec<Week>,
    hard: (Settings, Vec<Week>),
    clean: Vec<Week>,
}

impl Runs {
    fn new(settings: &Settings, growth: Growth, seed: u64) -> Self {
        let mut settings = settings.clone();
        settings.simple.growth = growth;
        let calm = Settings { events: Vec::new(), ..settings.clone() };
        let (mut hard, mut clean) = (calm.clone(), calm.clone());
        ((hard.valves.export, hard.valves.tax_shift), clean.simple.pollution) = (HARD, 0.0);
        let [shocked, calm, hard_weeks, clean] =
            [&settings, &calm, &hard, &clean].map(|own| simple::run(own, seed));
        Self { settings, shocked, calm, hard: (hard, hard_weeks), clean }
    }

    fn early(&self) -> &[Week] {
        &self.calm[..self.calm.len().div_ceil(3)]
    }
}

/// How often the lead passes between workers and jobs. A lead of one level is none.
fn lead_changes(runs: &Runs) -> f64 {
    let leads = runs.calm.iter().map(|week| week.workers() - week.jobs()).filter(|lead| lead.abs() > 1.0);
    leads.tuple_windows().filter(|(before, after)| before * after < 0.0).count() as f64
}

/// Industry's share of the jobs added in the first third.
fn early_industry(runs: &Runs) -> f64 {
    let (start, end) = (runs.settings.simple.start, runs.early()[runs.early().len() - 1].raw);
    let [commerce, industry] = [Commercial, Industrial].map(|own| f64::from(end[own] - start[own]));
    industry / (commerce + industry)
}

fn early_slack(runs: &Runs) -> f64 {
    mean(runs.early().iter().map(|week| week.valves[Commercial] < 0))
}

/// In a spell without new jobs, the turns until homes last grew. The mean over spells in which they did.
fn late_homes(runs: &Runs) -> f64 {
    let spells = runs.calm.chunk_by(|before, after| before.jobs() == after.jobs());
    let lasted = |spell: &[Week]| spell.windows(2).rposition(|pair| pair[1].workers() > pair[0].workers());
    mean(spells.filter_map(lasted).map(|turn| turn as f64 + 1.0))
}

fn swing_ratio(runs: &Runs) -> f64 {
    let [commerce, industry] = [Commercial, Industrial].map(|own| swing(&runs.settings, &runs.shocked, own));
    if runs.settings.shock().is_some() { commerce / industry } else { f64::NAN }
}

/// A town with less industry than the least that is projected is left out, as that floor overrides the export factor.
fn both_rise(Runs { hard: (settings, weeks), .. }: &Runs) -> f64 {
    let weeks = weeks.iter().filter(|week| week.sizes[Industrial] >= settings.valves.least_industry);
    let changes = weeks.map(|week| simple::changes(settings, week.raw, settings.basics.tax));
    mean(changes.map(|change| change[Residential] > 0 && change[Industrial] > 0))
}

fn income_lost(runs: &Runs) -> f64 {
    let [polluted, clean] =
        [&runs.calm, &runs.clean].map(|weeks| mean(weeks.iter().map(|week| week.revenue)));
    1.0 - polluted / clean
}

fn commerce_gained(runs: &Runs) -> f64 {
    let share =
        |weeks: &Vec<Week>| weeks.last().map_or(f64::NAN, |week| week.sizes[Commercial] / week.jobs());
    share(&runs.calm) - share(&runs.clean)
}

struct Claims(Settings);

pub(crate) fn read(reader: &mut Reader<'_>) -> Box<dyn Model> {
    Box::new(Claims(Settings::read(reader, Engine::Simple)))
}

impl Model for Claims {
    fn cost(&self) -> Cost {
        let Cost { seconds, bytes } = self.0.cost();
        Cost { seconds: 8.0 * seconds, bytes: 4.0 * bytes }
    }

    fn run(&self, run: &Run<'_>) -> Outcome {
        let both =
            GROWTHS.map(|(name, growth)| (Text::Name(name.to_owned()), Runs::new(&self.0, growth, run.seed)));
        let metric = |claim: &Claim| {
            Metric::list(
                claim.key,
                claim.unit,
                both.iter().map(|(name, runs)| (name.clone(), (claim.measure)(runs))),
            )
        };
        let mut figures = Vec::new();
        for (name, runs) in both.iter().filter(|_| run.charts) {
            // The see-saw, the valves and the sectors.
            for mut figure in pictures::figures(&runs.settings, &runs.shocked).into_iter().skip(1).take(3) {
                figure.title =
                    Text::id("variant-at").with("variant", figure.title).with("step", name.clone());
                figures.push(figure);
            }
        }
        let series = if run.series { pictures::series(&both[0].1.shocked) } else { Series::default() };
        Outcome { metrics: CLAIMS.iter().map(metric).collect(), figures, series, ..Outcome::default() }
    }

    fn conclude(&self, outcome: &mut Outcome) {
        let verdicts = CLAIMS.iter().zip(&outcome.metrics).map(|(claim, metric)| {
            let holds =
                |value: f64| value.is_finite().then(|| (claim.holds[0]..=claim.holds[1]).contains(&value));
            [0, 1].map(|growth| holds(metric.readings[growth].value))
        });
        let verdicts = verdicts.collect_vec();
        let word = |verdict: Option<bool>| {
            Text::id(
                verdict.map_or("claim-unmeasured", |holds| if holds { "claim-holds" } else { "claim-fails" }),
            )
        };
        let rows = CLAIMS.iter().zip(&verdicts).map(|(claim, &[rule, dice])| {
            vec![Text::id(format!("claim-{}", claim.key)), word(rule), word(dice)]
        });
        let columns =
            ["column-claim".into()].into_iter().chain(GROWTHS.map(|(name, _)| Text::Name(name.to_owned())));
        let table = Table { title: "table-claims".into(), columns: columns.collect(), rows: rows.collect() };
        let [rule, dice] =
            [0, 1].map(|growth| verdicts.iter().filter(|both| both[growth] == Some(true)).count());
        outcome.answer =
            vec![Text::id("claims-held").with("claims", CLAIMS.len()).with("rule", rule).with("dice", dice)];
        (outcome.tables, outcome.assumptions) = (vec![table], self.0.assumptions());
        outcome.assumptions.push("assume-claims".into());
    }
}
