neither-sheet-nor-roster = This does not read as results, and may not be a roster either.
aram-elsewhere = An ARAM game counts only in a league with the aram rule set.
held-back = This looks like match { $number }, which was entered by hand, with some players under other names.
as-results = If it has results: { $fault }
