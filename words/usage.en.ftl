# clap words the other usage errors in English itself.
missing-command = Choose a command.
