name-columns = Its columns start like this:{ $columns }
    { $count ->
    [0] Say what they mean with --column "MEANING=HEADER", or by number, as in --column "winner=#3".
    *[other] If this is what they mean, use: { $flags }
    }
name-result-column = Name the column of the result with --column winner=HEADER, result=HEADER, rank=HEADER or score=HEADER.
name-tier-column = Or add { $flags }
choose-marks = If lower is better, add { $flags }
choose-places-or-scores = Add --column "{ $first }" if lower is better, or --column "{ $second }" if higher is.
choose-winning-side = Add --column "{ $first }" if 1 is a win for the first side, or --column "{ $second }" if it is one for the second.
ignore-dates = Add one, or ignore the dates with --column date=
join-rows = Add --join-rows yes for one game between teams, or --join-rows no for a game on each row.
choose-lists = Add --lists no for one name, or --lists yes for two.
read-as-lists = If the cell lists players, add --lists yes.
order-dates = Give the order of day, month and year with --dates dmy, --dates mdy or --dates ymd.
choose-sheet = --sheet NAME reads just one.
skip-bad = Mend them, or add --skip-bad to leave those matches out.
read-as-roster = If it is a roster, import it with --as roster.
ignore-links = Link the names and import it again, or import it as another game with --links ignore.
answer-questions = Run it again with a flag for each answer.
call-it-another = If this is another game, add --another. Otherwise use: evenmatch league correct
choose-rules = --rules chooses the game.
declare-statistics = `evenmatch rules NAME` prints one to start from. Then run `league settings --rules FILE`, and give the same table again.
use-plain-rules = For another size, use --rules plain.
match-ranks = To match best against best, use --lean lanes.
drop-roles = For another size, save what `evenmatch rules { $first }` prints, put use_roles = false on its first line, and give that file to --rules.
make-smaller-teams = For a smaller game, add --teams 2 --team-size { $first }.
add-players = Add { $first } more.
play-short-handed = To play with fewer, pick the teams yourselves, and give `league record` their names with --blue and --red.
use-own-rules = Choose one, or give a TOML file.
ask-for-top = Ask for the best ones with --top.
repeat-top = Use the same --top as before.
search-longer = Give the search longer with --time-limit.
make-whole-games = For whole games and a bench, add --teams { $first }.
give-saved-teams = Give a file from balance --save or --format json.
name-system = Write it with its system, as in --set elo.k=24.
set-base = If an even match is worth something else in your game, say so with --set base=POINTS.
list-studies = evenmatch sim lists them.
choose-league = Choose one with --league.
choose-game = Add --game with its number.
play-fearless = To turn them on, add --fearless.
choose-open-game = If you mean a game that is still open, add --game with its number.
include-games = To balance those players too, record their result first, or add --games all.
name-teams = Balance first, or name both teams with --blue and --red.
substitute = To fill a seat: evenmatch league substitute OLD NEW
create-players = If they are new to the league, add --new-players.
give-scores = Give the right ones with --scores.
add-riot-id = Add one with: evenmatch league alias NAME "name#tag"
choose-server = For another server, use --server.
give-riot-key = Set the environment variable RIOT_API_KEY to it.
set-webhook = Add one with: evenmatch league webhook URL
set-public-url = Start it with --public-url to give it one.
