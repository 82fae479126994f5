cups = Cups
cup-none = No draft, auction or cup yet.
cup-team-count = { $count } teams
cup-phase-forming = Forming teams
cup-phase-formed = The teams are ready
cup-phase-playing = Being played
cup-champion = Winner: { $team }
cup-rename = Rename
cup-delete = Delete
cup-about-deleting = Its teams and its bracket go for good. Its matches stay in the league's history.

## Beginning one
cup-new = New draft, auction or cup
cup-forming-draft = Captains' draft
cup-forming-auction = Auction
cup-forming-balanced = Balanced for me
cup-forming-by_hand = By hand, with a cap
cup-about-draft = Captains pick in turn. Then play tonight, or draw a bracket.
cup-about-auction = Captains bid for their players. A stronger captain has less to spend.
cup-about-balanced = The fairest teams that can be found, for a cup.
cup-about-by_hand = List the teams yourself, and hold them to a cap if you like.
cup-begin-draft = Begin the draft
cup-begin-auction = Begin the auction
cup-begin-balanced = Make the teams
cup-begin-by_hand = Enter these teams
cup-name = Name (optional)
cup-who = Who takes part
cup-tonights-list = Leave it empty for the { $count } on tonight's list, or paste a roster.
cup-roster-example = Paste a roster, such as: Sparrow / Gold 2 / mid (captain)
cup-captains = Captains, with commas (optional)
cup-captains-usual = As marked, or else the fairest
cup-teams = How many teams
cup-team-size = Players in a team
cup-usual = Automatic
cup-order = Order of picks
cup-order-snake = Snake
cup-order-alternate = Alternate
cup-budget = Budget
cup-step = Least raise
cup-prices = Prices by tier and role (optional)
cup-prices-example = Paste a table from a spreadsheet. Without one, prices come from strength.
cup-team-name = Name (optional)
cup-players = Players, with commas
cup-players-example = Sparrow=mid, Ward Bot, …
cup-add-team = Add a team
cup-cap = Cap (optional)
cup-check = Check

## Teams
cup-captain = captain
cup-yours = yours
cup-unsold = unsold
cup-team = Team
cup-rosters = Teams and substitutes
cup-price = { $price }P
cup-autofills = { $count ->
        [one] 1 autofill
       *[other] { $count } autofills
    }
cup-needs = Needs { $roles }
cup-open-seats = { $count } to come
cup-purse = { $left } of { $budget } left
cup-worth = Worth { $worth }
cup-within-cap = Worth { $worth }, within the cap of { $cap }
cup-over-cap = Worth { $worth }: { $excess } over the cap of { $cap }
cup-without-team = Without a team
cup-best-role = Whichever makes the team strongest
cup-substitute = Substitute
cup-substitute-for = A substitute for { $name }
cup-trade = Trade
cup-make-trade = Make the trade
cup-best-trade = The one trade that would help most
cup-captain-links = Captains' links
cup-about-links = Send each captain their own link. With it they pick or bid for their team, and can do what any member can.
cup-not-sharing = Links need a server with a public address. Without one, enter each pick or bid here yourself.

## Drafts
cup-your-turn = Your pick
cup-turn = { $team } picks
cup-then = Then: { $teams }
cup-pick = Pick
cup-pick-named = Pick { $name }
cup-fairest-possible = The fairest game still possible
cup-fairest-found = The fairest finish that a quick search found
cup-keeps-it-fair = A pick that leads there

## Auctions
cup-up = Up now
cup-up-again = Up for the last time
cup-guide-price = Guide price { $price }
cup-no-bid = No bid yet
cup-standing-bid = { $bid } from { $team }
cup-amount = Amount
cup-bid = Bid { $amount }
cup-can-bid = Up to { $most }
cup-sell = Sold
cup-pass = Unsold
cup-call = Next
cup-to-come = Still to come, with guide prices

## Brackets
cup-play-tonight = Play tonight
cup-about-tonight = These become tonight's teams, in place of any that have not played yet.
cup-draw = Draw the bracket
cup-undraw = Take the bracket back
cup-about-undrawing = The teams stay, and you can draw it again.
cup-format = Format
cup-format-single = Single elimination
cup-format-double = Double elimination
cup-format-round_robin = Round robin
cup-format-groups = Groups, then a bracket
cup-length = Each fixture
cup-final-length = The final
cup-best-of = { $count ->
        [1] One game
       *[other] Best of { $count }
    }
cup-groups = Groups
cup-advance = Go on from each
cup-seeds = Top seeds, with commas (optional)
cup-seeds-usual = The strongest first
cup-by-lot = Draw lots for the other seeds
cup-third-place = Play for third place
cup-fearless = Fearless picks
cup-tie-breaks = A win is 3 points and a draw 1. Level on points: head to head, then game difference, score difference and seed.
cup-bracket = Bracket
cup-fixture = Fixture { $fixture } · { $round }
cup-series = { $score }, game { $game } (best of { $count })
cup-team-won = { $team } won
cup-other-result = A score, a draw or a walkover
cup-tap-winner = Tap the team that won.
cup-recorded = Recorded game { $game } of fixture { $fixture }.
cup-count-match = Count match { $match }
cup-another-game = Record it as another game
cup-walkover = walkover
cup-walkover-for = Walkover for { $team }
cup-both-scores = Give both teams' scores, or neither.
cup-later-fixtures = Later fixtures ({ $count })
cup-results = Results and corrections
cup-which-game = Which game
cup-remove-result = Remove this result
cup-correct-anyway = Correct it all the same
cup-unsettled = Played, and no longer counted
cup-record = W-D-L
cup-game-difference = Games
cup-points = Points
cup-ahead-head_to_head = ahead by head to head
cup-ahead-games = ahead by game difference
cup-ahead-goals = ahead by score difference
cup-ahead-seed = ahead by seed
cup-title-chances = Chance to win the cup
cup-final-places = Final places
cup-seed = Seed
cup-place = No. { $place }
