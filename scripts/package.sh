#!/usr/bin/env bash
# Makes a .deb for any x86-64 in build/package.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/packages.sh build package
cmake --preset package
cmake --build build/package --parallel "$(nproc)" --target package
