headline = Paste a roster, get fair teams
roster = Roster
roster-example =
    Paste from a chat or a sheet, or drop a file here.

    1. Sunrise#KR1 / Gold 3 / top / mid
    2. Quiet Storm D4 jungle
    3. Ward Bot, silver 1, support
roster-sample =
    1. Sunrise#KR1 / Emerald 4 / top / bot
    2. Quiet Storm / Diamond 4 / jungle / bot
    3. Paper Crane / Platinum 3 / mid / jungle
    4. Last Hit / Gold 3 / bot / mid
    5. Ward Bot / Gold 4 / support
    6. Moonblade / Platinum 4 / top / mid
    7. Blue Buff / Emerald 2 / jungle / top
    8. Night Owl / Emerald 3 / mid / support
    9. Slow Burn / Silver 1 / bot / support
    10. Cloud Bread / Silver 3 / support / mid
choose-file = Choose a file
try-sample = Try a sample
clear = Clear
as-read = The roster as read: { $count ->
    [one] 1 player
   *[other] { $count } players
}
line = Line { $number }
read-again = Read again
leave-out = Leave out
bring-back = Bring back { $name }
which-league = League
solo = Solo
party = Party { $number }
party-heading = Party
pinned = pinned to { $to }
apart-from = apart from { $names }
rather-with = would like to be with { $names }
rather-apart = would rather not be with { $names }
add-wish = Add a wish for…
which-wish = Choose the wish…
attendance-reserve = late or waiting
attendance-must_play = must play
attendance-must_sit = sits out
team-count = { $count } teams
automatic = Automatic
ask-unranked = These players have no tier, and count as the median for now. What do they play like?
keep-league = Keep as a league, and record the winner
first-game = Back to game 1
take-back = Take back for { $name }: { $wish }
as-written = Back to what is written
unlock-all = Unlock everyone
no-teams-to-use = There are no teams yet. Put the roster right first.
beside-workbook = Type anyone who is not in the file here.
close-workbook = Stop using this file
file-not-opened = { $name } was not opened, and your roster is as it was.
    { $cause }
file-without-players = { $name } has no players, so your roster is as it was.
    { $cause }
file-too-late = You typed while { $name } was being read, so it was not opened. Choose it again to replace the roster.
too-large-to-keep = This roster is too large for the browser to keep. A reload will empty it.
undo-step = ↶ Undo: { $step }
undo-nothing = ↶ Undo
redo-step = ↷ Redo
step-typing = typing
step-paste = the new text
step-clear = clearing
step-sample = the sample
step-file = the file
step-game = the change of game
step-columns = the choice of columns
fairest-if-read-rightly = These are the fairest teams only if the tiers were read rightly.
smaller-teams = Play { $size } against { $size }
step-leave-out = leaving out
step-row = the change in a row
step-lock = the lock
step-swap = the swap
step-teams = the new teams
step-next-game = the next game
step-first-game = going back to game 1
any-team-count = As many teams as there are players for
seed-of-teams = Seed
teams-settled = These teams stay when the list changes. For new ones, choose an option above.
same-teams = Same teams again
copy-link-to-teams = Copy a link
linked-teams = The teams
make-own-teams = Make your own teams
link-damaged = This link is incomplete or damaged. Ask for it again.

## A draft
team-of = Team { $captain }
captain-number = Captain { $number }
take-back-pick = Take back the last pick
end-draft = Cancel the draft
draft-cut-short = Someone who had a team has left, so the picks from theirs on are taken back.
step-draft = draft
step-pick = pick
