import csv
import io
import pickle
from collections import Counter

import evenmatch
import numpy
import pandas
import pytest
from evenmatch import Player

FOUR = {"Ash": 9, "Birch": 7, "Cedar": 5, "Elm": 3}
quiet = pytest.mark.filterwarnings("ignore::evenmatch.InputWarning")


def sides(teams):
    return sorted(sorted(team.names) for team in teams.best.teams)


@quiet
@pytest.mark.parametrize(
    ("name", "rules"),
    [("roster.csv", "lol"), ("signup.txt", "aram"), ("club.csv", "lol"), ("club.csv", "plain")],
)
def test_to_dict_is_the_commands_json(command, examples, name, rules):
    teams = evenmatch.balance((examples / name).read_text("utf-8"), rules=rules, seed=1)
    assert teams.to_dict() == command("balance", examples / name, "--rules", rules, "--seed", 1)


def test_keywords_are_the_commands_flags(command, examples):
    roster = examples / "roster.csv"
    teams = evenmatch.balance(
        roster,
        seed=3,
        top=2,
        lean="lanes",
        together=("Ward Bot", "Last Hit"),
        apart=[("Sunrise", "Blue Buff")],
        wish=[["Minion 7", "구름빵"]],
        pin={"Quiet Storm": "red"},
    )
    flags = ["--top", 2, "--lean", "lanes", "--together", "Ward Bot,Last Hit", "--apart", "Sunrise,Blue Buff"]
    flags += ["--wish", "Minion 7,구름빵", "--pin", "Quiet Storm=red"]
    assert teams.to_dict() == command("balance", roster, "--seed", 3, *flags)
    assert "Quiet Storm" in teams.best.teams[1].names


def test_every_form_of_one_roster_gives_the_same_teams(examples):
    path = examples / "roster.csv"
    text = path.read_text("utf-8")
    frame = pandas.read_csv(path)
    forms = [
        text.encode("cp949"),
        io.StringIO(text),
        text.splitlines(keepends=True),
        csv.reader(io.StringIO(text)),
        csv.DictReader(io.StringIO(text)),
        frame,
        frame.convert_dtypes(),
        frame.set_index("name"),
        frame.set_index("name").rename_axis(None),
        frame.to_dict("records"),
        frame.itertuples(index=False),
    ]
    expected = evenmatch.balance(path, seed=1)
    for index, form in enumerate(forms):
        assert evenmatch.balance(form, seed=1) == expected, index


def test_players_numbers_and_series_need_no_text():
    expected = [["Ash", "Elm"], ["Birch", "Cedar"]]
    players = [Player(name, numpy.float32(points)) for name, points in FOUR.items()]
    for form in [FOUR, players, pandas.Series(FOUR), list(FOUR.items())]:
        assert sides(evenmatch.balance(form, "plain", seed=numpy.int64(1))) == expected
    ids = {10**18 + number: points for number, points in enumerate(FOUR.values())}
    assert sides(evenmatch.balance(ids, "plain"))[0] == [str(10**18), str(10**18 + 3)]


def test_a_player_has_roles_and_a_party():
    roles = ["top", "jungle", "mid", "bot", "support"]
    players = [Player(f"{role}{n}", "Gold 2", role, party=1 if n else None) for role in roles for n in [0, 1]]
    best = evenmatch.balance(players).best
    assert sorted([seat.name for seat in team.players] for team in best.teams)[1] == [f"{r}1" for r in roles]
    assert [seat.role for seat in best.teams[0].players] == roles


def test_a_rater_and_results_can_be_balanced_and_their_teams_recorded(examples):
    path, rater = examples / "matches.csv", evenmatch.Rater()
    rater.record_all(path)
    expected = evenmatch.balance({it.name: it.rating for it in rater.standings()}, "plain", seed=1)
    rated = evenmatch.rate(path)
    for form in [rater, rater.standings(), rated, rated.players, {it.name: it for it in rater.standings()}]:
        assert evenmatch.balance(form, "plain", seed=1).best.gap == expected.best.gap
    strengths = evenmatch.strengths(path)
    assert evenmatch.balance(strengths, seed=1) == evenmatch.balance(strengths.roster(), seed=1)
    rater.record(expected.best.teams)
    assert rater.to_frame()["matches"].sum() == 614


def test_the_bench_rotates_after_earlier_games():
    roster, games = {f"P{number}": 10 + number for number in range(6)}, []
    for _ in range(3):
        games.append(evenmatch.balance(roster, "plain", teams=2, team_size=2, after=games, seed=1))
    assert Counter(name for game in games for name in game.best.bench) == Counter(roster.keys())
    swapped = evenmatch.balance(
        FOUR, "plain", after=(first := evenmatch.balance(FOUR, "plain").best), next_game="swap_sides"
    )
    assert swapped.best.teams == first.teams[::-1]
    with pytest.raises(TypeError, match="results of balance"):
        evenmatch.balance(FOUR, "plain", after={"teams": [["Ash", "Birch"], ["Cedar", "Elm"]]})


def test_teams_by_hand_are_measured():
    teams = evenmatch.evaluate(FOUR, [["Ash", "Birch"], ["Cedar", "Elm"]], "plain")
    assert (teams.best.gap, teams.optimal) == (8, False)


def test_no_split_is_a_result_whose_best_names_the_cause():
    teams = evenmatch.balance(FOUR, "plain", together=[("Ash", "Elm")], apart=[("Ash", "Elm")])
    assert (teams.splits, sorted(teams.conflict.players)) == ((), ["Ash", "Elm"])
    with pytest.raises(evenmatch.NoSplitError, match="Ash"):
        _ = teams.best


@pytest.mark.parametrize(
    ("call", "kind", "said"),
    [
        (lambda: evenmatch.balance("Ash / Gold 9 / top\nElm / G1"), evenmatch.RosterError, "Gold 9"),
        (lambda: evenmatch.balance([Player("Ash", "Wood")]), evenmatch.RosterError, "Wood"),
        (lambda: evenmatch.balance("roster.csv"), evenmatch.RosterError, r"Path\('roster.csv'\)"),
        (lambda: evenmatch.balance(FOUR, "chess"), evenmatch.RulesError, "There are: lol"),
        (lambda: evenmatch.balance(FOUR, "plain", sit="Ahs"), evenmatch.RosterError, "Ahs"),
        (lambda: evenmatch.balance(FOUR).best, evenmatch.NoSplitError, 'pass rules="plain"'),
        (lambda: evenmatch.balance(FOUR, lang="ko").best, evenmatch.NoSplitError, 'rules="plain"을'),
        (lambda: evenmatch.balance(FOUR, lang="fr"), evenmatch.EvenmatchError, "'en' or 'ko'"),
        (lambda: evenmatch.balance([Player("Ash"), "Elm"]), TypeError, "all must be"),
        (lambda: evenmatch.balance(FOUR, seed=-1), evenmatch.EvenmatchError, "seed cannot be -1"),
        (lambda: evenmatch.balance(FOUR, teams=2.0), TypeError, "teams is an int"),
        (lambda: evenmatch.balance({"Ash": numpy.inf}), evenmatch.EvenmatchError, "infinite"),
        (lambda: evenmatch.balance({"name": ["Ash"]}), TypeError, "the tier of name is a str or a number"),
        (lambda: evenmatch.balance("plain", FOUR), TypeError, "rules is a name"),
        (lambda: evenmatch.balance(None), TypeError, "not NoneType"),
    ],
)
def test_a_refusal_names_its_cause(call, kind, said):
    with pytest.raises(kind, match=said):
        call()


def test_what_was_assumed_is_a_warning_at_the_callers_line(examples):
    with pytest.warns(evenmatch.InputWarning) as caught:
        teams = evenmatch.balance(examples / "signup.txt")
    assert [str(warning.message) for warning in caught] == list(teams.notes)
    assert {warning.filename for warning in caught} == {__file__}


def test_results_and_errors_can_be_pickled(examples):
    teams = evenmatch.balance(examples / "roster.csv")
    copy = pickle.loads(pickle.dumps(teams))
    assert (copy, str(copy), copy.best.chat) == (teams, str(teams), teams.best.chat)
    assert list(teams.to_frame()["name"]) == [name for team in teams.best.teams for name in team.names]
    with pytest.raises(evenmatch.RulesError) as caught:
        evenmatch.balance(FOUR, "chess")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (str(error), error.code, error.arguments["name"]) == (str(caught.value), "unknown-rules", "chess")
