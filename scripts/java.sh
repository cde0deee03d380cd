# shellcheck shell=sh disable=SC2154
# Sourced after jdk.sh, by the checkout's launcher and the archive's. $root/scripts holds the JVM's options.

# Until release_signals, a signal only sets $stopped, so that the script can end its children and tidy up.
hold_signals() {
    stopped=
    trap 'stopped=129' HUP
    trap 'stopped=130' INT
    trap 'stopped=143' TERM
}

release_signals() {
    [ -z "$stopped" ] || exit "$stopped"
    trap - HUP INT TERM
}

# await SIGNAL PID...: waits for these children, and fails if one does. If the script is stopped, it ends them with SIGNAL.
# They run in the background because a shell attends to no signal during a command in the foreground.
await() {
    signal=$1 status=0
    shift
    while [ $# -gt 0 ] && [ -z "$stopped" ]; do
        wait "$1" 2>/dev/null || status=$?
        [ -n "$stopped" ] || shift
    done
    [ -n "$stopped" ] || return "$status"
    # A second signal must not cut the tidying short.
    trap '' HUP INT TERM
    kill -s "$signal" "$@" 2>/dev/null || true
    wait 2>/dev/null
    return "$stopped"
}

# record_caches JAR CACHE: writes CACHE, CACHE.arrow with Arrow's reader as well, and CACHE.server with the server too. Each addition would
# slow every other start. They only speed up the start, so a JVM that cannot make them still serves. The caller holds the signals.
record_caches() {
    record_cache "$1" "$2.server" server &
    with_server=$!
    record_cache "$1" "$2.arrow" arrow &
    with_arrow=$!
    record_cache "$1" "$2" text &
    await TERM "$with_server" "$with_arrow" $! || true
}

record_cache() {
    hold_signals
    scratch=$(mktemp -d "$2.XXXXXX") || return 0
    # Not -XX:AOTCacheOutput, which takes the second step in a JVM that this script could not end.
    cache_step -XX:AOTMode=record "-Dtrihop.training=$scratch" "-Dtrihop.training.for=$3" -jar "$1" &&
        cache_step -XX:AOTMode=create "-XX:AOTCache=$scratch/aot" -jar "$1" || : >"$scratch/aot"
    # In one step, since another first run may be reading it.
    [ -n "$stopped" ] || mv -f "$scratch/aot" "$2" || true
    rm -rf "$scratch"
}

cache_step() {
    "$jdk/bin/java" "@$root/scripts/jvm.options" "$collector" "-XX:AOTConfiguration=$scratch/classes" "$@" \
        </dev/null >/dev/null 2>&1 &
    # After a milder signal the JVM would still write its file.
    await KILL $!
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
    # A server's queries come in thousands, and their scratch must die young. The C library must give back what it has freed.
    heap=
    [ "${1:-}" != serve ] || heap="-Xms160m -Xmn96m -XX:TrimNativeHeapInterval=1000" cache=${cache%.arrow}.server
    if [ -s "$cache" ]; then cache=-XX:AOTCache=$cache; else cache=-XX:AOTMode=auto; fi
    # shellcheck disable=SC2086 # The variables hold several options.
    exec "$jdk/bin/java" "@$root/scripts/jvm.options" "$collector" "$cache" "-Dtrihop.terminal=$terminal" \
        $heap ${TRIHOP_JAVA_OPTS:-} -jar "$jar" "$@"
}
