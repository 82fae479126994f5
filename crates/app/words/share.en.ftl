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
all-time = All time
place-number = { $number }.
left-out = { $count } more { $count ->
        [one] player is
       *[other] players are
    } not shown.
no-matches = No matches yet.
evening = The evening's results
evening-games = Games
evening-players = Records and rating changes
history = Recent matches
here = Here tonight
nobody-here = Nobody is here yet.
all-time-ratings = Ratings are over all seasons.
simulated = This league is simulated.
late = coming late
from-game = from game { $game }
until-game = leaves after game { $game }
