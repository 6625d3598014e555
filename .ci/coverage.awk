# Reads not-rules.txt, and then a coverage profile of the release whose files are under
# "source". It prints how many statements of each game's rules ran, and fails if one did not.
FNR == NR {
  if (/^[^#]/) {
    prefix[++n] = $1
    if (match($0, /"[^"]*"$/)) {
      quoted[n] = substr($0, RSTART + 1, RLENGTH - 2)
      $0 = substr($0, 1, RSTART - 1)
    }
    for (i = 2; i <= NF; i++) functions[n] = functions[n] " " $i " "
  }
  next
}

# load keeps the lines of a file, and the name of the function that each is in.
function load(file,   line, number, name) {
  loaded[file] = 1
  while ((getline line < (source "/" file)) > 0) {
    if (line ~ /^func /) {
      name = line
      sub(/^func (\([^)]*\) )?/, "", name)
      sub(/[[(].*/, "", name)
    }
    text[file, ++number] = line
    within[file, number] = name
  }
  close(source "/" file)
}

match($1, /\/sim\/[a-z]+\//) && $1 !~ /\/sim\/internal\// {
  split(substr($1, RSTART + 1), place, /[:,]/)
  file = place[1]; first = int(place[2]); last = int(place[3])
  split(file, folder, "/")
  if (!(file in loaded)) load(file)
  body = ""
  for (line = first; line <= last; line++) body = body text[file, line]
  for (i = 1; i <= n; i++)
    if (index(file, prefix[i]) == 1 && (!functions[i] || index(functions[i], " " within[file, first] " ")) && (!quoted[i] || !$3 && index(body, quoted[i]))) next
  total[folder[2]] += $2
  if ($3) ran[folder[2]] += $2
  else if ($2) { print "never run: " file ":" first ", in " within[file, first]; failed = 1 }
}

END {
  for (game in total) printf "%-9s %d of %d statements\n", game, ran[game], total[game] | "sort"
  exit failed || !game
}
