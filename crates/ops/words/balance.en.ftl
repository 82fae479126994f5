blue = Blue
red = Red
team = Team { $number }
lopsided = Lopsided: { $lanes }
lopsided-across = Lopsided, from the strongest team to the weakest: { $lanes }
lopsided-lane = { $role } ({ $points } tier points apart)
unfair = Warning: this gap is too wide for a fair game.
extremes = Warning: { $team } has both the strongest and the weakest players, so the game may be one-sided whatever the totals.
stacked = Warning: { $team } is a player short, and has nearly all of the best players to make up for it.
advice-extremes = Teams with a wider gap may be more alike.
advice-stacked = By totals, an extra player counts for a whole rating. With rolling substitutes, or ratings that do not start at 0, compare averages.
use-average-rules = The rules "{ $name }" do that.
write-average = For that, put compare = "average" in the rule set.
in-turns = No { $role } in { $teams }: take it in turns.
by-average = Compared by average: each total is that of { $count } players.
breaks = Breaks: { $rule }
optimal = No teams are fairer than the first split, counting totals, lanes and roles.
optimal-without-roles = No teams are fairer than the first split.
optimal-tonight = The first split is the fairest, given the earlier games.
optimal-over-guesses = The first split is the fairest only if the guesses hold: { $count ->
    [0] some tiers may have been misread.
    [one] one player has no tier.
    *[other] { $count } players have no tier.
    }
not-proved = These are the fairest teams found. There were too many ways to try them all.
as-chosen = These are the teams that were chosen. Others may be fairer.
none-fair = Warning: no fair split exists under these rules. Even the best is one-sided.
none-fair-found = Warning: no fair split was found. Even the best is one-sided.
autofill-needed = The listed roles do not fill the teams, so { $count ->
    [one] one player is
    *[other] { $count } players are
    } autofilled.
party-parted = The bench goes by turns, and parts { $sitting } from { $playing }.
party-gap = Keeping { $party } together widens the gap by about { $gap }.
party-lanes = Keeping { $party } together does not widen the gap, but lanes or roles fit less well.
party-autofills = Keeping { $party } together autofills { $count } more { $count ->
    [one] player
    *[other] players
    }.
parties-free = These parties make the teams no less fair: { $parties }.
evening-cost = The teams are less even than they could be, to follow on from the earlier games.
evening-and-wish-cost = The teams are less even than they could be, to follow on from the earlier games and to grant wishes.
optimal-with-wishes = The first split is the fairest, given the wishes.
wish-cost = Granting wishes makes the teams less even, by { $cost } points.
wish-together = { $name } with { $others }
wish-apart = { $name } apart from { $others }
wishes-granted = Wish granted: { $wishes }
wishes-refused = Wish not granted: { $wishes }
moved = Moved to keep the game fair: { $names }.
too-few-players = No split: the teams need { $needed } players, and only { $count } can play.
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
none-found = No valid split was found in the time allowed. One may still exist.
rule-party = { $names } share a team
rule-apart = { $names } are kept apart
rule-listed = { $names } plays only { $roles }
rule-pinned = { $names } is pinned to { $place }
rule-lane-limit = lane opponents are at most { $limit } tier points apart
spare-team = Of { $teams } teams, one has no opponent.
