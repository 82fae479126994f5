## Names
title-draft = 드래프트 { $number }
title-auction = 경매 { $number }
title-cup = 대회 { $number }
team-of = { $captain } 팀
team-number = { $number }팀
table = 풀리그
group = { $letter }조
round = { $round }라운드
group-round = { $group } { $round }라운드
upper-round = 승자조 { $round }라운드
upper-final = 승자조 결승
lower-round = 패자조 { $round }라운드
lower-final = 패자조 결승
last-teams = { $teams }강
third-place = 3·4위전
final = 결승
second-final = 최종 결승 (필요 시)
winner-of = { $fixture }경기 승자
loser-of = { $fixture }경기 패자
place-in = { $group } { $place }위
fixture-label = { $best_of ->
        [1] { $fixture }경기
       *[other] { $fixture }경기 · { $series }
    }
champion = 우승: { $team }
place = { $place }위
final-places = 최종 순위
title-chances = 우승 확률
table-headings = 승-무-패 | 세트차 | 승점
scored-headings = 승-무-패 | 득실 | 승점
tie-breaks = 승점이 같으면 승자승, 세트 득실, 점수 득실, 시드 순입니다.

## Steps
move-called = { $name } 경매 시작.
move-bid = { $team } { $amount } 입찰.
move-unsold = { $name } 유찰.
move-picked = { $team }, { $name } 지명.
move-sold = { $name }, { $team }에 { $price } 낙찰.
move-traded = { $name } ↔ { $other } 트레이드.
undone = 되돌렸습니다: { $step }
given-away = 두 번 유찰됐지만 팀을 채우려면 필요한 참가자라서 최저가로 배정했습니다: { $team }.
captains-proposed = 가장 공정한 팀이 나오도록 추천한 팀장: { $names }.
spare-players = { $count }명은 팀에 들어가지 못합니다.
odd-series = 승부를 가려야 하는 경기는 { $count }판 기준으로 치릅니다.
new-players = 새로 등록한 참가자: { $names }.
taken-from-file = 파일로 가져온 { $number }번 기록이 같은 판이라서 대회 결과로 연결했습니다.

## Corrections
would-unsettle = 이렇게 바꾸면 뒤의 결과가 영향을 받습니다.
now-between = { $fixture }경기({ $round }) 대진이 바뀝니다: { $one } vs { $other }.
now-skipped = { $fixture }경기({ $round })는 치르지 않게 됩니다.
match-unsettled = { $number }번 기록({ $fixture }경기, { $one } vs { $other })은 대회 결과에서 빠집니다. 리그 전적에는 남습니다.
walkover-unsettled = { $fixture }경기({ $one } vs { $other })의 부전승은 대회 결과에서 빠집니다.
no-longer-champion = { $team }의 우승이 취소됩니다.

## Refusals
no-such-cup = 그런 드래프트, 경매, 대회가 없습니다: "{ $name }".
no-cup-yet = 아직 대회가 없습니다.
no-draft-yet = 아직 시작한 드래프트가 없습니다.
no-auction-yet = 아직 시작한 경매가 없습니다.
which-cup = 해당하는 대회가 여러 개입니다.
too-many-cups = 드래프트, 경매, 대회는 리그마다 { $limit }개까지 보관합니다. 지난 것을 지워 주세요.
no-such-team = 그런 이름의 팀이나 팀원이 없습니다: "{ $name }". 팀 목록: { $teams }.
cup-changed = 그사이 다른 변경이 있어서 반영하지 않았습니다. 다시 확인해 주세요.
bad-amount = 포인트는 0부터 { $limit }까지의 숫자로 적어 주세요.
wrong-size = { $number }번째 팀이 { $count }명입니다. 이 게임은 한 팀이 { $size }명입니다.
role-twice = { $number }번째 팀에 { $role } 포지션이 너무 많습니다.
in-two-teams = 두 팀에 들어 있는 참가자가 있습니다: { $name }.
name-of-another = 다른 팀과 헷갈리는 이름입니다: "{ $name }".
unpriced = 점수표에 없는 참가자가 있습니다: { $names }. 그 티어를 점수표에 넣어 주세요. 티어가 없는 사람은 "언랭" 줄로 정합니다.
over-cap = 상한 { $cap }점을 넘는 팀이 있습니다: { $teams }.
only-for-drafts = 지명 순서는 드래프트에서만 정합니다.
only-for-auctions = 예산과 입찰 단위는 경매에서만 정합니다.
only-with-prices = 점수표는 경매나 직접 짠 팀에서만 씁니다.
only-by-hand = 점수 상한과 팀 명단은 팀을 직접 짤 때만 씁니다.
not-by-hand = 팀을 직접 짤 때는 참가자, 팀 수, 팀 인원을 따로 정하지 않습니다.
nobody-entered = 참가자가 없습니다. 명단을 넣거나 오늘 참가자를 먼저 받아 주세요.
captain-absent = 팀장으로 적은 사람이 참가자 명단에 없습니다: { $name }.
captain-without-team = 팀이 없거나 다른 팀장과 같은 팀인 팀장이 있습니다: { $name }.
bad-budget = 예산({ $budget })과 입찰 단위({ $step })가 맞지 않습니다. 예산은 입찰 단위의 { $size }배부터 { $most }배까지입니다.
not-a-draft = 드래프트로 짜는 팀이 아닙니다.
not-an-auction = 경매로 짜는 팀이 아닙니다.
teams-full = 모든 팀이 다 찼습니다.
teams-not-full = 아직 팀이 다 차지 않았습니다.
bracket-drawn = 대진표가 나온 뒤에는 대타로만 팀원을 바꿀 수 있습니다.
no-bracket = 아직 대진표를 만들지 않았습니다.
has-results = 이미 결과가 있는 대진표입니다. 결과를 먼저 지워 주세요.
no-moves = 되돌릴 지명, 입찰, 트레이드가 없습니다.
not-entered = 참가자 명단에 없습니다: { $name }.
taken = { $name } 님은 이미 { $team } 소속입니다.
has-no-team = { $name } 님은 팀이 없습니다.
needed = { $name } 님이 빠지면 팀을 채울 수 없습니다. 대타를 넣어 주세요.
level-score = 풀리그에서 동점은 무승부입니다. 무승부로 기록하거나 스코어를 비워 주세요.
play-the-bracket = 대진표가 있는 팀입니다. 결과는 대진표에 기록해 주세요.
seat-to-fill = 삭제되었거나 다른 참가자와 합쳐진 팀원이 있습니다: { $name }. 먼저 대타를 넣어 주세요.
both-in-cup = { $name } 님과 { $other } 님이 둘 다 "{ $cup }"에 참가 중입니다. 먼저 한 명을 빼거나 대타를 넣어 주세요.
same-team = 트레이드는 서로 다른 팀의 두 사람, 또는 팀원과 팀이 없는 사람 사이에서만 됩니다.
is-captain = { $name } 님은 팀장이라 트레이드할 수 없습니다.
no-captain = { $team }에는 팀장이 없습니다.
no-trade = 더 공정해지는 트레이드가 없습니다.
out-of-turn = 지금은 { $team } 차례입니다.
not-your-team = 그 팀의 팀장이나 운영자만 할 수 있습니다.
which-team = 입찰하는 팀을 적어 주세요.
another-lot = 입찰이 늦었습니다. 지금은 { $name } 님 차례입니다.
team-and-amount = 팀과 포인트를 둘 다 적거나 둘 다 비워 주세요.
team-full = { $team }: 팀이 다 찼습니다.
bid-too-low = { $least } 이상으로 입찰해 주세요.
bid-too-high = { $team }: 남은 자리를 채우려면 { $most }까지만 입찰할 수 있습니다.
own-bid = { $team }: 현재 최고 입찰입니다.
roles-unfilled = { $name } 님이 { $team }에 가면 포지션을 채울 수 없는 팀이 생깁니다.
no-bid = 입찰이 없습니다. 팀과 포인트를 적거나 유찰시켜 주세요.
bid-stands = { $team }의 입찰이 있습니다. 낙찰하거나 입찰을 먼저 되돌려 주세요.
only-for-groups = 조 수와 진출 팀 수는 조별 리그에서만 정합니다.
third-is-known = 이 방식에서는 3·4위전 없이도 3위가 정해집니다.
seeded-twice = 시드에 같은 팀이 두 번 있습니다.
bad-groups = 조는 1개부터 { $most }개까지 만들 수 있습니다.
bad-advance = 조마다 { $least }팀부터 { $most }팀까지 진출할 수 있습니다.
winner-or-match = 이긴 팀과 기록 번호 중 하나만 적어 주세요. 부전승이나 기록 번호에는 스코어와 무승부를 함께 쓸 수 없습니다.
winner-or-remove = 실제로 이긴 팀(무승부면 둘 중 한 팀)을 적거나 결과 삭제를 골라 주세요.
walkover-has-no-score = 부전승에는 스코어나 무승부가 없습니다. 결과를 지우고 다시 기록해 주세요.
no-such-fixture = 경기 번호는 1부터 { $count }까지입니다.
no-such-cup-game = { $count ->
        [0] { $fixture }경기에는 아직 결과가 없습니다.
       *[other] { $fixture }경기는 { $count }세트까지 기록되어 있습니다.
    }
fixture-decided = { $fixture }경기는 이미 끝났습니다. 잘못됐다면 결과를 수정해 주세요.
fixture-not-ready = { $fixture }경기는 아직 대진이 정해지지 않았습니다.
another-game = { $fixture }경기의 다음 판은 { $next }세트입니다. 그사이 결과가 바뀌어서 기록하지 않았습니다.
nothing-to-play = 지금 치를 수 있는 경기가 없습니다: { $teams }.
which-fixture = 그 팀에는 남은 경기가 여러 개입니다.
not-in-fixture = { $fixture }경기에 나오지 않은 팀입니다: { $team }.
not-their-match = { $number }번 기록은 지금 치를 경기의 두 팀이 붙은 판이 아닙니다.
counts-already = { $number }번 기록은 이미 { $fixture }경기의 결과입니다.
file-disagrees = 오늘 파일로 가져온 { $number }번 기록이 같은 두 팀의 판인데 결과가 다릅니다.
