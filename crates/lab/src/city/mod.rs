//! A city builder's demand for homes, shops and industry.

mod claims;
mod classic;
mod dice;
mod events;
mod land;
mod map;
mod measures;
mod pictures;
mod sector;
mod settings;
mod simple;
mod valves;

pub(crate) use self::claims::read as read_claims;
use self::events::{Action, Event};
use self::measures::Week;
use self::settings::{Engine, Settings};
use crate::case::lines;
use crate::figure::{Figure, Mark, Scale};
use crate::model::{Cost, Model, Run};
use crate::outcome::{Case, Outcome, Series};
use crate::settings::Reader;
use crate::text::Text;

pub(crate) fn read(reader: &mut Reader<'_>) -> Box<dyn Model> {
    let engine = reader.choice("model", &[("classic", Engine::Classic), ("simple", Engine::Simple)]);
    Box::new(Settings::read(reader, engine))
}

impl Model for Settings {
    fn cost(&self) -> Cost {
        let weeks = f64::from(self.basics.weeks);
        let seconds_a_week = match self.engine {
            Engine::Classic => self.map.cells.len() as f64 * (5e-9 + 4e-8 / f64::from(self.land.every)),
            Engine::Simple => 1e-8 * f64::from(self.simple.rolls),
        };
        // A hundred runs keep their charts, of a bounded size, until they are merged.
        let bytes = weeks * (size_of::<Week>() + 200) as f64 + 5e4 * weeks.min(pictures::MOST_POINTS as f64);
        Cost { seconds: weeks * (seconds_a_week + 2e-7 + 2e-9 * self.events.len() as f64), bytes }
    }

    fn run(&self, run: &Run<'_>) -> Outcome {
        let (weeks, maps) = match self.engine {
            Engine::Classic => {
                let (weeks, city) = classic::run(self, run.seed);
                (weeks, if run.charts { city.maps() } else { Vec::new() })
            }
            Engine::Simple => (simple::run(self, run.seed), Vec::new()),
        };
        let metrics = measures::metrics(self, &weeks);
        let figures = if run.charts { pictures::figures(self, &weeks) } else { Vec::new() };
        let series = if run.series { pictures::series(&weeks) } else { Series::default() };
        Outcome { metrics, figures, series, maps, ..Outcome::default() }
    }

    fn conclude(&self, outcome: &mut Outcome) {
        let sentence = |id: &'static str, keys: &[&'static str]| {
            let measured = keys.iter().all(|key| outcome.value(key).is_finite());
            measured.then(|| keys.iter().fold(Text::id(id), |text, key| text.with(key, outcome.shown(key))))
        };
        let sentences = if outcome.value("peak_population") > 0.0 {
            vec![
                sentence("city-ends", &["population", "peak_population", "income"]),
                sentence("city-cycles", &["period", "see_saw"]).or(Some("city-has-no-cycle".into())),
                sentence("city-overshoots", &["overshoot"]).filter(|_| outcome.value("overshoot") > 0.0),
                sentence("city-settles", &["settling_weeks"]).or(Some("city-never-settles".into())),
            ]
        } else {
            vec![Some("city-stays-empty".into())]
        };
        let is_idle = |event: &Event| {
            let needs_map = matches!(event.action, Action::Zone(_) | Action::Lift(_));
            *event.weeks.start() > self.basics.weeks || (needs_map && self.engine == Engine::Simple)
        };
        let idle = self.events.iter().filter(|event| is_idle(event)).count();
        let idle = (idle > 0).then(|| Text::id("city-idle-events").with("count", idle));
        outcome.answer = sentences.into_iter().flatten().chain(idle).collect();
        outcome.assumptions = self.assumptions();
    }

    /// A tax sweep is a trade between size and income, which one chart can show.
    fn compare(&self, cases: &[Case], swept: Option<&str>, outcome: &mut Outcome) {
        if swept != Some("tax") {
            return;
        }
        let (x, y) = (Scale::Number.of("metric-population"), Scale::Number.of("metric-income"));
        let mut figure = Figure::new("figure-size-against-income", x, y).about("about-size-against-income");
        for group in lines(cases) {
            let points =
                group.iter().map(|case| (case.outcome.value("population"), case.outcome.value("income")));
            figure = figure.plot(Mark::Estimates, group[0].line_name().unwrap_or(Text::plain("")), points);
        }
        outcome.figures.insert(2.min(outcome.figures.len()), figure);
    }
}

impl Settings {
    fn assumptions(&self) -> Vec<Text> {
        let ids: &[&'static str] = match self.engine {
            Engine::Classic => &["assume-services", "assume-lots", "assume-pollution", "assume-upkeep"],
            Engine::Simple => &["assume-simple-land", "assume-simple-start"],
        };
        ids.iter().map(|&id| id.into()).collect()
    }
}
