cups = 대회
cup-none = 아직 드래프트, 경매, 대회가 없습니다.
cup-team-count = { $count }팀
cup-phase-forming = 팀 짜는 중
cup-phase-formed = 팀 완성
cup-phase-playing = 진행 중
cup-champion = 우승: { $team }
cup-rename = 이름 바꾸기
cup-delete = 삭제
cup-about-deleting = 팀과 대진표가 영구히 지워집니다. 경기 기록은 리그 전적에 남습니다.

## Beginning one
cup-new = 새 드래프트·경매·대회
cup-forming-draft = 팀장 드래프트
cup-forming-auction = 경매
cup-forming-balanced = 자동으로 짜기
cup-forming-by_hand = 직접 짜기 (점수제)
cup-about-draft = 팀장이 번갈아 뽑습니다. 끝나면 오늘 바로 하거나 대진표를 만듭니다.
cup-about-auction = 팀장이 포인트로 입찰합니다. 강한 팀장일수록 포인트가 적습니다.
cup-about-balanced = 대회에 나갈 팀을 가장 공정하게 짭니다.
cup-about-by_hand = 팀을 직접 적습니다. 점수 상한을 정해 확인할 수도 있습니다.
cup-begin-draft = 드래프트 시작
cup-begin-auction = 경매 시작
cup-begin-balanced = 팀 짜기
cup-begin-by_hand = 이 팀으로 등록
cup-name = 대회 이름 (선택)
cup-who = 참가자
cup-tonights-list = 비워 두면 오늘 참가자 { $count }명으로 합니다. 명단을 붙여 넣어도 됩니다.
cup-roster-example = 명단을 붙여 넣으세요. 예: 초코우유 / 플3 / 미드 (팀장)
cup-captains = 팀장 (선택, 쉼표로 구분)
cup-captains-usual = 명단의 팀장 또는 자동 추천
cup-teams = 팀 수
cup-team-size = 팀 인원
cup-usual = 자동
cup-order = 지명 순서
cup-order-snake = 스네이크 ABBA
cup-order-alternate = 번갈아 ABAB
cup-budget = 팀 예산
cup-step = 입찰 단위
cup-prices = 티어·포지션별 점수표 (선택)
cup-prices-example = 엑셀의 표를 붙여 넣으세요. 비워 두면 전력으로 계산합니다.
cup-team-name = 팀 이름 (선택)
cup-players = 팀원 (쉼표로 구분)
cup-players-example = 초코우유=미드, 구름빵, …
cup-add-team = 팀 추가
cup-cap = 점수 상한 (선택)
cup-check = 점수 확인

## Teams
cup-captain = 팀장
cup-yours = 내 팀
cup-unsold = 유찰
cup-needs = 필요한 포지션: { $roles }
cup-open-seats = { $count }자리 남음
cup-purse = 남은 포인트 { $left } / { $budget }
cup-worth = 합계 { $worth }점
cup-within-cap = 합계 { $worth }점 (상한 { $cap }점 이내)
cup-over-cap = 합계 { $worth }점 (상한 { $cap }점보다 { $excess }점 초과)
cup-without-team = 팀이 없는 참가자
cup-best-role = 팀이 가장 강해지는 포지션
cup-substitute = 대타 넣기
cup-substitute-for = { $name } 대신 뛸 사람
cup-trade = 트레이드
cup-make-trade = 트레이드하기
cup-best-trade = 가장 효과가 큰 트레이드
cup-captain-links = 팀장 링크
cup-about-links = 팀장마다 자기 링크를 보내 주세요. 그 링크로 자기 팀의 지명과 입찰을 할 수 있고, 나머지 권한은 참가자와 같습니다.
cup-not-sharing = 링크를 보내려면 서버에 공개 주소가 있어야 합니다. 없으면 운영자가 여기서 지명과 입찰을 대신 입력하면 됩니다.

## Drafts
cup-your-turn = 내 차례입니다
cup-turn = { $team } 차례
cup-then = 다음 순서: { $teams }
cup-pick = 지명
cup-pick-named = { $name } 지명
cup-fairest-possible = 아직 가능한 가장 공정한 판
cup-fairest-found = 짧은 탐색으로 찾은 가장 공정한 결과
cup-keeps-it-fair = 이 결과로 가는 지명

## Auctions
cup-up = 지금 경매
cup-up-again = 재경매 (마지막)
cup-guide-price = 기준가 { $price }
cup-no-bid = 아직 입찰 없음
cup-standing-bid = 최고 입찰 { $bid } · { $team }
cup-amount = 입찰 포인트
cup-bid = { $amount } 입찰
cup-can-bid = 최대 { $most }
cup-sell = 낙찰
cup-pass = 유찰
cup-call = 먼저
cup-to-come = 경매 순서와 기준가

## Brackets
cup-play-tonight = 오늘 경기로 하기
cup-about-tonight = 이 팀이 오늘의 팀이 됩니다. 아직 경기하지 않은 팀이 있으면 이 팀으로 바뀝니다.
cup-draw = 대진표 만들기
cup-undraw = 대진표 취소
cup-about-undrawing = 팀은 그대로이고 대진표는 다시 만들 수 있습니다.
cup-format = 방식
cup-format-single = 싱글 엘리미네이션
cup-format-double = 더블 엘리미네이션
cup-format-round_robin = 풀리그
cup-format-groups = 조별 리그 후 토너먼트
cup-length = 경기 방식
cup-final-length = 결승
cup-best-of = { $count ->
        [1] 단판
       *[other] { $count }전제
    }
cup-groups = 조 수
cup-advance = 조별 진출 팀 수
cup-seeds = 상위 시드 (선택, 쉼표로 구분)
cup-seeds-usual = 전력이 높은 순
cup-by-lot = 나머지 시드는 추첨
cup-third-place = 3·4위전
cup-fearless = 피어리스
cup-tie-breaks = 승리 3점, 무승부 1점입니다. 승점이 같으면 승자승, 세트 득실, 점수 득실, 시드 순입니다.
cup-bracket = 대진표
cup-fixture = { $fixture }경기 · { $round }
cup-series = { $score }, { $game }세트 ({ $count }전제)
cup-team-won = { $team } 승
cup-other-result = 스코어, 무승부, 부전승 입력
cup-tap-winner = 이긴 팀을 누르세요.
cup-recorded = { $fixture }경기 { $game }세트를 기록했습니다.
cup-count-match = { $match }번 기록 반영
cup-another-game = 다른 판으로 기록
cup-walkover = 부전승
cup-walkover-for = { $team } 부전승
cup-both-scores = 스코어는 두 팀 모두 적거나 모두 비워 주세요.
cup-later-fixtures = 이후 경기 ({ $count })
cup-results = 경기 결과와 정정
cup-which-game = 세트
cup-remove-result = 이 결과 지우기
cup-correct-anyway = 그래도 정정
cup-unsettled = 대회 결과에서 빠진 경기
cup-record = 승-무-패
cup-game-difference = 득실
cup-points = 승점
cup-ahead-head_to_head = 승자승 우위
cup-ahead-games = 세트 득실 우위
cup-ahead-goals = 점수 득실 우위
cup-ahead-seed = 시드 우위
cup-title-chances = 우승 확률
cup-final-places = 최종 순위
cup-seed = 시드
cup-place = { $place }위
