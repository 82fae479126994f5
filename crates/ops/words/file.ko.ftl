too-large = 파일이 너무 큽니다. { $limit } MB까지 읽을 수 있습니다.
workbook-too-large = 엑셀 파일의 압축을 풀면 한도인 { $limit } MB를 넘습니다. 필요한 시트만 CSV로 저장해 주세요.
too-many-seats = 한 번에 가져올 수 있는 기록은 경기별 참가자를 모두 더해 { $limit }명까지입니다. 파일을 나눠서 가져오거나 명령줄을 이용해 주세요.
bad-workbook = 엑셀 파일을 읽을 수 없습니다({ $detail }). xlsx나 CSV로 다시 저장해 주세요.
old-workbook = 예전 형식(.xls)이거나 암호가 걸린 엑셀 파일입니다. 암호 없는 xlsx나 CSV로 저장해 주세요.
not-text = 텍스트도 xlsx도 아닌 파일입니다. CSV(UTF-8)나 xlsx로 저장해 주세요.
unclosed-quote = { $line }번째 줄의 큰따옴표(")가 닫히지 않았습니다. 닫거나 지워 주세요.
