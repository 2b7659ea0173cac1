# shellcheck shell=bash
# What the scripts share: the project's root, installing packages, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

# build FOLDER [CMAKE OPTION...]: brings a build folder up to date, configuring it when the
# options are new. Its output goes to standard error, leaving standard output to the games.
# TARGET, if set, names the one thing to build, and CONFIGURE_WITH a program to run CMake through.
build() {
  local folder=$1 options=("${@:2}")
  if [[ ! -f $folder/CMakeCache.txt ]]; then
    options+=(-G Ninja)
  fi
  if command -v ccache >/dev/null; then
    options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
    export CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
  fi
  if [[ ! -f $folder/options || $folder/CMakeCache.txt -nt $folder/options ||
    $(<"$folder/options") != "${*:2}" ]]; then
    ${CONFIGURE_WITH:-} cmake -S "$root" -B "$folder" --log-level=WARNING "${options[@]}" </dev/null >&2
    echo "${*:2}" >"$folder/options"
  fi
  cmake --build "$folder" --target "${TARGET:-all}" --parallel "$(nproc)" </dev/null |
    { grep --line-buffered -v '^ninja: no work to do' >&2 || true; }
}
