#!/usr/bin/env bash
# Builds with Clang's sanitizers, and runs the tests or the fuzzers. `./run` puts the environment on PATH first.
#   run.sh [address|thread] [ARGS for ctest]; both by default
#   run.sh fuzz [SECONDS for each] [FUZZER...]
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
prefix=$(dirname "$(dirname "$(command -v clang++-22)")")

export ASAN_OPTIONS=detect_stack_use_after_return=1:exitcode=99:allow_addr2line=1
export LSAN_OPTIONS=suppressions=$here/leaks.supp:print_suppressions=0
export UBSAN_OPTIONS=print_stacktrace=1:exitcode=99
# Halting makes a race in a worker fail the test that started it.
export TSAN_OPTIONS=suppressions=$here/races.supp:halt_on_error=1:allow_addr2line=1

build() {
    local kind=$1
    shift
    if [[ ! -f $root/build-$kind/build.ninja ]]; then
        cmake -S "$root" -B "$root/build-$kind" -G Ninja --log-level=WARNING -DCMAKE_PREFIX_PATH="$prefix" \
            -DCMAKE_C_COMPILER="$prefix/bin/clang-22" -DCMAKE_CXX_COMPILER="$prefix/bin/clang++-22" \
            -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_UNITY_BUILD=ON -DCMAKE_BUILD_TYPE=Sanitize \
            -DIMMUNOSLIDE_SANITIZE="$kind"
    fi
    cmake --build "$root/build-$kind" --parallel "$(nproc)" --target "$@"
}

address() {
    build address all
    ctest --test-dir "$root/build-address" --output-on-failure --no-tests=error "$@"
}

thread() {
    build thread test-base test-slide test-jobs test-viewer
    # LibTorch's threads synchronise through OpenMP, out of the sanitizer's sight.
    local run=(env OMP_NUM_THREADS=1 ctest --test-dir "$root/build-thread" --output-on-failure --no-tests=error "$@")
    "${run[@]}" -R '^(base|slide|jobs)$'
    GTEST_FILTER='TileCache.*:Scene.*:Tiles.*' "${run[@]}" -R '^viewer$'
}

fuzz() {
    local seconds=${1:-120} names=("${@:2}") name work failed=0
    if ((${#names[@]} == 0)); then mapfile -t names < <(ls "$root/tests/fuzz/seeds"); fi
    build address fuzz
    for name in "${names[@]}"; do
        work=$root/build-address/fuzzing/$name
        mkdir -p "$work/corpus"
        if ! IMMUNOSLIDE_FUZZ=$name OMP_NUM_THREADS=1 "$root/build-address/bin/fuzz" -max_total_time="$seconds" \
            -timeout=30 -rss_limit_mb=4096 -artifact_prefix="$work/" "$work/corpus" "$root/tests/fuzz/seeds/$name" \
            >"$work/log" 2>&1; then
            failed=1
            echo "$name: a finding; see $work/log"
        else
            echo "$name: $(awk '$2 == "DONE" { print substr($1, 2) " inputs, " $4 " edges" }' "$work/log"), no finding"
        fi
    done
    return "$failed"
}

case ${1:-} in
address | thread | fuzz) "$@" ;;
*) address "$@"; thread "$@" ;;
esac
