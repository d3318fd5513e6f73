"""A player's hand: the same message in a DM and as an ephemeral one under the board."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Final

from bot.engine.actions import Draw, Pass, Play, Slot
from bot.engine.cards import CARDS, Card, in_order
from bot.engine.events import count_cards
from bot.engine.state import Presence, Stage
from bot.screens import controls, parts
from bot.screens.icons import NEUTRAL, SLAP_EMOJI, UNO_EMOJI, Icons
from bot.screens.looks import LOOKS
from bot.screens.message import Json, Style, button, field, in_rows, message
from bot.tables.game import SLOT_MENU
from bot.tables.requests import Request, Verb
from bot.tables.scenes import CARD_BUTTONS, Panel, Scene

BARRED: Final = (
    "I can't update the board. A moderator can allow me **View Channel**, **Send Messages** and **Embed Links** under "
    "Edit Channel → Permissions."
)


def panel(panel: Panel, icons: Icons, note: str = "") -> Json:
    """`note` says why the click that this answers did nothing."""
    scene, view = panel.scene, panel.view.public
    if view.seats[panel.view.player] is not Presence.PLAYING:
        return left_round(scene)
    rows: list[Sequence[Json]] = []
    if scene.over or view.stage is Stage.ROUND_OVER:
        headline, embed = parts.result(scene, view, icons)
        if scene.over:
            embed["description"] += "" if scene.closed else "\n\nOnce more? Press **Rematch** on the board."
        else:
            # End match stays on the board: here it would appear under a finger that was aiming at a card.
            rows = [controls.between_rounds(scene, view.prompt, may_end=False)]
    else:
        headline, embed = _status(panel, icons)
        choices = _choices(panel, icons)
        if choices or len(panel.layout) > CARD_BUTTONS:
            embed["fields"].append(_hand_as_text(panel.view.hand, icons))
        rows = [_fixed_row(panel, icons), *in_rows(choices or _cards(panel, icons))]
    warnings = "".join(f"\n⚠️ {warning}" for warning in (BARRED if scene.barred else "", note) if warning)
    return message(f"## {headline}\n{_where(scene)}{warnings}", embed, rows)


def left_round(scene: Scene) -> Json:
    return message(f"You are no longer in this round.\n{_where(scene)}")


def moved_away(channel: int | None) -> Json:
    """An edit for a panel that no longer gets the updates. Its buttons stay, and still work."""
    place = f"under the board in <#{channel}>" if channel else "in your DMs"
    text = f"Your hand is now {place}. While the game lasts, a click here brings it back."
    return {key: value for key, value in message(text).items() if key != "components"}


def _where(scene: Scene) -> str:
    return f"-# {parts.title(scene.mode)} in <#{scene.channel}>"


def _status(panel: Panel, icons: Icons) -> tuple[str, Json]:
    scene, view, me = panel.scene, panel.view.public, panel.view.player
    lines = []
    if me in view.exposed:
        lines.append(f"{UNO_EMOJI} **Press UNO! before someone catches you.**")
    elif view.exposed:
        lines.append(
            f"{UNO_EMOJI} No UNO call yet from {parts.names(scene, view.exposed)}. Press **UNO!** to catch them."
        )
    elif me in view.called:
        lines.append(f"{UNO_EMOJI} You have called UNO.")
    elif panel.asked and panel.view.may_call_ahead and any(isinstance(move, Play) for move in panel.view.moves):
        lines.append(f"{UNO_EMOJI} Going down to one card? Press **UNO!** first.")
    held = parts.standstill(scene)
    if scene.seats[me].away:
        headline = "💤 You are away"
        meanwhile = "The game is paused." if scene.stopped else "A computer is playing your hand."
        embed = _idle_embed(panel, icons, [f"{meanwhile} Press **I'm back** to play."])
    elif held:
        if me in scene.unready:
            lines.append("Keep your eyes on this message: it lights up when you must play or slap.")
        headline, embed = held[0], parts.table_embed(scene, view, icons, [held[1], *lines])
    elif panel.asked:
        headline, task = _prompt(panel)
        embed = parts.table_embed(scene, view, icons, [f"{task}{parts.time_left(scene)}", *lines])
    elif me in view.racers:
        headline = f"{SLAP_EMOJI} SLAP! NOW!"
        embed = _idle_embed(panel, icons, [f"Press **SLAP!** or draw 2.{parts.time_left(scene)}", *lines])
        embed["color"] = LOOKS[scene.mode].tint
        if picture := icons.picture("slap"):
            embed["thumbnail"] = picture
    else:
        headline = f"{UNO_EMOJI} Call UNO!" if me in view.exposed else "⏳ Wait for your turn"
        if view.racers:
            headline = f"{SLAP_EMOJI} {'You are safe' if me in view.slapped else 'The others are racing'}"
        embed = _idle_embed(panel, icons, lines)
    parts.show_blast(scene, icons, embed)
    return headline, embed


def _idle_embed(panel: Panel, icons: Icons, lines: list[str]) -> Json:
    """It is not redrawn while others move, so it says only what stays true."""
    holding = f"You hold {count_cards(len(panel.view.hand))}. This message changes when you are needed."
    return {
        "color": NEUTRAL,
        "description": "\n".join([*lines, holding]),
        "fields": parts.last_moves(panel.scene, icons),
    }


def _prompt(panel: Panel) -> tuple[str, str]:
    view = panel.view
    if card := CARDS.get(panel.menu):
        if card.color:
            return "🗑️ Which card goes on top?", f"All your {card.color} cards go. The next player must match this one."
        return "🎨 Name a colour", f"You are playing {card.name}."
    owed = parts.owed(view.public)
    if _picking_slot(panel):
        return "🎯 Pick a slot", f"You must {owed}." if owed else "Your card goes into the blaster unseen."
    if view.drawn:
        task = f"You drew **{view.drawn.name}**. Play it, or **Pass** to keep it."
    elif owed:
        task = f"You must {owed}."
    else:
        task = (
            "Play a card, or **Draw**." if any(isinstance(m, Play) for m in view.moves) else "Nothing fits: **Draw**."
        )
    return "👉 YOUR TURN", task


def _picking_slot(panel: Panel) -> bool:
    return panel.asked and (panel.menu == SLOT_MENU or bool(panel.view.public.debts))


def _fixed_row(panel: Panel, icons: Icons) -> list[Json]:
    scene, view, me = panel.scene, panel.view.public, panel.view.player
    kinds = {type(move) for move in panel.view.moves} if _may_move(panel) else set()
    may_draw = Draw in kinds or (Slot in kinds and not _picking_slot(panel))
    draw_style = Style.BLURPLE if may_draw and Play not in kinds else Style.GREY
    row = [button(scene.id, Request(Verb.DRAW, view.prompt), "Draw", draw_style, on=may_draw)]
    if not view.blaster:
        row.append(button(scene.id, Request(Verb.PASS, view.prompt), "Pass", on=Pass in kinds))
    uno_style = Style.RED if view.exposed or (Play in kinds and panel.view.may_call_ahead) else Style.GREY
    row.append(button(scene.id, Request(Verb.UNO), "UNO!", uno_style))
    if LOOKS[scene.mode].slaps:
        row.append(button(scene.id, Request(Verb.SLAP), "SLAP!", Style.RED if me in view.racers else Style.GREY))
    if scene.seats[me].away:
        row.append(button(scene.id, Request(Verb.HAND), "I'm back", Style.GREEN))
    elif me in scene.unready:
        row.append(button(scene.id, Request(Verb.READY), "Ready", Style.GREEN))
    else:
        row.append(controls.pause_or_resume(scene))
    return row


def _may_move(panel: Panel) -> bool:
    return panel.asked and not panel.scene.seats[panel.view.player].away


def _cards(panel: Panel, icons: Icons) -> list[Json]:
    table, prompt = panel.scene.id, panel.view.public.prompt
    copies = Counter(panel.view.hand)
    playable = {move.card for move in panel.view.moves if isinstance(move, Play)} if _may_move(panel) else set()
    layout = panel.layout
    if len(layout) > CARD_BUTTONS:  # at most 18 different cards can fit at once
        layout = tuple(card for card in layout if card in playable)
    buttons = []
    for position, card in enumerate(layout):
        if card not in copies:
            gap = "–" * len(card.name)  # about as wide as the card's own button was
            buttons.append(button(table, Request(Verb.BACK, number=position), gap, emoji={"name": "▫️"}, on=False))
        else:
            # Grey, because a red card on a green button is easy to misread in a hurry.
            request, label = Request(Verb.PICK, prompt, card=card), card.name + _times(copies[card])
            buttons.append(button(table, request, label, emoji=icons.emoji(card.id), on=card in playable))
    return buttons


def _choices(panel: Panel, icons: Icons) -> list[Json]:
    """The buttons that stand in for the cards while a move is half made."""
    if not _may_move(panel):
        return []
    table, view = panel.scene.id, panel.view.public
    buttons = []
    if _picking_slot(panel):
        for slot, full in enumerate(view.blaster, 1):
            style, emoji = (Style.GREY, "slot-full") if full else (Style.BLURPLE, "slot-empty")
            request = Request(Verb.SLOT, view.prompt, slot)
            buttons.append(button(table, request, f"Slot {slot}", style, icons.emoji(emoji), on=not full))
    plays = [move for move in panel.view.moves if isinstance(move, Play) and move.card.id == panel.menu]
    for play in sorted(plays, key=lambda play: play.top.order if play.top else len(CARDS)):
        request = Request(Verb.PLAY, view.prompt, card=play.card, color=play.color, top=play.top)
        if play.color:
            buttons.append(button(table, request, play.color.title(), emoji=icons.emoji(play.color)))
        elif play.top:
            buttons.append(button(table, request, play.top.name, emoji=icons.emoji(play.top.id)))
        else:
            buttons.append(button(table, request, "Play it alone"))
    return [*buttons, button(table, Request(Verb.BACK, view.prompt), "Back")] if panel.menu else buttons


def _hand_as_text(hand: Sequence[Card], icons: Icons) -> Json:
    copies, lines = Counter(hand), []
    for color, cards in groupby(in_order(copies), key=lambda card: card.color):
        suit = color.title() if color else ""
        faces = ", ".join(card.name.removeprefix(suit).strip() + _times(copies[card]) for card in cards)
        lines.append(f"{icons.text(color or 'wild')} {f'**{suit}** ' if suit else ''}{faces}")
    return field(f"Your hand: {count_cards(len(hand))}", "\n".join(lines) or "Empty")


def _times(copies: int) -> str:
    return f" ×{copies}" if copies > 1 else ""
