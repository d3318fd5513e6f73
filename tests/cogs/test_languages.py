import re

import pytest
import simcord.interactions

from bot.discord_api.sync import Catalogues
from bot.engine.rules import VARIANTS
from bot.screens.buttons import MY_HAND
from bot.tables.game import COMPUTER_NAMES
from bot.text import Text, button_label
from bot.text.languages import LANGUAGES
from tests.cogs import (
    test_daily,
    test_invitations,
    test_menu,
    test_options,
    test_people,
    test_rankings,
    test_selftest,
    test_slow,
    test_tournaments,
)
from tests.cogs.club import NAMES, open_club
from tests.payloads import SELECT, buttons_of, of_type, pictures_of, text_of
from tests.pseudo import pseudo_language
from tests.standin.commands import MAX_CHARACTERS, characters

PSEUDO = pseudo_language()
# Commands, Discord's own markup, links and the seed's hash; then names, and a date from Babel.
NO_LANGUAGE = re.compile(
    r"`[^`]*`|<[at]?:[^>]*>|https://\S+|\b[0-9a-f]{16,}\b|UNO|Blast|Flash|Classic|Flip|No Mercy|1 Jan|"
    rf"\b({'|'.join((*NAMES, *COMPUTER_NAMES, 'mod'))})\b",
    re.ASCII,  # a list has no spaces between its names
)


def say(code, text):
    return LANGUAGES[code].render(text)


@pytest.fixture
def locales(monkeypatch):
    """What Discord says of each user's language, and of the server's, which the simulator fixes at English."""
    chosen, build = {}, simcord.interactions.base_payload

    def with_locales(backend, **about):
        record, payload = build(backend, **about)
        payload["locale"] = chosen.get(about["user_id"], "en-US")
        return record, payload | ({"guild_locale": chosen.get("server", "en-US")} if "guild_id" in payload else {})

    monkeypatch.setattr(simcord.interactions, "base_payload", with_locales)
    return chosen


@pytest.fixture
async def pseudo(tmp_path, monkeypatch):
    """A club where everyone reads the pseudo-language. It ends by looking for English in all that was sent."""
    monkeypatch.setitem(LANGUAGES, "en", PSEUDO)
    async with open_club(f"sqlite:///{tmp_path / 'uno.db'}") as club:
        club.mod, sent, check = club.add_moderator(), set(), club.check_every_message

        def note_and_check():
            for request in club.env.http_requests:
                payload = request.json.get("data", request.json) if isinstance(request.json, dict) else {}
                text = re.sub(r"(?s)```.*```", "", text_of(payload))  # a bug report is in English
                sent.update([text, *(button["label"] for button in buttons_of(payload))])
                sent.update(picture["description"] for picture in pictures_of(payload))
                for menu in of_type(payload, SELECT):
                    entries = [entry.get(part, "") for entry in menu["options"] for part in ("label", "description")]
                    sent.update([menu["placeholder"], *entries])
            check()

        club.check_every_message = note_and_check
        yield club
    lines = {line for text in sent for line in text.splitlines()}
    assert lines
    assert [line for line in lines if re.search("[A-Za-z]", NO_LANGUAGE.sub("", line))] == []


@pytest.mark.parametrize("mode", VARIANTS)
async def test_no_english_escapes_in_a_whole_game(pseudo, mode):
    house = {option.name: option.values[-1] for option in VARIANTS[mode].own_options if option.rules}
    await pseudo.lobby(mode, 3, rounds=2, **{name: value for name, value in house.items() if name != "challenge"})
    for label in ("Options", "Add computer", "Deal"):
        await pseudo.ann.press(label)
    await pseudo.play_out(pseudo.people[:3])
    assert await pseudo.gus.press("Match log")


async def test_no_english_escapes_from_any_command(pseudo):
    await pseudo.win(0)
    needs = {"kick": {"player": pseudo.bob.actor}, "tournament start": {"game": "flip"}}
    names = [name.removeprefix("uno ") for name in pseudo.ann.actor.available_commands(pseudo.channel)]
    assert len(names) == 26
    for player, dealt in ((pseudo.gus, False), (pseudo.gus, True), (pseudo.ann, True), (pseudo.mod, True)):
        for name in names:
            if pseudo.channel.id in pseudo.registry.by_channel:
                await pseudo.mod.command("stop")
            if dealt:
                await pseudo.deal("flash", 3)
            assert await player.command(name, **needs.get(name, {}))
            await pseudo.wait(2)
            pseudo.check_every_message()
            pseudo.env.forget_the_past()


@pytest.mark.parametrize(
    "story",
    [
        test_tournaments.test_a_latecomer_enters_at_the_next_game_and_who_withdraws_gets_no_more,
        test_tournaments.test_one_person_can_play_a_night_against_computers,
        test_tournaments.test_a_slow_table_ends_on_its_standings,
        test_rankings.test_a_stop_concedes_until_everyone_else_agrees,
        test_rankings.test_a_kicked_leader_is_told_and_wins,
        test_rankings.test_closing_a_season_announces_its_winners_and_keeps_the_totals,
        test_people.test_the_host_role_moves_in_the_open_and_comes_back,
        test_people.test_hand_stats_leave_and_rematch_work_in_a_dm,
        test_people.test_a_refused_reaction_is_explained_on_the_hand_and_the_board,
        test_options.test_a_moderator_saves_the_options_as_the_servers_default,
        test_selftest.test_each_failure_comes_with_its_fix,
        test_menu.test_a_slow_learner_of_flash_loses_nothing,
        test_menu.test_afterwards_come_another_round_a_harder_level_and_friends,
        test_daily.test_leaving_asks_first_and_is_placed_last,
        test_invitations.test_an_invitation_has_a_way_out_that_can_be_undone,
        test_slow.test_the_end_reaches_everyone_and_a_rematch_invites_them,
    ],
)
async def test_no_english_escapes_from(pseudo, story):
    await story(pseudo)


async def test_one_table_has_a_german_board_a_japanese_hand_and_a_spanish_one_also_after_a_restart(club, locales):
    ann, bob = club.ann, club.bob
    locales |= {"server": "de", ann.id: "ja", bob.id: "es-419"}
    await ann.command("classic start")
    await bob.press(say("de", button_label("Join")))
    await ann.press(say("de", button_label("Deal")))
    for _ in ("before", "after"):
        await club.arrange("red-7 red-8", "blue-1 blue-2")
        assert say("de", MY_HAND) in club.board.labels
        assert say("ja", Text("👉 YOUR TURN")) in ann.panel.text
        assert say("es", button_label("More")) in bob.panel.labels
        await club.restart()
    assert (await bob.command("join")).text == say("es", Text("You are already at this table."))


async def test_a_chosen_language_overrides_discords_until_it_is_given_up(club, locales):
    locales |= {"server": "de", club.ann.id: "ja"}
    moderator = club.add_moderator()
    await club.ann.command("blast start")
    for label in ("Add computer", "Deal"):
        await club.ann.press(say("de", button_label(label)))
    for chosen, board, hand in (("pl", "pl", "pl"), ("en", "en", "en"), ("auto", "de", "ja")):
        await moderator.command("settings", language=chosen)
        await club.ann.command("preferences", language=chosen)
        assert say(board, MY_HAND) in club.board.labels
        assert say(hand, button_label("More")) in club.ann.panel.labels


async def test_the_commands_are_described_in_every_language_within_discords_limits(club):
    tree = club.env.bot.tree
    (root,) = [await command.get_translated_payload(tree, Catalogues()) for command in tree.get_commands()]
    assert characters(root) <= MAX_CHARACTERS

    def check(entry):
        described = entry["description_localizations"]
        assert {"de", "es-419", "es-ES", "fr", "it", "ja", "pl", "pt-BR", "ru", "tr", "zh-CN"} <= described.keys()
        assert max(map(len, described.values())) < 100, "one that long has been cut"
        assert not entry.get("name_localizations")
        for option in entry.get("options", ()):
            check(option)

    check(root)
    assert club.env.backend.commands[None][next(iter(club.env.backend.commands[None]))]["description_localizations"]
