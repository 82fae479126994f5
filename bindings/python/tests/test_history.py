import csv
import pickle
import random

import evenmatch
import pandas
import pytest

quiet = pytest.mark.filterwarnings("ignore::evenmatch.InputWarning")


def test_rate_and_compare_are_the_commands(command, examples):
    path = examples / "matches.csv"
    frame = pandas.read_csv(path)
    rated = evenmatch.rate(frame, "elo", settings={"k": 20}, visible=True, predictions=True)
    assert rated.to_dict() == command("rate", path, "--system", "elo", "--set", "k=20", "--visible")
    assert (len(rated.predictions), rated["Pine"].matches, list(rated.to_frame()["name"])) == (
        60,
        45,
        list(rated),
    )
    compared = evenmatch.compare(str(path), ["elo", "auto"], settings={"elo": {"k": 12}}, report=True)
    assert compared.to_dict() == command("compare", path, "--system", "elo,auto", "--set", "elo.k=12")
    assert compared.best.log_loss + compared.systems[1].behind == pytest.approx(compared.systems[1].log_loss)
    assert compared.report.startswith("<!doctype html>")
    assert pickle.loads(pickle.dumps(rated))["Pine"] == rated["Pine"]


@quiet
def test_a_frames_blanks_and_floats_are_read_as_they_were_meant():
    frame = pandas.DataFrame(
        {
            "date": pandas.to_datetime(["2026-01-02 20:00+09:00", "2026-01-01 20:00+09:00", None]),
            "home": [7, 8, 7],
            "away": [8.0, 7.0, 9.0],
            "home_score": pandas.array([2, 0, None], dtype="Int64"),
            "away_score": [1, 3, float("nan")],
        }
    )
    assert [(it.name, it.wins, it.matches) for it in evenmatch.rate(frame).players] == [
        ("7", 2, 2),
        ("8", 0, 2),
    ]


def test_rows_may_hold_lists_of_players():
    rows = [{"blue": ("Ash", "Doe, Jo"), "red": ["Cedar", "Elm"], "winner": "red"}]
    for form in [rows, pandas.DataFrame(rows)]:
        assert {it.name: it.wins for it in evenmatch.rate(form).players} == {
            "Ash": 0,
            "Doe, Jo": 0,
            "Cedar": 1,
            "Elm": 1,
        }


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_an_unclear_sheet_is_asked_about_in_pythons_terms(lang):
    rows = [{"Heim": "Ann", "Gast": "Bob", "Tore": "2:1"}, {"Heim": "Bob", "Gast": "Cy", "Tore": "0:3"}]
    with pytest.raises(evenmatch.MatchError, match=r'columns=\["team1=Heim", ') as caught:
        evenmatch.rate(rows, lang=lang)
    assert evenmatch.rate(rows, columns=caught.value.remedy["values"])["Bob"].wins == 0
    assert evenmatch.rate(rows, columns={"team1": "Heim", "team2": "Gast", "result": "Tore"})["Cy"].wins == 1
    with pytest.raises(evenmatch.MatchError, match='dates="'):
        evenmatch.rate("date,winner,loser\n01/02/2003,Ann,Bob", lang=lang)


def test_a_misspelt_keyword_is_refused(examples):
    with pytest.raises(TypeError, match="'skipbad'"):
        evenmatch.compare(examples / "matches.csv", skipbad=True)


@pytest.mark.parametrize("teams", [{"Ash": 1, "Birch": 3}, {"Ash", "Birch"}, "Ash"])
@pytest.mark.parametrize("read", [evenmatch.rate, evenmatch.compare, evenmatch.Rater().record_all])
def test_teams_in_no_order_are_refused_wherever_a_history_is_read(read, teams):
    with pytest.raises(TypeError, match="teams are a list"):
        read([evenmatch.Match(teams)])


def test_a_roster_of_players_gives_the_same_first_guess_as_its_text():
    games = [[["Ash"], ["Elm"]]]
    expected = evenmatch.rate(games, roster="Ash / Iron 4\nElm / Master")
    assert evenmatch.rate(games, roster={"Ash": "Iron 4", "Elm": "Master"}).players == expected.players
    assert expected["Elm"].rating > expected["Ash"].rating


@pytest.fixture
def scoreboards(examples, tmp_path):
    """The example's games, with damage by each player's skill. Rowan does far better than their tier says."""
    with open(examples / "matches.csv", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    skills = {it.name: it.start for it in evenmatch.strengths(rows).players} | {"Rowan": 21}
    rng = random.Random(1)
    for row in rows:
        row["damage"] = round(rng.gauss(6000 + 700 * skills[row["player"]], 2000))
    pandas.DataFrame(rows).to_csv(tmp_path / "scoreboards.csv", index=False)
    return tmp_path / "scoreboards.csv"


@quiet
def test_strengths_are_a_leagues_and_balance_as_it_does(command, examples, scoreboards, tmp_path):
    roster = tmp_path / "roster.txt"
    roster.write_text("Rowan / Silver 2 / mid / top\nPine / Diamond 4 / jungle\nNewcomer / Gold 1 / support")
    strengths = evenmatch.strengths(scoreboards, roster=roster)
    assert strengths["Rowan"].scoreboards > 1
    assert (
        strengths["Rowan"].strength
        > evenmatch.strengths(examples / "matches.csv", roster=roster)["Rowan"].strength
    )
    assert (strengths["Newcomer"].matches, strengths.trust["scoreboard_matches"]) == (0, 60)

    command("league", "import", roster, scoreboards)
    names = sorted(strengths)[-10:]
    (tmp_path / "tonight.txt").write_text("\n".join(names))
    theirs = command("league", "balance", tmp_path / "tonight.txt", "--seed", 1)["splits"][0]
    ours = evenmatch.balance(strengths.roster(names), seed=1).to_dict()["splits"][0]
    assert (ours["cost"], ours["teams"]) == (theirs["cost"], theirs["teams"])


def test_a_study_is_the_commands_at_any_thread_count(command):
    flags = ["--set", "weeks=120", "--sweep", "tax=0,7", "--seed", 4, "--replicates", 3]
    study = evenmatch.simulate(
        "city", {"weeks": 120}, sweep={"tax": range(0, 8, 7)}, seed=4, replicates=3, threads=1
    )
    assert study.to_dict() == command("sim", "city", *flags)
    assert [case.value for case in study.cases] == [0, 7]
    assert set(study.to_frame()["tax"]) == {0, 7}
    assert "city" in evenmatch.studies()
    single = evenmatch.simulate("city", {"weeks": 20}, replicates=1)
    assert [case.metrics for case in single.cases] == [single.metrics]


def test_a_faulty_or_endless_study_is_refused():
    with pytest.raises(evenmatch.StudyError, match='Did you mean "tax"'):
        evenmatch.simulate("city", {"taxx": 1})
    with pytest.raises(evenmatch.StudyError, match=r"evenmatch.studies\(\)"):
        evenmatch.simulate("citty")
    with pytest.raises(evenmatch.StudyError):
        evenmatch.simulate("channels", work_limit=0.001)


def test_at_and_an_index_of_dates_are_the_date():
    rows = {"winner": ["Ash", "Elm"], "loser": ["Elm", "Ash"]}
    dates = pandas.to_datetime(["2026-02-01", "2026-01-01"])
    matches = [
        evenmatch.Match([[one], [other]], [1, 2], at=at)
        for one, other, at in zip(*rows.values(), dates, strict=True)
    ]
    for form in [
        pandas.DataFrame({**rows, "at": dates}),
        pandas.DataFrame(rows, index=dates),
        pandas.DataFrame(matches),
    ]:
        assert evenmatch.rate(form, "elo").players[0].name == "Ash"


def test_matches_tell_names_apart_by_case_in_any_call():
    matches, rater = [evenmatch.Match(["Ash", "ash"])], evenmatch.Rater()
    rater.record_all(matches)
    assert list(evenmatch.rate(matches)) == list(rater) == ["Ash", "ash"]
