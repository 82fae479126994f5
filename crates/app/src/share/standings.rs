//! The top of the standings.

use evenmatch_words::{Lang, Result, say};
use itertools::Itertools;

use super::card::{joined, phrase};
use super::{Block, Card, CardRow, Shared, WORDS, Wording};
use crate::{League, LeagueOperation, Period, Privilege, ReadStandings, StandingView, StandingsView};

/// About as many lines as a phone shows of one message.
const MAX_LISTED: usize = 20;

/// Words as much of the standings as suits one message.
pub struct ShareStandings(pub Period);

impl LeagueOperation for ShareStandings {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Shared;

    async fn run(self, league: League) -> Result<Shared> {
        let lang = league.call.voice.lang;
        Ok(Shared::standings(&ReadStandings(self.0).run(league).await?, lang))
    }
}

impl Shared {
    fn standings(standings: &StandingsView, lang: Lang) -> Self {
        let top = |listed| Self::new(lang, |wording| wording.standings(standings, listed));
        (2..=MAX_LISTED).rev().map(top).find(Self::fits_one_message).unwrap_or_else(|| top(1))
    }
}

impl Wording {
    fn standings(self, standings: &StandingsView, listed: usize) -> Card {
        let placed = standings.players.iter().filter_map(|line| Some((line.place?, line))).collect_vec();
        let rows = placed.iter().take(listed).map(|&(place, line)| self.standing(place, line)).collect_vec();
        let omission = match placed.len() - rows.len() {
            0 => self.note_if(placed.is_empty(), "no-matches"),
            count => say!(WORDS, self.lang, "left-out", count),
        };
        let season = match &standings.season {
            Some(name) => self.typed(name),
            None => say!(WORDS, self.lang, "all-time"),
        };
        let matches = say!(WORDS, self.lang, "matches", count = standings.matches);
        Card {
            title: say!(WORDS, self.lang, "standings"),
            subtitle: phrase([self.league(&standings.league), season, matches]),
            blocks: if rows.is_empty() { Vec::new() } else { vec![Block { rows, ..Block::default() }] },
            footer: joined(" ", [omission, self.note_if(standings.simulated, "simulated")]),
        }
    }

    fn standing(self, place: usize, line: &StandingView) -> CardRow {
        CardRow {
            label: say!(WORDS, self.lang, "place-number", number = place),
            name: self.player(&line.name),
            detail: self.record(line.tally),
            figure: format!("{:.0}", line.rating),
        }
    }
}
