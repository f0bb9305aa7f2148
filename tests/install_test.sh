#!/usr/bin/env bash
# Installs the build given into a scratch folder, runs the main job from there, and builds the example against it.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$1" --prefix "$scratch/prefix" >/dev/null
cd "$scratch"

ldd prefix/bin/faceloupe | grep "libloupe_core.* => $scratch/"
prefix/bin/faceloupe-cli train demo --out demo.mat
if ldd "$(find prefix -name libloupe_core.so)" | grep libQt; then
  echo "The core depends on Qt." >&2
  exit 1
fi

cmake -S prefix/share/doc/faceloupe/examples/recognize -B example -G Ninja -DCMAKE_PREFIX_PATH="$scratch/prefix"
cmake --build example
example/recognize
