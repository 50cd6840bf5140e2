/** The answer of `velin complete` that leaves it to the shell to offer files. */
export const offerFiles = ':files'

// Each script hands the words so far to `velin complete`, which answers a candidate to a line, with
// a tab before its description. Candidates come from a server, so none is ever evaluated.
export const scripts = {
  bash: `_velin() {
  local name words=() word previous= kept=
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD}"; do
    word=\${word#[\\"\\']}
    word=\${word%[\\"\\']}
    word=\${word//\\\\/}
    # Bash splits a word at =, and replaces only what follows the last.
    if [[ \${#words[@]} -gt 0 && ( $word == = || $previous == = ) ]]; then
      words[\${#words[@]}-1]+=$word
      kept=\${words[\${#words[@]}-1]}
      kept=\${kept%=*}=
      kept=\${kept#--*=}
    else
      words+=("$word")
      kept=
    fi
    previous=$word
  done
  COMPREPLY=()
  while IFS=$'\\t' read -r name _; do
    [[ $name == ${offerFiles} ]] || name=\${name:\${#kept}}
    if [[ $name == ${offerFiles} ]]; then
      compopt -o default 2>/dev/null
    elif [[ \${COMP_WORDS[COMP_CWORD]} == [\\"\\']* && $name != *[\\"\\'\\\`\\$\\\\!]* ]]; then
      COMPREPLY+=("$name")
    else
      printf -v name %q "$name"
      COMPREPLY+=("$name")
    fi
  done < <(velin complete -- "\${words[@]}" 2>/dev/null)
}
complete -F _velin velin
`,
  zsh: `#compdef velin
_velin() {
  local name description
  local -a candidates
  compset -P 1 '--*='
  while IFS=$'\\t' read -r name description; do
    [[ $name == ${offerFiles} ]] && { _files; return }
    candidates+=("\${name//:/\\\\:}\${description:+:$description}")
  done < <(velin complete -- "\${(@Q)words[2,CURRENT-1]}" "$IPREFIX\${(Q)PREFIX}" 2>/dev/null)
  _describe velin candidates
}
if [[ $funcstack[1] == _velin ]]; then _velin "$@"; else compdef _velin velin; fi
`,
  fish: `function __velin_complete
  set -l words (commandline -opc)
  set -l current (commandline -ct)
  set -l typed (string unescape -- "$current")
  set -l flag (string match -r -- '^--[^=]+=' "$typed")
  for line in (velin complete -- $words[2..] "$typed" 2>/dev/null)
    if test "$line" = ${offerFiles}
      __fish_complete_path "$current"
    else
      printf '%s%s\\n' "$flag" "$line"
    end
  end
end
complete -c velin -f -a '(__velin_complete)'
`,
}
