import { quote } from './quote.ts'

// A template literal would read the shell's own `${…}`, so they are written `@{…}` here.
const FUNCTIONS = String.raw`
gr_note() { printf '\036%s%s\n' "$gr_token" "$*"; }

gr_count_oom_kills() {
  gr_oom_kills=0
  while read -r gr_key gr_value; do
    if [ "$gr_key" = oom_kill ]; then gr_oom_kills=$gr_value; fi
  done <"$gr_memory_events"
}

# Whatever a finished command leaves running is adopted by the init process.
gr_list_orphans() { read -r gr_orphans </proc/1/task/1/children; }

gr_begin() {
  gr_token=$1 gr_refusal=none gr_orphans=unknown
  gr_list_orphans; gr_orphans_before=$gr_orphans
  gr_count_oom_kills; gr_oom_kills_before=$gr_oom_kills
}

gr_end() {
  gr_status=$? gr_oom=no gr_reusable=no gr_orphans=unreadable
  if [ $gr_status = 137 ]; then
    gr_count_oom_kills
    if [ $gr_oom_kills != $gr_oom_kills_before ]; then gr_oom=yes; fi
  fi
  gr_list_orphans
  if [ "$gr_orphans" = "$gr_orphans_before" ]; then gr_reusable=yes; fi
  gr_note end >&3
  gr_note end $gr_status $gr_refusal $gr_oom $gr_reusable
}

gr_refuse() { gr_refusal=$1; return 1; }

gr_inside() { case $PWD/ in "$gr_root"/*) ;; *) gr_refuse outside ;; esac; }

gr_cd() {
  if cd -P "$1"; then return
  elif [ -d "$1" ]; then gr_refuse denied
  elif [ -e "$1" ]; then gr_refuse not-directory
  else gr_refuse missing
  fi
}

# Enters a directory, and checks where the kernel says it is, with every symlink resolved.
gr_enter() { gr_cd "$gr_root/$1" && gr_inside; }

# Enters a directory one part at a time, so that nothing is created beyond a symlink that leads out.
gr_make() {
  gr_enter . || return
  for gr_part; do
    [ -e "./$gr_part" ] || [ -L "./$gr_part" ] || mkdir "./$gr_part" || [ -d "./$gr_part" ] || gr_refuse denied || return
    gr_cd "./$gr_part" && gr_inside || return
  done
}

# Follows a name in the current directory to the file that it stands for, and sets gr_file.
gr_follow() {
  gr_file=./$1 gr_hops=0
  while [ -L "$gr_file" ]; do
    [ $((gr_hops += 1)) -le 40 ] || gr_refuse loop || return
    gr_target=$(readlink "$gr_file"; echo .)
    gr_target=@{gr_target%??}
    case $gr_target in /*) ;; *) gr_target=./$gr_target ;; esac
    gr_cd "@{gr_target%/*}/" || return
    gr_file=./@{gr_target##*/}
  done
  gr_inside
}

gr_readable() {
  gr_follow "$1" || return
  if [ ! -e "$gr_file" ]; then gr_refuse missing
  elif [ ! -f "$gr_file" ]; then gr_refuse not-file
  elif [ ! -r "$gr_file" ]; then gr_refuse denied
  fi
}

gr_writable() {
  gr_follow "$1" || return
  if [ ! -e "$gr_file" ]; then [ -w . ] || gr_refuse denied
  elif [ "$2" = keep ]; then gr_refuse exists
  elif [ ! -f "$gr_file" ]; then gr_refuse not-file
  elif [ ! -w "$gr_file" ]; then gr_refuse denied
  fi
}

# Ends each entry with a slash, the one character that no name contains.
gr_list() {
  [ -r . ] || gr_refuse denied || return
  set -- ./* ./.*
  if [ $# -lt 400 ]; then stat -c '%f %s %n/' "$@"
  else printf '%s\0' "$@" | xargs -0 stat -c '%f %s %n/'
  fi
  # stat fails for a pattern that matched nothing, and for a file that has just been deleted.
  [ $? -lt 126 ]
}

# Runs in a subshell. When memory runs out, the kernel picks the command before this shell.
gr_exec() {
  echo 1000 >/proc/self/oom_score_adj
  exec "$@" 2>&3 3>&-
}

# Prints each process's id, whether it writes to the given shell's output, its state, parent, group and session.
gr_processes() {
  for gr_process in /proc/[0-9]*; do
    read -r gr_stat <$gr_process/stat || continue
    gr_writes=no
    if [ $gr_process/fd/1 -ef /proc/$1/fd/1 ] || [ $gr_process/fd/2 -ef /proc/$1/fd/3 ]; then gr_writes=yes; fi
    echo @{gr_process#/proc/} $gr_writes @{gr_stat##*) }
  done
}
`
  .replaceAll('@{', '${')
  .replace(/^ *#.*\n/gm, '')

/**
 * What each shell reads first. It needs only POSIX sh, and starts no program. The shell's own messages are
 * dropped: descriptor 3 is the stderr that commands get. The trap lets the shell outlive a signal to its
 * process group, and is not inherited.
 */
export function prelude(workdir: string): string {
  return `exec 3>&2 2>/dev/null
trap : HUP INT QUIT TERM USR1 USR2
gr_root=${quote(workdir)}
cd -P "$gr_root" && gr_root=$PWD
gr_memory_events=/sys/fs/cgroup/memory.events
[ -e $gr_memory_events ] || gr_memory_events=/sys/fs/cgroup/memory/memory.oom_control
[ -w "$HOME" ] || export HOME=/tmp
${FUNCTIONS}`
}
