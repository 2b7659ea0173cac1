#!/usr/bin/env bash
# Usage: installed.sh BUILD_FOLDER
# Installs a whole build, and checks what a desktop and a shell would find there.
set -euo pipefail
prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT
cmake --install "$1" --prefix "$prefix" >/dev/null
export PATH=$prefix/bin:$PATH HOME=$prefix
share=$prefix/share

desktop-file-validate "$share"/applications/*.desktop
if grep -rE 'https?://|@[a-z]+\.|org\.example' "$share"/{applications,metainfo,man}; then exit 1; fi
test -s "$share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$share"/applications/*.desktop).svg"
grep -q "release version=\"$(parlor-gui --version | cut -d ' ' -f 2)\"" "$share"/metainfo/*.xml
test -s "$share/man/man6/parlor-gui.6"
test "$(find "$share/doc/parlor/examples/starters" -type f | wc -l)" = 6

# shellcheck source=packaging/completion.bash
source "$share/bash-completion/completions/parlor"
offers() {
  COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
  _parlor "$1"
  echo "${COMPREPLY[*]}"
}
test "$(offers parlor class mark lad)" = ladder
test "$(offers parlor ro)" = roshambo
test "$(offers parlor-gui fermi --rules b)" = 'bagels bulls-and-cows'
test "$(offers parlor casino --payout 3 odds --sy)" = --system

test "$(offers parlor roshambo arena --t)" = '--throws --trust --timeout'

# The layout of the help is CLI11's, and differs between its versions.
parlor() { [[ $* == *--help ]] || command parlor "$@"; }
test "$(offers parlor fermi --sec)" = --secret

# Every command and flag that the program offers is in its manual page.
in_manual() {
  local word
  for word in $(offers "$@" ''); do
    [[ $word == --version ]] && continue
    grep -qF -- "${word//-/\\-}" "$share/man/man6/parlor.6" || { echo "Not in the manual: $word" && exit 1; }
    [[ $word == --* || ${*: -1} == @(arena|bot|grade|check|handout|mark|autograder) || $word == import ]] || in_manual "$@" "$word"
  done
}
# Where a bot may be named, so may any file.
mkdir "$prefix/empty" && cd "$prefix/empty"
in_manual parlor
