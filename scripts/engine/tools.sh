# The engine's programs, unpacked rather than installed, so that the machine gets no service and no firewall rule.

# unpack_packages DESTINATION SCRATCH SUITE PACKAGE...
unpack_packages() {
  local destination=$1 state=$2/$3 suite=$3 package
  shift 3
  open_suite "$state" "$suite"
  for package in "$@"; do
    (cd "$state" && suite_apt "$state" download "$package")
    dpkg --extract "$state/$package"_*.deb "$destination"
  done
}

unpack_tools() {
  local tools=$1 scratch=$2
  # Debian 12 has Engine 20.10 and no Compose plugin. These Go programs from Debian 13 run on both releases.
  unpack_packages "$tools" "$scratch" trixie docker.io docker-cli containerd docker-compose docker-buildx
  # These two must match the machine's C library.
  unpack_packages "$tools" "$scratch" "$host_suite" runc tini
  mkdir "$tools/client"
  ln -s ../usr/bin/docker "$tools/client/docker"
}
