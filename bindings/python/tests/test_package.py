import doctest
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import evenmatch
import pytest


def test_it_is_a_wheel_outside_the_checkout_that_needs_nothing_else(root):
    assert root not in Path(evenmatch.__file__).resolve().parents
    assert evenmatch.__version__ == metadata.version("evenmatch")
    assert all("extra ==" in requirement for requirement in metadata.requires("evenmatch"))
    imports = "import evenmatch, sys; assert not {'pandas', 'numpy', 'typing_extensions'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", imports], check=True)


@pytest.mark.parametrize("name", ["LICENSE-APACHE", "LICENSE-MIT"])
def test_the_wheel_has_the_projects_licences(root, name):
    assert metadata.distribution("evenmatch").read_text(f"licenses/{name}") == (root / name).read_text(
        "utf-8"
    )


def test_the_stubs_match_the_native_module(tmp_path):
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "evenmatch._native"], check=True, cwd=tmp_path)


def test_a_users_type_checker_sees_the_types(tmp_path):
    (tmp_path / "use.py").write_text(
        "import evenmatch\n"
        "rater = evenmatch.Rater('elo', k=24)\n"
        "rater.record([['Ash', 'Birch'], {'Cedar': 'mid'}], ranks=[1, 2])\n"
        "gap: float = evenmatch.balance({'Ash': 3}, seed=1).best.gap\n"
        "wins: int = evenmatch.rate('games.csv', skip_bad=True)['Ash'].wins\n"
        "name: int = rater['Ash'].name\n"
    )
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "use.py"], cwd=tmp_path, capture_output=True, check=False
    )
    errors = [line for line in checked.stdout.decode().splitlines() if "error:" in line]
    assert [line.split(":")[1] for line in errors] == ["6"], errors


@pytest.mark.parametrize(
    "page", ["README.md", "README.ko.md", "docs/developing.md", "docs/python.md", "bindings/python/README.md"]
)
def test_the_examples_in_the_docs_give_what_they_show(root, monkeypatch, page):
    monkeypatch.chdir(root)
    text = (root / page).read_text("utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried > 1) == (0, True)


def test_the_packages_own_example_does_too():
    assert doctest.testmod(evenmatch) == (0, 6)
