#!/usr/bin/env bash
# The share of a core that the game uses while it waits for a person. Linux only.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/../scripts/lib/setup.sh"
# shellcheck source=scripts/lib/screen.sh
source scripts/lib/screen.sh

settling=12
watching=20

# Nanoseconds that all the game's threads have run.
processor_time() { cat /proc/"$game"/task/*/schedstat | awk '{ sum += $1 } END { printf "%.0f", sum }'; }

measure() {
    sleep "$settling"
    local before
    before=$(processor_time)
    sleep "$watching"
    awk -v name="$1" -v used=$(($(processor_time) - before)) -v seconds="$watching" \
        'BEGIN { printf "%-32s %.3f%% of a core\n", name, used / seconds / 1e7 }'
}

new_screen 1280x760
start "" && measure "title screen"
click 783 720 && measure "My games"
start "" --game mefuvha --one master && measure "Mefuvha, master has just moved"
press m 0 && measure "its review"

"$programs/mancala-server" --listen 127.0.0.1:7421 --data "$scratch/server" >/dev/null 2>&1 &
MANCALA_SERVER=127.0.0.1:7421 start ""
click 765 660 && press Return 0 && measure "waiting for a friend online"
