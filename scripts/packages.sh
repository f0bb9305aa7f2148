#!/usr/bin/env bash
# Installs those Debian packages of the named groups (build, test, lint, docs, package) that are missing.
set -euo pipefail

declare -A groups=(
  [build]="g++ lld cmake ninja-build ccache libeigen3-dev libtbb-dev libfmt-dev libglpk-dev liblapacke-dev
           libopencv-core-dev libopencv-imgproc-dev libopencv-objdetect-dev opencv-data libmatio-dev libarchive-dev
           zlib1g-dev libcli11-dev nlohmann-json3-dev qt6-base-dev qt6-svg-dev qt6-qpa-plugins
           qt6-image-formats-plugins libqcustomplot-dev fonts-dejavu-core"
  [test]="libgtest-dev libgmock-dev libbenchmark-dev"
  [lint]="clang-format clang-tidy-22"
  [docs]="pngquant"
  [package]="dpkg-dev file"
)

missing=()
for group in "$@"; do
  for package in ${groups[$group]}; do
    [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
done
[ ${#missing[@]} -gt 0 ] || exit 0

echo "Installing ${missing[*]}"
as_root=()
[ "$(id -u)" -eq 0 ] || as_root=(sudo)
"${as_root[@]}" apt-get update
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}"
