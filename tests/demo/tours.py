"""Ways through every screen in the demo. Each calls `see(name, message)` as it comes to one."""

from functools import partial

from bot.engine.cards import CARDS, in_order
from bot.engine.rules import VARIANTS
from tests.demo.tab import READ_MESSAGE
from tests.payloads import cards_among, choices_among

NUMBERS = "red-1 red-7 yellow-2 yellow-8 green-4 blue-9"
ACTIONS = {
    "blast": "red-discard-color yellow-discard-color green-draw-one blue-reverse wild-blast wild",
    "flash": "red-slap yellow-draw-two green-draw-two blue-skip wild-draw-four wild",
    "classic": "red-reverse yellow-draw-two green-draw-two blue-skip wild-draw-four wild",
    "flip": "red-reverse yellow-draw-one green-flip blue-skip wild-draw-two wild",
    "no-mercy": "red-discard-all yellow-draw-four green-skip-everyone blue-skip wild-draw-ten wild-color-roulette",
}


def fitting(mode, count):
    """So many different cards that fit on a Yellow 3, the longest names first."""
    kinds = [card for card in in_order(set(VARIANTS[mode].deck)) if card.color in ("yellow", None) or card.number == 3]
    return [card.id for card in sorted(kinds, key=lambda card: -len(card.name))[:count]]


def eighty(mode):
    return [card.id for card in [*dict.fromkeys(VARIANTS[mode].deck)] * 2][:80]


def two_dozen():
    """Of which nine fit on a Red 3, as about so many do."""
    return [card.id for card in VARIANTS["no-mercy"].deck[3::7]]


def loaded(*slots):
    return {"blaster": tuple(CARDS["red-1"] if slot in slots else None for slot in range(1, 5))}


async def until(tab, done):
    for _ in range(200):
        if done():
            return
        await tab.wait(0.25)
    raise AssertionError("it never came")


async def deal(tab, mode, players, options=""):
    await tab.type(f"{VARIANTS[mode].command.strip('`')} {options}")
    for _ in range(players - 1):
        await tab.click("Add computer")
    await tab.click("Deal")


async def game(mode, tab, see):
    others = [NUMBERS] * 3
    await tab.type(f"/uno {mode} start scoring:points target:250")
    for _ in others:
        await tab.click("Add computer")
    await see("lobby", tab.board)
    await tab.click("Options")
    await see("options", tab.whisper)
    await tab.click("Deal", tab.whisper)
    if tab.table.game.unready:
        await see("ready", tab.hand)
        await tab.click("Ready", tab.hand)
    await tab.arrange("red-5 red-7 yellow-3 yellow-8 green-4 blue-skip wild", *others, turn=2)
    await until(tab, lambda: tab.table.game.moves)
    await see("waiting", tab.hand)
    await see("board", tab.board)
    await tab.arrange("red-5 red-7 yellow-3 yellow-8 green-4 blue-skip wild", *others)
    await see("turn", tab.hand)
    await tab.click("Wild", tab.hand)
    await see("colours", tab.hand)
    await tab.arrange(f"{ACTIONS[mode]} {NUMBERS}", *others)
    await see("twelve", tab.hand)
    await tab.arrange(fitting(mode, 12), *others, top="yellow-3")
    await see("twelve that fit", tab.hand)
    await tab.arrange(eighty(mode), *others, top="yellow-3")
    await see("eighty", tab.hand)
    await OWN[mode](tab, see, others)
    await tab.arrange(NUMBERS, "red-7 blue-2", *others[1:], turn=2, state={"exposed": (1,)})
    await tab.wait(1.1)
    await tab.click("UNO!", tab.hand)
    await see("a catch", tab.hand)
    await tab.arrange(NUMBERS, *others)
    await tab.click("Pause", tab.hand)
    await tab.click("More", tab.hand)
    await see("paused, More", tab.hand)
    await tab.click("Rules", tab.hand)
    await see("rules", tab.hand)
    await tab.click("Dismiss message", tab.hand)
    await tab.click("Resume", tab.hand)
    await tab.wait(3.1)
    await ending(tab, see)


async def blast(tab, see, others):
    await tab.arrange("blue-1 blue-2 green-9", *others, state=loaded(1, 3), triggers=[2])
    await see("nothing fits", tab.hand)
    await tab.arrange(NUMBERS, *others, state=loaded(1), triggers=[2])
    await tab.click("Draw", tab.hand)
    await see("slots", tab.hand)
    await tab.arrange("blue-1 blue-2 green-9", *others, state=loaded(1, 3, 4), triggers=[2])
    await tab.click("Slot 2", tab.hand)
    await see("a blast", tab.hand)
    await see("a blast", tab.board)


async def flash(tab, see, others):
    await tab.arrange(NUMBERS, "red-slap blue-1 blue-2", *others[1:], turn=1, picks=[2])
    await until(tab, lambda: tab.table.game.racing)
    await see("a race", tab.hand)
    await see("a race", tab.board)
    await tab.click("SLAP!", tab.hand)
    await until(tab, lambda: not tab.table.game.racing)
    await see("after a race", tab.hand)
    await tab.arrange(f"red-draw-two {NUMBERS}", *others, top="red-draw-two", state={"pending": 8}, picks=[1])
    await see("facing a stack", tab.hand)
    await tab.click("Red Draw Two", tab.hand)
    await see("a big stack", tab.hand)


async def classic(tab, see, others):
    await tab.arrange(NUMBERS, *others[1:], "wild-draw-four blue-1 blue-2", turn=3)
    await until(tab, lambda: tab.table.game.match.actor == 0)
    await see("a challenge", tab.hand)


async def flip(tab, see, others):
    await tab.arrange(f"red-flip {NUMBERS}", *others)
    await tab.click("Red Flip", tab.hand)
    await see("a flip", tab.hand)
    await see("a flip", tab.board)


async def ending(tab, see):
    """The visitor wins a round, loses one, and wins the match."""
    table = tab.table
    for winner, rest in ((0, NUMBERS), (1, f"wild {NUMBERS}"), (0, "wild wild")):
        hands = ["red-7" if seat == winner else rest for seat in range(4)]
        await tab.arrange(*hands, turn=winner, scores=table.game.match.scores, state={"round": table.game.match.round})
        if winner == 0:
            await tab.click("Red 7", tab.hand)
        await until(tab, lambda: not table.game.in_play)
        if rest == NUMBERS:
            await see("a round won", tab.hand)
        if not table.game.over:
            await tab.click("Next round", tab.hand)
        if table.game.unready:
            await tab.click("Ready", tab.hand)
    await see("the ending", tab.hand)
    await see("the ending", tab.board)
    await tab.click("Details", tab.board)
    await see("details", tab.whisper)


async def pages(tab, see):
    await tab.type("/uno preferences display:text")
    await see("preferences", tab.whisper)
    await tab.click("🌗 Play UNO Flip")
    await tab.arrange(f"red-flip {NUMBERS}", NUMBERS, NUMBERS, turn=2)
    await until(tab, lambda: tab.table.game.match.actor == 0)
    await see("in words", tab.hand)
    await tab.arrange("red-7", NUMBERS, NUMBERS)
    await tab.click("Red 7", tab.hand)
    await tab.click("Match log", tab.board)
    await see("match log", tab.whisper)
    for command in ("stats", "history", "season", "help", "rules", "settings", "forget-me"):
        await tab.wait(1)
        await tab.type(f"/uno {command}")
        await see(command, tab.whisper)
    for command in ("leaderboard", "tournament start game:blast"):
        await tab.type(f"/uno {command}")
        await see(command, tab.board)


async def menu(tab, see):
    await see("the menu", tab.whisper)
    await tab.click("Flash", tab.whisper)
    await see("a game", tab.whisper)
    await tab.click("Play now", tab.whisper)
    await see("ready", tab.whisper)
    await tab.click("Ready", tab.whisper)
    await tab.arrange("red-7", NUMBERS, NUMBERS)
    await tab.click("Red 7", tab.whisper)
    await see("the ending", tab.whisper)
    await tab.click("Menu", tab.whisper)
    await tab.click("Daily", tab.whisper)
    await see("daily", tab.whisper)
    await tab.click("Play today's", tab.whisper)
    await tab.type("/uno play")
    await tab.click("My games", tab.whisper)
    await see("my games", tab.whisper)
    await tab.click("Continue", tab.whisper)
    await tab.arrange("red-7", NUMBERS, NUMBERS)
    await tab.click("Red 7", tab.whisper)
    await see("a try", tab.whisper)
    await tab.click("Daily", tab.whisper)
    await see("daily, tried", tab.whisper)
    await tab.click("Share", tab.whisper)
    await see("shared", tab.latest)
    await tab.type("/uno blast start")
    await see("a long lobby", tab.board)
    await tab.click("Invite", tab.board)
    await tab.whisper.get_by_role("combobox").click()
    for name in ("Friend", "UNO Bot"):
        await tab.whisper.get_by_role("option", name=name).click()
    await see("whom to invite", tab.whisper)
    await tab.page.keyboard.press("Escape")
    await tab.answered()
    await see("invited", tab.whisper)
    await see("an invitation", tab.latest)


async def lessons(tab, see):
    """It presses whatever the lesson leaves to press."""
    for name in ("Blast", "Flash"):
        await tab.click("Learn", tab.whisper)
        await see(f"before {name}", tab.whisper)
        await tab.click(name, tab.whisper)
        table, seen = tab.table, None
        while not table.game.over:
            text, enabled = (await tab.whisper.evaluate(READ_MESSAGE)).values()
            if text != seen and (table.game.match.actor != 1 or table.game.moves % 2):
                await see(
                    f"{name} {table.game.moves} {table.game.menu}{'ready' * bool(table.game.unready)}", tab.whisper
                )
            seen, asked = text, [label for label in ("Ready", "UNO!", "SLAP!") if f"Press {label}" in text]
            moves = asked or choices_among(enabled) or cards_among(enabled)
            await (tab.click(moves[0], tab.whisper) if moves else tab.wait(3.1))
        await see(f"{name} is learnt", tab.whisper)
        await tab.click("Menu", tab.whisper)


async def elsewhere(tab, see):
    """A group chat, and a slow game."""
    others = [NUMBERS] * 2
    await tab.click("👥 Group chat")
    await see("the menu in a chat", tab.whisper)
    await tab.click("Flash", tab.whisper)
    await tab.click("Invite friends", tab.whisper)
    await see("its lobby", tab.board)
    for label in ("Add computer", "Add computer", "Deal"):
        await tab.click(label, tab.board)
    await tab.click("Ready", tab.whisper)
    await tab.arrange(f"{ACTIONS['flash']} {NUMBERS}", *others)
    await see("its hand", tab.whisper)
    await tab.arrange(NUMBERS, "red-slap blue-1 blue-2", NUMBERS, turn=1, picks=[2])
    await until(tab, lambda: tab.table.game.racing)
    await see("its race", tab.board)
    await tab.click("SLAP!", tab.board)
    await tab.click("More", tab.board)
    await see("its More", tab.whisper)
    await tab.click("Stop the game", tab.whisper)
    await see("its ending", tab.board)
    await tab.click("‹ #table")
    await tab.type("/uno play game:blast pace:slow")
    await see("a slow lobby", tab.board)
    await tab.click("Options", tab.board)
    await see("its options", tab.whisper)
    for label in ("Add computer", "Add computer", "Deal"):
        await tab.click(label, tab.board)
    await tab.arrange(f"red-5 {NUMBERS}", "wild-blast wild-blast", "blue-1 blue-2", turn=1, triggers=[3])
    await until(tab, lambda: tab.table.game.match.actor == 0)
    await see("a slow turn", tab.hand)
    await see("its board", tab.board)
    await tab.wait(19 * 3600)
    await see("a reminder", tab.hand)
    await tab.click("My hand", tab.hand)
    await tab.step()
    await tab.step()
    await see("after it", tab.hand)


async def no_mercy(tab, see):
    near, pile = " ".join(["green-9"] * 19), ["green-1"] * 40
    await tab.type("/uno play game:no-mercy")
    for _ in range(5):
        await tab.click("Add computer")
    await see("lobby", tab.board)
    await tab.click("Rules", tab.board)
    await see("rules", tab.whisper)
    await tab.click("Deal", tab.board)
    others = [NUMBERS, near, NUMBERS, NUMBERS, NUMBERS]
    await tab.arrange(f"{ACTIONS['no-mercy']} {NUMBERS}", *others)
    await see("twelve", tab.hand)
    await see("board", tab.board)
    await tab.click("Red 7", tab.hand)
    await see("a swap", tab.hand)
    await tab.arrange(two_dozen(), *others)
    await see("two dozen", tab.hand)
    await tab.arrange([*fitting("no-mercy", 23), "red-1"], *others, top="yellow-3")
    await see("two dozen that fit", tab.hand)
    stack = {"pending": 14, "attack": CARDS["red-draw-four"]}
    await tab.arrange(f"{ACTIONS['no-mercy']} {NUMBERS}", *others, top="red-draw-four", state=stack)
    await see("facing a stack", tab.hand)
    await see("facing a stack", tab.board)
    await tab.arrange(two_dozen(), *others, top="red-draw-four", state=stack)
    await see("two dozen, facing a stack", tab.hand)
    await tab.arrange(NUMBERS, *others, top="red-draw-four", state=stack, turn=2, draw_pile=pile)
    await until(tab, lambda: tab.table.game.match.knocked_out)
    await see("a knock-out", tab.hand)
    await see("a knock-out", tab.board)
    await tab.arrange(NUMBERS, *others[:-1], "wild-color-roulette green-1 green-2", turn=5)
    await until(tab, lambda: tab.table.game.match.actor == 0)
    await see("roulette", tab.hand)
    await tab.arrange(near, *others, top="red-draw-four", state=stack, draw_pile=pile)
    await tab.click("Draw", tab.hand)
    await see("knocked out", tab.hand)
    await until(tab, lambda: tab.table is None)
    await see("the ending", tab.hand)


async def teams(tab, see):
    others = [f"{NUMBERS} wild"] * 3
    await tab.type("/uno blast start teams:True target:300")
    await tab.click("Team Fox", tab.board)
    for _ in others:
        await tab.click("Add computer")
    await see("lobby", tab.board)
    await tab.click("Options")
    await see("options", tab.whisper)
    await tab.click("Deal", tab.whisper)
    await tab.arrange(f"{ACTIONS['blast']} {NUMBERS}", *others, scores=[40, 5] * 2)
    await see("turn", tab.hand)
    await see("board", tab.board)
    await ending(tab, see)
    await deal(tab, "flip", 6, "teams:True")
    await tab.arrange(NUMBERS, *[NUMBERS] * 5)
    await see("three a side in Flip", tab.hand)
    await tab.type("/uno stop")
    await deal(tab, "classic", 4, "finish:all")
    await tab.arrange("red-7", "red-5", *others[1:], turn=1)
    await until(tab, lambda: tab.table.game.match.gone_out)
    await see("the first is out", tab.hand)
    await see("the first is out", tab.board)
    await tab.arrange("red-7", "red-5", *others[1:], state={"gone_out": (1,), "hands": hands_but(tab, 1)})
    await tab.click("Red 7", tab.hand)
    await see("every place", tab.hand)


def hands_but(tab, seat):
    """The visitor holds a Red 7, and that seat nothing."""
    hands = tab.table.game.match.hands
    return tuple(() if n == seat else (CARDS["red-7"],) if n == 0 else hand for n, hand in enumerate(hands))


OWN = {"blast": blast, "flash": flash, "classic": classic, "flip": flip}
TOURS = {mode: partial(game, mode) for mode in OWN} | {
    "no-mercy": no_mercy,
    "teams": teams,
    "pages": pages,
    "menu": menu,
    "lessons": lessons,
    "elsewhere": elsewhere,
}
