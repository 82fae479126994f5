too-many-values = The JSON holds more than can be read at once. Split it into a file for each game.
not-riot = The file is neither a League of Legends replay (.rofl) nor Riot's JSON.
unknown-replay-layout = The replay is in a layout ({ $version }) that this version cannot read. Update evenmatch, or record the result by hand.
damaged-replay = The replay is cut short or damaged, or has no scoreboard, like those of patches 14.9 and 14.10. Download it again, or record the result by hand.
bad-json = The JSON is broken or cut short at line { $line }, column { $column }. Save it again.
saved-error = The file holds an error from Riot (status { $status }), not a game. Riot's API does not return ordinary custom games: use the replay for those.
no-games = The JSON holds no game and no timeline.

skipped = Skipped the game. { $reason }
skipped-game = Skipped game { $id }. { $reason }
remake = It was a remake.
too-short = It ended after only { $time }.
abandoned = It was abandoned before the end.
arena = Its mode is Arena, and only Summoner's Rift and ARAM count.
other-mode = Its mode is { $mode }, and only Summoner's Rift and ARAM count.
not-five-against-five = It was { $blue }v{ $red }, and only 5v5 counts.
bots = Bots played in it.
summary = The match history list shows only one of its players. Use the game's own JSON, or its replay.
no-scoreboard = Its scoreboard is empty. Record the result by hand.
no-winner = The file does not show which one team won.
nameless = A player's name is missing or too long.
repeated-player = { $name } appears in it twice.
bad-field = Its field { $field } is missing or invalid.

empty-timeline = The timeline holds no players' figures.
timeline-without-game = The timeline belongs to none of these games. Import it together with its game's file.

