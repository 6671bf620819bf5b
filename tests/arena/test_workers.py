from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from thirtyone import Rules
from thirtyone.arena import workers
from thirtyone.arena.match import Match


@pytest.mark.parametrize(("system", "most"), [("win32", 61), ("linux", 64)])
def test_windows_is_asked_for_no_more_processes_than_it_allows(monkeypatch, system, most):
    asked = []

    def pool(jobs, *_):
        asked.append(jobs)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(workers, "ProcessPoolExecutor", pool)
    match = Match.between(["easy", "easy"], Rules(), 1, keeps_losses=True)
    with workers.local_workers(match, 64) as crew:
        assert asked == [crew.count] == [most]
