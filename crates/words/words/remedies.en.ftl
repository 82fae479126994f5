name-columns = Or say what yours mean, as in winner=HEADER,loser=HEADER.
name-result-column = Name the column of the result, as in winner=HEADER, result=HEADER, rank=HEADER or score=HEADER.
name-match-column = Name one, as in match=HEADER.
choose-places-or-scores = Read it as "{ $first }" if lower is better, or as "{ $second }" if higher is.
choose-winning-side = Read it as "{ $first }" if 1 is a win for the first side, or as "{ $second }" if it is one for the second.
ignore-dates = Add one, or have the dates ignored.
choose-lists = Say whether such cells list several players.
read-as-lists = If the cell lists players, say so.
order-dates = Give the order of day, month and year.
choose-sheet = Name a sheet to read that one alone.
skip-bad = Mend them, or have those matches left out.
read-as-roster = If it is a roster, import it as a roster.
ignore-links = Link the names and import it again, or import it as another game.
choose-rules = Check that the right game is chosen.
use-plain-rules = For another size, choose a game without roles.
use-own-rules = A rule set of your own is given as TOML.
ask-for-top = Ask for the best few instead.
repeat-top = Ask for as many splits as before.
search-longer = Try again, or give the search longer.
make-whole-games = For whole games and a bench, ask for { $first } teams.
give-saved-teams = Give a split as a balance answered it.
name-system = Write it with its system, as in elo.k=24.
set-base = If an even match is worth something else in your game, set base=POINTS.
list-studies = Choose one from the list of studies.
choose-league = Choose one.
choose-game = Say which game it was.
choose-open-game = If you mean a game that is still open, say which.
include-games = To balance those players too, record their result first, or remake every game.
name-teams = Balance first, or name both teams.
substitute = Replace them, or remake every game.
create-players = If they are new to the league, say so.
give-scores = Give the right scores too.
add-riot-id = Add one to each as another name.
choose-server = They may play on another server.
give-riot-key = Send it with the request.
set-webhook = Add one in its settings.
set-public-url = Whoever runs it must give it that public address.
