toml = { $line }번째 줄을 읽을 수 없습니다: { $message }
rules-too-long = 규칙 파일은 { $limit }바이트까지 읽을 수 있습니다.
too-many-roles = 포지션은 { $limit }개까지 만들 수 있습니다.
team-size = 한 팀은 1~{ $limit }명이고, 포지션마다 자리가 하나 이상 있어야 합니다.
size-against-roles = team_size는 { $team_size }인데 포지션 자리는 { $slots }개입니다. team_size를 지우거나 use_roles = false로 바꿔 주세요.
bad-slots = "{ $role }" 포지션에는 slots만 적거나, min_slots와 그보다 작지 않은 max_slots를 적어 주세요.
rules-size-outside-roles = team_size는 { $team_size }인데, 포지션대로면 한 팀은 { $least }~{ $most }명입니다.
limit-without-lanes = lane_limit는 포지션별 인원이 고정일 때만 쓸 수 있습니다. lane_warning을 써 주세요.
size-outside-roles = 이 규칙의 포지션대로면 한 팀은 { $least }~{ $most }명입니다.
unknown-role = { $table }에 없는 포지션 id가 있습니다: "{ $role }"
ambiguous-word = 비어 있거나 포지션·티어 두 곳에 겹쳐 쓰인 이름이 있습니다: "{ $word }"
tier-points = "{ $tier }" 티어의 points에는 점수를 1~9개 적어야 합니다.
negative = { $key } 값은 음수일 수 없습니다.
too-many-statistics = 기록 항목은 { $limit }개까지 만들 수 있습니다.
bad-statistic-id = 기록 항목의 id는 줄 바꿈 없이 { $limit }자까지 쓸 수 있습니다.
ambiguous-statistic = 비어 있거나 기록 항목 두 곳에 겹쳐 쓰인 이름이 있습니다: "{ $word }"

too-many-players = { $count }명은 너무 많습니다. { $limit }명까지 나눌 수 있습니다.
too-many-groups = 같은 팀·다른 팀 조건은 { $limit }개까지 쓸 수 있습니다.
duplicate-name = 이름이 겹칩니다: "{ $name }"
points-out-of-range = { $name } 님의 점수가 한도인 1,000,000을 넘습니다.
no-such-team = { $name } 님이 { $team }팀에 고정되어 있는데 팀은 { $teams }개뿐입니다.
bad-shape = 팀은 2~{ $limit }개, 팀당 인원은 1~{ $limit }명이어야 합니다.
fixed-team-size = 이 규칙은 포지션에 따라 한 팀이 { $team_size }명입니다.
bad-top = 안은 1~{ $limit }개까지 볼 수 있습니다.
too-many-games = 가능한 조합이 너무 많아 모두 보여 줄 수 없습니다(한도 { $limit }개).
too-many-earlier-games = 앞선 판은 { $limit }판까지 반영할 수 있습니다.
no-earlier-game = 팀을 유지하려면 앞선 판이 있어야 합니다.
bad-seating = 한 사람은 한 자리에만 들어가야 하고, 포지션은 모두 채워야 합니다.

not-a-balance = 팀 짜기 결과가 아닙니다({ $detail }).
earlier-has-no-split = 이 결과 파일에는 팀이 들어 있지 않습니다.
earlier-other-rules = 다른 규칙으로 만든 결과입니다(포지션 "{ $role }").
