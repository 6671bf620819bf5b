"""Plays the batches on a Dask cluster. Dask gives a lost worker's batches to another."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any

from thirtyone.arena.crew import Contest, Crew, dismiss_idle_children
from thirtyone.engine.text import BadInput

_PATIENCE = 5


@contextmanager
def cluster_crew(contest: Contest[Any], address: str) -> Iterator[Crew]:
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise BadInput(
            '--cluster needs Dask. In this project\'s folder: pip install ".[cluster]"'
        ) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError):
        raise BadInput(f"No Dask scheduler answers at {address}.") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError:
            raise BadInput(f"The Dask cluster at {address} has no workers.") from None
        try:
            executor, threads = client.get_executor(pure=False), sum(client.nthreads().values())
            yield Crew(executor, threads).ready(contest)
        except (CancelledError, OSError, distributed.KilledWorker) as error:
            raise BadInput(f"The cluster at {address} failed: {type(error).__name__}.") from None
        finally:
            with suppress(OSError):  # The results stand even if the cluster has gone by now.
                client.run(dismiss_idle_children, on_error="ignore")
