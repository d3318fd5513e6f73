#!/bin/sh
# Installs the real programs that the tests use, PostgreSQL, PgBouncer and Chromium, unless they are there already.
set -eu

has_postgres() { command -v initdb || ls /usr/lib/postgresql/*/bin/initdb; } >/dev/null 2>&1
has_pgbouncer() { command -v pgbouncer || ls /usr/sbin/pgbouncer; } >/dev/null 2>&1
has_chromium() { command -v chromium || command -v chromium-browser || command -v google-chrome; } >/dev/null 2>&1

apt_install() {
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

if ! has_postgres; then
    echo "Installing PostgreSQL ..."
    if command -v apt-get >/dev/null; then
        apt_install postgresql
    elif command -v brew >/dev/null; then
        brew install postgresql@17 && brew link --force postgresql@17
    else
        echo "Install PostgreSQL so that initdb is on PATH, then run this again." >&2
        exit 1
    fi
fi

if ! has_pgbouncer; then
    echo "Installing PgBouncer ..."
    if command -v apt-get >/dev/null; then
        apt_install pgbouncer
    elif command -v brew >/dev/null; then
        brew install pgbouncer
    else
        echo "Install PgBouncer so that pgbouncer is on PATH, then run this again." >&2
        exit 1
    fi
fi

if ! has_chromium; then
    # Ubuntu's Chromium is a snap, so only Debian's package is used; elsewhere Playwright fetches its own build.
    if grep -qs '^ID=debian' /etc/os-release; then
        echo "Installing Chromium ..."
        apt_install chromium fonts-noto-color-emoji fonts-dejavu-core fonts-wqy-microhei
    else
        .venv/bin/playwright install --with-deps chromium
    fi
fi
