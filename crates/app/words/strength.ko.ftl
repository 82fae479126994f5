tier = 티어: { $tier }
no-tier = 티어가 없어 리그 중간값에서 시작
adjustment = 운영자 보정
no-results = 승패: 아직 뛴 경기가 없음
results-of-others = 승패: 아직 뛴 경기가 없어 비슷한 조건의 참가자 기준
results = 승패({ $count }판): { $way ->
        [up] 팀 성적이 예상보다 좋음
        [down] 팀 성적이 예상보다 나쁨
       *[level] 팀 성적이 예상대로임
    }
scoreboards-off = 개인 기록: 이 리그에서는 반영하지 않음
no-scoreboards = 개인 기록: 아직 반영할 기록이 없음
scoreboards = 개인 기록({ $count }판): { $way ->
        [up] 팀원들과 비교해 예상보다 잘함
        [down] 팀원들과 비교해 예상보다 부진함
       *[level] 아직 반영할 차이가 없음
    }
tier-change = 나중에 입력한 티어와 겹치는 만큼 조정
pool = 챔프 폭: { $way ->
        [up] 넓어서 저격 밴에 강함
       *[down] 좁아서 저격 밴에 약함
    }
unsure = 신뢰도 낮음: 추정 범위는 { $low }~{ $high }이고, 판수가 쌓이면 좁아집니다.
fairly-sure = 신뢰도 보통: 추정 범위는 { $low }~{ $high }입니다.
sure = 신뢰도 높음: 추정 범위는 { $low }~{ $high }입니다.
plays-like = 등록한 티어({ $tier })보다 { $way ->
        [up] 훨씬 잘합니다
       *[down] 많이 부진합니다
    }. 내전 실력은 { $suggested } 수준이고, 팀을 짤 때 이미 반영하고 있습니다.
