import pytest

from cardsuite.core.errors import BadInputError
from cardsuite.poker.histories.files import HistoryFile, check_histories
from cardsuite.workers.jobs import CancelledError, Progress
from tests.poker.histories.test_reading import ACES_WIN, phh

NOTED = f'_note = """\n[9]\nvariant = 1\n"""\n{phh()}'


@pytest.fixture
def file(tmp_path):
    def written(text, encoding="utf-8"):
        (path := tmp_path / "day.phhs").write_bytes(text.encode(encoding))
        return HistoryFile(path)

    return written


def readable(file):
    """Each hand's title, or None for one that is refused."""
    titles = []
    for index in range(len(file)):
        try:
            assert file.history(index).finishing_stacks == ACES_WIN
            titles.append(file.title(index) or "")
        except BadInputError:
            titles.append(None)
    return titles


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
@pytest.mark.parametrize("heading", ["", "\xa0[1] \n"])
def test_however_it_was_saved(encoding, line_end, heading, file):
    hand = phh(players=["Zoë", "B", "C"]).replace(" =", "\xa0=")
    text = f"# Saved on Windows\n{heading}{hand}".replace("\n", line_end)
    history = file(text, encoding).history(0)
    assert (history.finishing_stacks, history.names[0]) == (ACES_WIN, "Zoë")


@pytest.mark.parametrize(
    "broken",
    [
        "",
        phh(variant="'NT'"),
        phh("p1 dance"),
        phh()[:200],
        phh().replace("]", ","),
        phh() + phh(),
        '_note = """never closed',
        "_note = '''never closed",
        "a." * 30_000 + "a=1",
        "\0\x1a",
    ],
    ids=range(10),
)
def test_a_hand_that_cannot_be_read_spoils_no_other(broken, file):
    text = f"[1]\n{NOTED}[2]\n{broken}\n[3]\n{phh()}[4]\n{NOTED}"
    assert readable(file(text)) == ["1", None, "3", "4"]


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (f"[1]\n{phh()}[1]\n{phh()}", ["1", "1"]),
        (f"[ 'a.b' ] # first\n{phh()}  [\"Day 2\"]\n{phh()}[3\n{phh()}", ["a.b", "Day 2", "3"]),
        (f"{phh()}[2]\n{phh()}", ["", "2"]),
        (f"My hands\n[1]\n{phh()}", [None, "1"]),
        (f"[1]\n{phh()}[1._more]\nvariant = 1\n[2]\n{phh()}", ["1", "2"]),
        (f"[1]\n_rows = [\n[1],\n[2]\n]\n{phh()}", ["1"]),
        (f"{phh()}[_more]\nvariant = 1", [""]),
        (f"{phh()}[notes]\nmood = 1", [""]),
        (NOTED, [""]),
    ],
    ids=range(9),
)
def test_what_starts_a_hand(text, titles, file):
    assert readable(file(text)) == titles


def test_a_file_of_many_hands_is_above_the_limits_of_one(file):
    many = file("".join(f"[{number}]\n{phh()}" for number in range(20_000)))
    assert (len(many), many.history(19_999).finishing_stacks) == (20_000, ACES_WIN)
    with pytest.raises(BadInputError, match="more than 100,000 hands"):
        file("[1]\n" * 100_001)


def test_a_file_is_refused_only_if_no_hand_can_be_read(file):
    text = f"[1]\n{phh(variant='1')}[2]\n"
    assert file(text + phh()).first_readable(Progress()) == 1
    with pytest.raises(BadInputError, match=r"hand '1'.*variant"):
        check_histories(file(text).path)
    (progress := Progress()).cancelled = True
    with pytest.raises(CancelledError):
        file(text).first_readable(progress)
