# shellcheck shell=bash
# What the scripts share: the project's root, installing packages, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# packages_for JOB: prints the packages that a job of packages.txt needs.
packages_for() {
  local job packages reached=
  while read -r job packages; do
    [[ $job == \#* ]] && continue
    [[ $reached && $job != "$1" ]] && break
    [[ $job == "$1" ]] && reached=yes
    echo "$packages"
  done <"$root/scripts/packages.txt" | xargs -n 1
}

# is_debian_12: whether the package names and versions are known to be right here.
is_debian_12() {
  grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

# install_packages JOB: installs what is missing on Debian 12; elsewhere, names it.
install_packages() {
  local wanted missing tool as_root=()
  mapfile -t wanted < <(packages_for "$1")
  if ! command -v dpkg-query >/dev/null; then
    for tool in c++ cmake ninja; do
      command -v "$tool" >/dev/null && continue
      echo "Missing: $tool. Install your system's equivalents of: ${wanted[*]}" >&2
      exit 1
    done
    return # CMake names any library that is missing.
  fi
  mapfile -t missing < <(printf '%s\n' "${wanted[@]}" | grep -vxFf <(
    dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null |
      sed -n 's/^installed //p'
  ))
  ((${#missing[@]})) || return 0
  if ! is_debian_12; then
    echo "This is not Debian 12, so nothing is installed for you. Missing: ${missing[*]}" >&2
    return
  fi
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
  # Standard input may hold a piped game, which apt must not swallow.
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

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
