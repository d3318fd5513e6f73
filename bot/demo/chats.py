"""Places that the bot is not in, which the simulator does not know: it takes one of its channels for each."""

from typing import Any, Final

import discord
import simcord

_GROUP_DM, _IN_A_SERVER, _IN_A_CHAT = 3, 0, 2
_PERMISSIONS: Final = str(discord.Permissions(embed_links=True, attach_files=True, mention_everyone=True).value)


def keep_bot_out(env: simcord.Env, channel: simcord.ChannelHandle, installer: int, *, group_dm: bool) -> None:
    """From now on the bot has only interactions there, by someone's own install. If no group DM, it is a server."""

    def disguise(event: str, payload: Any) -> None:
        if str(payload.get("channel_id")) != str(channel.id):
            return
        if event != "INTERACTION_CREATE":
            payload["channel_id"] = "1"  # it would never hear of that
            return
        payload["context"] = _IN_A_CHAT if group_dm else _IN_A_SERVER
        payload["authorizing_integration_owners"], payload["app_permissions"] = {"1": str(installer)}, _PERMISSIONS
        if group_dm:
            payload["user"] = payload.pop("member")["user"]
            payload["channel"] = {"id": str(channel.id), "type": _GROUP_DM, "name": channel.name, "owner_id": installer}
            payload["data"].get("resolved", {}).pop("members", None)
            del payload["guild_id"], payload["guild_locale"]

    env.backend.subscribers.insert(0, disguise)
    env.inject_error("*", f"/channels/{channel.id}*", status=403, code=50001, times=None)
