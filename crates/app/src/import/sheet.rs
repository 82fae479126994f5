//! Match sheets. A match in one is known by its content, and by which repeat of that content it is
//! in its file: the sheet's own match numbers mean nothing outside it.

use std::collections::{HashMap, HashSet};

use evenmatch_balance::Rules;
use evenmatch_import::matches::{self, MatchFile, SheetMatch};
use evenmatch_import::name;
use evenmatch_league::{Game, Performance, PlayerId, Seat, Seconds, Source, Team, Tier};
use evenmatch_ops::Describe;
use evenmatch_ops::names::role_id;
use evenmatch_words::Result;
use itertools::Itertools;

use super::{Batch, champion_name};
use crate::session::Session;
use crate::{Note, digest};

/// When, who with whom, and in what order they finished. Roles and figures may be filled in later
/// without making it another game.
type Content<T> = (Option<Seconds>, Vec<(usize, Vec<T>)>);

fn content<T: Ord>(game: &Game, identify: impl Fn(PlayerId) -> T) -> Content<T> {
    ((!game.undated).then_some(game.played_at), game.result_by(identify))
}

/// A sheet's match, with the sheet's own player numbers.
struct Row {
    game: Game,
    /// From the names as the sheet writes them, so it outlasts corrections and deletions.
    key: String,
}

/// A match file, with its matches as a league has them.
pub(super) struct Sheet {
    file: MatchFile,
    rows: Vec<Row>,
}

impl Sheet {
    pub(super) fn new(file: MatchFile, rules: &Rules, now: Seconds) -> Self {
        Self { rows: rows(&file, rules, now), file }
    }
}

impl Session {
    pub(super) async fn import_sheets(
        &mut self,
        sheets: Vec<(Sheet, String)>,
        batch: &mut Batch,
    ) -> Result<()> {
        if sheets.is_empty() {
            return Ok(());
        }
        let mut records = self.db.matches_during(Seconds::MIN..Seconds::MAX).await?;
        records.retain(|record| record.last_step().is_some());
        let mut keys: HashSet<String> = records.iter().flat_map(|record| record.keys.clone()).collect();
        // By player too, a match is known under a player's other names, or in the league's own CSV.
        let mut known: HashMap<_, usize> =
            records.into_iter().map(|record| content(&record.game, |id| id)).counts();
        for (Sheet { file: sheet, rows }, name) in sheets {
            batch.report.notes.extend(
                sheet
                    .notes()
                    .iter()
                    .map(|note| Note { code: "sheet-note", text: note.describe() }.about(&name)),
            );
            let mut repeats = HashMap::new();
            let mut ids = sheet.players().iter().map(|name| self.people.exact(name)).collect_vec();
            for (Row { mut game, key }, written) in rows.into_iter().zip(sheet.matches()) {
                let is_new = keys.insert(key.clone());
                if is_new {
                    self.create_players(&sheet, written, &mut ids)?;
                } else if game.seats().any(|seat| ids[seat.player.index()].is_none()) {
                    // One of its players has since been deleted, and must not come back.
                    batch.report.repeats += 1;
                    continue;
                }
                game.seats_mut()
                    .for_each(|seat| seat.player = ids[seat.player.index()].unwrap_or(seat.player));
                let content = content(&game, |id| id);
                let repeat = *repeats.entry(content.clone()).and_modify(|count| *count += 1).or_insert(1);
                let had = known.entry(content).or_default();
                if is_new && repeat > *had {
                    *had += 1;
                    self.stamp_fits(&mut game);
                    batch.add(game, vec![key]);
                } else {
                    batch.report.repeats += 1;
                }
            }
        }
        Ok(())
    }

    /// Creates a match's new players in the sheet's order, and takes a tier for those without one.
    fn create_players(
        &mut self,
        sheet: &MatchFile,
        game: &SheetMatch,
        ids: &mut [Option<PlayerId>],
    ) -> Result<()> {
        for seat in game.teams.iter().flat_map(|team| &team.seats).sorted_by_key(|seat| seat.player) {
            let id = match ids[seat.player.index()] {
                Some(id) => id,
                None => *ids[seat.player.index()].insert(self.people.create(sheet.name(seat.player))?),
            };
            if let Some(rank) =
                seat.tier.filter(|_| self.people.roster().get(id).is_some_and(|player| player.tier.is_none()))
            {
                let tier = Tier::of(rank, self.rules());
                self.people.edit(id, |player| player.tier = Some(tier));
            }
        }
        Ok(())
    }
}

fn rows(sheet: &MatchFile, rules: &Rules, now: Seconds) -> Vec<Row> {
    let keys = sheet.players().iter().map(|name| name::key(name)).collect_vec();
    let prior = |rank| matches::prior(rules, Tier::of(rank, rules).points(rules)?);
    let seat = |seat: &matches::Seat| Seat {
        // Every seat keeps its own, since voiding a player's first match makes another the first.
        prior: seat.tier.and_then(prior).map(|rating| rating.0),
        performance: seat.stats.as_ref().map(|stats| {
            let (champion, kills, deaths, assists) =
                (stats.champion.as_deref().map(champion_name), stats.kills, stats.deaths, stats.assists);
            Box::new(Performance { champion, kills, deaths, assists, ..Performance::default() })
        }),
        ..Seat::new(seat.player, seat.role.map(|role| role_id(rules, role)))
    };
    let mut repeats = HashMap::new();
    let rows = sheet.matches().iter().map(|written| {
        let teams = written.teams.iter().map(|team| {
            let seats = team.seats.iter().sorted_by_key(|seat| seat.role).map(seat);
            Team::new(team.rank, seats.collect())
        });
        let played_at = written.when.map_or(now, |when| matches::time(when).seconds());
        let game = Game::new(played_at, Source::Sheet, teams.collect());
        let game =
            Game { undated: written.when.is_none(), first_side: written.sides_named.then_some(0), ..game };
        let content =
            serde_json::to_string(&content(&game, |id| &keys[id.index()])).expect("it is plain data");
        let content = digest(&content);
        let repeat = *repeats.entry(content.clone()).and_modify(|count| *count += 1).or_insert(1);
        Row { game, key: format!("sheet:{content}:{repeat}") }
    });
    rows.collect()
}
