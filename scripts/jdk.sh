# shellcheck shell=sh
# Sourced: sets $jdk to the home of a JDK 25, or exits with advice. It starts no JVM.

# In the C locale, as under cron or in a container, Java cannot open a path with an accent.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

# The C library reserves 64 MB of addresses for each thread, too many under ulimit -v.
export MALLOC_ARENA_MAX="${MALLOC_ARENA_MAX:-4}"

# The serial collector starts fastest in the least memory, but the JVM refuses two choices.
# shellcheck disable=SC2034
case ${JAVA_TOOL_OPTIONS:-}${JDK_JAVA_OPTIONS:-}${_JAVA_OPTIONS:-}${TRIHOP_JAVA_OPTS:-} in
*+Use*GC*) collector=-Dtrihop.collector=given ;;
*) collector=-XX:+UseSerialGC ;;
esac

is_jdk_25() {
    [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
    while read -r line; do
        case $line in 'JAVA_VERSION="25'[.\"]*) return 0 ;; esac
    done <"$1/release"
    return 1
}

find_jdk() {
    if [ -n "${TRIHOP_JDK:-}" ]; then
        jdk=$TRIHOP_JDK
        is_jdk_25 "$jdk"
        return
    fi
    for jdk in "${JAVA_HOME:-}" "${CONDA_PREFIX:-}/lib/jvm" /usr/lib/jvm/* /usr/java/* /opt/java/* \
        /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
        "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* \
        "${HOME:-}"/*/envs/trihop/lib/jvm "${HOME:-}"/.conda/envs/trihop/lib/jvm \
        "${HOME:-}"/.local/share/mamba/envs/trihop/lib/jvm; do
        is_jdk_25 "$jdk" && return
    done
    jdk=$(command -v javac) && jdk=$(readlink -f "$jdk") && jdk=${jdk%/bin/javac} && is_jdk_25 "$jdk"
}

if ! find_jdk; then
    cat >&2 <<ADVICE
trihop needs a JDK 25, and found none${TRIHOP_JDK:+ at TRIHOP_JDK=$TRIHOP_JDK}. To get one from conda-forge:
    conda env create -f "${root:?}/environment.yml" && conda activate trihop
Or install one from https://adoptium.net and set TRIHOP_JDK to its folder.
ADVICE
    exit 1
fi
