team-count = A cup has 2 to { $limit } teams.
team-size = A team has { $least } to { $most } players, and not { $count }.
fixed-size = The roles of this game make teams of { $size }, and not of { $count }.
too-many-captains = There are { $teams } teams, and more captains: { $names }.
too-few-entered = { $teams } teams need { $seats } players, and { $count } take part.
too-many-entered = At most { $limit } players can take part.
not-free = { $name } cannot be picked now.
not-a-captain = { $name } sits out, and so cannot be a captain.
