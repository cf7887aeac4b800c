#!/bin/sh
# The installer: CPack fills in this script and appends the archive to it.
set -eu

usage() {
    cat <<'TEXT'
Installs @CPACK_PACKAGE_FILE_NAME@, or replaces another version. It needs no root and no network.

  --into DIR    install in DIR/immunoslide (default: ~/.local/lib)
  --no-desktop  add no menu entry, file associations or links in ~/.local/bin
TEXT
}

fail() {
    printf 'Error: %s\n' "$1" >&2
    exit 1
}

parent=$HOME/.local/lib
desktop=true
while [ $# -gt 0 ]; do
    case $1 in
    --into) [ -n "${2:-}" ] || fail "--into needs a folder"; parent=$2; shift ;;
    --no-desktop) desktop=false ;;
    -h | --help) usage; exit ;;
    *) usage >&2; exit 2 ;;
    esac
    shift
done

case $parent in /*) ;; *) parent=$PWD/$parent ;; esac
folder=$parent/immunoslide
if [ ! -f "$folder/installed-files.txt" ] && [ -e "$folder" ] && [ -n "$(ls -A "$folder" 2>&1)" ]; then
    fail "$folder exists and is not an installed ImmunoSlide; move it, or choose another place with --into"
fi
{ mkdir -p "$parent" && staging=$(mktemp -d "$parent/.immunoslide-XXXXXX"); } ||
    fail "$parent cannot be written; choose another place with --into"
trap 'rm -rf "$staging"' EXIT
trap 'exit 1' HUP INT TERM

# An installed version stays as it is until the new one is whole and has run.
printf 'Unpacking @CPACK_PACKAGE_FILE_NAME@ into %s\n' "$folder"
tail -n '+###CPACK_HEADER_LENGTH###' "$0" | (cd "$staging" && tar -xzof -) ||
    fail "unpacking failed: the disk is full, or $0 is damaged and must be copied again. Nothing was changed."
new=$staging/lib/immunoslide
"$new/bin/immunoslide-cli" --version >/dev/null ||
    fail "it does not run here: it needs Linux with glibc 2.34 or later, the kind of processor in its name, and a disk that allows programs. Nothing was changed."

if [ -f "$folder/installed-files.txt" ]; then
    real=$(readlink -f "$folder")
    while IFS= read -r file; do
        [ -e "$real/$file" ] || continue
        place=$(dirname "$real/$file")
        if [ "$(readlink -f "$place")" != "$place" ] || ! grep -qxF -- "$file" "$real/installed-files.txt"; then
            fail "$folder/$file is yours and would be overwritten; move it. Nothing was changed."
        fi
    done <"$new/installed-files.txt"
    "$folder/uninstall" --files-only
fi
# File by file, since the folder may still hold the user's. The list goes first, so that a second try is allowed.
mkdir -p "$folder"
cp "$new/installed-files.txt" "$new/uninstall" "$folder"
while IFS= read -r file; do
    mkdir -p "$(dirname "$folder/$file")"
    mv -f "$new/$file" "$folder/$file"
done <"$new/installed-files.txt"

if $desktop; then
    "$folder/desktop-entry" add || echo "It is installed, but without a menu entry." >&2
fi
cat <<TEXT
Installed. For research use only.
  Start it:   $folder/bin/immunoslide
  The demo:   $folder/bin/immunoslide --demo
  Licences:   $folder/licences/README.md
  Remove it:  $folder/uninstall
TEXT
exit 0
