# Sourced by scripts that need system packages. On systems without dpkg it does nothing.

is_installed() {
  # Debian 13 and Ubuntu 24.04 renamed many libraries with a t64 suffix.
  [[ $(dpkg-query --show --showformat='${db:Status-Abbrev}' "$1" "$1t64" 2>/dev/null) == *ii* ]]
}

# Installs those that are missing if no password is needed, and otherwise names them and exits.
need_packages() {
  command -v dpkg-query >/dev/null || return 0
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! sudo -n true 2>/dev/null; then
      echo "Some packages are missing. Run: sudo apt-get install ${missing[*]}" >&2
      exit 1
    fi
    apt=(sudo -n "${apt[@]}")
  fi
  echo "Installing ${missing[*]}…" >&2
  "${apt[@]}" update </dev/null >&2 || echo "Some package lists could not be updated." >&2
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}
