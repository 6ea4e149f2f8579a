#compdef cu2hip
# Zsh completion for cu2hip. The commands and options are read from the program's own help.

local program=${(Q)words[1]/#\~\//$HOME/} rules='@CU2HIP_RULES@'
local line name value help action MATCH MBEGIN MEND
local -a match mbegin mend names choices commands specs

if ((CURRENT == 2)); then
  for line in ${(f)"$($program --help 2>/dev/null)"}; do
    if [[ $line =~ '^  cu2hip ([a-z-]+)( [|] ([a-z-]+))?' ]]; then
      names=($match[1] $match[3])
    elif [[ $line =~ '^ +(.*)' ]]; then
      commands+=(${^names}:$match[1])
      names=()
    fi
  done
  commands+=('--help:List the commands' '--version:Show the version')
  _describe command commands
  return
fi

for line in ${(f)"$($program ${(Q)words[2]} --help 2>/dev/null </dev/null)"}; do
  [[ $line =~ '^ +((-.), )?(--[^ ]+)( ([^ ]+))? +(.*)' ]] || continue
  names=($match[2] $match[3]) value=$match[5] help=$match[6]
  case $value in
  DIR) action='_files -/' ;;
  FILE | PATH | PROGRAM | GLOB) action=_files ;;
  RULE,...) action="_sequence compadd - $rules" ;;
  *'|'*) action="(${value//|/ })" ;;
  *)
    choices=(${(M)${=${help//[,;]/ }}:#\'[a-z0-9-]##\'})
    action="($choices)"
    ;;
  esac
  help=${help//(#m)[][:\\]/\\$MATCH}
  for name in $names; do
    if [[ -z $value ]]; then
      specs+=("${name}[$help]")
    elif [[ $name == --* ]]; then
      specs+=("*$name=[$help]:$value:$action")
    else
      specs+=("*$name+[$help]:$value:$action")
    fi
  done
done

if [[ $words[2] == explain ]]; then specs+=(":name or rule:($rules)"); else specs+=('*:path:_files'); fi
shift words
((CURRENT--))
_arguments -S : $specs
