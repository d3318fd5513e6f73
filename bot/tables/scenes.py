"""What screens are given to draw, and the keys that say when a message must be drawn again."""

from typing import Final, NamedTuple

from msgspec import Struct

from bot.engine.cards import Card, in_order
from bot.engine.events import Event
from bot.engine.state import Match, Options, Presence
from bot.engine.views import PlayerView, PublicView
from bot.tables.game import Closure, Game, Pause, Seat

CARD_BUTTONS: Final = 20  # four rows of five, under the fixed row

Ask = tuple[int, int]  # a prompt, and which winding of its clock
Layout = tuple[Card, ...]  # one entry a button; a card that is no longer held leaves a gap


class Scene(Struct, frozen=True):
    """Everything public about a table. Fields mean what they do in `Game`; times are Unix times."""

    id: str
    channel: int
    mode: str
    options: Options
    host: int
    seats: tuple[Seat, ...]
    view: PublicView | None
    recent: tuple[Event, ...]
    slap_times: tuple[tuple[int, int], ...]
    pause: Pause | None
    paused_by: int | None
    unready: tuple[int, ...]
    closed: Closure | None
    over: bool
    stopped: bool
    open: bool  # whether the prompt may be answered
    countdown_ends: float | None
    deadline: float | None
    without_panel: tuple[int, ...]
    expired: tuple[int, ...]  # those of them whose panel's token has ended
    waits_for_panel: bool
    barred: bool  # whether the channel refuses the bot
    restarting: bool


class Panel(Struct, frozen=True):
    scene: Scene
    view: PlayerView
    menu: str
    layout: Layout

    @property
    def asked(self) -> bool:
        return self.scene.open and bool(self.view.moves)


class Key(NamedTuple):
    ask: Ask | None  # the prompt that the message delivers
    exposed: tuple[int, ...]
    rest: tuple[object, ...]


def board_key(game: Game, ask: Ask | None, counting_down: bool, notices: tuple[object, ...]) -> Key:
    status = (game.pause, game.unready, game.closed, counting_down)
    return Key(ask, game.match.exposed if game.match else (), (game.moves, game.host, game.seats, status, notices))


def panel_key(game: Game, match: Match, seat: int, ask: Ask | None, counting_down: bool) -> Key | None:
    """It changes when the owner must act or their hand changes, and for a race, an UNO window, a pause or a result."""
    owner, presence = game.seats[seat], match.seats[seat]
    if owner.level or not owner.dealt:
        return None
    if presence is not Presence.PLAYING or not owner.user:
        return Key(None, (), ("gone",))
    acting = match.actor == seat
    concerned = not owner.away and (acting or bool(match.racers) or not match.in_play)
    status = (game.stopped and (game.pause, seat in game.unready), counting_down, game.closed, owner.away)
    turn = (game.menu if acting else "", seat in match.racers, seat in match.called, match.in_play or match.prompt)
    return Key(ask if concerned else None, match.exposed, (match.hands[seat], match.round, status, turn))


def sorted_layout(hand: tuple[Card, ...]) -> Layout:
    return tuple(in_order(set(hand)))


def steady_layout(layout: Layout, hand: tuple[Card, ...], *, under_finger: bool) -> Layout:
    """Leave a gap for each card that has gone. New cards re-sort the hand, unless its owner may be about to click."""
    held = set(hand)
    new = in_order(held.difference(layout))
    if new and not under_finger:
        return sorted_layout(hand)
    kept = [new.pop(0) if new and card not in held else card for card in layout] + new
    return tuple(kept) if len(kept) <= CARD_BUTTONS else sorted_layout(hand)
