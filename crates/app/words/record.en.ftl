too-many-to-import = One import may have { $limit } players. Import the files in parts, or from the command line.
neither-sheet-nor-roster = This does not read as results, and may not be a roster either.
aram-elsewhere = An ARAM game counts only in a league with the aram rule set.
held-back = This looks like match { $number }, with some players under other names.
held-back-awaited = This looks like the game that awaits its result, with some players under other names.
as-results = If it has results: { $fault }
read-as-before = Read as an earlier sheet with this header was: { $answers }. A new answer replaces that.
step-reading = Remembered how a sheet is read.
answered-twice = "{ $text }" is in two answers.
game-in-future = Line { $line }: { $date } is in the future.
looks-like = { $name } is taken for a new player, but is spelt much like { $player }.
not-in-the-files = No file of this import has the name "{ $name }".
only-figures = These figures follow from the matches, so there is nothing in them to import.
not-a-figure = "{ $text }" is not a number, as "{ $name }" must be.
not-a-count = "{ $text }" is not a whole number from 0 up, as "{ $name }" must be.
statistic-twice = One player's line gives "{ $name }" twice, the second time as "{ $text }".
two-rows = { $name } has two rows in the scoreboard, on lines { $first } and { $line }.
seats-without-a-line = Still without a line of the scoreboard: { $names }.
scores-not-taken = "{ $header }" was not kept as the teams' scores: it lacks a team, or goes against the match's result or scores.
before-season = Games dated just before the season { $season } began, and so not in it: { $count }. A date without a time is read as midnight.
rows-dropped = This sheet no longer has match { $numbers }, which still counts. Void what should not.
stays-void = Match { $numbers } is void, and stays so.
undated-placed = Its games have no dates, so they go before match { $number }.
left-without-games = { $name } came from this sheet and has no game left, so is no longer a player.

## What a file has otherwise than the league

other-result = The result differs.
other-scores = The scores differ.
other-player = { $name } played, where the league has { $known }.
player-missing = { $known } did not play.
player-extra = { $name } played too.
other-team = In another team: { $names }.
other-sides = The teams sat on the other sides.
other-roles = In another role: { $names }.
other-lines = The scoreboard differs for: { $names }.
other-time = The date differs.
no-time = Nothing differs, but no date shows that it is this game.
no-difference = Nothing differs, but another game fits as well.

## What a change did

another-change = Something else has changed since, so nothing was done. Look again.
step-recorded = Recording match { $number }, won by { $names }
step-drawn = Recording match { $number }, a draw
step-from-file = What a file changed in match { $number }
step-corrected = A correction of match { $number }
step-voided = Voiding match { $number }
step-restored = Restoring match { $number }
step-imported = Importing { $count } { $count ->
        [one] match
       *[other] matches
    }
step-completed = What files changed in { $count } { $count ->
        [one] match
       *[other] matches
    }
step-added = Adding { $names }
step-removed = Removing { $names }
step-edited = A change to { $names }
step-merged = Merging { $other } into { $name }
step-season-started = Starting the season { $name }
step-season-removed = Removing the season { $name }
step-renamed = Renaming the league from { $old_name } to { $name }
step-rules = A change of the rule set
step-ranking = A change of how the table ranks
step-system = A change of the rating system
step-staying = These stay, as they are on the evening's list: { $names }
step-settings = A change of the settings
