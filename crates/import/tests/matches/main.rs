//! Match files as people keep them, each with the matches that it must give.
#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

mod layouts;
mod questions;

use evenmatch_balance::Rules;
use evenmatch_import::matches::{
    DateOrder, MatchFile, MatchFileError, Note, Options, Problem, SheetMatch, read,
};
use itertools::Itertools;
use proptest::prelude::*;

fn rules() -> Rules {
    Rules::builtin("lol").unwrap()
}

fn file(text: &str) -> Result<MatchFile, MatchFileError> {
    read(text.as_bytes(), &rules(), &Options::default()).map_err(|error| error.cause().clone())
}

/// Each match as `winners > losers`, with `=` for a tie and `*` on a named first side.
fn summary(file: &MatchFile) -> String {
    let line = |game: &SheetMatch| {
        let teams = game.teams.iter().enumerate().map(|(index, team)| {
            let mark = if game.sides_named && index == 0 { "*" } else { "" };
            (team.rank, format!("{mark}{}", team.seats.iter().map(|seat| file.name(seat.player)).join("+")))
        });
        teams
            .sorted()
            .chunk_by(|(rank, _)| *rank)
            .into_iter()
            .map(|(_, tied)| tied.map(|(_, team)| team).join(" = "))
            .join(" > ")
    };
    file.matches().iter().map(line).join("; ")
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(text, expected)| {
        let found = file(text).map(|file| summary(&file));
        (found.as_deref() != Ok(expected)).then(|| format!("{text}\ngave {found:?}\nnot {expected}\n"))
    });
    let wrong = wrong.collect_vec();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_row_per_player() {
    check(&[
        (
            "match,date,team,player,rank\n1,2026-01-02,B,b,2\n1,2026-01-02,A,a,1\n2,2026-01-01,A,a,1\n2,2026-01-01,B,c,1",
            "a = c; a > b",
        ),
        ("contest_id,handle,rank,new_rating\n7,x,0,1\n7,007,1,2\n7,1e3,1,3\n7,NA,3,4", "x > 007 = 1e3 > NA"),
        ("contest,handle,rank,timestamp\n1,a,1,2026-01-01 23:50\n1,b,2,2026-01-02 00:05", "a > b"),
        ("race,driver,position\n1,a,2nd\n1,b,DNF\n1,c,1st\n1,d,\\N", "c > a > b = d"),
        ("season,round,driver,position\n1950,1,a,1\n1950,1,b,2\n1951,1,a,2\n1951,1,b,1", "a > b; b > a"),
        ("game,player,score\n1,a,\"1,200\"\n1,b,900\n1,c,-5", "a > b > c"),
        (
            "날짜,경기,팀,닉네임,승패\n2026.1.1,1,레드,가,승\n,,,나,\n,,블루,다,패\n,,,라,\n2026.1.2,1,블루,가,승\n,,레드,다,패",
            "가+나 > *다+라; *가 > 다",
        ),
        ("경기,진영,이름,승리팀\n1,블루팀,가,레드\n1,레드팀,나,레드", "나 > *가"),
        ("match,team,player,winner\n1,1,a,2\n1,2,b,2\n2,1,a,1\n2,2,b,1", "b > a; a > b"),
        ("match,player,win\n1,a,TRUE\n1,b,FALSE\n1,c,TRUE\n1,d,FALSE", "a+c > b+d"),
        ("match,team,player,rank,result\n1,A,a,Gold 2,L\n1,B,b,Iron 1,W", "b > a"),
        ("match,team,player,rank\n1,블루,a,１\n１,블루팀,b,1\n1,Red,c,2", "*a+b > c"),
        ("match,team,score\n1,x,3\n2,x,0\n1,y,1\n2,z,0", "x > y; x = z"),
    ]);
}

#[test]
fn winners_and_losers() {
    check(&[
        (
            "tourney_id,tourney_date,match_num,winner_id,winner_seed,winner_name,winner_ht,loser_id,loser_name,score,round,w_ace,winner_rank,winner_rank_points,loser_rank,loser_rank_points\nx,20230102,1,11,1,A B,180,12,C D,6-4 3-6 7-6(5),F,3,9,10,1,900",
            "A B > C D",
        ),
        (
            "Date,Winner,Loser,WRank,LRank,W1,L1,W2,L2,Wsets,Lsets,Comment\n13/01/2023,Nadal R.,Ruud C.,1,2,6,3,6,2,2,0,Completed",
            "Nadal R. > Ruud C.",
        ),
        ("date_played,winner,loser\n2026-01-02,a,b\n2026-01-01,b,a", "b > a; a > b"),
        ("winner_id,loser_id\n104,9", "104 > 9"),
        (
            "winner,loser\nA B,Juan Martin del Potro\nC D,A B\nE/F,C D",
            "A B > Juan Martin del Potro; C D > A B; E/F > C D",
        ),
        ("승자;패자;무승부\n가;나;\n가;다;O", "가 > 나; 가 = 다"),
        ("winners,losers\n\"a, b\",\"c, d\"\na,c", "a+b > c+d; a > c"),
        ("승리팀,패배팀\n가 나 다 라 마,바 사 아 자 차", "가+나+다+라+마 > 바+사+아+자+차"),
        ("winner1,winner2,loser1,loser2\na,b,c,d", "a+b > c+d"),
    ]);
}

#[test]
fn two_sides() {
    check(&[
        (
            "Div,Date,Time,HomeTeam,AwayTeam,FTHG,FTAG,FTR,HTHG,HTAG,HTR,HS,AS,B365H,B365A\nE0,14/08/10,15:00,x,y,0,2,A,1,0,H,9,1,2,3\nE0,15/08/10,15:00,y,z,1,1,D,0,0,D,1,1,2,2\n,,,,,",
            "y > *x; *y = z",
        ),
        ("Date,HomeTeam,AwayTeam,FTR\n2020-01-01,x,y,H", "*x > y"),
        (
            "date,home_team,away_team,home_score,away_score,neutral\n2020-01-01,Bosnia & Herzegovina,y,1,0,TRUE\n2020-01-02,x,y,10,9,FALSE\n2020-01-03,x,y,NA,NA,FALSE",
            "Bosnia & Herzegovina > y; *x > y",
        ),
        (
            "white,black,result\n800,a,0-1\na,800,1/2-1/2\na,b,½–½\nb,a,1-0\na,b,*",
            "a > *800; *a = 800; *a = b; *b > a",
        ),
        ("White,Black,Result\n\"Doe, J\",\"Roe, R\",1-0", "*Doe, J > Roe, R"),
        ("team1,team2,team1_score,team2_score\nx,y,16,9", "x > y"),
        ("team1,score1,team2,score2\nx,1,y,2", "y > x"),
        (
            "date,team_1,team_2,_map,result_1,result_2,map_winner,rank_1,match_id,map_wins_1,match_winner\n2020-03-18,x,y,Dust2,0,16,2,62,5,2,1",
            "y > x",
        ),
        ("team_a,team_b,winner\nx,y,y\nx,y,A\nx,y,draw", "y > x; x > y; x = y"),
        ("player1,player2,winner\n2,1,1", "1 > 2"),
        ("player1,player2,result\na,b,1\na,b,0\na,b,0.5", "a > b; b > a; a = b"),
        ("player,opponent,result\na,b,L", "b > a"),
        ("home,away,score\nx,y,1:2", "y > *x"),
        ("Round,Date,Team 1,FT,Team 2\n1,Sat Aug 17 2013,x,1-0,y", "x > y"),
        ("home,away,home_score,away_score,winner\nx,y,1,1,y", "y > *x"),
    ]);
}

#[test]
fn whole_teams_on_one_row() {
    check(&[
        ("날짜,블루,레드,승리팀\n2026. 11. 5 오후 8:30:00,\"가, 나\",다/라,레드", "다+라 > *가+나"),
        (
            "블루1,블루2,레드1,레드2,결과\n가,나,다,라,블루 승\n가,나,다,,레드팀",
            "*가+나 > 다+라; 다 > *가+나",
        ),
        ("블루 탑,블루 정글,레드 탑,레드 정글,승리\n가,나,다,라,레드", "다+라 > *가+나"),
        ("1팀,2팀,승리팀\n\"가,나\",\"다,라\",2팀", "다+라 > 가+나"),
        ("블루팀,레드팀,블루 결과\n\"가,나\",\"다,라\",패", "다+라 > *가+나"),
        ("team1_player1,team1_player2,team2_player1,team2_player2,winner\na,b,c,d,team2", "c+d > a+b"),
        ("blue_top,blue_mid,red_top,red_mid,blue_win\na,b,c,d,0", "c+d > *a+b"),
        ("A1,A2,B1,B2,winner\na,b,c,d,B", "c+d > a+b"),
        ("날짜,블루팀,,레드팀,,승리팀\n,탑,미드,탑,미드,\n2026-01-01,가,나,다,라,레드", "다+라 > *가+나"),
        ("날짜,블루팀,,레드팀,,승리팀\n2026-01-01,가,나,다,라,블루", "*가+나 > 다+라"),
        ("p1,p2,p3,p4,p5,p6,p7,p8,p9,p10,winner\na,b,c,d,e,f,g,h,i,j,red", "f+g+h+i+j > a+b+c+d+e"),
        ("radiant,dire,radiant_win\n\"['a', 'b']\",\"['c', 'd']\",True", "*a+b > c+d"),
    ]);
}

fn dates(texts: &[&str], date_order: Option<DateOrder>) -> Result<String, MatchFileError> {
    let rows = texts.iter().map(|text| format!("{text}\ta\tb")).join("\n");
    let options = Options { date_order, ..Options::default() };
    let file = read(format!("date\twinner\tloser\n{rows}").as_bytes(), &rules(), &options)?;
    Ok(file.matches().iter().map(|game| game.when.unwrap().to_string()).join(" "))
}

#[test]
fn spellings_of_one_moment() {
    let days = "2026-11-05|2026/11/5|2026. 11. 5.|20261105|261105|2026년 11월 5일 (목)|5 Nov 2026|November 5th, 2026|05-Nov-26|46331";
    for text in days.split('|') {
        assert_eq!(dates(&[text], None).as_deref(), Ok("2026-11-05T00:00:00"), "{text}");
    }
    let moments = [
        "2026. 11. 5 오후 8:30:00",
        "2026-11-05T20:30:00.123Z",
        "2026-11-06T05:30:00+09:00",
        "Thu, 05 Nov 2026 8:30 PM",
        "2026년 11월 5일 20시 30분",
        "1793910600",
        "1793910600000",
        "202611052030",
    ];
    for text in moments {
        assert_eq!(dates(&[text], None).as_deref(), Ok("2026-11-05T20:30:00"), "{text}");
    }
}

#[test]
fn day_and_month_are_settled_by_the_file_or_the_user() {
    let expected = Ok("2026-02-01T00:00:00 2026-02-13T00:00:00".to_owned());
    for texts in [
        ["01/02/2026", "13/02/2026"],
        ["2/1/26", "2/13/26"],
        ["01/02/26", "13/02/26"],
        ["26.02.01", "26.02.13"],
    ] {
        assert_eq!(dates(&texts, None), expected, "{texts:?}");
    }
    assert!(matches!(
        dates(&["01/01/2026", "01/02/2026"], None),
        Err(MatchFileError::AmbiguousDate { line: 3, .. })
    ));
    assert_eq!(dates(&["01/02/2026"], Some(DateOrder::MonthDayYear)).unwrap(), "2026-01-02T00:00:00");
}

#[test]
fn faults_name_their_line() {
    let cases = [
        ("winner,loser\na,b\nA,a", 3, Problem::RepeatedPlayer { name: "a".into() }),
        ("winner,loser\na,", 2, Problem::NoPlayer),
        ("winner,loser\na,b,c", 2, Problem::TooManyCells),
        ("date,winner,loser\n2026-02-30,a,b", 2, Problem::BadDate { text: "2026-02-30".into() }),
        ("date,winner,loser\n11월 5일,a,b", 2, Problem::NoYear { text: "11월 5일".into() }),
        ("home,away,result\nx,y,2026-02-01", 2, Problem::ScoreAsDate { text: "2026-02-01".into() }),
        ("home,away,fthg,ftag,ftr\nx,y,2,0,A", 2, Problem::Contradiction),
        ("home,away,fthg,ftag\nx,y,2,", 2, Problem::BadScore { text: String::new() }),
        ("match,team,player,rank\n1,A,a,1\n1,A,b,2\n1,B,c,2", 2, Problem::TeamDisagrees { team: "A".into() }),
        ("match,team,player,result\n1,A,a,W\n1,B,b,W", 2, Problem::Contradiction),
        ("match,team,player,result\n1,blue,a,W\n1,bleu,b,W\n1,red,c,L", 2, Problem::Contradiction),
        ("match,team,player,rank\n1,A,a,1", 2, Problem::OneTeam { label: "1".into() }),
    ];
    for (text, line, problem) in cases {
        let Err(MatchFileError::Rows { first, count: 1 }) = file(text) else {
            panic!("{text} gave {:?}", file(text))
        };
        assert_eq!((first[0].line, &first[0].problem), (line, &problem), "{text}");
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    assert!(matches!(file("team1,team2,winner\nx,y,0\nx,y,1"), Err(MatchFileError::ZeroOrOne { .. })));
    assert!(matches!(file("match,player,result\n1,a,3\n1,b,7"), Err(MatchFileError::PlacesOrScores { .. })));
    assert!(matches!(file("winner,loser\n\"Doe, J\",\"Roe, R\""), Err(MatchFileError::NameOrList { .. })));
    assert!(matches!(
        file("match,player,rank,rank\n1,a,1,2\n1,b,2,1"),
        Err(MatchFileError::RepeatedColumn { .. })
    ));
    assert!(matches!(file("winner,loser,winner\na,b,c"), Err(MatchFileError::RepeatedColumn { .. })));
    assert!(file("이름,승,패\n가,3,2\n나,1,4").is_err(), "a table of totals is not a history");
    assert!(file("player1,player2,player3,winner\na,b,c,1").is_err(), "a third player would be dropped");
}

#[test]
fn a_game_that_a_remark_calls_void_is_left_out() {
    let games = "날짜,블루,레드,승리팀,비고\n2026-11-05,가,나,블루,무효 (탈주)\n,다,라,블루,다시하기 후 재경기\n,마,바,레드,무효?";
    check(&[
        (games, "*다 > 라; 바 > *마"),
        ("match,player,result,Notes\n1,a,W,\n1,b,L,Void: server crash\n2,c,W,\n2,d,L,avoid", "c > d"),
        ("winner,loser,mvp\na,b,Void", "a > b"),
    ]);
    let games = file(games).unwrap();
    assert!(games.notes().contains(&Note::Void { count: 1, line: 2 }));
    assert_eq!(games.matches()[0].when.unwrap().date().to_string(), "2026-11-05");
}

#[test]
fn a_role_in_brackets_is_no_part_of_a_name_and_a_lost_comma_is_pointed_out() {
    let games = file("블루,레드,승리팀\n\"가람(탑),나래 (정글)\",\"다온,라온(2)\",블루\n\"가람 나래\",\"다온,라온(2)\",레드").unwrap();
    assert_eq!(summary(&games), "*가람+나래 > 다온+라온(2); 다온+라온(2) > *가람 나래");
    let roles = games.matches()[0].teams[0].seats.iter().map(|seat| seat.role).collect_vec();
    assert_eq!(roles, rules().role_ids().take(2).map(Some).collect_vec());
    assert!(games.notes().contains(&Note::JoinedNames { count: 1, name: "가람 나래".to_owned() }));
}

#[test]
fn details_and_the_first_tier_are_kept() {
    let text = "경기,팀,닉네임,포지션,티어,챔피언,KDA,승패\n1,1,가,미드,플4,아리,3/1/7,승\n1,2,나,탑,,,,패\n2,1,가,미드,다1,,,승\n2,2,나,탑,골1,,,패";
    let file = file(text).unwrap();
    let seat = &file.matches()[0].teams[0].seats[0];
    let stats = seat.stats.as_ref().unwrap();
    assert_eq!(
        (seat.role, stats.champion.as_deref(), stats.get("assists")),
        (rules().role_id("mid"), Some("아리"), Some(7.0))
    );
    let priors =
        file.priors(&rules()).0.iter().map(|(player, prior)| (file.name(*player), prior.0)).collect_vec();
    assert_eq!(priors, [("가", 1540.0)]);
}

#[test]
fn a_workbook_s_months_are_one_history() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for (sheet, winner, loser) in [("1월", "가", "나"), ("2월", "나", "가")] {
        let sheet = workbook.add_worksheet().set_name(sheet).unwrap();
        sheet
            .write(0, 0, "내전 기록")
            .unwrap()
            .write_row(2, 1, ["승자", "패자"])
            .unwrap()
            .write_row(3, 1, [winner, loser])
            .unwrap();
    }
    let bytes = workbook.save_to_buffer().unwrap();
    let both = read(&bytes, &rules(), &Options::default()).unwrap();
    assert_eq!(summary(&both), "가 > 나; 나 > 가");
    assert!(matches!(both.notes(), [Note::SheetsJoined { .. }]));
    let one = read(&bytes, &rules(), &Options { sheet: Some("2월".into()), ..Options::default() }).unwrap();
    assert_eq!(summary(&one), "나 > 가");
}

const HEADERS: [&str; 5] = [
    "match,date,team,player,rank",
    "date,blue,red,winner",
    "game,name,result,time",
    "home,away,score1,score2,result",
    "winner,loser,date",
];
const CELL: &str = "(|a|b|1|2|승|패|blue|1-0|[0-9:/.+ 시년-]{1,16}|\\PC{1,3})";

proptest! {
    #[test]
    fn no_table_panics(
        header in prop::sample::select(&HEADERS[..]),
        rows in prop::collection::vec(prop::collection::vec(CELL, 2..6), 1..6),
    ) {
        let text = format!("{header}\n{}", rows.iter().map(|row| row.join(",")).join("\n"));
        if let Ok(file) = read(text.as_bytes(), &rules(), &Options { skip_bad: true, ..Options::default() }) {
            prop_assert_eq!(file.rated().count(), file.matches().len());
        }
    }
}
