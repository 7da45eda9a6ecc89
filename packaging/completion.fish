# The program names commands, options and games, and the shell adds files.
complete -c mesquite -a '(mesquite --complete (commandline -opc)[2..] (commandline -ct | string collect -a))'
