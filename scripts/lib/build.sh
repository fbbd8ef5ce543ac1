# shellcheck shell=bash
# Keeps the jar up to date for the scripts that run it. They set $root, the checkout, before they source this.

target=${root:?}/driver/target
jar=$target/glintfarm.jar
work=$target/launcher
lock=$work/lock
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

java=$(command -v "$java") || fail "found no $java; install a JDK, version 17 or later"

# Folders count too, since that is where a deleted file shows.
changed_since_build() {
    [[ -n $(cd "$root" && find "$@" -newer "$jar" -print -quit) ]]
}

needs_build() {
    [[ ! -f $jar || ! -d $target/spark/jars || -e $work/unfinished ]] ||
        changed_since_build pom.xml {driver,worker-core}/{pom.xml,src/main}
}

maven() {
    command -v mvn >/dev/null || fail "found no mvn; install Maven"
    (cd "$root" && MAVEN_OPTS="-Djansi.noreset=true ${MAVEN_OPTS:-}" mvn -B -q -Dquick "$@") </dev/null >&2 || fail "the build failed"
}

build() {
    echo "Building Glintfarm..." >&2
    touch "$work/unfinished"
    # Maven would leave the jars of an earlier Spark beside the new ones.
    if [[ -f $jar ]] && changed_since_build pom.xml driver/pom.xml; then
        rm -rf "$target/spark/jars"
    fi
    maven package
    rm "$work/unfinished"
}

# Runs a command while no other script does. The lock is a link to its owner's process id: making one is atomic, and
# macOS has no flock.
exclusively() {
    local owner
    { mkdir -p "$work" && [[ -w $work ]]; } || fail "cannot build in $target"
    until ln -s $$ "$lock" 2>/dev/null; do
        owner=$(readlink "$lock") || continue
        if kill -0 "$owner" 2>/dev/null; then
            sleep 0.2
        elif [[ $(readlink "$lock") == "$owner" ]]; then
            rm -f "$lock"
        fi
    done
    trap 'rm -f "$lock"' EXIT
    "$@"
    trap - EXIT
    rm -f "$lock"
}

build_if_needed() {
    if needs_build; then
        build
    fi
}
