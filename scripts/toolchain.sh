# shellcheck shell=bash
# Finding or setting up the tools that Debian lacks: Emscripten, Node.js and the newest Java.
# Source common.sh first.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/parlor/tools

# has_emcc: whether the path has an Emscripten that is recent enough, which Debian 12's is not.
has_emcc() {
  [[ $(emcc -dumpversion 2>/dev/null) =~ ^([0-9]+)\. ]] && ((BASH_REMATCH[1] >= 4))
}

# has_node: the same for Node.js, with npm.
has_node() {
  command -v npm >/dev/null && node --eval '
    const [a, b] = process.versions.node.split(".").map(Number)
    process.exit(a > 22 || (a == 22 && b >= 12) || (a == 20 && b >= 19) ? 0 : 1)' 2>/dev/null
}

# has_toolchain: whether both are on the path, or in the user's cache.
has_toolchain() {
  [[ -f $tools/ready ]] || { has_emcc && has_node; }
}

# can_build_page: whether there is a toolchain, or a way to get one.
can_build_page() {
  has_toolchain || command -v micromamba >/dev/null
}

# has_browsers: whether the three browsers that the page is tested in are there.
has_browsers() {
  type "${PARLOR_CHROMIUM:-chromium}" firefox-esr WebKitWebDriver &>/dev/null
}

# require_toolchain: stops, and says why, if there is none and no way to get one.
require_toolchain() {
  if ! can_build_page; then
    echo "The page needs Emscripten 4 (emcc) and Node.js 20.19 or later. Install those, or" \
      "install micromamba, with which this script sets them up." >&2
    exit 1
  fi
}

# fetch_toolchain: sets Emscripten up in the user's cache, unless it is there or on the path.
fetch_toolchain() {
  has_toolchain && return
  require_toolchain
  echo "Setting up Emscripten in $tools with micromamba, a download of about 500 MB." >&2
  # Emscripten's own Binaryen is too old to optimise what it compiles.
  local package
  for package in emscripten=4.0.9 binaryen=121; do
    rm -rf "${tools:?}/${package%=*}"
    micromamba create --yes --quiet --prefix "$tools/${package%=*}" --override-channels \
      --channel conda-forge "$package" </dev/null >&2
  done
  touch "$tools/ready"
}

# fetch_newest_java: sets the newest Java up in the user's cache, for the tests that mark with it.
fetch_newest_java() {
  if [[ ! -x $tools/java/bin/java ]]; then
    command -v micromamba >/dev/null || return 0
    echo "Setting up the newest Java in $tools with micromamba, a download of about 200 MB." >&2
    micromamba create --yes --quiet --prefix "$tools/java" --override-channels \
      --channel conda-forge 'openjdk>=22' </dev/null >&2
  fi
  export PARLOR_NEWEST_JAVA=$tools/java
}

# with_emscripten COMMAND...: runs a command with emcc on the path. That folder would hide the
# system's compilers and Python from any other.
with_emscripten() {
  if ! has_emcc; then
    local -x PATH=$tools/emscripten/bin:$PATH EM_BINARYEN_ROOT=$tools/binaryen
  fi
  "$@"
}

# use_node: puts a recent Node.js and the packages of package.json on the path.
use_node() {
  if ! has_node; then
    fetch_toolchain
    mkdir -p "$tools/node"
    ln -sf "$tools/emscripten/bin/"{node,npm} "$tools/node"
    PATH=$tools/node:$PATH
  fi
  if ! cmp -s "${root:?}/package-lock.json" "$root/node_modules/installed.json"; then
    npm ci --prefix "$root" --ignore-scripts --no-audit --no-fund --loglevel=error </dev/null >&2
    cp "$root/package-lock.json" "$root/node_modules/installed.json"
  fi
  PATH=$root/node_modules/.bin:$PATH
}
