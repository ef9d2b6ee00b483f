#!/usr/bin/env bash
# The main thread's work in each frame of a visit to the real game, up to the driver's drawing.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "$0")/../scripts/lib/setup.sh"
# shellcheck source=scripts/lib/screen.sh
source scripts/lib/screen.sh

budget=8
frames=$scratch/frames

# report PART: a row for the frames since the last one.
report() {
    sort -n "$frames" | awk -v part="$1" -v budget="$budget" '{ time[NR] = $1; over += $1 > budget }
        END { printf "| %s | %d | %.1f ms | %.1f ms | %d |\n", part, NR, time[int((NR + 1) / 2)], time[NR], over }'
    : >"$frames"
}

printf '| Part | Frames | Median | Longest | Over %s ms |\n|---|---|---|---|---|\n' "$budget"
new_screen 1920x1080
size=1280x760
MANCALA_FRAME_LOG=1 start "" >>"$frames"
report "Starting"
sleep 4 && report "The title"
press Return 1 && press Return 1 && report "Choosing a game"
for hole in 3 6 2 5 1 4 3 6; do press "$hole" 2; done
report "Playing"
for step in {1..20}; do resize $((1280 + 24 * step)) $((760 + 12 * step)) && sleep 0.2; done
resize 1280 760 && sleep 1 && report "Resizing"
# A rated game is studied once it is over.
press Escape 1 && click 726 425 && click 640 351 && click 640 392 && sleep 2 && press Escape 1
report "Resigning"
for key in m Left Left Left Left Left Escape; do press "$key" 0.7; done
report "The review"
press Escape 1 && press p 1 && click 640 486 && click 583 718 && report "My games"
