# Completion for bash. The program names commands, options and games, and the shell adds files.
_mesquite() {
  local typed=${COMP_WORDS[COMP_CWORD]}
  mapfile -t COMPREPLY < <("${1/#\~/$HOME}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
  # With no matches at all, -o default offers files by itself.
  if ((${#COMPREPLY[@]} > 0)) && [[ -n $typed && $typed != -* ]]; then
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$typed")
  fi
}
complete -o default -o filenames -F _mesquite mesquite
