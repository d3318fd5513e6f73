"""The one person on the simulated server, and what they can do there."""

from contextlib import suppress
from typing import Final

import simcord

from bot.demo import slash
from bot.demo.simulation import Simulation

COMPUTERS: Final = 2  # with fewer, a slap is no race and a Reverse is only a Skip


class Visitor:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._backend = simulation, simulation.backend
        user = simulation.create_user("Guest")
        guild = simulation.create_guild("UNO demo", owner=user)  # so that the moderators' commands work too
        self.member = simcord.MemberActor(simulation, guild, user)
        self.home = self.channel = guild.create_text_channel("table")
        self.dm = user.dm_channel
        registered = self._backend.commands[None].values()
        self.commands = {command.name: command for root in registered for command in slash.commands_under(root)}

    async def type(self, text: str) -> None:
        """Raises `Mistake`."""
        named = {f"@{self.member.name.lower()}": self.member, f"#{self.home.name}": self.home}
        name, options = slash.parse(text, self.commands, named)
        await self._invoke(name, **options)

    async def play(self, mode: str) -> None:
        """Stop any game, then start this one, seat the computers and deal."""
        if self._has_table(self.channel) and (stopped := await self._invoke("uno stop")):
            self.dismiss(stopped.id)
        await self._invoke(f"uno {mode} start")
        if table := self._simulation.bot.hall.by_channel.get(self.channel.id):
            for label in [*["Add computer"] * COMPUTERS, "Deal"]:
                if board := self._find(table.places.board.message):
                    await self.member.click(board, label=label)

    async def click(self, message_id: int, button: str) -> None:
        if message := self._find(message_id):
            actor = self.member.user if message.channel_id == self.dm.id else self.member
            with suppress(simcord.SetupError):  # the button went, or was disabled, while the click was on its way
                await actor.click(message, custom_id=button)

    async def toggle_reaction(self, message_id: int, emoji: str) -> None:
        message = self._backend.messages[self.channel.id].get(message_id)
        if message and (reaction := message.reaction_for(emoji)):
            handle = simcord.ResponseMessage(self._simulation, message)
            await self.member.set_reaction(handle, emoji, reacted=self.member.id not in reaction.user_ids)

    def dismiss(self, message_id: int) -> None:
        if (message := self._find(message_id)) and message.ephemeral:
            self._backend.delete_message(message.channel_id, message.id)

    async def _invoke(self, name: str, /, **options: object) -> simcord.ResponseMessage | None:
        if name.endswith(" start") and not self._has_table(self.channel):
            self.channel = self.home
        answer = (await self.member.slash(self.channel, name, **options)).response
        if answer and (origin := self._backend.get_message(answer.channel_id, answer.id).interaction_metadata):
            origin["name"] = name  # Discord gives the whole path here, and the simulator only its first word
        # The page shows one channel, so the visitor follows a game into its thread.
        self.channel = next(filter(self._has_table, self.home.threads), self.channel)
        return answer

    def _has_table(self, channel: simcord.ChannelHandle) -> bool:
        return channel.id in self._simulation.bot.hall.by_channel

    def _find(self, message_id: int) -> simcord.ResponseMessage | None:
        for channel in (self.channel, self.dm):
            if message := self._backend.messages[channel.id].get(message_id):
                return simcord.ResponseMessage(self._simulation, message)
        return None
