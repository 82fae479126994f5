too-many-lines = The file has more than the limit of { $limit } lines.
long-line = Line { $line } is longer than the limit of { $limit } MB, so this is not a table of matches.
no-matches = There is no finished match in it.
no-header = No header names the players and the result. The first row is: { $first_row }
    Use headers such as "match, team, player, rank", "winner, loser" or "home, away, home_score, away_score",
    or say what yours mean, as in --column winner=HEADER --column loser=HEADER.
no-result-column = No column gives the result. Name one with --column winner=HEADER, result=HEADER, rank=HEADER or score=HEADER.
no-match-column = No column says which match a row belongs to. Name one with --column match=HEADER.
unknown-meaning = --column does not know "{ $meaning }". Before the = comes a header such as match, date, team, player, rank, result, winner, loser, team1 or score1.
no-such-column = There is no column "{ $header }".
repeated-column = Two columns are called "{ $header }", and they differ. Rename or remove one.
places-or-scores = The numbers under "{ $header }" could be places or scores. Add --column "rank={ $header }" if lower is better, or --column "score={ $header }" if higher is.
zero-or-one = 0 and 1 under "{ $header }" could mean either side. Add --column "result={ $header }" if 1 is a win for the first side, or --column "team2_result={ $header }" if it is one for the second.
name-or-list = "{ $text }" on line { $line } could be one name or two players. Add --lists no for one name, or --lists yes for two.
ambiguous-date = The date "{ $text }" on line { $line } is ambiguous, and no other date settles it. Give the order of day, month and year with --dates dmy, --dates mdy or --dates ymd.
several-sheets = These sheets have different tables of matches: { $sheets }. Choose one with --sheet NAME.
no-such-sheet = No sheet "{ $sheet }" has matches. Sheets that do: { $sheets }
faults = Faults found: { $count }.
mend-or-skip = Mend them, or add --skip-bad to leave those matches out.
on-line = line { $line }: { $problem }
in-sheet = sheet { $sheet }, row { $line }: { $problem }

bad-date = "{ $text }" is not a date, or not in the order of the others.
no-year = The date "{ $text }" has no year. Add one, or ignore the dates with --column date=
bad-result = "{ $text }" does not say who won.
bad-score = "{ $text }" is not a score.
bad-place = "{ $text }" is not a finishing place.
no-player = A player's name is missing.
long-name = A name is longer than { $limit } characters. If the cell lists players, add --lists yes.
no-match = The row does not say which match it belongs to.
no-team = The row does not say which team the player is in.
repeated-player = { $text } plays twice in one match.
one-team = Match { $text } has only one team.
no-result = { $text } has no result, though the other side has.
team-disagrees = The players of team { $text } have different results. If the result is in another column, name it with --column result=HEADER.
contradiction = The results of this match contradict each other.
too-many-cells = The row has more cells than the header. Put quotation marks around a cell that has a comma.

unplayed = Matches left out for having no result: { $count }, the first on line { $line }.
no-players = Rows left out for naming no player: { $count }, the first on line { $line }.
unopposed = Matches left out for having one entrant: { $count }, the first on line { $line }.
unplaced = Entrants with no place, who share the last one: { $count }, the first in the match on line { $line }.
undated = Matches with no date, which take the one above: { $count }, the first on line { $line }.
skipped = Faults whose matches were left out: { $count }. The first is at { $first }
same-name = Names that differ only in case or spaces count as one player, such as "{ $kept }" and "{ $other }" ({ $count } in all).
unknown-role = Unknown roles were ignored, such as "{ $text }" on line { $line } ({ $count } in all). --rules chooses the game.
unknown-tier = Unknown tiers were ignored, such as "{ $text }" on line { $line } ({ $count } in all). --rules chooses the game.
bad-stat = Kills, deaths or assists that are not whole numbers were ignored, such as "{ $text }" on line { $line } ({ $count } in all).
viewpoint = A bare win or loss is read as that of the side in the first column ({ $side }).
halves = The first half of the player columns is read as team 1 (blue), and the rest as team 2 (red).
sheets-joined = These sheets are read as one history: { $sheets }. --sheet NAME reads just one.

not-an-assignment = "{ $text }" is not of the form KEY=VALUE.
unknown-setting = There is no setting "{ $name }". There are: { $known }.
not-a-number = The setting { $name } takes a number, not "{ $text }".
setting-out-of-range = The setting { $name } must be from { $min } to { $max }, not { $value }.
rating-out-of-range = { $value } is out of range for a rating or its uncertainty.
alike-names = "{ $name }" and "{ $other }" count as two players. If they are one, spell them alike. Such pairs: { $count }.
