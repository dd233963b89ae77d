# What ./run, ./check and .ci/run share. Each need is a Debian package, and a program or header that shows it is there.

compiling_needs=(
  g++:g++ cmake:cmake ninja-build:ninja pkg-config:pkg-config nodejs:node python3:python3
  libcli11-dev:CLI/CLI.hpp libfmt-dev:fmt/core.h nlohmann-json3-dev:nlohmann/json.hpp
  libtomlplusplus-dev:toml++/toml.h libicu-dev:unicode/ucnv.h libhwy-dev:hwy/highway.h
  libsqlitecpp-dev:SQLiteCpp/Database.h libsqlite3-dev:sqlite3.h libcpp-httplib-dev:httplib.h
)
running_needs=("${compiling_needs[@]}" npm:npm)
testing_needs=(
  libgtest-dev:gtest/gtest.h libgmock-dev:gmock/gmock.h librapidcheck-dev:rapidcheck.h chromium:chromium
  firefox-esr:firefox-esr
)
# For Debian's own Python, /usr/bin/python3. NAME.py stands for a module.
python_needs=(
  pybind11-dev:pybind11/pybind11.h python3-dev:/usr/bin/python3-config python3-pandas:pandas.py
  python3-matplotlib:matplotlib.py
)

is_present() {
  [[ $1 != *.py ]] || { /usr/bin/python3 -c "import ${1%.py}" 2>/dev/null; return; }
  [[ $1 == *.h || $1 == *.hpp ]] || { command -v "$1" >/dev/null; return; }
  local folder
  for folder in /usr/include /usr/include/*-linux-gnu* /usr/local/include; do
    [[ -e $folder/$1 ]] && return
  done
  return 1
}

install_missing() {
  local need packages=() signs=() as_root=()
  for need in "$@"; do
    is_present "${need#*:}" || { packages+=("${need%%:*}") && signs+=("${need#*:} (on Debian, ${need%%:*})"); }
  done
  ((${#packages[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "Parlor needs these programs and libraries; install them and try again:"
    printf '  %s\n' "${signs[@]}"
    exit 1
  fi
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing with apt-get: ${packages[*]}"
  [[ -v lists_are_fresh ]] || "${as_root[@]}" apt-get update -qq
  lists_are_fresh=yes
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends "${packages[@]}"
}

install_page_tools() {
  [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] || npm --prefix web ci --no-audit --no-fund
}

# Builds a target of build/ and says nothing if it is up to date. Further arguments are CMake settings.
build() (
  target=$1
  shift
  mkdir -p build
  exec 9>build/lock
  flock 9
  if (($#)) || [[ ! -e build/build.ninja ]]; then
    echo "Configuring Parlor"
    cmake --preset release --log-level=WARNING "$@" >/dev/null
  fi
  ninja -C build -j "$(nproc)" "$target" |
    sed -u -e '/^ninja: \(Entering\|no work\)/d' -e '/Re-checking globbed/d' -e 's|CMakeFiles/.*||'
)
