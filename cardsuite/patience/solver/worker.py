"""The solver's own process. It ends when its input does, so it cannot outlive the program."""

import json
import os
import sys
import threading
import time
from queue import SimpleQueue

from cardsuite.core.cards import PACK, spell
from cardsuite.core.documents import Document
from cardsuite.core.errors import described
from cardsuite.patience.rules.position import deal
from cardsuite.patience.solver.messages import received_position, received_rules


def _listen(questions: SimpleQueue[Document]) -> None:
    try:
        for line in sys.stdin:
            questions.put(json.loads(line))
    finally:
        os._exit(0)


def _answer(question: Document, later: SimpleQueue[Document]) -> Document:
    from cardsuite.patience.solver.polishing import polished
    from cardsuite.patience.solver.solving import solve

    if "grade" in question:
        from cardsuite.patience.solver.fair import FairPlayer
        from cardsuite.patience.solver.grades import find_deal

        rules = received_rules(question["rules"])
        # Compiling the fair player must not use up the time for looking.
        FairPlayer(deal(rules, PACK)).wins(0)
        end = time.monotonic() + question["seconds"]
        number = find_deal(
            rules, question["grade"], lambda: not later.empty() or time.monotonic() > end
        )
        return {"deal": number}
    position = received_position(question["position"])
    verdict, moves = solve(position, question["seconds"], lambda: not later.empty())
    if moves and question["short"] and later.empty():
        moves = polished(position, moves, lambda: not later.empty())
    return {"verdict": verdict, "moves": spell(moves)}


def main() -> None:
    questions: SimpleQueue[Document] = SimpleQueue()
    threading.Thread(target=_listen, args=(questions,), daemon=True).start()
    if sys.platform != "win32":
        os.nice(10)  # The window comes first.
    try:
        _serve(questions)
    except Exception as error:
        print(json.dumps({"failure": described(error)}), flush=True)
        os._exit(1)  # A usual exit would trip over the thread that is reading.


def _serve(questions: SimpleQueue[Document]) -> None:
    from cardsuite.patience.solver.solving import warm_up

    warm_up()
    print(json.dumps({"ready": True}), flush=True)
    while True:
        question = questions.get()
        if "id" in question and questions.empty():
            print(json.dumps({"id": question["id"]} | _answer(question, questions)), flush=True)


if __name__ == "__main__":
    main()
