//! The scores that a match sheet gives beside its results.
#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

use evenmatch_balance::Rules;
use evenmatch_import::matches::{Options, SheetMatch, Team, read};
use itertools::Itertools;

/// Each team's first player and score, the winners first.
fn scores(text: &str) -> String {
    let file = read(text.as_bytes(), &Rules::builtin("lol").unwrap(), &Options::default()).unwrap();
    let team = |team: &Team| {
        let score = team.score.map(|score| format!(" {score}")).unwrap_or_default();
        (team.rank, format!("{}{score}", file.name(team.seats[0].player)))
    };
    let game = |game: &SheetMatch| game.teams.iter().map(team).sorted().map(|(_, team)| team).join(", ");
    file.matches().iter().map(game).join("; ")
}

#[test]
fn a_row_per_game() {
    for (text, expected) in [
        ("home,away,home_score,away_score\na,b,1,3\na,b,0,0", "b 3, a 1; a 0, b 0"),
        ("home,away,home_score,away_score\na,b,1,0", "a 1, b 0"),
        ("home,away,home_score,away_score,winner\na,b,1 (3),1 (4),b\na,b,,,a", "b 1, a 1; a, b"),
        ("home,away,score\na,b,1-3\na,b,2:2", "b 3, a 1; a 2, b 2"),
        ("home,away,winner,score\na,b,b,2-0", "b 2, a 0"),
        ("winner,loser,score\nz,a,13-7\na,z,13-11", "z 13, a 7; a 13, z 11"),
        ("team_1,team_2,result_1,result_2\na,b,9,16", "b 16, a 9"),
        ("team_1,team_2,result_1,result_2\na,b,0,1", "b, a"),
        ("white,black,result\na,b,1-0\na,b,1/2-1/2", "a, b; a, b"),
    ] {
        assert_eq!(scores(text), expected, "{text}");
    }
}

#[test]
fn a_row_per_player() {
    for (text, expected) in [
        ("game,player,score\n1,a,7\n1,b,9.5\n1,c,-5", "b 9.5, a 7, c -5"),
        ("match,team,player,rank,score\n1,A,a,2,2\n1,B,b,1,2\n2,A,a,1,\n2,B,b,2,", "b 2, a 2; a, b"),
        ("match,team,player,result,score\n1,A,a,W,3\n1,A,c,W,\n1,B,b,L,1", "a 3, b 1"),
        ("match,team,player,result,score\n1,A,a,W,3\n1,B,b,L,", "a, b"),
        ("match,player,result,score\n1,a,W,3\n1,c,W,3\n1,b,L,1\n1,d,L,1", "a 3, b 1"),
        // Each player's own goals are no team's score, even in a match where they happen to agree.
        (
            "match,team,player,result,goals\n1,A,a,W,2\n1,A,c,W,1\n1,B,b,L,0\n2,A,a,W,1\n2,A,c,W,1\n2,B,b,L,0",
            "a, b; a, b",
        ),
    ] {
        assert_eq!(scores(text), expected, "{text}");
    }
}
