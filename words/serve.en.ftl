cannot-listen = Cannot listen on { $address }: { $reason }. Choose another port with --listen.
listening = evenmatch is at http://{ $address } with its data in { $location }
organiser-address = To open it as the organiser of every league: { $url }
keep-open = Keep this window open while you use evenmatch, and close it to stop. For the commands: evenmatch --help
already-running = evenmatch is already running, and has been opened in your browser.
running-but-silent = evenmatch is already running, but does not answer. Close its window, and start it again.
no-browser = No browser could be opened. Open the address above yourself.
press-enter = Press Enter to close.

