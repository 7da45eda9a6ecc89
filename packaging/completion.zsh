#compdef mesquite
# The program names commands, options and games, and the shell adds files.
compadd -- ${(f)"$(${~words[1]} --complete "${(@)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"}
[[ $PREFIX == -* ]] || _files
