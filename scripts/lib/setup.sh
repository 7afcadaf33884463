# Shared by the scripts: goes to the project's root, and installs what is missing.
# With nothing missing, no function here touches the network.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# Debian 12's usual Boost is too old, and its promtool has no package of its own.
boost=libboost-url-dev promtool=promtool
if [[ -r /etc/debian_version && $(</etc/debian_version) == 12.* ]]; then
  boost=libboost-url1.81-dev promtool=prometheus
fi

build_packages=(
  ca-certificates g++ cmake ninja-build pkg-config "$boost" nlohmann-json3-dev libspdlog-dev
  libsqlite3-dev libcli11-dev libqrcodegencpp-dev libsodium-dev libutf8proc-dev
)
test_packages=(
  ccache libgtest-dev libgmock-dev chromium-headless-shell fonts-dejavu-core fonts-noto-color-emoji
  fonts-wqy-microhei
)
engine_packages=(firefox-esr webkit2gtk-driver xvfb)
# For macOS, beside Apple's command line tools. Untried.
brew_packages=(boost cli11 cmake libsodium ninja nlohmann-json node pkgconf spdlog utf8proc)
lint_packages=(libbenchmark-dev libgtest-dev libgmock-dev clang-format-19 clang-tidy-19 git)

say() {
  echo "$*" >&2
}

# macOS has no nproc.
cores() {
  nproc 2>/dev/null || sysctl -n hw.ncpu
}

# Asks only on a terminal.
confirm() {
  [[ -t 0 ]] || return 0
  local answer
  read -r -p "$1 [Y/n] " answer
  if [[ -n $answer && $answer != [Yy]* ]]; then
    say "Nothing was installed."
    exit 1
  fi
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() {
  case $1 in
    # Node may have come from anywhere, and any Boost from 1.81 up that has URL will do.
    nodejs) command -v node >/dev/null ;;
    npm) command -v npm >/dev/null ;;
    "$boost")
      local version
      version=$(sed -n 's/^#define BOOST_VERSION //p' /usr/include/boost/version.hpp 2>/dev/null)
      ((${version:-0} >= 108100)) && compgen -G '/usr/lib/*/libboost_url.*' >/dev/null
      ;;
    *) [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]] ;;
  esac
}

# For a system without apt. It goes on only if the tools at least are there.
list_needs() {
  [[ -x build/release/livingboard ]] && return
  say "This system has no apt. Install its own packages for these, which have Debian's names:"
  say "  $*"
  say "Or use the container: see docs/installing.md."
  local tool
  for tool in c++ cmake ninja pkg-config node npm; do
    command -v "$tool" >/dev/null || exit 1
  done
}

install_with_brew() {
  local package missing=()
  for package in "${brew_packages[@]}"; do
    brew list --versions "$package" >/dev/null || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  confirm "Install these Homebrew packages? ${missing[*]}"
  brew install "${missing[@]}" >&2
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    if [[ $OSTYPE == darwin* ]] && command -v brew >/dev/null; then
      install_with_brew
    else
      list_needs "$@"
    fi
    return
  fi
  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    say "Run this as root, and then try again: apt-get install ${missing[*]}"
    exit 1
  fi
  confirm "Install these system packages? ${missing[*]}"
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# unpack_program PACKAGE PROGRAM: puts one program of a package on the PATH. Installing these
# packages would also start their servers, on every address of the machine.
unpack_program() {
  PATH=$PATH:$PWD/build/tools/usr/bin
  command -v "$2" >/dev/null && return
  if ! command -v apt-get >/dev/null; then
    say "The tests need $2. Install it, and try again."
    exit 1
  fi
  mkdir -p build/tools
  (
    cd build/tools
    apt-get download -qq "$1" 2>/dev/null || { as_root apt-get update -qq && apt-get download -qq "$1"; }
    dpkg-deb --fsys-tarfile "$1"_*.deb | tar -x "./usr/bin/$2"
    rm "$1"_*.deb
  ) >&2
}

# conda_package FOLDER PACKAGE: for a tool that Debian lacks. It goes into build/tools/FOLDER.
conda_package() {
  [[ -e build/tools/$1/.installed-$2 ]] && return
  if ! command -v micromamba >/dev/null; then
    say "This needs $2 from conda-forge. Install micromamba, and try again."
    exit 1
  fi
  micromamba create --quiet --yes --prefix "$PWD/build/tools/$1" -c conda-forge "$2" >&2
  touch "build/tools/$1/.installed-$2"
}

install_node_modules() {
  local installed=node_modules/.installed-lock.json
  cmp -s package-lock.json "$installed" && return
  confirm "Download the pages' build tools into node_modules/?"
  npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier >&2
  cp package-lock.json "$installed"
}

# set_up [PACKAGE...]: what a build needs, and these as well.
set_up() {
  install_packages "${build_packages[@]}" nodejs npm "$@"
  install_node_modules
}

# configure PRESET
configure() {
  if [[ ! build/$1/build.ninja -nt CMakePresets.json ]]; then
    cmake --preset "$1" --log-level=WARNING >&2
    touch "build/$1/build.ninja"
  fi
}

# build PRESET [TARGET]
build() {
  configure "$1"
  cmake --build --preset "$1" --parallel "$(cores)" --target "${2:-all}" >&2
}
