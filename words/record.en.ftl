imported = Added { $matches } { $matches ->
        [one] match
       *[other] matches
    } and { $players } { $players ->
        [one] player
       *[other] players
    }.
imported-updates = Players updated: { $count }.
imported-repeats = Matches that the league already had: { $count }.
skipped = Skipped: { $reason }
restores-a-match = restore takes a void match's number. To bring back a backup: evenmatch league import { $text }
name-the-teams = For a date or places, name the teams with --blue and --red, or with --team.
recorded-before = That key has been used, so nothing new was recorded.
nothing-to-correct = Say what to change: --winner, --replace, --move, --date, --scores, --stats, --scoreboard, --note, or the teams.
two-scores = The score and --scores differ. Give one of them.
bad-move = "{ $text }" is not NAME=TEAM, such as Ash=red.

## Importing

would-import = Nothing was changed. Matches that it would add: { $matches }. Players: { $players }.
imported-details = Details added to match { $numbers }.
imported-corrections = Corrected: match { $numbers }.
plan = Nothing has been imported yet. The plan:
plan-new = New games: { $count }
plan-known = Already known: { $count }
plan-completing = Details added to match { $list }
plan-correcting = Corrections to match { $list }
plan-conflicts = In conflict: { $count }
plan-new-people = New people: { $list }
plan-matched = People matched: { $list }
people-in-doubt = These names may be players whom the league knows:
some-player = PLAYER
how-to-link = Add those flags, with another player's name where a guess is wrong, or --new-player NAME for someone new. --links accept takes every guess.
guessed-from = Those guesses are by the seats of match { $id }. To guess by another that fits ({ $others }), add --same GAME=MATCH.
guess-by-game = In { $game }, { $name } has the seat of { $player }.
planned-game = Game { $game } ({ $place })
file-line = { $file }, line { $line }
another-replay = a replay
may-be = may be { $game }
is-taken = This match is already paired with another row or replay. Choose it, and that one is checked again.
known-match = match { $number }
known-awaited = the game that awaits its result
known-planned = a game of another of these files
answer-same = It is { $game }, and the file is right
answer-awaited = It is { $game }
answer-keep = It is { $game }, and the league is right
answer-another = It is another game
answer-all = To answer the rest alike, give "all" in place of a number, as in --same all.
more-conflicts = Further games in conflict: { $count }.
ask-is-player = Is { $name } the player { $player }? Type y for yes, n for a new player, or another player's name. An empty line cancels.
ask-who = Who is { $name }? Type a player's name, or n for a new player. An empty line cancels.
ask-which = Type a number. An empty line cancels.
import-given-up = Nothing was imported.

## Undoing

would-undo = This would take back:
would-redo = This would make again:
go-ahead = Go ahead?
undone = Taken back (redo makes it again):
redone = Made again:
teams-moved-on = New teams have been made since, and record would give its result to them. If only the winner was wrong: evenmatch league restore { $number }, then correct { $number } --winner blue (or red)
