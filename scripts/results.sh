#!/usr/bin/env bash
# Runs the commands in docs/results.md again and rewrites the table below each. An argument keeps to the commands that
# contain it. FACELOUPE_DATASETS is the folder with orl/ and yale/; runs are kept in the build folder.
set -euo pipefail
cd "$(dirname "$0")/.."
build=$(realpath "${FACELOUPE_BUILD:-build}")
data=$(realpath "${FACELOUPE_DATASETS:?name the folder that holds orl/ and yale/}")
page=$PWD/docs/results.md
mkdir -p "$build/results"
cd "$build/results"

mapfile -t commands < <(grep '^    faceloupe-cli run ' "$page" | grep -F -- "${1:-run}")
for command in "${commands[@]}"; do
  echo "$command" >&2
  read -ra words <<<"$command"
  words=("${words[@]:1}")
  "$build/bin/faceloupe-cli" "${words[@]/#\$DATA/$data}" --restart </dev/null >printed.md
  # The marker after a command says how many of the printed tables to show; their footnotes are explained once.
  awk -v command="$command" '
    $0 == command { pending = 1 }
    $0 == "<!-- end -->" { skipping = 0 }
    !skipping { print }
    pending && /^<!-- tables: [0-9] -->$/ {
      while ((getline line <"printed.md") > 0) {
        if (line ~ / at [0-9]+x[0-9]+: / && ++table <= $3) {
          sub(/^.*\. Accuracy/, "Accuracy", line)
          sub(/^.*\. Mean/, "Mean", line)
          print "\n" line "\n"
        } else if (line ~ /^\|/ && table <= $3) print line
      }
      print ""
      pending = 0
      skipping = 1
    }' "$page" >page.md
  cp page.md "$page"
done
