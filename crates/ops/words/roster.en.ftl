on-line = line { $line }: { $source }

too-many-lines = A roster has at most { $limit } lines. Copy only the sign-up list.
too-many-players = The roster has { $count } players, and the limit is { $limit }.
bad-json = This JSON is not a TeamMatch roster: { $detail }.
unknown-meaning = "{ $meaning }" is not something that a roster's column can mean. Before the = comes a header such as name, tier, role, secondary, duo or unused.
no-such-column = There is no column "{ $header }".
no-players = No players were found. Write one on each line, like this: name / Gold 3 / top / mid
faults = The roster has { $count } { $count ->
    [one] fault
    *[other] faults
    }.

did-you-mean = Did you mean "{ $word }"?
unknown-tier = "{ $text }" is not a tier.
advice-tier = Write a tier of this rule set, such as Gold 3, or a number, or "unranked".
unknown-word = "{ $text }" is not a role.
advice-word = Write a role of this rule set. A remark goes in brackets, and a partner as (duo: name).
no-such-division = "{ $text }" has no such division. Write one from 1 to { $divisions }.
extra-tier = "{ $text }" is one tier or number too many. Give one, or the current tier and then the peak. An adjustment needs a sign: +2.
bad-number = "{ $text }" is not clear as a number. Write it like 1500 or 14.5, up to 1000000.
lone-number = The others have tiers, and this line has only the number { $text }. If it is part of the name, put a comma after it. If it is points on the tiers' scale, write "{ $text } points". Otherwise give the tier.
tier-as-date = This looks like a rating such as 7/10 that a spreadsheet has turned into a date ({ $text }). Type it again as a plain number.
error-value = { $cell } shows the spreadsheet error { $text }. Mend its formula, or type the value in.
error-value-as-name = { $text } is a spreadsheet's error, and no name. Mend its formula, or type the name in.
long-cell = { $cell } is longer than the limit of { $limit } characters.
long-line = The line is longer than the limit of { $limit } characters.
unclear-name = It is not clear where the name ends. Write the line like this: name / tier / roles
missing-name = The name is missing. Add it, or clear the row.
long-name = The name is longer than { $limit } characters. Separate it from the tier with a comma or a slash.
duplicate = "{ $text }" is already on line { $first_line }. Remove one, or tell them apart with a #tag.
unknown-player = Nobody on the roster is called "{ $text }".
advice-player = Write the name as the roster has it, or remove it.
ambiguous-player = "{ $text }" could be any of { $names }. Add the #tag.
names-self = "{ $text }" is this player's own name. Name the other player, or remove it.
no-role-left = Every role is ruled out. Leave at least one.
unclear-pin = A pin needs one role or one side, such as (pin mid) or (pin blue).
unclear-withdrawal = This seems to withdraw someone. Write "withdrawn" on their line, and remove this one.

skipped = Not read as players (for a player, write name / tier / roles):
ignored-columns = Columns that were not used: { $names }.
unused-rating = Nobody has a tier, and the column "{ $header }" looks like ratings but was not used. To use it, head it "tier".
numbered-names = Most names end in a number, as "{ $name }" does. If that is a rating, write each line like this: name, 7.5
unlike = These numbers are unlike the others' tiers or ratings, and count as they stand: { $players }. Check them.
decimal-commas = A comma between digits is read as a decimal mark, as on line { $line }.
lowest-is-one = The numbers are read as points, so 1 is the weakest. If 1 is the best, give points that rise with strength.
letters-as-tiers = The letters are read as the initials of tiers, such as S for Silver. If they are grades, give points in their place.
unclear-point = The point in ratings such as { $text } is read as a decimal point. If it parts thousands, leave it out.
last-excluded = In "{ $text }", { $name } is taken to want the roles before the last comma. To rule them all out, leave out the commas.
first-sheet = Several sheets have a roster. "{ $sheet }" was read; move another to the front to use it.
last-copy = The list was posted more than once. The last copy, from line { $line }, counts.
last-copy-without = The list was posted more than once. The last copy, from line { $line }, counts. It no longer has { $names }.
listed-again = Withdrawn earlier, but in the last copy, and so counted: { $names }. Check that they are coming.
replaced = { $name } signed up twice. Line { $line } counts.
names-read-as = These were read as names: { $names }. If one is wrong, put a comma after the name.
ignored-remark = The remark "{ $text }" on { $name } was not read for a tier, role or partner.
unread-wish = The wish "{ $text }" on { $name } does not count: it names nobody else on the roster, or was not understood. Write (wish: name) or (wish apart: name).
middle-of-tier = A tier without a division counts as its middle: { $players }. Add the division to change that.
current-tier = Of two tiers the current one counts: { $players }. To count the peak, give it alone.
peak-tier = Unranked now, so the peak tier counts: { $players }. To change that, give a current tier.
median = No tier, so counted as the lobby's median of { $points } points: { $names }. Give the tier that they play like to change that.
one-sided-partner = { $name } names { $partner } as partner, but not the other way round. They were kept together; remove the partner to part them.
withdrawn = Withdrawn, and left out: { $names }.
reserves = Late or waiting, so first to sit out if there are too many: { $names }.

needs-two = "{ $text }" names fewer than two players. Separate names with commas.
bad-pin = "{ $text }" is not a pin. Write NAME=ROLE or NAME=SIDE, where a side is blue, red or a team's number.
bad-tier = "{ $text }" does not give a tier. Write NAME=G3 or NAME=14.
bad-adjustment = "{ $text }" does not give an adjustment. Write NAME=+2 or NAME=-1.5.
plays-and-sits = { $name } cannot both play and sit out.
