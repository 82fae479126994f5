waiting = Waiting { $seconds } s before asking Riot again.
nobody-fetched = Nobody was updated.
fetched-headings = Player | Account | Solo rank | Tier | Champions
