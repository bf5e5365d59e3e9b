"""The statistics in the words that players use."""

from typing import NamedTuple

from cardsuite.core.language import figure, tr, trn
from cardsuite.poker.statistics.tally import Tally
from cardsuite.poker.statistics.tournaments import Totals

NOTHING = "–"


class Figure(NamedTuple):
    """One figure, with what it means."""

    name: str
    value: str
    meaning: str
    basis: str = ""
    """The counts that it comes from."""


def signed(amount: float, decimals: int = 1) -> str:
    """With a plus or a true minus, and from a hundred up without decimals."""
    decimals = decimals if abs(amount) < 99.95 else 0
    digits = figure(abs(amount), f",.{decimals}f")
    return digits if not round(amount, decimals) else f"{'+' if amount > 0 else '−'}{digits}"


def unit(tally: Tally) -> str:
    return tr("small bets") if tally.hands and not tally.hands_with_blinds else tr("big blinds")


def win_rate(tally: Tally) -> Figure:
    """Its `basis` is the standard error."""
    error = tally.standard_error
    return Figure(
        tr("{unit} per 100 hands", unit=unit(tally)),
        signed(tally.per_hundred(tally.net)) if tally.hands else NOTHING,
        tr(
            "What you win in an average hundred hands. The figure after ± shows how much of that "
            "may be luck: two times in three, your true rate is no further off. Games without "
            "blinds count in small bets."
        ),
        "" if error is None else "± " + signed(error).lstrip("+"),
    )


def winnings(tally: Tally) -> list[Figure]:
    return [
        Figure(
            tr("Hands"),
            figure(tally.hands),
            tr("The hands that you were dealt into. Those that you only watched do not count."),
        ),
        Figure(
            tr("All-in luck"),
            signed(tally.luck) if tally.all_ins else NOTHING,
            tr("How much more or less your all-ins won than the odds promised."),
            trn("{count} all-in", "{count:,} all-ins", tally.all_ins),
        ),
    ]


def style(tally: Tally) -> list[Figure]:
    """VPIP, PFR and AF."""
    bets, calls = tally.later_bets, tally.later_calls
    with_flop = tally.hands_with_blinds == tally.hands
    return [
        _share(
            tr("Puts money in (VPIP)"),
            tally.entered,
            tally.had_choice,
            tr(
                "How often you call, bet or raise in the first round when you have the choice. "
                "Antes, blinds and the bring-in do not count."
            ),
        ),
        _share(
            tr("Raises pre-flop (PFR)") if with_flop else tr("Raises in round 1 (PFR)"),
            tally.raised,
            tally.had_choice,
            tr("How often you bet or raise in the first round when you have the choice."),
        ),
        Figure(
            tr("Aggression (AF)"),
            figure(bets / calls, ".1f") if calls else NOTHING,
            tr("Bets and raises for each call, after the first round. Under 1 is passive."),
            tr("{bets:,} to {calls:,}", bets=bets, calls=calls) if calls else tr("no calls"),
        ),
    ]


def showdowns(tally: Tally) -> list[Figure]:
    return [
        _share(
            tr("Showdowns reached"),
            tally.showdowns,
            tally.stayed,
            tr("How often you stay to the showdown once you are past the first round."),
        ),
        _share(
            tr("Showdowns won"),
            tally.showdowns_won,
            tally.showdowns,
            tr("How often a showdown wins you a pot, or a part of one."),
        ),
    ]


def tournaments(totals: Totals) -> list[Figure]:
    played = totals.played or 1
    return [
        Figure(
            tr("Tournaments"),
            figure(totals.played),
            tr(
                "The tournaments that you have finished. If you give one up, you come last of "
                "those still playing."
            ),
        ),
        _share(tr("First places"), totals.won, totals.played, tr("The tournaments that you won.")),
        _share(
            tr("In the prizes"),
            totals.in_prizes,
            totals.played,
            tr("The tournaments in which your place was paid."),
        ),
        Figure(
            tr("Average place"),
            figure(totals.places / played, ".1f"),
            tr("Beside it is the average number of players."),
            tr("of {players:g}", players=round(totals.players / played, 1)),
        ),
        Figure(
            tr("Net prizes"),
            signed(totals.prizes - totals.buy_ins, 0),
            tr("Your prizes, less what you paid to enter."),
        ),
    ]


def definitions() -> dict[str, str]:
    """The meaning of each figure of a player's hands, by its name."""
    tally = Tally()
    figures = win_rate(tally), *winnings(tally), *style(tally), *showdowns(tally)
    return {each.name[0].upper() + each.name[1:]: each.meaning for each in figures}


def at_the_seat(tally: Tally) -> str:
    """As players' trackers put it: VPIP/PFR, aggression and hands."""
    choices, hands = tally.had_choice, tally.hands
    shares = [f"{100 * part / choices:.0f}" for part in (tally.entered, tally.raised) if choices]
    return " · ".join(("/".join(shares) or NOTHING, style(tally)[-1].value, figure(hands)))


def in_lines(figures: list[Figure]) -> str:
    """For a tooltip or a screen reader."""
    return "\n".join(
        f"{each.name}: {each.value}" + (f" ({each.basis})" if each.basis else "")
        for each in figures
    )


def _share(name: str, part: int, whole: int, meaning: str) -> Figure:
    value = figure(part / whole, ".0%") if whole else NOTHING
    return Figure(name, value, meaning, tr("{part:,} of {whole:,}", part=part, whole=whole))
