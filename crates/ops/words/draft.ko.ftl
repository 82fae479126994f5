team-count = 팀은 2개부터 { $limit }개까지 만들 수 있습니다.
team-size = 한 팀은 { $least }명부터 { $most }명까지인데 { $count }명입니다.
fixed-size = 이 게임은 포지션 때문에 한 팀이 { $size }명이어야 하는데 { $count }명입니다.
too-many-captains = 팀은 { $teams }개인데 팀장이 더 많습니다: { $names }.
too-few-entered = { $teams }팀을 만들려면 { $seats }명이 필요한데 { $count }명뿐입니다.
too-many-entered = 참가자는 { $limit }명까지입니다.
not-free = { $name } 님은 지금 지명할 수 없습니다.
not-a-captain = { $name } 님은 이번 판을 쉬어서 팀장이 될 수 없습니다.
