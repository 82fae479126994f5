rating-history = 레이팅 변화
axis-match = 경기
axis-rating = 레이팅
