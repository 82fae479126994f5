waiting = { $game }번 방 ({ $time }) 결과가 아직 없습니다:
waiting-record = 기록하려면: evenmatch league record blue --game { $game } (또는 red)
waiting-dismiss = 하지 않은 경기라면: evenmatch league tonight --dismiss { $game }
waiting-resume = 미리 짜 본 팀이라 명단을 다시 불러오려면: evenmatch league tonight --resume { $game }
others-wait = 오늘 경기의 결과로 기록했습니다. 지난 내전에 결과가 없는 경기가 남아 있습니다: evenmatch league tonight
claim = { $name } 님이 신청할 때 적은 티어: { $tier }. 반영하려면: evenmatch league edit "{ $name }" --tier "{ $tier }"
removed = 참가 신청만 하고 빠져서 리그에서도 지웠습니다: { $names }.
