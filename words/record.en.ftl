imported = Added { $matches } { $matches ->
        [one] match
       *[other] matches
    } and { $players } { $players ->
        [one] player
       *[other] players
    }.
imported-updates = Players updated: { $count }.
imported-repeats = Matches that the league already had: { $count }.
imported-details = Scoreboard or timeline added to match { $numbers }.
skipped = Skipped: { $reason }
suggested-links = These Riot IDs sat where tonight's players were meant to. To make each pair one person:
name-the-teams = For a date or places, name the teams with --blue and --red, or with --team.
nothing-to-correct = Say what to change: --winner, --replace, --date, --scores, --stats, or the teams.
recorded-before = That key has been used, so nothing new was recorded.
undone = Match { $number }: undid "{ $action }".
teams-moved-on = New teams have been made since, and record would give its result to them. If only the winner was wrong: evenmatch league restore { $number }, then correct { $number } --winner blue (or red)
import-undone = Undid an import of { $count } matches.
