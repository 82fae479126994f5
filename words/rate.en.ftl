one-output = --predictions needs a file's name, as standard output has the ratings.
report-written = The report is in { $path }.
