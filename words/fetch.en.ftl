waiting = Waiting { $seconds } s before asking Riot again.
unfinished = Riot stopped answering, so only a part was fetched.
nobody-fetched = Nobody was updated.
fetched-headings = Player | Account | Solo rank | Tier | Champions
