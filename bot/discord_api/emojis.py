"""Uploads the card art as application emojis: once, and again only for a picture that has changed."""

import asyncio
import base64
import logging
import re
from typing import Final

from bot.art import pictures
from bot.discord_api.api import DiscordApi
from bot.discord_api.errors import Rejected
from bot.screens.icons import Icons, emoji_name, picture_of
from bot.screens.message import Json

log = logging.getLogger(__name__)

RETRY: Final = 600
LOOK_AGAIN: Final = 60
_OURS: Final = re.compile(r"uno_(\w+)_[0-9a-f]{6}")


class Emojis:
    def __init__(self, api: DiscordApi, icons: Icons, *, uploads: bool) -> None:
        """Of several processes only one `uploads`; the others wait for its pictures."""
        self._api, self._icons, self._uploads = api, icons, uploads
        self._listed: list[Json] | None = None
        self._task: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None
        self._looks_again = 0.0
        api.on_unknown_emoji = self._start_over

    async def start(self) -> None:
        """Use what is there at once, and bring it up to date in the background."""
        try:
            await self._list()
        except Rejected as error:
            log.warning("The card art could not be listed, so plain emoji are used for now: %s", error)
        self._update_soon()

    def stop(self) -> None:
        for pending in (self._task, self._retry):
            if pending:
                pending.cancel()

    def _start_over(self) -> None:
        """An emoji was refused. It may be gone, but Discord also refuses good ones now and then."""
        now = asyncio.get_running_loop().time()
        if now >= self._looks_again and (self._task is None or self._task.done()):
            self._looks_again = now + LOOK_AGAIN
            self._update_soon()

    def _update_soon(self) -> None:
        self.stop()
        self._task = asyncio.create_task(self._update())

    async def _list(self) -> list[Json]:
        self._listed = [emoji for emoji in await self._api.emojis() if _OURS.fullmatch(emoji["name"])]
        self._icons.uploaded = {}
        for emoji in self._listed:
            self._use(emoji)
        return self._listed

    def _use(self, emoji: Json) -> None:
        key = picture_of(emoji["name"])
        self._icons.uploaded[key] = {"id": emoji["id"], "name": emoji["name"], "animated": bool(emoji.get("animated"))}

    async def _update(self) -> None:
        try:
            if await self._match_pictures():
                return
        except Rejected as error:
            log.warning("The card art could not be uploaded, so plain emoji are used for now: %s", error)
        except Exception:
            log.exception("The card art could not be uploaded")
        self._retry = asyncio.get_running_loop().call_later(RETRY if self._uploads else LOOK_AGAIN, self._update_soon)

    async def _match_pictures(self) -> bool:
        listed = await self._list() if self._listed is None else self._listed
        self._listed = None
        there = {emoji["name"]: emoji for emoji in listed}
        art = await asyncio.to_thread(pictures)
        for key, picture in art.items():
            name = emoji_name(key, picture.digest)
            if emoji := there.pop(name, None):
                self._use(emoji)
            elif self._uploads:
                kind = "gif" if picture.animated else "png"
                data = f"data:image/{kind};base64,{base64.b64encode(picture.data).decode()}"
                self._use(await self._api.add_emoji(name, data) | {"animated": picture.animated})
            else:
                return False
        for outdated in there.values() if self._uploads else ():
            await self._api.delete_emoji(int(outdated["id"]))
        return True
