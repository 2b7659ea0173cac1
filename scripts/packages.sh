# shellcheck shell=bash
# Installing what a job needs with apt, or naming it on other systems. common.sh sources this.

# packages_for MANAGER JOB: prints the packages that a job needs, one to a line.
packages_for() {
  local job packages reached=
  while read -r job packages; do
    [[ $job == \#* ]] && continue
    [[ $reached && $job != "$2" ]] && break
    [[ $job == "$2" ]] && reached=yes
    echo "$packages"
  done <"${root:?}/scripts/packages/$1.txt" | xargs -n 1
}

# as_root COMMAND...: runs a command as root. Standard input may hold a piped game, which it must
# not swallow.
as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi </dev/null >&2
}

# offered NAME|NAME...: prints the first of some names that apt can install.
offered() {
  local name
  for name in ${1//|/ }; do
    [[ $(LC_ALL=C apt-cache policy "$name") =~ Candidate:\ [0-9] ]] && echo "$name" && return
  done
  return 1
}

# cannot_build REASON: says why this system cannot build Parlor, and what to do instead.
cannot_build() {
  echo "Parlor cannot be built here, and nothing was installed: $1" >&2
  echo "Build it on Debian 12, Ubuntu 24.04 or later; on Windows, WSL gives you those." \
    "To play, you need only a browser and the page that someone has built." >&2
  exit 1
}

# require_system: refuses any system but Linux.
require_system() {
  [[ $OSTYPE == linux* ]] || cannot_build "its programs and scripts need Linux."
}

# require_recent_apt: refuses a release that is too old. Its CMake stands for all of its packages.
require_recent_apt() {
  if [[ $(LC_ALL=C apt-cache policy cmake) =~ Candidate:\ ([0-9]+)\.([0-9]+) ]] &&
    ((BASH_REMATCH[1] * 1000 + BASH_REMATCH[2] < 3025)); then
    cannot_build "this release has CMake ${BASH_REMATCH[1]}.${BASH_REMATCH[2]}, and Parlor needs 3.25."
  fi
}

# install_with_apt JOB: installs what is missing, and names what this release does not have.
install_with_apt() {
  local installed names name missing=() chosen=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
  for names in $(packages_for apt "$1"); do
    grep -qxF "${names//|/$'\n'}" <<<"$installed" || missing+=("$names")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    echo "There is no sudo here. As root, run: apt-get install ${missing[*]%%|*}" >&2
    exit 1
  fi
  echo "Installing with apt-get, as root: ${missing[*]%%|*}" >&2
  as_root apt-get update -qq
  require_recent_apt
  for names in "${missing[@]}"; do
    if name=$(offered "$names"); then
      chosen+=("$name")
    else
      echo "This system has no package ${names//|/ or }." >&2
    fi
  done
  ((${#chosen[@]} == 0)) || as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${chosen[@]}"
}

# name_missing MANAGER JOB INSTALL QUERY...: prints the command that installs each package for
# which the query fails.
name_missing() {
  local name missing=()
  for name in $(packages_for "$1" "$2"); do
    "${@:4}" "$name" &>/dev/null </dev/null || missing+=("$name")
  done
  ((${#missing[@]} == 0)) || echo "Some packages are missing. Run: $3 ${missing[*]}" >&2
}

# install_packages JOB: installs what is missing on Debian and Ubuntu; elsewhere, names it.
install_packages() {
  require_system
  if command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; then
    install_with_apt "$1"
  elif command -v dnf >/dev/null; then
    name_missing dnf "$1" "sudo dnf install" rpm -q --whatprovides
  elif command -v pacman >/dev/null; then
    name_missing pacman "$1" "sudo pacman -S" pacman -T
  elif command -v brew >/dev/null; then
    name_missing brew "$1" "brew install" brew list
  elif ! command -v c++ >/dev/null || ! command -v cmake >/dev/null || ! command -v ninja >/dev/null; then
    echo "Install your system's equivalents of: $(packages_for apt "$1" | cut -d '|' -f 1 | xargs)" >&2
    exit 1
  fi
}
