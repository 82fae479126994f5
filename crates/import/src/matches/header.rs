//! What a header means. Plain ones are listed; those of a side are made of parts, as in `blue_top`.

use evenmatch_balance::{RoleId, Rules};
use itertools::Itertools;

use crate::name;
use crate::statistics::{StatisticId, StatisticWords};

/// A column that belongs to no one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Match,
    /// Tells matches apart together with others of its kind, as season and round do.
    Stage,
    Date,
    Clock,
    Team,
    Side,
    Player,
    Place,
    Result,
    Winner,
    Score,
    Draw,
    Neutral,
    Role,
    Tier,
    Champion,
    Kda,
    /// How long the game took.
    Length,
}

/// Each field's headers, the most trusted first. A header may be listed twice: the values under
/// `position` or `rank` then decide.
const FIELDS: &[(Field, &str)] = &[
    (
        Field::Match,
        "match matchid gameid contestid raceid matchno matchnumber gameno gamenumber gamenum 경기id 게임id 매치id 경기번호 게임번호 매치번호 game contest race 경기 게임 매치 판 contestname racename",
    ),
    (Field::Stage, "season year tournament event eventid round heat set 시즌 대회 회차 차수 라운드 세트"),
    (
        Field::Date,
        "datetime utcdatetime date matchdate gamedate tourneydate contestdate racedate eventdate utcdate dateutc playedat playedon 일시 경기일시 날짜 일자 경기일 경기날짜 경기일자 게임날짜 startdate starttime startedat starttimeseconds gamecreation timestamp 타임스탬프 createdat kickoff when day played time timeseconds 시간 시각 year",
    ),
    (Field::Clock, "starttime kickoff utctime 시작시간 시작시각 시각 time 시간"),
    (Field::Team, "team teamname 팀 팀명 팀이름 소속팀 teamid teamno 팀번호 squad"),
    (Field::Side, "side teamside 진영 사이드 color colour homeaway"),
    (
        Field::Player,
        "player playername riotid summoner summonername nickname handle username userscreenname user contestant competitor participant entrant driver drivername athlete 플레이어 선수 선수명 소환사 소환사명 소환사이름 닉네임 롤닉 롤닉네임 참가자 유저 name nick 이름 성명 닉 아이디 playerid userid driverid",
    ),
    (
        Field::Place,
        "place placement placing positionorder finish finishposition finishingposition 순위 등수 rank position pos standing ranking 랭크",
    ),
    (
        Field::Result,
        "result outcome ftr res fulltimeresult matchresult gameresult winloss winlose wl 결과 승패 경기결과 승패여부 승리여부 win won iswin iswinner victory 승리 승 winner",
    ),
    (
        Field::Winner,
        "winner winnername winningteam winnerteam winteam teamwon winningside winnerside 승리팀 승자 이긴팀 승팀 승리진영 우승팀 우승 winnerid mapwinner matchwinner",
    ),
    (
        Field::Score,
        "teamscore 팀점수 팀스코어 score finalscore ft points pts totalscore goals 점수 스코어 득점",
    ),
    (Field::Draw, "draw isdraw drawn tie tied 무승부 무"),
    (Field::Neutral, "neutral neutralsite neutralvenue isneutral 중립"),
    (Field::Role, "role lane teamposition position pos line 포지션 라인 역할"),
    (Field::Tier, "tier soloranktier 티어 솔랭 솔랭티어 현재티어 rank 랭크"),
    (Field::Champion, "champion championname champ hero agent character pick 챔피언 챔프 영웅 요원 픽"),
    (Field::Kda, "kda killsdeathsassists 킬뎃 킬뎃어시 킬데스어시 킬데스어시스트"),
    (
        Field::Length,
        "seconds secs sec durationseconds durationsec durations durationms lengthseconds 초 duration gameduration matchduration length gamelength matchlength durationminutes durationmin lengthminutes 게임시간 게임길이 경기길이 진행시간 소요시간 플레이시간 플레이타임 minutes mins 분 경기시간 gametime matchtime time 시간",
    ),
];

/// `stat:saves` heads a statistic of just that name, whatever the rule set declares.
const STATISTIC_MARK: &str = "stat";
/// The headers that a league writes, which keep their meanings under any rule set.
const RESERVED: [&str; 9] =
    ["match", "date", "team", "player", "rank", "role", "champion", "season", "seconds"];

/// A way to tell two sides apart, the most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Pair {
    BlueRed,
    HomeAway,
    WhiteBlack,
    RadiantDire,
    Numbered,
    WinnerLoser,
    PlayerOpponent,
}

impl Pair {
    /// Whether one of the sides could have an advantage of its own.
    pub(super) fn is_named(self) -> bool {
        self < Self::Numbered
    }

    /// The usual word for one of the sides.
    pub(super) fn word(self, side: usize) -> &'static str {
        let words = PAIRS.iter().find(|(pair, _)| *pair == self).map(|(_, sides)| sides[side]);
        words.and_then(|words| words.split(' ').next()).unwrap_or_default()
    }
}

const PAIRS: &[(Pair, [&str; 2])] = &[
    (Pair::BlueRed, ["blue 블루 블 청 파랑", "red 레드 레 홍 빨강"]),
    (Pair::HomeAway, ["home host 홈", "away visitor visitors visiting road guest 원정 어웨이"]),
    (Pair::WhiteBlack, ["white 백", "black 흑"]),
    (Pair::RadiantDire, ["radiant", "dire"]),
    (Pair::Numbered, ["a one first left", "b two second right"]),
    (
        Pair::WinnerLoser,
        [
            "winner winners winning win won 승자 승리자 승리 이긴 승",
            "loser losers losing lose loss lost 패자 패배자 패배 진 패",
        ],
    ),
    (Pair::PlayerOpponent, ["", "opponent opp 상대방 상대"]),
];

/// What a side's column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Holds {
    List,
    Player,
    Name,
    Team,
    Id,
    Score,
    Result,
    Tier,
    Champion,
    Kda,
}

const NOUNS: &[(Holds, &str)] = &[
    (Holds::List, "players members lineup roster names 명단 멤버 팀원 선수들"),
    (Holds::Player, "player member user fighter p 선수 플레이어 소환사"),
    (Holds::Name, "name nickname username handle 이름 닉네임 명"),
    (Holds::Team, "team side club t 팀 진영"),
    (Holds::Id, "id"),
    (Holds::Score, "score scores goals goal points pts runs rounds sets maps 점수 스코어 득점"),
    (Holds::Result, "result outcome wins victories 결과 승패 여부 승수"),
    (Holds::Tier, "tier 티어"),
    (Holds::Champion, "champion champ hero pick 챔피언 챔프 픽"),
    (Holds::Kda, "kda"),
];

/// Abbreviations of football and basketball tables.
const SHORTHAND: &[(&str, &str)] = &[
    ("fthg", "homescore"),
    ("ftag", "awayscore"),
    ("hg", "homescore"),
    ("ag", "awayscore"),
    ("hgoal", "homescore"),
    ("vgoal", "awayscore"),
    ("wteam", "winnerteam"),
    ("lteam", "loserteam"),
    ("wteamid", "winnerid"),
    ("lteamid", "loserid"),
];
const LONGEST_HEADER: usize = 48;

/// Which of a side's players a column is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    Number(u8),
    /// With a number where a side has the role twice.
    Role(RoleId, Option<u8>),
    /// A word that means nothing but that both sides have it, by its place among such words.
    Word(usize),
}

/// A header made of parts, such as `team1_player3` or `블루 정글`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Compound {
    pub(super) side: Option<(Pair, usize)>,
    pub(super) slot: Option<Slot>,
    pub(super) holds: Option<Holds>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    Side(Pair, usize),
    Noun(Holds),
    Slot(Slot),
}

/// The parts that headers are made of, the longest first, and the names of statistics.
pub(super) struct Lexicon {
    parts: Vec<(String, Part)>,
    statistics: StatisticWords,
}

/// The header that stands for a statistic of just this name, under any rule set.
pub fn marked_header(name: &str) -> String {
    format!("{STATISTIC_MARK}:{name}")
}

/// A header or word without case, spaces or punctuation.
pub(super) fn plain(text: &str) -> String {
    let mut key = name::key(text);
    key.retain(char::is_alphanumeric);
    key
}

/// The fields that a plain header can be, each with its place in the order of trust.
pub(super) fn fields(key: &str) -> impl Iterator<Item = (Field, usize)> {
    FIELDS
        .iter()
        .filter_map(move |(field, words)| Some((*field, words.split(' ').position(|word| word == key)?)))
}

/// The side that a cell such as `블루팀`, `Home` or `Team 2` names.
pub(super) fn side_named(text: &str) -> Option<(Pair, usize)> {
    let key = plain(text);
    let nouns = ["team", "side", "player", "팀", "진영", "선수", "p", "t"].iter();
    let mut stems = nouns.filter_map(|noun| key.strip_prefix(noun).or_else(|| key.strip_suffix(noun)));
    let side = |word: &str| match word {
        "" => None,
        "1" | "2" => Some((Pair::Numbered, usize::from(word == "2"))),
        // Riot's numbers for the sides.
        "100" | "200" => Some((Pair::BlueRed, usize::from(word == "200"))),
        _ => PAIRS.iter().find_map(|(pair, sides)| {
            Some((*pair, sides.iter().position(|words| words.split(' ').contains(&word))?))
        }),
    };
    side(&key).or_else(|| stems.find_map(side))
}

/// The side with which a header starts or ends, and the rest: `Team 1 Defense` or `블루수비`.
pub(super) fn side_and_word(header: &str) -> Option<((Pair, usize), String)> {
    let kind = |c: char| (c.is_alphanumeric(), c.is_ascii_digit());
    let is_cut = |before: char, c: char| {
        kind(before) != kind(c) || before.is_lowercase() && c.is_uppercase() || ('가'..='힣').contains(&c)
    };
    let pairs = header.char_indices().tuple_windows().take_while(|_| header.len() <= LONGEST_HEADER);
    let cuts =
        pairs.filter(|&((_, before), (_, c))| is_cut(before, c)).map(|(_, (at, _))| header.split_at(at));
    let readings = cuts.flat_map(|(start, end)| [(start, end), (end, start)]).filter_map(|(side, word)| {
        let word = word.trim_matches(|c: char| !c.is_alphanumeric());
        Some((side_named(side)?, word)).filter(|_| word.contains(char::is_alphabetic))
    });
    let (side, word) = readings.min_by_key(|((pair, _), word)| (*pair, word.len()))?;
    Some((side, word.to_owned()))
}

impl Lexicon {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut parts = Vec::new();
        let mut add =
            |words: &str, part| parts.extend(words.split_whitespace().map(|word| (word.to_owned(), part)));
        for (pair, sides) in PAIRS {
            add(sides[0], Part::Side(*pair, 0));
            add(sides[1], Part::Side(*pair, 1));
        }
        for (holds, words) in NOUNS {
            add(words, Part::Noun(*holds));
        }
        for (id, role) in rules.role_ids().zip(rules.roles()) {
            add(&role.spellings().map(plain).join(" "), Part::Slot(Slot::Role(id, None)));
        }
        parts.sort_by_key(|(word, _)| std::cmp::Reverse(word.len()));
        Self { parts, statistics: StatisticWords::new(rules) }
    }

    /// The statistic that a header names, with its place in the order of trust.
    pub(super) fn statistic(&self, header: &str) -> Option<(StatisticId, usize)> {
        let is_marked = |(mark, _): &(&str, &str)| mark.eq_ignore_ascii_case(STATISTIC_MARK);
        if let Some((_, own)) = header.split_once(':').filter(is_marked) {
            let own = name::clean(own);
            let is_a_name = (1..=name::MAX_NAME_CHARS).contains(&own.chars().count());
            return is_a_name.then(|| (StatisticId::Other(own.into()), 0));
        }
        let id = self.statistics.find(header).filter(|_| !RESERVED.contains(&plain(header).as_str()))?;
        Some((id.clone(), if name::key(header) == name::key(id.as_str()) { 1 } else { 2 }))
    }

    /// The meaning of a plain header, if every part of it is known.
    pub(super) fn compound(&self, key: &str) -> Option<Compound> {
        let key = SHORTHAND.iter().find(|(short, _)| *short == key).map_or(key, |(_, long)| long);
        let mut parts = self.split(key)?;
        // The first 1 or 2 is the side, unless a word names one: `team1_player2`, but `blue2`.
        let names_side = |part: &Part| matches!(part, Part::Side(pair, _) if *pair != Pair::WinnerLoser);
        let starts_with_side = matches!(parts.first(), Some(Part::Side(..)));
        let number = parts.iter().position(|part| matches!(part, Part::Slot(Slot::Number(_))));
        if let Some(at) = number.filter(|_| !starts_with_side && !parts.iter().any(names_side))
            && let Part::Slot(Slot::Number(number @ 1..=2)) = parts[at]
        {
            parts[at] = Part::Side(Pair::Numbered, usize::from(number - 1));
        }
        let mut compound = Compound { side: None, slot: None, holds: None };
        for part in parts {
            match part {
                Part::Side(pair, side) if compound.side.is_none() => compound.side = Some((pair, side)),
                // As in `blue_win`.
                Part::Side(Pair::WinnerLoser, 0) => compound.holds = Some(Holds::Result),
                Part::Slot(slot) if compound.slot.is_none() => compound.slot = Some(slot),
                Part::Slot(Slot::Number(number)) => match &mut compound.slot {
                    Some(Slot::Role(_, own @ None)) => *own = Some(number),
                    _ => return None,
                },
                Part::Noun(noun) => {
                    compound.holds = Some(compound.holds.map_or(noun, |held| held.with(noun)))
                }
                _ => return None,
            }
        }
        Some(compound)
    }

    /// The longest word comes first, unless the rest is then no words: `winner_score` does not begin with `winners`.
    fn split(&self, key: &str) -> Option<Vec<Part>> {
        let with_rest = |length: usize, part: Part| {
            let rest = if length == key.len() { Vec::new() } else { self.split(&key[length..])? };
            Some([vec![part], rest].concat())
        };
        match key.bytes().take_while(u8::is_ascii_digit).count() {
            _ if key.len() > LONGEST_HEADER => None,
            0 => {
                let words = self.parts.iter().filter(|(word, _)| key.starts_with(word));
                words.take(2).find_map(|(word, part)| with_rest(word.len(), *part))
            }
            digits => with_rest(digits, Part::Slot(Slot::Number(key[..digits].parse().ok()?))),
        }
    }
}

impl Holds {
    /// Two nouns together: `player_name` is a player, and `team_score` a score.
    fn with(self, other: Self) -> Self {
        if self.max(other) >= Self::Id { self.max(other) } else { self.min(other) }
    }
}
