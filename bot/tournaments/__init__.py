"""Sign-ups, stages and standings. A tournament opens tables and hears their results."""
