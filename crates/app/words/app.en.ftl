## Databases
unknown-scheme = A database is a file or a postgres:// address, not { $scheme }://.
cannot-open = Cannot open the database { $location }: { $reason }.
newer-database = A newer version of evenmatch has changed this database. Update evenmatch to open it.
foreign-database = { $location } is not an evenmatch database, or its start is damaged. It was left as it is.
database-locked = Another program keeps the database locked, so nothing was changed. Close that program, and try again.
disk-full = The database's disk is full or cannot be written to, so nothing was changed. Free some space, and try again.
database-unreachable = The database does not answer ({ $reason }). Once it is back, check whether your last change went through.
damaged-database = The database is damaged ({ $reason }). Go back to a copy of it, or import an export into a new one.
database-failed = The database failed: { $reason }.

## Leagues
no-such-league = There is no league "{ $name }".
no-such-league-among = There is no league "{ $name }". There are: { $names }.
which-league = There are several leagues: { $names }. Choose one with --league.
league-exists = There is already a league called "{ $name }".
unknown-rules = A rule set is TOML, or one of { $names }.
unknown-system = There is no rating system "{ $name }". There are: { $names }.
out-of-range = { $name } is a number up to { $max }, and that one is out of range.
no-former-rules = No rule set of this league's own has been replaced.
no-such-season = There is no season "{ $name }".
season-exists = The season "{ $name }" already has that name or that start.
season-called-all = A season cannot be called "all", which stands for the whole history.
no-such-link = There is no link { $number }.
changed-meanwhile = The league changed while this was being worked out. Please try again.
demo-name = Demo (simulated)
own-demo-name = Demo
demo-players = Otter, Heron, Badger, Lynx, Magpie, Bison, Gecko, Marten, Osprey, Walrus, Ibex, Puffin, Jackal, Tapir, Kestrel, Narwhal, Stoat, Pelican, Wombat, Raven

## Players
bad-name = A name has 1 to { $limit } characters.
no-such-player = Nobody in this league is called "{ $name }".
no-such-player-but = Nobody in this league is called "{ $name }". Did you mean "{ $closest }"?
ambiguous-player = "{ $name }" could be any of { $names }. Add the tag.
too-many-players = A league has at most { $limit } players.
name-taken = The name "{ $name }" already belongs to { $owner }.
no-such-alias = "{ $alias }" is not an alias of { $name }.
same-player = Both names already stand for { $name }.
played-together = { $name } and { $other } both played in match { $number }, so they cannot be one person. Correct or void that match first.
unknown-tier = "{ $word }" is not a tier. Write it like Gold 3 or G3, or give a number of points.
unknown-role = "{ $word }" is not a role. This league has: { $roles }.
taken-for = { $name } is taken to be { $player }.
tier-changed = { $name }'s tier changed from { $before } to { $after }.
listed-twice = { $names } are one person in this league, who can be listed only once.
no-tier-yet = Without a tier, these start from the league's median: { $names }. Give them a tier for fairer teams.

## Matches
no-such-match = There is no match { $number }.
repeated-player = { $name } would have two seats in one match.
too-few-teams = A match has two teams or more, each with a player.
too-many-seats = A match that is entered by hand has at most { $limit } players.
bad-result = The result must name one of the { $teams } teams, or give each of them a place.
future-date = { $time } is in the future.
long-note = A note has at most { $limit } characters.
key-reused = That idempotency key was used for another request, which recorded match { $number }.
already-void = Match { $number } is void.
not-void = Match { $number } is not void.
nothing-to-undo = There is nothing to undo.
too-many-votes = A match takes at most { $limit } votes.

## The evening
nobody-here = Nobody is here yet. Name the players, or paste the lobby's chat or a roster.
not-here = { $name } is not here tonight.
too-many-here = At most { $limit } players can be here at once.
no-teams = No teams are on offer. Balance first, or name both teams.
teams-changed = The teams have changed since you saw them. Look again before you go on.
already-recorded = These teams already have a result: match { $number }. Correct or undo it, or balance the next game.
no-such-split = There is no such split: { $count } are on offer.

## Imports
neither-sheet-nor-roster = It does not read as a roster either. If it is one, import it with --as roster.
aram-elsewhere = An ARAM game counts only in a league with the aram rule set.
held-back = This looks like match { $number }, which was entered by hand, with some players under other names. Link the names and import it again, or import it as another game with --links ignore.
bad-export = The export is damaged: { $detail }.
newer-export = A newer version of evenmatch wrote this export. Update evenmatch to read it.
export-alone = Import an export by itself, without other files.
export-of-several = This export does not hold exactly one league. Import it without choosing a league, or export one alone.
league-not-empty = The league "{ $name }" has other players or matches, and an export goes only into an empty league. Create one to import it into.

## Links and Discord
bad-public-url = A public address is http:// or https:// and a host that others can reach, with no path. Loopback addresses such as localhost work only on this computer.
bad-webhook = That is not a Discord webhook. Copy it from the channel's settings: it starts with https://discord.com/api/webhooks/.
no-webhook = This league has no Discord webhook. Add one in its settings.
webhook-gone = Discord no longer knows this webhook. Make a new one, and put it in the settings.
discord-failed = Discord did not take the message. Try again in a moment.
chat-won = Match { $number }: { $side } won
chat-drawn = Match { $number }: a draw
