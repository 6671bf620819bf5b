import os
import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from thirtyone.server.database import Database, read_only_uri


def modes(folder):
    return [path.stat().st_mode & 0o777 for path in folder.glob("tables.db*")]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_only_its_owner_can_read_a_new_database_or_an_old_one(tmp_path):
    with closing(Database(tmp_path)):
        assert modes(tmp_path) == [0o600] * 3
    (tmp_path / "tables.db").chmod(0o644)
    with closing(Database(tmp_path)):
        assert modes(tmp_path) == [0o600] * 3


def test_a_commit_is_flushed_past_the_cache_of_a_macs_drive(tmp_path):
    with closing(Database(tmp_path)) as database:
        assert database.connection.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\host\share\tables.db"), "file:////host/share/tables.db"),
        (PureWindowsPath(r"C:\My games\tables.db"), "file:///C:/My%20games/tables.db"),
        (PurePosixPath("/a?b#/tables.db"), "file:///a%3Fb%23/tables.db"),
    ],
)
def test_a_uri_names_no_host(path, uri):
    assert read_only_uri(path) == f"{uri}?mode=ro"


@pytest.mark.skipif(os.name == "nt", reason="Only elsewhere is //a/b the same as /a/b")
def test_sqlite_opens_the_uri_of_a_share(tmp_path):
    Database(tmp_path).close()
    share = PureWindowsPath(f"/{tmp_path}/tables.db")
    with closing(sqlite3.connect(read_only_uri(share), uri=True)) as peek:
        assert peek.execute("SELECT count(*) FROM tables").fetchone() == (0,)
