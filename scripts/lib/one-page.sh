# For scripts/release: makes livingboard.html, and the site that serves it with no network.

build_core() {
  # Debian 12's own is too old for C++20, and conda-forge's later one cannot optimise what it links.
  conda_package emscripten emscripten=3.1.58
  PATH=$PWD/build/tools/emscripten/bin:$PATH build page core
}

build_one_page() {
  local site=build/dist/site size
  build_core
  npm run --silent types
  rm -rf $site
  mkdir -p $site
  for size in 180 192 512; do
    rsvg-convert --width $size --height $size --background-color '#fff8e7' \
      --output $site/icon-$size.png web-client/icon.svg
  done
  node web-client/one-page/build.mjs build/page/core.js $site
  cp $site/livingboard.html build/dist/
  # The programs hold it, and are linked again only if it has changed.
  gzip --best --no-name --stdout $site/livingboard.html >build/page/latest.gz
  cmake -E copy_if_different build/page/latest.gz build/page/livingboard.html.gz
}
