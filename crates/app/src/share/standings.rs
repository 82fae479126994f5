//! The top of the standings.

use evenmatch_words::{Lang, Result, say};
use itertools::Itertools;

use super::card::{joined, phrase};
use super::{Block, Card, CardRow, Shared, WORDS, Wording};
use crate::{
    League, LeagueOperation, Period, Privilege, ReadStandings, StandingView, StandingsView, measure_name,
};

/// About as many lines as a phone shows of one message.
const MAX_LISTED: usize = 20;

/// Words as much of the standings as suits one message.
pub struct ShareStandings {
    /// Of which matches.
    pub period: Period,
    /// Leaves out those who are long absent.
    pub hide_absent: bool,
}

impl LeagueOperation for ShareStandings {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Shared;

    async fn run(self, league: League) -> Result<Shared> {
        let lang = league.call.voice.lang;
        let mut standings = ReadStandings(self.period).run(league).await?;
        if self.hide_absent {
            standings.hide_absent();
        }
        Ok(Shared::standings(&standings, lang))
    }
}

impl Shared {
    fn standings(standings: &StandingsView, lang: Lang) -> Self {
        let top = |listed| Self::new(lang, |wording| wording.standings(standings, listed));
        (2..=MAX_LISTED).rev().map(top).find(Self::fits_one_message).unwrap_or_else(|| top(1))
    }
}

impl Wording {
    /// The unranked are listed too, or a league's first night would have nothing to show.
    fn standings(self, standings: &StandingsView, listed: usize) -> Card {
        let played = standings.players.iter().filter(|line| line.tally.matches > 0).collect_vec();
        let (ranked, unranked): (Vec<&StandingView>, _) =
            played.iter().take(listed).partition(|line| line.ranked);
        let block = |heading, lines: Vec<&StandingView>| Block {
            heading,
            rows: lines.into_iter().map(|line| self.standing(line)).collect(),
            ..Block::default()
        };
        let waiting = say!(WORDS, self.lang, "not-ranked", count = standings.min_games);
        let blocks = [block(String::new(), ranked), block(waiting, unranked)];
        let omission = match played.len().saturating_sub(listed) {
            0 => self.note_if(standings.matches == 0, "no-matches"),
            count => say!(WORDS, self.lang, "left-out", count),
        };
        let hidden = match standings.hidden {
            0 => String::new(),
            count => say!(WORDS, self.lang, "absent-hidden", count),
        };
        Card {
            title: say!(WORDS, self.lang, "standings"),
            subtitle: phrase([
                self.league(&standings.league),
                self.period(standings.season.as_deref()),
                say!(WORDS, self.lang, "matches", count = standings.matches),
                measure_name(standings.ranking, self.lang),
            ]),
            blocks: blocks.into_iter().filter(|block| !block.rows.is_empty()).collect(),
            footer: joined(" ", [omission, hidden, self.note_if(standings.simulated, "simulated")]),
        }
    }

    fn standing(self, line: &StandingView) -> CardRow {
        let place = line.place.map(|number| say!(WORDS, self.lang, "place-number", number));
        let difference = line.score_difference.map(|difference| {
            let difference = if difference == 0.0 { "0".to_owned() } else { format!("{difference:+}") };
            say!(WORDS, self.lang, "score-difference", difference)
        });
        let needed =
            (!line.ranked).then(|| say!(WORDS, self.lang, "games-needed", count = line.games_needed));
        let absent = line.absent.then(|| say!(WORDS, self.lang, "absent"));
        CardRow {
            label: place.unwrap_or_default(),
            name: self.player(&line.name),
            detail: phrase([Some(self.record(line.tally)), difference, needed, absent].into_iter().flatten()),
            figure: line.points.to_string(),
        }
    }
}
