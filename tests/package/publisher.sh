#!/usr/bin/env bash
# Configures the packages as a publisher would, and checks what they would say.
set -euo pipefail
build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT
cmake -S "$(dirname "$0")/../.." -B "$build" -DPARLOR_BUILD_TESTS=OFF -DPARLOR_DEBIAN=ON \
  -DPARLOR_APP_ID=org.example.parlor '-DPARLOR_HOMEPAGE=https://example.org/?a&b' \
  '-DPARLOR_MAINTAINER=Games <games@example.org>' >/dev/null
cd "$build"

appstreamcli validate --no-net org.example.parlor.metainfo.xml
grep -qx Icon=org.example.parlor org.example.parlor.desktop
grep -qF 'PARLOR_APP_ID=\\\"org.example.parlor' compile_commands.json
grep -qF 'CPACK_PACKAGE_CONTACT "Games <games@example.org>"' CPackConfig.cmake
zgrep -qF ' -- Games <games@example.org>  ' changelog.gz
grep -q 'DESKTOP_PACKAGE_DEPENDS .*qt6-wayland' CPackConfig.cmake
