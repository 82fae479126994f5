engine-loading = Loading…
engine-failed = The balancer could not be started. On a first visit, check your connection.
on-this-device = Everything is worked out and kept on this device. After one visit it works offline, and your browser's menu can add it to the home screen.

## Results
result-kept = Recorded: { $outcome }
tonights-games = Tonight's games
earlier-games = Earlier games
result-at = Result of { $when }
remove-game = Remove this game
about-removing-game = The game of { $when } will no longer count.
step-result = result
step-evening = new evening
last-list = Bring back the last list

## The group
your-group = Your group
about-group = This device remembers the players and their games. Next time, their names are enough.
about-group-file = Kept in this browser only. Save a file as a backup, for another device, or to import into a league.
group-summary = { $players ->
        [one] One player
       *[other] { $players } players
    }, { $games ->
        [one] one game
       *[other] { $games } games
    }
tap-who-is-here = Add from your group ({ $count })
add-member = Add { $name }
as-last-time = As last time
forget-member = Forget { $name }
about-forgetting-member = Their tier and roles are forgotten. Their games stay.
same-person-as = If this is someone under a second name, their games go to
nobody-else = Nobody
join-members = Join them
which-member = Which { $name } is this? If it is someone new, add their #tag.
save-group = Save as a file
open-group = Open a saved group
group-opened = Opened. Players: { $players }. Games: { $games }.
group-file-other = { $name } is not a saved group. Nothing has changed.
group-file-newer = A newer version saved { $name }. Reload this page while online, and try again.
group-file-damaged = { $name } is damaged. Nothing has changed.
forget-group = Erase everything
about-forgetting-group = All players and games are erased from this device, for good. Save a file first if you may want them again.
stored-group-unreadable = The group on this device is damaged, or was saved by a newer version. It has been left as it is. Reload this page while online.
