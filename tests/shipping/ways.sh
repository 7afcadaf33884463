# Each way to install. They share what they build.

clone() {
  [[ -d $work/source ]] && return
  new_tree source
  cp -a "$work/project.git" "$work/source/"
  install_in source git
  inside source 'git clone --quiet file:///project.git /clone'
}

# install_package_in TREE [PACKAGE...]
install_package_in() {
  clone
  inside source /clone/scripts/package
  new_tree "$1"
  cp "$work"/source/clone/build/livingboard_*.deb "$work/$1/livingboard.deb"
  install_in "$1" /livingboard.deb "${@:2}"
}

build_image() {
  [[ -d $work/context ]] && return
  image_of bare bare --env NODE_EXTRA_CA_CERTS="$NODE_EXTRA_CA_CERTS"
  git clone --quiet "$work/project.git" "$work/context"
  buildah bud --pull-never --format docker --build-arg BASE=localhost/bare \
    -f docker/Dockerfile -t livingboard "$work/context"
  buildah images
}

test_source() {
  clone
  inside source 'play /clone/build/release/livingboard /clone/scripts/run'
  offline source 'play /clone/build/release/livingboard /clone/scripts/run
    cmake --install /clone/build/release --prefix /opt/board
    mv /clone /elsewhere
    play /opt/board/bin/livingboard /opt/board/bin/livingboard
    mv /elsewhere /clone'
}

test_container() {
  build_image
  buildah run "$(buildah from --pull-never localhost/livingboard)" bash -ec '
    test "$(id -u)" != 0; test -w /data
    LIVINGBOARD_PORT=1 bash /usr/local/bin/healthcheck 2>/dev/null && exit 1
    CHECK="bash /usr/local/bin/healthcheck" play livingboard livingboard'
}

test_package() {
  install_package_in package
  inside package 'test -z "$(command -v node)"; test -f /usr/share/man/man1/livingboard.1.gz
    play livingboard livingboard'
  install_in package systemd
  inside package 'set -o pipefail
    systemd-analyze verify --man=no livingboard.service
    systemd-analyze security --offline=yes --threshold=20 livingboard.service | tail -n 1'
}

# systemd and Docker need a kernel of their own, so this boots one in QEMU, with no network.
test_machine() {
  local root=$work/machine image
  install_packages qemu-system-x86 e2fsprogs
  install_package_in machine linux-image-amd64 systemd-sysv dbus curl docker.io docker-cli docker-compose
  install tests/shipping/on-machine "$root/usr/local/bin/"

  build_image
  cp -r "$work/context/docker" "$root/"
  # Debian's Caddy stands in for the official image, so that no registry is needed.
  new_tree caddy
  install_in caddy caddy
  image_of caddy caddy:2 --env XDG_DATA_HOME=/data --cmd 'caddy run --config /etc/caddy/Caddyfile'
  for image in livingboard:latest caddy:2; do
    buildah push --quiet "localhost/$image" "docker-archive:$root/${image%:*}.tar:$image"
  done

  mke2fs -q -t ext4 -d "$root" "$work/disk" 4G
  timeout 1h qemu-system-x86_64 -nic none -nographic -no-reboot -m 2G -smp 2 \
    -kernel "$root/vmlinuz" -initrd "$root/initrd.img" -drive "file=$work/disk,format=raw,if=virtio" \
    -append 'root=/dev/vda rw console=ttyS0 quiet panic=-1 systemd.run=/usr/local/bin/on-machine' \
    </dev/null | tee "$work/console"
  grep -q 'The machine passed' "$work/console"
}
