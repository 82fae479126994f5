edit = Edit
skip-bad = Leave those matches out
always-with = Always in the same team as
outcome-win = Won
outcome-loss = Lost
place = Place { $place }
forecast = Blue's chance was { $chance }
felt-fair = Felt fair { $fair }
felt-unfair = One-sided { $unfair }
voted = Your vote is in
correct = Correct
void = Void
is-void = void
restore = Restore
undo = Undo
undone = Undone
action-recorded = recorded
action-corrected = corrected
action-voided = voided
action-restored = restored
correct-match = Correct match { $number }
scoreboard = Scoreboard
paste-scoreboard = Paste scoreboard
scoreboard-of = Scoreboard of match { $number }
about-pasting-scoreboard = Paste a table from a spreadsheet or a stats site, or type one: a header, and a row for each player.
scoreboard-columns = Beside the name, a row can have a role, a champion and any of: { $names }.
scoreboard-example = Name  K/D/A  Damage
scoreboard-saved = The scoreboard is saved.
scoreboard-done = Done
result = Result
unchanged = No change
did-not-play = Did not play
really-played = Played in their seat
pick-both = Choose both players, or neither.
older = Older matches
no-matches = No matches yet. Balance a game and tap the winner, or import past results in the settings.
match-count = { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
rating = Rating
record-heading = Record
record = { $wins }W { $losses }L
record-draws = { $wins }W { $draws }D { $losses }L
win-rate = Win rate
streak = Streak
wins-running = won { $count }
losses-running = lost { $count }
strength = Strength
all-time = All time
about-strength = Strength is tier points moved by results and scoreboards, and is what teams are balanced with.
how-fair = How even have the games been?
favourite-predicted = Favourite's predicted chance
favourite-won = Favourite won
voted-fair = Felt fair, of { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    }
why-strength = Why strength { $points }?
strength-by-role = By role: { $roles }
strength-is-no-rank = Strength only makes teams. The standings count results, never statistics.
scoreboards-learned = Scoreboards learned from
tiers-distrusted = Tiers have predicted little here, so only { $share } of a gap between two tiers counts.
far-from-tier = Far above or below their tier
shown-tier = Plays like
about-far-from-tier = Only organisers see this list. Teams already allow for it, so you need not change a tier.
not-played = No matches yet. Their statistics will appear after their first game.
laning = Lead over the lane opponent
at-minute = At { $minute } minutes
gold = Gold
xp = XP
games = Games
cs-a-minute = CS a minute
champions = Champions
partners = With and against
with = Together
against = Against
add-alias = Another account or nickname. If it is another player's, the two are merged.
erase-player = Erase this player
imported = Imported { $matches ->
        [one] { $matches } match
       *[other] { $matches } matches
    } and { $players ->
        [one] { $players } new player
       *[other] { $players } new players
    }.
read-as = Read it as
lists-true = A cell lists several players
lists-false = A cell is one name
which-sheet = The sheet to read
dates-ymd = Year, month, day
dates-dmy = Day, month, year
dates-mdy = Month, day, year
as-roster = A roster
as-matches = Match results
imported-before = { $count ->
        [one] { $count } match was already known.
       *[other] { $count } matches were already known.
    }
undid-old-teams = Tonight's teams have changed since that game, so a winner tapped now would count for the new teams. If only the winner was wrong, restore the match in History and correct it.
more-teams = { $count ->
        [one] And { $count } more team
       *[other] And { $count } more teams
    }
copy-result = Copy the result
copy-standings = Copy the standings
your-vote = Your vote
other-names = Other names
without-dates = Leave the dates out
lower-wins = Places: lower is better
higher-wins = Scores: higher is better
one-is-first-side = 1 is a win for the first side
one-is-second-side = 1 is a win for the second side
check-the-game = Check the game in Settings
columns-title = What are the columns?
columns-unknown = This sheet's headers do not say who played and who won. Choose what each column holds.
columns-guessed = This sheet's headers were not understood, so these are guesses from its cells. Check them.
columns-remembered = The league will remember your answer.
columns-of-roster = Choose what each column holds. One that you leave is read as its header says.
choose-columns = Choose columns
column-number = Column { $number }
column-as-headed = As its header says
column-per-player = If each player has a column, what is under their name?
marks-none = Players have no columns
marks-result = A win or a loss
marks-team = Their team
marks-rank = Their place
marks-score = Their score
it-is-a-roster = It is a roster
join-rows-true = One game between teams
join-rows-false = A game on each row
column-holds-unused = Nothing to read
column-holds-name = The name
column-holds-peak = The peak tier
column-holds-secondary = A second role
column-holds-duo = A partner
column-holds-winners = The winning players
column-holds-losers = The losing players
column-holds-winner = The winner
column-holds-loser = The loser
column-holds-result = The result
column-holds-rank = The place
column-holds-score = The score
column-holds-match = The match's number
column-holds-date = The date
column-holds-team = The team
column-holds-player = The player
column-holds-role = The role
column-holds-team1 = The first side
column-holds-team2 = The second side
column-holds-score1 = The first side's score
column-holds-score2 = The second side's score
column-holds-side = The side
column-holds-draw = Whether it was a draw
column-holds-neutral = Whether the ground was neutral
column-holds-tier = The tier
column-holds-champion = The champion
column-holds-kills = Kills
column-holds-deaths = Deaths
column-holds-assists = Assists
column-holds-kda = K/D/A
why = A note (optional)
about-erasing = Erase { $name } for good? Their seats stay in the history without a name. Erasing is the one change that cannot be undone.
merge-players = Merge the two
about-merging = { $other } is another player of this league. Merge { $other } into { $name }? They become one player, with the matches and names of both. You can undo this in History.
merged = Merged { $other } into { $name }.
action-noted = note

## Undoing and redoing

redo = Redo
press-to-undo = Undo the last change
press-to-redo = Redo
nothing-to-undo = Nothing to undo
nothing-to-redo = Nothing to redo
ask-to-undo = Undo this change?
ask-to-redo = Make this change again?
about-undo = It was made on { $time }. You can redo it in History until something else is changed.
about-redo = It was first made on { $time }.
did-undo = Undone: { $what }
did-redo = Redone: { $what }
undo-in-history = Undo in History
take-back-corrected = Undo the correction
take-back-noted = Undo the note
take-back-voided = Undo voiding
take-back-restored = Undo restoring
match-changed = Match { $number } has been changed since, so nothing was undone. Look at it again.
about-voiding-amended = Match { $number } has been corrected or added to since its result was recorded, perhaps by another organiser. Void the whole match?

## Corrections

correct-more = Time, scores, teams and scoreboard
time-played = Date and time
time-as-written = Date and time, as in the sheet
game-length = Length (minutes:seconds)
place-of = { $side }: place
score-of = { $side }: score
erased-seat = (deleted { $id })
seat-player = Player
seat-team = Team
seat-role = Role
seat-champion = Champion
seat-kills = Kills
seat-deaths = Deaths
seat-assists = Assists
no-role = No role
seat-is-empty = Choose a player for each seat, or remove the empty one.
team-is-empty = A match needs players in at least two teams.
bad-scores = Give every team a score, or none.
bad-places = Give every team a place, as a whole number.
bad-figures = Kills, deaths and assists are whole numbers.
bad-length = Write the length as 32:10, or in minutes.
time-is-empty = Give a whole date and time.
