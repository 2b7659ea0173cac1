#!/usr/bin/env bash
# Usage: use_library.sh install BUILD_FOLDER | use_library.sh fetch
# Builds and runs a separate project, against an installed build or a git repository of the source.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if [[ $1 == install ]]; then
  cmake --install "$2" --prefix "$scratch/prefix" --component dev
  where=-DCMAKE_PREFIX_PATH=$scratch/prefix
else
  git init -q "$scratch/parlor"
  cp -r "$here"/../../{CMakeLists.txt,cmake,src,tests,examples} "$scratch/parlor"
  git -C "$scratch/parlor" add .
  git -C "$scratch/parlor" -c user.name=test -c user.email=test@example.org commit -qm source
  where=-DPARLOR_URL=file://$scratch/parlor
fi
# A user of the library may have none of these.
cmake -S "$here" -B "$scratch/build" "$where" --no-warn-unused-cli \
  -DCMAKE_DISABLE_FIND_PACKAGE_{Qt6,GTest,fmt,CLI11,SQLiteCpp,TBB}=ON
cmake --build "$scratch/build"
"$scratch/build/harness"
