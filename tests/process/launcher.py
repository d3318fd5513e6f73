"""`python -m bot` with its art drawn already, for people who outclick any thumb and have avatars at the stand-in."""

import os
import pickle
import runpy
from pathlib import Path

import discord
import yarl

from bot.discord_api import emojis
from bot.interactions import taps
from bot.tables import jobs

if __name__ == "__main__":
    taps.SECOND_TAP = 0
    jobs.LINGERS = float(os.environ.get("TEST_LINGERS", jobs.LINGERS))  # until a waiting table leaves memory
    if drawn := os.environ.get("TEST_PICTURES"):
        emojis.pictures = lambda: pickle.loads(Path(drawn).read_bytes())
    discord.Asset.BASE = str(yarl.URL(os.environ["DISCORD_API_URL"]).origin())
    runpy.run_module("bot", run_name="__main__", alter_sys=True)
