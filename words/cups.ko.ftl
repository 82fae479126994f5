cup-heading = { $title } ({ $number }번, 추첨 번호 { $seed })
no-cups = 아직 드래프트, 경매, 대회가 없습니다. 이렇게 시작하세요: evenmatch league draft start
team-count = { $count }팀
phase-forming = 팀 짜는 중
phase-formed = 팀 완성
phase-playing = 진행 중
links-made = 팀장마다 자기 링크를 보내 주세요. 링크는 지금 한 번만 보여 드립니다.
picture-saved = 그림을 저장했습니다: { $path }

## Teams
total = 전력 { $total }
worth = { $worth }점
within-cap = { $worth }점 / 상한 { $cap }점
over-cap = { $worth }점, 상한 { $cap }점보다 { $excess }점 초과
purse = 남은 포인트 { $left } / { $budget }
needs = 필요한 포지션: { $roles }
open-seats = { $count }자리 남음
captain = 팀장
off-role = 부포지션
autofill = 자동 배정
without-team = 팀이 없는 참가자:
gap = 전력 차 { $gap }
gap-and-chances = 전력 차 { $gap }, 승률 { $first } 대 { $second }
with-autofills = { $count ->
        [0] { $measures }
       *[other] { $measures }, 자동 배정 { $count }명
    }
now = 현재 { $fairness }.
now-unfair = 한쪽으로 기울었습니다. 현재 { $fairness }.
best-trade = 가장 효과가 큰 트레이드: { $names } ({ $fairness }). 적용하려면: evenmatch league { $command } trade
then-play =
    오늘 바로 하려면: evenmatch league { $command } play
    대진표를 만들려면: evenmatch league cup start

## Drafts and auctions
to-pick = 남은 참가자:
fairest-possible = 지금부터 가능한 가장 공정한 결과: { $fairness }. 이렇게 뽑으면 됩니다.
fairest-found = 짧은 탐색으로 찾은 가장 공정한 결과: { $fairness }. 이렇게 뽑으면 됩니다.
turns =
    지명 순서: { $turns }
    다음: evenmatch league draft pick 이름
to-come = 경매 순서 (전력, 기준가):
unsold = 유찰
up = 지금 경매: { $player }. 기준가 { $price }.
up-again = 재경매(마지막): { $player }. 기준가 { $price }.
standing-bid = 최고 입찰: { $team } { $bid }.
bidder = { $number }. { $team }(최대 { $most })
bidders = { $least } 이상 입찰할 수 있는 팀: { $teams }.
no-bidders = 더 입찰할 수 있는 팀이 없습니다.
then-bid = 다음: evenmatch league auction bid 팀 포인트, sell(낙찰), pass(유찰)

## Brackets
next-game = { $game }세트 ({ $series })
champions-used = 사용한 챔피언: { $champions }
other-match = { $number }번 기록을 반영하려면: record --match { $number }
walkover = 부전승
group-headings = 승 | 무 | 패 | 세트 득실 | 승점
scored-group-headings = 승 | 무 | 패 | 득실 | 승점
ahead-head-to-head = 승자승 우위
ahead-on-games = 세트 득실 우위
ahead-on-goals = 점수 득실 우위
ahead-on-seed = 시드 우위
title-chances = 우승 확률:
final-places = 최종 순위:
place = { $place }위
champion = 우승: { $team }
then-record = 한 판이 끝나면: evenmatch league cup record 이긴팀

## Help
help-league-draft = 팀장이 번갈아 팀원을 뽑습니다. 뽑을 때마다 얼마나 공정해질 수 있는지 보여 줍니다
help-league-draft_examples =
    예:
      evenmatch league draft start 신청.txt
      evenmatch league draft pick 초코우유
      evenmatch league draft trade
      evenmatch league draft play --best-of 3
help-league-draft-start = 드래프트를 시작합니다
help-league-draft-start--order = snake는 A, B, B, A 순서, alternate는 A, B, A, B 순서 [기본값: snake]
help-league-draft-pick = 지금 차례인 팀장의 팀원을 뽑습니다
help-league-auction = 팀장이 경매로 팀원을 뽑습니다
help-league-auction_examples =
    예:
      evenmatch league auction start 명단.xlsx --teams 8
      evenmatch league auction bid 3 120
      evenmatch league auction sell
      evenmatch league cup start
help-league-auction--amount = 입찰 포인트. bid에서 비우면 가능한 최저가
help-league-auction-start = 경매를 시작합니다
help-league-auction-start--budget = 팀장의 몸값을 빼기 전의 팀 예산 [기본값: 1000, 점수표가 있으면 팀 평균 점수]
help-league-auction-start--step = 최저 입찰가이자 입찰 단위 [기본값: 예산의 200분의 1]
help-league-auction-bid = 지금 나온 참가자에게 입찰합니다
help-league-auction-sell = 최고 입찰가로, 또는 말로 부른 팀과 포인트로 낙찰합니다
help-league-auction-pass = 입찰이 없는 참가자를 유찰시킵니다. 뒤에 한 번 더 나옵니다
help-league-auction-call = 순서와 상관없이 이 참가자를 경매에 올립니다
help-league-cup = 고정 팀과 대진표로 대회를 엽니다
help-league-cup_examples =
    예:
      evenmatch league cup new 명단.xlsx --name "3월 대회" --teams 8
      evenmatch league cup start --bracket double --final-best-of 3
      evenmatch league cup record 3팀
      evenmatch league cup picture 대진표.svg
help-league-cup--cap = 직접 짠 팀의 점수 상한
help-league-cup--winner = 이긴 팀. 번호, 팀 이름, 팀원 이름 중 하나
help-league-cup--draw = 그 팀이 비겼습니다
help-league-cup--score = 그 팀과 상대 팀의 스코어
help-league-cup--fixture = 경기 번호
help-league-cup-new = 대회의 팀을 자동으로 짜거나 직접 적습니다
help-league-cup-new--team = 직접 짠 팀. 팀마다 한 번씩 씁니다. 이름=미드처럼 포지션도 적을 수 있습니다
help-league-cup-check = 직접 짠 팀이 점수 상한 안에 드는지 확인만 합니다
help-league-cup-check--team = 확인할 팀. 이름=미드처럼 포지션도 적을 수 있습니다
help-league-cup-start = 가장 최근의 드래프트, 경매, 대회의 대진표를 만듭니다
help-league-cup-start--bracket = single(토너먼트), double(더블 엘리미네이션), round-robin(풀리그), groups(조별 리그 후 토너먼트) [기본값: single]
help-league-cup-start--best_of = 경기마다 몇 전제인지 [기본값: 1]
help-league-cup-start--final_best_of = 결승은 몇 전제인지 [기본값: 다른 경기와 같음]
help-league-cup-start--groups = 조의 수 [기본값: 조마다 네 팀 정도]
help-league-cup-start--advance = 조마다 진출하는 팀 수 [기본값: 2]
help-league-cup-start--third_place = 3·4위전을 치릅니다
help-league-cup-start--fearless = 피어리스: 한 경기에서 같은 챔피언은 한 번만 씁니다
help-league-cup-start--seeds = 상위 시드를 순서대로. 나머지 팀은 전력이 높은 순
help-league-cup-start--by_lot = 나머지 팀의 시드를 추첨으로 정합니다
help-league-cup-undraw = 결과가 없는 대진표를 취소합니다
help-league-cup-record = 이번 판을 이긴 팀을 기록합니다
help-league-cup-record--against = 상대 팀. 남은 경기가 여러 개일 때 씁니다
help-league-cup-record--walkover = 상대가 기권했습니다(부전승). 레이팅은 그대로입니다
help-league-cup-record--number = 이긴 팀 대신, 리그에 이미 있는 기록의 번호
help-league-cup-record--another = 오늘 파일로 가져온 판과는 다른 판입니다
help-league-cup-correct = 결과를 수정하고, 뒤의 경기에 미치는 영향을 봅니다
help-league-cup-champions = 피어리스에서 한 세트에 쓴 챔피언을 적습니다
help-league-cup-champions--champions = 그 세트에 쓴 챔피언 전부. 비우면 전에 적은 것을 지웁니다
help-league-cup--game = 몇 세트인지 [기본값: 마지막 세트]
help-league-cup-correct--remove = 이긴 팀을 적는 대신 결과를 지웁니다
help-league-cup-correct--yes = 뒤의 결과가 대회에서 빠지더라도 수정합니다
help-league-cup-picture = 대진표를 그림으로 저장합니다
help-league-cup-picture--output = SVG 파일. 브라우저로 열 수 있습니다
help-league-cup-list = 드래프트, 경매, 대회 목록을 봅니다
help-league-cup-delete = 하나를 지웁니다. 경기 기록은 리그에 남습니다
help-league-cup-delete--yes = 정말 지웁니다

## Help that the three commands share
help-league-cup--cup = 번호나 이름 [기본값: 가장 최근 것]
help-league-cup--players = 참가자 이름들 또는 명단 파일. -는 표준 입력 [기본값: 오늘 참가자]
help-league-cup--name = 이름
help-league-cup--captains = 팀장. 적은 순서대로 뽑습니다 [기본값: 명단에 표시된 팀장, 없으면 가장 공정한 조합]
help-league-cup--teams = 팀 수
help-league-cup--team_size = 한 팀의 인원. 인원이 정해지지 않은 게임에서 씁니다 [기본값: 전원 참가]
help-league-cup--seed = 추첨과 동점 처리에 쓰는 시드 [기본값: 무작위]
help-league-cup--prices = 티어와 포지션별 점수표 [기본값: 전력으로 계산]
help-league-cup--team = 팀. 번호, 팀 이름, 팀원 이름 중 하나
help-league-cup--player = 참가자
help-league-cup--pair = 맞바꿀 두 사람 [기본값: 가장 효과가 큰 트레이드]
help-league-cup--old = 나가는 사람
help-league-cup--new = 대타. 팀이 없는 사람이면 누구나
help-league-cup--new_players = 모르는 이름은 새 참가자로 등록합니다
help-league-cup--tier = 티어. 적으면 저장합니다
help-league-cup--roles = 대타의 포지션(주 포지션 먼저). 아직 포지션이 없을 때만 저장합니다
help-league-cup--role = 포지션 [기본값: 팀이 가장 강해지는 포지션]
help-league-cup--public_url = 다른 사람이 서버에 접속하는 주소. 없으면 토큰만 출력합니다
help-league-cup--best_of = 몇 전제로 할지
help-league-cup-show = 지금 상황을 봅니다
help-league-cup-undo = 마지막 지명, 입찰, 낙찰, 트레이드를 되돌립니다
help-league-cup-trade = 두 사람의 팀을 맞바꿉니다
help-league-cup-substitute = 이제부터 대타가 그 자리에서 뜁니다
help-league-cup-role = 팀 안에서 포지션을 고정합니다
help-league-cup-rename = 팀이나 대회의 이름을 정합니다
help-league-cup-links = 팀장이 휴대폰으로 뽑거나 입찰할 링크를 만듭니다
help-league-cup-play = 대진표 없이 이 팀으로 오늘 경기를 합니다
help-league-draft--cup = { help-league-cup--cup }
help-league-draft--players = { help-league-cup--players }
help-league-draft--name = { help-league-cup--name }
help-league-draft--captains = { help-league-cup--captains }
help-league-draft--teams = { help-league-cup--teams }
help-league-draft--team_size = { help-league-cup--team_size }
help-league-draft--seed = { help-league-cup--seed }
help-league-draft--team = { help-league-cup--team }
help-league-draft--player = { help-league-cup--player }
help-league-draft--pair = { help-league-cup--pair }
help-league-draft--old = { help-league-cup--old }
help-league-draft--new = { help-league-cup--new }
help-league-draft--new_players = { help-league-cup--new_players }
help-league-draft--tier = { help-league-cup--tier }
help-league-draft--roles = { help-league-cup--roles }
help-league-draft--role = { help-league-cup--role }
help-league-draft--public_url = { help-league-cup--public_url }
help-league-draft--best_of = { help-league-cup--best_of }
help-league-draft-show = { help-league-cup-show }
help-league-draft-undo = { help-league-cup-undo }
help-league-draft-trade = { help-league-cup-trade }
help-league-draft-substitute = { help-league-cup-substitute }
help-league-draft-role = { help-league-cup-role }
help-league-draft-rename = { help-league-cup-rename }
help-league-draft-links = { help-league-cup-links }
help-league-draft-play = { help-league-cup-play }
help-league-auction--cup = { help-league-cup--cup }
help-league-auction--players = { help-league-cup--players }
help-league-auction--name = { help-league-cup--name }
help-league-auction--captains = { help-league-cup--captains }
help-league-auction--teams = { help-league-cup--teams }
help-league-auction--team_size = { help-league-cup--team_size }
help-league-auction--seed = { help-league-cup--seed }
help-league-auction--prices = { help-league-cup--prices }
help-league-auction--team = { help-league-cup--team }
help-league-auction--player = { help-league-cup--player }
help-league-auction--pair = { help-league-cup--pair }
help-league-auction--old = { help-league-cup--old }
help-league-auction--new = { help-league-cup--new }
help-league-auction--new_players = { help-league-cup--new_players }
help-league-auction--tier = { help-league-cup--tier }
help-league-auction--roles = { help-league-cup--roles }
help-league-auction--role = { help-league-cup--role }
help-league-auction--public_url = { help-league-cup--public_url }
help-league-auction--best_of = { help-league-cup--best_of }
help-league-auction-show = { help-league-cup-show }
help-league-auction-undo = { help-league-cup-undo }
help-league-auction-trade = { help-league-cup-trade }
help-league-auction-substitute = { help-league-cup-substitute }
help-league-auction-role = { help-league-cup-role }
help-league-auction-rename = { help-league-cup-rename }
help-league-auction-links = { help-league-cup-links }
help-league-auction-play = { help-league-cup-play }
help-league-cup-withdraw = 아직 팀이 없는 참가자를 뺍니다
help-league-draft-withdraw = { help-league-cup-withdraw }
help-league-auction-withdraw = { help-league-cup-withdraw }
help-league-cup--games = 진행 중인 경기 중 이 팀으로 바꿀 경기(all 또는 번호) [기본값: 끝난 경기]
help-league-draft--games = { help-league-cup--games }
help-league-auction--games = { help-league-cup--games }
