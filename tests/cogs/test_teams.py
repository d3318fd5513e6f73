import re

import pytest

from tests.cogs import test_tournaments as tournaments
from tests.cogs.club import open_club, refused

HANDS = ("red-1 red-2", "yellow-4 yellow-5", "green-6 green-7", "blue-8 blue-9")


def names(club):
    return [seat.name for seat in club.table.game.seats]


async def seat(club, mode="classic", foxes=2, owls=2, **options):
    """ann and cy against bob and dee, in that order of play."""
    people = await club.lobby(mode, foxes + owls, teams=True, **options)
    for number, player in enumerate(people):
        await player.press("Team Owl" if number % 2 and number < 2 * owls else "Team Fox")
    await club.ann.press("Deal")
    for player in people:
        if "Ready" in player.panel.enabled:
            await player.click("Ready")
    return people


def changes(club):
    return {name: int(change) for name, change in re.findall(r"\*\*(\w+)\*\*.*rating \d+ \((.\d+)\)", club.board.text)}


@pytest.mark.parametrize(("mode", "options"), [("blast", {"target": 120}), ("flash", {"timer": 0})])
async def test_a_whole_match_is_won_and_rated_as_a_team(club, mode, options):
    players = await seat(club, mode, **options)
    await club.play_out(players)
    match = club.record.match
    assert club.record.discrepancy is None and match.winners in ((0, 2), (1, 3))
    winners, losers = players[match.winners[0] :: 2], players[1 - match.winners[0] :: 2]
    assert f"{('🦊 Team Fox', '🦉 Team Owl')[match.winners[0]]} wins!" in club.board.text
    assert (club.board.text.count("🥇"), club.board.text.count("🥈")) == (2, 2)
    assert all("Your team wins!" in each.panel.text for each in winners)
    gains, losses = ({changes(club)[each.actor.name] for each in team} for team in (winners, losers))
    assert len(gains) == len(losses) == 1 and gains.pop() > 0 >= losses.pop()
    history = (await losers[0].command("history")).text
    first, second, partner = (f"**{each.actor.name}**" for each in (*winners, losers[1]))
    assert "place 2 of 2" in history and f"with {partner}, against {first} and {second}" in history
    assert f"Against {first}: ahead 0, behind 1" in history and f"Against {partner}" not in history


async def test_people_pick_a_team_which_seats_them_and_a_rematch_keeps_it(club):
    await club.lobby("blast", 1, teams=True, scoring="single")
    for player, label in ((club.bob, "Team Owl"), (club.cy, "Team Owl"), (club.people[3], "Either team")):
        await player.press(label)
    assert "🦊 Team Fox: –\n🦉 Team Owl: **bob**, **cy**\n🎲 Shuffled in: **ann** 👑, **dee**" in club.board.text
    await club.ann.press("Deal")
    assert (sorted(names(club)[::2]), names(club)[1::2]) == (["ann", "dee"], ["bob", "cy"])
    await club.move(last=1)
    await club.cy.press("Rematch")
    assert "🦉 Team Owl: **cy** 👑, **bob**" in club.board.text and "Shuffled" not in club.board.text


async def test_people_who_pick_nothing_are_shuffled_and_spread_over_both_teams(club):
    line_ups = set()
    for _ in range(6):
        await club.lobby("classic", 2, teams=True)
        await club.ann.press("Deal")
        line_ups.add(tuple(names(club)))
        await club.ann.command("stop")
    assert line_ups == {("ann", "bob", "Bolt", "Chip"), ("bob", "ann", "Bolt", "Chip")}


async def test_computers_fill_up_the_smaller_team(club):
    await seat(club, "blast", foxes=3, owls=1)
    assert names(club) == ["ann", "bob", "cy", "Bolt", "dee", "Chip"]


async def test_what_teams_cannot_do_is_refused_with_its_cause(club):
    await refused(club, club.ann.command("classic start", teams=True, finish="all"), "do not go together")
    await club.lobby("blast", 3, teams=True)
    assert ("an even number" in club.board.text, "fill up" in club.board.text) == (True, False)
    await refused(club, club.ann.press("Deal"), "Teams take an even number of players, and this table has 3")
    panel = await club.ann.press("Options")
    await refused(club, club.ann.choose(panel, "Finish: all places"), "do not go together")
    for player in club.people[:3]:
        await player.press("Team Fox")
    await refused(club, club.gus.press("Team Fox"), "Team Fox has room for 3 players")
    await club.gus.press("Team Owl")
    await club.ann.press("Deal")
    await refused(club, club.people[4].command("join"), "The teams of this match are set")


async def test_a_tournament_has_no_teams_even_where_they_are_the_default(club):
    await club.lobby("classic", teams=True)
    moderator = club.add_moderator()
    await moderator.click("Save as server default", await moderator.press("Options"))
    await club.ann.command("stop")
    await tournaments.sign_up(club, 4)
    panel = await club.gus.click("Options", tournaments.notice(club))
    await refused(club, club.gus.choose(panel, "Teams: on"), "A tournament ranks single players")
    assert not tournaments.tournament(club).options.teams


@pytest.mark.parametrize("display", ["pictures", "text"])
async def test_a_hand_shows_the_partners_cards_and_nobody_elses(club, display):
    await club.ann.command("preferences", display=display)
    players = await seat(club)
    await club.arrange(*HANDS)
    colors = ("Yellow", "Green", "Blue")
    assert [[color for color in colors if color in each.panel.text] for each in players] == [
        ["Green"],
        ["Yellow", "Blue"],
    ] * 2
    assert not any(color in club.board.text for color in colors)
    await club.ann.click("Red 1")
    assert "-# Red 2\n" in club.cy.panel.text


async def test_nobody_is_asked_to_catch_a_partner_and_no_computer_does(club):
    ann, bob, cy, _ = await seat(club, "flash", timer=0)
    await club.arrange(*HANDS, picks=[1])
    await ann.click("Red 1")
    assert "to catch them" in bob.panel.text and "to catch them" not in cy.panel.text
    await club.wait(1.1)
    await cy.click("UNO!")
    assert "cannot catch them" in cy.panel.text
    await cy.command("leave")
    for _ in range(8):
        await club.arrange("red-2", *HANDS[1:], turn=1, state={"exposed": (0,)})
        await club.wait(3)
        assert club.match.exposed == (0,)
        await club.arrange(*HANDS, turn=1)


async def test_a_computer_takes_a_leavers_seat_and_the_leaver_alone_concedes(club):
    ann, bob, cy, _ = await seat(club)
    await club.move(0, 1, 2, 3)
    await club.arrange("red-1", *HANDS[1:])
    await ann.command("leave")
    assert "a computer plays your hand" in ann.panel.text and "Green" not in ann.panel.text
    assert "**ann** 🤖" in club.board.text and club.table.game.host == bob.id
    await refused(club, ann.press("My hand"), "not playing")
    await club.restart()
    await club.wait(3)
    assert "Team Fox wins!" in club.board.text and "Your team wins!" in cy.panel.text
    assert changes(club)["cy"] > 0 >= changes(club)["ann"]
    assert "conceded" in (await ann.command("history")).text


async def test_a_leaver_may_take_their_seat_back_but_not_someone_who_was_kicked(club):
    ann, bob, cy, _ = await seat(club)
    await club.arrange(*HANDS)
    await bob.command("leave")
    await club.add_moderator().command("kick", player=cy.actor)
    await bob.press("Join")
    assert bob.panel.cards == ["Yellow 4", "Yellow 5"] and "Join" not in club.board.labels
    await refused(club, cy.command("join"), "removed")
    await ann.click("Red 1")
    await club.wait(10)
    assert club.match.actor == 1


async def test_stopping_the_match_loses_it_for_the_whole_team(club):
    ann, *_ = await seat(club)
    await club.move(0, 1, 2, 3)
    await ann.command("stop")
    won = {name for name, change in changes(club).items() if change > 0}
    assert won == {"bob", "dee"}


async def test_people_who_are_all_in_one_team_are_not_rated(club):
    await seat(club, foxes=2, owls=0)
    await club.move(0, last=2)
    assert "takes a person in each team" in (await club.details()).text


async def test_striking_out_an_earlier_match_counts_a_teams_match_again_as_one(database_url):
    async with open_club(database_url) as club:
        await club.win(0, 4)
        await seat(club)
        await club.move(0, 2, 3, last=1)
        await club.add_moderator().command("season", void=1)
        again = [(await each.command("stats")).text for each in club.people[:4]]
        club.channel = (other := club.env.create_guild()).create_text_channel("table")
        club.guild = other
        club.people = [club.add(name) for name in ("ann", "bob", "cy", "dee")]
        club.ann = club.people[0]
        await seat(club)
        await club.move(0, 2, 3, last=1)
        fresh = [(await each.command("stats")).text for each in club.people]
        ratings = [[re.search(r"ating\D*(\d+)", text)[1] for text in texts] for texts in (again, fresh)]
        assert ratings[0] == ratings[1] and ratings[0][0] == ratings[0][2] != ratings[0][1]


async def test_five_a_side_in_flip_stays_within_discords_limits(club):
    await club.lobby("flip", 1, teams=True, scoring="points", hand_size=10, target=1)
    for _ in range(9):
        await club.ann.press("Add computer")
    await club.ann.press("Deal")
    await club.arrange("red-1", *["red-2 blue-skip wild-draw-two green-flip " * 3] * 9)
    assert club.ann.panel.text.count("🤝") == 4
    await club.ann.click("Red 1")
    assert next(iter(club.board.pictures)).count("Place 1") == 5


@pytest.mark.parametrize("out", [0, 3])
@pytest.mark.parametrize("kicked", ["bob", "cy"])
async def test_a_kick_by_a_player_loses_it_for_their_team_and_whoever_was_kicked_stays_with_theirs(club, kicked, out):
    ann, *_ = await seat(club)
    await club.move(0, 1, 2, 3)
    await ann.command("kick", player=getattr(club, kicked).actor)
    await club.move(last=out)
    assert "Team Owl wins!" in club.board.text and "**ann** kicked another player" in club.board.text
    assert changes(club)["bob"] == changes(club)["dee"] > 0 > changes(club)["cy"] > changes(club)["ann"]
    assert "place 2 of 2" in (await club.cy.command("history")).text


async def test_in_words_each_player_is_named_with_their_team(club):
    await club.ann.command("preferences", display="text")
    await seat(club)
    await club.arrange(*HANDS)
    assert "**You** (Team Fox): 2 cards, **bob** (Team Owl): 2 cards" in club.ann.panel.text
