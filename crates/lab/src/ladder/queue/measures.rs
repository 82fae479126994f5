//! How long people wait and what games they get: by skill, alone or in a party, and by role.

use itertools::Itertools;

use super::rules::QueueRules;
use crate::figure::{Figure, Mark, Scale};
use crate::ladder::settings::Settings;
use crate::ladder::truth::{BANDS, band_name};
use crate::outcome::Metric;
use crate::statistics::Mean;
use crate::text::Unit::{Decimals, Percent};
use crate::text::{Text, Unit};

/// Every key that a queue's metrics can have.
pub(in crate::ladder) const KEYS: [&str; 29] = [
    "wait",
    "wait_by_skill",
    "gave_up",
    "gave_up_by_skill",
    "favourite",
    "favourite_by_skill",
    "skill_gap",
    "skill_gap_by_skill",
    "solo_wait",
    "party_wait",
    "solo_gave_up",
    "party_gave_up",
    "solo_favourite",
    "party_favourite",
    "solo_skill_gap",
    "party_skill_gap",
    "solo_lopsided",
    "party_lopsided",
    "solo_win_rate",
    "party_win_rate",
    "wait_by_party_size",
    "win_rate_by_party_size",
    "party_searches",
    "parties_refused",
    "uneven_parties",
    "party_side_wins",
    "autofilled",
    "wait_by_role",
    "gave_up_by_role",
];

/// What became of one player's search.
#[derive(Clone, Copy)]
pub(super) struct Search {
    pub(super) band: u8,
    /// 1 for a player alone.
    pub(super) party_size: usize,
    pub(super) wanted_role: Option<u8>,
    /// In seconds, whether it ended in a game or not.
    pub(super) wait: f64,
    pub(super) game: Option<Game>,
}

/// A game, as one player had it.
#[derive(Clone, Copy)]
pub(super) struct Game {
    /// The stronger team's true chance.
    pub(super) favourite: f64,
    pub(super) lopsided: bool,
    /// Between the best player and the worst.
    pub(super) skill_gap: f64,
    pub(super) score: f64,
    pub(super) off_role: bool,
}

/// The searches of one kind of player.
#[derive(Clone, Copy, Default)]
struct Served {
    wait: Mean,
    gave_up: Mean,
    favourite: Mean,
    lopsided: Mean,
    skill_gap: Mean,
    score: Mean,
    off_role: Mean,
}

type Measure = (&'static str, Unit, fn(&Served) -> Mean);
const WAIT: Measure = ("wait", Decimals(1), |served| served.wait);
const GAVE_UP: Measure = ("gave_up", Percent(2), |served| served.gave_up);
const FAVOURITE: Measure = ("favourite", Percent(1), |served| served.favourite);
const LOPSIDED: Measure = ("lopsided", Percent(1), |served| served.lopsided);
const SKILL_GAP: Measure = ("skill_gap", Decimals(0), |served| served.skill_gap);
const WIN_RATE: Measure = ("win_rate", Percent(1), |served| served.score);

impl Served {
    fn add(&mut self, search: Search) {
        self.wait.add(search.wait);
        self.gave_up.add(search.game.is_none());
        if let Some(game) = search.game {
            self.favourite.add(game.favourite);
            self.lopsided.add(game.lopsided);
            self.skill_gap.add(game.skill_gap);
            self.score.add(game.score);
            self.off_role.add(game.off_role);
        }
    }
}

fn over(groups: &[Served], measure: fn(&Served) -> Mean) -> Mean {
    let mut all = Mean::default();
    for group in groups {
        all.merge(measure(group));
    }
    all
}

/// What is counted of a queue, after the warm-up.
#[derive(Default)]
pub(in crate::ladder) struct QueueTally {
    by_band: [Served; BANDS],
    /// Players alone, in twos, and so on.
    by_party_size: Vec<Served>,
    by_role: Vec<Served>,
    /// Whether each party that came had to split up.
    pub(super) refused: Mean,
    /// Whether the teams of each game differed in their parties' sizes.
    pub(super) uneven: Mean,
    /// The score of a team that had more players in parties than any other.
    pub(super) party_side: Mean,
}

impl QueueTally {
    pub(in crate::ladder) fn new(rules: &QueueRules) -> Self {
        Self {
            by_party_size: vec![Served::default(); rules.team.size()],
            by_role: vec![Served::default(); rules.roles.shares.len()],
            ..Self::default()
        }
    }

    pub(super) fn add(&mut self, search: Search) {
        self.by_band[usize::from(search.band)].add(search);
        self.by_party_size[search.party_size - 1].add(search);
        if let Some(role) = search.wanted_role {
            self.by_role[usize::from(role)].add(search);
        }
    }

    pub(in crate::ladder) fn metrics(&self, settings: &Settings) -> Vec<Metric> {
        let rules = &settings.queue;
        let mut metrics = Vec::new();
        for measure @ (key, unit, of) in [WAIT, GAVE_UP, FAVOURITE, SKILL_GAP] {
            metrics.push(Metric::new(key, unit, over(&self.by_band, of).get()));
            metrics.push(by("skill", measure, self.bands()));
        }
        // A case without parties still has a figure for solos, to set beside the cases with them.
        let is_shown = |metric: &Metric| rules.has_parties() || settings.leads_with(&metric.key);
        metrics.extend(self.of_parties(rules).into_iter().filter(is_shown));
        if rules.has_roles() {
            metrics.push(Metric::new(
                "autofilled",
                Percent(1),
                over(&self.by_role, |served| served.off_role).get(),
            ));
            metrics.extend([WAIT, GAVE_UP].map(|measure| by("role", measure, self.roles(rules))));
        }
        let is_assumed = |key: &str| key.contains("gave_up") || key.contains("win");
        metrics
            .into_iter()
            .map(|metric| if is_assumed(&metric.key) { metric.assumed() } else { metric })
            .collect()
    }

    fn of_parties(&self, rules: &QueueRules) -> Vec<Metric> {
        let (solos, parties) = self.by_party_size.split_at(1);
        let mut metrics = Vec::new();
        for (key, unit, of) in [WAIT, GAVE_UP, FAVOURITE, LOPSIDED, SKILL_GAP, WIN_RATE] {
            metrics.push(Metric::new(format!("solo_{key}"), unit, over(solos, of).get()));
            metrics.push(Metric::new(format!("party_{key}"), unit, over(parties, of).get()));
        }
        if !rules.parties.sizes.iter().all_equal() {
            metrics
                .extend([WAIT, WIN_RATE].map(|measure| by("party_size", measure, self.party_sizes(rules))));
        }
        let searches = |groups| over(groups, WAIT.2).count;
        metrics.extend([
            Metric::new("party_searches", Percent(1), searches(parties) / searches(&self.by_party_size)),
            Metric::new("parties_refused", Percent(1), self.refused.get()),
            Metric::new("uneven_parties", Percent(1), self.uneven.get()),
            Metric::new("party_side_wins", Percent(1), self.party_side.get()),
        ]);
        metrics
    }

    fn bands(&self) -> Vec<(Text, &Served)> {
        (0..).map(band_name).zip(&self.by_band).collect()
    }

    fn roles(&self, rules: &QueueRules) -> Vec<(Text, &Served)> {
        (0..).map(|role| rules.roles.name(role)).zip(&self.by_role).collect()
    }

    fn party_sizes(&self, rules: &QueueRules) -> Vec<(Text, &Served)> {
        let sizes = rules.parties.sizes.iter().map(|&size| size as usize).sorted().dedup();
        let parties = sizes.filter_map(|size| {
            Some((Text::id("party-of").with("size", size), self.by_party_size.get(size - 1)?))
        });
        [("alone".into(), &self.by_party_size[0])].into_iter().chain(parties).collect()
    }

    /// Charts, each with the measures that it explains.
    pub(in crate::ladder) fn figures(&self, rules: &QueueRules) -> Vec<(&'static [&'static str], Figure)> {
        let mut figures: Vec<(&'static [&'static str], _)> = vec![
            (&["wait"], bars("figure-waits", "axis-skill", WAIT, self.bands())),
            (&["favourite"], bars("figure-favourites", "axis-skill", FAVOURITE, self.bands())),
            (&["skill_gap"], bars("figure-skill-gaps", "axis-skill", SKILL_GAP, self.bands())),
            (&["gave_up"], bars("figure-given-up", "axis-skill", GAVE_UP, self.bands())),
        ];
        if rules.has_parties() {
            figures.push((&[], bars("figure-party-waits", "axis-party", WAIT, self.party_sizes(rules))));
        }
        if rules.has_roles() {
            figures.push((&["autofilled"], bars("figure-role-waits", "axis-role", WAIT, self.roles(rules))));
        }
        figures
    }
}

fn by(kind: &str, (key, unit, of): Measure, groups: Vec<(Text, &Served)>) -> Metric {
    Metric::list(
        &format!("{key}_by_{kind}"),
        unit,
        groups.into_iter().map(|(name, served)| (name, of(served).get())),
    )
}

fn bars(
    title: &'static str,
    axis: &'static str,
    (key, unit, of): Measure,
    groups: Vec<(Text, &Served)>,
) -> Figure {
    let (names, heights): (Vec<_>, Vec<_>) =
        groups.into_iter().map(|(name, served)| (name, of(served).get())).unzip();
    let y = Scale::for_unit(unit).of(Text::id(format!("metric-{key}")));
    Figure::new(title, Scale::Categories(names).of(axis), y).plot(
        Mark::Bars,
        Text::plain(""),
        (0..).map(f64::from).zip(heights),
    )
}
