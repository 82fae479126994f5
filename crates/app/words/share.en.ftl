match = Match { $number }
side-won = { $side } won
drawn = Draw
void = Void
won = Won
drew = Drew
lost = Lost
place = Place { $rank }
list-number = { $number }.
game-number = { $number }.
match-number = Match { $number }:
deleted-player = (deleted)
wins-losses = { $wins }W { $losses }L
wins-draws-losses = { $wins }W { $draws }D { $losses }L
matches = { $count } { $count ->
        [one] match
       *[other] matches
    }
players = { $count } { $count ->
        [one] player
       *[other] players
    }
standings = Standings
place-number = { $number }.
left-out = { $count } more { $count ->
        [one] player is
       *[other] players are
    } not shown.
no-matches = No matches yet.
evening = The evening's results
evening-games = Games
evening-series = Series winners
evening-points = Records and points
evening-ratings = Records and rating changes
evening-records = Records
evening-3-1-0 = Records and points (3-1-0)
history = Recent matches
here = Here tonight
nobody-here = Nobody is here yet.
mvp = MVP: { $names }
not-ranked = Not ranked yet (it takes { $count } games)
games-needed = { $count } to go
score-difference = diff { $difference }
absent = absent
absent-hidden = { $count } absent { $count ->
        [one] player is
       *[other] players are
    } hidden.
simulated = This league is simulated.
late = coming late
from-game = from game { $game }
until-game = leaves after game { $game }
times-mvp = MVP ×{ $count }
roles = Roles
champions = Champions
