# shellcheck shell=bash
# Unpacks Debian's packages by release, for bin/get-sdks. Releases move from suite to suite, so no suite is assumed.
# The caller supplies say, die, system_packages and the scratch folder $work.

debian_mirrors() {
  # shellcheck disable=SC2016 # $(REPO_URI) is apt's syntax.
  local query=(apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)')
  local mirrors=${CU2HIP_DEBIAN_MIRROR:-$("${query[@]}" | awk '$2 ~ /\/debian\/?$/ && !found++ {print $2}')}
  [[ -n $mirrors ]] || die "apt's settings name no Debian mirror; set CU2HIP_DEBIAN_MIRROR to one"
  echo "$mirrors"
}

# private_apt PROGRAM ARGUMENT...: with a state that leaves the system's alone. A snapshot's lists are out of date.
private_apt() {
  local state=${work:?}/apt
  "$1" -o "APT::Sandbox::User=$(id -un)" -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=- \
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state/cache" -o Dir::Cache::pkgcache=pkgcache.bin \
    -o Dir::State::status=/dev/null -o Acquire::Languages=none -o Acquire::Retries=3 \
    -o Acquire::Check-Valid-Until=false "${@:2}"
}

read_every_suite() {
  local state=$work/apt keyring=/usr/share/keyrings/debian-archive-keyring.gpg mirrors mirror suite
  [[ ! -e $state/updated ]] || return 0
  mirrors=$(debian_mirrors)
  system_packages debian-archive-keyring
  mkdir -p "$state/lists/partial" "$state/cache/archives/partial"
  for mirror in $mirrors; do
    for suite in oldstable stable testing unstable experimental; do
      echo "deb [arch=amd64 signed-by=$keyring] $mirror $suite main contrib"
    done
  done >"$state/sources.list"
  private_apt apt-get -qq update || say "some suites could not be read; going on with the others"
  touch "$state/updated"
}

# exact_version PACKAGE RELEASE: PACKAGE=VERSION, for the newest version of a release such as 7 or 7.2.
exact_version() {
  local package=$1 release=$2 offered version
  offered=$(private_apt apt-cache madison "$package" | awk '{print $3}' | uniq)
  version=$(grep -Em1 "^([0-9]+:)?${release//./\\.}[^0-9]" <<<"$offered") ||
    die "no Debian suite has $package $release; on offer: $(xargs <<<"${offered:-nothing}")." \
      "List your mirror and a snapshot of Debian's archive that has it in CU2HIP_DEBIAN_MIRROR, and run this again"
  echo "$package=$version"
}

# debs RELEASE DEST PACKAGE[=RELEASE]...: the packages' /usr. A package's last mention counts.
debs() {
  local release=$1 dest=$2 package versions=() scratch deb
  local -A releases
  for package in "${@:3}"; do
    if [[ $package == *=* ]]; then releases[${package%=*}]=${package#*=}; else releases[$package]=$release; fi
  done
  read_every_suite
  for package in "${!releases[@]}"; do versions+=("$(exact_version "$package" "${releases[$package]}")"); done
  say "  from Debian: ${versions[*]}"
  scratch=$(mktemp -d -p "$work")
  (cd "$scratch" && private_apt apt-get -qq download "${versions[@]}")
  for deb in "$scratch"/*.deb; do dpkg-deb -x "$deb" "$scratch/root"; done
  mkdir -p "$dest"
  cp -a "$scratch/root/usr/." "$dest"
}

# upstream_source PACKAGE DEST: the newest release's files, as its authors publish them.
upstream_source() {
  local scratch
  read_every_suite
  sed -i -E '/^deb .* (testing|unstable) /{p;s/^deb /deb-src /}' "$work/apt/sources.list"
  private_apt apt-get -qq update || say "some suites could not be read; going on with the others"
  scratch=$(mktemp -d -p "$work")
  (cd "$scratch" && private_apt apt-get -qq source --tar-only --only-source "$1")
  say "  from Debian: $(ls "$scratch")"
  mkdir -p "$2"
  tar -x --strip-components=1 -C "$2" -f "$scratch/$1"_*.orig.tar.?z
}
