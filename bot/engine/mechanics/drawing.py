"""Taking cards into a hand, and passing a draw on."""

from collections.abc import Callable, Mapping
from sys import maxsize

from bot.engine.cards import CARDS, Card
from bot.engine.events import Event, Kind
from bot.engine.state import Match, replaced
from bot.engine.traits import Effect, Mercy


def take(
    match: Match,
    player: int,
    count: int,
    kind: Kind = Kind.DREW,
    until: Callable[[Card], bool] | None = None,
    mercy: Mercy | None = None,
) -> tuple[Card, ...]:
    """Draw up to a card that satisfies `until`, if that is given, and then `count` cards; or as many as there are.

    Returns the new cards, or none if they have knocked the player out.
    """
    drawn: tuple[Card, ...] = ()
    room = mercy.cards - len(match.hands[player]) if mercy else maxsize
    while until and len(drawn) < room and (card := match.draw()):
        drawn += (card,)
        if until(card):
            break
    count = min(count, room - len(drawn))
    if count <= len(match.draw_pile):
        drawn, match.draw_pile = drawn + match.draw_pile[:count], match.draw_pile[count:]
    else:
        drawn += tuple(filter(None, [match.draw() for _ in range(count)]))
    match.give(player, drawn)
    match.tell(Event(kind, player, None, len(drawn)) if drawn else Event(Kind.NOTHING_TO_DRAW, player))
    if len(drawn) < room:
        return drawn
    hand, match.hands = match.hands[player], replaced(match.hands, player, ())
    match.aside, match.knocked_out = match.aside + hand, (*match.knocked_out, player)
    match.tell(Event(Kind.KNOCKED_OUT, player, count=len(hand)))
    return ()


def answers(effects: Mapping[str, Effect], attack: str, stacking: str) -> frozenset[Card]:
    """The cards that pass on the draw of the face `attack`. Only a draw of a known number stacks."""
    if stacking == "off" or not effects[attack].draws:
        return frozenset()
    least = effects[attack].draws if stacking == "higher" else 1
    faces = {attack} if stacking == "same" else {face for face, effect in effects.items() if effect.draws >= least}
    return frozenset(card for card in CARDS.values() if card.face in faces)
