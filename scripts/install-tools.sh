#!/usr/bin/env bash
# Installs what `.ci/run` needs beyond npm's packages, if it is missing:
# PostgreSQL, two proxies, pgn-extract, and three browsers with their drivers.
# For Debian.
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=$PATH:/usr/games:/usr/sbin:$PWD/.cache/geckodriver/bin

has() { command -v "$1" >/dev/null; }

packages=()
[ -n "$(node scripts/find-postgres.js)" ] || packages+=(postgresql)
has "${ADOUBE_PGN_EXTRACT:-pgn-extract}" || packages+=(pgn-extract)
has "${ADOUBE_PGBOUNCER:-pgbouncer}" || packages+=(pgbouncer)
has "${ADOUBE_CADDY:-caddy}" || packages+=(caddy)
has chromium-headless-shell || packages+=(chromium chromium-headless-shell)
has WebKitWebDriver || packages+=(webkit2gtk-driver)
has xvfb-run || packages+=(xvfb)
has xauth || packages+=(xauth)
has firefox-esr || packages+=(firefox-esr)

if [ ${#packages[@]} -gt 0 ]; then
  if ! has apt-get; then
    echo "Install these, as Debian calls them: ${packages[*]}" >&2
    exit 1
  fi
  echo "Installing ${packages[*]}." >&2
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq "${packages[@]}"
fi

# Debian has no package of it.
if ! has geckodriver; then
  if ! has micromamba; then
    echo 'The tests in Firefox need geckodriver. Put it on PATH,' \
      'or install micromamba, which gets it from conda-forge.' >&2
    exit 1
  fi
  echo 'Installing geckodriver in .cache.' >&2
  rm -rf .cache/geckodriver
  micromamba create -y -q -p "$PWD/.cache/geckodriver" \
    --override-channels -c conda-forge geckodriver
fi
