how-to-start = Run one with evenmatch sim NAME. Add --settings to see what can be changed, or --print to start your own.
not-a-pair = Write a setting as KEY=VALUE, such as tax=12, not "{ $text }".
only-one = --print and --settings take one scenario.
report-written = The report is in { $path }.

