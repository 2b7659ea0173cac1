#!/usr/bin/env bash
# Usage: tests/assignments/autograder.sh PARLOR [SYSTEM]
# Makes an autograder and runs it as Gradescope would, on a right solution and on a skeleton.
#
# With SYSTEM, a folder that does not exist yet, it runs in a minimal Debian that debootstrap makes
# there, after its own setup.sh, and in all three languages. That needs root and takes minutes.
# Without, it runs on this system, with /autograder moved to a scratch folder.
set -euo pipefail
parlor=$(readlink -f "$1") system=${2:-} here=$(dirname "$(readlink -f "$0")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
home=${system:-$scratch}/autograder languages=(python)

# inside COMMAND: runs a command where the autograder is.
inside() {
  if [[ $system ]]; then
    # shellcheck disable=SC2016
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && exec chroot "$0" "$1"' "$system" "$1"
  else
    sed "s|/autograder|$home|" "$scratch$1" | bash
  fi
}

# grade FOLDER FILTER: uploads a folder, and requires something of the results.
grade() {
  rm -rf "$home/submission" "$home/results"
  cp -r "$1" "$home/submission"
  inside /autograder/run_autograder
  jq -e "$2" "$home/results/results.json"
}

[[ ! $system ]] || debootstrap --variant=minbase bookworm "$system"
"$parlor" class autograder fermi-game "$scratch/autograder.zip"
mkdir -p "$home"
python3 -m zipfile -e "$scratch/autograder.zip" "$home/source"
file "$home/source/parlor" | grep 'statically linked'
install "$home/source/run_autograder" "$home"
if [[ $system ]]; then
  languages+=(java cpp)
  chmod +x "$home/source/setup.sh"
  inside /autograder/source/setup.sh
fi
for language in "${languages[@]}"; do
  grade "$here/$language/fermi-game/plain" '.score == 10 and ([.tests[].score] | add) == 10'
  "$parlor" class handout fermi-game "$scratch/$language" --language "$language"
  grade "$scratch/$language" '.score == 0 and (.tests[0].output | contains("guess(2, 3, 4)"))'
done
