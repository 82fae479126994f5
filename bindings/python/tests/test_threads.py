import _thread
import multiprocessing
import random
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import evenmatch
import pytest

CROWD = {f"P{number}": 1 + random.Random(number).random() * 30 for number in range(200)}
DUELS = [[[number % 50], [50 + number % 47]] for number in range(4000)]
SHEET = "winner,loser\n" + "\n".join(f"P{one},P{other}" for [one], [other] in DUELS)

LONG_WORK = {
    "balance": lambda: evenmatch.balance(CROWD, "plain", teams=40, time_limit=0.3),
    "record_all": lambda: evenmatch.Rater().record_all(DUELS),
    "compare": lambda: evenmatch.compare(SHEET),
    "strengths": lambda: evenmatch.strengths(SHEET),
    "simulate": lambda: evenmatch.simulate("city"),
}


@pytest.fixture
def no_switching():
    """A thread then gives up the interpreter's lock only when it says so itself."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    yield
    sys.setswitchinterval(usual)


def lets_others_run(work):
    go, has_run = threading.Event(), []
    other = threading.Thread(target=lambda: (go.wait(), has_run.append(True)))
    other.start()
    go.set()
    work()
    ran_meanwhile = bool(has_run)
    other.join()
    return ran_meanwhile


@pytest.mark.parametrize("name", LONG_WORK)
def test_long_work_lets_other_threads_run(no_switching, name):
    assert lets_others_run(LONG_WORK[name])


def test_one_match_keeps_the_lock_unless_it_refits(no_switching):
    quick, refitting = evenmatch.Rater("elo"), evenmatch.Rater()
    assert not lets_others_run(lambda: [quick.record(teams) for teams in DUELS])
    assert lets_others_run(lambda: [refitting.record(teams) for teams in DUELS])


def test_threads_can_share_a_rater():
    rater = evenmatch.Rater()

    def work(part):
        for teams in DUELS[part:1200:4]:
            rater.record(teams)
            rater.chance(*teams)
        # A generator may call the rater that is reading it.
        rater.record_all(teams for teams in DUELS[:10] if rater.chance(*teams))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert (rater.matches, sum(player.matches for player in rater.standings())) == (1240, 2480)


@pytest.fixture
def ctrl_c():
    """A shell's background job is started deaf to it."""
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, usual)


@pytest.mark.parametrize(
    "work",
    [
        lambda: evenmatch.balance(CROWD, "plain", teams=40, time_limit=3600),
        lambda: evenmatch.simulate("channels", replicates=1000, work_limit=1e6, memory_limit=1e6),
    ],
)
def test_ctrl_c_ends_work_that_would_take_an_hour(ctrl_c, work):
    threading.Timer(0.3, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        work()


def cost(seed):
    return evenmatch.balance(CROWD, "plain", teams=8, seed=seed).best.cost


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="this system has no fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_can_search_after_its_parent_has():
    expected = cost(1)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(cost, [1]).get(timeout=300) == expected
