other-game = This group plays { $others }, and the league plays { $rules }. Import it into a league for its own game.
games-left = Left out, since each game needs a league of its own: { $others }.
no-backup = This is a group from the app, and not a league's backup. Create a league, and import the file there.
