# For scripts/release: fills build/sources with all that is built into its programs.
sources=build/sources
source_packages=(autoconf automake libtool make tcl xz-utils librsvg2-bin icoutils)

# Of the system's headers, those that are the same for every target.
link_portable_headers() {
  mkdir -p $sources/include
  ln -sf /usr/include/{boost,CLI,fmt,nlohmann,spdlog} $sources/include
}

# download SHA256 PATH FILE: takes a file of Debian's pool from the mirror that apt uses.
download() {
  local mirror
  mirror=$(apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' |
    sed -En 's/^(bookworm|oldstable) //p' | sort -u | head -n 1)
  /usr/lib/apt/apt-helper -o APT::Sandbox::User="$(id -un)" -qq \
    download-file "${mirror}pool/main/$2" "$3" "SHA256:$1" >&2
}

# What a library needs once, whatever the target. It runs in the library's folder.
prepare_library() {
  case $1 in
    libsodium) autoreconf --install ;;
    sqlite3) mkdir one-file && cd one-file && ../configure --disable-tcl && make sqlite3.c ;;
  esac
}

unpack_libraries() {
  local hash path name
  while read -r hash path; do
    name=$(basename "$(dirname "$path")")
    [[ -e $sources/$name/$hash ]] && continue
    say "Preparing ${path##*/}"
    rm -rf "${sources:?}/$name"
    mkdir -p "$sources/$name"
    download "$hash" "$path" "$sources/$name/archive"
    tar -xf "$sources/$name/archive" -C "$sources/$name" --strip-components=1 --no-same-owner
    (cd "$sources/$name" && prepare_library "$name") &>"$sources/$name.log" </dev/null ||
      { cat "$sources/$name.log" >&2 && exit 1; }
    touch "$sources/$name/$hash"
  done <packaging/release/sources.txt
}

draw_icon() {
  [[ $sources/livingboard.ico -nt web-client/icon.svg ]] && return
  local size
  for size in 16 32 48 256; do
    rsvg-convert --width $size --height $size --output $sources/icon-$size.png web-client/icon.svg
  done
  icotool --create --output $sources/livingboard.ico $sources/icon-{16,32,48}.png \
    --raw $sources/icon-256.png
}

prepare_sources() {
  link_portable_headers
  unpack_libraries
  draw_icon
}
