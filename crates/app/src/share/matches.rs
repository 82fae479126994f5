//! One result, or a list of them.

use evenmatch_league::{MatchNumber, Outcome, Performance};
use evenmatch_ops::names::{role_name_by_id, side_name};
use evenmatch_words::{Lang, Result, say};
use itertools::Itertools;

use super::card::{joined, phrase};
use super::{Block, Card, CardRow, Shared, WORDS, Wording};
use crate::evening::spoken_champion;
use crate::{League, LeagueOperation, LeagueView, MatchSeat, MatchTeam, MatchView, Privilege, signed_points};

/// Words a result: who won, the line-ups, and what it did in the table.
pub struct ShareMatch(pub MatchNumber);

impl LeagueOperation for ShareMatch {
    const NEEDS: Privilege = Privilege::Member;
    type Output = Shared;

    async fn run(self, league: League) -> Result<Shared> {
        let (mut session, _) = league.read_derived().await?;
        let record = session.record(self.0).await?;
        let game = session.match_view(record).await?;
        Ok(Shared::result(&game, &LeagueView::of(session.db.league())?, league.call.voice.lang))
    }
}

impl Shared {
    /// One match in full.
    pub fn result(game: &MatchView, league: &LeagueView, lang: Lang) -> Self {
        Self::new(lang, |wording| Card {
            title: wording.verdict(game),
            subtitle: phrase([
                wording.league(&league.name),
                wording.periods([game]),
                say!(WORDS, lang, "match", number = game.number),
            ]),
            blocks: wording.teams(game, league),
            footer: phrase([wording.mvp(game), wording.note_if(league.simulated, "simulated")]),
        })
    }

    /// One match under a title of its own, for a chat that knows whose league it is.
    pub(crate) fn notice(title: String, game: &MatchView, league: &LeagueView, lang: Lang) -> String {
        let card = |wording: Wording| Card {
            title: title.clone(),
            subtitle: String::new(),
            blocks: wording.teams(game, league),
            footer: phrase([wording.mvp(game), wording.note_if(league.simulated, "simulated")]),
        };
        Self::new(lang, card).chat
    }

    /// A line for each match.
    pub fn history(games: &[MatchView], league: &LeagueView, lang: Lang) -> Self {
        Self::new(lang, |wording| {
            let row = |game: &MatchView| CardRow {
                label: say!(WORDS, lang, "match-number", number = game.number),
                ..wording.game_row(game)
            };
            Card {
                title: say!(WORDS, lang, "history"),
                subtitle: phrase([wording.league(&league.name), wording.periods(games)]),
                blocks: vec![Block { rows: games.iter().map(row).collect(), ..Block::default() }],
                footer: joined(
                    " ",
                    [
                        wording.note_if(games.is_empty(), "no-matches"),
                        wording.note_if(league.simulated, "simulated"),
                    ],
                ),
            }
        })
    }
}

/// The team that won, and its side. A void match has none.
fn winner(game: &MatchView) -> Option<(usize, &MatchTeam)> {
    game.teams.iter().find_position(|team| team.outcome == Outcome::Win).filter(|_| !game.void)
}

impl Wording {
    /// Who won, and who they were.
    pub(super) fn game_row(self, game: &MatchView) -> CardRow {
        let winners = winner(game).map_or(&[][..], |(_, team)| &team.players);
        let names = winners.iter().map(|seat| self.player(&seat.name)).collect_vec();
        // The verdict names a lone winner already.
        let detail = if names.len() > 1 { names.join(", ") } else { String::new() };
        CardRow { name: self.verdict(game), detail, ..CardRow::default() }
    }

    fn mvp(self, game: &MatchView) -> String {
        let names = game.votes.mvps().map(|nominee| self.player(&nominee.name)).join(", ");
        if names.is_empty() || game.void { String::new() } else { say!(WORDS, self.lang, "mvp", names) }
    }

    fn verdict(self, game: &MatchView) -> String {
        let Some((side, team)) = winner(game) else {
            return say!(WORDS, self.lang, if game.void { "void" } else { "drawn" });
        };
        let side = match &team.players[..] {
            [alone] => self.player(&alone.name),
            _ => side_name(side, game.teams.len(), self.lang),
        };
        say!(WORDS, self.lang, "side-won", side)
    }

    /// Two teams keep their sides, and more come in the order of their places.
    fn teams(self, game: &MatchView, league: &LeagueView) -> Vec<Block> {
        let count = game.teams.len();
        let mut teams = game.teams.iter().enumerate().collect_vec();
        if count > 2 {
            teams.sort_by_key(|(_, team)| team.rank);
        }
        let block = |(side, team): (usize, &MatchTeam)| Block {
            heading: side_name(side, count, self.lang),
            figure: self.team_result(team, count),
            side: (count == 2).then_some(side),
            rows: team.players.iter().map(|seat| self.seat(seat, league)).collect(),
        };
        teams.into_iter().map(block).collect()
    }

    fn team_result(self, team: &MatchTeam, teams: usize) -> String {
        let result = match team.outcome {
            _ if teams > 2 => say!(WORDS, self.lang, "place", rank = team.rank),
            Outcome::Win => say!(WORDS, self.lang, "won"),
            Outcome::Draw => say!(WORDS, self.lang, "drew"),
            Outcome::Loss => say!(WORDS, self.lang, "lost"),
        };
        match team.score {
            Some(score) => format!("{result} ({score})"),
            None => result,
        }
    }

    fn seat(self, seat: &MatchSeat, league: &LeagueView) -> CardRow {
        let rules = &league.game;
        let role = seat.role.as_deref().map(|id| role_name_by_id(rules, id, self.lang));
        let points = seat.points.map(|points| format!("{} ({})", points.after, signed_points(points.gain())));
        CardRow {
            label: self.typed(role.unwrap_or_default()),
            name: self.player(&seat.name),
            detail: seat.performance.as_ref().map(|line| self.performance(line)).unwrap_or_default(),
            figure: points.unwrap_or_default(),
        }
    }

    fn performance(self, line: &Performance) -> String {
        let champion = line.champion.as_deref().map(|name| self.typed(&spoken_champion(name, self.lang)));
        let kda = match (line.kills, line.deaths, line.assists) {
            (Some(kills), Some(deaths), Some(assists)) => Some(format!("{kills}/{deaths}/{assists}")),
            _ => None,
        };
        champion.into_iter().chain(kda).join(" ")
    }
}
