on-line = { $line }번째 줄: { $source }

too-many-lines = 명단은 { $limit }줄까지 읽을 수 있습니다. 신청 목록 부분만 복사해 주세요.
too-many-players = 명단에 { $count }명이 있습니다. { $limit }명까지 읽을 수 있습니다.
bad-json = TeamMatch 형식의 JSON이 아닙니다: { $detail }
unknown-meaning = 명단에서 열의 뜻으로 쓸 수 없는 이름입니다: "{ $meaning }". = 앞에는 닉네임, 티어, 주라인, 부라인, 듀오 같은 머리글을 적습니다.
no-such-column = "{ $header }" 열이 없습니다.
no-players = 참가자를 찾지 못했습니다. 한 줄에 한 명씩 이렇게 적어 주세요: 닉네임 / 골드3 / 탑 / 미드
faults = 명단에서 고칠 곳이 { $count }군데 있습니다.

did-you-mean = 혹시 "{ $word }" 아닌가요?
unknown-tier = 알 수 없는 티어입니다: "{ $text }".
advice-tier = 골드3 같은 티어나 점수, 또는 "언랭"을 적어 주세요.
unknown-word = 알 수 없는 포지션입니다: "{ $text }".
advice-word = 포지션을 적어 주세요. 메모는 괄호 안에, 듀오는 (듀오: 닉네임)으로 적으면 됩니다.
no-such-division = 없는 단계입니다: "{ $text }". 단계는 1부터 { $divisions }까지입니다.
extra-tier = 티어나 숫자가 하나 더 있습니다: "{ $text }". 티어는 하나만, 또는 현재 티어와 최고 티어 순으로 적어 주세요. 보정 점수는 +2처럼 부호를 붙입니다.
bad-number = 숫자를 정확히 읽을 수 없습니다: "{ $text }". 1500이나 14.5처럼 1000000 이하로 적어 주세요.
lone-number = 다른 사람은 티어를 적었는데 이 줄에는 숫자({ $text })만 있습니다. 이름의 일부라면 뒤에 쉼표를 넣고, 티어 점수라면 "{ $text }점"으로 적고, 둘 다 아니면 티어를 적어 주세요.
tier-as-date = 엑셀이 7/10 같은 점수를 날짜로 바꾼 것 같습니다({ $text }). 숫자만 다시 입력해 주세요.
error-value = { $cell } 칸에 수식 오류({ $text })가 있습니다. 수식을 고치거나 값을 직접 입력해 주세요.
error-value-as-name = 이름 자리에 수식 오류({ $text })가 있습니다. 수식을 고치거나 이름을 직접 입력해 주세요.
long-cell = { $cell } 칸이 한도인 { $limit }자를 넘습니다.
long-line = 줄이 한도인 { $limit }자를 넘습니다.
unclear-name = 어디까지가 이름인지 알 수 없습니다. 이렇게 적어 주세요: 닉네임 / 티어 / 포지션
missing-name = 이름이 없습니다. 이름을 적거나 줄을 지워 주세요.
long-name = 이름이 { $limit }자를 넘습니다. 이름과 티어 사이를 쉼표나 /로 나눠 주세요.
duplicate = { $text } 님은 { $first_line }번째 줄에도 있습니다. 한 줄을 지우거나 #태그로 구분해 주세요.
unknown-player = 명단에 없는 이름입니다: "{ $text }".
advice-player = 명단에 적힌 대로 쓰거나 지워 주세요.
ambiguous-player = "{ $text }"에 해당하는 사람이 여럿입니다({ $names }). #태그까지 적어 주세요.
names-self = 본인 이름을 적었습니다: "{ $text }". 상대의 이름을 적거나 지워 주세요.
no-role-left = 모든 포지션을 제외했습니다. 하나는 남겨 주세요.
unclear-pin = 고정할 포지션이나 진영을 하나만 적어 주세요. 예: (미드 고정), (블루 고정)
unclear-withdrawal = 누군가 취소한 것 같습니다. 그 사람 줄에 "취소"라고 적고 이 줄은 지워 주세요.

skipped = 다음 줄은 참가자로 읽지 않았습니다(참가자라면 닉네임 / 티어 / 포지션으로 적어 주세요).
ignored-columns = 쓰지 않은 열: { $names }
unused-rating = 티어가 있는 사람이 없고, 점수로 보이는 "{ $header }" 열은 쓰지 않았습니다. 쓰려면 머리글을 "티어"로 바꿔 주세요.
numbered-names = "{ $name }"처럼 이름이 대부분 숫자로 끝납니다. 그 숫자가 점수라면 이렇게 적어 주세요: 닉네임, 7.5
unlike = 다른 사람의 티어·점수와 동떨어진 숫자를 그대로 계산했습니다: { $players }. 맞는지 확인해 주세요.
decimal-commas = 숫자 사이의 쉼표를 소수점으로 읽었습니다({ $line }번째 줄 등).
lowest-is-one = 숫자를 점수로 읽어서 1이 가장 약합니다. 1이 최고라면 잘할수록 높은 점수로 바꿔 적어 주세요.
letters-as-tiers = 알파벳을 티어 첫 글자로 읽었습니다(S는 실버). 자체 등급이라면 점수로 바꿔 적어 주세요.
unclear-point = { $text } 같은 점수의 점을 소수점으로 읽었습니다. 천 단위 구분이라면 점을 빼 주세요.
last-excluded = { $name } 님의 "{ $text }"에서 마지막 쉼표 앞은 희망 포지션으로 읽었습니다. 모두 빼려면 쉼표 없이 적어 주세요.
first-sheet = 명단이 있는 시트가 여럿이라 "{ $sheet }" 시트를 읽었습니다. 다른 시트를 쓰려면 맨 앞으로 옮겨 주세요.
last-copy = 명단이 여러 번 올라와 있어 마지막 것({ $line }번째 줄부터)을 읽었습니다.
last-copy-without = 명단이 여러 번 올라와 있어 마지막 것({ $line }번째 줄부터)을 읽었습니다. 거기서 빠진 사람: { $names }
listed-again = 취소했는데 마지막 명단에 다시 있어서 참가자로 넣었습니다. 오는 게 맞는지 확인해 주세요: { $names }
replaced = { $name } 님이 두 번 신청해서 { $line }번째 줄을 읽었습니다.
names-read-as = 이름을 이렇게 읽었습니다: { $names }. 잘못 읽었다면 이름 뒤에 쉼표를 넣어 주세요.
ignored-remark = { $name } 님의 메모 "{ $text }"에서는 티어·포지션·듀오를 읽지 않았습니다.
unread-wish = { $name } 님의 희망 사항 "{ $text }": 명단에 없는 이름이거나 뜻이 분명하지 않아 반영하지 않았습니다. (가능하면 닉네임이랑 같은 팀), (가능하면 닉네임이랑 다른 팀)처럼 적어 주세요.
middle-of-tier = 단계가 없는 티어는 중간 점수로 계산했습니다: { $players }. 골드3처럼 단계를 적으면 바뀝니다.
current-tier = 티어가 둘이면 현재 티어로 계산합니다: { $players }. 최고 티어로 계산하려면 그것만 적어 주세요.
peak-tier = 현재 언랭이라 최고 티어로 계산했습니다: { $players }. 바꾸려면 현재 티어를 적어 주세요.
median = 티어가 없어 참가자 중앙값인 { $points }점으로 계산했습니다: { $names }. 실력이 비슷한 티어를 적으면 바뀝니다.
one-sided-partner = { $name } 님만 { $partner } 님을 듀오로 적었지만 같은 팀으로 묶었습니다. 따로 하려면 듀오를 지워 주세요.
withdrawn = 취소해서 뺀 사람: { $names }
reserves = 늦참·대기라서 인원이 넘치면 먼저 쉬는 사람: { $names }

needs-two = 두 명 이상을 쉼표로 나눠 적어 주세요: "{ $text }"
bad-pin = 고정 조건을 읽을 수 없습니다: "{ $text }". 이름=미드, 이름=블루, 이름=2팀처럼 적어 주세요.
bad-tier = 티어를 읽을 수 없습니다: "{ $text }". 이름=골드3이나 이름=14처럼 적어 주세요.
bad-adjustment = 보정 점수를 읽을 수 없습니다: "{ $text }". 이름=+2나 이름=-1.5처럼 적어 주세요.
plays-and-sits = { $name } 님이 출전과 대기에 모두 들어 있습니다.
