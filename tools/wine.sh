#!/usr/bin/env bash
# Tries the Windows version on Linux, under Wine 8.
#
#   tools/wine.sh                the headless tests, then a short duel in the window
#   tools/wine.sh test [ARG...]  the tests alone; the arguments go to pytest
#   tools/wine.sh duel [EXE]     the duel alone, from the source or with a built program
#   tools/wine.sh build          the Windows archive, into dist/
#   tools/wine.sh run ARG...     any Windows program, such as python
#
# It needs micromamba, uv, and Debian's wine, wine64, binutils-mingw-w64-x86-64, xvfb and xdotool.
# Windows' Python and Wine's prefix are kept in WINE_HOME, which is build/wine unless it is set.
set -euo pipefail
cd "$(dirname "$0")/.."
script=$PWD/tools/wine.sh
home=${WINE_HOME:-$PWD/build/wine}
python=$home/python

export WINEPREFIX=$home/prefix WINEDEBUG=-all PYGLET_AUDIO=${PYGLET_AUDIO:-silent}
export WINEPATH="Z:$python;Z:$python/Library/bin"
# numpy aborts with Wine's own C library, and the window can't open with its XInput.
export WINEDLLOVERRIDES='mscoree,mshtml=;winedbg.exe=d;xinput1_4=d;ucrtbase=n,b'

set_up() {
    if [ ! -e "$home/ready" ]; then
        mkdir -p "$home"
        wineboot -i
        wine winecfg -v win10
        micromamba create -q -y -p "$python" --platform win-64 -c conda-forge python=3.11
        # They would shadow Lib and the rest, on a system where the case of a name doesn't count.
        rm -rf "${python:?}/lib" "${python:?}/bin"
        # pydantic-core imports this library, which Wine 8 lacks.
        printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$home/prng.def"
        x86_64-w64-mingw32-ld --shared -e 0 "$home/prng.def" -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
        cp --remove-destination "$python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32/"
        touch "$home/ready"
    fi
    uv pip install -q --python-platform windows --python-version 3.11 --target "$python/Lib/site-packages" \
        -e '.[dev,standalone]'
}

tests() {
    # The API's examples, which start a Dask cluster, never finish under Wine 8.
    wine python -m pytest --ignore tests/ui --deselect tests/matches/test_api.py::test_the_examples_run "$@"
}

duel() {
    local files game window deadline=$((SECONDS + 900))
    files=$(mktemp -d)
    echo 'wizards: {vesper: {health: 1}}' >"$files/frail.yaml"
    local arguments=(play cinder vesper@novice --seed 7 --mod "Z:$files/frail.yaml") word
    export WIZARD_DUEL_HOME=Z:$files
    word=$(printf 'hint\nhint\nhint\nquit\n' | wine python -m wizard_duel "${arguments[@]}" --text |
        grep -oE '\b[A-Z]{3,}\b' | tail -1)
    if [ $# = 0 ]; then set -- python -m wizard_duel; fi
    wine "$@" "${arguments[@]}" &
    game=$!
    until [ -n "$(ls "$files/replays" 2>/dev/null)" ]; do
        if [ $SECONDS -gt $deadline ] || ! kill -0 $game; then
            echo "The duel did not finish. Its files are in $files." >&2
            exit 1
        fi
        sleep 5
        window=$(xdotool search --onlyvisible --name '^Wizard Duel$' | tail -1) || continue
        xdotool windowfocus "$window" key Delete type --delay 100 "${word,,}"
        xdotool key Return
    done
    echo "Cast $word in the window, and won."
    rm -rf "$files"
}

# Even Wine's set-up wants a display, and the tests must keep off the real one.
if [ -z "${WINE_HAS_DISPLAY:-}" ]; then
    # Under Wine, Python can't start with a file for a stream, so all three are pipes.
    : | WINE_HAS_DISPLAY=1 xvfb-run -a -s '-screen 0 1920x1080x24' "$script" "$@" 2>&1 | cat
    exit
fi
trap 'wineserver -k || true' EXIT
set_up
case ${1:-all} in
    all) tests && duel ;;
    test) tests "${@:2}" ;;
    duel) duel "${@:2}" ;;
    build) wine python -m tools.standalone ;;
    run) wine "${@:2}" ;;
    *) sed -n '2,11s/^# \?//p' "$script" >&2 && exit 2 ;;
esac
