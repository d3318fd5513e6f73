"""Everything that the page draws, as JSON. Ids are text, because they are too large for JavaScript's numbers."""

from collections.abc import Iterator
from copy import deepcopy

from discord import ComponentType
from simcord.backend import Backend
from simcord.backend.models import Message
from simcord.components import walk_components

from bot.art import Picture, pictures
from bot.demo.visitor import Visitor
from bot.engine.rules import VARIANTS
from bot.screens.icons import picture_of
from bot.screens.message import Json
from bot.text.languages import LANGUAGES


def view_of(backend: Backend, visitor: Visitor) -> Json:
    me = visitor.member.id
    return {
        "me": visitor.member.name,
        "place": visitor.channel.name,
        "in_chat": visitor.channel is visitor.chat,
        "home": str(visitor.home.id) if visitor.channel.id != visitor.home.id else None,
        "playing": visitor.playing,
        "language": visitor.language,
        "server_language": visitor.server_language,
        "languages": {code: language.name for code, language in LANGUAGES.items()},
        "games": [{"mode": m, "title": v.title, "icon": v.icon, "tint": v.tint} for m, v in VARIANTS.items()],
        "channel": [_message(backend, message, me) for message in _visible(backend, visitor.channel.id, me)],
        "dm": [_message(backend, message, me) for message in _visible(backend, visitor.dm.id, me)],
        "users": {str(user.id): user.name for user in backend.users.values()},
        "channels": {str(channel.id): channel.name for channel in backend.channels.values()},
        "emojis": {str(emoji.id): f"/emojis/{emoji.name}" for emoji in backend.application_emojis.values()},
        "commands": [
            {"name": command.name, "description": command.description, "options": list(command.options)}
            for command in visitor.commands.values()
        ],
    }


def emoji_picture(name: str) -> Picture | None:
    """The simulator keeps only an emoji's name, so its picture comes straight from the art."""
    return pictures().get(picture_of(name))


def find_attachment(backend: Backend, attachment_id: str) -> Json | None:
    messages = (message for channel in backend.messages.values() for message in channel.values())
    files = (file for message in messages for file in message.attachments)
    return next((file for file in files if file["id"] == attachment_id), None)


def _visible(backend: Backend, channel: int, me: int) -> Iterator[Message]:
    return (message for message in backend.messages[channel].values() if message.visible_to(me))


def _components(backend: Backend, message: Message) -> list[Json]:
    """Discord's client fills a list of people, and the page draws it like any other."""
    components: list[Json] = deepcopy(message.components)
    for each in walk_components(components):
        if each["type"] == ComponentType.user_select.value:
            people = [{"label": user.name, "value": str(user.id)} for user in backend.users.values()]
            each.update(type=ComponentType.select.value, options=people)
    return components


def _message(backend: Backend, message: Message, me: int) -> Json:
    command = (message.interaction_metadata or {}).get("name", "")
    return {
        "id": str(message.id),
        "author": backend.users[message.author_id].name,
        "command": command if " " in command else None,  # a follow-up has only the bare "uno"
        "ephemeral": message.is_ephemeral,
        "content": message.content,
        "components": _components(backend, message),
        "files": [
            {"id": file["id"], "name": file["filename"], "size": file["size"], "url": f"/attachments/{file['id']}"}
            for file in message.attachments
        ],
        "reactions": [
            {"emoji": reaction.emoji, "count": len(reaction.user_ids), "mine": me in reaction.user_ids}
            for reaction in message.reactions
        ],
    }
