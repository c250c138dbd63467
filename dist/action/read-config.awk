# Splits one of k3s's config files into its top-level entries. The client parses the YAML; this only finds where each
# entry ends, so that the tokens can stay on the host. If it is in doubt, it prints nothing and exits with 1.
# want=facts: prints the file without tokens and comments. want=tokens, keys or data-dir: prints those.
function is_token(key) { return key ~ /^(t|token|agent-token|cluster-secret)$/ }
function add(text) { entry[count] = entry[count] text }

# Follows quotes and brackets through one line. They are special only where a value starts.
function scan(row,    i, c, ends_word) {
  if (!depth) after_quote = 0
  for (i = 1; i <= length(row); i++) {
    c = substr(row, i, 1)
    ends_word = substr(row, i + 1, 1) ~ /^[ \t]?$/
    if (quote) {
      if (quote == "\"" ? c == "\\" : substr(row, i, 2) == "''") c = c substr(row, ++i, 1)
      else if (c == quote) { quote = ""; after_quote = 1 }
    } else if (c == "#" && (!in_plain || i == 1 || substr(row, i - 1, 1) ~ /[ \t]/)) break
    else if (c == ":" && (ends_word || after_quote)) in_plain = after_quote = 0
    else if (depth && c ~ /[]},]/) {
      in_plain = after_quote = 0
      if (c != ",") depth--
      if (is_flow && depth == (c == ",")) { count++; continue }
    } else if (!in_plain && c !~ /[ \t]/) {
      if (c ~ /["']/) quote = c
      else if (c ~ /[[{]/) { if (!depth++ && is_flow) continue }
      else if (c ~ /[&!]/) { match(substr(row, i), /^[^] \t,}]+/); c = substr(row, i, RLENGTH); i += RLENGTH - 1 }
      else if (c ~ /[|>]/ && !depth) { in_block = in_plain = 1; parent = row ~ /^ *[|>]/ ? root : indent }
      else if (c !~ /[-?]/ || !ends_word) in_plain = 1
    }
    add(c)
  }
  add("\n")
}

# The text of a scalar, with a line for each of its lines.
function scalar(text) {
  gsub(/[ \t]*\\?\n[ \t\n]*(- +)?/, "\n", text)
  sub(/^[ \t\n[]*(- +)?([&!][^ \t\n]*[ \t\n]+)*([|>][-+0-9]*\n)?/, "", text)
  sub(/[] \t\n]+$/, "", text)
  if (text ~ /^\*/) return anchored[substr(text, 2)]
  return text ~ /^["']/ ? substr(text, 2, length(text) - 2) : text
}

BEGIN { count = 0; root = -1 }
NR == 1 { sub(/^\357\273\277/, "") }
{
  sub(/\r$/, "")
  # Other line breaks, and UTF-16.
  if (/\r|\302\205|\342\200[\250\251]/ || NR == 1 && /^[\376\377]/) in_doubt = 1
  if (/^(---|\.\.\.)([ \t]|$)/) {
    # k3s reads only the first document.
    if (root >= 0) exit
    $0 = substr($0, 4)
  }
  match($0, /^ */)
  indent = RLENGTH
  if (in_block && (indent > parent || /^[ \t]*$/)) { add($0 "\n"); next }
  in_block = 0
  # k3s accepts these lines at any indentation, and stricter parsers do not.
  if (quote || depth) { add(sprintf("%" (root + 1) "s", "")); scan($0); next }
  if (/^[ \t]*(#|$)/ || root < 0 && /^%/) { add("\n"); next }
  if (root < 0) { root = indent; is_flow = /^ *[{]/ }
  if (indent <= root && !/^ *[-:]([ \t]|$)/) { count++; in_plain = 0 }
  if (/^ *[-:]([ \t]|$)/) in_plain = 0
  scan($0)
}

END {
  if (quote || depth) in_doubt = 1
  for (i = 0; i <= count; i++) {
    if (entry[i] ~ /^[ \t\n]*$/) continue
    if (!match(entry[i], /^[ \t\n]*(\?[ \t\n]+)?["']?[-A-Za-z0-9_.+< ]+["']?[ \t\n]*:/)) { in_doubt = 1; continue }
    key[i] = substr(entry[i], 1, RLENGTH - 1)
    rest = substr(entry[i], RLENGTH + 1)
    gsub(/[ \t\n?"'+]/, "", key[i])
    value[i] = scalar(rest)
    if (match(rest, /^[ \t\n]*(![^ \t\n]*[ \t\n]+)?&[^ \t\n]+/)) {
      name = substr(rest, 1, RLENGTH)
      sub(/^[^&]*&/, "", name)
      anchored[name] = value[i]
      owner[name] = i
    }
    if (is_token(key[i])) {
      withheld[i] = 1
      # An alias leads to the entry that really has the token.
      for (; match(rest, /(^|[[ \t\n,])\*[-A-Za-z0-9_]+/); rest = substr(rest, RSTART + RLENGTH)) {
        name = substr(rest, RSTART, RLENGTH)
        sub(/^[^*]*\*/, "", name)
        if (name in owner) withheld[owner[name]] = 1
        else if (index(earlier, "&" name)) in_doubt = 1
      }
    } else if (rest ~ /[ \t\n{,"'](agent-)?token\+?["']?[ \t\n]*:/) in_doubt = 1
    earlier = earlier entry[i]
  }

  if (want == "facts" && in_doubt) exit 1
  if (want == "facts" && is_flow) printf "{"
  for (i = 0; i <= count; i++) {
    if (want == "tokens" && i in withheld || want == "data-dir" && key[i] ~ /^(d|data-dir)$/) print value[i]
    if (want == "keys") print key[i]
    if (want != "facts") continue
    # Its line breaks stay, so that an error has the right line number.
    if (i in withheld) gsub(/[^\n]/, "", entry[i])
    printf "%s%s", entry[i], (is_flow && entry[i] ~ /[^ \t\n]/ ? "," : "")
  }
  if (want == "facts" && is_flow) print " }"
}
