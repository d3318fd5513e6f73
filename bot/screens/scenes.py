"""What the screens of a table are drawn from. It holds views, and never a match in play."""

from enum import Enum, auto

from msgspec import Struct

from bot.engine.events import Event
from bot.engine.prompts import Prompt
from bot.engine.seen import PlayerView, PublicView
from bot.engine.state import Options
from bot.screens.message import File
from bot.tables.game import Closure, Concession, Ending, Game, Pause, Seat, Slow, Solo, TournamentPart
from bot.tables.lessons.script import Step
from db.stores.results import Match as Counted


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
    without_hand: tuple[int, ...]
    expired: tuple[int, ...]  # those of them whose hand's token has ended
    waits_for_hand: bool
    barred: bool  # whether the channel refuses the bot
    restarting: bool
    closed_dms: tuple[int, ...] = ()
    language: str = ""
    allowance: float | None = None  # the seconds that the prompt has in all, or will have when the game goes on
    seconds_left: int | None = None  # if the message is kept ticking
    ending: Ending | None = None
    gains: tuple[tuple[int, ...], ...] = ()
    concessions: tuple[Concession, ...] = ()
    may_agree: tuple[int, ...] = ()
    finished: Game | None = None  # once it is over, when nothing in it is secret
    entry: Counted | None = None  # in the server's history
    pause_ends: float | None = None
    stand_in: float | None = None  # when a computer takes over for whoever is holding play up
    tournament_part: TournamentPart | None = None
    pictures: tuple[File, ...] = ()  # of its ending
    refused: tuple[tuple[int, str], ...] = ()  # seats, and why a reaction of theirs has just done nothing
    solo: Solo | None = None
    slow: Slow | None = None
    closes: float | None = None  # if it is paused, and may close with little or no warning
    in_chat: bool = False  # one that the bot is not in


class Panel(Enum):
    """What a hand shows in place of its cards' buttons."""

    MORE = auto()
    LEAVING = auto()


class HandScene(Struct, frozen=True):
    scene: Scene
    view: PlayerView
    menu: str
    prompt: Prompt | None = None  # if its owner may answer it now
    private: tuple[Event, ...] = ()
    live: bool = True  # if not, it must show nothing that can go stale
    lapsed: bool = False  # this is its last edit
    note: str = ""  # why the owner's last press did nothing
    panel: Panel | None = None
    step: Step | None = None  # of a lesson

    @property
    def needed(self) -> bool:
        return self.prompt is not None or self.racing

    @property
    def racing(self) -> bool:
        """Whether its owner has yet to slap."""
        me = self.view.player
        return me in self.view.public.racers and self.scene.open and me not in dict(self.scene.slap_times)
