//! A league of made-up players, to look around in.

use evenmatch_league::simulate::Group;
use evenmatch_league::{Evening, Record, Roster, Seconds, Settings, Strengths, Vote, Yardstick};
use evenmatch_report::{Lang, say};
use itertools::Itertools;
use jiff::Timestamp;

use crate::advice::voter_of;
use crate::archive::LeagueExport;
use crate::error::message;
use crate::{App, Error, LeagueView, Result, WORDS, blocking};

const PLAYERS: usize = 20;
const EVENINGS: i64 = 40;
const GAMES_AN_EVENING: i64 = 3;
const BETWEEN_EVENINGS: Seconds = 3 * 86_400;
const BETWEEN_GAMES: Seconds = 50 * 60;
const VOTERS_A_GAME: usize = 4;

impl App {
    /// Creates a simulated league of 20 players and 120 games, which the league itself balanced.
    /// Its name and its players' are in `lang`. If it is there already, that one is returned.
    pub async fn demo(&self, lang: Lang, seed: u64, now: Timestamp) -> Result<LeagueView> {
        let name = say!(WORDS, lang, "demo-name");
        if let Some(league) = self.leagues().await?.into_iter().find(|league| league.name == name) {
            return Some(league)
                .filter(|league| league.simulated)
                .ok_or_else(|| Error::Conflict(message!("league-exists", name = &name)));
        }
        self.demo_called(name, lang, seed, now).await
    }

    /// As [`Self::demo`], for one visitor of a server, whose league is nobody else's.
    pub async fn own_demo(&self, lang: Lang, seed: u64, now: Timestamp) -> Result<LeagueView> {
        let name = self.free_league_name(&say!(WORDS, lang, "own-demo-name")).await?;
        self.demo_called(name, lang, seed, now).await
    }

    async fn demo_called(&self, name: String, lang: Lang, seed: u64, now: Timestamp) -> Result<LeagueView> {
        let export = blocking(move || {
            simulate(name, lang, seed, now.as_second()).expect("the default rules can be simulated")
        })
        .await;
        Ok(self.restore_leagues(vec![export]).await?.swap_remove(0).0)
    }
}

fn simulate(name: String, lang: Lang, seed: u64, now: Seconds) -> Option<LeagueExport> {
    let settings = Settings { simulated: true, ..Settings::default() };
    let rules = settings.rules().ok()?;
    let mut group = Group::new(rules.clone(), PLAYERS, seed)?;
    let mut players = group.roster().players().to_vec();
    let names = say!(WORDS, lang, "demo-players");
    players.iter_mut().zip(names.split(',')).for_each(|(player, name)| player.name = name.trim().to_owned());
    let roster = Roster::new(players.clone());
    let yardstick = Yardstick::new(&rules, &roster, settings.champion_pool);

    let created_at = now - EVENINGS * BETWEEN_EVENINGS;
    let (mut strengths, mut matches, mut votes) = (Strengths::default(), Vec::new(), Vec::new());
    for (number, (evening, index)) in (1..).zip((0..EVENINGS).cartesian_product(0..GAMES_AN_EVENING)) {
        let (at, present) =
            (created_at + evening * BETWEEN_EVENINGS + index * BETWEEN_GAMES, group.turn_up());
        let mut game = group.teams(&yardstick, &strengths, &present, at)?;
        group.play(&mut game);
        group.score(&mut game);
        strengths.record(&yardstick, &game);
        votes.extend(present[..VOTERS_A_GAME].iter().map(|&id| Vote {
            number,
            voter: voter_of(id),
            fair: group.feels_fair(&game),
        }));
        matches.push(Record::new(number, game, number, at));
    }
    Some(LeagueExport { name, created_at, settings, players, matches, votes, evening: Evening::default() })
}
