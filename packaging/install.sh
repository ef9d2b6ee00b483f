#!/bin/sh
# Installs Mancala from this folder, or removes it. Saved games and settings are never touched.
set -eu

usage="usage: install.sh [--uninstall] [PREFIX]   (by default ~/.local, or /usr/local for root)"
action=install_files
if [ "${1:-}" = --uninstall ]; then
    action=remove_files
    shift
fi
case ${1:-} in
-*) echo "$usage" >&2 && exit 2 ;;
"") if [ "$(id -u)" = 0 ]; then prefix=/usr/local; else prefix=$HOME/.local; fi ;;
/*) prefix=$1 ;;
*) prefix=$PWD/$1 ;;
esac
cd "$(dirname "$0")"

# All of it, as each release's files have names of their own.
remove_site() {
    rm -rf "$prefix/share/mancala/site"
}

install_files() {
    install -D -t "$prefix/bin" bin/*
    remove_site
    find share -type f | while read -r file; do install -D -m 644 "$file" "$prefix/$file"; done
    # The desktop's PATH may not have this prefix, so the entry names the program in full.
    entry=share/applications/mancala.desktop
    {
        grep -v '^Exec=' "$entry"
        printf 'Exec="%s/bin/mancala" %%f\n' "$prefix"
    } >"$prefix/$entry"
    echo "Installed Mancala in $prefix"
}

remove_files() {
    find bin share -type f | while read -r file; do rm -f "$prefix/$file"; done
    remove_site
    rmdir "$prefix/share/doc/mancala" "$prefix/share/mancala" 2>/dev/null || true
    echo "Removed Mancala from $prefix"
}

"$action"
# Desktops that lack these tools do not need them.
update-mime-database "$prefix/share/mime" 2>/dev/null || true
update-desktop-database "$prefix/share/applications" 2>/dev/null || true
