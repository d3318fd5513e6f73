"""Whether someone may still take part in a table's channel. It costs a call, so it is asked only where it matters."""

from datetime import datetime
from enum import Enum, auto

from bot.discord_api.api import DiscordApi
from bot.discord_api.errors import Code, Rejected
from bot.tables.draft import Draft
from bot.tables.table import Table


class Standing(Enum):
    WELCOME = auto()
    UNKNOWN = auto()  # Discord would not say
    SILENCED = auto()  # timed out by a moderator
    GONE = auto()  # from the server, or shut out of the channel
    BOT = auto()

    @property
    def may_play(self) -> bool:
        return self in (Standing.WELCOME, Standing.UNKNOWN)


async def standing_of(api: DiscordApi, guild: int, channel: int, user: int, now: float) -> Standing:
    try:
        member = await api.find_member(guild, user)
    except Rejected as error:
        return Standing.GONE if error.code == Code.UNKNOWN_MEMBER else Standing.UNKNOWN
    if member.get("user", {}).get("bot"):
        return Standing.BOT
    if not api.can_see(guild, channel, member):
        return Standing.GONE
    until = member.get("communication_disabled_until")
    return Standing.SILENCED if until and datetime.fromisoformat(until).timestamp() > now else Standing.WELCOME


async def may_take_part(api: DiscordApi, table: Table, seat: int) -> bool:
    """If not, someone who is gone loses their seat, and a computer stands in for someone who is timed out."""
    game = table.game
    standing = await standing_of(api, game.guild, game.channel, game.seats[seat].user, table.registry.wall())

    def edit(draft: Draft) -> None:
        if seat in draft.game.people and not draft.game.over:
            if standing is Standing.GONE:
                draft.leave(seat)
            elif not draft.game.seats[seat].away:
                draft.send_away(seat)

    if not standing.may_play:
        await table.change(edit)
    return standing.may_play
