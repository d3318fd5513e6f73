"""Whether there is room for another table."""

from collections.abc import Iterable
from math import ceil
from typing import Final

from bot.engine.actions import Refusal
from bot.tables.game import NOBODY, Game
from bot.text import Listing, Text

KEPT_FOR_OTHERS: Final = 0.2  # of a server's tables: only someone who has opened none may take one of these
LISTED: Final = 8
CHANNEL_TAKEN: Final = Refusal(
    Text(
        "This channel already has a table: `/uno table` shows it, and `/uno join` takes a seat. For a table of your "
        "own, open a thread and start one there."
    )
)
PRIVATE_GAMES: Final = 10  # for each person
TOO_MANY_PRIVATE: Final = Refusal(
    Text(
        "You have {limit} private games open, which is the limit. Finish one, or press [Leave] under its [More].",
        limit=PRIVATE_GAMES,
    )
)
SLOW_GAMES, SLOW_A_SERVER = 10, 100  # for each person, and each server
TOO_MANY_SLOW: Final = Refusal(
    Text(
        "You sit at {limit} slow tables, which is the limit. `/uno play` lists them under [My games].", limit=SLOW_GAMES
    )
)
SERVER_TOO_SLOW: Final = Refusal(Text("This server is at its limit of {limit} slow tables.", limit=SLOW_A_SERVER))
CHAT_TAKEN: Final = Refusal(Text("This chat already has a table: `/uno table` shows it, and `/uno stop` ends it."))
TRIED_ALREADY: Final = Refusal(Text("You have had your one try at today's deal."))


def why_no_room(games: Iterable[Game], limit: int, opener: int = NOBODY) -> Refusal | None:
    """`games` are the server's open ones."""
    quietest = sorted(games, key=lambda game: game.last_input)
    own = [game for game in quietest if opener and game.opener == opener]
    if own and limit > 1 and len(quietest) >= limit - ceil(limit * KEPT_FOR_OTHERS):
        sentence = Text(
            "This server is near its limit of {limit} tables, and the last places are kept for other people. Finish "
            "or stop one that you opened: {tables}."
        )
        return Refusal(sentence.given(limit=limit, tables=_where(own)))
    if len(quietest) >= limit:
        sentence = Text(
            "This server is at its limit of {limit} tables. Join one, or ask its host or a moderator to stop it. "
            "The quietest: {tables}."
        )
        return Refusal(sentence.given(limit=limit, tables=_where(quietest)))
    return None


def _where(games: list[Game]) -> Listing:
    return Listing(f"<#{game.channel}>" for game in games[:LISTED])
