# Bare Debian systems, each a folder under $work, and the images that are made of them.
export STORAGE_DRIVER=vfs BUILDAH_ISOLATION=chroot NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt

# make_bare_tree SUITE
make_bare_tree() {
  mmdebstrap --quiet --variant=minbase --include=ca-certificates "$1" "$work/bare"
  # A network that inspects TLS has added its certificate here, and npm must trust that too.
  cp "$NODE_EXTRA_CA_CERTS" "$work/bare$NODE_EXTRA_CA_CERTS"
  cp -r /usr/local/share/ca-certificates "$work/bare/usr/local/share/"
  # No package may start its server.
  printf '#!/bin/sh\nexit 101\n' >"$work/bare/usr/sbin/policy-rc.d"
  chmod +x "$work/bare/usr/sbin/policy-rc.d"
  install tests/shipping/play "$work/bare/usr/local/bin/"
}

# new_tree TREE
new_tree() {
  cp -a "$work/bare" "$work/$1"
}

# inside TREE COMMAND
inside() {
  unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" &&
    exec chroot "$0" env -i HOME=/root PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin \
      NODE_EXTRA_CA_CERTS="$NODE_EXTRA_CA_CERTS" bash -ec "$1"' "$work/$1" "$2" </dev/null
}
export -f inside

# offline TREE COMMAND: with loopback as the only network.
offline() {
  work=$work unshare --net bash -ec 'ip link set lo up; inside "$@"' offline "$@"
}

# install_in TREE PACKAGE...
install_in() {
  inside "$1" "apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${*:2}"
}

buildah() {
  command buildah --root "$work/images" --runroot "$work/run" "$@"
}

# image_of TREE NAME OPTION...: the options are those of `buildah config`.
image_of() {
  local box
  box=$(buildah from scratch)
  buildah add --quiet "$box" "$work/$1" /
  buildah config "${@:3}" "$box"
  buildah commit --quiet --rm "$box" "$2"
}
