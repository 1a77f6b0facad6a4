# Source this file, as root on Debian, to get a private Docker engine with the sandbox test images.
# It exports DOCKER_HOST and SANDBOX_IMAGE, and defines stop_docker.
# Sourcing it again reuses the engine and the images.
# Nothing is pulled: the images are built from Debian packages and this machine's node.

docker_dir="${GREENROOM_DOCKER_DIR:-/tmp/greenroom-docker}"
export DOCKER_HOST="unix://$docker_dir/docker.sock"
# The demo would otherwise try to pull an image for its coding agent.
export SANDBOX_IMAGE=greenroom-test:busybox

install_docker_packages() {
  local package missing=()
  for package in docker.io busybox-static debootstrap; do
    dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -eq 0 ] && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

start_docker() {
  docker version >/dev/null 2>&1 && return
  mkdir -p "$docker_dir"
  # The host's firewall and routing stay as they are, so containers reach nothing beyond this machine.
  PATH="$PATH:/usr/sbin:/sbin" setsid dockerd -H "$DOCKER_HOST" \
    --data-root "$docker_dir/data" --exec-root "$docker_dir/run" --pidfile "$docker_dir/dockerd.pid" \
    --iptables=false --ip-forward=false --ip-masq=false </dev/null >"$docker_dir/dockerd.log" 2>&1 &
  disown
  for _ in $(seq 300); do
    docker version >/dev/null 2>&1 && return
    sleep 0.2
  done
  echo "dockerd did not start:" >&2
  tail -n 20 "$docker_dir/dockerd.log" >&2
  return 1
}

stop_docker() {
  local pid
  pid=$(cat "$docker_dir/dockerd.pid" 2>/dev/null) || return 0
  grep -qsF "$docker_dir" "/proc/$pid/cmdline" || return 0
  kill "$pid"
  for _ in $(seq 150); do
    [ -e "$docker_dir/dockerd.pid" ] || return 0
    sleep 0.2
  done
}

# BusyBox tools, as in Alpine images, and node.
fill_busybox_root() {
  local root=$1 node applet
  node=$(node -p process.execPath)
  mkdir -p "$root"/{bin,etc,usr/local/bin} && mkdir -m 1777 "$root/tmp" || return
  cp /bin/busybox "$root/bin/" && cp "$node" "$root/usr/local/bin/node" || return
  for applet in $(/bin/busybox --list); do
    [ "$applet" = busybox ] || ln -s busybox "$root/bin/$applet"
  done
  ldd "$node" | grep -o '/[^ ]*' | xargs cp --dereference --parents -t "$root"
}

# dash and GNU tools, as in Debian images. Unpacking them (--foreign) is enough.
fill_debian_root() {
  local root=$1
  unpack() { PATH="$PATH:/usr/sbin:/sbin" debootstrap --foreign --variant=minbase bookworm "$root"; }
  # One failed download ends it. A second try keeps what the first fetched, and says what goes wrong.
  unpack >/dev/null || unpack >&2 || return
  rm -rf "$root"/{debootstrap,var/cache/apt,usr/share/{doc,info,locale,man}}
}

import_test_image() {
  local image="greenroom-test:$1" root="$docker_dir/root-$1"
  docker image inspect "$image" >/dev/null 2>&1 && return
  rm -rf "$root" && mkdir -p "$root" && "fill_$1_root" "$root" || return
  tar -C "$root" -c . | docker import - "$image" >/dev/null && rm -rf "$root"
}

install_docker_packages && start_docker && import_test_image busybox && import_test_image debian
