import pytest

from tests.games import stacked
from thirtyone import record
from thirtyone.record.files import keep_new

resource = pytest.importorskip("resource")


@pytest.mark.parametrize(
    "write",
    [
        lambda game, folder: record.save(game, folder / "new.txt"),
        lambda game, folder: record.save(game, folder / "old.txt", overwrite=True),
        lambda game, folder: keep_new(record.dumps(game), folder, "lost"),
    ],
)
def test_a_write_that_fails_leaves_no_half_of_a_file(write, tmp_path):
    (tmp_path / "old.txt").write_text("precious")
    game, usual = stacked("AS KS 4H", "9D 8D 2H"), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, usual[1]))
    try:
        with pytest.raises(OSError, match=r"too large: .*\.txt'"):
            write(game, tmp_path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.txt": "precious"}
