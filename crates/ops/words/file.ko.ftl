too-large = 파일이 너무 큽니다. { $limit } MB까지 읽을 수 있습니다.
workbook-too-large = 엑셀 파일의 압축을 풀면 한도인 { $limit } MB를 넘습니다. 필요한 시트만 CSV로 저장해 주세요.
too-many-seats = 한 번에 가져올 수 있는 기록은 경기별 참가자를 모두 더해 { $limit }명까지입니다. 파일을 나눠서 가져오거나 명령줄을 이용해 주세요.
bad-workbook = 엑셀 파일을 읽을 수 없습니다({ $detail }). xlsx나 CSV로 다시 저장해 주세요.
bad-json = JSON으로 시작하지만 형식이 맞지 않습니다: { $detail }
json-too-large = JSON이 너무 커서 표로 읽을 수 없습니다(한도 { $limit } MB). CSV로 저장해 주세요.
old-workbook = 예전 형식(.xls)이거나 암호가 걸린 엑셀 파일입니다. 암호 없는 xlsx나 CSV로 저장해 주세요.
not-text = 텍스트도 xlsx도 아닌 파일입니다. CSV(UTF-8)나 xlsx로 저장해 주세요.
unclosed-quote = { $line }번째 줄의 큰따옴표(")가 닫히지 않았습니다. 닫거나 지워 주세요.

## Tables of prices
prices-no-table = 점수표를 찾지 못했습니다. 티어마다 한 줄씩 적고, 포지션별 열이나 "점수" 열을 넣어 주세요.
prices-too-many = 점수표의 칸이 { $limit }개를 넘습니다.
prices-bad-tier = { $line }번째 줄: 티어를 읽을 수 없습니다: "{ $text }". LP 없이 골드, 골드 2, 골드 1~2, 마스터 이상, 실버 이하처럼 적어 주세요.
prices-bad-role = { $line }번째 줄: 포지션을 읽을 수 없습니다: "{ $text }".
prices-bad-price = { $line }번째 줄: { $tier }의 점수를 읽을 수 없습니다: "{ $text }". 천 단위 구분 없이 0 이상의 숫자로 적어 주세요.
prices-twice = { $line }번째 줄: { $tier }의 점수가 두 번 나옵니다. 줄마다 티어가 달라야 하고, 단계는 티어와 같은 칸에 적어 주세요.
prices-missing-role = { $tier }의 { $role } 점수가 없습니다.
prices-which-column = 점수 열이 여러 개입니다: { $headers }. 하나만 남겨 주세요.
