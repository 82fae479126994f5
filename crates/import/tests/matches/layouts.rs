//! Tables with several seats on a row, JSON, and rows that are nobody's.

use evenmatch_import::matches::{MatchFileError, Note, Options, Problem, read};
use itertools::Itertools;

use crate::{check, file, rules, summary};

fn roles(text: &str) -> String {
    let file = file(text).unwrap();
    let rules = rules();
    let seats = file.match_at(0).teams.into_iter().flat_map(|team| team.seats);
    let role = |seat: evenmatch_import::matches::Seat| {
        let known = seat.role.map(|role| rules.roles()[role.index()].id.clone());
        format!(
            "{} {}",
            file.name(seat.player),
            known.or(seat.foreign_role.map(|it| it.to_string())).unwrap()
        )
    };
    seats.map(role).sorted().join(", ")
}

fn problems(bytes: &[u8]) -> Vec<Problem> {
    match read(bytes, &rules(), &Options::default()).unwrap_err().cause() {
        MatchFileError::Rows { first, .. } => first.iter().map(|fault| fault.problem.clone()).collect(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_row_per_lane() {
    let (blue, red) = ("*가람+나래+다솜+라온+마루", "바다+사랑+아라+자람+초롱");
    check(&[
        (include_str!("../files/row-per-lane.csv"), &format!("{blue} > {red}; {red} > {blue}")),
        (
            "game,role,blue,red,winner\n1,top,a,c,red\n,mid,b,d,\n2,top,a,b,blue\n,mid,c,d,",
            "c+d > *a+b; *a+c > b+d",
        ),
        ("lane,team 1,team 2,winner\ntop,a,c,1\nmid,b,d,1\ntop,a,b,2\nmid,c,d,2", "a+b > c+d; b+d > a+c"),
        ("날짜,,블루,레드,결과\n2026-01-01,탑,가,다,레드 승\n,미드,나,라,", "다+라 > *가+나"),
        ("match,position,winner,loser\n1,top,a,c\n1,mid,b,d", "a+b > c+d"),
        ("match,role,home,away,home_score,away_score\n1,GK,a,c,1,3\n1,FW,b,d,1,3", "c+d > *a+b"),
        // Duels that happen to have a lane.
        ("match,lane,blue,red,winner\n1,mid,a,b,blue\n2,mid,c,d,blue", "*a > b; *c > d"),
        ("round,winner,loser\n1,a,b\n1,c,d\n2,a,c", "a > b; c > d; a > c"),
        ("game,winner,loser\nFIFA 24,a,b\nFIFA 24,c,d", "a > b; c > d"),
    ]);
    assert_eq!(
        roles("경기,라인,블루,레드,승리팀\n1,탑,a,c,블루\n1,서폿,b,d,블루"),
        "a top, b support, c top, d support"
    );
}

#[test]
fn rows_of_one_number_are_never_separate_games_in_silence() {
    let text = "match,blue,red,winner\n1,a,c,blue\n1,b,d,blue\n2,a,b,red\n2,c,d,red";
    assert_eq!(file(text), Err(MatchFileError::OneGameOrSeveral { line: 2, label: "1".to_owned() }));
    let with = |join_rows| {
        summary(&read(text.as_bytes(), &rules(), &Options { join_rows, ..Options::default() }).unwrap())
    };
    assert_eq!(with(Some(true)), "*a+b > c+d; b+d > *a+c");
    assert_eq!(with(Some(false)), "*a > c; *b > d; b > *a; d > *c");
    let boards = file("match,white,black,result\n1,a,c,1-0\n1,b,d,0-1").unwrap();
    assert_eq!(
        (summary(&boards).as_str(), boards.notes()),
        ("*a > c; d > *b", &[Note::RowsApart { line: 2 }][..])
    );
    let slip = "경기,라인,블루,레드,승리팀\n1,탑,a,c,블루\n1,미드,b,d,블루\n2,탑,a,c,블루\n2,미드,b,d,블루\n3,탑,a,c,블루\n3,미드,b,d,레드";
    assert!(matches!(problems(slip.as_bytes())[..], [Problem::TeamDisagrees { .. }]));
}

#[test]
fn a_row_per_side() {
    check(&[
        ("match,side,top,mid,result\n1,blue,a,b,L\n1,red,c,d,W", "c+d > *a+b"),
        (
            "날짜,팀,탑,미드,승패\n2026-01-01,블루,가,나,승\n,레드,다,라,패\n2026-01-01,블루,가,다,패\n,레드,나,라,승",
            "*가+나 > 다+라; 나+라 > *가+다",
        ),
        ("game,team,player1,player2,score\n1,x,a,b,3\n1,y,c,d,5\n1,z,e,,4", "c+d > e > a+b"),
        ("game,player 1,player 2,player 3,result\n1,a,b,c,win\n1,d,e,f,loss", "a+b+c > d+e+f"),
        ("match,team,players,won\n1,Owls,\"a, b\",no\n1,Foxes,\"c, d\",yes", "c+d > a+b"),
        // A series of duels, and a table of teams.
        ("match,player1,player2,winner\n1,a,b,a\n1,a,b,b", "a > b; b > a"),
        ("match,team,players,result\n1,Owls,5,W\n1,Foxes,5,L", "Owls > Foxes"),
    ]);
    assert_eq!(
        roles("match,side,top,서폿,result\n1,blue,a,b,L\n1,red,c,d,W"),
        "a top, b support, c top, d support"
    );
}

#[test]
fn results_and_players_under_each_sides_headers() {
    check(&[
        (include_str!("../files/team-position-headers.csv"), "Cedar+Elm > Ash+Birch; Ash+Cedar > Birch+Elm"),
        (include_str!("../files/wins-columns.csv"), "Owls > Foxes; Hares > Foxes"),
        ("Team A,Team B,Team A result,Team B result\nx,y,Loss,Win", "y > x"),
        ("blue,red,blueWins\nx,y,0", "y > *x"),
        ("Goalie Red,Striker Red,Goalie Blue,Striker Blue,Winner\na,b,c,d,Red", "a+b > *c+d"),
        ("블루수비,블루공격,레드수비,레드공격,승리팀\n가,나,다,라,블루", "*가+나 > 다+라"),
        ("blue top,blue flex,red top,red flex,winner\na,b,c,d,red\nb,a,d,c,blue", "c+d > *a+b; *a+b > c+d"),
        (
            "blue top,blue mid 1,blue mid 2,red top,red mid 1,red mid 2,winner\na,b,c,d,e,f,red",
            "d+e+f > *a+b+c",
        ),
        // Words that both sides have, and that are no players.
        ("home_team,away_team,home_coach,away_coach,home_score,away_score\nx,y,p,q,1,0", "*x > y"),
        ("blue top,blue mid,blue mvp,red top,red mid,red mvp,winner\na,b,a,c,d,d,red", "c+d > *a+b"),
        ("date,name,team,result,spell1,spell2\n2026-01-01,a,x,W,p,q\n2026-01-01,b,y,L,p,q", "a > b"),
    ]);
    let foosball = "Team 1 Defense,Team 1 Offense,Team 2 Defense,Team 2 Offense,winner\na,b,c,d,1";
    assert_eq!(roles(foosball), "a Defense, b Offense, c Defense, d Offense");
}

#[test]
fn a_column_per_player_or_per_game() {
    check(&[
        (
            "date,Ash,Birch,Cedar,Elm\n2026-01-01,W,W,L,L\n2026-01-01,L,,W,-",
            "Ash+Birch > Cedar+Elm; Cedar > Ash",
        ),
        ("가람,나래,다솜,라온\n승,패,승,패\n패,패,승,승", "가람+다솜 > 나래+라온; 다솜+라온 > 가람+나래"),
        (
            "game,Ash,Birch,Cedar,Elm,winner\n1,A,B,A,B,B\n2,A,A,B,,A",
            "Birch+Elm > Ash+Cedar; Ash+Birch > Cedar",
        ),
        ("date,A,B,C,D,winner\n2026-01-01,1,2,2,1,2", "B+C > A+D"),
        ("date,Ash,Birch,Cedar,Red score,Blue score\n2026-01-01,red,blue,red,3,1", "Ash+Cedar > *Birch"),
        (
            "date,game,Ash,Birch,Cedar\n2026-01-01,Catan,2,1,3\n2026-01-01,Catan,1,,2",
            "Birch > Ash > Cedar; Ash > Cedar",
        ),
        ("game,Ash,Birch,Cedar\n1,10,7,8\n2,0,9,9", "Ash > Cedar > Birch; Birch = Cedar > Ash"),
        ("date,Ash,Birch,Cedar\n2026-01-01,10,7,8\n2026-01-02,,9,4", "Ash > Cedar > Birch; Birch > Cedar"),
        ("Ash,Birch,Cedar,Winner\n20,60,101,Ash", "Ash > Birch > Cedar"),
        ("이름,1경기,2경기,승,패\n가,승,승,2,0\n나,패,패,0,2", "가 > 나; 가 > 나"),
        ("이름,1경기,2경기\n가,,승\n나,승,패\n다,패,", "나 > 다; 가 > 나"),
        (",2026-01-02,2026-01-01\nAsh,W,L\nBirch,L,W", "Birch > Ash; Ash > Birch"),
    ]);
    // Expenses, who came, a table of figures, and standings.
    for text in [
        "Date,Pitch,Balls,Bibs\n2026-01-04,60,15,10\n2026-01-11,65,0,0",
        "Season,Rank,Player,W,L\n2025,1,a,8,2\n2025,2,b,2,8",
        "date,Ash,Birch,Cedar\n2026-01-01,O,X,O",
        "Alto,Largo,Peso\n10,7,8\n3,9,1",
        "name,wins,losses\na,1,0\nb,0,1",
    ] {
        assert!(file(text).is_err(), "{text}");
    }
}

#[test]
fn a_row_per_free_for_all() {
    check(&[
        ("Date,Game,Winner,2nd,3rd\n2026-01-04,Azul,b,a,c\n2026-01-04,Azul,c,a,", "b > a > c; c > a"),
        ("Game,Player 1,Player 2,Player 3,Winner\nAzul,a,b,c,c", "c > a = b"),
        ("Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\na,5,b,9,c,7", "b > c > a"),
        ("Date,Game,Players,Winner\n2026-01-04,Azul,a/b,b\n2026-01-11,Catan,a/b/c,a", "b > a; a > b = c"),
    ]);
}

#[test]
fn a_row_per_game_in_more_hands() {
    check(&[
        ("team1,team2,loser\nAnn and Bob,Cy and Di,team1", "Cy+Di > Ann+Bob"),
        (
            "블루,레드,승리팀\n민수 지후,도윤 하준,블루\n민수 도윤,지후 하준,레드",
            "*민수+지후 > 도윤+하준; 지후+하준 > *도윤+민수",
        ),
        ("winner,loser\nAnn-Bob,Cy-Di\nAnn-Cy,Bob-Di", "Ann+Bob > Cy+Di; Ann+Cy > Bob+Di"),
        (
            "winner,loser\nReal Madrid,Real Betis\nAtletico Madrid,Trinidad and Tobago",
            "Real Madrid > Real Betis; Atletico Madrid > Trinidad and Tobago",
        ),
        ("player1,player2,score\na,b,\"11-9, 5-11, 7-11\"", "b > a"),
        ("Blue Off,Blue Def,Red Off,Red Def,Blue,Red\na,b,c,d,6,10", "c+d > *a+b"),
        (
            "red off,red def,red kit,blue off,blue def,blue kit,winner\na,b,x,c,d,y,red\nb,a,x,d,c,y,red",
            "a+b > *c+d; a+b > *c+d",
        ),
        ("home,away,score\na,b,2-1\nc,BYE,3-0", "*a > b"),
        (r#"[{"game": "Azul", "scores": {"Ann": 10, "Bob": 7, "Cy": 5, "Di": 6}}]"#, "Ann > Bob > Di > Cy"),
        (r#"[{"home": "x", "away": "y", "score": {"home": 1, "away": 2}}]"#, "y > *x"),
    ]);
    assert_eq!(file("player,opponent,result\na,b,W\nb,a,L").unwrap().notes(), [Note::Mirrored]);
    let remarks = file("winner,loser\n민수(가렌),a\n민수(오른),a").unwrap();
    assert!(matches!(remarks.notes(), [Note::AlikeNames { count: 1, .. }]));
}

#[test]
fn one_scoreboard_is_one_match() {
    let text = include_str!("../files/one-scoreboard.csv");
    check(&[
        (text, "Ash+Birch+Cedar+Dahlia+Elm > Fir+Gum+Holly+Ivy+Juniper"),
        ("팀,닉네임,승패\n블루,가,패\n레드,나,승", "나 > *가"),
    ]);
    let first = file(text).unwrap().match_at(0).teams[0].seats[0].stats.clone().unwrap();
    assert_eq!([first.get("gold"), first.get("vision")], [Some(9000.0), Some(20.0)]);
    assert_eq!(file("player,result\na,W\nb,L\na,L\nb,W"), Err(MatchFileError::NoMatchColumn));
}

#[test]
fn totals_are_left_out_with_a_note() {
    let read = file(include_str!("../files/team-total-rows.csv")).unwrap();
    let (blue, red) = ("*Ash+Birch+Cedar+Dahlia+Elm", "Fir+Gum+Holly+Ivy+Juniper");
    assert_eq!(summary(&read), format!("{blue} > {red}; {red} > {blue}"));
    assert!(read.notes().contains(&Note::Totals { count: 4, line: 12 }));
    check(&[(
        "경기,팀,닉네임,승패,킬\n1,블루,가,승,3\n1,블루,합계,,3\n1,레드,나,패,1\n1,레드,Total,패,1",
        "*가 > 나",
    )]);
}

#[test]
fn a_row_of_totals_misleads_no_layout() {
    check(&[
        ("match,team,player,result\n1,x,a,1\n1,y,b,0\n2,x,a,1\n2,y,b,0\nTotal,,,2", "a > b; a > b"),
        ("home,away,home_score,away_score\nSum,y,1,2\nTotal,,1,2", "y > *Sum"),
        (
            "game,Ash,Birch,Cedar\n1,10,7,8\n2,0,9,4\nTotal,10,16,12",
            "Ash > Cedar > Birch; Birch > Cedar > Ash",
        ),
    ]);
}

#[test]
fn a_score_that_is_unclear_decides_nothing() {
    let unclear = Err(MatchFileError::UnclearPoint { text: "1.200".to_owned() });
    assert_eq!(file("game;player;score\n1;a;1.200\n1;b;900"), unclear);
    assert_eq!(file("home;away;home_score;away_score\na;b;900;1.200"), unclear);
    check(&[("game,player,score\n1,a,1.200\n1,b,9.5\n1,c,2", "b > c > a")]);
    let dirty = "Team 1,Team 2,Team 1 wins,Team 2 wins\nx,y,about 2,0\ny,z,1,2";
    assert_eq!(problems(dirty.as_bytes()), [Problem::BadScore { text: "about 2".to_owned() }]);
}

#[test]
fn json_records_go_through_the_same_columns() {
    check(&[
        (r#"[{"winner": "a", "loser": "b"}, {"loser": "a", "winner": "c"}]"#, "a > b; c > a"),
        ("{\"winner\": \"a\", \"loser\": 7}\n{\"winner\": 7, \"loser\": \"a\"}", "a > 7; 7 > a"),
        (
            r#"{"league": "x", "matches": [{"team1": ["a", "b"], "team2": ["c", "d"], "winner": 2}]}"#,
            "c+d > a+b",
        ),
        (r#"[{"home": {"name": "x", "score": 1}, "away": {"name": "y", "score": 2}}]"#, "y > *x"),
        (r#"[["winner", "loser"], ["a", "b"]]"#, "a > b"),
        (r#"[{"winners": ["a", "Doe, Jo"], "losers": ["c", "d"]}]"#, "Doe, Jo+a > c+d"),
        (r#"[{"teams": [["a", "b"], ["c", "d"]], "winner": 1}]"#, "a+b > c+d"),
        (
            r#"[{"players": [{"name": "a", "place": 2}, {"name": "b", "place": 1}]}, {"players": [{"name": "a", "place": 1}, {"name": "b", "place": 2}]}]"#,
            "b > a; a > b",
        ),
        (
            r#"[{"winner": "red", "blue": [{"name": "a"}, {"name": "b"}], "red": [{"name": "c"}, {"name": "d"}]}]"#,
            "c+d > *a+b",
        ),
        (
            r#"[{"teams": [{"name": "x", "win": false, "players": [{"name": "a"}, {"name": "b"}]}, {"name": "y", "win": true, "players": [{"name": "c"}]}]}]"#,
            "c > a+b",
        ),
        (
            r#"[{"teams": [{"score": 1, "players": ["a", "b"]}, {"score": 2, "players": ["c", "d"]}]}]"#,
            "c+d > a+b",
        ),
    ]);
    let record = format!(r#"{{"winner": "a", "loser": "b", "remark": "{}"}}"#, "x".repeat(1000));
    assert_eq!(file(&format!("[{}]", [record.as_str(); 1100].join(","))).unwrap().each_match().len(), 1100);
    assert!(matches!(file("[{\"winner\": \"a\",}]"), Err(MatchFileError::File(_))));
}

#[test]
fn what_a_spreadsheet_has_spoilt_is_read_or_named() {
    let error = |cell: &str, text: &str| Problem::ErrorValue { cell: cell.to_owned(), text: text.to_owned() };
    assert_eq!(problems(include_bytes!("../files/error-cells.xlsx"))[0], error("C2", "#N/A"));
    assert_eq!(problems(b"blue1,blue2,red1,red2,winner\na,b,c,#N/A,red"), [error("D2", "#N/A")]);
    assert_eq!(problems(b"match,team,player,rank\n1,x,a,1\n1,#REF!,b,2"), [error("B3", "#REF!")]);
    let scores = read(include_bytes!("../files/score-as-time.xlsx"), &rules(), &Options::default()).unwrap();
    assert_eq!(summary(&scores), "*a > b; c > *b; *a = c");
    assert_eq!(scores.match_at(0).teams.iter().map(|team| team.score).collect_vec(), [Some(2.0), Some(1.0)]);
    check(&[("home,away,score\nx,y,2:01:00 AM\nx,y,12:03 AM\nx,y,25:23:00", "*x > y; y > *x; *x > y")]);
    for date in ["2026-02-01", "01-Feb", "02월 01일"] {
        let found = problems(format!("home,away,score\nx,y,{date}").as_bytes());
        assert_eq!(found, [Problem::ScoreAsDate { text: date.to_owned() }]);
    }
}

#[test]
fn a_percentage_is_the_same_from_a_workbook_as_from_text() {
    let rules = evenmatch_balance::Rules::builtin("valorant").unwrap();
    let figures = |[first, second]: [&str; 2]| {
        let text = format!("match,player,result,HS%\n1,a,W,{first}\n1,b,L,{second}");
        let game = read(text.as_bytes(), &rules, &Options::default()).unwrap().match_at(0);
        game.teams.iter().map(|team| team.seats[0].stats.as_ref().unwrap().figures[0].1).collect_vec()
    };
    for cells in [["0.27", "0.07"], ["27%", "7%"], ["27", "7"]] {
        assert_eq!(figures(cells), [27.0, 7.0]);
    }
}

#[test]
fn names_that_hold_their_scores_are_pointed_out() {
    let notes = |text| file(text).unwrap().notes().to_vec();
    assert_eq!(
        notes("winner,loser\nAsh 3,Birch 1\nCedar 2,Ash 0"),
        [Note::NumberedNames { name: "Ash 3".to_owned() }]
    );
    assert_eq!(notes("winner,loser\nTeam 1,Team 2\nTeam 3,Team 4"), []);
}

#[test]
fn a_name_in_a_json_list_is_never_cut() {
    check(&[
        (r#"[{"winners": ["Doe, Jo"], "losers": ["Roe, Al"]}]"#, "Doe, Jo > Roe, Al"),
        (r#"[{"winners": ["Jo Doe"], "losers": ["Al Roe"]}]"#, "Jo Doe > Al Roe"),
        (r#"[{"winners": ["Salt and Pepper"], "losers": ["c"]}]"#, "Salt and Pepper > c"),
        (r#"[{"winners": ["Salt and Pepper", "b"], "losers": ["c", "d; e"]}]"#, "Salt and Pepper+b > c+d; e"),
        (r#"[{"teams": [["Doe, Jo"], ["c", "d"]], "winner": 1}]"#, "Doe, Jo > c+d"),
        (
            r#"[{"teams": [{"score": 1, "players": ["Doe, Jo"]}, {"score": 2, "players": ["c", "d"]}]}]"#,
            "c+d > Doe, Jo",
        ),
        (r#"[{"player1": ["Doe, Jo"], "player2": ["Roe, Al"], "winner": "Roe, Al"}]"#, "Roe, Al > Doe, Jo"),
        (r#"[["winner", "loser"], [["Doe, Jo"], ["c", "d"]]]"#, "Doe, Jo > c+d"),
        (r#"[{"winners": "a, b", "losers": "c and d"}]"#, "a+b > c+d"),
    ]);
}

#[test]
fn a_tie_break_does_not_end_a_score_and_a_winners_score_is_read() {
    check(&[
        ("player1,player2,result\na,b,6-7(5) 6-4 6-2\nc,d,7-6 (3) 4-6 2-6", "a > b; d > c"),
        ("winner,loser,winner_score,loser_score\na,b,2,1\nc,d,1,1", "a > b; c = d"),
    ]);
}

#[test]
fn a_winner_who_is_called_like_a_draw_has_won() {
    let teams = "team1,team2,team1_players,team2_players,winner";
    check(&[
        (&format!("{teams}\nA,D,\"a,b\",\"c,e\",D"), "c+e > a+b"),
        (&format!("{teams}\nA,B,\"a,b\",\"c,e\",D"), "a+b = c+e"),
        ("team1,team2,winner\n\"a,b\",\"Drew,c\",Drew", "Drew+c > a+b"),
        ("team1,team2,winner\n\"a,b\",\"Drew,c\",draw", "Drew+c = a+b"),
    ]);
}
