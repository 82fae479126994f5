simulated = This league is simulated: its players and games are made up.
not-the-usual-league = Commands still go to the league "{ $usual }". For this one, add --league "{ $name }".
upgraded = The database has been upgraded to this version's format.
nothing-to-export = There is no database at { $database }, so { $path } is left as it is.
upgraded-with-copy = The database has been upgraded to this version's format. A copy of it as it was is in { $path }.
no-such-format = This command has no { $format } format. Use text or json.
bad-date = "{ $text }" is not a date. Write it year first, as in 2026-03-05 or "2026-03-05 21:30".
bad-pair = "{ $text }" is not OLD=NEW.
confirm-delete = This would erase "{ $name }" for good. Add --yes to go ahead.
deleted = Erased "{ $name }".
deleted-player = (deleted)
overall = All
no-players = No players yet. Start with: evenmatch league import ROSTER
no-matches = No matches yet. Balance a game and record who won, or import a replay or a sheet.
no-matches-in = No matches in { $season }. For the whole history, add --season all
exported-all-time = This table is of all time. For one season, add --season with its name.

## The evening
tonight = Here tonight: { $players }. Games so far: { $games }.
tonight-party = Together: { $names }
tonight-rivals = Kept apart: { $names }
tonight-wish = Would like to play together: { $names }
tonight-wish-apart = Would like to play apart: { $names }
tonight-late = Still to come: { $name }
tonight-late-until = Plays from game { $game }: { $name }
tonight-leaving = Leaves after game { $game }: { $name }
evening-over = The evening is over.
empty-evening = Nobody is here. Name the players, or give the lobby's chat or a roster with --from.
evening-headings = Name | Tier | Roles | Strength | Games
new-players = New to the league: { $names }.
chances = Win chances in split { $split }: { $pairs }
then-record = After the game: evenmatch league record blue (or red)
then-pick = To play another split: evenmatch league pick 2
then-series = This is a best of { $best_of }. After each result the same teams change sides.
then-record-teams = Team 1 plays team 2, team 3 plays team 4, and so on. After each game: evenmatch league record NUMBER
only-open-game = To be played:
open-game = Game { $game }, to be played:
outdated-teams = Someone has come or gone since these teams were made. Balance again, or use: evenmatch league substitute OLD NEW
player-series = series { $record }
series-wins = { $wins } won
series-over = The series is over: { $more }-{ $fewer }.
series-winners = Its winners: { $names }.
recorded-game = That was game { $game } of the { $count } on offer. To name another, add --game with its number.

## Matches
older-matches = For older ones, add --before { $number }
action-recorded = recorded
action-corrected = corrected
action-voided = voided
action-restored = restored
was-undone = (undone)
it-was = Before that:
void = VOID
won = won
drew = drew
lost = lost
place = place { $rank }
forecast-was = Blue's chance was { $chance }.
votes = Felt fair: { $fair }. Unfair: { $unfair }.
seat-headings = Team | Role | Name
champion-headings = Team | Role | Name | Champion
change = Change
why = Why
mvp = MVP: { $names }
mvp-and-others = MVP: { $names }. Also named: { $others }
nominee = { $name } ({ $votes } { $votes ->
        [one] vote
       *[other] votes
    })
own-vote = Your vote: { $vote }
own-mvp = { $name } as MVP
felt-fair = fair
felt-unfair = unfair

## Standings and statistics
standings = { $title }: { $matches } { $matches ->
        [one] match
       *[other] matches
    }
standings-headings = # | Name | Tier
record-headings = Games | Record | Won | Streak | Strength
difference = Diff
games-needed = needs { $count } more { $count ->
        [one] game
       *[other] games
    }
absent-since = absent since { $day }
absent-hidden = Hidden, with no game in this table's last { $days } days: { $count }.
about-min-games = It takes { $count } games to be ranked.
about-points = A win gives 20 points and a loss takes 20, give or take up to 12 toward the player's rating.
about-wins = Ranked by wins, then by score difference.
about-3-1-0 = A win gives 3 points and a draw 1. Score difference breaks ties.
can-switch-ranking = To rank by points that change only in a player's own games: evenmatch league settings --ranking points
private-rating = Rating ({ $system }) is this league's own, from its results alone; it is not Riot's MMR.
about-strength = Strength is tier points moved by results and scoreboards, and is what teams are balanced with.
wins-losses = { $wins }-{ $losses }
wins-draws-losses = { $wins }-{ $draws }-{ $losses }
win-streak = won { $count }
loss-streak = lost { $count }
mvp-count = MVP in { $count }
changes-headings = Match
player-streaks = Most wins in a row { $wins }, most losses { $losses }.
result-headings = { "" } | Games | Record | Won
cs-a-minute = CS/min
laning-headings = Lead in lane | Games | Gold@10 | XP@10 | CS@10 | Gold@15 | XP@15 | CS@15
pairing-headings = Player | With | Won | Against | Won

## Players
players-headings = Name | Tier | Roles | Also called | Strength | From games | Pool
plays-above = { $name } plays far above { $tier }, more like { $suggested }.
plays-below = { $name } plays far below { $tier }, more like { $suggested }.
no-tier = no tier
also-called = Also called: { $names }
partners = Always with: { $names }
strength = Strength { $points } ± { $uncertainty }: start { $start }, from games { $learned }, champion pool { $style }
strength-heading = Strength { $points }
strength-by-role = By role: { $roles }
champion-pool = Plays about { $champions } champions.
former-tier = Until { $until }: { $tier }

## Feedback and tuning
favourite-won = In { $matches } games the favourite won { $won }, against { $predicted } predicted.
feedback-headings = Favourite's chance | Games | Predicted | Won | Votes | Felt fair
votes-follow-lanes = In { $matches } games with votes, complaints follow lopsided lanes (correlation { $lanes }) more than totals ({ $totals }). A lane weight of { $weight } is suggested.
votes-follow-no-lanes = In { $matches } games with votes, nothing calls for a higher lane weight (correlation of complaints with lanes { $lanes }, with totals { $totals }).
log-loss = Log loss of the chances: { $loss }. Lower is better, and a coin scores 0.6931.
tiers-distrusted = Tiers have predicted little here, so only { $share } of a gap between two tiers counts.
scoreboards-trusted = Scoreboards learned from: { $count }. About { $share } of one game's figures is the player, and the rest is luck.
too-few-to-fit = Too few games to tune: { $matches } of two teams, where { $needed } are the least to try.
too-few-to-tell = Too few games to recommend anything: over { $matches }, fitted weights do not clearly predict later games better. Keep the current ones.
recommended = Weights fitted to { $matches } games predict later games better, and are recommended.
held-out = Log loss, each game forecast from earlier ones: current { $current }, fitted { $fitted }, standard error of the difference { $error }.
tune-headings = { "" } | Current | Fitted
off-role-factor = Off-role factor
autofill-factor = Autofill factor
pool-points = Champion pool
how-to-apply = To adopt this: evenmatch league tune --apply
tuning-applied = The league's settings are updated.

## Leagues
leagues-headings = League | Rules | Rating
own-rules = { $name } (the league's own)
replace-own-rules = This league has a rule set of its own, with whatever was tuned or edited. Replace it?
own-rules-kept = The league's own rule set was replaced. To bring it back: evenmatch league settings --restore-rules
setting-league = League
setting-rules = Rules
setting-lane-weight = Lane weight
setting-on = on
setting-off = off
setting-scoreboards = Learning from scoreboards
setting-system = Rating
setting-ranking = Ranking
setting-min-games = Games to be ranked
setting-season = Season
demo-ready = The simulated league is ready. Try: evenmatch league standings --league "{ $name }"
links-headings = # | For | Label | Made | Revoked
link-made = This is link { $number }. Only its hash is kept, so it cannot be shown again.
no-links = No links yet. Make one with: evenmatch league link organiser (or member)
organiser = organiser
member = member
webhook-set = Results will be posted to that channel. To post the teams: evenmatch league post
no-channel = This league has no Discord channel. To give it one, start the bot and run /setup there.
webhook-removed = Nothing will be posted to Discord any more.
posted = The teams have been posted.
not-posted = The result is recorded, but was not posted to Discord. { $reason }
