# shellcheck shell=bash
# What the other scripts share. Everything here prints to standard error only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

is_installed() {
  local package=$1 name=${2#*:}
  if command -v apt-get >/dev/null; then
    [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *"ok installed"* ]]
    return
  fi
  case $2 in
    command:*) command -v "$name" >/dev/null ;;
    module:*) pkg-config --exists "$name" 2>/dev/null ;;
    font:*) [[ -n $(fc-list "$name" 2>/dev/null) ]] ;;
  esac
}

# install_packages PURPOSE...
install_packages() {
  local package purpose probe missing=() as_root=()
  while read -r package purpose probe; do
    if [[ $package != \#* && -n $purpose && " $* " == *" $purpose "* ]] &&
      ! is_installed "$package" "$probe"; then
      missing+=("$package")
    fi
  done <"$root/scripts/packages.txt"
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "Install your system's counterparts of these Debian packages: ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing the missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then as_root=(sudo); fi
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
  local folder=$root/$1 generator=()
  shift
  if [[ ! -f $folder/CMakeCache.txt ]]; then generator=(-G Ninja); fi
  cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >/dev/null
}

# compile FOLDER [TARGET]
compile() {
  cmake --build "$root/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${2:-all}" |
    { grep --line-buffered -v -e 'no work to do' -e 'Re-checking globbed' || true; } >&2
}
