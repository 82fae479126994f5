blue = 블루
red = 레드
team = { $number }팀
lopsided = 실력 차가 큰 라인: { $lanes }
lopsided-across = 전체 팀에서 최고와 최저의 실력 차가 큰 라인: { $lanes }
lopsided-lane = { $role }(티어 점수 { $points }점 차)
unfair = 주의: 전력 차가 커서 한쪽으로 기우는 판입니다.
extremes = 주의: 가장 잘하는 사람과 가장 못하는 사람이 { $team }에 몰려 있어, 총점이 비슷해도 한쪽으로 기울 수 있습니다.
stacked = 주의: 한 명 적은 { $team }에 잘하는 사람이 거의 다 몰렸습니다.
advice-extremes = 전력 차는 조금 커져도 실력 분포가 더 비슷한 팀이 있을 수 있습니다.
advice-stacked = 총점으로 비교하면 한 명 차이가 그 사람 점수만큼의 차이가 됩니다. 교대로 뛰거나 1500점 안팎의 레이팅이라면 평균으로 비교하세요.
use-average-rules = "{ $name }" 규칙을 고르면 됩니다.
write-average = 규칙 파일에 compare = "average"를 적으면 됩니다.
in-turns = { $teams }: 전담 { $role } 없이 돌아가며 맡습니다.
by-average = 인원이 달라 평균으로 비교했습니다. 전력은 { $count }명 기준입니다.
breaks = 지키지 못한 조건이 있습니다({ $rule }).
optimal = 가능한 모든 조합 가운데 1안이 가장 공정합니다(총점, 라인, 포지션 종합).
optimal-without-roles = 가능한 모든 조합 가운데 1안이 가장 공정합니다.
optimal-tonight = 앞선 판까지 고려하면 1안이 최선입니다.
optimal-over-guesses = { $count ->
    [0] 잘못 읽었을 수 있는 티어가 있어
    *[other] 티어가 없는 { $count }명은 추정값으로 계산해서
    } 그 값이 맞을 때만 1안이 최선입니다.
not-proved = 경우의 수가 너무 많아 다 따져 보지는 못했고, 찾은 것 중 가장 공정한 팀입니다.
as-chosen = 고른 그대로의 팀입니다. 더 공정한 조합이 있을 수 있습니다.
none-fair = 주의: 이 멤버로는 공정하게 나누기 어렵습니다. 어떻게 짜도 한쪽으로 기웁니다.
none-fair-found = 주의: 공정한 안을 찾지 못했습니다. 가장 나은 안도 한쪽으로 기웁니다.
autofill-needed = 적어 낸 포지션만으로는 팀을 채울 수 없어 { $count }명을 자동 배정했습니다.
party-parted = 대기 순서 때문에 이번 판은 파티가 나뉩니다. 출전: { $playing } / 대기: { $sitting }
party-gap = { $party } 파티를 같은 팀에 두느라 전력 차가 { $gap } 정도 커졌습니다.
party-lanes = { $party } 파티 때문에 전력 차가 커지지는 않았지만, 맞라인이나 포지션이 덜 맞습니다.
party-autofills = { $party } 파티를 같은 팀에 두느라 { $count }명이 더 자동 배정되었습니다.
parties-free = 같은 팀으로 묶어도 밸런스가 그대로인 파티: { $parties }
evening-cost = 앞선 판을 고려하느라 밸런스를 조금 양보했습니다.
evening-and-wish-cost = 앞선 판과 희망 사항을 고려하느라 밸런스를 조금 양보했습니다.
optimal-with-wishes = 희망 사항까지 고려하면 1안이 최선입니다.
wish-cost = 희망 사항을 반영하느라 밸런스를 { $cost }점 양보했습니다.
wish-together = { $name }, { $others } 같은 팀
wish-apart = { $name }, { $others } 다른 팀
wishes-granted = 희망 반영: { $wishes }
wishes-refused = 이번엔 반영 못 한 희망: { $wishes }
moved = 균형을 맞추려고 자리를 옮긴 사람: { $names }
too-few-players = 팀을 짤 수 없습니다. { $needed }명이 필요한데 { $count }명뿐입니다.
too-many-must-play = 팀을 짤 수 없습니다. 자리는 { $seats }개인데 꼭 뛰어야 하는 사람이 { $count }명입니다.
none-for-roles = 조건에 맞는 팀이 없습니다. { $roles } 가능한 사람이 { $seats }명 필요한데 아무도 없습니다.
too-few-for-roles = 조건에 맞는 팀이 없습니다. { $roles } 가능한 사람이 { $seats }명 필요한데 { $count }명({ $names })뿐입니다.
too-many-for-roles = 조건에 맞는 팀이 없습니다. { $roles } 자리는 { $seats }개인데 { $roles }만 가능한 사람이 { $count }명({ $names })입니다.
cannot-all-hold = { $count ->
    [1] 조건에 맞는 팀이 없습니다. 다음 조건을 지킬 수 없습니다.
    *[other] 조건에 맞는 팀이 없습니다. 다음 조건을 한꺼번에 지킬 수 없습니다.
    }
none-found = 주어진 시간 안에 조건에 맞는 팀을 찾지 못했습니다. 더 오래 찾으면 나올 수도 있습니다.
rule-party = { $names }: 같은 팀
rule-apart = { $names }: 서로 다른 팀
rule-listed = { $names }: { $roles }만 가능
rule-pinned = { $names }: { $place } 고정
rule-lane-limit = 맞라인 티어 점수 차 { $limit }점 이하
spare-team = { $teams }팀으로 나누면 한 팀은 상대가 없습니다.
