# Shared by scripts/play, scripts/test and .ci/run, which source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
manifest=(--locked --manifest-path "$root/Cargo.toml")

play_packages=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev
    libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-6 libx11-xcb1 libvulkan1 mesa-vulkan-drivers)
test_packages=(xvfb xauth xdotool openbox wmctrl x11-xkb-utils)

# One folder for every checkout, so that the dependencies compile once.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/thirteen-moons/target}

if ! command -v cargo >/dev/null; then
    PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
    command -v cargo >/dev/null || { echo "cargo was not found; install Rust from https://rustup.rs" >&2; exit 1; }
fi

# Installs those of the named Debian packages that are missing. Does nothing on other systems.
install_missing() {
    command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0
    local package missing=() as_root=(env)
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { echo "As root, run: apt-get install ${missing[*]}" >&2; exit 1; }
        as_root=(sudo env)
    fi
    echo "Installing ${missing[*]}" >&2
    # One dead source fails the update, though the others may have everything.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Cargo goes by file times, so it could take another checkout's build for this one's.
forget_other_checkouts() {
    local stamp=$CARGO_TARGET_DIR/last-checkout
    [[ -f $stamp && $(<"$stamp") == "$root" ]] && return 0
    if [[ -d $CARGO_TARGET_DIR/debug ]]; then
        cargo clean --quiet "${manifest[@]}" --package thirteen-moons
    fi
    mkdir -p "$CARGO_TARGET_DIR"
    echo "$root" >"$stamp"
}
