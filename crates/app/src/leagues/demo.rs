//! A league of made-up players, to look around in.

use evenmatch_league::simulate::{Group, Scoreboards};
use evenmatch_league::{DAY, Game, PlayerId, Record, Roster, Seconds, Settings, Strengths, Vote, Yardstick};
use evenmatch_store::export::Archive;
use evenmatch_words::{Lang, Result, problem, say};
use itertools::Itertools;
use serde::Deserialize;
use utoipa::IntoParams;

use super::archive::restore_all;
use super::{CreatedLeague, ListLeagues};
use crate::advice::voter_of;
use crate::{Call, Operation, WORDS, blocking};

const PLAYERS: usize = 20;
const EVENINGS: i64 = 40;
const GAMES_AN_EVENING: i64 = 3;
const BETWEEN_EVENINGS: Seconds = 3 * DAY;
const BETWEEN_GAMES: Seconds = 50 * 60;
const VOTERS_A_GAME: usize = 4;
const USUAL_SEED: u64 = 1;

/// Creates a simulated league of 20 players and 120 games, which the league itself balanced. Its name and
/// its players' are in the caller's language.
#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
pub struct Demo {
    /// Picks the players and their luck. By default 1.
    pub seed: Option<u64>,
    /// Gives the one that an earlier request like this made, if the caller can open it, instead of another.
    pub reuse: bool,
}

impl Operation for Demo {
    type Output = CreatedLeague;

    async fn run(self, call: Call) -> Result<CreatedLeague> {
        let lang = call.voice.lang;
        let name = say!(WORDS, lang, if self.reuse { "demo-name" } else { "own-demo-name" });
        if self.reuse {
            let mut leagues = ListLeagues.run(call.clone()).await?.leagues.into_iter();
            match leagues.find(|(league, _)| league.name == name) {
                Some((league, _)) if league.simulated => {
                    return Ok(CreatedLeague { league, link: None, evening: None });
                }
                Some(_) => return Err(problem!(LeagueExists, name)),
                None => {}
            }
        }
        call.app.check_room(&call.actor, 1).await?;
        let seed = self.seed.unwrap_or(USUAL_SEED);
        let now = call.now;
        let archive =
            blocking(move || simulate(name, lang, seed, now).expect("the default rules can be simulated"))
                .await;
        Ok(restore_all(vec![archive], false, &call).await?.leagues.swap_remove(0).created)
    }
}

fn simulate(name: String, lang: Lang, seed: u64, now: Seconds) -> Option<Archive> {
    let settings = Settings { simulated: true, ..Settings::default() };
    let rules = settings.rules().ok()?;
    let mut group = Group::new(rules.clone(), PLAYERS, seed)?;
    let mut players = group.roster().players().to_vec();
    let names = say!(WORDS, lang, "demo-players");
    players.iter_mut().zip(names.split(',')).for_each(|(player, name)| player.name = name.trim().to_owned());
    let roster = Roster::new(players.clone());
    let yardstick = Yardstick::new(&rules, &roster, &settings);

    let created_at = now - EVENINGS * BETWEEN_EVENINGS;
    let mut strengths = Strengths::default();
    let mut matches = Vec::new();
    let mut votes = Vec::new();
    for (number, (evening, index)) in (1..).zip((0..EVENINGS).cartesian_product(0..GAMES_AN_EVENING)) {
        let at = created_at + evening * BETWEEN_EVENINGS + index * BETWEEN_GAMES;
        let present = group.turn_up();
        let mut game = group.teams(&yardstick, &strengths, &present, at)?;
        group.play(&mut game);
        group.score(&mut game, Scoreboards::Honest);
        strengths.record(&yardstick, &game);
        votes.extend(present[..VOTERS_A_GAME].iter().map(|&id| Vote {
            number,
            voter: voter_of(id),
            fair: Some(group.feels_fair(&game)),
            mvp: best_winner(&game),
        }));
        matches.push(Record::new(number, game, number, at));
    }
    Some(Archive {
        name,
        created_at,
        settings,
        players,
        matches,
        votes,
        events: Vec::new(),
        cups: Vec::new(),
    })
}

/// Made-up voters go by the scoreboard.
fn best_winner(game: &Game) -> Option<PlayerId> {
    let winners = game.teams.iter().min_by_key(|team| team.rank)?;
    let best = winners.seats.iter().max_by_key(|seat| seat.performance.as_ref().and_then(|line| line.kills));
    best.map(|seat| seat.player)
}
