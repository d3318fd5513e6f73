"""The running bot behind a pooler, and with its files taken away."""

import pytest

from bot.engine.chance import commitment
from tests.postgres import pgbouncer
from tests.process.audit import audit, stored
from tests.process.hosting import PATIENCE, eventually, health_becomes
from tests.process.party import Party, Sits


@pytest.mark.parametrize("shard_count", [2])
async def test_one_process_plays_behind_a_transaction_pooler_and_several_are_refused(discord, host, postgres):
    url = postgres.new_database()
    with pgbouncer(postgres, "transaction") as through:
        host.database, host.env["SHARD_COUNT"] = through(url), "2"
        one_of_several = await host.launch(SHARD_IDS="1")
        bot = await host.start()
        party = Party(discord, "flash", Sits.IN_CHANNEL, Sits.IN_DM)
        await party.finish()
        await audit(url, party)
        assert (await host.run("backup", "uno.jsonl")).code == 0
        ended = await host.ending(one_of_several)
        assert " WARNING " not in bot.output
        await bot.kill()
    assert (ended.code, "pooler in transaction mode" in ended.stderr) == (2, True)


async def test_with_its_files_deleted_it_refuses_moves_and_the_game_goes_on_from_its_copy(discord, host):
    bot = await host.start()
    party = Party(discord, "flash", Sits.IN_CHANNEL, Sits.IN_DM)
    await party.play(3)
    person = await party.next_turn()
    for file in host.folder.glob("uno.db*"):
        file.unlink()
    click = person.click(person.panel, "Draw")
    await click.interaction
    await discord.wait_until(lambda: "database is down" in click.answer + person.panel.text, PATIENCE)
    assert await health_becomes(bot, database="down") == 503
    await eventually(lambda: "what they held is now in" in bot.output)
    await bot.terminate(PATIENCE)

    (copy,) = host.folder.glob("uno-rescued-*")
    copy.rename(host.folder / "uno.db")
    await host.start()
    await party.play(3)
    await audit(host.database, party)


@pytest.mark.parametrize("mode", ["blast", "flash"])
async def test_a_match_is_played_to_its_end_on_either_database(discord, host, database_url, mode):
    host.database = database_url
    await host.start()
    party = Party(discord, mode, Sits.IN_CHANNEL, Sits.IN_DM, scoring="single")
    await party.next_turn()
    promised = (await party.details()).text
    while not party.over:
        await party.play(10)
    assert "wins" in party.board.text
    assert await audit(database_url, party) > 5
    seed_hash, details = commitment((await stored(database_url, party)).game.match.seed), await party.details()
    assert seed_hash in promised
    assert (seed_hash in details.text, list(details.files)) == (True, [f"uno-{mode}-{seed_hash[:8]}.json"])
