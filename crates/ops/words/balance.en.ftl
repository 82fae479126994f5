blue = Blue
red = Red
team = Team { $number }
lopsided = Lopsided: { $lanes }
lopsided-across = Lopsided, from the strongest team to the weakest: { $lanes }
lopsided-lane = { $role } ({ $points } tier points apart)
unfair = Warning: this gap is too wide for a fair game.
breaks = Breaks: { $rule }
optimal = Proved best: no valid split costs less than the first.
optimal-tonight = Proved best, given the earlier games.
not-proved = Best found, not proved best: it costs { $cost }, and no split can cost less than { $bound }.
none-fair = Warning: no fair split exists under these rules. Even the best has a gap of { $gap }.
none-fair-found = Warning: no fair split was found. The best has a gap of { $gap }.
autofill-needed = The listed roles do not fill the teams, so { $count ->
    [one] one player is
    *[other] { $count } players are
    } autofilled.
party-gap = The party { $party } costs { $gap } of gap ({ $cost } of cost in all).
party-lanes = The party { $party } costs no gap, but { $cost } in lanes and roles.
party-autofills = The party { $party } costs { $count } more autofilled { $count ->
    [one] player
    *[other] players
    }.
parties-free = Parting one of these would gain nothing: { $parties }.
evening-cost = Following on from the earlier games adds { $cost } to the cost.
moved = Moved to keep the game fair: { $names }.
too-few-players = No split: the teams need { $needed } players, and only { $count } can play. For smaller teams, use the rule set "plain".
too-many-must-play = No split: { $count } players must play, and there are { $seats } seats.
none-for-roles = No valid split: nobody lists { $roles }, and { $seats } are needed.
too-few-for-roles = No valid split: only { $count ->
    [one] one player lists
    *[other] { $count } players list
    } { $roles } ({ $names }), and { $seats } are needed.
too-many-for-roles = No valid split: { $count } players can take nothing but { $roles } ({ $names }), and there are { $seats } such seats.
cannot-all-hold = No valid split: { $count ->
    [one] this rule cannot hold.
    *[other] these rules cannot all hold.
    }
none-found = No valid split was found within the budget. One may still exist.
rule-party = { $names } share a team
rule-apart = { $names } are kept apart
rule-listed = { $names } plays only { $roles }
rule-pinned = { $names } is pinned to { $place }
rule-lane-limit = lane opponents are at most { $limit } tier points apart
spare-team = Of { $teams } teams, one has no opponent.
