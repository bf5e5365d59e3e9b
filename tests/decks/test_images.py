import subprocess
import sys

DRAWING_AMID_COLLECTIONS = """
import gc, threading, time
from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication
from cardsuite.decks.images import draw_svg

application, widths = QGuiApplication([]), []
svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'

def draw():
    widths.extend([draw_svg(svg, QSize(7, 7)).width() for _ in range(20)])

gc.callbacks.append(lambda *_: time.sleep(0.0002))
gc.set_threshold(1)
threads = [threading.Thread(target=draw) for _ in range(3)]
for thread in threads:
    thread.start()
for thread in threads:
    thread.join()
gc.callbacks.clear()
print(sum(widths))
"""


def test_threads_draw_at_once_even_if_each_collection_lets_another_in():
    command = [sys.executable, "-c", DRAWING_AMID_COLLECTIONS]
    assert subprocess.run(command, capture_output=True, timeout=60).stdout.strip() == b"420"
