#!/usr/bin/env bash
# Builds the workbench if need be and opens it: on the built-in faces, or on the dataset, model or project given.
set -euo pipefail
root=$(dirname "$0")/..
"$root/scripts/build.sh"
exec "$root/build/bin/faceloupe" "$@"
