# shellcheck shell=sh disable=SC2154
# Sourced after jdk.sh, by the checkout's launcher and the archive's. $root/scripts holds the JVM's options.

# record_caches JAR CACHE: writes CACHE, and CACHE.arrow with Arrow's reader as well, which would slow every other start.
# They only speed up the start, so a JVM that cannot make them still serves.
record_caches() {
    record_cache "$1" "$2.arrow" true &
    record_cache "$1" "$2" false
    wait
}

record_cache() {
    scratch=$(mktemp -d "$2.XXXXXX") || return 0
    "$jdk/bin/java" "@$root/scripts/jvm.options" "$collector" "-XX:AOTCacheOutput=$scratch/aot" "-Dtrihop.training=$scratch" \
        "-Dtrihop.training.arrow=$3" -jar "$1" </dev/null >/dev/null 2>&1 || : >"$scratch/aot"
    # In one step, since another first run may be reading it.
    mv -f "$scratch/aot" "$2" || true
    rm -rf "$scratch"
}

# launch JAR CACHE ARGUMENT...
launch() {
    jar=$1 cache=$2 terminal=false
    shift 2
    [ ! -t 2 ] || [ "${TERM:-dumb}" = dumb ] || terminal=true
    previous=
    for argument; do
        case $previous:$argument in -o:* | --output:*) ;; *:- | *.arrow | *.arrows | *.feather) cache=${cache%.arrow}.arrow ;; esac
        previous=$argument
    done
    if [ -s "$cache" ]; then cache=-XX:AOTCache=$cache; else cache=-XX:AOTMode=auto; fi
    # shellcheck disable=SC2086 # The variable holds several options.
    exec "$jdk/bin/java" "@$root/scripts/jvm.options" "$collector" "$cache" "-Dtrihop.terminal=$terminal" \
        ${TRIHOP_JAVA_OPTS:-} -jar "$jar" "$@"
}
