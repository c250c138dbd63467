# Reads the output of "systemctl cat" as systemd does, with the environment files that it names.
# want=facts: prints "argument WORD", "variable SETTING=VALUE" and "unreadable FILE<tab>REASON", and no token.
# want=tokens: prints the tokens. want=layout: prints "NAME PATH" for config-file, data-dir and default-data-dir.
# want=kind: prints "node" if the unit starts a k3s server or agent, even through a shell, or "maybe" if its subcommand is unknown.
BEGIN {
  count = split("URL=server TOKEN_FILE=token-file AGENT_TOKEN_FILE=agent-token-file NODE_NAME=node-name DATA_DIR=data-dir" \
    " SELINUX=selinux DEBUG=debug LB_SERVER_PORT=lb-server-port RESOLV_CONF=resolv-conf CLUSTER_INIT=cluster-init" \
    " SUPERVISOR_PORT=supervisor-port APISERVER_PORT=apiserver-port APISERVER_BIND_ADDRESS=apiserver-bind-address" \
    " KUBECONFIG_OUTPUT=write-kubeconfig KUBECONFIG_MODE=write-kubeconfig-mode KUBECONFIG_GROUP=write-kubeconfig-group" \
    " SYSTEM_DEFAULT_REGISTRY=system-default-registry VPN_AUTH_FILE=vpn-auth-file VPN_AUTH=vpn-auth" \
    " DATASTORE_ENDPOINT=datastore-endpoint", pairs, " ")
  for (i = 1; i <= count; i++) { split(pairs[i], pair, "="); SETTING["K3S_" pair[1]] = pair[2] }
  getline hostname <"/proc/sys/kernel/hostname"
  SPECIFIER["H"] = SPECIFIER["l"] = hostname
  sub(/\..*/, "", SPECIFIER["l"])
  SPECIFIER["N"] = SPECIFIER["p"] = unit
  SPECIFIER["n"] = unit ".service"
  count = split("%=% i= I= E=/etc S=/var/lib t=/run L=/var/log C=/var/cache h=/root u=root", pairs, " ")
  for (i = 1; i <= count; i++) SPECIFIER[substr(pairs[i], 1, 1)] = substr(pairs[i], 3)
  count = split("a \a b \b f \f n \n r \r t \t v \v", pairs, "[ ]")
  for (i = 1; i < count; i += 2) ESCAPE[pairs[i]] = pairs[i + 1]
  ESCAPE["s"] = " "
}

function trim(text) { sub(/^[ \t\r]+/, "", text); sub(/[ \t\r]+$/, "", text); return text }
function unreadable(file, reason) { if (want == "facts") print "unreadable " file "\t" reason }
function quoted(text) { gsub(/'/, "'\"'\"'", text); return "'" text "'" }
# A fact takes one line.
function encoded(text) { gsub(/%/, "%25", text); gsub(/\n/, "%0A", text); gsub(/\r/, "%0D", text); return text }

function character(digits, base,    i, code) {
  for (i = 1; i <= length(digits); i++) code = code * base + index("0123456789abcdef", tolower(substr(digits, i, 1))) - 1
  return sprintf("%c", code)
}

# Fills words, and returns their number. The value of a variable has quotes, but no C escapes.
function split_words(text, words, has_escapes,    count, i, c, quote, in_word) {
  for (i = 1; i <= length(text); i++) {
    c = substr(text, i, 1)
    if (!quote && c ~ /[ \t\r\n]/) { in_word = 0; continue }
    if (!in_word) { words[++count] = ""; in_word = 1 }
    if (c == "\\") {
      c = substr(text, ++i, 1)
      if (has_escapes) {
        if (c in ESCAPE) c = ESCAPE[c]
        else if (c == "x") { c = character(substr(text, i + 1, 2), 16); i += 2 }
        else if (c ~ /[0-3]/) { c = character(substr(text, i, 3), 8); i += 2 }
        else if (c ~ /[uU]/) unreadable(unit ".service", "it has a Unicode escape")
        else if (c !~ /["'\\]/) c = "\\" c
      }
    } else if (quote ? c == quote : c ~ /["']/) { quote = quote ? "" : c; continue }
    words[count] = words[count] c
  }
  if (quote && has_escapes) unreadable(unit ".service", "a quote is not closed")
  return count
}

function with_specifiers(text,    done, at, c) {
  while ((at = index(text, "%"))) {
    c = substr(text, at + 1, 1)
    if (!(c in SPECIFIER) && c ~ /[A-Za-z]/) unreadable(unit ".service", "it has a % specifier that nodepool does not know")
    done = done substr(text, 1, at - 1) (c in SPECIFIER ? SPECIFIER[c] : "%" c)
    text = substr(text, at + 2)
  }
  return done text
}

function with_variables(text,    done) {
  while (match(text, /\$(\$|[{][A-Za-z0-9_]+[}])/)) {
    done = done substr(text, 1, RSTART - 1) (RLENGTH == 2 ? "$" : env[substr(text, RSTART + 2, RLENGTH - 3)])
    text = substr(text, RSTART + RLENGTH)
  }
  return done text
}

function read_variables(text,    name, value, blanks, i, c, quote, is_bare) {
  while (match(text, /(^|\n)[ \t]*[A-Za-z0-9_]+[ \t]*=/)) {
    name = substr(text, RSTART, RLENGTH - 1)
    gsub(/[ \t\n]/, "", name)
    value = blanks = quote = is_bare = ""
    for (i = RSTART + RLENGTH; i <= length(text); i++) {
      c = substr(text, i, 1)
      if (!quote && c == "\n") break
      if (!quote && c ~ /[ \t\r]/) { if (is_bare) blanks = blanks c; continue }
      if (quote ? c == quote : (!is_bare && c ~ /["']/)) { quote = quote ? "" : c; continue }
      if (c == "\\" && quote != "'") {
        c = substr(text, ++i, 1)
        if (c == "\n") c = ""
        else if (quote && c !~ /["\\`$]/) c = "\\" c
      }
      if (!quote) is_bare = 1
      value = value blanks c
      blanks = ""
    }
    env[name] = value
    text = substr(text, i)
  }
}

# A file behind a folder that cannot be entered may exist, so it is listed too.
function read_environment_files(pattern,    list, file, text, row, status) {
  sub(/^-/, "", pattern)
  list = "IFS= p=" quoted(pattern) "; for f in $p; do d=$f; until [ -e \"${d:=/}\" ]; do d=${d%/*}; done;" \
    " if [ -s \"$f\" ] || { [ -d \"$d\" ] && [ ! -x \"$d\" ]; }; then printf '%s\\n' \"$f\"; fi; done"
  while (pattern ~ /^\// && (list | getline file) > 0) {
    text = ""
    while ((status = (getline row <file)) > 0) text = text row "\n"
    close(file)
    if (status < 0) unreadable(file, "variables")
    read_variables(text)
  }
  close(list)
}

function read_command(    words, count, prefix, i, parts, total, j) {
  count = split_words(command, words, 1)
  match(words[1], /^[-@:+!]*/)
  prefix = substr(words[1], 1, RLENGTH)
  args[argc = 1] = with_specifiers(substr(words[1], length(prefix) + 1))
  for (i = prefix ~ /@/ ? 3 : 2; i <= count; i++) {
    words[i] = with_specifiers(words[i])
    if (prefix ~ /:/) args[++argc] = words[i]
    else if (words[i] !~ /^\$[A-Za-z0-9_]+$/) args[++argc] = with_variables(words[i])
    else {
      total = split_words(env[substr(words[i], 2)], parts, 0)
      for (j = 1; j <= total; j++) args[++argc] = parts[j]
    }
  }
}

function subcommand(words, at,    i) {
  for (i = at + 1; words[i] ~ /^-/; i++) if (words[i] ~ /^--?(data-dir|d|config|c)$/) i++
  return words[i]
}

function starts_node(words, at) { return words[at] ~ /(^|\/)k3s$/ && subcommand(words, at) ~ /^(server|agent);?$/ }

# A watchdog may mention "k3s server" too, so only the binary's path or a command of a shell's script counts.
function kind(    at, count, words) {
  for (at = 1; at <= argc; at++) if ((at == 1 || args[at] ~ /bin\/k3s$/) && starts_node(args, at)) return "node"
  if (args[1] ~ /(^|\/)(ba|da)?sh$/) count = split_words(args[argc], words, 0)
  for (at = 1; at <= count; at++) if ((at == 1 || words[at - 1] ~ /^exec$|[;&|]$/) && starts_node(words, at)) return "node"
  # The subcommand may be in an environment file that only root can read.
  return args[1] ~ /(^|\/)k3s$/ && subcommand(args, 1) == "" && command ~ /[$]/ ? "maybe" : ""
}

function read_line(row,    at, key, value) {
  if (row ~ /^\[/) section = row
  if (section != "[Service]" || !(at = index(row, "="))) return
  key = trim(substr(row, 1, at - 1))
  value = trim(substr(row, at + 1))
  # An empty value resets a list.
  if (key == "ExecStart") command = value
  if (key == "Environment") assignments = value == "" ? "" : assignments " " value
  if (key == "UnsetEnvironment") removals = value == "" ? "" : removals " " value
  if (key == "EnvironmentFile") { if (value == "") file_count = 0; else files[++file_count] = with_specifiers(value) }
}

{ sub(/\r$/, "") }
/^[ \t]*[#;]/ { next }
match($0, /\\+$/) && RLENGTH % 2 { continued = continued substr($0, 1, length($0) - 1) " "; next }
{ read_line(trim(continued $0)); continued = "" }

END {
  # The end of the file ends a continued line too.
  read_line(trim(continued))
  count = split_words(assignments, words, 1)
  for (i = 1; i <= count; i++)
    if ((at = index(words[i], "="))) env[substr(words[i], 1, at - 1)] = with_specifiers(substr(words[i], at + 1))
  for (i = 1; i <= file_count; i++) read_environment_files(files[i])
  count = split_words(removals, words, 1)
  for (name in env) for (i = 1; i <= count; i++) if (words[i] == name || words[i] == name "=" env[name]) env[name] = ""
  if (command == "") { unreadable(unit ".service", NR ? "it has no ExecStart" : "denied"); exit }
  read_command()
  if (want == "kind") { print kind(); exit }
  # A wrapper's arguments may hold a token anywhere.
  if (args[1] !~ /(^|\/)k3s$/) {
    unreadable(unit ".service", "it starts k3s through another program")
    if (want != "tokens") exit
    gsub(/["']/, " ", command)
    argc = split(command, args, " ")
  }

  for (i = 1; i <= argc; i++) {
    name = args[i]
    value = (at = index(name, "=")) ? substr(name, at + 1) : args[i + 1]
    sub(/=.*/, "", name)
    if (name ~ /^--?(t|token|agent-token|cluster-secret)$/) {
      if (want == "tokens") print value
      if (!at) i++
      continue
    }
    if (name ~ /^(--config|-c)$/ && config_file == "") config_file = value
    if (name ~ /^--?(data-dir|d)$/) data_dir = value
    if (want == "facts") print "argument " encoded(args[i])
  }
  if (env["K3S_CONFIG_FILE"] != "") config_file = env["K3S_CONFIG_FILE"]
  if (config_file !~ /^(\/|$)/) { unreadable(unit ".service", "its config file is not an absolute path"); config_file = "" }
  if (want == "tokens") print env["K3S_TOKEN"] "\n" env["K3S_AGENT_TOKEN"]
  if (want == "layout")
    print "config-file " encoded(config_file) "\ndata-dir " encoded(data_dir) "\ndefault-data-dir " encoded(env["K3S_DATA_DIR"])
  if (want == "facts")
    for (name in SETTING)
      if (env[name] != "") print "variable " SETTING[name] "=" (name ~ /_(AUTH|ENDPOINT)$/ ? "set" : encoded(env[name]))
}
