# shellcheck shell=bash
# Bash completion for cu2hip. The commands and options are read from the program's own help.

_cu2hip_words() { mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2"); }

_cu2hip_paths() {
  compopt -o filenames 2>/dev/null
  mapfile -t COMPREPLY < <(compgen "$1" -- "$2")
}

# _cu2hip_value NAME HELP TYPED: completes an option's value, given what the help calls it and says of it.
_cu2hip_value() {
  local choices
  case $1 in
  DIR) _cu2hip_paths -d "$3" ;;
  FILE | PATH | PROGRAM | GLOB) _cu2hip_paths -f "$3" ;;
  RULE,...) mapfile -t COMPREPLY < <(compgen -P "${3%"${3##*,}"}" -W '@CU2HIP_RULES@' -- "${3##*,}") ;;
  *'|'*) _cu2hip_words "${1//|/ }" "$3" ;;
  *)
    choices=$(grep -oE "'[a-z0-9-]+'" <<<"$2")
    _cu2hip_words "${choices//\'/}" "$3"
    ;;
  esac
}

_cu2hip() {
  local program=${1/#\~\//$HOME/} typed=$2 before=${COMP_WORDS[COMP_CWORD - 1]} line names=
  local pattern='^ +((-.), )?(--[^ ]+)( ([^ ]+))? +(.*)'
  COMPREPLY=()
  if ((COMP_CWORD == 1)); then
    names=$("$program" --help 2>/dev/null | sed -nE 's/^  cu2hip ([a-z-]+)( \| ([a-z-]+))?.*/\1 \3/p')
    _cu2hip_words "$names --help --version" "$typed"
    return
  fi
  if [[ " ${COMP_WORDS[*]:1:COMP_CWORD-1} " == *' -- '* ]]; then
    _cu2hip_paths -f "$typed"
    return
  fi
  # Bash splits --name=value into three words.
  if [[ $before == = ]]; then before=${COMP_WORDS[COMP_CWORD - 2]}; fi

  while IFS= read -r line; do
    [[ $line =~ $pattern ]] || continue
    names+=" ${BASH_REMATCH[3]}"
    if [[ -n ${BASH_REMATCH[5]} && ($before == "${BASH_REMATCH[2]}" || $before == "${BASH_REMATCH[3]}") ]]; then
      _cu2hip_value "${BASH_REMATCH[5]}" "${BASH_REMATCH[6]}" "$typed"
      return
    fi
  done < <("$program" "${COMP_WORDS[1]}" --help 2>/dev/null </dev/null)

  if [[ $typed == -* ]]; then
    _cu2hip_words "$names" "$typed"
  elif [[ ${COMP_WORDS[1]} == explain ]]; then
    _cu2hip_words '@CU2HIP_RULES@' "$typed"
  else
    _cu2hip_paths -f "$typed"
  fi
}

complete -F _cu2hip cu2hip
