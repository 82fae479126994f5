tier = Tier: { $tier }
no-tier = No tier, so the middle of the league
adjustment = The organiser's adjustment
no-results = Results: no games yet
results-of-others = Results: no games yet, so as others with such a start have done
results = Results of { $count ->
        [one] 1 game
       *[other] { $count } games
    }: their teams did { $way ->
        [up] better than expected
        [down] worse than expected
       *[level] as expected
    }
scoreboards-off = Scoreboards: turned off in this league
no-scoreboards = Scoreboards: none to learn from yet
scoreboards = Scoreboards of { $count ->
        [one] 1 game
       *[other] { $count } games
    }: { $way ->
        [up] better than expected beside their teammates
        [down] worse than expected beside their teammates
       *[level] nothing to add so far
    }
tier-change = Their tier was set after those games, and already includes this much
pool = Champion pool: { $way ->
        [up] wide, so hard to ban out
       *[down] narrow, so easy to ban out
    }
unsure = Not sure yet: probably between { $low } and { $high }. More games will narrow it.
fairly-sure = Fairly sure: probably between { $low } and { $high }.
sure = Quite sure: probably between { $low } and { $high }.
plays-like = Plays far { $way ->
        [up] above
       *[down] below
    } { $tier }, more like { $suggested }. Teams already allow for it.
