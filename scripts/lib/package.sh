# shellcheck shell=bash
# What the three packaging scripts share.

# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

# begin_archive SYSTEM [TARGET...]: builds the programs and the site, and makes $root, the folder
# to fill. It is called $name and lies in $stage. With no TARGET, the programs are in $programs.
# shellcheck disable=SC2034 # The callers read these variables.
begin_archive() {
    local target build=(cargo build --release --locked --bin={mancala,mancala-cli,mancala-server})
    local machine=universal
    for target in "${@:2}"; do
        build+=(--target "$target")
    done
    (($# > 1)) || machine=$(uname -m)
    [[ ${MANCALA_SITE_FOLDER:-} ]] || scripts/build-web
    need_build_libraries
    "${build[@]}"
    programs=$(target_folder)/release
    name=mancala-$(locked_version mancala)-$1-$machine
    stage=$(mktemp -d)
    trap 'rm -rf "$stage"' EXIT
    root=$stage/$name
    mkdir -p "$root" archives
}

# add_site FOLDER: the web version, as FOLDER/site, for the server and for a game that hosts.
add_site() {
    mkdir -p "$1"
    cp -R "${MANCALA_SITE_FOLDER:-dist}" "$1/site"
    [[ -f $1/site/index.html ]] || die "the site has no index.html"
}

# add_documents FOLDER
add_documents() {
    mkdir -p "$1"
    cp README.md docs/server.md LICENSE assets/fonts/*.txt "$1"
}
