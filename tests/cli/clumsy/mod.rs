//! True evenings, reported clumsily. However that is done, the league must end with exactly the games that were
//! played, and the people who played them.

mod organiser;
mod truth;

use evenmatch_app::{
    BalanceRequest, Export, Import, Keyed, ListPlayers, MatchView, Outcome, ProposalResult, RedoRequest,
    Sheet, UndoRequest,
};
use evenmatch_ops::Document;
use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::json;

use self::organiser::{Organiser, now, set_clock};
use self::truth::{Layout, PEOPLE, Played, Slip, sheet, who};

const MINUTE: i64 = 60;
const DAY: i64 = 24 * 60 * MINUTE;
/// 20:00 in Seoul on 2 March 2026.
const FIRST_EVENING: i64 = 1_772_449_200;
const EVENINGS: usize = 4;
const USUAL_SEEDS: std::ops::Range<u64> = 0..40;

struct Group {
    rng: Xoshiro256PlusPlus,
    organiser: Organiser,
    games: Vec<Played>,
    layout: Option<Layout>,
    /// The games whose replays are still to be dropped, and those that have been.
    late: Vec<usize>,
    dropped: Vec<usize>,
    /// How many replays of a game that had just been tapped rightly went in without a question.
    ordinary: usize,
}

impl Group {
    fn new(seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let layout = Layout { has_dates: rng.random_bool(0.7), has_scoreboards: rng.random_bool(0.4) };
        let layout = rng.random_bool(0.65).then_some(layout);
        set_clock(FIRST_EVENING - DAY);
        let mut organiser = Organiser::new();
        organiser.log.push(format!("seed {seed}, {layout:?}"));
        let tiers = ["Gold 2", "Silver 1", "Platinum 4"].iter().cycle();
        let members = PEOPLE.iter().filter_map(|person| person.listed_as);
        let roster = members.zip(tiers).map(|(name, tier)| format!("{name},{tier}\n")).join("");
        organiser.import(vec![Document::new(format!("name,tier\n{roster}").into_bytes())], &[]);
        Self { rng, organiser, games: Vec::new(), layout, late: Vec::new(), dropped: Vec::new(), ordinary: 0 }
    }

    fn chance(&mut self, probability: f64) -> bool {
        self.rng.random_bool(probability)
    }

    fn wait(&mut self, minutes: std::ops::Range<i64>) {
        set_clock(now().as_second() + MINUTE * self.rng.random_range(minutes));
    }

    fn evening(&mut self, starts: i64) {
        set_clock(starts - 3 * 60 * MINUTE);
        if self.chance(0.5) {
            self.drop_late_replays();
        }
        set_clock(starts);
        let members = PEOPLE.iter().filter_map(|person| person.listed_as).collect_vec();
        let count = self.rng.random_range(10..=12);
        let present = members.sample(&mut self.rng, count).copied().collect_vec();
        let keeps_replays = self.layout.is_none() || self.chance(0.6);
        for game in 0..self.rng.random_range(2..=4) {
            let offered = self.make_teams(&present, game == 0);
            self.play(offered, keeps_replays);
        }
        if self.chance(0.4) {
            self.drop_late_replays();
        }
        if self.chance(0.7) {
            self.import_sheet();
        }
    }

    fn make_teams(&mut self, present: &[&str], is_first: bool) -> [Vec<usize>; 2] {
        self.wait(2..10);
        let next_game = *["fresh", "keep_teams", "swap_sides"].choose(&mut self.rng).unwrap();
        let request = |next_game: &str| {
            let attendance = if is_first { json!([{ "set": present }]) } else { json!([]) };
            let request =
                json!({ "attendance": attendance, "next_game": next_game, "seed": self.games.len() });
            serde_json::from_value::<BalanceRequest>(request).unwrap()
        };
        // Teams cannot be kept if there was no game, or if someone in it is not on the list.
        let kept = self.organiser.attempt(request(if is_first { "fresh" } else { next_game })).ok();
        let offered = kept.and_then(|kept| kept.into_evening().ok());
        let evening = offered.unwrap_or_else(|| self.organiser.run(request("fresh")).evening);
        let proposal = serde_json::to_value(evening.view.proposal).unwrap();
        self.organiser.offered.push((now(), self.games.len()));
        [0, 1].map(|side| {
            let players = proposal["splits"][0]["teams"][side]["players"].as_array().unwrap();
            players.iter().map(|player| who(player["name"].as_str().unwrap())).collect()
        })
    }

    fn play(&mut self, offered: [Vec<usize>; 2], keeps_replay: bool) {
        let evening = now();
        let mut teams = offered.clone();
        let mut seat = || self.rng.random_range(0..5);
        let [one, other, third] = [seat(), seat(), seat()];
        match self.rng.random_range(0..10) {
            0 => {
                let outside =
                    (0..PEOPLE.len()).filter(|person| !offered.concat().contains(person)).collect_vec();
                teams[third % 2][one] = *outside.choose(&mut self.rng).unwrap();
            }
            1 => {
                let [blue, red] = &mut teams;
                std::mem::swap(&mut blue[one], &mut red[other]);
            }
            2 => teams[third % 2].swap(one, other),
            _ => {}
        }
        let is_swapped = self.chance(0.2);
        if is_swapped {
            teams.reverse();
        }
        let index = self.games.len();
        let slip = *[Slip::Winner, Slip::Spelling(one + 5 * (other % 2))].choose(&mut self.rng).unwrap();
        let game = Played {
            teams,
            winner: self.rng.random_range(0..2),
            evening,
            duration: 1500 + 7 * index as u32,
            scoreboard: (0..10).map(|_| [(); 3].map(|()| self.rng.random_range(0..15))).collect(),
            slip: self.chance(0.25).then_some(slip),
        };
        self.organiser.log.push(format!(
            "{}: game {index}, offered {offered:?}, {:?} won by {}, {:?}",
            now(),
            game.teams,
            game.winner,
            game.slip
        ));
        let winner = game.winner ^ usize::from(is_swapped);
        let is_as_offered = game.teams == offered;
        self.games.push(game);
        self.wait(30..45);

        let is_tapped_rightly = self.chance(0.8) && self.tap(winner);
        if keeps_replay && self.chance(0.6) {
            let is_ordinary = is_tapped_rightly && is_as_offered && self.knows_accounts(index);
            let asked = self.drop_replays(vec![index]);
            assert!(
                !is_ordinary || asked == 0,
                "{}\nan ordinary replay was questioned",
                self.organiser.log.join("\n")
            );
            self.ordinary += usize::from(is_ordinary);
        } else if keeps_replay {
            self.late.push(index);
        }
    }

    /// Says whether the tap that stands is right.
    fn tap(&mut self, winner: usize) -> bool {
        let is_right = self.chance(0.8);
        let result = ProposalResult {
            winner: Some(winner ^ usize::from(!is_right)),
            game: Some(0),
            ..ProposalResult::default()
        };
        let number = self.organiser.run(Keyed { request: result, key: None }).game.number;
        self.organiser.recorded_for.insert(number, self.games.len() - 1);
        self.organiser.log.push(format!("  tapped as match {number}, rightly: {is_right}"));
        if !self.chance(if is_right { 0.1 } else { 0.4 }) {
            return is_right;
        }
        self.organiser.run(UndoRequest::default());
        if self.chance(0.3) {
            self.organiser.run(RedoRequest::default());
            return is_right;
        }
        self.tap(winner)
    }

    fn knows_accounts(&self, game: usize) -> bool {
        let players = self.organiser.run(ListPlayers);
        let names =
            players.iter().flat_map(|player| player.aliases.iter().chain([&player.name])).collect_vec();
        let mut people = self.games[game].teams.iter().flatten().map(|&person| &PEOPLE[person]);
        people.all(|person| {
            person.riot_id.starts_with(person.nickname) || names.iter().any(|name| *name == person.riot_id)
        })
    }

    /// In any order, together or one by one, and with some that were dropped before.
    fn drop_late_replays(&mut self) {
        let mut games = std::mem::take(&mut self.late);
        games.extend(self.dropped.choose(&mut self.rng));
        games.shuffle(&mut self.rng);
        let size = self.rng.random_range(1..=4);
        for games in games.chunks(size) {
            self.drop_replays(games.to_vec());
        }
    }

    fn drop_replays(&mut self, games: Vec<usize>) -> usize {
        let file = |&game: &usize| {
            let name = if self.rng.random_bool(0.8) {
                format!("KR-{}.rofl", 7_000_000 + game)
            } else {
                "내전.rofl".to_owned()
            };
            Document { name, ..Document::new(self.games[game].replay()) }
        };
        let files = games.iter().map(file).collect();
        self.organiser.log.push(format!("{}: replays of {games:?}", now()));
        self.dropped.extend(games);
        self.import(files)
    }

    /// With most of the slips of its last copy put right.
    fn import_sheet(&mut self) {
        let Some(layout) = self.layout else { return };
        let slips = self.games.iter().positions(|game| game.slip.is_some()).collect_vec();
        self.organiser.log.push(format!("{}: the sheet, with slips in {slips:?}", now()));
        self.import(vec![Document {
            name: "games.csv".to_owned(),
            ..Document::new(sheet(&self.games, layout))
        }]);
        for game in slips {
            if self.chance(0.7) {
                self.games[game].slip = None;
            }
        }
    }

    /// Sometimes the import is undone, and then redone or made again. Gives how many questions it first had.
    fn import(&mut self, files: Vec<Document>) -> usize {
        self.wait(1..3);
        let before = self.state();
        let taken_before = self.organiser.recorded_for.clone();
        let (_, asked) = self.organiser.import(files.clone(), &self.games);
        let after = self.state();
        if after != before && self.chance(0.2) {
            self.organiser.log.push("  undone".to_owned());
            self.organiser.run(UndoRequest::default());
            let taken_for = std::mem::replace(&mut self.organiser.recorded_for, taken_before);
            assert_eq!(self.state(), before, "{}", self.organiser.log.join("\n"));
            if self.chance(0.5) {
                self.organiser.run(RedoRequest::default());
                self.organiser.recorded_for = taken_for;
                assert_eq!(self.state(), after, "{}", self.organiser.log.join("\n"));
            } else {
                self.organiser.import(files, &self.games);
            }
        }
        asked
    }

    /// The matches that count, and everyone's names.
    fn state(&self) -> (String, Vec<(String, Vec<String>)>) {
        let players = self.organiser.run(ListPlayers).into_iter().map(|player| (player.name, player.aliases));
        (self.organiser.run(Export { table: Some(Sheet::Matches), period: None }), players.collect())
    }

    fn check(&mut self) {
        let log = self.organiser.log.join("\n");
        let outcome = |game: &MatchView| {
            [Outcome::Win, Outcome::Loss].map(|outcome| {
                let team = game.teams.iter().find(|team| team.outcome == outcome).unwrap();
                team.players.iter().map(|seat| who(&seat.name)).sorted().collect_vec()
            })
        };
        let matches = self.organiser.matches();
        let played = self.games.iter().map(Played::outcome).sorted().collect_vec();
        assert_eq!(matches.iter().map(outcome).sorted().collect_vec(), played, "{log}");

        let with_replays = matches.iter().filter_map(|game| Some((game.duration?, outcome(game))));
        let replays =
            self.dropped.iter().unique().map(|&game| (self.games[game].duration, self.games[game].outcome()));
        assert_eq!(with_replays.sorted().collect_vec(), replays.sorted().collect_vec(), "{log}");

        let has_played = |person: &usize| played.iter().flatten().flatten().contains(person);
        let people =
            (0..PEOPLE.len()).filter(|person| PEOPLE[*person].listed_as.is_some() || has_played(person));
        let players =
            self.organiser.run(ListPlayers).iter().map(|player| who(&player.name)).sorted().collect_vec();
        assert_eq!(players, people.collect_vec(), "{log}");

        let before = self.state();
        let files = vec![Document::new(before.0.clone().into_bytes())];
        let report = self.organiser.run(Import { files, ..Import::default() });
        assert_eq!((report.repeats, self.state()), (played.len(), before), "{log}");
    }
}

/// Gives how many ordinary replays there were.
fn month(seed: u64) -> usize {
    let mut group = Group::new(seed);
    let mut starts = FIRST_EVENING;
    for _ in 0..EVENINGS {
        group.evening(starts);
        starts += DAY * group.rng.random_range(1..=3);
    }
    set_clock(starts);
    group.drop_late_replays();
    for game in &mut group.games {
        game.slip = None;
    }
    group.import_sheet();
    group.check();
    group.ordinary
}

/// `EVENMATCH_SEEDS=100..1000` plays others.
#[test]
fn a_clumsily_reported_month_ends_with_exactly_its_games_and_its_people() {
    let seeds = std::env::var("EVENMATCH_SEEDS").map_or(USUAL_SEEDS, |range| {
        let (from, to) = range.split_once("..").unwrap();
        from.parse().unwrap()..to.parse().unwrap()
    });
    let attempt = |seed| std::panic::catch_unwind(|| month(seed)).map_err(|_| seed);
    let months: Vec<_> = seeds.clone().map(attempt).collect();
    let (ordinary, failed): (Vec<_>, Vec<_>) = months.into_iter().partition_result();
    assert_eq!(failed, [0; 0], "these seeds failed");
    assert!(ordinary.iter().sum::<usize>() >= seeds.count() / 2, "too few ordinary replays were tried");
}
