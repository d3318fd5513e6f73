"""`python -m bot` for people who click faster than any thumb, and whose avatars are at the stand-in."""

import os
import runpy

import discord
import yarl

from bot.interactions import taps
from bot.tables import jobs

if __name__ == "__main__":
    taps.SECOND_TAP = 0
    jobs.LINGERS = float(os.environ.get("TEST_LINGERS", jobs.LINGERS))  # until a waiting table leaves memory
    discord.Asset.BASE = str(yarl.URL(os.environ["DISCORD_API_URL"]).origin())
    runpy.run_module("bot", run_name="__main__", alter_sys=True)
