#!/usr/bin/env bash
# The real game's memory over many resizes and many games. Linux only.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/../scripts/lib/setup.sh"
# shellcheck source=scripts/lib/screen.sh
source scripts/lib/screen.sh

report() { awk -v name="$1" '/^VmRSS/ { printf "%-20s %d MB\n", name, $2 / 1024 }' /proc/"$game"/status; }

games_played() { grep -rl '"outcome":[^n]' "$MANCALA_HOME" | wc -l; }

new_screen 1920x1080
size=1280x760
start "" --two human
report "before resizing"
RANDOM=1
for _ in {1..600}; do resize $((400 + RANDOM % 1500)) $((400 + RANDOM % 660)) && sleep 0.08; done
resize 1280 760 && sleep 3
report "after 600 resizes"

size=480x400
start '"speed":"instant"' --two human --seeds 1
for games in 10 50 100; do
    until (($(games_played) >= games)); do xdotool key --delay 60 1 2 3 4 5 6 Return; done
    report "after $games games"
done
