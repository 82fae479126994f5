cup-heading = { $title } (number { $number }, seed { $seed })
no-cups = No draft, auction or cup yet. Begin with: evenmatch league draft start
team-count = { $count } teams
phase-forming = forming teams
phase-formed = teams are ready
phase-playing = being played
links-made = Send each captain their own link. It is shown only once.
picture-saved = Saved the picture as { $path }.

## Teams
total = total { $total }
worth = worth { $worth }
within-cap = worth { $worth } of { $cap }
over-cap = worth { $worth }, which is { $excess } over the cap of { $cap }
purse = { $left } of { $budget } left
needs = needs { $roles }
open-seats = { $count } to come
captain = captain
off-role = off-role
autofill = autofill
without-team = Without a team:
gap = a gap of { $gap }
gap-and-chances = a gap of { $gap }, { $first } to { $second }
with-autofills = { $count ->
        [0] { $measures }
        [one] { $measures } (1 autofill)
       *[other] { $measures } ({ $count } autofills)
    }
now = The teams have { $fairness }.
now-unfair = The teams are lopsided, with { $fairness }.
best-trade = The trade that helps most: { $names }, for { $fairness }. To make it: evenmatch league { $command } trade
then-play =
    To play tonight: evenmatch league { $command } play
    To draw a bracket: evenmatch league cup start

## Drafts and auctions
to-pick = Still to pick:
fairest-possible = The fairest game still possible has { $fairness }, with these picks:
fairest-found = The fairest finish that a quick search found has { $fairness }, with these picks:
turns =
    To pick: { $turns }
    Next: evenmatch league draft pick NAME
to-come = Still to come, with strength and guide price:
unsold = unsold
up = Up now: { $player }. Guide price { $price }.
up-again = Up for the last time: { $player }. Guide price { $price }.
standing-bid = { $team } has bid { $bid }.
bidder = { $number }. { $team } (up to { $most })
bidders = Can bid { $least } or more: { $teams }.
no-bidders = No other team can bid.
then-bid = Next: evenmatch league auction bid TEAM AMOUNT, sell or pass

## Brackets
next-game = game { $game } ({ $series })
champions-used = used: { $champions }
other-match = to count match { $number }: record --match { $number }
walkover = walkover
group-headings = Won | Drawn | Lost | Games | Points
scored-group-headings = Won | Drawn | Lost | Score | Points
ahead-head-to-head = ahead by head to head
ahead-on-games = ahead by game difference
ahead-on-goals = ahead by score difference
ahead-on-seed = ahead by seed
title-chances = Chance to win the cup:
final-places = Final places:
place = No. { $place }
champion = Winner: { $team }
then-record = After a game: evenmatch league cup record TEAM
