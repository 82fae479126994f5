import copy
import pickle
import random
from datetime import date, datetime, timedelta, timezone
from pathlib import Path

import evenmatch
import numpy
import pandas
import pytest
from evenmatch import Match, Rater
from openskill.models import PlackettLuce

SYSTEMS = [name for name in evenmatch.systems() if name != "visible"]


def history(matches, seed=1):
    rng = random.Random(seed)
    lobbies = (rng.sample(range(20), 6) for _ in range(matches))
    teams = ([lobby[:3], lobby[3:]] for lobby in lobbies)
    return [
        Match(
            [dict(zip(map(str, team), ["top", "mid", "bot"], strict=True)) for team in pair],
            scores=[sum(team) // 4 + rng.randrange(6) for team in pair],
            first_side=0,
            at=date(2026, 1, 1) + timedelta(days=day),
        )
        for day, pair in enumerate(teams)
    ]


def ratings(players):
    return {player.name: player.rating for player in players}


@pytest.mark.parametrize("system", SYSTEMS)
def test_one_by_one_all_at_once_and_as_a_file_agree(system):
    games, single, whole = history(80), Rater(system), Rater(system)
    for game in games:
        single.record(game.teams, scores=game.scores, first_side=game.first_side, at=game.at)
    whole.record_all(iter(games))
    assert single.standings() == whole.standings()
    assert ratings(evenmatch.rate(games, system).players) == pytest.approx(
        ratings(whole.standings()), abs=1e-3
    )
    assert whole["19"].rating > whole[0].rating


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_file_or_a_frame_rates_as_the_command_does(command, examples, system):
    path = examples / "matches.csv"
    expected = {it["name"]: it["rating"] for it in command("rate", path, "--system", system)["players"]}
    for source in [path, pandas.read_csv(path, parse_dates=["date"])]:
        rater = Rater(system)
        rater.record_all(source)
        assert ratings(rater.standings()) == expected


def test_elo_moves_as_its_formula_says():
    rater = Rater("elo", k=20, start=1000, visible={"base": 25})
    rater.record(["Ash", "Elm"])
    assert (rater["Ash"].rating, rater["Elm"].rating, rater["Ash"].visible) == (1010, 990, 1025)
    assert rater.chance("Ash", "Elm") == pytest.approx(1 / (1 + 10 ** (-20 / 400)))
    assert (rater.system, rater.settings["k"], rater.matches, list(rater)) == ("elo", 20, 1, ["Ash", "Elm"])


def test_weng_lin_with_openskills_settings_gives_openskills_ratings():
    model = PlackettLuce()
    theirs = {str(number): model.rating() for number in range(20)}
    ours = Rater("weng-lin", start=25, deviation=25 / 3, beta=25 / 6, drift=25 / 300, extra_player=25)
    rng = random.Random(1)
    for _ in range(300):
        names = rng.sample(sorted(theirs), 9)
        teams = rng.choice([[names[:4], names[4:]], [names[:3], names[3:6], names[6:]]])
        ranks = rng.sample(range(len(teams)), len(teams))
        rated = model.rate([[theirs[name] for name in team] for team in teams], ranks=ranks)
        theirs.update(zip(names, (rating for team in rated for rating in team), strict=True))
        ours.record(teams, ranks=ranks)
    for name, rating in theirs.items():
        assert (ours[name].rating, ours[name].uncertainty) == pytest.approx((rating.mu, rating.sigma))


def test_ways_to_write_one_match_agree():
    def after(teams, **result):
        rater = Rater()
        rater.record([["7", "Ash"], ["Elm"]], at=0)
        rater.record(teams, **{"at": 86_400 * 30, **result})
        return ratings(rater.standings())

    expected = after([["7", "Ash"], ["Elm"]])
    korea = timezone(timedelta(hours=9))
    assert after((("Ash", numpy.int64(7)), "Elm")) == expected
    assert after([{"Elm"}, {7: None, "Ash": None}], ranks=numpy.array([0.5, -1])) == expected
    for moment in [
        date(1970, 1, 31),
        datetime(1970, 1, 31, 9, tzinfo=korea),
        "1970-01-31T00:00:00Z",
        numpy.datetime64("1970-01-31", "ns"),
    ]:
        assert after([["7", "Ash"], ["Elm"]], at=moment) == expected
    assert after([["7", "Ash"], ["Elm"]], at=0) != expected


def test_a_forecast_covers_any_teams_and_adds_nobody():
    rater = Rater()
    rater.record_all(history(60))
    forecast = rater.forecast([["19", "18"], ["Stranger", "9"], ["0", "1"]])
    assert forecast.expected == sorted(forecast.expected, reverse=True)
    assert forecast.chance(0, 2) + forecast.chance(2, 0) == pytest.approx(1)
    assert ("Stranger" in rater, rater.get("Stranger"), len(rater)) == (False, None, 20)
    with pytest.raises(IndexError):
        forecast.chance(0, 3)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    "restore",
    [lambda it: pickle.loads(pickle.dumps(it)), copy.copy, lambda it: Rater.from_json(it.to_json())],
)
def test_a_restored_rater_goes_on_as_the_original(system, restore):
    original, restored = Rater(system, visible=True), Rater(system, visible=True)
    for number, game in enumerate(history(260)):
        if number < 20 or number % 9 == 0:
            restored = restore(restored)
        for rater in [original, restored]:
            if number == 40:
                rater.set_rating("3", 1700, 80)
                rater.set_prior("Newcomer", 1800)
            rater.record_all([game])
    assert (restored.standings(), restored.learned) == (original.standings(), original.learned)
    restore(original).record(["0", "19"])
    assert original.matches == 260


def test_a_rater_saved_in_format_1_opens_and_refits():
    rater = Rater.from_json(Path(__file__).with_name("rater-1.json").read_text("utf-8"))
    assert (rater.matches, rater["Ash"].matches, rater.learned["fitted_on"]) == (7, 7, 0)
    rater.record(["Ash", "Elm"])
    assert rater.learned["fitted_on"] == 8


@pytest.mark.parametrize(
    ("call", "kind", "said"),
    [
        (lambda it: it.record([["New", "Ash"], ["Ash"]]), evenmatch.MatchError, "Ash would have two seats"),
        (lambda it: it.record([["New"], []]), evenmatch.MatchError, "each with a player"),
        (lambda it: it.record([["New", "Ash"]]), evenmatch.MatchError, "two teams or more"),
        (lambda it: it.record(["New", "Ash"], ranks=[1]), evenmatch.MatchError, "ranks needs one number"),
        (lambda it: it.record(["New", "Ash"], scores=[1, numpy.nan]), evenmatch.MatchError, "scores needs"),
        (lambda it: it.record(["New", "Ash"], first_side=-1), evenmatch.MatchError, "from 0 to 1"),
        (lambda it: it.record({"New", "Ash"}), TypeError, "teams are a list"),
        (lambda it: it.record([[1.5], ["Ash"]]), TypeError, "not float"),
        (lambda it: it.record(["New", "Ash"], at="yesterday"), evenmatch.MatchError, "yesterday"),
        (lambda it: it.record(["New", "Ash"], at=1.7e12), evenmatch.MatchError, "in seconds"),
        (lambda it: it.record(["New", "Ash"], at=pandas.NaT), evenmatch.MatchError, "NaT"),
        (lambda it: it.record([{"New": 25.0}, "Ash"]), TypeError, "a role"),
        (lambda it: it.record_all([[["New"], ["Ash"]], [["A"], ["A"]]]), evenmatch.MatchError, "^Match 2: "),
        (lambda it: it.record_all([["winner", "loser"], ["New", "Ash"]]), TypeError, "rows as dicts"),
        (lambda it: it.record_all([[["New"], ["Ash"]]], dates="dmy"), TypeError, "can only go with a file"),
        (lambda it: it.record_all("winner,loser\nNew,Ash\nA,A"), evenmatch.MatchError, "skip_bad=True"),
        (lambda it: it.set_prior("Ash", 1600), evenmatch.EvenmatchError, "Ash has played"),
        (lambda it: it.set_rating("New", numpy.inf), evenmatch.EvenmatchError, "inf"),
        (lambda it: it["Ahs"], KeyError, "Did you mean 'Ash'"),
        (lambda _: Rater("elo", kk=1), evenmatch.SettingError, "There are: k, "),
        (lambda _: Rater("trueskill"), evenmatch.SettingError, "weng-lin"),
        (lambda it: Rater.from_json(it.to_json()[:-9]), evenmatch.EvenmatchError, "not a saved rater"),
        (lambda _: Rater.from_json('{"format": 2}'), evenmatch.EvenmatchError, "newer version"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(call, kind, said):
    rater = Rater()
    rater.record(["Ash", "Elm"])
    before = rater.to_json()
    with pytest.raises(kind, match=said):
        call(rater)
    assert rater.to_json() == before
