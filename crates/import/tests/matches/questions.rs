//! A sheet that is not understood is asked about, and the suggested answer reads it.

use evenmatch_import::excerpt::{Excerpt, answer};
use evenmatch_import::matches::{MatchFile, MatchFileError, Options, read};
use itertools::Itertools;

use crate::{rules, summary};

fn answered(text: &str, answers: &[&str]) -> Result<MatchFile, MatchFileError> {
    let columns = answers.iter().map(|text| answer(text).unwrap()).collect();
    read(text.as_bytes(), &rules(), &Options { columns, ..Options::default() })
}

#[track_caller]
fn asked(text: &str, answers: &[&str]) -> Excerpt {
    match answered(text, answers) {
        Err(MatchFileError::Unclear { excerpt, .. }) => excerpt,
        other => panic!("{text}\ngave {other:?}"),
    }
}

const ITALIAN: &str = include_str!("../files/named-column.csv");

#[test]
fn the_suggested_answers_give_the_right_matches() {
    let italian = "Cedar+Elm > Ash+Birch; Ash+Cedar > Birch+Elm; Ash+Elm > Birch+Cedar; Ash+Birch > Cedar+Elm; Birch+Elm > Ash+Cedar";
    let cases = [
        (
            ITALIAN,
            "date=Giorno team1=Gialli team2=Verdi score1=Reti gialli score2=Reti verdi winner=vincitore",
            italian,
        ),
        ("Sieger;Verlierer\nAnn;Bob\nBob;Cy", "winner=Sieger loser=Verlierer", "Ann > Bob; Bob > Cy"),
        ("Allies,Axis,winner\nAnn,Bob,Axis\nBob,Ann,Axis", "team1=Allies team2=Axis", "Bob > Ann; Ann > Bob"),
        (
            "Ann,Bob,3,1\nBob,Cy,0,2\nCy,Ann,1,1",
            "team1=#1 team2=#2 score1=#3 score2=#4",
            "Ann > Bob; Cy > Bob; Ann = Cy",
        ),
        (
            "Heim,$(Gast),Tore\nAnn,Bob,2:1\nBob,Ann,0:0",
            "team1=Heim team2=#2 result=Tore",
            "Ann > Bob; Ann = Bob",
        ),
        (
            "partida,jugador,equipo,resultado\n1,Ann,A,W\n1,Bob,B,L\n2,Ann,A,L\n2,Cy,B,W",
            "match=partida player=jugador team=equipo result=resultado",
            "Ann > Bob; Cy > Ann",
        ),
        ("date,Ash,Birch,Cedar,Elm\n2026-01-01,1,1,0,0", "result=*", "Ash+Birch > Cedar+Elm"),
    ];
    for (text, suggestion, matches) in cases {
        let answers = asked(text, &[])
            .answers
            .iter()
            .map(|(meaning, column)| format!("{meaning}={column}"))
            .collect_vec();
        assert_eq!(answers.join(" "), suggestion, "{text}");
        let file = answered(text, &answers.iter().map(String::as_str).collect_vec()).unwrap();
        assert_eq!(summary(&file), matches, "{text}");
    }
}

#[test]
fn no_result_is_made_up_for_fixtures_or_from_one_of_several_sets() {
    for text in [
        "home,away,time\na,b,19:30\nb,c,20:00",
        "Player 1,Player 2,Set 1,Set 2\na,b,11-9,5-11\nb,a,1-11,2-11",
    ] {
        assert_eq!(asked(text, &[]).answers, [], "{text}");
    }
}

#[test]
fn the_row_that_has_a_named_column_is_the_header() {
    let excerpt = asked(&format!("Calcetto 2025\n\n{ITALIAN}"), &["winner=vincitore"]);
    assert_eq!(excerpt.columns[1].header, "Gialli");
    assert_eq!(excerpt.columns[1].cells, ["Ash, Birch", "Ash, Cedar", "Ash, Elm"]);
    assert!(excerpt.answers.contains(&("team1".to_owned(), "Gialli".to_owned())));
    let error = answered(ITALIAN, &["winner=vincitrice"]).unwrap_err();
    assert_eq!(*error.cause(), MatchFileError::NoSuchColumn { header: "vincitrice".to_owned() });
}

#[test]
fn an_answer_can_pass_over_a_column_or_turn_scores_into_places() {
    let golf = "date,Ash,Birch,Cedar,Par\n2026-01-01,80,75,90,72";
    assert_eq!(summary(&answered(golf, &["rank=*", "unused=Par"]).unwrap()), "Birch > Ash > Cedar");
    let mixed = "game,Ash,Birch,Cedar,winner\nHearts,20,60,99,Ash\nCatan,7,10,8,Birch";
    assert_eq!(summary(&answered(mixed, &["score=*"]).unwrap()), "Ash > Birch = Cedar; Birch > Ash = Cedar");
}

#[test]
fn a_slip_among_sound_rows_is_no_question_about_columns() {
    let text = "white,black,result\na,b,1-0\na,b,?!\na,b,!?\na,b,oops";
    assert!(matches!(answered(text, &[]), Err(MatchFileError::Rows { count: 3, .. })));
}
