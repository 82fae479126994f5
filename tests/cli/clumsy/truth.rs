//! The people, the games that they really played, and the files that tell of those.

use itertools::Itertools;
use jiff::Timestamp;

use crate::replay::replay;

pub(super) struct Person {
    /// As the league has them, if it has them from the start.
    pub(super) listed_as: Option<&'static str>,
    /// As the sheet writes them.
    pub(super) nickname: &'static str,
    pub(super) misspelt: &'static str,
    pub(super) riot_id: &'static str,
}

const fn person(
    listed_as: Option<&'static str>,
    nickname: &'static str,
    misspelt: &'static str,
    riot_id: &'static str,
) -> Person {
    Person { listed_as, nickname, misspelt, riot_id }
}

/// Some are listed by Riot ID, some by the name before its tag, and some by a nickname that is nothing like it.
pub(super) const PEOPLE: [Person; 15] = [
    person(Some("달빛검객#KR1"), "달빛검객", "달빗검객", "달빛검객#KR1"),
    person(Some("Quiet Storm#EUW"), "Quiet Storm", "Quiet Strom", "Quiet Storm#EUW"),
    person(Some("초코우유#0707"), "초코우유", "초코우휴", "초코우유#0707"),
    person(Some("Ward Bot"), "Ward Bot", "Ward Bott", "Ward Bot#KR1"),
    person(Some("바나나킥"), "바나나킥", "바나나킼", "바나나킥#KR2"),
    person(Some("Last Hit"), "Last Hit", "Lats Hit", "Last Hit#NA1"),
    person(Some("구름빵"), "구름빵", "구름방", "Cloud Bread#KR7"),
    person(Some("감자장인"), "감자장인", "감자쟝인", "potato diff#KR1"),
    person(Some("Sparrow"), "Sparrow", "Sparow", "xX Wing Xx#1234"),
    person(Some("새벽"), "새벽", "새뱍", "before sunrise#KR3"),
    person(Some("Blue Buff"), "Blue Buff", "Blue Buf", "정글차이#KR1"),
    person(Some("치킨"), "치킨", "치퀸", "half and half#KR5"),
    person(Some("Minion"), "Minion", "Minoin", "cannon wave#OCE"),
    person(None, "손님", "손님", "손님#KR9"),
    person(None, "Visitor", "Visitor", "Visitor#KR9"),
];

/// The index of whoever goes by a name.
pub(super) fn who(name: &str) -> usize {
    let goes_by = |person: &Person| [person.nickname, person.misspelt, person.riot_id].contains(&name);
    PEOPLE.iter().position(goes_by).unwrap_or_else(|| panic!("nobody is called {name:?}"))
}

#[derive(Clone, Debug)]
pub(super) struct Played {
    /// Blue and red, each in the order of the roles.
    pub(super) teams: [Vec<usize>; 2],
    pub(super) winner: usize,
    pub(super) evening: Timestamp,
    /// In seconds. No two games have the same.
    pub(super) duration: u32,
    pub(super) scoreboard: Vec<[u32; 3]>,
    /// What the sheet has wrong of it for now.
    pub(super) slip: Option<Slip>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Slip {
    Winner,
    /// The name in this seat.
    Spelling(usize),
}

/// The winners and the losers.
pub(super) type Outcome = [Vec<usize>; 2];

impl Played {
    pub(super) fn outcome(&self) -> Outcome {
        [self.winner, 1 - self.winner].map(|side| self.teams[side].iter().copied().sorted().collect())
    }

    pub(super) fn replay(&self) -> Vec<u8> {
        let teams = self
            .teams
            .each_ref()
            .map(|team| team.iter().map(|&person| PEOPLE[person].riot_id.to_owned()).collect());
        replay(&teams, self.winner, self.duration, |seat| self.scoreboard[seat])
    }
}

/// How a group keeps its sheet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) has_dates: bool,
    pub(super) has_scoreboards: bool,
}

/// A row for each player of each game so far.
pub(super) fn sheet(games: &[Played], layout: Layout) -> Vec<u8> {
    let columns = |date: &str, rest: String, kda: String| {
        let date = layout.has_dates.then(|| date.to_owned());
        date.into_iter().chain([rest]).chain(layout.has_scoreboards.then_some(kda)).join(",") + "\n"
    };
    let mut text = columns("date", "match,team,player,result".to_owned(), "kills,deaths,assists".to_owned());
    for (index, game) in games.iter().enumerate() {
        let winner = game.winner ^ usize::from(game.slip == Some(Slip::Winner));
        for (seat, &person) in game.teams.iter().flatten().enumerate() {
            let Person { nickname, misspelt, .. } = PEOPLE[person];
            let name = if game.slip == Some(Slip::Spelling(seat)) { misspelt } else { nickname };
            let result = if seat / 5 == winner { "win" } else { "loss" };
            let rest = format!("{},{},{name},{result}", index + 1, seat / 5 + 1);
            text += &columns(
                &game.evening.strftime("%F").to_string(),
                rest,
                game.scoreboard[seat].iter().join(","),
            );
        }
    }
    text.into_bytes()
}

/// The game that starts on a line of [`sheet`].
pub(super) fn game_at(line: usize) -> usize {
    (line - 2) / 10
}
