too-many-lines = The file has more than the limit of { $limit } lines.
long-line = Line { $line } is longer than the limit of { $limit } MB, so this is not a table of matches.
no-matches = There is no finished match in it.
no-header = No header names the players and the result. The first row is: { $first_row }
    Use headers such as "match, team, player, rank", "winner, loser" or "home, away, home_score, away_score".
no-result-column = No column gives the result.
no-match-column = No column says which match a row belongs to. If the sheet has none, add one with the matches' numbers.
one-game-or-several = The rows of match { $label }, from line { $line }, could be one game between teams or a game each.
unknown-meaning = "{ $meaning }" is not something that a column can mean. Before the = comes a header such as match, date, team, player, rank, result, winner, loser, team1 or score1.
no-such-column = There is no column "{ $header }".
repeated-column = Two columns are called "{ $header }", and they differ. Rename or remove one.
places-or-scores = The numbers under "{ $header }" could be places or scores.
zero-or-one = 0 and 1 under "{ $header }" could mean either side.
name-or-list = "{ $text }" on line { $line } could be one name or two players.
ambiguous-date = The date "{ $text }" on line { $line } is ambiguous, and no other date settles it.
several-sheets = These sheets have different tables of matches: { $sheets }.
no-such-sheet = No sheet "{ $sheet }" has matches. Sheets that do: { $sheets }
no-known-column = No header names a statistic of this game. The first row is: { $first_row }
    Start with a header such as "player, kills, deaths". Other statistics are declared in the rule set.
no-names = No column has the players' names. Head one "player".
no-rows = The scoreboard needs a header, and below it a row of figures for each player.
faults = Faults found: { $count }.
on-line = line { $line }: { $problem }
in-sheet = sheet { $sheet }, row { $line }: { $problem }

bad-date = "{ $text }" is not a date, or not in the order of the others.
no-year = The date "{ $text }" has no year.
bad-result = "{ $text }" does not say who won.
bad-score = "{ $text }" is not a score.
score-as-date = This looks like a score that a spreadsheet has turned into a date ({ $text }). Format the column as text, and type it again.
error-value = { $cell } shows the spreadsheet error { $text }. Mend its formula, or type the value in.
bad-place = "{ $text }" is not a finishing place.
bad-figure = "{ $text }" under "{ $header }" is not a number.
bad-count = "{ $text }" under "{ $header }" is not a whole number from 0 up.
bad-kda = "{ $text }" under "{ $header }" is not kills/deaths/assists, such as 3/1/7. If a spreadsheet made a date of it, format the column as text.
against-kda = "{ $text }" under "{ $header }" differs from the row's K/D/A.
bad-length = "{ $text }" is not a game's length, such as 31:20.
long-champion = A champion's name is longer than { $limit } characters.
no-player = A player's name is missing.
long-name = A name is longer than { $limit } characters.
no-match = The row does not say which match it belongs to.
no-team = The row does not say which team the player is in.
repeated-player = { $text } plays twice in one match.
one-team = Match { $text } has only one team.
no-result = { $text } has no result, though the other side has.
team-disagrees = The players of team { $text } have different results, so the result may be in another column.
contradiction = The results of this match contradict each other.
too-many-cells = The row has more cells than the header. Put quotation marks around a cell that has a comma.
too-few-cells = The row has fewer cells than the header. Write - for one that is empty.

unplayed = Matches left out for having no result: { $count }, the first on line { $line }.
no-players = Rows left out for naming no player: { $count }, the first on line { $line }.
totals = Rows left out as totals: { $count }, the first on line { $line }.
unopposed = Matches left out for having one entrant: { $count }, the first on line { $line }.
unplaced = Entrants with no place, who share the last one: { $count }, the first in the match on line { $line }.
undated = Matches with no date, which take the one above: { $count }, the first on line { $line }.
skipped = Faults whose matches were left out: { $count }. The first is at { $first }
same-name = Names that differ only in case or spaces count as one player, such as "{ $kept }" and "{ $other }" ({ $count } in all).
unknown-role = Unknown roles were ignored, such as "{ $text }" on line { $line } ({ $count } in all).
unknown-tier = Unknown tiers were ignored, such as "{ $text }" on line { $line } ({ $count } in all).
foreign-role = Roles that the rule set lacks are kept as they are written, such as "{ $text }" on line { $line } ({ $count } in all).
rounded = Gold and damage were rounded to whole numbers, such as "{ $text }" on line { $line } ({ $count } in all).
points-as-thousands = 1.234 is read as 1234 under: { $headers }.
minutes = The numbers under "{ $header }" are read as minutes. If they are seconds, call the column "seconds".
lengths-differ = Matches whose rows give different lengths, of which the longest counts: { $count }, the first on line { $line }.
own-scores = Team-mates differ under "{ $header }", first on line { $line }, so it is not kept as the teams' scores.
undeclared-statistics = These columns look like statistics, and were not kept: { $headers }. To keep one, add the two lines [[statistics]] and id = "{ $first }" to the rule set.
unused-columns = These columns were not used: { $headers }.
viewpoint = A bare win or loss is read as that of the side in the first column ({ $side }).
halves = The first half of the player columns is read as team 1 (blue), and the rest as team 2 (red).
player-columns = These columns are read as the two sides' players: { $headers }.
rows-joined = Each row is read as one lane, and the rows of a match as one game between teams.
rows-apart = Rows with the same match number count as separate games, as their players repeat or their results differ. The first is on line { $line }.
players-with-results = These columns are read as players, with their wins and losses: { $headers }.
players-with-teams = These columns are read as players, with the team that they were in: { $headers }.
players-with-places = These columns are read as players, with their finishing places: { $headers }.
players-with-scores = These columns are read as players, of whom the highest score wins: { $headers }.
column-per-game = These columns are read as one game each: { $headers }.
numbered-names = Most names end in a number, as "{ $name }" does. If that is a score, give it a column of its own.
sheets-joined = These sheets are read as one history: { $sheets }.

statistic-kills = Kills
statistic-deaths = Deaths
statistic-assists = Assists
statistic-cs = CS
statistic-gold = Gold
statistic-damage = Damage
statistic-vision = Vision

not-an-assignment = "{ $text }" is not of the form KEY=VALUE.
unknown-setting = There is no setting "{ $name }". There are: { $known }.
not-a-number = The setting { $name } takes a number, not "{ $text }".
setting-out-of-range = The setting { $name } must be from { $min } to { $max }, not { $value }.
rating-out-of-range = { $value } is out of range for a rating or its uncertainty.
alike-names = "{ $name }" and "{ $other }" count as two players. If they are one, spell them alike. Such pairs: { $count }.
not-in-any-match = On the roster but in no match: { $names } ({ $count } in all).
