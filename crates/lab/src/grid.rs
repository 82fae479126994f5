//! A measure over the grid of two sweeps.

use itertools::Itertools;

use crate::case::parts;
use crate::figure::HeatMap;
use crate::outcome::{Case, Metric};
use crate::text::Text;

/// A map for each part of the metric in each variant, or none unless two settings are swept.
pub(crate) fn heat_maps(metric: &Metric, cases: &[Case], swept: Option<&str>) -> Vec<HeatMap> {
    let Some((swept, crossed)) = swept.zip(cases[0].crossed.as_ref()) else { return Vec::new() };
    let names = |values: &[&str]| values.iter().map(|&value| Text::Name(value.to_owned())).collect();
    let mut maps = Vec::new();
    for part in parts(cases, &metric.key) {
        let values = cases.iter().filter_map(|case| Some(case.reading(&metric.key, part)?.value));
        let Some(range) = values.minmax().into_option() else { continue };
        for variant in cases.chunk_by(|a, b| a.variant == b.variant) {
            let rows = variant.iter().map(|case| place(case).0).unique().collect_vec();
            let columns = variant.iter().map(|case| place(case).1).unique().collect_vec();
            let cell = |row, column| {
                let case = variant.iter().find(|case| place(case) == (row, column));
                let reading = case.and_then(|case| case.reading(&metric.key, part));
                reading.map_or((f64::NAN, None), |reading| (reading.value, reading.margin))
            };
            let title = Text::list(
                [Some(metric.name()), part.cloned(), variant[0].variant_name()].into_iter().flatten(),
            );
            maps.push(HeatMap {
                title: if metric.assumed { Text::id("marked-assumed").with("name", title) } else { title },
                cells: rows
                    .iter()
                    .map(|&row| columns.iter().map(|&column| cell(row, column)).collect())
                    .collect(),
                rows: (Text::setting(swept), names(&rows)),
                columns: (Text::setting(&crossed.key), names(&columns)),
                unit: metric.unit,
                range,
            });
        }
    }
    maps
}

/// Its row and its column.
fn place(case: &Case) -> (&str, &str) {
    (case.value.as_deref().unwrap_or_default(), case.crossed.as_ref().map_or("", |step| &step.value))
}
