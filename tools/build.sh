# Sourced by the launchers, which set $root to the checkout.

# built MODULE: builds the module unless it is up to date, and sets $classpath.
built() {
  local module=$1 home="$root/target/$1"
  classpath="$home/lib/*"
  is_fresh "$home/built" && return

  mkdir -p "$root/target"
  exec 9>"$home.lock"
  # Where there is no flock (macOS), do not start two first runs at once.
  if command -v flock >/dev/null; then flock 9; fi
  is_fresh "$home/built" || build "$module" "$home"
  exec 9>&-
}

is_fresh() {
  [ -f "$1" ] &&
    [ -z "$(find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main "$root"/development/*/src/main "$root/test-vectors/corpus" -newer "$1" -print -quit)" ]
}

build() {
  local module=$1 home=$2
  if ! command -v mvn >/dev/null; then
    echo "fieldwise: building needs Maven, and there is no mvn on the PATH" >&2
    exit 2
  fi
  echo "fieldwise: building..." >&2
  rm -rf "$home"
  mkdir -p "$home"
  touch "$home/started"
  if ! (cd "$root" && mvn --batch-mode --quiet "-Dlauncher=$module" --projects ":$module" --also-make package) \
    </dev/null >"$home/build.log" 2>&1; then
    cat "$home/build.log" >&2
    exit 2
  fi
  if declare -F after_build >/dev/null; then after_build "$home" </dev/null >>"$home/build.log" 2>&1 || true; fi
  mv "$home/started" "$home/built"
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
