#!/usr/bin/env bash
# Installs ImmunoSlide as an ordinary user, then uses it with no network and with the checkout out of reach.
set -euo pipefail

usage() {
    cat <<'TEXT'
tests/installer/check.sh USER WORK SLIDE STEP ARGUMENT

  clone URL       clone into WORK/checkout (or $CHECKOUT), and use ./run there
  installer FILE  install from FILE, use it, and uninstall
  cmake BUILD     the same with cmake --install. USER must own BUILD, as after `clone`.

Run it as root, which makes the namespaces. SLIDE is a real H&E slide; screenshots go to WORK.
HIDE lists further folders to put out of reach, with colons. ENCODER is a downloaded timm/resnet18.a1_in1k folder.
DEMO=start only starts the demo, where it would otherwise be built whole.
It needs Xvfb, xdotool, ImageMagick, pdftotext, gio, shared-mime-info, desktop-file-utils and iproute2.
TEXT
    exit 2
}

[[ $# -eq 5 && $EUID -eq 0 ]] || usage
user=$1 work=$(realpath -m "$2") slide=$3 step=$4 argument=$5
root=$(realpath "$(dirname "$0")/../..")
checkout=${CHECKOUT:-$work/checkout}
home="$work/$step home Zoë"
folder=$home/.local/lib/immunoslide

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# With this shell's settings for the network and the compiler cache.
as_builder() {
    setpriv --reuid "$user" --regid "$(id -g "$user")" --clear-groups \
        env HOME="$work/builder" PATH=/usr/local/bin:/usr/bin:/bin "$@"
}

as_user() {
    setpriv --reuid "$user" --regid "$(id -g "$user")" --clear-groups \
        env -i -C "$home" HOME="$home" PATH="$home/.local/bin:/usr/bin:/bin" LANG=C.UTF-8 DISPLAY="${display:-}" \
        OMP_WAIT_POLICY=PASSIVE KMP_BLOCKTIME=0 "$@"
}

# Waits for a command to succeed.
eventually() {
    local deadline=$((SECONDS + 300))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "waited in vain for: $*"
        sleep 1
    done
}

start_display() {
    rm -f "$work/display"
    Xvfb -displayfd 3 -screen 0 1500x950x24 3>"$work/display" 2>/dev/null &
    # shellcheck disable=SC2064
    trap "kill $!" EXIT
    eventually test -s "$work/display"
    display=:$(<"$work/display")
}

window() { DISPLAY=$display xdotool search --onlyvisible --limit 1 --class ImmunoSlide; }

# Takes a screenshot of the window once the command after its name succeeds, and then ends the program.
photograph() {
    local process
    eventually window
    eventually "${@:2}"
    sleep 10
    DISPLAY=$display import -window root "$work/$step-$1.png"
    process=$(DISPLAY=$display xdotool getwindowpid "$(window)") || fail "the window closed by itself"
    kill "$process"
    eventually test ! -e "/proc/$process/exe"
}

finds_tissue() { grep -E '"tissue_mm2": ([1-9]|0\.0*[1-9])' || fail "the slide has no result"; }
# The demo stores and analyses its first patient before it makes the second one's slides.
has_a_patient() { find "$1" -name 'synthetic-02-*.tif' | grep .; }
type_of() { as_user gio info -a standard::content-type "$1" | sed -n 's/.*content-type: //p'; }
opens_with_us() { as_user gio mime "$(type_of "$1")" | grep 'immunoslide.desktop' >/dev/null; }

use_clone() {
    install -d -o "$user" "$checkout" "$work/builder"
    [[ -d $checkout/.git ]] || as_builder git clone --quiet "$argument" "$checkout"
    as_builder "$checkout/run" build immunoslide immunoslide-cli
    as_builder "$checkout/run" cli tumor "$slide" --out "$home/results" --json | finds_tissue
    start_display
    as_builder env DISPLAY="$display" "$checkout/run" &
    photograph demo has_a_patient "$work/builder/.local"
    as_builder env DISPLAY="$display" "$checkout/run" app "$slide" &
    photograph slide true
}

use_installed() {
    local hidden place
    IFS=: read -ra hidden <<<"$root:$checkout${HIDE:+:$HIDE}"
    cd /
    for place in "${hidden[@]}"; do
        if [[ -d $place ]]; then mount -t tmpfs -o mode=0 hidden "$place"; fi
    done
    ip link set lo up
    # From another network namespace, Xvfb cannot tell which displays are taken.
    mkdir -p /tmp/.X11-unix
    mount -t tmpfs displays /tmp/.X11-unix
    if [[ $step == installer ]]; then as_user sh "$work/installer.sh"; fi
    if grep -rlF -e "$root/" -e "$checkout/" "$folder"; then fail "these hold the checkout's path"; fi
    as_user ldd "$folder"/bin/immunoslide* "$folder"/lib/qt6/plugins/*/*.so | grep '=>' | grep -vF "=> $folder/" |
        grep -vE '^\slib(c|m|dl|rt|pthread|resolv|util)\.so' && fail "these libraries are not its own"

    as_user immunoslide-cli tumor "$slide" --out results --json | finds_tissue
    if [[ -n ${ENCODER:-} ]]; then as_user immunoslide-cli models verify timm/resnet18.a1_in1k; fi

    desktop-file-validate "$home/.local/share/applications/immunoslide.desktop"
    opens_with_us "$slide" || fail "slides do not open with ImmunoSlide"
    as_user convert rose: photo.tif
    if opens_with_us photo.tif; then fail "it has taken over every TIFF"; fi
    start_display
    as_user gio open "$slide"
    photograph slide test -f "$home/.local/share/ImmunoSlide/ImmunoSlide/My slides.immunoslide"

    if [[ ${DEMO:-whole} == whole ]]; then
        as_user immunoslide-cli demo demo
    fi
    as_user immunoslide --demo demo &
    photograph demo has_a_patient "$home/demo"
    opens_with_us demo/demo.immunoslide || fail "studies do not open with ImmunoSlide"

    # As on a server that has no fonts.
    mount -t tmpfs hidden /usr/share/fonts
    mount -t tmpfs hidden /etc/fonts
    as_user immunoslide-cli study report demo/demo.immunoslide --out report.pdf
    pdftotext "$home/report.pdf" - | grep -i 'patients' >/dev/null || fail "the report has no text"

    as_user "$folder/uninstall"
    [[ ! -e $folder && -f $home/demo/demo.immunoslide ]] || fail "it removed too little or too much"
    if opens_with_us "$slide"; then fail "the file association is left"; fi
}

if [[ -n ${ISOLATED:-} ]]; then
    use_installed
    exit
fi

[[ ! -e $home ]] || fail "$home exists"
install -d -m 755 "$work"
install -d -o "$user" "$home"
install -o "$user" -m 644 "$slide" "$home"
slide=$home/${slide##*/}
if [[ -n ${ENCODER:-} ]]; then
    as_user mkdir -p .cache/immunoslide/encoders/timm/resnet18.a1_in1k
    install -m 644 "$ENCODER/model.safetensors" "$home/.cache/immunoslide/encoders/timm/resnet18.a1_in1k"
fi
case $step in
clone) use_clone ;;
installer) install -m 644 "$argument" "$work/installer.sh" ;;
cmake) as_builder "$(sed -n 's/^CMAKE_COMMAND:INTERNAL=//p' "$argument/CMakeCache.txt")" \
    --install "$argument" --prefix "$home/.local" ;;
*) usage ;;
esac
if [[ $step != clone ]]; then ISOLATED=1 unshare --mount --net "$0" "$user" "$work" "$slide" "$step" "$argument"; fi
echo "Passed. Look at $work/$step-*.png"
