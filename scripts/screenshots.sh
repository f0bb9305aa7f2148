#!/usr/bin/env bash
# Takes the pictures in docs/images again, from the built-in faces. It needs no display.
set -euo pipefail
cd "$(dirname "$0")/.."
build=${FACELOUPE_BUILD:-build}
scripts/packages.sh build test docs
cmake --preset release -B "$build" -DFACELOUPE_TESTS=ON
cmake --build "$build" --target screenshots

taken=$(mktemp -d)
trap 'rm -r "$taken"' EXIT
QT_QPA_PLATFORM=offscreen:configfile=tests/screenshots/screen.json "$build/bin/screenshots" "$taken"
for picture in "$taken"/*.png; do
  pngquant --nofs --speed 1 --strip --force --output "docs/images/${picture##*/}" "$picture"
done
