privilege-organiser = Organiser
privilege-member = Member
not-the-organiser = To see leagues that are already on this computer, stop this server, and start evenmatch by a double click or with no arguments.
no-leagues = A league remembers your players and results, so the teams get fairer. Create one below, or look around a simulated one first.
ask-for-link = Leagues are private. Ask your organiser for a link.
load-demo = Load a demo league
league-name = League name
create = Create
forget = Sign out of this browser
about-forgetting = This browser will forget its leagues, and you will need a link to open one again. Go on?
rule-set = Rules
own-rules = The league's own
edit-rules = Edit the rule set as TOML
rating-system = Rating system
system-auto = auto (recommended)
lane-weight = Weight of lane gaps
learn-from = Strengths learn from
learn-from-scoreboards = Results and scoreboards
learn-from-results = Results only
champion-pool = Champion pool, in points
about-import = Rosters, match sheets, replays, Riot's JSON or an export. You can also drop them here. You see what will change before anything is saved.
export = Export
export-all = Everything (JSON)
export-matches = Matches (CSV)
export-players = Players (CSV)
export-standings = Standings (CSV)
export-stats = Statistics (CSV)
team-study = Balancing, captains or luck?
about-team-study = Splits your past lobbies again in each way, and shows how much fairer or less fair the games would be.
compare-ways = Compare them
tuning = Tuning
about-tuning = Fits tier points and role weights to your own games. The new values are recommended only if they would have predicted your games better.
tune = Check our games
tune-too-few =
    { $matches ->
        [0] There are no games to learn from yet.
        [one] One game is too few to show that other weights are better. Keep playing.
       *[other] { $matches } games are too few to show that other weights are better. Keep playing.
    }
tune-better = Weights fitted to { $matches } games predict better.
tune-lanes = Complaints follow lopsided lanes, so a lane weight of { $weight } is suggested.
off-role-factor = Off-role factor
current = Now
fitted = Fitted
adopt = Adopt this
links = Links
about-links = A member's link can read, sign up and vote. An organiser's link can change everything: keep one for yourself, to open the league on another device.
not-sharing = Links can be shared once this server has a public address, which the manual explains under “Hosting for friends”. Until then, everything works by pasting from and copying to your chat.
member-link = New member link
organiser-link = New organiser link
shown-once = Send it or keep it now. It cannot be shown again.
link-holder = For
link-made = Made
revoke = Revoke
about-revoking = Whoever uses this link will be locked out. Go on?
discord = Discord webhook
about-discord = Results are posted to the channel by themselves, and teams with one click. Nobody is pinged.
connect = Connect
connected = Connected
disconnect = Disconnect
seasons = Seasons
about-seasons = A new season starts the standings afresh. Strengths carry on.
season-name = Season name
start-season = Start it now
delete-league = Delete this league
about-deleting = Delete { $name } and all of its results for good?
replace-rules = Replace the rules
about-replacing-rules = This league has its own rules, edited or tuned. The rules of “{ $game }” will take their place. You can bring yours back on this page.
restore-rules = Bring back the earlier rules
tune-rewrites = Will change
role-weight = Weight of { $role }
tier-points = Points of { $tier }
autofill-factor = Autofill factor
restore-backup = Restore a backup
about-restoring = A backup is the file that “Everything (JSON)” saves in a league's settings. The league comes back under its own name, with its players and games.
choose-backup = Choose a backup
not-a-backup = { $file } is not an evenmatch backup, or it is damaged. To bring in a roster or a match sheet, create a league and import it in the league's settings.
backup-restored =
    { $count ->
        [0] The backup holds no league.
        [one] Restored { $names }
       *[other] Restored { $count } leagues: { $names }
    }
bot = Discord bot
about-bot = Players queue, get teams and report results by buttons, for as long as evenmatch runs.
how-to-get-token = Press New Application, then Reset Token on its Bot page, and paste the token here. It is never shown again.
developer-portal = Open Discord's Developer Portal
bot-token = Bot token
start-bot = Start the bot
bot-connecting = Connecting…
bot-offline = Discord cannot be reached. The bot keeps trying.
bot-online = { $name } is online
invite-bot = Invite it to your server
forget-token = Stop the bot
about-forgetting-token = The bot goes offline in every server, and its token is forgotten. Queues and results stay.
bot-needs-channel = After inviting it, run /setup in the channel where you meet.
bot-by-link = If whoever runs this server has a bot, run /setup in your channel, with an organiser's link as its link option.
bot-by-variable = On this server the token comes from DISCORD_TOKEN.
bot-channel = Runs in { $channel }
unbind-channel = Leave the channel
about-unbinding = That server's members can no longer reach this league. Its players and matches stay.
