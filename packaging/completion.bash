# shellcheck shell=bash
# Completes parlor and parlor-gui from their own lists. Only the names listed here need upkeep.
_parlor() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local command=("$1") word words
  local opponents='random habit watcher champion mule hamster parrot hound owl fox chameleon'
  local assignments='fermi-game roshambo-game casino-dialogue three-minds every-code ladder'
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $word =~ ^(today|fermi|roshambo|casino|assist|calendar|challenge|lock|review|retry|solve|arena|grade|check|class|handout|mark|autograder|bot|opponents|challenges|odds|stats|history|export|import|clear)$ &&
      ${command[-1]} != "$word" ]] && command+=("$word")
  done
  case $previous in
    --rules) words='fermi bagels bulls-and-cows mastermind super-mastermind' ;;
    bot | --opponent | --against) words=$opponents ;;
    --system) words='flat martingale bold optimal' ;;
    --preset) words='european-red european-number american-red american-number' ;;
    --type) words='basic premium' ;;
    --lang) words=$("$1" --help | sed -n 's/.*--lang.*: //p' | tr -d ,) ;;
    --language) words='java python cpp' ;;
    --level) words='easy medium hard' ;;
    --climb) words=$(echo {1..10}) ;;
    --scale | --column) words= ;;
    --strategy | --sheet | --csv | --report | --log | --gradebook | --feedback | --compare | import)
      mapfile -t COMPREPLY < <(compgen -f -- "$current")
      return
      ;;
    *)
      words=$("${command[@]}" --completions 2>/dev/null)
      [[ ${command[*]} == *class\ $previous ]] && words+=" $assignments"
      [[ ${command[*]} =~ roshambo\ (arena|grade) ]] && words+=" $opponents"
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  # A bot may be a file.
  if [[ $current != -* && ($previous =~ ^--(opponent|against)$ || ${command[-1]} =~ ^(arena|grade|check|handout|mark|autograder)$) ]]; then
    compopt -o filenames 2>/dev/null || true
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
  fi
}
complete -F _parlor parlor parlor-gui
