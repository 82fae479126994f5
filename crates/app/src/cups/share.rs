//! A cup as text for a chat, and as a picture.

use evenmatch_league::FixtureId;
use evenmatch_league::cup::{Bracket, Slot, Stage};
use evenmatch_ops::names::role_name;
use evenmatch_report::bracket::{Ladder, Line, Pairing, Picture, Tone, Tree};
use evenmatch_report::safe;
use evenmatch_words::{Result, say};
use itertools::Itertools;
use serde::Serialize;
use utoipa::ToSchema;

use super::open::OpenCup;
use super::{BracketView, Contestant, CupFixtureView, CupStanding, CupTable, CupTeamView, CupView, WORDS};
use crate::{League, LeagueOperation, Privilege, blocking, series_name, series_score};

/// A chat message names no more of the fixtures to come.
const FIXTURES_IN_CHAT: usize = 16;

/// Words and draws the cup with this number: its bracket, or until that is drawn its teams.
pub struct ShareCup(pub u32);

/// The same cup as text and as a picture.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CupShared {
    /// For KakaoTalk or Discord. No name in it pings or formats.
    pub chat: String,
    /// As SVG.
    pub picture: String,
}

impl LeagueOperation for ShareCup {
    const NEEDS: Privilege = Privilege::Member;
    type Output = CupShared;

    async fn run(self, league: League) -> Result<CupShared> {
        let open = league.read_cup(self.0).await?;
        Ok(blocking(move || {
            let view = open.view(&[]);
            CupShared { chat: open.chat(&view), picture: open.picture(&view).svg() }
        })
        .await)
    }
}

/// A chance that is not nought or certain never reads so.
pub fn title_chance(standing: &CupStanding) -> String {
    match (standing.place, (standing.chance * 100.0).round()) {
        (Some(_), _) => String::new(),
        (None, ..1.0) => "<1%".to_owned(),
        (None, 100.0..) => ">99%".to_owned(),
        (None, percent) => format!("{percent}%"),
    }
}

fn line(name: String, figures: impl IntoIterator<Item = String>, tone: Tone) -> Line {
    Line { name, figures: figures.into_iter().collect(), tone }
}

impl OpenCup {
    /// The upper bracket with the finals, and then any lower one.
    pub(super) fn trees(&self, bracket: &Bracket, fixtures: &[CupFixtureView]) -> Vec<Tree> {
        let planned = fixtures
            .iter()
            .filter_map(|view| Some((bracket.fixture(FixtureId(view.id))?, view)))
            .collect_vec();
        let pairing = |slots: [Slot; 2], view: &CupFixtureView| Pairing {
            id: view.id,
            label: say!(
                WORDS,
                self.names.lang,
                "fixture-label",
                fixture = view.id,
                best_of = view.best_of,
                series = series_name(view.best_of, self.names.lang)
            ),
            lines: [0, 1].map(|slot| contestant_line(&view.teams[slot], view)),
            follows: slots
                .iter()
                .filter_map(|slot| if let Slot::Winner(id) = slot { Some(id.0) } else { None })
                .collect(),
            is_open: view.open,
        };
        let tree = |stages: &[Stage]| {
            let within = planned.iter().filter(|(fixture, _)| stages.contains(&fixture.stage));
            let rounds = within.chunk_by(|(_, view)| &view.round);
            let rounds = rounds.into_iter().map(|(round, fixtures)| {
                (round.clone(), fixtures.map(|(fixture, view)| pairing(fixture.slots, view)).collect())
            });
            rounds.collect_vec()
        };
        let parts = [&[Stage::Upper, Stage::Final, Stage::Reset][..], &[Stage::Lower], &[Stage::Third]];
        parts.map(tree).into_iter().filter(|tree| !tree.is_empty()).collect()
    }

    fn picture(&self, view: &CupView) -> Picture {
        let lang = self.names.lang;
        let picture =
            Picture { description: view.title.clone(), title: view.title.clone(), ..Picture::default() };
        let (Some(bracket), Some(plan)) = (&view.bracket, &self.cup.plan) else {
            return Picture {
                tables: view.teams.iter().map(|team| self.team_ladder(team)).collect(),
                ..picture
            };
        };
        let tables = bracket.tables.iter().map(|table| self.table_ladder(table));
        Picture {
            subtitle: self.champion(bracket, str::to_owned).unwrap_or_default(),
            trees: self.trees(&plan.bracket(), &bracket.fixtures),
            tables: tables.chain([self.standings_ladder(bracket)]).collect(),
            footer: if bracket.tables.is_empty() { String::new() } else { say!(WORDS, lang, "tie-breaks") },
            ..picture
        }
    }

    fn champion(&self, bracket: &BracketView, guard: fn(&str) -> String) -> Option<String> {
        let winner = bracket.standings.iter().find(|standing| Some(standing.team) == bracket.champion)?;
        Some(say!(WORDS, self.names.lang, "champion", team = guard(&winner.name)))
    }

    fn team_ladder(&self, team: &CupTeamView) -> Ladder {
        let rules = self.field.rules();
        let players = team.players.iter().map(|seat| {
            let role = seat.role.as_ref().and_then(|role| rules.role_id(role));
            let role = role
                .map(|role| format!("{} · ", role_name(rules, role, self.names.lang)))
                .unwrap_or_default();
            line(role + &seat.player.name, [format!("{:.1}", seat.strength)], Tone::Plain)
        });
        Ladder {
            heading: line(team.name.clone(), [format!("{:.1}", team.total)], Tone::Bright),
            lines: players.collect(),
        }
    }

    fn table_ladder(&self, table: &CupTable) -> Ladder {
        let headings =
            say!(WORDS, self.names.lang, if table.has_scores { "scored-headings" } else { "table-headings" });
        let rows = (1..).zip(&table.rows).map(|(place, row)| {
            let figures = [
                format!("{}-{}-{}", row.wins, row.draws, row.losses),
                table.difference(row),
                row.points.to_string(),
            ];
            line(
                format!("{place}. {}", row.name),
                figures,
                if place <= table.advance.max(1) { Tone::Bright } else { Tone::Plain },
            )
        });
        let heading =
            line(table.name.clone(), headings.split('|').map(|heading| heading.trim().to_owned()), Tone::Dim);
        Ladder { heading, lines: rows.collect() }
    }

    fn standings_ladder(&self, bracket: &BracketView) -> Ladder {
        let lang = self.names.lang;
        let rows = bracket.standings.iter().map(|standing| {
            let figure = standing
                .place
                .map_or_else(|| title_chance(standing), |place| say!(WORDS, lang, "place", place));
            let tone = match standing.place {
                Some(1) => Tone::Bright,
                Some(_) => Tone::Dim,
                None => Tone::Plain,
            };
            line(standing.name.clone(), [figure], tone)
        });
        let heading =
            say!(WORDS, lang, if bracket.champion.is_some() { "final-places" } else { "title-chances" });
        Ladder { heading: line(heading, [], Tone::Dim), lines: rows.collect() }
    }

    fn chat(&self, view: &CupView) -> String {
        let title = format!("🏆 {}", safe::chat(&view.title));
        let Some(bracket) = &view.bracket else {
            let teams = view.teams.iter().map(|team| ladder_in_chat(&self.team_ladder(team)));
            return [title].into_iter().chain(teams).join("\n\n") + "\n";
        };
        let open =
            bracket.fixtures.iter().filter(|fixture| fixture.open).take(FIXTURES_IN_CHAT).map(|fixture| {
                let [one, other] = [0, 1].map(|slot| safe::chat(&fixture.teams[slot].name));
                let score = series_score([0, 1].map(|slot| fixture.teams[slot].wins), self.names.lang);
                let between = if fixture.games.is_empty() { "vs" } else { &score };
                format!("{} · {one} {between} {other}", fixture.round)
            });
        let tables = bracket
            .tables
            .iter()
            .map(|table| self.table_ladder(table))
            .chain([self.standings_ladder(bracket)]);
        let head =
            [title, self.champion(bracket, safe::chat).unwrap_or_else(|| open.collect_vec().join("\n"))];
        head.into_iter().chain(tables.map(|table| ladder_in_chat(&table))).join("\n\n") + "\n"
    }
}

fn contestant_line(team: &Contestant, fixture: &CupFixtureView) -> Line {
    let figure = match team.chance {
        _ if !fixture.games.is_empty() => Some(team.wins.to_string()),
        chance => chance.map(|chance| format!("{:.0}%", chance * 100.0)),
    };
    let tone = match team.id {
        Some(_) if team.id == fixture.winner => Tone::Bright,
        Some(_) if !fixture.decided => Tone::Plain,
        _ => Tone::Dim,
    };
    line(team.name.clone(), figure, tone)
}

fn ladder_in_chat(ladder: &Ladder) -> String {
    let in_chat =
        |line: &Line| [safe::chat(&line.name)].into_iter().chain(line.figures.iter().cloned()).join(" · ");
    [&ladder.heading].into_iter().chain(&ladder.lines).map(in_chat).join("\n")
}
