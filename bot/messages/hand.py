"""A player's hand: under the board if they play there, and else in their DMs."""

from contextlib import suppress
from math import inf

from bot.discord_api.api import Token
from bot.discord_api.errors import Code, Rejected
from bot.engine.actions import Refusal
from bot.engine.state import Match
from bot.engine.views import player_view
from bot.messages.base import Display, Key, TableMessage
from bot.messages.places import LIVE_FOR, OLD_MESSAGE, TOKEN_LIFE, Place, alive
from bot.messages.scheduler import Cost, Urgency
from bot.screens.hand import hand_message, left_round, moved_away
from bot.screens.message import File, Message
from bot.screens.reader import Reader
from bot.screens.scenes import HandScene, Panel
from bot.tables.audience import Ask
from bot.tables.clocks import reached
from bot.tables.lessons.script import step_of
from bot.tables.preferences import Where


class HandMessage(TableMessage):
    """There is one only from the deal on, when its seat has become one person's for good."""

    def __init__(self, display: Display, seat: int) -> None:
        super().__init__(display, seat)
        self.seat, self.live = seat, False
        self.panel: Panel | None = None
        self._panel_ask: Ask | None = None  # a later prompt for its owner closes it
        self._note = (0, "")  # a prompt, and why a press did nothing

    @property
    def place(self) -> Place | None:
        """The message that gets the updates."""
        return self.places.ephemerals.get(self.seat) or self.places.dms.get(self.seat)

    @property
    def in_words(self) -> bool:
        """For a screen reader, which announces a new message and not an edit. So it is never live."""
        return self.table.game.seats[self.seat].preferences.in_words

    @property
    def lapses(self) -> float:
        """When its token stops keeping it live."""
        place = self.place
        return place.token.born + LIVE_FOR if place and place.token else -inf

    # What it shows

    def key(self, match: Match, board: Key, counting_down: bool, now: float) -> Key | None:
        """Unless it is live, this changes only with the hand, or for a prompt, an UNO window, a pause or a result."""
        table, game, seat = self.table, self.table.game, self.seat
        owner = game.seats[seat]
        if owner.level or not owner.dealt:
            return None
        if not game.has_hand(seat):
            return Key(None, ("gone", seat in table.may_agree))
        by_token, ephemeral = not reached(self.lapses, now), seat in self.places.ephemerals
        affordable = by_token or (not ephemeral and self.scheduler.limits.has_spare())
        self.live = game.over or (affordable and self.scheduler.hands_live and not self.in_words)
        may_move = match.actor == seat or bool(match.options.house and game.variant.interruptions(match, seat))
        concerned = not owner.away and (may_move or bool(match.racers) or not match.in_play)
        if concerned and table.ask not in (None, self._panel_ask) and (game.options.timer or not game.solo):
            self.panel = None
        stop = game.stopped and (game.pause, game.paused_by, game.unready, self.display.wait)
        status = (stop, counting_down, game.closed, owner.away)
        slapped = bool(match.racers) and seat in dict(game.slap_times)
        turn = (game.menu_of(seat), seat in match.racers, slapped, seat in match.called, match.in_play or match.prompt)
        own = (match.hands[seat], owner.language, self.in_words, game.concessions, self._note_for(match), self.panel)
        lapsed = ephemeral and not (by_token or game.over)
        rest = (own, match.exposed, match.round, status, turn, lapsed)
        return Key(table.ask if concerned else None, rest, (board, self.countdown()) if self.live else None)

    def countdown(self) -> int | None:
        game, match, seat = self.table.game, self.table.game.match, self.seat
        asked = match and (match.actor == seat or (seat in match.racers and seat not in dict(game.slap_times)))
        return self.display.countdown(self.place) if asked and self.live else None

    def render(self, pictures: tuple[File, ...] = (), *, lapsed: bool = False) -> Message:
        game, match, seat = self.table.game, self.table.game.match, self.seat
        assert match, "only a dealt match has hands"
        scene = self.display.scene(self.countdown(), pictures)
        view = player_view(match, seat, scene.view)
        may_answer = scene.open and view.moves and not (game.seats[seat].away or lapsed)
        hand = HandScene(
            scene,
            view,
            game.menu_of(seat),
            prompt=game.variant.prompt(view) if may_answer else None,
            private=tuple([event for event in game.private if event.only == seat]),
            live=self.live and not lapsed,
            lapsed=lapsed,
            note=self._note_for(match),
            panel=None if lapsed or game.over else self.panel,
            step=step_of(game),
        )
        return hand_message(hand, self.display.icons)

    def _note_for(self, match: Match) -> str:
        return self._note[1] if self._note[0] == match.prompt else ""

    def has_news(self) -> bool:
        wanted, shown, game = self.wanted, self.shown_key, self.table.game
        if not (isinstance(wanted, Key) and (match := game.match)):
            return False
        explains = self._note_for(match) and wanted.rest != shown.rest
        goes_still = (shown.live and not wanted.live) or (self.seat in match.out and wanted.rest != shown.rest)
        return bool(self._brings_prompt or explains or goes_still or not self.place or not game.has_hand(self.seat))

    @property
    def _brings_prompt(self) -> bool:
        return isinstance(self.wanted, Key) and self.wanted.ask is not None and self.wanted.ask != self.shown_key.ask

    def cost(self, urgency: Urgency) -> Cost:
        table, match = self.table, self.table.game.match
        if (place := self.place) and not (self.in_words and self.seat not in self.places.ephemerals):
            asked = bool(table.ask and match and match.actor == self.seat)
            return self.cost_of_edit(place, urgency, prompt=self._brings_prompt, asked=asked)
        return Cost(as_bot=self._wants_dm and table.game.seats[self.seat].user not in self.display.lobby_tokens)

    # What its owner does

    def pressed(self, refusal: Refusal | None, panel: Panel | None) -> None:
        old, self.panel, self._panel_ask = self.panel, panel, self.table.ask
        self.explain(refusal)
        if panel is not old:
            self.display.changed()

    def explain(self, refusal: Refusal | None) -> None:
        """Say why a press did nothing, or stop saying it."""
        if match := self.table.game.match:
            old, self._note = self._note_for(match), (match.prompt, refusal.reason if refusal else "")
            if self._note[1] != old:
                self.display.changed()

    def moved(self, place: Place, *, ephemeral: bool) -> None:
        """Updates go to the hand that was last opened or clicked."""
        places, seat, table = self.places, self.seat, self.table
        was_ephemeral, old, lapses = seat in places.ephemerals, self.place, self.lapses
        if old and place.message and place.message == old.replaces:  # the click crossed the hand's move down
            return self.spoil()
        places.expired.discard(seat)
        if ephemeral:
            places.ephemerals[seat] = place
            if place.message > places.board.message:
                places.buried.discard(seat)
        else:
            places.dms[seat] = place
            places.ephemerals.pop(seat, None)
            places.closed_dms.discard(seat)
        if old and old.message == place.message:
            return self.display.changed() if reached(lapses, table.registry.now()) else None
        if old:
            table.registry.spawn(self.leave_behind(old, was_ephemeral=was_ephemeral))
        return self.display.save()

    # Sending it

    async def draw(self) -> bool:
        game, places, seat, now = self.table.game, self.places, self.seat, self.table.registry.now()
        if not game.has_hand(seat):
            await self._withdraw()
            return True
        pictures = () if self.in_words else await self.display.pictures()
        if place := places.ephemerals.get(seat):
            if await self._draw_in_channel(place, now, pictures):
                return True
            if places.ephemerals.get(seat) is place:
                del places.ephemerals[seat]
                places.expired.add(seat)
                self.display.save()
        elif seat not in places.dms and await self._open_in_channel(now):
            return True
        if not self._wants_dm:
            return False
        try:
            await self._draw_in_dm(now, pictures)
        except Rejected as error:
            if error.code == Code.DMS_TOO_FAST and error.wait:
                self.try_again_in(error.wait)
                return False
            if not (error.lasting or error.code in (Code.DMS_CLOSED, Code.NO_SHARED_SERVER)):
                raise
            places.closed_dms.add(seat)
            self.display.save()
            if error.code == Code.NO_SHARED_SERVER:
                self.table.watcher.check_presence(seat)
            return False
        return seat not in places.expired  # someone who is watching the channel does not see their DM change

    @property
    def _wants_dm(self) -> bool:
        game, places, seat = self.table.game, self.places, self.seat
        wants_a_new_one = not game.over and game.seats[seat].preferences.hand is not Where.CHANNEL
        return game.place.has_bot and seat not in places.closed_dms and (wants_a_new_one or seat in places.dms)

    async def _draw_in_channel(self, place: Place, now: float, pictures: tuple[File, ...]) -> bool:
        token, places = alive(place.token, now), self.places
        if token and not (self.table.game.over or alive(token, now + 0.001, margin=TOKEN_LIFE - LIVE_FOR)):
            await self.messenger.edit(place, self.render(lapsed=True), as_bot=False, once=False)
            return False
        if token and (self.seat in places.buried or self.in_words):
            with self.moving():
                new = await self._follow_up(token, pictures, replaces=place.message)
                places.buried.discard(self.seat)
            if new:
                places.ephemerals[self.seat] = new
                self.display.save()
                self.table.registry.spawn(self.messenger.remove(place, as_bot=False))
                return True
        return await self.edit(place, self.render(pictures), as_bot=False)

    async def _open_in_channel(self, now: float) -> bool:
        """For someone who plays there, by the token of their last click in the lobby."""
        token = alive(
            self.display.lobby_tokens.pop(self.table.game.seats[self.seat].user, None), now, margin=TOKEN_LIFE / 15
        )
        with self.moving():
            if place := token and await self._follow_up(token):
                self.moved(place, ephemeral=True)
        return bool(place)

    async def _follow_up(self, token: Token, pictures: tuple[File, ...] = (), replaces: int = 0) -> Place | None:
        message = self.render(pictures)
        return await self.display.follow_up(token, message, ephemeral=True, replaces=replaces, keep=self._keeps)

    @property
    def _keeps(self) -> int:
        """Follow-ups: one for the board, and one for a screen reader's next turn."""
        return 1 + (self.in_words and not (self._brings_prompt or self.table.game.over))

    async def _draw_in_dm(self, now: float, pictures: tuple[File, ...]) -> None:
        table, seat, old = self.table, self.seat, self.places.dms.get(self.seat)
        too_old = old and now - old.posted > OLD_MESSAGE and table.at_rest and not table.game.pause
        if (
            old
            and (self.messenger.dms.paused or not (too_old or self.in_words))
            and await self.edit(old, self.render(pictures), as_bot=True)
        ):
            return
        with self.moving():
            channel, sent = await self.messenger.dms.post(
                table.game.seats[seat].user,
                lambda: self.render(pictures),
                lambda: bool(table.game.seats[seat].user) and not table.dropped,
                old.channel if old else 0,
            )
        known = self.places.dms.get(seat)
        if not (known and known.message == sent):  # it may have been clicked before its id came back
            self.places.dms[seat] = Place(channel, sent, now)
            self.display.save()
        if old:
            table.registry.spawn(self.messenger.remove(old, as_bot=True))

    # Hands that get no more updates

    async def _withdraw(self) -> None:
        """Blank a leaver's hands, once and for all."""
        places, seat = self.places, self.seat
        ephemeral, dm = places.ephemerals.pop(seat, None), places.dms.pop(seat, None)
        if ephemeral or dm:
            places.closed_dms.discard(seat)
            places.expired.discard(seat)
            self.display.save()
            await self._retouch(ephemeral, left_round(self.display.scene(), seat), ephemeral=True)
            await self._retouch(dm, left_round(self.display.scene(), seat), ephemeral=False)

    async def leave_behind(self, old: Place, *, was_ephemeral: bool) -> None:
        """It must not go on saying whose turn it is."""
        channel = self.table.game.channel if self.seat in self.places.ephemerals else None
        notice = moved_away(Reader.at(self.display.scene(), None, self.seat), channel)
        await self._retouch(old, notice, ephemeral=was_ephemeral)
        if self.place and old.message in (0, self.place.message):  # its owner may have gone back to it meanwhile
            self.spoil()

    async def _retouch(self, place: Place | None, message: Message, *, ephemeral: bool) -> None:
        with suppress(Rejected):
            if place:
                await self.messenger.edit(place, message, as_bot=not ephemeral, once=False)
