#!/usr/bin/env bash
# Runs clang-format and clang-tidy on the C++ files in the given folders (default: all), after a build.
# Nearly all of clang-tidy's time goes into Qt's and Eigen's headers, so it reads each folder as one translation unit,
# and is version 22, which skips most of them and so is five times faster than Debian's default.
set -euo pipefail
cd "$(dirname "$0")/.."
build=${FACELOUPE_BUILD:-build/dev}
[ $# -gt 0 ] || set -- app core examples tests widgets

find "$@" \( -name '*.cpp' -o -name '*.h' \) -print0 | xargs -0 clang-format --dry-run --Werror
# tsort fails, naming them, if some folders include each other.
grep -r '^#include "' app core widgets | sed -E 's|^(.*)/[^/]*:#include "(.*)/[^/]*".*|\1 \2|' | tsort >/dev/null
cmake -DBUILD="$build" -P scripts/lint_units.cmake
find "$@" -name '*.cpp' -printf '%h\n' | sort -u | tr / - | sed "s|.*|$build/lint/&.cpp|" |
  xargs -P "${FACELOUPE_JOBS:-$(nproc)}" -n 1 \
    clang-tidy-22 --quiet -p "$build/lint" --config-file=.clang-tidy --header-filter="^$PWD/(app|core|examples|tests|widgets)/" 2>&1 |
  sed '/^[0-9]* warnings* generated/d'
