toml = line { $line }: { $message }
rules-too-long = A rule set has at most { $limit } bytes.
too-many-roles = A rule set has at most { $limit } roles.
team-size = A team has 1 to { $limit } players, and a role at least one slot.
size-against-roles = team_size is { $team_size }, but the roles have { $slots } slots. Remove team_size, or set use_roles = false.
bad-slots = The role "{ $role }" takes either slots, or min_slots and a max_slots that is no smaller.
rules-size-outside-roles = team_size is { $team_size }, but the roles make teams of { $least } to { $most }.
limit-without-lanes = lane_limit needs roles with fixed slots. Use lane_warning instead.
size-outside-roles = The roles of this rule set make teams of { $least } to { $most }.
unknown-role = { $table } names "{ $role }", which is not the id of a role.
ambiguous-word = "{ $word }" is empty, or stands for two roles or tiers. Give each its own words.
tier-points = The tier "{ $tier }" needs a list of points with 1 to 9 entries.
negative = { $key } cannot be negative.
too-many-statistics = A rule set declares at most { $limit } statistics.
bad-statistic-id = A statistic's id is one line of at most { $limit } characters.
ambiguous-statistic = "{ $word }" is empty, or stands for two statistics. Give each its own words.

too-many-players = { $count } players are more than the limit of { $limit }.
too-many-groups = There are more than { $limit } parties and sets to keep apart.
duplicate-name = Two players are called "{ $name }".
points-out-of-range = The points of "{ $name }" are beyond the limit of 1,000,000.
no-such-team = "{ $name }" is pinned to team { $team }, but there are { $teams } teams.
bad-shape = A game has 2 to { $limit } teams, of 1 to { $limit } players each.
fixed-team-size = The roles of this rule set make teams of { $team_size }.
bad-top = Ask for 1 to { $limit } splits.
too-many-games = The valid games are too many to list: the limit is { $limit }.
too-many-earlier-games = An evening has at most { $limit } earlier games.
no-earlier-game = Keeping the teams needs an earlier game.
bad-seating = The teams must seat each player at most once, and fill every role.

not-a-balance = This is not a result of a balance ({ $detail }).
earlier-has-no-split = This earlier result has no split in it.
earlier-other-rules = This earlier result has the role "{ $role }", so it was made under other rules.
