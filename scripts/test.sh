#!/usr/bin/env bash
# Installs what is missing, builds, and runs the tests. Arguments go to CMake.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/packages.sh build test
cmake --preset release -DFACELOUPE_TESTS=ON "$@"
cmake --build build --parallel "$(nproc)"
ctest --test-dir build --output-on-failure --no-tests=error
