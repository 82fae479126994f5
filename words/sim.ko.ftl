how-to-start = evenmatch sim 이름 으로 실행합니다. --settings를 붙이면 바꿀 수 있는 설정을, --print를 붙이면 고쳐 쓸 시나리오를 보여 줍니다.
not-a-pair = 설정은 tax=12 처럼 이름=값 형식으로 적어 주세요: "{ $text }"
only-one = --print와 --settings에는 시나리오를 하나만 적어 주세요.
report-written = 보고서를 { $path } 파일에 저장했습니다.

help-sim = 랭킹 설계나 도시 경제를 시뮬레이션으로 시험합니다
help-sim_examples = 예:
      evenmatch sim                                  기본 실험 목록
      evenmatch sim city --set tax=12 --report city.html
      evenmatch sim city --sweep tax=0..20:2 --replicates 50
      evenmatch sim city --print > mine.toml         내 시나리오 만들기
      evenmatch sim city mine.toml                   둘을 나란히 비교
help-sim--scenarios = 기본 실험의 이름 또는 TOML 파일. 여러 개를 적으면 나란히 비교합니다 [기본값: 실험 목록 보기]
help-sim--set = 설정을 바꿉니다(tax=12, cuts=[500])
help-sim--sweep = 한 설정의 값을 바꿔 가며 실행합니다. 목록(tax=0,7,20) 또는 범위(tax=0..20:2). 두 번 적으면 모든 조합을 표로 그립니다
help-sim--replicates = 신뢰구간을 구하려고 경우마다 반복할 횟수 [기본값: 시나리오의 값]
help-sim--seed = 난수 시드 [기본값: 시나리오의 값, 없으면 1]
help-sim--threads = 쓸 스레드 수. 몇 개를 써도 결과는 같습니다 [기본값: 코어 수]
help-sim--work_limit = 예상 CPU 시간이 이보다 길면 실행하지 않습니다(초) [기본값: 1800]
help-sim--report = 결론과 그래프, 시나리오를 HTML 파일 하나에 저장합니다
help-sim--format = 출력 형식: text, csv, json [기본값: text]
help-sim--print = 실행하지 않고, 고쳐 쓸 수 있게 시나리오를 TOML로 출력합니다
help-sim--settings = 실행하지 않고, 바꿀 수 있는 설정을 보여 줍니다
help-sim--observed = 내 자료: calibrate에는 레이팅 분포(레이팅, 인원)나 경기 기록 파일, league에는 경기 기록 파일
help-sim--memory_limit = 예상 메모리가 이보다 많이 드는 작업은 거부합니다
