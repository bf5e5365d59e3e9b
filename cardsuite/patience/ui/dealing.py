"""Starting a new deal: by its number, at random, of a grade, or the day's."""

from datetime import date
from typing import TYPE_CHECKING

from cardsuite.core.deals import random_deal_number
from cardsuite.core.language import tr

if TYPE_CHECKING:
    from cardsuite.patience.ui.view import PatienceView

_GRADES = {
    "easy": tr("Winnable, easy."),
    "medium": tr("Winnable, medium."),
    "hard": tr("Winnable, hard."),
}


def new_deal(view: "PatienceView", wanted: int | str) -> None:
    def graded(number: int | None) -> None:
        if number:
            _deal(view, number, _GRADES[str(wanted)])
        else:
            view.say("")
            view.host.notify(tr("No winnable deal of that grade was found in time."))

    if isinstance(wanted, int):
        _deal(view, wanted)
    elif wanted == "any":
        _deal(view, random_deal_number())
    elif wanted == "day":
        from cardsuite.patience.graded_deals import deal_of_the_day

        number = deal_of_the_day(view.sitting.game, date.today())
        _deal(view, number, tr("The deal of the day."), plain=True)
    else:
        view.status.say(tr("Looking for a winnable deal…"), lasting=True)
        view.tutor().dealer.find(wanted, graded)


def _deal(view: "PatienceView", number: int, remark: str = "", *, plain: bool = False) -> None:
    reopen = tr("Game > Reopen brings back the game you left.") * view.sitting.attempt.under_way
    view.sitting.deal(number, plain=plain)
    view.show_deal()
    view.say(f"{remark} {reopen}".strip())
