column-place = #
column-player = Player
column-rating = Rating
column-uncertainty = +/-
column-visible = Visible
column-matches = Matches
column-wins = Wins
column-draws = Draws
column-title = Rank
column-roles = Main roles
column-system = System
column-log-loss = Log loss
column-accuracy = Accuracy
column-calibration-error = Calib. error
column-behind = Behind
column-interval = 95% interval
column-verdict = Verdict
column-gap = Gap
column-chance = Chance
column-win = Win
column-draw = Draw
column-loss = Loss
column-setting = Setting
column-default = Default
column-meaning = Meaning

rated = Matches: { $matches }. Players: { $players }. System: { $system }.
first-side = The first side (home, blue or white) is worth { $points } points.

verdict-tie = tie
verdict-worse = worse
clear-best = { $best } predicts this history best.
tied-best = { $best } has the lowest log loss, but these matches cannot tell it from { $tied }.
no-better-than-a-coin = None does better than a coin.
method = Scored on the last { $scored } of { $matches } matches, each forecast from earlier ones alone. Lower log loss is better; a coin scores { $coin }.

report-title = Rating systems compared
about-measures = Accuracy is how often the favourite won, leaving out draws. Calibration error is how far the forecasts lay from how often favourites really won. A system ties with the best when the interval of their difference, match by match, includes zero.
calibration = Calibration
about-calibration = When a system says 70%, the favourite should win 70% of the time. Below the dashed line a system is too sure, and above it too cautious. Each point stands for { $least } matches or more.
axis-forecast = Forecast for the favourite
axis-observed = How often the favourite won
perfect = perfect forecasts
history = Rating history
about-history = Ratings after each match under { $system }. Where the system keeps an uncertainty, a band shows the first player's.
axis-date = Date
axis-match = Match
standings = Standings
about-standings = The top { $shown } of { $players } under { $system }.

explained = { $name } in match { $label }, under { $system }
before = Before
sides = own side { $own }, opponents { $others }, on average
forecast = Forecast
chance-to-win = { $chance } to win
expected-share = to beat { $chance } of the others
result = Result
placed = place { $place } of { $teams }, beating { $share } of the others
uncertainty = Uncertainty
visible-moved = { $moved }, at a gap of { $gap } to the rating
why = A rating moves more the further the result is from the forecast.
why-uncertain = A rating moves more the further the result is from the forecast, and the more uncertain it is.
refitted = The system refitted its settings at this match, so the change includes a second look at earlier ones.

about-odds = One against one under { $system }, against a rating of { $opponent }.
both-uncertain = Both players have an uncertainty of { $points }.
gap-level = The visible points are level with the hidden rating.
gap-above = The visible points are { $size } above the hidden rating (gap { $gap }), so they are being pulled down.
gap-below = The visible points are { $size } below the hidden rating (gap { $gap }), so they are being pulled up.
gap-at_least = The visible points are at least { $size } above the hidden rating: from there on, the points are at their limits.
gap-at_most = The visible points are at least { $size } below the hidden rating: from there on, the points are at their limits.
gap-any = Under these settings every gap gives those points.
gap-inconsistent = No gap gives both. The nearest is { $gap }, which gives { $gain } and { $loss }. If an even match is worth something else in your game, say so with --set base=POINTS.
gap-is-a-model = This follows from a model (see `evenmatch systems`), not from any game's published formula.

system-auto = a Bayesian rating that fits its own settings to the history (the default)
system-ladder = a bounded ladder whose expectation is linear in the gap
system-elo = Elo with a fixed K
system-glicko2 = Glicko-2, with every match as a rating period
system-weng-lin = Weng and Lin's approximation of the Plackett-Luce model
system-visible = visible points on top of any system (--visible, --set visible.KEY=VALUE)
