//! The evening's summary, and who is here.

use std::collections::BTreeMap;

use evenmatch_league::Tally;
use evenmatch_words::{Lang, Result, say};
use itertools::Itertools;

use super::card::phrase;
use super::{Block, Card, CardRow, Shared, WORDS, Wording};
use crate::evening::{series_name, series_score};
use crate::{
    AttendeeView, League, LeagueOperation, LeagueView, MatchView, PointsChange, Privilege, Ranking,
    SeriesView, signed_points,
};

/// Sums up the latest evening. That may be over, since a summary is wanted when everyone has gone.
pub struct ShareEvening;

impl LeagueOperation for ShareEvening {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Shared;

    async fn run(self, league: League) -> Result<Shared> {
        let (mut session, _) = league.read_derived().await?;
        let evening = session.last_evening().await?.unwrap_or_default();
        let records = session.db.matches(&evening.games()).await?;
        let games = session.match_views(&records).await?;
        let series = session.series_views(&evening, &records);
        Ok(Shared::summary(&games, &series, &LeagueView::of(session.db.league())?, league.call.voice.lang))
    }
}

/// How the evening went for one player.
#[derive(Default)]
struct PlayerTotal<'a> {
    name: &'a str,
    tally: Tally,
    change: i64,
}

impl PlayerTotal<'_> {
    fn lead(&self) -> i64 {
        i64::from(self.tally.wins) - i64::from(self.tally.losses)
    }
}

/// The best record first. Erased players are left out, as in the standings.
fn totals<'a>(games: &[&'a MatchView]) -> Vec<PlayerTotal<'a>> {
    let mut totals: BTreeMap<u32, PlayerTotal<'a>> = BTreeMap::new();
    for team in games.iter().flat_map(|game| &game.teams) {
        for seat in team.players.iter().filter(|seat| !seat.name.is_empty()) {
            let total = totals.entry(seat.id).or_default();
            total.name = &seat.name;
            total.tally.add(team.outcome);
            total.change += seat.points.map_or(0, PointsChange::gain);
        }
    }
    totals.into_values().sorted_by(|a, b| b.lead().cmp(&a.lead()).then(b.change.cmp(&a.change))).collect()
}

impl Shared {
    /// Each game's and each series' winner, and each player's record and change of points over these games.
    pub fn summary(games: &[MatchView], series: &[SeriesView], league: &LeagueView, lang: Lang) -> Self {
        let games = games.iter().filter(|game| !game.void).collect_vec();
        let full = Self::new(lang, |wording| wording.summary(&games, series, league, true));
        if full.fits_one_message() {
            return full;
        }
        Self::new(lang, |wording| wording.summary(&games, series, league, false))
    }

    /// Who is here, in the order of arrival.
    pub fn attendance(present: &[AttendeeView], league: &LeagueView, lang: Lang) -> Self {
        Self::new(lang, |wording| {
            let row = |(number, attendee): (usize, &AttendeeView)| CardRow {
                label: say!(WORDS, lang, "list-number", number),
                name: wording.player(&attendee.player.name),
                detail: wording.about_attendee(attendee),
                figure: String::new(),
            };
            let count = say!(WORDS, lang, "players", count = present.len());
            Card {
                title: say!(WORDS, lang, "here"),
                subtitle: phrase([wording.league(&league.name), count]),
                blocks: vec![Block { rows: (1..).zip(present).map(row).collect(), ..Block::default() }],
                footer: wording.note_if(present.is_empty(), "nobody-here"),
            }
        })
    }
}

impl Wording {
    fn about_attendee(self, attendee: &AttendeeView) -> String {
        let tier = attendee.player.tier.as_ref().map(|tier| self.typed(tier.name(self.lang)));
        let arrival = match attendee.from_game {
            Some(game) => say!(WORDS, self.lang, "from-game", game),
            None => self.note_if(attendee.late, "late"),
        };
        let departure = attendee.leaves_after.map(|game| say!(WORDS, self.lang, "until-game", game));
        phrase([tier.unwrap_or_default(), arrival, departure.unwrap_or_default()])
    }

    fn summary(
        self,
        games: &[&MatchView],
        series: &[SeriesView],
        league: &LeagueView,
        names_winners: bool,
    ) -> Card {
        let title = say!(WORDS, self.lang, "evening");
        let name = self.league(&league.name);
        if games.is_empty() {
            let footer = say!(WORDS, self.lang, "no-matches");
            return Card { title, subtitle: name, blocks: Vec::new(), footer };
        }
        Card {
            title,
            subtitle: phrase([
                name,
                self.periods(games.iter().copied()),
                say!(WORDS, self.lang, "matches", count = games.len()),
            ]),
            blocks: [
                Some(self.games(games, names_winners)),
                self.series(series),
                Some(self.totals(games, league.ranking)),
            ]
            .into_iter()
            .flatten()
            .collect(),
            footer: self.note_if(league.simulated, "simulated"),
        }
    }

    fn games(self, games: &[&MatchView], names_winners: bool) -> Block {
        let row = |(number, game): (usize, &&MatchView)| {
            let mut row = self.game_row(game);
            row.label = say!(WORDS, self.lang, "game-number", number);
            if !names_winners {
                row.detail.clear();
            }
            row
        };
        let rows = (1..).zip(games).map(row).collect();
        Block { heading: say!(WORDS, self.lang, "evening-games"), rows, ..Block::default() }
    }

    fn series(self, series: &[SeriesView]) -> Option<Block> {
        let row = |series: &SeriesView| {
            let winners = series.winners.iter().map(|player| self.player(&player.name)).join(", ");
            CardRow {
                label: String::new(),
                name: series_name(series.best_of, self.lang),
                detail: if winners.is_empty() { say!(WORDS, self.lang, "drawn") } else { winners },
                figure: series_score(series.wins, self.lang),
            }
        };
        let heading = say!(WORDS, self.lang, "evening-series");
        (!series.is_empty()).then(|| Block {
            heading,
            rows: series.iter().map(row).collect(),
            ..Block::default()
        })
    }

    fn totals(self, games: &[&MatchView], ranking: Ranking) -> Block {
        let row = |total: &PlayerTotal<'_>| CardRow {
            label: String::new(),
            name: self.player(total.name),
            detail: self.record(total.tally),
            // The record already says how many wins there were.
            figure: if ranking == Ranking::Wins { String::new() } else { signed_points(total.change) },
        };
        let rows = totals(games).iter().map(row).collect();
        let heading = match ranking {
            Ranking::Points => "evening-points",
            Ranking::Rating => "evening-ratings",
            Ranking::Wins => "evening-records",
            Ranking::ThreeOneZero => "evening-3-1-0",
        };
        Block { heading: say!(WORDS, self.lang, heading), rows, ..Block::default() }
    }
}
