import base64
import gzip
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PySide6.QtCore import QSize

from cardsuite.core.cards import PACK, parse_card
from cardsuite.decks.readers.finding import installed_decks
from cardsuite.decks.readers.reading import read_deck
from cardsuite.decks.readers.svg import drawings, helpers
from cardsuite.workers.jobs import CancelledError, Progress
from tests.decks.readers import making
from tests.decks.readers.making import ALL, assert_right, paper, refusal, shown, svg, theme, write
from tests.support import SHARED, needs_shared_data

pytestmark = pytest.mark.usefixtures("qapp")
needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="reads processes from /proc")
HALF = '<rect width="15" height="42" {}/>'
INDEX = "[KDE Backdeck]\nName=Café\nName[de]=Kaffee\nSVG=cards.svgz\n"


def back_of(tmp_path, body):
    return read_deck(write(tmp_path / "back.svg", svg(paper("#ffffff") + body))).back


def latest_process():
    return helpers._helpers[-1]._child.pid


def test_a_gnome_theme_is_cut_to_its_grid(tmp_path):
    spill = '<rect x="-20" y="-20" width="90" height="90" fill="#fff"/>'
    path = write(tmp_path / "x.svgz", gzip.compress(theme(more=spill)))
    source = read_deck(path)
    path.unlink()
    assert_right(source)
    assert source.files == dict.fromkeys(ALL, path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_kde_deck_is_cut_to_each_cards_edges(tmp_path, encoding):
    shadow = '<rect x="-3" y="-3" width="36" height="48" fill-opacity=".2"/>'
    cards = theme("{rank}_{suit}", more=shadow, place=lambda card: (1, 1))
    write(tmp_path / "deck/Cards.svgz", gzip.compress(cards))
    source = read_deck(write(tmp_path / "deck/index.desktop", INDEX.encode(encoding)))
    assert_right(source)
    assert source.name == "Café"


@pytest.mark.parametrize("page", [(30, 42), (45, 42), (390, 168), (390, 210)])
@pytest.mark.parametrize("place", [lambda card: (0, 0), making.usual_place])
def test_a_theme_that_is_not_on_gnomes_grid_has_whole_cards(tmp_path, page, place):
    mark = '<rect x="20" y="32" width="10" height="10" fill="#ffff00"/></g></g>'
    content = theme(place=place, page=page).replace(b"</g></g>", mark.encode())
    source = read_deck(write(tmp_path / "my_cards-xvii.svg", content))
    for card, art in source.faces.items():
        assert [shown(art, *at) for at in ((18, 30), (22, 34))] == [making.colour(card), "#ffff00"]
    assert source.name == "My Cards XVII"


@needs_shared_data
def test_the_shared_stacked_theme_has_52_whole_cards():
    source = read_deck(SHARED / "faults/stacked-theme.svg")
    assert {round(art.size.height() / art.size.width(), 1) for art in source.faces.values()} <= {
        1.4,
        1.3,
    }
    images = [art.scaled(QSize(70, 100)) for art in source.faces.values()]
    assert len({bytes(image.constBits()) for image in images}) == 52


@pytest.mark.parametrize("instead", ["", paper("white", 'stroke="black"'), '<use href="#none"/>'])
def test_a_card_that_would_be_white_is_refused_by_name(tmp_path, instead):
    queen = paper(making.colour(parse_card("Qh"))).encode()
    for form in ("{suit}_{rank}", "unnamed"):
        content = theme(form).replace(queen, instead.encode())
        assert refusal(write(tmp_path / "x.svg", content)) == "Qh shows nothing"


def test_a_card_is_still_shown_if_no_helper_can_be_had(tmp_path, monkeypatch):
    source = read_deck(write(tmp_path / "x.svg", theme()))
    helpers._helpers[-1].end()
    monkeypatch.setattr(helpers, "python_command", lambda *_: [sys.executable, "-c", ""])
    assert_right(source)


def test_the_bitmaps_in_drawings_count_towards_the_total(tmp_path):
    png = base64.b64encode(making.one_bit_png(8000, 8000)).decode()
    for card in PACK:
        write(tmp_path / f"deck/{card}.svg", svg(f'<image href="data:image/png;base64,{png}"/>'))
    assert refusal(tmp_path / "deck") == "its cards have more than 500 megapixels in all"


def test_drawings_count_towards_their_total_as_they_are_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(drawings, "MOST_SVG_IN_ALL", 2**20)
    for card in PACK:
        write(tmp_path / f"deck/{card}.svgz", gzip.compress(svg(paper("red") + " " * 30_000)))
    assert refusal(tmp_path / "deck") == "its cards take more than 1 MB in all"


def test_a_kde_deck_cannot_name_a_file_outside(tmp_path):
    write(tmp_path / "cards.svgz", theme())
    index = write(tmp_path / "deck/index.desktop", INDEX.replace("SVG=", "SVG=../").encode())
    assert "not in its folder" in refusal(index)


def test_a_folder_of_svg_cards_and_an_svg_sheet(tmp_path):
    for card in ALL:
        write(tmp_path / f"deck/{card or 'back'}.svg", svg(paper(making.colour(card))))
    assert_right(read_deck(tmp_path / "deck"))
    assert_right(read_deck(write(tmp_path / "sheet.svg", theme("unnamed"))))


def test_bad_svgs_are_refused_by_name(tmp_path):
    copies = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(9))
    cases = {
        theme(cards=ALL[2:]): "these cards are missing: Ac 2c",
        theme()[:-30]: "cut short",
        gzip.compress(theme())[:-30]: "cut short",
        svg("<g></a>"): "damaged",
        gzip.compress(b"words"): "not an image",
        gzip.compress(bytes(2**20)) * 2000: "unpacks to more than 32 MB",
        svg('<g id="g0"/>' + copies): "more than 2,000,000 elements",
        svg("<g>" * 5000 + "</g>" * 5000): "too deep",
    }
    for content, cause in cases.items():
        assert cause in refusal(write(tmp_path / "x.svg", content))


def test_an_svg_shows_the_images_inside_it_and_no_others(tmp_path):
    red = making.save(tmp_path / "red.png", making.plain("red"))
    image = '<image width="30" height="42" xlink:href="{}"/>'.format

    def inside(content):
        return image(f"data:image/png;base64,{base64.b64encode(content).decode()}")

    assert shown(back_of(tmp_path, inside(red.read_bytes()))) == "#ff0000"
    for body in (image(red), image(red.as_uri()), image("red.png"), inside(svg(image(red)))):
        assert refusal(write(tmp_path / "x.svg", svg(body))) == "it shows nothing"
        assert shown(back_of(tmp_path, paper("blue") + body)) == "#0000ff"


@pytest.mark.parametrize(
    "body",
    [
        '<clipPath id="c"><rect width="15" height="42"/></clipPath>'
        + paper("red", 'clip-path="url(#c)"'),
        '<symbol id="s" viewBox="0 0 300 840"><rect width="300" height="840" fill="red"/></symbol>'
        '<use href="#s" width="15" height="42"/>',
        f'<svg width="15" height="42" viewBox="0 0 30 42">{paper("red")}</svg>',
        f'<svg width="50%">{paper("red")}</svg>',
        '<rect width="50%" height="100%" fill="red"/>',
        HALF.format('class="a"') + "<style>.a { fill: hsl(0, 100%, 50%) }</style>",
        HALF.format('fill="#f00f"') + paper("rgba(0, 0, 0, 0)") + paper("transparent"),
        '<pattern id="p" xlink:href="#q" patternTransform="rotate(180 15 0)"/>'
        '<pattern id="q" patternUnits="userSpaceOnUse" width="30" height="42">'
        + HALF.format('x="15" fill="red"')
        + f"</pattern>{paper('url(#p)')}",
    ],
)
def test_what_qt_cannot_draw_by_itself_is_drawn(tmp_path, body):
    back = back_of(tmp_path, body)
    assert (shown(back, 10), shown(back, 20)) == ("#ff0000", "#ffffff")


def test_many_decks_share_few_helpers_from_several_threads(tmp_path):
    shades = [making.colour(card) for card in PACK[: helpers.MOST_HELPERS + 2]]
    backs = [back_of(tmp_path, paper(shade)) for shade in shades]
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(shown, backs * 5)) == shades * 5
    assert len(helpers._helpers) <= helpers.MOST_HELPERS


@needs_proc
def test_a_helper_is_replaced_if_it_dies_and_ends_with_its_deck(tmp_path, qtbot):
    back = back_of(tmp_path, paper("red"))
    os.kill(latest_process(), signal.SIGKILL)
    qtbot.waitUntil(lambda: helpers._helpers[-1]._child.ending is not None)
    assert shown(back) == "#ff0000"
    process = latest_process()
    del back
    qtbot.waitUntil(lambda: not is_running(process), timeout=10_000)


def endless_svg():
    steps = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 99 + "</g>" for n in range(2))
    return svg(f'<path id="g0" stroke="red" d="M0 0{"L30 42 0 41 29 0" * 3000}"/>' + steps)


def test_a_drawing_that_hangs_costs_only_its_own_deck(tmp_path, monkeypatch):
    monkeypatch.setattr(helpers, "_helpers", [])
    good = back_of(tmp_path, paper("red"))
    monkeypatch.setattr(helpers, "TIMEOUT", 0.5)
    assert "too complex" in refusal(write(tmp_path / "slow.svg", endless_svg()))
    assert shown(good) == "#ff0000"


@needs_proc
def test_cancelling_ends_a_helper_that_is_stuck(tmp_path, monkeypatch):
    progress, pack, stuck = Progress(), helpers.pack_message, []

    def pack_and_cancel(request, content):
        if request[0] == "sample":
            stuck.append(latest_process())
            progress.cancel()
        return pack(request, content)

    monkeypatch.setattr(helpers, "pack_message", pack_and_cancel)
    with pytest.raises(CancelledError):
        read_deck(write(tmp_path / "slow.svg", endless_svg()), progress)
    assert not is_running(stuck[0])


_HOLDER = """
import pathlib, sys, time
from cardsuite.decks.readers.reading import read_deck
from cardsuite.decks.readers.svg import helpers

def send_and_tell(child, message, send=helpers.ChildProcess.send):
    send(child, message)
    if message.startswith(b'[["sample"'):
        time.sleep(0.2)
        print(child.pid, flush=True)

helpers.ChildProcess.send, helpers.TIMEOUT = send_and_tell, 30
read_deck(pathlib.Path(sys.argv[1]))
"""


def is_running(number):
    try:
        return ") Z " not in Path(f"/proc/{number}/stat").read_text()
    except OSError:
        return False


@needs_proc
def test_a_helper_that_is_stuck_ends_when_the_program_is_killed(tmp_path, qtbot):
    command = [sys.executable, "-c", _HOLDER, write(tmp_path / "x.svg", endless_svg())]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as program:
        helper = int(program.stdout.readline())
        assert is_running(helper)
        program.kill()
    qtbot.waitUntil(lambda: not is_running(helper))


def test_reading_and_drawing_a_heavy_svg_leave_the_interpreter_free(tmp_path):
    path = write(tmp_path / "x.svg", theme(more='<circle cx="15" cy="21" r="9.5"/>' * 300))
    with ThreadPoolExecutor(1) as thread:
        used = time.process_time()
        thread.submit(lambda: read_deck(path).back.scaled(QSize(300, 420))).result()
    assert time.process_time() - used < 0.1


@pytest.mark.skipif(not installed_decks(), reason="no KDE or GNOME decks are installed")
@pytest.mark.parametrize("path", installed_decks(), ids=lambda path: path.name)
def test_an_installed_deck_has_53_different_cards_that_reach_their_edges(path):
    source = read_deck(path)
    images = [art.scaled(QSize(40, 56)) for art in (*source.faces.values(), source.back)]
    assert len({bytes(image.constBits()) for image in images}) == 53
    for image in images:
        assert all(image.pixelColor(*at).alpha() > 128 for at in ((1, 36), (38, 36), (20, 54)))


def test_a_helper_refuses_in_the_language_of_the_window(tmp_path, monkeypatch):
    monkeypatch.setattr(helpers, "_helpers", [])
    path = write(tmp_path / "x.svg", svg("<g>"))
    english = refusal(path)
    helpers._helpers.pop().end()
    monkeypatch.setattr(helpers, "spoken", lambda: "de")
    assert refusal(path) != english
