rating-history = Rating history
axis-match = Match
axis-rating = Rating
