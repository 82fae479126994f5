## Names
title-draft = Draft { $number }
title-auction = Auction { $number }
title-cup = Cup { $number }
team-of = Team { $captain }
team-number = Team { $number }
table = Table
group = Group { $letter }
round = Round { $round }
group-round = { $group }, round { $round }
upper-round = Upper round { $round }
upper-final = Upper final
lower-round = Lower round { $round }
lower-final = Lower final
last-teams = { $teams ->
        [4] Semi-finals
        [8] Quarter-finals
       *[other] Round of { $teams }
    }
third-place = Third place
final = Final
second-final = Second final, if needed
winner-of = Winner of { $fixture }
loser-of = Loser of { $fixture }
place-in = { $group }, place { $place }
fixture-label = { $best_of ->
        [1] Fixture { $fixture }
       *[other] Fixture { $fixture } · { $series }
    }
champion = Winner: { $team }
place = No. { $place }
final-places = Final places
title-chances = Chance to win the cup
table-headings = W-D-L | Games | Points
scored-headings = W-D-L | Score | Points
tie-breaks = Level on points: head to head, game difference, score difference, seed.

## Steps
move-called = { $name } is up.
move-bid = { $team } bid { $amount }.
move-unsold = { $name } went unsold.
move-picked = { $team } picked { $name }.
move-sold = { $name } went to { $team } for { $price }.
move-traded = { $name } and { $other } changed places.
undone = Taken back: { $step }
given-away = Nobody bid twice over, and the teams need this player. They go to { $team } for the lowest bid.
captains-proposed = Proposed as captains, for the fairest teams: { $names }.
spare-players = { $count ->
        [one] One player
       *[other] { $count } players
    } will be left without a team.
odd-series = A fixture that needs a winner is best of { $count }.
new-players = New to the league: { $names }.
taken-from-file = Match { $number } came from a file and is this game, so it now counts for the cup.

## Corrections
would-unsettle = This would unsettle later results:
now-between = Fixture { $fixture } ({ $round }) becomes { $one } against { $other }.
now-skipped = Fixture { $fixture } ({ $round }) is no longer needed.
match-unsettled = Match { $number } ({ $one } against { $other }, in fixture { $fixture }) no longer counts for the cup. It stays in the league's history.
walkover-unsettled = The walkover of { $one } against { $other }, in fixture { $fixture }, no longer counts.
no-longer-champion = { $team } is no longer the winner of the cup.

## Refusals
no-such-cup = There is no draft, auction or cup "{ $name }".
no-cup-yet = This league has no cup yet.
no-draft-yet = No draft has been started.
no-auction-yet = No auction has been started.
which-cup = Several could be meant.
too-many-cups = A league keeps { $limit } drafts, auctions and cups at most. Delete an old one.
no-such-team = No team is called "{ $name }", or has such a player. The teams: { $teams }.
cup-changed = Something else was done meanwhile, so this was not. Look again.
bad-amount = An amount is a number from 0 to { $limit }.
wrong-size = Team { $number } has { $count } players, and this game needs { $size }.
role-twice = Team { $number } has too many players on { $role }.
in-two-teams = { $name } is in two teams.
name-of-another = "{ $name }" would be taken for another team.
unpriced = The table has no price for: { $names }. Add their tiers to it, or a row "Unranked" for those who have none.
over-cap = Over the cap of { $cap }: { $teams }.
only-for-drafts = Only a draft has an order of picks.
only-for-auctions = Only an auction has a budget and a step.
only-with-prices = A table of prices is for an auction, or for teams that are made by hand.
only-by-hand = A cap and a list of teams are for teams that are made by hand.
not-by-hand = Teams that are made by hand already say who plays, and in how many teams.
nobody-entered = Nobody takes part. Give a roster, or fill tonight's list first.
captain-absent = { $name } is named as a captain, and is not among those who take part.
captain-without-team = { $name } is named as a captain, and has no team or shares one with another captain.
bad-budget = A budget of { $budget } does not go with a step of { $step }. It must be { $size } to { $most } steps.
not-a-draft = These teams are not made by a draft.
not-an-auction = These teams are not made by an auction.
teams-full = Every team is full.
teams-not-full = The teams are not full yet.
bracket-drawn = The bracket is drawn, so a team changes only by a substitute.
no-bracket = The bracket has not been drawn yet.
has-results = The bracket has results. Remove them first.
no-moves = There is no pick, bid or trade to take back.
not-entered = { $name } does not take part.
taken = { $name } is in { $team } already.
has-no-team = { $name } has no team.
needed = The teams cannot be filled without { $name }. Put a substitute in their place.
level-score = A level score in a table is a draw. Record it as one, or leave the score out.
play-the-bracket = These teams have a bracket. Record their games in it.
seat-to-fill = { $name } has been deleted or merged, and cannot take their seat. Put a substitute in their place.
both-in-cup = { $name } and { $other } both take part in "{ $cup }". First withdraw one of them there, or put in a substitute.
same-team = A trade needs players of two different teams, or one without a team.
is-captain = { $name } is a captain, and stays with their team.
no-captain = { $team } has no captain.
no-trade = No trade makes these teams fairer.
out-of-turn = It is the turn of { $team }.
not-your-team = Only that team's captain or an organiser can do this.
which-team = Say which team bids.
another-lot = The bid came too late: { $name } is up now.
team-and-amount = Give both the team and the amount, or neither.
team-full = { $team } is full.
bid-too-low = The next bid is at least { $least }.
bid-too-high = { $team } can bid { $most } at most, to have enough for every seat.
own-bid = { $team } has the highest bid.
roles-unfilled = If { $team } took { $name }, a team could no longer fill its roles.
no-bid = Nobody has bid. Name a team and an amount, or pass.
bid-stands = { $team } has bid. Sell, or take the bid back first.
only-for-groups = The number of groups, and of teams that go on, is only for groups into a bracket.
third-is-known = This kind of bracket finds its third place by itself.
seeded-twice = A team is seeded twice.
bad-groups = These teams make 1 to { $most } groups.
bad-advance = { $least } to { $most } teams can go on from each group.
winner-or-match = Give either the team that won or a match. A walkover or a match takes no score and no draw.
winner-or-remove = Name the team that really won, or either team of a draw, or else have the result removed.
walkover-has-no-score = A walkover has no score and no draw. Remove it, and record the game.
no-such-fixture = The fixtures are numbered 1 to { $count }.
no-such-cup-game = { $count ->
        [0] Fixture { $fixture } has no result yet.
       *[other] The games of fixture { $fixture } are numbered 1 to { $count }.
    }
fixture-decided = Fixture { $fixture } is decided. Correct it if that is wrong.
fixture-not-ready = The teams of fixture { $fixture } are not known yet.
another-game = Fixture { $fixture } has moved on, and its next game is game { $next }. Nothing was recorded.
nothing-to-play = No such fixture can be played now by: { $teams }.
which-fixture = That team has several fixtures to play.
not-in-fixture = { $team } did not play in fixture { $fixture }.
not-their-match = Match { $number } was not between the teams of an open fixture.
counts-already = Match { $number } counts for fixture { $fixture } already.
file-disagrees = A file has brought match { $number } between these teams tonight, with another result.
