waiting = Game { $game }, of { $time }, still has no result:
waiting-record = To record it: evenmatch league record blue --game { $game } (or red)
waiting-dismiss = If it was not played: evenmatch league tonight --dismiss { $game }
waiting-resume = If these teams were a trial, to get the list back: evenmatch league tonight --resume { $game }
others-wait = This result went to tonight's game. One from an earlier evening still has none: evenmatch league tonight
claim = { $name } signed up as { $tier }. To accept that: evenmatch league edit "{ $name }" --tier "{ $tier }"
removed = Known only from a sign-up, and so no longer in the league: { $names }.
