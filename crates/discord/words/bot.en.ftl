## The queue

queue-title = **{ $league } · queue { $count }/{ $needed }**
no-tier = no tier
any-role = any role
duos = Together: { $duos }
duos-wished = Together if it costs little: { $duos }
aside = Later, or watching: { $names }
playing = In a game: { $count }
more-needed = { $count } more to start.
checking = Full. The ready check is on.
drafting = The captains are picking. The next game can start once they are done.
making-teams = Making the teams.
listed = Full. This list was made outside Discord, so press Start when it is time.
resting = Full. Press Start for the next game, or Leave if you are done.
stalled = ⚠️ No teams could be made. { $reason }
    Change that, and press Start.
by-balancer = Teams by the balancer
by-captains = Teams by captains' draft
expires-after = Out after { $minutes } min without a click, unless in voice
button-join = Join
button-fill = Join as fill
button-leave = Leave
button-register = Name, tier, roles
button-start = Start
button-from-voice = Start from my voice channel
list-roles = Join with these roles
list-duo = Bring a duo
still-queued = You stay in the queue, as { $player }
not-queued = You are not in the queue.
leaves-after-game = You are out of the queue once this game has its result. To get out of the game itself, ask an organiser for a substitute.
duo-formed = You two are in the queue, and share a team. To end that, choose yourself in the same list.
duo-wished = They had queued alone, so you share a team only if it costs little. If they choose you too, it is certain.
duo-ended = You have no duo now.
not-in-voice = Go into a voice channel first.
strangers = Left out until they register: { $users }
queue-shown = The queue is moved to the bottom.

## The ready check

check-title = **Ready?** Whoever has not answered leaves the queue { $when }.
check-silent = Waiting for { $users }
check-ready = Ready: { $names }
button-ready = Ready
button-not-ready = Not this time
button-skip-check = Start now (organiser)
button-cancel = Cancel (organiser)
call-off-question = Cancel it? Its players stay in the queue.
button-confirm-cancel = Yes, cancel it
called-off = It is cancelled.

## A draft

draft-title = **Captains' draft**
still-needs = Still needs: { $roles }
fairest-left = The fairest game still possible: { $first }% to { $second }%
your-turn = { $captain }, it is your pick.
turn-ends = A fair pick is made for you { $when }.
list-pick = Pick a player

## A game

game-title = **Teams**
table-title = **Teams of game { $table }**
sides-change = Sides change after each game, so check your colour.
chance = { $percent }% to win
strength = strength { $strength }
off-role = { $line } (off-role)
autofilled = { $line } (autofilled)
bench = Sitting out: { $names }
proved = Proved: no other split is better.
leavers = ⚠️ Gone, and in need of a substitute: { $names }
votes = Votes: { $counts }
how-to-report = { $needed } agreeing players, an organiser or /replay settle the result.
button-blue-won = Blue won
button-red-won = Red won
button-drawn = Draw
button-reroll = Reroll
button-gather = To voice channels
vote-counted = Your vote is counted: { $votes } of { $needed }.
gathering = Everyone who is in voice is being moved to their team.
list-mvp = Vote for the MVP
button-fair = Felt fair
button-unfair = Felt one-sided
voted = Your vote is counted.

## Notices

news-expired = Out of the queue after a long silence: { $names }. Press Join to come back.
news-not-ready = Out of the queue for missing the ready check: { $names }. Press Join to come back.
news-left-the-check = The ready check is off, as too few are left without { $names }.
news-left-the-draft = The draft is off, as too few are left without { $names }.
news-game-off = This game is off, without a result: { $names }.
news-claim-granted = An organiser has agreed to the request about { $names }.
news-claim-refused = An organiser has refused the request about { $names }.
news-not-moved = ⚠️ Discord did not let me move { $names }. I need View Channel, Connect and Move Members in those voice channels.

## Registering

form-title = Your name, tier and roles
form-name = Name or Riot ID
form-name-hint = With your Riot ID, replays find you. Blank keeps your name, or takes your Discord name.
form-name-example = Name#TAG
form-tier = Tier
form-tier-hint = Blank keeps what you gave before.
form-tier-example = Gold 2
form-roles = Roles
form-roles-hint = Your main one first, or "fill". Blank keeps what you gave before.
form-roles-example = mid top
button-register-and-join = Register and join
button-form-again = Try again
registered = You are registered as { $player }
joined = You are in the queue.
claimed = The league has a player called { $name }. Once an organiser agrees that this is you, press Join. If it is someone else, register under another name.
claim = { $user } says that they are this player: { $player }
claim-own = { $user } asks for another tier: { $player }
claim-tier = New tier: { $tier }
claim-held = ⚠️ { $user } is that player now, and would lose them.
claim-merges = ⚠️ They are registered as { $name }, who would be merged into that player.
button-grant = Agree (organiser)
button-refuse = Refuse (organiser)

## Replays

replay-recorded = The replay is recorded as match { $number }.
replay-known = The league has this game already, as match { $number }.
replay-in-doubt = Nothing is recorded yet, because this needs an organiser:
    { $doubts }
    If that is right, an organiser can send the file again with confirm set to True.
doubt-corrects = It would correct match { $number }.
doubt-open-game = It would be the result of the game that is on.
doubt-new-game = It would add a match.
doubt-same-person = { $name } would be taken for { $player }.
doubt-new-person = { $name } would be a new player.
doubt-unknown-person = It is not clear who { $name } is.
replay-too-large = That file is over { $megabytes } MB. Use the result buttons, or import it on the web page.
replay-elsewhere = That file is not on Discord's own servers, so it was not fetched.
replay-not-fetched = The file could not be fetched from Discord. Attach it again.

## Organisers

substituted = { $new } takes the place of { $old }.
corrected = Match { $number } has that result now.
is-void = Match { $number } is void, and does not count. /organise restore has it count again.
restored = Match { $number } counts again.
added = { $name } is in the queue.
removed = { $name } is out of the queue.
released = { $name } has no Discord account now, and can be claimed.
newcomers-register = A newcomer has to run /register first.
cleared = Players taken out of the queue: { $count }.
undo-question = Take this back? If only the winner is wrong, use /organise correct.
    { $summary }
button-undo = Take it back
undone = It is taken back.
page = Keep this to yourself. It makes whoever opens it an organiser: { $url }
no-page = The web page has no public address. It opens only on the computer that runs the bot.
bound = This channel runs the league **{ $league }**.
bound-new = This channel runs a new league, **{ $league }**.
starts-with = Starts with { $needed } players, who have { $seconds } seconds to be ready
organisers-by-role = Organisers: { $role }, and whoever manages the server
organisers-by-permission = Organisers: whoever manages the server. To add a role, give /setup the option organisers
rooms = Voice channels: { $rooms }
no-rooms = Nobody is moved in voice. For that, give the options blue-voice and red-voice
rooms-in-order = Give blue's and red's voice channels together, and a second game's only with the first's.
permissions-complete = ✅ I have every permission that I need.
permissions-missing = ⚠️ In { $channel } I lack: { $names }
permission-view = View Channel
permission-send = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-connect = Connect
permission-move = Move Members
not-a-member = I am not a member of this server yet. Invite me here: { $url }

## Failures

outdated = That is out of date. Use the newest message, or /queue.
internal = Something has gone wrong, and nothing was changed. Whoever runs the bot can see why.
closed-for-good = Discord has closed the connection for good, with code { $code }.
