searching = Best cost so far: { $cost }. Ctrl-C stops and prints it.
interrupted = The search was stopped. This is the best that it had found.
roster-headings = Line | Name | Tier | Main role | Other roles
unread-line = Line { $line } was not read ({ $source }): { $message }

rules-lol = League of Legends: close totals, close lanes and main roles, with autofill (the default)
rules-lol-strict = League of Legends: the smallest gap, with no autofill and no lopsided lane
rules-teammatch = Scores on your own scale, with a bonus by role
rules-aram = League of Legends ARAM: five a side, no roles
rules-overwatch = 1 tank, 2 damage, 2 support, with a rank per role
rules-valorant = Five a side, no roles
rules-plain = Any game: a number per player, and teams of any size
rules-plain-average = As plain, but uneven teams are compared by their average
rules-football = Any turnout, with a keeper a side where there is one
rules-football-average = As football, but by average, for rolling substitutes
rules-your-own = To make your own: evenmatch rules lol > mine.toml, edit it, and balance with --rules mine.toml
