# For scripts/release: prints the licences of all that its programs contain.

# licence TITLE FILE...
licence() {
  printf '\n\n==== %s ====\n\n' "$1"
  cat "${@:2}"
}

# debian_licence TITLE PACKAGE
debian_licence() {
  licence "$1 $(dpkg-query -W -f '${source:Upstream-Version}' "$2")" "/usr/share/doc/$2/copyright"
}

print_licences() {
  local package
  echo "The licences of Living Board, and of what is built into its programs."
  echo "scripts/release, in Living Board's source, links them again with any changed library."
  licence "Living Board" LICENSE
  while read -r package; do
    licence "$package, in the pages" "node_modules/$package/LICENSE"
  done <packaging/bundled-packages.txt

  licence SQLite $sources/sqlite3/LICENSE.md
  licence libsodium $sources/libsodium/LICENSE
  licence utf8proc $sources/utf8proc/LICENSE.md
  licence "QR Code generator" <(sed -n '1,/\*\//p' $sources/qr-code-generator/cpp/qrcodegen.hpp)
  licence Boost <(sed -n '/Boost Software License - Version 1.0/,/DEALINGS IN THE SOFTWARE/{p;/DEALINGS/q}' \
    /usr/share/doc/libboost1.81-dev/copyright)
  debian_licence CLI11 libcli11-dev
  debian_licence fmt libfmt-dev
  debian_licence nlohmann/json nlohmann-json3-dev
  debian_licence spdlog libspdlog-dev

  debian_licence "The runtime libraries of GCC" libstdc++6
  debian_licence "In the Linux programs: the GNU C Library, from Debian 12's source of glibc" libc6
  if is_installed mingw-w64-common; then
    debian_licence "In the Windows program: the runtime of mingw-w64" mingw-w64-common
  fi
  local emscripten=(build/tools/emscripten/lib/emscripten-*)
  licence "In the single page: Emscripten" "${emscripten[0]}/LICENSE"
  licence "In the single page: musl" "${emscripten[0]}/system/lib/libc/musl/COPYRIGHT"
  licence "In the single page: LLVM's runtime libraries" "${emscripten[0]}/system/lib/libcxx/LICENSE.TXT"
  licence "GNU Lesser General Public License" /usr/share/common-licenses/LGPL-2.1
  licence "GNU General Public License" /usr/share/common-licenses/GPL-3
}
