"""What the bot has cost and got wrong."""

from collections import Counter, deque


class Counters:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Start again from zero, as after a warm-up."""
        # By route, such as "PATCH /channels/{channel}/messages/{message}". Refused requests count too.
        self.bot_requests: Counter[str] = Counter()
        self.interaction_requests: Counter[str] = Counter()
        # 429s by scope: "global", "user" (a route's bucket), "shared", "cloudflare"
        self.rate_limited: Counter[str] = Counter()
        self.buckets: Counter[str] = Counter()  # requests that drew on a limit which a quirk has tokens share
        self.kept_private = 0  # follow-ups that were meant for the channel
        self.errors: Counter[tuple[int, int]] = Counter()  # every other refusal, by status and code
        self.ack_seconds: deque[float] = deque(maxlen=500_000)  # click to acknowledgement, late ones included
        self.missed_acks = 0  # not acknowledged in time, whether late or never
        self.late_acks = 0
        self.double_acks = 0
        self.command_syncs = 0
        self.emoji_uploads = 0
        self.avatar_requests = 0
        self.identifies = 0
        self.resumes = 0
        self.gateway_frames = 0  # that the bot has sent, into a stall too
        self.gateway_floods = 0  # connections closed with 4008
        self.without_user_agent = 0  # HTTP requests whose User-Agent does not start with "DiscordBot ("
