FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 PYTHONPATH=/app PATH=/app/bin:$PATH
COPY requirements.txt /app/
RUN pip install --no-cache-dir -r /app/requirements.txt \
    && useradd --uid 1000 uno \
    && install -d -o uno /data
COPY bin /app/bin
COPY bot /app/bot
COPY cogs /app/cogs
COPY db /app/db

# Without DATABASE_URL the SQLite file lands here, so mount a volume on /data.
WORKDIR /data
USER uno
CMD ["python", "-m", "bot"]
