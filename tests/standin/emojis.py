"""Discord's habit of now and then refusing an application emoji that exists."""

from itertools import count
from random import Random

from .components import with_paths
from .errors import invalid_field
from .quirks import Quirks
from .world import World


class FlakyEmojis:
    def __init__(self, world: World, quirks: Quirks) -> None:
        self._world = world
        self._quirks = quirks
        self._uses = count()

    def check(self, body: object) -> None:
        """A request is one use, however many of its buttons have an emoji. The refusal names one of them."""
        if not isinstance(body, dict):
            return
        prefix, message = ("data.", body["data"] or {}) if "data" in body else ("", body)
        paths = [
            f"{path}.emoji.id"
            for path, item in with_paths(message, prefix)
            if str((item.get("emoji") or {}).get("id")) in self._world.emojis
        ]
        if paths:
            chance = Random(f"{self._quirks.seed} {next(self._uses)}")
            if chance.randrange(self._quirks.emoji_odds) == 0:
                raise invalid_field(chance.choice(paths), "BUTTON_COMPONENT_INVALID_EMOJI", "Invalid emoji")
