"""`python -m bot` for people who click faster than any thumb, and whose avatars are at the stand-in."""

import os
import runpy

import discord
import yarl

from bot.interactions import taps
from bot.tables import agenda

if __name__ == "__main__":
    taps.SECOND_TAP = 0
    agenda.LINGERS = float(os.environ.get("TEST_LINGERS", agenda.LINGERS))  # until a waiting table leaves memory
    discord.Asset.BASE = str(yarl.URL(os.environ["DISCORD_API_URL"]).origin())
    runpy.run_module("bot", run_name="__main__", alter_sys=True)
