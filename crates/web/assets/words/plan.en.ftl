continue = Continue
reading-files = Reading the files…
plan-title = What the import will do
plan-import = Import
plan-ready = Nothing is saved until you press Import.
plan-has-questions = Check the answers and press Continue to see the plan that they give. Nothing is saved yet.
plan-changed = The league has changed, or an answer no longer fits, so nothing was imported. This is the plan as it now stands.
not-listed = And { $count } more
file-line = { $file }, line { $line }

## People

who-is-who = Who are these?
about-who-is-who = A suggestion goes by the seat and the spelling. Choose a player who is already taken, and the two names trade players.
which-game-is-it = Several games fit, and the names follow the seats of one. Which game is it?
a-new-player = A new player
choose-one = Choose…
choose-who = Choose who { $name } is.
other-sides = The teams sat on the other sides
rest-are-new = The rest are new players
names-first = The games depend on who is who. They are shown when you continue.
people-new = Names new to the league: { $count }
people-matched = Names matched to players: { $count }
players-to-add = Players to be added: { $count }
players-to-update = Players whose tier, roles or partners change: { $count }

## Games

games-new = New games: { $count }
games-completing = Games that add to a match: { $count }
games-correcting = Games that correct a match: { $count }
games-known = Games already known: { $count }
games-skipped = Left out
games-in-conflict = { $count ->
        [one] Does the league have this game already?
       *[other] Does the league have these { $count } games already?
    }
in-the-file = In the file
displaced-replay = The replay that the match had before
known-match = Match { $number }
known-awaited = The game awaiting its result
known-planned = The game in another of these files
is-taken = This match is already paired with another row or replay. Choose it, and that one is checked again.
answer-same = { $game }: the same game, and the file is right
answer-keep = { $game }: the same game, and it stays as it is
answer-awaited = It is the awaited game: record it from the file
answer-another = It is another game: add it
answer-alike = For all:
answer-games = Say of each game whether the league has it already.
all-same = The file is right
all-keep = The league is right
all-another = They are other games

## What was done

imported-nothing = Nothing new.
imported-details = { $count ->
        [one] Added the details to match { $number }.
       *[other] Added the details to { $count } matches.
    }
imported-corrections = { $count ->
        [one] Corrected match { $number }.
       *[other] Corrected { $count } matches.
    }
imported-updates = { $count ->
        [one] Updated { $count } player.
       *[other] Updated { $count } players.
    }
imported-names = { $count ->
        [one] Matched { $count } name to a player.
       *[other] Matched { $count } names to players.
    }
