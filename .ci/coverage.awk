# Reads not-rules.txt and then a coverage profile. It prints how many of each game's
# statements ran, and fails if there is one that did not.
FNR == NR {
  if (/^[^#]/) {
    split($1, place, /[:-]/)
    n++
    prefix[n] = place[1]; first[n] = place[2] + 0; last[n] = place[3] ? place[3] + 0 : place[2] ? first[n] : 1e9
  }
  next
}

/^sim\/(ogre|monsta|wanderer)\// {
  split($1, place, /:/); split($1, folder, "/")
  line = int(place[2]); game = folder[2]
  for (i = 1; i <= n; i++)
    if (index(place[1], prefix[i]) == 1 && first[i] <= line && line <= last[i]) next
  total[game] += $2
  if ($3 > 0) ran[game] += $2
  else { print "never run: " $1; failed = 1 }
}

END {
  split("ogre monsta wanderer", games, " ")
  for (i = 1; i <= 3; i++) {
    printf "%-9s %d of %d statements\n", games[i], ran[games[i]], total[games[i]]
    if (!total[games[i]]) failed = 1
  }
  exit failed
}
