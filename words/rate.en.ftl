unknown-system = There is no rating system "{ $name }". There are: { $known }.
whose-setting = Say which of the systems compared "{ $setting }" is for, as in --set elo.k=24.
not-a-column = --column takes MEANING=HEADER, such as winner=Sieger, not "{ $text }".
no-such-player = Nobody called "{ $name }" plays in these matches.
did-you-mean = Did you mean { $names }?
not-in-match = { $name } plays in no match "{ $label }". Their latest matches: { $labels }.
not-in-history = On the roster but in no match: { $names } ({ $count } in all).
one-output = --predictions needs a file's name, as standard output has the ratings.
not-points = Give what a win gives and what a loss takes, as in: evenmatch gap +12 -28
report-written = The report is in { $path }.
