"""The one real person on the simulated server, and what they can do there."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Final

import simcord
from simcord.components import walk_components

from bot.demo import slash
from bot.demo.chats import keep_bot_out
from bot.demo.simulation import Simulation
from bot.engine.rules import VARIANTS
from bot.messages.table import messages_of
from bot.screens.message import parse_button
from bot.solo.games import COMPUTERS
from bot.tables.preferences import preferences_of
from bot.tables.requests import Verb
from bot.tables.server_settings import settings_of
from bot.text.languages import language_of

RIVALS: Final = 7  # in a tournament, which makes two tables
BETWEEN_PRESSES: Final = 0.6  # the bot takes a press within half a second of the last for a double tap


class Visitor:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._backend = simulation, simulation.backend
        user = simulation.create_user("Guest")
        guild = simulation.create_guild("UNO demo", owner=user)  # so that the moderators' commands work too
        self.member = simcord.MemberActor(simulation, guild, user)
        friend = guild.add_member(simulation.create_user("Friend"))  # to be invited, who never comes
        self._people: dict[str, object] = {str(each.id): each for each in (self.member, friend)}
        self._people[str(self._backend.bot_user.id)] = simcord.UserHandle(simulation, self._backend.bot_user)
        self._named = {f"@{each.name.lower()}": each for each in (self.member, friend)}
        self.home = self.channel = guild.create_text_channel("table")
        self.chat = guild.create_text_channel("friends")
        keep_bot_out(simulation, self.chat, user.id, group_dm=True)
        self.dm = user.dm_channel
        self.language = self.server_language = "en"
        self._followed: set[str] = set()
        self._in_tournament = False
        registered = self._backend.commands[None].values()
        self.commands = {command.name: command for root in registered for command in slash.commands_under(root)}

    async def type(self, text: str) -> None:
        """Raises `Mistake`."""
        name, options = slash.parse(text, self.commands, {**self._named, f"#{self.home.name}": self.home})
        await self._invoke(name, **options)

    async def play(self, mode: str) -> None:
        """Stop any game, then start this one, seat the computers and deal."""
        await self._clear_the_table()
        await (self._invoke(f"uno {mode} start") if VARIANTS[mode].has_command else self._invoke("uno play", game=mode))
        if table := self._simulation.bot.registry.by_channel.get(self.channel.id):
            await self._press(messages_of(table).places.board.message, *[Verb.ADD_COMPUTER] * COMPUTERS, Verb.DEAL)

    async def play_tournament(self) -> None:
        await self._clear_the_table()
        if sign_up := await self._invoke("uno tournament start", game="classic", games=1):
            await self._press(sign_up.id, Verb.SIGN_UP, *[Verb.ADD_COMPUTER] * RIVALS, Verb.BEGIN)

    async def enter_chat(self) -> None:
        """The group DM, where the app is theirs and the bot is no member."""
        self.channel = self.chat
        if not self._has_table(self.chat):
            await self._invoke("uno play")

    async def speak(self, language: str) -> None:
        """As both the visitor and the server."""
        here, self.channel = self.channel, self.home
        for command in ("uno preferences", "uno settings"):
            await self._quietly(command, language=language)
        self.channel = here

    async def read_languages(self) -> None:
        """From the bot's own records, since a typed command changes them too."""
        db = self._simulation.bot.registry.db
        self.language = language_of((await preferences_of(db.people, self.member.id)).language).code
        self.server_language = language_of((await settings_of(db.servers, self.member.guild.id)).language).code

    @property
    def playing(self) -> bool:
        bot = self._simulation.bot
        return bool(
            bot.registry.by_channel or bot.registry.sleepers.by_channel or bot.director.in_channel(self.home.id)
        )

    def go_to(self, channel: int) -> None:
        self.channel = next((each for each in (self.chat, *self.home.threads) if each.id == channel), self.home)

    def follow(self) -> None:
        """The page shows one channel, so the visitor follows each of their games into its thread, and back."""
        for table in self._simulation.bot.registry.by_channel.values():
            if table.game.id not in self._followed and table.game.seat_of(self.member.id) is not None:
                self._followed.add(table.game.id)
                self.go_to(table.game.channel)
        if self._simulation.bot.director.in_channel(self.home.id):
            self._in_tournament = True
        elif self._in_tournament:
            self._in_tournament, self.channel = False, self.home

    async def _clear_the_table(self) -> None:
        self.channel = self.home
        if self._simulation.bot.director.in_channel(self.home.id):
            await self._quietly("uno tournament stop")
        for channel in filter(self._has_table, (self.home, self.chat, *self.home.threads)):
            self.channel = channel
            await self._quietly("uno stop")
        self.channel = self.home

    async def _quietly(self, command: str, **options: object) -> None:
        if answer := await self._invoke(command, **options):
            self.dismiss(answer.id)

    async def _press(self, message_id: int, *verbs: Verb) -> None:
        await self._simulation.advance_time(BETWEEN_PRESSES)
        for verb in verbs:
            if (message := self._find(message_id)) and (button := _button_for(verb, message)):
                await self.click(message_id, button)
                await self._simulation.advance_time(BETWEEN_PRESSES)

    async def click(self, message_id: int, button: str) -> None:
        if message := self._find(message_id):
            with suppress(simcord.SetupError):  # the button went, or was disabled, while the click was on its way
                await self._actor_at(message).click(message, custom_id=button)

    async def choose(self, message_id: int, select: str, values: Sequence[str]) -> None:
        if message := self._find(message_id):
            with suppress(simcord.SetupError):  # the select or an option went while the choice was on its way
                chosen = [self._people.get(value, value) for value in values]
                await self._actor_at(message).select(message, chosen, custom_id=select)

    async def toggle_reaction(self, message_id: int, emoji: str) -> None:
        message = self._backend.messages[self.channel.id].get(message_id)
        if message and (reaction := message.reaction_for(emoji)):
            handle = simcord.ResponseMessage(self._simulation, message)
            await self.member.set_reaction(handle, emoji, reacted=self.member.id not in reaction.user_ids)

    def dismiss(self, message_id: int) -> None:
        if (message := self._find(message_id)) and message.ephemeral:
            self._backend.delete_message(message.channel_id, message.id)

    async def _invoke(self, name: str, /, **options: object) -> simcord.ResponseMessage | None:
        opens = name.endswith(" start") or (name == "uno play" and "game" in options)
        if opens and not (self._has_table(self.channel) or self.channel is self.chat):
            self.channel = self.home
        answer = (await self.member.slash(self.channel, name, **options)).response
        if answer and (origin := self._backend.get_message(answer.channel_id, answer.id).interaction_metadata):
            origin["name"] = name  # Discord gives the whole path here, and the simulator only its first word
        self.follow()
        return answer

    def _actor_at(self, message: simcord.ResponseMessage) -> simcord.UserHandle | simcord.MemberActor:
        return self.member.user if message.channel_id == self.dm.id else self.member

    def _has_table(self, channel: simcord.ChannelHandle) -> bool:
        registry = self._simulation.bot.registry
        return channel.id in registry.by_channel or channel.id in registry.sleepers.by_channel

    def _find(self, message_id: int) -> simcord.ResponseMessage | None:
        for channel in (self.channel, self.dm):
            if message := self._backend.messages[channel.id].get(message_id):
                return simcord.ResponseMessage(self._simulation, message)
        return None


def _button_for(verb: Verb, message: simcord.ResponseMessage) -> str | None:
    """By its meaning, because its label depends on the language."""
    for component in walk_components(message.components):
        custom_id: str = component.get("custom_id", "")
        if (meaning := parse_button(custom_id)) and meaning[1].verb is verb:
            return custom_id
    return None
