too-many-lines = 파일이 너무 깁니다. { $limit }줄까지 읽을 수 있습니다.
long-line = { $line }번째 줄이 한도인 { $limit } MB보다 깁니다. 전적 표가 아닌 것 같습니다.
no-matches = 결과가 적힌 경기가 없습니다.
no-header = 선수와 결과가 어느 열인지 알려 주는 머리글이 없습니다. 첫 줄: { $first_row }
    머리글을 "경기, 팀, 닉네임, 승패"나 "승자, 패자", "블루, 레드, 승리팀"처럼 적어 주세요.
no-result-column = 결과가 적힌 열을 찾지 못했습니다.
no-match-column = 각 줄이 어느 경기인지 알려 주는 열이 없습니다. 그런 열이 없다면 경기 번호 열을 추가해 주세요.
one-game-or-several = 경기 { $label }({ $line }번째 줄부터): 여러 줄이 팀전 한 경기인지, 줄마다 다른 경기인지 알 수 없습니다.
unknown-meaning = 열의 뜻으로 쓸 수 없는 이름입니다: "{ $meaning }". = 앞에는 경기, 날짜, 팀, 닉네임, 순위, 승패, 승자, 패자, 블루, 레드 같은 머리글을 적습니다.
no-such-column = "{ $header }" 열이 없습니다.
repeated-column = "{ $header }" 열이 두 개인데 내용이 다릅니다. 하나의 이름을 바꾸거나 지워 주세요.
places-or-scores = "{ $header }" 열의 숫자가 순위인지 점수인지 알 수 없습니다.
zero-or-one = "{ $header }" 열의 0과 1이 어느 팀인지 알 수 없습니다.
name-or-list = { $line }번째 줄의 "{ $text }": 한 사람인지 두 사람인지 알 수 없습니다.
ambiguous-date = { $line }번째 줄의 날짜 "{ $text }": 연월일 순서를 알 수 없습니다.
several-sheets = 경기 표가 있는 시트가 여러 개입니다: { $sheets }.
no-such-sheet = 경기 표가 있는 "{ $sheet }" 시트가 없습니다. 경기 표가 있는 시트: { $sheets }
no-known-column = 이 게임의 기록 항목이 적힌 머리글이 없습니다. 첫 줄: { $first_row }
    맨 위에 "닉네임, 킬, 데스" 같은 머리글을 적어 주세요. 그 밖의 항목은 규칙에 추가하면 됩니다.
no-names = 이름이 적힌 열을 찾지 못했습니다. 머리글에 "닉네임"을 적어 주세요.
no-rows = 머리글 아래에 한 사람당 한 줄씩 기록을 적어 주세요.
faults = 고칠 곳이 { $count }군데 있습니다.
on-line = { $line }번째 줄: { $problem }
in-sheet = { $sheet } 시트 { $line }행: { $problem }

bad-date = 날짜가 아니거나 다른 날짜와 연월일 순서가 다릅니다: "{ $text }"
no-year = 날짜 "{ $text }"에 연도가 없습니다.
bad-result = 누가 이겼는지 알 수 없습니다: "{ $text }"
bad-score = 점수가 아닙니다: "{ $text }"
score-as-date = 엑셀이 스코어를 날짜로 바꾼 것 같습니다({ $text }). 열 서식을 텍스트로 바꾸고 다시 입력해 주세요.
error-value = { $cell } 칸에 수식 오류({ $text })가 있습니다. 수식을 고치거나 값을 직접 입력해 주세요.
bad-place = 순위가 아닙니다: "{ $text }"
bad-figure = "{ $header }" 열의 값이 숫자가 아닙니다: "{ $text }"
bad-count = "{ $header }" 열의 값이 0 이상의 정수가 아닙니다: "{ $text }"
bad-kda = "{ $header }" 열은 3/1/7처럼 킬/데스/어시로 적어 주세요: "{ $text }". 엑셀이 날짜로 바꿨다면 열 서식을 텍스트로 바꿔 주세요.
against-kda = "{ $header }" 열의 값이 같은 줄의 K/D/A와 다릅니다: "{ $text }"
bad-length = 게임 시간은 31:20처럼 적어 주세요: "{ $text }"
long-champion = 챔피언 이름이 { $limit }자를 넘습니다.
no-player = 선수 이름이 비어 있습니다.
long-name = 이름이 { $limit }자를 넘습니다.
no-match = 어느 경기인지 적혀 있지 않습니다.
no-team = 어느 팀인지 적혀 있지 않습니다.
repeated-player = 한 경기에 같은 사람이 두 번 나옵니다: { $text }
one-team = 경기 { $text }에 팀이 하나뿐입니다.
no-result = 한쪽만 결과가 비어 있습니다: { $text }
team-disagrees = { $text } 팀 선수들의 결과가 서로 다릅니다. 결과가 다른 열에 있을 수 있습니다.
contradiction = 이 경기의 결과가 서로 맞지 않습니다.
too-many-cells = 머리글보다 칸이 많습니다. 쉼표가 들어간 칸은 큰따옴표로 감싸 주세요.
too-few-cells = 머리글보다 칸이 적습니다. 빈칸에는 -를 적어 주세요.

unplayed = 결과가 없는 경기 { $count }개를 뺐습니다(처음은 { $line }번째 줄).
no-players = 선수 이름이 없는 줄 { $count }개를 뺐습니다(처음은 { $line }번째 줄).
totals = 합계 줄 { $count }개를 뺐습니다(처음은 { $line }번째 줄).
unopposed = 참가자가 한 명뿐인 경기 { $count }개를 뺐습니다(처음은 { $line }번째 줄).
unplaced = 순위가 없는 참가자 { $count }명을 공동 꼴찌로 계산했습니다(처음은 { $line }번째 줄의 경기).
undated = 날짜가 없는 경기 { $count }개에 바로 위 경기의 날짜를 썼습니다(처음은 { $line }번째 줄).
skipped = 잘못된 곳 { $count }군데의 경기를 뺐습니다. 처음은 { $first }
same-name = 대소문자나 띄어쓰기만 다른 이름은 같은 사람으로 봅니다: "{ $kept }", "{ $other }" 등 { $count }건.
unknown-role = 알 수 없는 포지션 { $count }개를 무시했습니다({ $line }번째 줄의 "{ $text }" 등).
unknown-tier = 알 수 없는 티어 { $count }개를 무시했습니다({ $line }번째 줄의 "{ $text }" 등).
foreign-role = 규칙에 없는 포지션 { $count }개는 적힌 그대로 기록합니다({ $line }번째 줄의 "{ $text }" 등).
rounded = 소수점이 있는 골드·딜량 { $count }개를 반올림했습니다({ $line }번째 줄의 "{ $text }" 등).
points-as-thousands = 다음 열에서는 1.234를 1234로 읽었습니다: { $headers }.
minutes = "{ $header }" 열의 숫자는 분 단위로 읽었습니다. 초 단위라면 열 이름을 "초"로 바꿔 주세요.
lengths-differ = 줄마다 게임 시간이 다른 경기 { $count }개는 가장 긴 시간으로 기록했습니다(처음은 { $line }번째 줄).
own-scores = "{ $header }" 열은 같은 팀끼리 값이 달라서(처음은 { $line }번째 줄) 팀 점수로 기록하지 않았습니다.
undeclared-statistics = 개인 기록으로 보이지만 규칙에 없어서 저장하지 않은 열: { $headers }. 저장하려면 규칙에 [[statistics]] 한 줄을 넣고, 그다음 줄에 id = "{ $first }"처럼 적어 주세요.
unused-columns = 쓰지 않은 열: { $headers }.
viewpoint = 승패만 적힌 결과는 앞쪽 열에 있는 팀({ $side }) 기준으로 읽었습니다.
halves = 선수 열의 앞 절반을 1팀(블루), 뒤 절반을 2팀(레드)으로 읽었습니다.
player-columns = 이 열을 두 팀의 선수로 읽었습니다: { $headers }
rows-joined = 한 줄을 한 라인으로 보고, 같은 경기의 줄을 묶어 팀전 한 경기로 읽었습니다.
rows-apart = 경기 번호가 같아도 선수가 겹치거나 결과가 달라서 줄마다 다른 경기로 읽었습니다(처음은 { $line }번째 줄).
players-with-results = 이 열을 선수로, 그 아래 칸을 승패로 읽었습니다: { $headers }
players-with-teams = 이 열을 선수로, 그 아래 칸을 소속 팀으로 읽었습니다: { $headers }
players-with-places = 이 열을 선수로, 그 아래 칸을 순위로 읽었습니다: { $headers }
players-with-scores = 이 열을 선수로 읽고, 점수가 높은 쪽이 이긴 것으로 계산했습니다: { $headers }.
column-per-game = 이 열을 각각 한 경기로 읽었습니다: { $headers }
numbered-names = "{ $name }"처럼 이름이 대부분 숫자로 끝납니다. 점수라면 별도의 열에 적어 주세요.
sheets-joined = 다음 시트를 하나의 기록으로 읽었습니다: { $sheets }.

statistic-kills = 킬
statistic-deaths = 데스
statistic-assists = 어시스트
statistic-cs = CS
statistic-gold = 골드
statistic-damage = 딜량
statistic-vision = 시야 점수

not-an-assignment = 이름=값 형식이 아닙니다: "{ $text }"
unknown-setting = "{ $name }" 설정은 없습니다. 쓸 수 있는 설정: { $known }
not-a-number = { $name } 설정에는 숫자를 적어 주세요: "{ $text }"
setting-out-of-range = { $name } 설정은 { $min }부터 { $max }까지입니다: { $value }
rating-out-of-range = 레이팅이나 불확실성으로 쓸 수 없는 값입니다: { $value }
alike-names = "{ $name }"와(과) "{ $other }"을(를) 다른 사람으로 계산했습니다. 같은 사람이면 표기를 맞춰 주세요. 이런 쌍: { $count }개
not-in-any-match = 명단에는 있지만 경기 기록에 없는 사람 { $count }명: { $names }
