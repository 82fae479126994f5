measure-points = Points
measure-rating = Rating
measure-wins = Wins
measure-3-1-0 = Points
score-difference = Diff
games-needed = { $count ->
        [one] { $count } more game
       *[other] { $count } more games
    } to be ranked
absent = absent
last-played-on = Last played on { $day }
hide-absent = Hide the absent ({ $count })
about-min-games = It takes { $count } games to be ranked.
about-table-points = Points change only in your own games. A win gives 20 and a loss takes 20, give or take up to 12 toward your rating, which comes from this league's results alone and is not Riot's MMR.
about-table-rating = Rating comes from this league's results alone, and is not Riot's MMR.
about-table-wins = Ranked by wins. Score difference breaks ties.
about-table-3-1-0 = A win gives 3 points and a draw 1. Score difference breaks ties.
can-switch-ranking = In Settings you can rank by points instead, which change only in a player's own games.
not-played-in = No matches in { $season }.
match-by-match = Match by match
match-heading = Match
reason = Why
change = Change
all-matches = Show all { $count }
vote-for-mvp = Vote for the MVP
your-mvp = Your MVP: { $nominee }
nominee = { $name } ({ $count ->
        [one] { $count } vote
       *[other] { $count } votes
    })
mvp-times = { $count ->
        [one] Once
       *[other] { $count } times
    }
the-table = The table
rank-by = Rank by
rank-by-points = Points (recommended)
rank-by-rating = Rating
rank-by-wins = Wins
rank-by-3-1-0 = 3 for a win, 1 for a draw
min-games = Games needed to be ranked
no-min-games = None, or 5 once you switch
about-switching = This league ranks by rating, as it always has. Switching works the table out again from the same matches, and you can switch back.
save-table = Apply
export-period = Period of the CSV files
