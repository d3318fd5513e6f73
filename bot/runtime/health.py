"""`/healthz` and Prometheus `/metrics`, served when PORT is set."""

import logging
import os
from collections.abc import Iterator

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.discord_api.limits import SHORT_WAIT
from bot.errors import BadInput
from bot.runtime.app import UnoBot
from bot.tables.table import RETRY_JOB

log = logging.getLogger(__name__)


class _Figures(Collector):
    def __init__(self, bot: UnoBot) -> None:
        self._bot = bot

    def collect(self) -> Iterator[Metric]:
        if not self._bot.opened:
            return
        bot, registry, limits = self._bot, self._bot.registry, self._bot.limits
        yield GaugeMetricFamily("uno_tables", "Tables in memory", len(registry.tables))
        yield GaugeMetricFamily("uno_tables_asleep", "Open tables that are not in memory", len(registry.sleepers))
        yield GaugeMetricFamily("uno_gateway_up", "Whether every shard is connected", bot.hears_discord)
        yield GaugeMetricFamily("uno_database_up", "Whether the database answered last time", bot.lease.database_up)
        yield GaugeMetricFamily(
            "uno_strain", "From 0, with every message live, to 3, refusing tables", bot.scheduler.strain
        )
        yield CounterMetricFamily("uno_moves", "Actions saved", registry.moves)
        yield CounterMetricFamily("uno_save_errors", "Saves that failed", registry.store_errors)
        yield CounterMetricFamily("uno_rate_limited", "Answers of 429 from Discord", limits.rate_limited)
        yield CounterMetricFamily(
            "uno_postponed_edits", "Cosmetic edits put off for the budget", bot.scheduler.postponed
        )
        requests = CounterMetricFamily("uno_discord_requests", "Requests to Discord", labels=["token"])
        for token in ("bot", "interaction"):
            requests.add_metric([token], limits.requests[token])
        yield requests


def _health(bot: UnoBot) -> tuple[str, str]:
    """Of the way to Discord and of the database. People can play only while both are up."""
    if not bot.opened:
        return "down", "down"
    failing = bot.registry.now() - bot.registry.last_store_error < RETRY_JOB + 1
    database = "up" if bot.lease.database_up and not failing else "down"
    if bot.lease.standing_by:  # healthy, since a host stops the old process only once the new one says so
        return "standby", database
    if bot.limits.shut_out_for > SHORT_WAIT or bot.limits.banned_for:
        return "limited", database
    if bot.limits.answers_fail or bot.supervisor.down:
        return "failing", database
    return "up" if bot.registry.online and bot.registry.serving else "down", database


async def serve_health(bot: UnoBot, port: int) -> web.AppRunner:
    registry = CollectorRegistry()
    registry.register(_Figures(bot))
    ProcessCollector(registry=registry)

    async def healthz(_: web.Request) -> web.Response:
        gateway, database = _health(bot)
        healthy = {gateway, database} <= {"up", "standby"}
        return web.json_response(
            {"ok": healthy, "gateway": gateway, "database": database}, status=200 if healthy else 503
        )

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/healthz", healthz), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, port=port).start()
    except OSError as error:
        await runner.cleanup()
        raise BadInput(f"PORT {port} cannot be used: {os.strerror(error.errno or 0)}.") from None
    # With PORT=0 the system picks a port for each family of addresses. An IPv4 address is the shorter tuple.
    log.info("Serving /healthz and /metrics on port %d", min(runner.addresses, key=len)[1])
    return runner
