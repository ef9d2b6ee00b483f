# shellcheck shell=bash
# What the three packaging scripts share.

# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

# begin_archive SYSTEM: builds both programs into $programs, and makes $root, the folder to fill.
# It is called $name and lies in $stage.
# shellcheck disable=SC2034 # The callers read these variables.
begin_archive() {
    need_build_libraries
    cargo build --release --locked --bin mancala --bin mancala-cli
    programs=$(target_folder)/release
    name=mancala-$(locked_version mancala)-$1-$(uname -m)
    stage=$(mktemp -d)
    trap 'rm -rf "$stage"' EXIT
    root=$stage/$name
    mkdir -p "$root" archives
}

# add_documents FOLDER
add_documents() {
    mkdir -p "$1"
    cp README.md LICENSE assets/fonts/*.txt "$1"
}
