#!/usr/bin/env bash
# Installs what is missing and builds both programs into build/bin.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/packages.sh build
[ -f build/build.ninja ] || cmake --preset release -DFACELOUPE_TESTS=OFF
cmake --build build --parallel "$(nproc)" --target faceloupe faceloupe-cli
