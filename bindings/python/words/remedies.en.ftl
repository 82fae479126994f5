name-columns = Its columns start like this:{ $columns }
    { $count ->
    [0] Say what they mean with columns=["MEANING=HEADER"], or by number, as in "winner=#3".
    *[other] If this is what they mean, pass columns={ $list }
    }
name-result-column = Name the column of the result with columns=["winner=HEADER"], or as result, rank or score.
name-tier-column = Or pass columns={ $list }
choose-marks = If lower is better, pass columns={ $list }
choose-places-or-scores = Pass columns=["{ $first }"] if lower is better, or columns=["{ $second }"] if higher is.
choose-winning-side = Pass columns=["{ $first }"] if 1 is a win for the first side, or columns=["{ $second }"] if it is one for the second.
ignore-dates = Add one, or ignore the dates with columns=["date="].
join-rows = Pass join_rows=True for one game between teams, or join_rows=False for a game on each row.
choose-lists = Pass lists=False for one name, or lists=True for two.
read-as-lists = If the cell lists players, pass lists=True.
order-dates = Give the order of day, month and year with dates="dmy", "mdy" or "ymd".
choose-sheet = sheet="NAME" reads just one.
skip-bad = Mend them, or pass skip_bad=True to leave those matches out.
choose-rules = rules= chooses the game.
use-plain-rules = For another size, pass rules="plain".
match-ranks = To match best against best, pass lean="lanes".
make-smaller-teams = For a smaller game, pass teams=2, team_size={ $first }.
use-own-rules = Choose one, or give TOML or its Path.
ask-for-top = Ask for the best ones with top=.
search-longer = Give the search longer with time_limit=.
make-whole-games = For whole games and a bench, pass teams={ $first }.
list-studies = evenmatch.studies() lists them.
