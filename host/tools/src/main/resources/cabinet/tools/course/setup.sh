#!/bin/sh
# Gradescope runs this once, as root, when it builds the autograder's image.
set -eu

missing=
javac -version 2>&1 | grep -Eq '^javac (1[7-9]|[2-9][0-9])' || missing=openjdk-17-jdk-headless
command -v bwrap >/dev/null || missing="$missing bubblewrap"
if [ -n "$missing" ]; then
  apt-get update -q
  # shellcheck disable=SC2086 # The packages are separate words.
  DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $missing
fi
