#!/usr/bin/env bash
# Runs the scripts' installer on stand-ins for other systems' package managers.
set -euo pipefail
scripts=$(cd "$(dirname "$0")/../../scripts" && pwd)
bin=$(mktemp -d)
trap 'rm -rf "$bin"' EXIT
ln -s "$(command -v bash)" "$(command -v env)" /usr/bin/{sed,grep,xargs,dirname,echo} "$bin"

stand_in() {
  printf '#!/usr/bin/env bash\n%s\n' "$2" >"$bin/$1"
  chmod +x "$bin/$1"
}
says() {
  PATH=$bin bash -euo pipefail -c "source '$scripts/common.sh'; install_packages $1" 2>&1 |
    grep -E -- "$2" >/dev/null
}

stand_in brew 'test "$*" != "list tbb"'
says desktop 'Run: brew install tbb$'
stand_in pacman 'test "$*" != "-T qt6-svg"'
says desktop 'Run: sudo pacman -S qt6-svg$'
stand_in dnf false
stand_in rpm '[[ $* != *fmt-devel && $* != *qt6* ]]'
says terminal 'Run: sudo dnf install fmt-devel$'

# A release with g++ installed, no firefox-esr, and only the second name of WebKit's driver.
stand_in sudo 'exec "$@"'
stand_in dpkg-query 'echo installed g++'
stand_in apt-cache '[[ $* == *firefox* || $* == *webkitgtk* ]] || echo "  Candidate: 3.25.1-1"'
stand_in apt-get 'echo "apt-get $*"'
says browser '^apt-get install .*recommends cmake .* chromium webkit2gtk-driver$'
says browser 'no package firefox-esr'

# refuses JOB CAUSE: expects a failure that names the cause, before any package is installed.
refuses() {
  local said
  said=$(PATH=$bin bash -euo pipefail -c "source '$scripts/common.sh'; install_packages $1" 2>&1) &&
    return 1
  [[ $said == *"cannot be built here"*"$2"* && $said != *"apt-get install"* ]]
}
stand_in apt-cache 'echo "  Candidate: 3.22.1-1ubuntu1"'
refuses terminal 'CMake 3.22'
OSTYPE=darwin24 refuses page 'need Linux'
