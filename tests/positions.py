"""Put a live table into a chosen position."""

from bot.engine import codec
from bot.engine.replays.scenario import Scenario, position
from tests.engine.positions import backed

PILE = ["green-1", "green-2", "green-3", "green-4", "green-5", "green-6", "green-7", "green-8"] * 4


async def arrange(table, hands, top="red-3", draw_pile=PILE, state=None, **scenario):
    """Takes what a scenario file does, and other fields of a match as `state`. A hand may be one string of cards."""
    game = table.game
    hands = [hand.split() if isinstance(hand, str) else hand for hand in hands]
    if game.variant.two_faced:
        hands, (top,), draw_pile = [*map(backed, hands)], backed([top]), backed(draw_pile)
    scenario |= {"mode": game.mode, "options": game.options, "hands": hands, "top": top, "draw_pile": draw_pile}
    match = position(codec.decode(codec.encode(scenario), Scenario))
    match.prompt = game.match.prompt + 1
    for name, value in (state or {}).items():
        setattr(match, name, value)

    def edit(draft):
        draft.game.match, draft.game.menu, draft.game.recent, draft.game.private = match, "", (), ()

    assert await table.change(edit) is None


def hand(table, seat):
    return sorted(card.front.id for card in table.game.match.hands[seat])
