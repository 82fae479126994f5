how-to-start = Run one with evenmatch sim NAME. Add --settings to see what can be changed, or --print to start your own.
not-a-pair = Write a setting as KEY=VALUE, such as tax=12, not "{ $text }".
only-one = --print and --settings take one scenario.
no-effect = With the other settings as they are, these have no effect: { $keys }.
report-written = The report is in { $path }.

not-a-calibration = --observed is for a calibration: evenmatch sim calibrate --observed FILE
lower-ends = Each rating was taken for the lower end of its bin. To be sure, write ranges such as 200-219.
