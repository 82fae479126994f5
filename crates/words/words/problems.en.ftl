## BadInput
bad-request = The request could not be read: { $detail }
too-many = At most { $limit } are allowed here.
bad-name = A name has 1 to { $limit } characters.
bad-number = { $number } is out of range.
out-of-range = { $name } is a number up to { $max }, and that one is out of range.
unknown-rules = There is no rule set "{ $name }". There are: { $names }.
unknown-tier = "{ $word }" is not a tier. Write it like Gold 3 or G3, or give a number of points.
unknown-role = "{ $word }" is not a role. This game has: { $roles }.
unknown-player = Nobody on the roster is called "{ $name }".
same-name = Two players are called "{ $name }".
one-roster = Give either "roster" or "players".
bad-top = Ask for 1 to { $limit } splits.
bad-time-limit = A time limit is above 0 and at most { $limit } seconds.
no-such-split = There is no such split. The last is number { $count }.
not-a-column = "{ $text }" is not MEANING=HEADER, such as winner=Sieger.
unknown-system = There is no rating system "{ $name }". There are: { $names }.
whose-setting = "{ $setting }" names none of the systems that are compared.
not-in-history = Nobody called "{ $name }" plays in these matches.
not-points = Give what a win gives and what a loss takes, as in +12 -28.
not-a-calibration = Observed data is only for the studies "calibrate" and "league", and scenarios of their kinds.
which-league = There are several leagues: { $names }.
season-called-all = A season cannot be called "all", which stands for the whole history.
ambiguous-player = "{ $name }" could be any of { $names }. Add the tag.
too-many-players = A league has at most { $limit } players.
same-player = Both names already stand for { $name }.
listed-twice = { $names } are one person in this league, who can be listed only once.
repeated-player = { $name } would have two seats in one match.
too-few-teams = A match has two teams or more, each with a player.
too-many-seats = A match that is entered by hand has at most { $limit } players.
bad-result = The result must name one of the { $teams } teams, or give each of them a place.
bad-winner = "{ $word }" is not a winner. Write blue, red, a team's number or draw.
bad-scores = Give one score for each of the { $teams } teams. A better place cannot have a lower score.
against-the-scores = That result does not fit the scores that the match has: { $scores }.
bad-statistic = A player has at most { $limit } statistics, each with a name and a number.
future-date = { $time } is in the future.
long-note = A note has at most { $limit } characters.
not-in-match = { $name } did not play in match { $number }.
too-many-here = At most { $limit } players can be here at once.
which-game = Several games are on, so a draw must name one.
no-such-game = There is no such game: tonight has { $count } at once.
bad-series = A series has 1 to { $limit } games.
bad-link-pair = "{ $text }" is not PLAYER=RIOT_ID.
bad-export = The export is damaged: { $detail }.
newer-export = A newer version of evenmatch wrote this export. Update evenmatch to read it.
export-alone = Import an export by itself, without other files.
export-of-several = This export does not hold exactly one league. Import it without choosing a league, or export one alone.
bad-public-url = A public address is http:// or https:// and a host that others can reach, with no path. Loopback addresses such as localhost work only on this computer.
bad-webhook = That is not a Discord webhook. Copy it from the channel's settings: it starts with https://discord.com/api/webhooks/.
no-riot-key = This needs a key from developer.riotgames.com. Replays need none.
bad-riot-key = That does not look like a key. Copy it again from developer.riotgames.com.
bad-riot-url = The address that stands in for Riot's receives your key, so it must start with https://, or be an http:// address of this computer.
unknown-server = There is no such server. The servers are: { $servers }.
bad-match-id = A game's id is a number, with or without its server: KR_7012345678.
unknown-parameter = This route has no parameter "{ $name }". It takes: { $known }.
no-parameters = This route takes no parameters, and "{ $name }" was given.
not-in-that-match = { $name } plays in no match "{ $label }". Their latest matches: { $labels }.
did-you-mean = Did you mean { $names }?

## NotFound
no-such-route = There is nothing at this address, or not for this method.
no-such-league = There is no league "{ $name }".
no-such-league-among = There is no league "{ $name }". There are: { $names }.
no-such-season = There is no season "{ $name }".
no-such-link = There is no link { $number }.
no-such-player = Nobody in this league is called "{ $name }".
no-such-player-but = Nobody in this league is called "{ $name }". Did you mean "{ $closest }"?
no-such-alias = "{ $alias }" is not an alias of { $name }.
no-such-match = There is no match { $number }.
no-matches = No matches yet. Balance a game and record who won, or import a replay or a sheet.
no-riot-match = Riot has no game { $id }. Its API does not return custom games, and may not return those from a tournament code either: import the replay (.rofl) for those.

## Conflict
league-exists = There is already a league called "{ $name }".
season-exists = The season "{ $name }" already has that name or that start.
no-former-rules = No rule set of this league's own has been replaced.
changed-meanwhile = The league changed while this was being worked out. Please try again.
name-taken = The name "{ $name }" already belongs to { $owner }.
played-together = { $name } and { $other } both played in match { $number }, so they cannot be one person. Correct or void that match first.
key-reused = That idempotency key was used for another request, which recorded match { $number }.
already-void = Match { $number } is void.
not-void = Match { $number } is not void.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
needs-answers = Nothing was imported. Questions to answer first: { $count }.
looks-recorded = This looks like match { $number }, which came from a file.
import-undone = The import of match { $number } was undone. Redo that, or import its file again.
last-organiser-link = That is the last organiser link that works. Make another one, and open it, before you revoke this one.
not-your-sign-up = { $name } was signed up from elsewhere. Withdraw from there, or ask the organiser.
bad-answer = "{ $text }" names no game of this import, or no match that it could be.
too-many-votes = A match takes at most { $limit } votes.
nobody-here = Nobody is here yet. Name the players, or paste the lobby's chat or a roster.
not-here = { $name } is not here tonight.
already-here = { $name } is here already, and not on the bench.
in-finished-game = { $name } is still among the teams of a game that has finished. Balance its next game first, with { $name } sitting out, or balance every game again.
not-in-split = { $name } was not here when these teams were made.
no-teams = No teams are on offer.
teams-changed = The teams have changed since you saw them. Look again before you go on.
already-recorded = These teams already have a result: match { $number }. Correct or undo it, or balance the next game.
games-in-play = No game has finished, and one that is being played keeps its teams until it is decided.
mid-series = These teams are in the middle of a series. A few players can be swapped, but most of each team must stay.
game-broken-up = That takes a player from teams { $blue } and { $red }, which are in another game. Give their teams too or, if it has finished, balance first.
league-not-empty = The league "{ $name }" has other players or matches, and an export goes only into an empty league. Create one to import it into.
no-webhook = This league has no Discord webhook.
no-league-ladder = This league's rule set, { $rules }, does not have the League of Legends tiers.

## NoAnswer

## Unidentified
needs-link = This league is private. Open it with a link from its organiser.
bad-link = This link is wrong, or has been revoked. Ask the organiser for a new one.

## Forbidden
needs-organiser = Only the organiser can do that.
closed = This server takes no new leagues.
league-quota = This server's limit on leagues made from one network address is { $limit }. Delete one that you no longer need, or ask whoever runs the server to raise the limit.
match-quota = This server's limit on matches in a league is { $limit }, counting void and undone ones. Start a new league, or ask whoever runs the server to raise the limit.
player-quota = This server's limit on players in a league is { $limit }, counting those who were merged or removed. Start a new league, or ask whoever runs the server to raise the limit.
sign-up-quota = This link has reached its limit on new players, which is { $limit }. Ask the organiser to add you, or to replace the link.
storage-quota = This server keeps at most { $limit } MB for a league, counting all its corrections. You can still read and export it. Start a new league, or ask whoever runs the server to raise the limit.
cross-site = A page of another site may not make this request.

## Transport
too-large = That is too large. A roster may have 2 MB, and an import 64 MB.
timed-out = The request took too long.
stalled = The upload stopped before it was complete. Check your connection, and try again.
too-many-requests = Too many requests. Try again in a moment.
unknown-host = This server does not answer to that name.

## Service
webhook-gone = Discord no longer knows this webhook. Make a new one, and put it in the settings.
discord-failed = Discord did not take the message. Try again in a moment.
riot-refused = Riot refused the request (status { $status }). The key is probably wrong or has lapsed: a development key lasts 24 hours.
riot-rate-limit = The key has used up Riot's request limit. Try again in { $seconds } s.
riot-unavailable = Riot's service keeps failing (status { $status }). Try again later.
riot-timed-out = Riot gave no answer in time. Try again later.
riot-unreachable = Riot cannot be reached ({ $reason }). Check the internet connection.
riot-bad-answer = The answer (status { $status }) is not one that Riot's API gives. A proxy or a Wi-Fi login page may be in the way.

## Unavailable
busy = The server is busy with other heavy work. Try again in a moment.
database-locked = Another program keeps the database locked, so nothing was changed. Close that program, and try again.
disk-full = The database's disk is full or cannot be written to, so nothing was changed. Free some space, and try again.
database-unreachable = The database does not answer ({ $reason }). Once it is back, check whether your last change went through.

## Internal
storage = The database failed. The server's log has the reason.
internal = Something went wrong in the server.
unknown-scheme = A database is a file or a postgres:// address, not { $scheme }://.
cannot-open = Cannot open the database { $location }: { $reason }.
tls-failed = Cannot connect securely to the database { $location }. { $fault }
tls-not-offered = The server does not offer TLS, which the address requires. Turn TLS on there or, on a network that you trust, put sslmode=prefer in the address.
tls-untrusted = The server's certificate is not signed by a trusted authority. Get its root certificate from whoever runs the server, and put sslrootcert=FILE in the address.
tls-wrong-host = The server's certificate is for another host name. Put the name that is on the certificate in the address, or sslmode=verify-ca to check only who signed it.
tls-out-of-date = The server's certificate has expired, or is not valid yet. Have it renewed, and check this computer's clock.
tls-unusable = The server's certificate cannot be trusted ({ $reason }). It needs a host name, and must be signed by a separate root certificate, which sslrootcert=FILE in the address names. sslmode=require encrypts without checking it.
tls-missing-file = The certificate file { $path } does not exist. Correct the path in { $setting }.
tls-unreadable-file = The certificate file { $path }, named by { $setting }, cannot be read. It must be a PEM file that this user may read.
statement-pooling = The database is behind a pooler in statement mode, which allows no transactions. Set its pool_mode to session or transaction.
newer-database = A newer version of evenmatch has changed this database. Update evenmatch to open it.
foreign-database = { $location } is not an evenmatch database, or its start is damaged. It was left as it is.
damaged-database = The database is damaged ({ $reason }). Go back to a copy of it, or import an export into a new one.
database-failed = The database failed: { $reason }.
no-copy = { $path } must be upgraded, but no copy could be made beside it first ({ $reason }). It was left as it is.
no-channel = No league runs in this channel. Someone who manages the server can start one with /setup.
not-registered = First give your name, tier and roles. You do that only once.
not-your-game = Only those who play in that game can do that.
bad-bot-token = Discord does not accept this bot token. In its Developer Portal, open your application's Bot page, press Reset Token and copy the new one.
post-refused = Discord refused a message, with code { $code }. The server's AutoMod may block a name in it.
