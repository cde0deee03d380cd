# shellcheck shell=bash
# Completion for bash, and for zsh after `autoload bashcompinit && bashcompinit`. The words come from trihop's help.
_trihop() {
    local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
    if ((COMP_CWORD == 1)); then
        words=$("$program" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')
    elif [[ $word == -* ]]; then
        words=$("$program" "${COMP_WORDS[1]}" --help | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
    elif [[ $previous == --method || $previous == --also ]]; then
        words=$("$program" methods | sed -n 's/^\([a-z][a-z0-9-]*\) .*/\1/p')
    elif [[ $previous == --* ]]; then
        words=$("$program" "${COMP_WORDS[1]}" --help | sed -n "s/^  $previous \([a-z]*|[a-z|]*\) .*/\1/p" | tr '|' ' ')
    fi
    # shellcheck disable=SC2207 # zsh has no mapfile.
    COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _trihop trihop
